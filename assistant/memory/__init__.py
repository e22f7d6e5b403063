"""What the user taught Helpr: the file that keeps it, and the models that learn from it."""
