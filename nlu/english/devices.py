"""What people call the two things that Helpr can run."""

import re

_PHONE = r"(?:smart|cell)?phone|mobile(?! data)|cell|handset|android|pixel|galaxy"
_COMPUTER = r"laptop|computer|pc|mac(?:book)?|desktop|notebook|thinkpad|machine(?<=this machine)"
_EITHER = re.compile(rf"\b(?:({_PHONE})|{_COMPUTER})\b", re.IGNORECASE)


def exchanged(text: str) -> str:
    """Word for word, a laptop for each phone and a phone for each computer."""
    return _EITHER.sub(lambda found: "laptop" if found[1] else "phone", text)


def names_a_computer(text: str) -> bool:
    return any(not each[1] for each in _EITHER.finditer(text))


def is_a_way_out(words: str) -> bool:
    """True of "through the stereo" and "on my telly", with which hardly a title ends."""
    return bool(re.match(r"(?:(?:on|to) (?:my|our)|through|via|out of) ", words))
