"""The device in use: choosing it, caching what it holds, and running actions on it."""
