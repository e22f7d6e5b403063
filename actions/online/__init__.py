"""The outside services. Nothing is sent to one until the user has agreed to it."""
