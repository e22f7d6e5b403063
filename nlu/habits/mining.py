"""Finds the steps that keep being done together, in any order and with others between them.

A pair of steps that meets more often than chance is a seed. It grows by each step that is mostly
beside it, and what is seldom done outside a longer habit is dropped.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import product
from math import comb
from statistics import mean
from typing import NamedTuple

from ..tasks import Step
from .likeness import SETTING, agree, details, is_same, kind_of
from .rhythm import minutes_from, usual_minute

REACH = 3
"""How far apart two steps of a habit may be. Next to each other is 1."""
MOSTLY = 0.6
CHANCE = 0.05
"""The risk that any of a user's seeds is a coincidence."""
SAME_HOUR_MINUTES = 90
MOST_STEPS = 10
_PRIOR_OCCASIONS, _PRIOR_RATE = 5, 0.1
"""Until a history says otherwise, a step is taken to be in one occasion in ten."""


@dataclass(frozen=True)
class Occasion:
    """Steps with no long pause between them."""

    steps: tuple[Step, ...]
    start: datetime
    end: datetime


@dataclass(frozen=True)
class Habit:
    steps: tuple[Step, ...]
    """In their usual order, each with its usual app and the details that stay the same."""
    times: tuple[datetime, ...]
    """When each of its occasions began."""
    instances: tuple[tuple[Step, ...], ...] = ()
    """Each step as it was done on those occasions."""
    varies: bool = False
    """Some step has other details each time."""

    @property
    def days(self) -> set[date]:
        return {each.date() for each in self.times}


class _Key(NamedTuple):
    kind: str
    variant: int | None
    """Which of the details that this kind has been seen with. None is any."""


_Places = dict[int, dict[_Key, int]]
"""By occasion, where in it each step of a habit is."""


def mine(occasions: Sequence[Occasion]) -> tuple[Habit, ...]:
    """All that was done twice or more, the most frequent first."""
    history = _History(occasions)
    grown: dict[frozenset[_Key], _Places] = {}
    for keys, places in (each for seed in history.seeds() for each in history.grown(seed)):
        if len(places) > max(len(grown.get(keys, ())), 1):
            grown[keys] = places
    kept = (it for keys, it in grown.items() if not _is_a_part(keys, grown))
    habits = map(history.habit, kept)
    return tuple(sorted(habits, key=lambda habit: (-len(habit.times), -len(habit.steps))))


