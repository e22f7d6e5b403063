"""Reads a Rasa 3 project. A mistake is an error with its file and line; nothing goes unsaid."""

from .loading import Project, load_project

__all__ = ["Project", "load_project"]
