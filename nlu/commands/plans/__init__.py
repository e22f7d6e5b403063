"""Goals, their details, and changes to their steps."""
