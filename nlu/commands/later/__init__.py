"""Requests that are for later or for a while, and changes to them."""
