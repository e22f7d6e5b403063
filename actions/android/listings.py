"""The names of the places in a list of search results, in whatever app."""

import re
from itertools import pairwise

from .screen import Screen
from .widgets import LONGEST_LABEL, Widget, items, widgets, wording

MOST = 9
_FACT = (
    r"\d(?:[.,]\d)? ?(?:stars?\b|star rating|★)|\d[.,]\d ?\(|rated \d|\(?[\d.,]+k? reviews?\b"
    r"|[\d.,]+ ?(?:mi|miles?|km)\b"
)
"""What a place is listed with, and a filter or a menu is not."""
_HAS_FACT = re.compile(rf"(?<![\w.])(?:{_FACT})|^\d[.,]\d$", re.IGNORECASE)
_RANK = re.compile(r"^\d{1,2}\. ")
_PICTURE = re.compile(r"(?:\w+ )?(?:photo|image|thumbnail)s?(?: (?:of|for|result)\b.*)?", re.I)
_DIRECTIONS = re.compile(r"Directions to (.+)")
"""Google Maps describes the button under each result so."""


def listed_places(screen: Screen) -> list[str]:
    """From the top, without adverts. Empty if the screen doesn't look like results."""
    found = widgets(screen) if screen.nodes else []
    rated = [it for it in found if it.role != "text" and any(map(_HAS_FACT.search, it.texts))]
    rows = rated or [it for it in items(found, screen) if it.role == "item"]
    names = [_name(it) for it in rows if not it.is_advert]
    if not rows:
        buttons = (_DIRECTIONS.fullmatch(wording(it.description)) for it in screen.nodes)
        names = [it[1] for it in buttons if it] or _above_facts(found)
    return list(dict.fromkeys(filter(None, names)))[:MOST]


def _name(row: Widget) -> str:
    """A row may be one description, in which the name stands before the rating."""
    first = _RANK.sub("", next((it for it in row.texts if not _PICTURE.fullmatch(it)), ""))
    name = _HAS_FACT.split(first, maxsplit=1)[0].partition(" · ")[0].strip(" ,.·-")
    return name if len(name) <= LONGEST_LABEL else ""


def _above_facts(found: list[Widget]) -> list[str]:
    """Where rows don't say that they take a tap, a name is the line above its rating."""
    pairs = pairwise(found)
    return [_name(one) for one, two in pairs if two.role == "text" and _HAS_FACT.match(two.label)]
