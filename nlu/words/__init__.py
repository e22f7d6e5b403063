"""The small network that scores each word of a sentence, for tagging it and for classifying it."""
