"""Helpr: an offline voice assistant that learns how its user gets things done across apps."""
