"""Intention realization: from a goal in words to steps in apps, after the HELPR paper."""
