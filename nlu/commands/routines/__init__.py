"""Making, running and changing the user's own routines."""
