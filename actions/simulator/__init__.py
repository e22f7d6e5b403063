"""A stand-in for an Android phone that interprets the shell lines a real one would get.

Its answers follow Android's source and published logs. Its screens are simplified.
"""