class _History:
    def __init__(self, occasions: Sequence[Occasion]) -> None:
        self.occasions = occasions
        self._variants: dict[str, list[Step]] = defaultdict(list)
        self._known: dict[tuple[str, str], tuple[_Key, ...]] = {}
        self._detailed = {kind_of(it) for each in occasions for it in each.steps if details(it)}
        self.keys = [[self._keys(step) for step in each.steps] for each in occasions]
        self.holding: dict[_Key, set[int]] = defaultdict(set)
        for row, steps in enumerate(self.keys):
            for key in (key for keys in steps for key in keys):
                self.holding[key].add(row)

    def seeds(self) -> Iterator[_Places]:
        pairs: dict[frozenset[_Key], _Places] = defaultdict(dict)
        for row, steps in enumerate(self.keys):
            for first, keys in enumerate(steps):
                for second in range(first + 1, min(first + REACH + 1, len(steps))):
                    for one, other in product(keys, steps[second]):
                        if _may_pair(one, other):
                            pairs[frozenset((one, other))].setdefault(
                                row, {one: first, other: second}
                            )
        recurring = {pair: places for pair, places in pairs.items() if len(places) > 1}
        for pair, places in recurring.items():
            if self._chance(pair, set(places)) * len(recurring) < CHANCE:
                yield places

    def grown(self, seed: _Places) -> Iterator[tuple[frozenset[_Key], _Places]]:
        """The habit, with the occasions that hold it all, or all but one of many steps.

        And the same with each further step that half of those have.
        """
        places = {row: dict(found) for row, found in seed.items()}
        keys = set(next(iter(seed.values())))
        while len(keys) < MOST_STEPS:
            beside = self._beside(places, keys)
            usual = [key for key, it in beside.items() if len(it) >= max(2, MOSTLY * len(places))]
            if not usual:
                break
            best = max(usual, key=lambda key: (key.variant is not None, len(beside[key])))
            keys.add(best)
            for row, place in beside[best].items():
                places[row][best] = place
        least = len(keys) - (len(keys) > 3)
        places = {row: it for row, it in places.items() if len(it) >= least}
        yield frozenset(keys), places
        for key, found in self._beside(places, keys).items():
            may_follow = len(self.occasions) - 1 in places.keys() - found.keys()
            if 2 * len(found) >= len(places) - may_follow and key.variant is not None:
                longer = {row: {**places[row], key: place} for row, place in found.items()}
                yield frozenset({*keys, key}), longer

    def habit(self, places: _Places) -> Habit:
        done: dict[_Key, list[Step]] = defaultdict(list)
        ranks: dict[_Key, list[float]] = defaultdict(list)
        for row, found in places.items():
            for rank, key in enumerate(sorted(found, key=found.__getitem__)):
                done[key].append(self.occasions[row].steps[found[key]])
                ranks[key].append(rank / (len(found) - 1))
        keys = sorted(done, key=lambda key: mean(ranks[key]))
        return Habit(
            tuple(_usual(done[key]) for key in keys),
            tuple(self.occasions[row].start for row in places),
            tuple(tuple(done[key]) for key in keys),
            any(key.variant is None for key in keys),
        )

    def _keys(self, step: Step) -> tuple[_Key, ...]:
        kind = kind_of(step)
        written = (kind, repr(details(step)))
        if written not in self._known:
            variants = self._variants[kind]
            found = (at for at, each in enumerate(variants) if is_same(step, each))
            if (variant := next(found, len(variants))) == len(variants):
                variants.append(step)
            loosely = [_Key(kind, None)] if kind in self._detailed else []
            self._known[written] = (_Key(kind, variant), *loosely)
        return self._known[written]

    def _beside(self, places: _Places, keys: set[_Key]) -> dict[_Key, dict[int, int]]:
        beside: dict[_Key, dict[int, int]] = defaultdict(dict)
        for row, found in places.items():
            taken = set(found.values())
            for place, own in enumerate(self.keys[row]):
                is_near = 0 < min(abs(place - each) for each in taken) <= REACH
                # A step done twice, as after a correction, is one step.
                if is_near and own[0] not in found:
                    for key in (each for each in own if each not in keys):
                        beside[key][row] = place
        return beside

    def _chance(self, pair: frozenset[_Key], together: set[int]) -> float:
        """Of meeting so often, over the whole day or at the pair's own hour."""
        # The last occasion may still go on, so what it lacks says nothing.
        over = set(range(len(self.occasions) - 1)) | together
        middle = usual_minute([self.occasions[row].start for row in together])

        def is_then(row: int) -> bool:
            return minutes_from(middle, self.occasions[row].start) <= SAME_HOUR_MINUTES

        chances = []
        for rows in (over, set(filter(is_then, over))) if all(map(is_then, together)) else (over,):
            rare, common = sorted((self.holding[key] & rows for key in pair), key=len)
            elsewhere = len(common - rare) + _PRIOR_OCCASIONS * _PRIOR_RATE
            rate = elsewhere / (len(rows - rare) + _PRIOR_OCCASIONS)
            if 2 * len(together) >= len(rare):
                # With the occasion that an offer would follow.
                chances.append(_at_least(len(together) + 1, len(rare) + 1, rate))
        return min(chances, default=1.0)


def _may_pair(one: _Key, other: _Key) -> bool:
    """Some detail must stay the same, or any two errands would make a habit."""
    if one.kind == other.kind:
        return one != other and None not in (one.variant, other.variant)
    return (one.variant, other.variant) != (None, None)


def _at_least(times: int, tries: int, rate: float) -> float:
    """The binomial tail. Past some hundred tries its terms overflow, and add nothing."""
    scale = min(1, 200 / tries)
    times, tries = round(times * scale), round(tries * scale)
    terms = (comb(tries, k) * rate**k * (1 - rate) ** (tries - k) for k in range(times, tries + 1))
    return sum(terms)


def _is_a_part(keys: frozenset[_Key], grown: dict[frozenset[_Key], _Places]) -> bool:
    """Whether habits with more steps, or more details, account for most of its occasions."""

    def holds(whole: frozenset[_Key]) -> bool:
        kinds = {key.kind for key in whole - keys}
        return all(key in whole or (key.variant is None and key.kind in kinds) for key in keys)

    rows = {row for whole, it in grown.items() if whole != keys and holds(whole) for row in it}
    return len(rows & grown[keys].keys()) >= MOSTLY * len(grown[keys])


def _usual(done: Sequence[Step]) -> Step:
    """The latest of them, with what most of them share."""
    arguments = {}
    for name in dict.fromkeys(name for step in done for name in step.arguments):
        values = [step.arguments[name] for step in reversed(done) if name in step.arguments]
        value = _commonest(values)
        if name == SETTING or sum(agree(value, each) for each in values) >= MOSTLY * len(done):
            arguments[name] = value
    corrections = [at for at, step in enumerate(done) if step.instead_of]
    app = Counter(it.app for it in reversed(done[max(corrections, default=0) :])).most_common(1)[0][
        0
    ]
    return replace(done[-1], app=app, arguments=arguments, instead_of="")


def _commonest(values: Sequence[object]) -> object:
    """The first, of those that tie; and with its capitals, if it was ever given them."""
    values = sorted(values, key=lambda value: repr(value).islower())
    counts = Counter(repr(value).casefold() for value in values)
    return max(values, key=lambda value: counts[repr(value).casefold()])
