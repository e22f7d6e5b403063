"""Finds entities: by a trained tagger, by lists and patterns, and by the grammar of quantities."""
