"""The grammar of times, dates, lengths and repeats. `times.py` is the way in."""
