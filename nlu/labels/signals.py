"""The evidence that some words name a label, and above all what either has that the other lacks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..english.screen import synonyms
from .wording import Places, Wording

CONTRADICTIONS = ("opposed", "negated")
"""With one of these signals, a label is at most worth a question."""
_WEIGHTS = {"filler": 0.02, "vague": 0.25, "thing": 0.5}
_TIES = ("spelled", "synonym", "described")
_EXTRAS = ("vague", "thing", "deed", "number", "name", "word")
_NEGATIONS = frozenset(synonyms.NEGATIONS.split())
_UNDOING = synonyms.UNDOING.split()
_UNRELATED, _RELATED = 0.35, 0.8
"""Between these cosines, one word stands for another more and more."""
_SHORTEST_STEM, _NEAR_STEM = 4, 0.6
_FAR = 0.25
"""The cosine below which a label that shares no word or meaning isn't worth weighing."""


@dataclass(frozen=True)
class _Side:
    signals: dict[str, float]
    untied: set[str]
    """The words that only a vector ties to the other text, if anything does."""
    worst: float
    """How much the least explained word matters, from 0 to 1."""


def signals(said: Wording, label: Wording) -> dict[str, float]:
    """Empty for a label that is nothing like it."""
    # Query enrichment: a word also counts for its synonyms, and for words with nearby vectors.
    ties = [
        _shared(said.phrases, label.phrases),
        _shared(said.same, label.same),
        _shared(said.said, label.meant),
    ]
    is_tied = any(own for own, _ in ties)
    # To this encoder, all that is in another script means the same.
    is_readable = said.spelling.isascii() and label.spelling.isascii()
    cosine = float(said.vector @ label.vector) * is_readable
    if not (said.words and label.words) or (not is_tied and cosine < _FAR):
        return {}
    near = (said.word_vectors @ label.word_vectors.T).tolist()
    ties[0] = _with_stems(ties[0], said, label, near)
    own = _side("said", said, [it[0] for it in ties], list(map(max, near)))
    nearest = list(map(max, zip(*near, strict=True)))
    theirs = _side("label", label, [it[1] for it in ties], nearest)
    # What follows it is most often what the screen is about, as in "Filter recipes".
    names_its_verb = (1 - own.worst) * (label.classes[0] == "deed" or bool(ties[2][1] & 1))
    names_its_verb *= label.words[0] not in theirs.untied
    return {
        "bias": 1,
        "cosine": cosine,
        "cosine of a description": cosine * own.signals["said described"],
        **own.signals,
        **theirs.signals,
        "names its verb": names_its_verb,
        "describes its verb": names_its_verb * own.signals["said described"],
        "both have more": own.worst * theirs.worst,
        "opposed": _opposed(said, label),
        "negated": _negates(own, theirs) or _negates(theirs, own),
        "label is a list": label.is_a_list,
        "said has two parts": synonyms.AND in own.untied,
        "label has two parts": synonyms.AND in label.words and not own.worst,
    }


def _side(name: str, text: Wording, ties: Sequence[int], nearest: Sequence[float]) -> _Side:
    """The shares of it that the other text explains in each way, and what is left of each class."""
    weights = [_WEIGHTS.get(it, 1) for it in text.classes]
    total, untied, worst = sum(weights), set(), 0.0
    shares, extras = dict.fromkeys((*_TIES, "related"), 0.0), dict.fromkeys(text.classes, 0.0)
    for at, (word, kind, weight) in enumerate(zip(text.words, text.classes, weights, strict=True)):
        if how := next((it for it, bits in zip(_TIES, ties, strict=True) if bits >> at & 1), ""):
            shares[how] += weight / total
            continue
        fit = min(max(nearest[at] - _UNRELATED, 0) / (_RELATED - _UNRELATED), 1)
        shares["related"] += fit * weight / total
        extras[kind] += 1 - fit
        untied.add(word)
        worst = max(worst, (1 - fit) * weight)
    found = shares | {f"extra {it}": math.log1p(extras.get(it, 0)) for it in _EXTRAS}
    found |= {"worst": worst, "length": math.log1p(total)}
    return _Side({f"{name} {key}": value for key, value in found.items()}, untied, worst)


def _shared(own: Places, theirs: Places) -> tuple[int, int]:
    one = two = 0
    for key in own.keys() & theirs.keys():
        one, two = one | own[key], two | theirs[key]
    return one, two


def _with_stems(
    tie: tuple[int, int], said: Wording, label: Wording, near: Sequence[Sequence[float]]
) -> tuple[int, int]:
    """Ties "vibration" to "vibrate", and "parameters" to "params"."""
    one, two = tie
    for row, word in enumerate(said.words):
        for at, other in enumerate(label.words):
            if near[row][at] > _NEAR_STEM and _is_one_stem(*sorted((word, other))):
                one, two = one | 1 << row, two | 1 << at
    return one, two


def _is_one_stem(first: str, second: str) -> bool:
    is_its_doer = second == first + synonyms.DOER
    return first[:_SHORTEST_STEM] == second[:_SHORTEST_STEM] and not is_its_doer


def _opposed(said: Wording, label: Wording) -> bool:
    """True of "bigger" and Decrease, "low to high" and "high to low", "pin" and Unpin."""
    poles = ((said.poles[it], label.poles[it]) for it in said.poles.keys() & label.poles.keys())
    own, theirs = set(said.words) - set(label.words), set(label.words) - set(said.words)
    return any(
        set(one).isdisjoint(two) or (one != two and one == two[::-1]) for one, two in poles
    ) or any(a == it + b or b == it + a for a in own for b in theirs for it in _UNDOING)


def _negates(one: _Side, other: _Side) -> bool:
    """True of "don't save" and Save. In "no ads" and Remove ads, a word may stand for the "no"."""
    return bool(one.untied & _NEGATIONS) and not other.untied & _NEGATIONS and other.worst < 0.5
