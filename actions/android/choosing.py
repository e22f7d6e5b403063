"""Chooses the control that the user described. Two are asked about, and none means no tap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..api.screens import Likeness, Touch
from .screen import Screen
from .widgets import LONGEST_LABEL, Widget, in_spoken_order, items, remoteness, widgets


@dataclass(frozen=True)
class ChoiceSettings:
    """A match is weighed as the odds that it is meant, against odds of 1 that nothing here is."""

    sure: float = 3
    """How many times likelier than all else together a control must be, to count as named."""
    safe: float = 6
    """The same, to be tapped unasked."""
    safe_for_a_switch: float = 12
    """The same for a switch, as Back doesn't take a wrong tap on one back."""
    possible: float = 0.1
    """The odds at which it is worth a question."""
    rival: float = 0.25
    """Another with this share of its odds is asked about too."""
    all_but_exact: float = 40
    exact: float = 2000
    head: float = 0.8
    """What is left of the odds for the words before a comma, and so on."""
    second_line: float = 0.25
    id: float = 0.2
    other_role: float = 0.3
    heading: float = 0.02
    """Words that may take no tap are tapped only when they are named all but exactly."""
    texts: int = 5
    """How many of a row's texts may name it."""


SETTINGS = ChoiceSettings()
_ROLES = {"switch": ("switch", "choice"), "field": ("field",), "button": ("button",)}


@dataclass(frozen=True)
class Choice:
    found: Sequence[Widget]
    """Every control on the screen."""
    matches: Sequence[Widget] = ()
    is_sure: bool = True
    """False if the words only resemble them."""
    is_safe: bool = True
    """False if that is likely enough to report, but not to tap without a question."""

    @property
    def only(self) -> Widget | None:
        return self.matches[0] if len(self.matches) == 1 and self.is_sure and self.is_safe else None


def choose(
    touch: Touch, screen: Screen, likeness: Likeness, among: Sequence[Widget] | None = None
) -> Choice:
    found = widgets(screen)
    pool = found if among is None else among
    if touch.state is not None:
        pool = [it for it in pool if it.role in _ROLES["switch"]]
    for words in touch.verbatim:
        if exact := _best(_exact_scores(words, pool, likeness), share=1):
            return Choice(found, _without_echoes(exact))
    if touch.row is not None:
        return _in_a_row(touch, pool, found, screen, likeness)
    if touch.tentative:
        guess = choose(
            replace(touch, tentative=False, verbatim=touch.verbatim[-1:]), screen, likeness
        )
        return replace(guess, is_sure=False)
    is_described = touch.neighbour or touch.region or touch.place is not None
    if not is_described and not touch.words and touch.role:
        of_role = _of_role(touch.role, pool, screen) if touch.role != "button" else []
        if of_role and touch.role != "picture":
            return Choice(found, of_role)
    # In "last name" and "first day of the week", the place is part of the name.
    may_be_a_name = bool(touch.words) and touch.place in (0, -1) and not touch.neighbour
    if touch.words and touch.place is not None:
        scores = _scores(touch.verbatim[-1:], touch.role, pool, likeness)
        if named := _best([it for it in scores if it[0] >= SETTINGS.all_but_exact]):
            return Choice(found, _without_echoes(named))
    if is_described and (choice := _by_layout(touch, pool, found, screen, likeness)).matches:
        return choice
    wordings = touch.verbatim[-1:] if is_described else (touch.words, *touch.verbatim[-1:])
    choice = _by_words(wordings, touch.role, pool, found, likeness)
    # "The fifth video" on a screen of four must not become whichever mentions a video.
    return replace(choice, is_sure=choice.is_sure and (not is_described or may_be_a_name))


def in_region(found: Sequence[Widget], region: Sequence[str], screen: Screen) -> list[Widget]:
    """Those in the outer third, the outermost first."""
    left, top, right, bottom = max(screen.nodes, key=lambda it: it.area).bounds

    def depths(widget: Widget) -> list[float]:
        x, y = widget.node.centre
        across, down = (x - left) / max(right - left, 1), (y - top) / max(bottom - top, 1)
        sides = {"left": across, "right": 1 - across, "top": down, "bottom": 1 - down}
        return [sides[each] for each in region]

    return sorted((it for it in found if max(depths(it)) < 1 / 3), key=lambda it: sum(depths(it)))


