"""How many times something is to be done: "twice", "three times", "skip two songs"."""

from collections.abc import Callable

from ..grammar import Span, phrases

TIMES = r"twice|thrice|\d times"
_WORDS = {"twice": 2, "thrice": 3, "couple": 2}


def find_count(text: str, is_counted: Callable[[str], bool]) -> Span[int] | None:
    """`is_counted` says whether the action does one such thing each time, as it skips a song."""
    count = r"(twice|thrice)|(\d{1,3}|couple)(?: of)?(?: more)? ([a-z]+)s"
    for each in phrases(count, text):
        if each[1] or each[3] == "time" or is_counted(each[3]):
            said = each[1] or each[2]
            return each.meaning(_WORDS.get(said) or int(said))
    return None
