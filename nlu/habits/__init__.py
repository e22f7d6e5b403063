"""Notices what the user does again and again, and words the offer to make it a routine."""
