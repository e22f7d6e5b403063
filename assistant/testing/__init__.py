"""Scripted dialog tests: Rasa test stories, and transcripts that run real actions."""
