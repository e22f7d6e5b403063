"""Training, the cache of trained models, and model downloads."""
