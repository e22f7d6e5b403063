"""The types that actions and policies share. Nothing here does I/O."""
