"""The controls on a screen as a person sees them: each with its label, its role and its row."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from .screen import Node, Screen

LONGEST_LABEL = 80
_ID_NOISE_WORDS = """
action bar btn button container edit et fab frame holder ib ic icon id image img item iv layout
menu menuitem root text tv txt view widget wrapper
"""
_ID_NOISE = frozenset(_ID_NOISE_WORDS.split())
_ON_EVERY_SCREEN = ("navigate up", "back", "more options")
_LISTS = re.compile("RecyclerView|ListView|GridView")
_BARE_STATE = ("on", "off")
_VIDEO = re.compile(r"\bplay (video|short)$", re.IGNORECASE)
_ADVERT = re.compile(r"(?:^|[-,·] )(?:sponsored|ad|about this ad)(?:$|[,.:]| [-·])", re.IGNORECASE)
_FEWEST_BARE_ROWS = 3


@dataclass(frozen=True)
class Widget:
    node: Node
    texts: tuple[str, ...]
    """Its own and those inside it, with its label first."""
    role: str
    """button, switch, choice, field, item, or text for words that don't say they take a tap."""
    checked: bool = False
    caption: str = ""
    """For a switch or a field, the words beside it that say what it is for."""

    @property
    def label(self) -> str:
        return (self.texts[0] if self.texts else self.caption)[:LONGEST_LABEL]

    @property
    def id_words(self) -> str:
        return id_words(self.node.id)

    @property
    def name(self) -> str:
        """What to call it aloud. Empty if nothing says."""
        if self.role == "field":
            named = self.node.hint or self.node.description or self.caption
            return "password" if self.node.password else named or self.label or self.id_words
        return self.label.partition(" - ")[0] if self.is_video else self.label or self.id_words

    @property
    def is_video(self) -> bool:
        """YouTube ends each result's description so."""
        return any(map(_VIDEO.search, self.texts)) and not self.is_advert

    @property
    def is_advert(self) -> bool:
        return any(map(_ADVERT.search, self.texts))


@lru_cache(2048)
def wording(text: str) -> str:
    """Without invisible and icon-font characters, or the empty parts of a list."""
    if not text.isascii():
        text = "".join(it for it in text if unicodedata.category(it) not in ("Cf", "Co"))
    return re.sub(r"(, )+", ", ", " ".join(text.split())).strip(", ")


@lru_cache(1024)
def id_words(resource_id: str) -> str:
    words = re.findall(r"[A-Z]?[a-z]+", resource_id.rpartition("/")[2])
    return " ".join(it for it in map(str.lower, words) if it not in _ID_NOISE)


def digest(text: str) -> str:
    """Enough to know a text again, and too little to read it."""
    return f"{zlib.crc32(text.encode(errors='replace')) % 0x10000:04x}"


def widgets(screen: Screen) -> list[Widget]:
    """In reading order."""
    height = screen.height
    nodes = [it for it in screen.nodes if it.area and it.bounds[3] > 0 and it.bounds[1] < height]
    lists = {it.path for it in nodes if re.search("ListView|GridView", it.kind)}
    # An old-style list takes the taps for its rows, which then don't say that they are clickable.
    takers = {
        it.path: [it]
        for it in nodes
        if (it.clickable or it.editable or it.path[:-1] in lists) and it.path not in lists
    }
    loose = []
    in_view = {it.path for it in nodes}
    for node in (it for it in screen.nodes if it.path not in takers):
        ancestors = (node.path[:length] for length in range(len(node.path) - 1, 0, -1))
        if owner := next((takers[it] for it in ancestors if it in takers), None):
            owner.append(node)
        # The words on a clickable backdrop are not its label.
        if (not owner or _is_backdrop(owner[0], screen)) and (node.label or node.checkable):
            loose += [[node]] * (node.path in in_view)
    groups = [it[:1] if _is_backdrop(it[0], screen) else it for it in takers.values()]
    found = [_widget(it, is_loose=False) for it in groups] + [
        _widget(it, is_loose=True) for it in loose
    ]
    found = [it for it in found if it.texts or it.role != "text"]
    found.sort(key=lambda it: (it.node.bounds[1], it.node.bounds[0], it.node.path))
    return [_captioned(it, found) for it in found if not _is_a_wrapper(it, found)]


def items(found: Sequence[Widget], screen: Screen) -> list[Widget]:
    """The rows of the main list, which "the second one" counts. Adverts are none of them."""
    rows = [it for it in found if it.role != "text" and it.role != "field"]
    rows = [it for it in rows if not any(other.node.holds(it.node) for other in rows)]
    lists = [it for it in screen.nodes if it.scrollable or _LISTS.search(it.kind)]
    inside = ([it for it in rows if area.holds(it.node)] for area in reversed(lists))
    main = max(inside, key=lambda each: sum(it.node.area for it in each), default=[])
    main = [it for it in main or _bare_rows(rows, screen) if not it.is_advert]
    shapes: Counter[tuple[str, str]] = Counter()
    for row in main:
        shapes[row.node.kind, row.node.id] += row.node.area
    # Banners and chips among the rows don't count, where the rows themselves are all alike.
    alike = [it for it in main if (it.node.kind, it.node.id) == shapes.most_common(1)[0][0]]
    return alike if len(alike) > len(main) / 2 else main


