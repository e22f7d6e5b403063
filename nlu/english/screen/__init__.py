"""The words for working a screen, and for its controls."""
