"""The checks behind `helpr doctor`. Each finding that isn't good names its fix."""