def _in_a_row(
    touch: Touch,
    pool: Sequence[Widget],
    found: Sequence[Widget],
    screen: Screen,
    likeness: Likeness,
) -> Choice:
    rows = items(found, screen)[touch.row :][:1]
    inside = [it for it in pool for row in rows if it is not row and row.node.holds(it.node)]
    inner = replace(touch, row=None, verbatim=(touch.words,) * bool(touch.words))
    return choose(inner, screen, likeness, inside)


def _by_layout(
    touch: Touch,
    pool: Sequence[Widget],
    found: Sequence[Widget],
    screen: Screen,
    likeness: Likeness,
) -> Choice:
    is_sure = True
    if touch.words:
        scores = _scores([touch.words], touch.role, pool, likeness)
        pool = _best([it for it in scores if it[0] >= SETTINGS.sure])
        # Nobody says "the first" of one thing, so it may be "first day of the week".
        if touch.place is not None and len(pool) == 1:
            pool = [it for odds, it in scores if odds >= SETTINGS.all_but_exact and it in pool]
    elif touch.role or touch.place is None:
        pool = _of_role(touch.role, pool, screen)
        # With no list, "the last song" may well be a Share button.
        is_sure = not touch.is_listed or _are_rows(pool, found, screen)
    else:
        pool = [it for it in in_spoken_order(found, screen) if it in pool]
        pool = [it for it in items(found, screen) if it in pool] or pool
    if touch.neighbour:
        anchors = _by_words([touch.neighbour], "text", found, found, likeness)
        nearest = (it for anchor in anchors.matches for it in _next_to(anchor, touch, pool))
        pool, is_sure = list(dict.fromkeys(nearest)), anchors.is_sure
    if touch.region:
        pool = in_region(pool, touch.region, screen)
        is_in_line = len({it.node.bounds[0] for it in pool}) == 1 or len(touch.region) > 1
        pool = pool[:1] if is_in_line and touch.place is None else pool
    if touch.place is not None:
        pool = [pool[touch.place]] if -len(pool) <= touch.place < len(pool) else []
    return Choice(found, pool, is_sure)


def _are_rows(pool: Sequence[Widget], found: Sequence[Widget], screen: Screen) -> bool:
    is_no_button = (it.role != "button" or it.node.kind == "ImageView" for it in pool)
    return bool(items(found, screen)) or all(is_no_button)


def _of_role(role: str, pool: Sequence[Widget], screen: Screen) -> list[Widget]:
    controls = [it for it in pool if it.role != "text"]
    if role in _ROLES:
        return [it for it in controls if it.role in _ROLES[role]]
    own = {
        "video": [it for it in pool if it.is_video],
        "picture": [it for it in controls if it.node.kind == "ImageView" and not it.texts],
        "tab": [it for it in controls if "tab" in it.id_words.split() or "Tab" in it.node.kind],
        "": controls,
    }
    rows = [] if role == "tab" else items(pool, screen)
    # A lone button is a result of sorts, but nothing that could be played.
    rows = rows or ([] if role in ("tab", "video") else in_spoken_order(pool, screen))
    return own.get(role) or rows


def _next_to(anchor: Widget, touch: Touch, pool: Sequence[Widget]) -> list[Widget]:
    top, bottom = anchor.node.bounds[1::2]
    others = [it for it in pool if it is not anchor and not it.node.holds(anchor.node)]
    if touch.side == "below":
        return [it for it in others if it.node.centre[1] >= bottom][:1]
    if touch.side == "above":
        return [it for it in others if it.node.centre[1] <= top][-1:]
    if anchor in pool and touch.role in ("switch", "field"):
        return [anchor]  # The row is the switch.
    level = [it for it in others if not remoteness(anchor, it)[0]]
    inside = [it for it in level if anchor.node.holds(it.node)]
    return inside or sorted(level, key=lambda it: remoteness(anchor, it))[:1]


def _by_words(
    wordings: Sequence[str],
    role: str,
    pool: Sequence[Widget],
    found: Sequence[Widget],
    likeness: Likeness,
) -> Choice:
    scores = _scores(wordings, role, pool, likeness)
    near = _best([it for it in scores if it[0] >= SETTINGS.possible])
    matches = _without_echoes(near)
    odds = max((score for score, it in scores if it in matches), default=0)
    others = (score for score, it in scores if score and not _goes_with(it, matches))
    roles = {it.role for it in matches}
    needed = SETTINGS.safe_for_a_switch if roles & {*_ROLES["switch"]} else SETTINGS.safe
    # A page's title is not "the location switch".
    is_a_title = role in ("switch", "field") and roles == {"text"}
    lead = odds / (1 + sum(others))
    return Choice(found, matches, lead >= SETTINGS.sure and not is_a_title, lead >= needed)


