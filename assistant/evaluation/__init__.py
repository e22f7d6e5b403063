"""Scores the components that the assistant runs on labelled rows."""
