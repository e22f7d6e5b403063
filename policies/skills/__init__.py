"""Carries a request from first words to action: questions, read-backs, plans and routines."""
