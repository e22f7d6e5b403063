"""Tells which intent a sentence has, or that it has none."""
