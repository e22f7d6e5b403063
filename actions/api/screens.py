"""What the user can ask of a phone's screen, and how a taught step finds its control again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NewType, TypeAlias

Likeness: TypeAlias = Callable[[str, Sequence[str]], Sequence[float]]
"""The chance that some words name each of a screen's labels. Only the label itself has 1."""

Consent = NewType("Consent", str)
"""A digest of the control and the screen that the user has just said yes to."""

WHOLE = "screen"
"""The role in a step that is about no one control, such as a swipe."""


@dataclass(frozen=True)
class Mark:
    """One step on a screen, without coordinates. This is all that a routine keeps of it."""

    package: str
    label: str = ""
    id: str = ""
    role: str = ""
    near: str = ""
    """The label of its row, where several controls share its own."""
    digest: str = ""
    """Of all the texts in it, which is what a finger's tap has in place of `near`."""
    place: int = 0
    twins: int = 1
    """It was at `place` among so many that nothing else told apart."""
    landmarks: tuple[str, ...] = ()
    """Digests of the ids on its screen, to know that screen by."""
    gesture: str = "tap"
    """tap, long, double, enter or back; secret, or one of `Typing`'s; up, down, left or right."""
    state: bool | None = None
    text: str = ""
    pages: int = 1
    opening: bool = False
    """It is the first step in an app that may open anywhere."""
    varied: bool = False
    """The label is a value that the user has just said, and may be inexact."""


@dataclass(frozen=True)
class Touch:
    """A control as it was described, and what to do to it."""

    verbatim: tuple[str, ...] = ()
    """The whole description, since a label may itself read "First name" or "Top charts"."""
    words: str = ""
    """What is left of it without the parts below."""
    role: str = ""
    """button, switch, field, tab, picture, video or item."""
    is_listed: bool = False
    """It was named as one of a list's things, such as a song or a photo."""
    place: int | None = None
    """From 0, or from -1 at the end."""
    row: int | None = None
    """The place of the list's row that it lies in."""
    region: tuple[str, ...] = ()
    """Any of top, bottom, left and right."""
    neighbour: str = ""
    side: str = ""
    """Where it lies from the neighbour: beside, below or above."""
    gesture: str = "tap"
    state: bool | None = None
    key: str = ""
    """enter or back, if the words may also mean that key."""
    tentative: bool = False
    """The words may not be about the screen at all, so only its very label is tapped unasked."""
    picked: Mark | None = None
    """The answer to "Which one?"."""


@dataclass(frozen=True)
class Scrolling:
    direction: str = "down"
    """Where the view goes: down shows what is below, as a swipe up does."""
    pages: float = 1
    to_the_end: bool = False
    until: str = ""
    button: str = ""
    """The label of a control that does it better, such as "next page"."""


@dataclass(frozen=True)
class Typing:
    gesture: str = "type"
    """type, add (after a space), replace or erase (a word). Replacing with nothing clears it."""
    unsplit: str = ""
    """The text if the screen has no such field, as in "type meet me in the park"."""


@dataclass(frozen=True)
class Viewing:
    wants: str = "summary"
    """summary, text, app or controls."""
    role: str = ""
    region: tuple[str, ...] = ()
    sought: str = ""
    """As in "is there a save button?"."""
