"""The built-in kinds of argument. Importing a kind's file is what makes it known."""

from . import apps, people, plain, times

__all__ = ["apps", "people", "plain", "times"]
