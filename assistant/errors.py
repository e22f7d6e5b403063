"""The one exception that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class HelprError(Exception):
    """A fault that the user can mend. The message is one line: the cause, then the fix."""


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """The likely intended spelling as a sentence to append to an error, or nothing."""
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(str(word).casefold(), spellings, n=1)
    return f" Did you mean '{spellings[close[0]]}'?" if close else ""