def _goes_with(widget: Widget, matches: Sequence[Widget]) -> bool:
    node = widget.node
    return widget.role == "text" or any(
        it is widget or it.node.holds(node) or node.holds(it.node) for it in matches
    )


def _names(widget: Widget) -> Iterator[tuple[str, float]]:
    for at, text in enumerate(widget.texts[: SETTINGS.texts]):
        is_detail = at > 0 and text not in (widget.node.description, widget.node.hint)
        weight = SETTINGS.second_line if is_detail else 1
        yield text[: 2 * LONGEST_LABEL], weight
        if (head := text.partition(", ")[0]) != text:  # As in "Bluetooth, On".
            yield head, weight * SETTINGS.head
    if widget.caption:
        yield widget.caption, SETTINGS.head
    if widget.node.password:
        yield widget.name, 1


def _exact_scores(
    words: str, pool: Sequence[Widget], likeness: Likeness
) -> list[tuple[float, Widget]]:
    every = ((widget, *name) for widget in pool for name in _names(widget))
    names = [it for it in every if _may_be_the_same(words, it[1])]
    alike = likeness(words, [text for _, text, _ in names])
    written = words.casefold()
    best: dict[int, float] = {}
    for (widget, text, weight), score in zip(names, alike, strict=True):
        if score == 1 or text.casefold() == written:
            # The key marked "4" comes before one that is described as "Four".
            is_literal = text.casefold() == written
            odds = (weight + is_literal / 1000) * _fit(widget, "")
            best[id(widget)] = max(best.get(id(widget), 0), odds)
    return [(best[id(it)], it) for it in pool if id(it) in best]


def _may_be_the_same(words: str, label: str) -> bool:
    """Spares most labels the matcher. Only digits and signs are spelled with other letters."""
    one, two = words.casefold(), label.casefold()
    is_plain = one[:1].isalpha() and two[:1].isalpha() and (one[0] + two[0]).isascii()
    return not is_plain or one[0] == two[0]


def candidates(role: str, pool: Sequence[Widget]) -> list[tuple[int, str, float]]:
    """Each name of each control: its place in the pool, the name, and what its odds count for."""
    names = [(at, *name) for at, widget in enumerate(pool) for name in _names(widget)]
    names += [
        (at, it.id_words, SETTINGS.id)
        for at, it in enumerate(pool)
        if it.id_words and (it.role == "field" or (it.role == "button" and not it.texts))
    ]
    return [(at, name, weight * _fit(pool[at], role)) for at, name, weight in names]


def _scores(
    wordings: Sequence[str], role: str, pool: Sequence[Widget], likeness: Likeness
) -> list[tuple[float, Widget]]:
    names, best = candidates(role, pool), [0.0] * len(pool)
    for words in filter(None, dict.fromkeys(wordings)):
        chances = likeness(words, [name for _, name, _ in names])
        for (at, _, weight), chance in zip(names, chances, strict=True):
            odds = chance / (1 - chance) if chance < 1 else SETTINGS.exact
            best[at] = max(best[at], odds * weight)
    return list(zip(best, pool, strict=True))


def _fit(widget: Widget, role: str) -> float:
    if widget.role == "text" and role != "text":
        return SETTINGS.heading
    wanted = _ROLES.get(role) if role != "button" else ("button", "item", "switch", "choice")
    return SETTINGS.other_role if wanted and widget.role not in wanted else 1


def _best(scores: Sequence[tuple[float, Widget]], share: float | None = None) -> list[Widget]:
    least = max((score for score, _ in scores), default=0) * (share or SETTINGS.rival)
    return [widget for score, widget in scores if score >= least]


def _without_echoes(matches: Sequence[Widget]) -> list[Widget]:
    """A heading is no rival to a control, nor is a row's own switch or picture to the row."""
    controls = [it for it in matches if it.role != "text"] or matches
    return [it for it in controls if not any(other.node.holds(it.node) for other in controls)]
