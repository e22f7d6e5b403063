"""From a clause to a request's arguments, and the words that are left over."""