def _bare_rows(rows: Sequence[Widget], screen: Screen) -> list[Widget]:
    """A list that fits its screen may not say that it is one, but its rows span the width."""
    width = max((it.bounds[2] for it in screen.nodes), default=0)
    wide = [it for it in rows if it.node.bounds[2] - it.node.bounds[0] > 0.9 * width]
    wide = [it for it in wide if "Button" not in it.node.kind]
    return wide if len(wide) >= _FEWEST_BARE_ROWS else []


def in_spoken_order(found: Sequence[Widget], screen: Screen) -> list[Widget]:
    """The main list and then the rest, so that what is read out second is "the second one"."""
    rows = [it for it in items(found, screen) if it.name]
    rest = (it for it in found if it.role != "text" and (it.label or it.role == "field"))
    rest = (it for it in rest if not it.is_advert)
    others = [it for it in rest if not any(row is it or row.node.holds(it.node) for row in rows)]
    return rows + sorted(others, key=lambda it: it.label.casefold() in _ON_EVERY_SCREEN)


def is_for_searching(field: Widget) -> bool:
    words = f"{field.id_words} {field.node.hint} {field.node.description}".casefold()
    return any(it in words for it in ("search", "query", "url")) or field.label.startswith("Search")


def row_label(widget: Widget, found: Iterable[Widget]) -> str:
    """The label of what it is inside, or else of what is nearest in the layout."""
    others = (it for it in found if it.texts and it.label != widget.label)
    nearest = min(others, key=lambda it: remoteness(widget, it), default=None)
    return nearest.label if nearest else ""


def remoteness(widget: Widget, other: Widget) -> tuple[bool, int, int, int]:
    """Sorts what is in the same row first."""
    one, two = widget.node, other.node
    pairs = enumerate(zip(one.path, two.path, strict=False))
    shared = next((at for at, (a, b) in pairs if a != b), min(len(one.path), len(two.path)))
    is_level = one.bounds[1] < two.bounds[3] and two.bounds[1] < one.bounds[3]
    gap = max(one.bounds[1] - two.bounds[3], two.bounds[1] - one.bounds[3] + 1, 0)
    return not is_level, -shared, gap, abs(one.centre[0] - two.centre[0])


def tap_point(widget: Widget, found: Iterable[Widget]) -> tuple[int, int]:
    """Near its centre, and clear of the smaller controls that lie on it."""
    node = widget.node
    left, top, right, bottom = node.bounds
    over = [it.node for it in found if it.role != "text" and it.node.area < node.area]
    shares = (4, 3, 5, 2, 6, 1, 7)
    points = (
        (left + (right - left) * across // 8, top + (bottom - top) * down // 8)
        for down in shares
        for across in shares
    )
    if node.sends:
        return node.right_end
    return next((it for it in points if not any(each.is_at(*it) for each in over)), node.centre)


def _is_backdrop(node: Node, screen: Screen) -> bool:
    is_tall = node.bounds[3] - node.bounds[1] > screen.nodes[0].bounds[3] * 0.7
    return is_tall and not node.editable


def _widget(group: list[Node], *, is_loose: bool) -> Widget:
    node = group[0]
    toggle = next((it for it in group if it.checkable), None)
    said = [wording(text) for it in group for text in (it.text, it.description, it.hint)]
    texts = [it for it in said if it and not (toggle and it.casefold() in _BARE_STATE)]
    if len(texts) > 1 and len(texts[0]) > LONGEST_LABEL / 2 and texts[1] in texts[0]:
        texts.append(texts.pop(0))  # A row's summary for screen readers; its first line is shorter.
    if node.editable:
        role = "field"
    elif toggle:
        role = (
            "choice"
            if re.search("(?i)radio|CheckedText", f"{toggle.kind} {toggle.id}")
            else "switch"
        )
    elif is_loose:
        role = "text"
    else:
        role = "button" if re.search("Button|Image", node.kind) or len(set(texts)) < 2 else "item"
    return Widget(node, tuple(dict.fromkeys(texts)), role, bool(toggle and toggle.checked))


def _is_a_wrapper(widget: Widget, found: Sequence[Widget]) -> bool:
    """A control around another that says the same, or fills it, is one control with it."""
    node = widget.node
    inner = (it for it in found if it.role != "text" and node.holds(it.node))
    return widget.role not in ("field", "switch", "choice") and any(
        (not widget.texts and it.node.bounds == node.bounds)
        or (widget.texts == it.texts and it.texts and it.role != "switch")
        for it in inner
    )


def _captioned(widget: Widget, found: Sequence[Widget]) -> Widget:
    if widget.role not in ("field", "switch", "choice") or (
        widget.texts and widget.role != "field"
    ):
        return widget
    top, bottom = widget.node.bounds[1::2]
    reach = (bottom - top) // 2 if widget.role == "field" else 0
    beside = (
        it
        for it in found
        if it.texts and it.role not in ("field", "switch", "choice")
        if top - reach < it.node.bounds[3] and it.node.bounds[1] < bottom
        if widget.role != "field"
        or (
            it.node.bounds[0] <= widget.node.bounds[0]
            and not widget.texts
            and not it.label.endswith(".")
        )
    )
    nearest = min(beside, key=lambda it: remoteness(widget, it)[:3], default=None)
    return replace(widget, caption=nearest.label) if nearest else widget
