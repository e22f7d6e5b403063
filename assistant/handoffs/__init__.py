"""Other systems that take the requests which Helpr doesn't serve."""
