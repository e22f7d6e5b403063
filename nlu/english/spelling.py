"""Reads "how do you spell rhythm" and "how many e's are in sesame"."""

import re

_WORD = r"(?:the (?:word|name) )?[\"'\u201c]?(?P<word>[^\W\d_][\w' -]*?)[\"'\u201d]?"
_END = r"(?: out)?(?: for me)?(?:,? please| again| correctly)?[\s.?!]*$"
_SPELL = (
    rf"\bhow(?: is|'?s) {_WORD} (?:spelled|spelt|written){_END}",
    rf"\bhow {_WORD} is (?:spelled|spelt){_END}",
    rf"\b(?:spell(?: out)?|spelling (?:of|for)),? {_WORD}{_END}",
)
_COUNT = (
    r"\bhow many (?:letters|(?:times is the letter )?(?P<letter>[a-z])(?:'?s)?)"
    rf" (?:are |is )?(?:there )?(?:in|does) {_WORD}(?: have)?{_END}"
)


def read_spelling(text: str) -> tuple[str, str | None] | None:
    """The word, and the letter to count in it: empty for all of them, None to spell it."""
    if found := re.search(_COUNT, text, re.IGNORECASE):
        return found["word"], found["letter"] or ""
    fits = (re.search(each, text, re.IGNORECASE) for each in _SPELL)
    return next(((each["word"], None) for each in fits if each), None)
