"""The user's usual value for a parameter, from their remembered requests and the situation."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile
from typing import Any, Literal, TypeAlias

from .settings import SETTINGS

Facet: TypeAlias = Literal["action", "days", "hour", "weekday"]
"""What a past request may share with this one. "days" are the working week, or the weekend."""

_SCOPES: tuple[tuple[Facet, ...], ...] = (
    ("action", "weekday", "hour"),
    ("action", "days", "hour"),
    ("action", "hour"),
    ("action", "days"),
    ("action",),
    ("hour",),
    (),
)
"""Narrowest first."""
_SATURDAY = 5
_ENOUGH = 4
"""With so many uses in a scope and no usual one, a wider scope can't know better."""


@dataclass(frozen=True)
class Use:
    """One past request's value."""

    value: Any
    """None if it had none."""
    key: Hashable
    """The same for values that mean the same."""
    at: datetime
    shares: frozenset[Facet]


@dataclass(frozen=True)
class Usual:
    uses: tuple[Use, ...]
    """Those of the leading value, oldest first."""
    among: int
    share: float
    """Later uses count for more."""
    because: tuple[Facet, ...] = ()
    """The least of the situation that it takes to tell this value from the others."""

    @property
    def latest(self) -> Use:
        return self.uses[-1]

    @property
    def is_clear(self) -> bool:
        return len(self.uses) >= SETTINGS.usual_times and self.share >= SETTINGS.usual_share

    @property
    def is_a_habit(self) -> bool:
        """Three timers for one meal are none."""
        is_frequent = len(self.uses) >= SETTINGS.habit_times and self.share >= SETTINGS.habit_share
        return is_frequent and len({each.at.date() for each in self.uses}) > 1

    def goes_with(self, *facets: Facet) -> bool:
        return len(_within(self.uses, facets)) >= SETTINGS.usual_times


def likeness(
    asked: tuple[datetime, datetime], due: tuple[datetime, datetime], same_action: bool
) -> frozenset[Facet]:
    """Of two requests, by when each was asked and when each was for."""
    hours = abs(_hour(asked[0]) - _hour(asked[1]))
    one, other = (each.weekday() for each in due)
    facets: dict[Facet, bool] = {
        "action": same_action,
        "days": is_weekend(due[0]) == is_weekend(due[1]),
        "hour": min(hours, 24 - hours) <= SETTINGS.usual_hours,
        "weekday": one == other,
    }
    return frozenset(facet for facet, holds in facets.items() if holds)


def is_weekend(day: datetime) -> bool:
    return day.weekday() >= _SATURDAY


def usual(uses: Sequence[Use]) -> Usual | None:
    """By the narrowest scope that has enough to go on. It may not be clear."""
    for scope in _SCOPES:
        found = _leader(uses, scope)
        if found and found.is_clear and not ("weekday" in scope and _is_outdated(found, uses)):
            wider = (_leader(uses, each) for each in reversed(_SCOPES))
            widest = next(it for it in wider if it and it.is_clear and _agree(it, found))
            return replace(found, because=widest.because)
        if found and found.among >= _ENOUGH and "weekday" not in scope:
            return found
    return _leader(uses, ())


def _leader(uses: Sequence[Use], scope: tuple[Facet, ...]) -> Usual | None:
    inside = _within(uses, scope)
    streak = list(takewhile(lambda each: each.key == inside[-1].key, reversed(inside)))
    if len(streak) >= SETTINGS.habit_times:  # A habit has changed, however old it was.
        inside = [each for each in inside if each.key == inside[-1].key]
    votes: defaultdict[Hashable, float] = defaultdict(float)
    for age, use in enumerate(reversed(inside)):
        votes[use.key] += SETTINGS.usual_recency**age
    if not votes:
        return None
    key = max(votes, key=votes.__getitem__)
    own = tuple(each for each in inside if each.key == key)
    return Usual(own, len(inside), votes[key] / sum(votes.values()), scope)


def _is_outdated(found: Usual, uses: Sequence[Use]) -> bool:
    """Last Thursday's alarm says nothing once a new time has taken over on the days since."""
    rival = _leader(uses, ("action", "days", "hour"))
    return bool(rival and rival.is_clear and rival.uses[0].at > found.latest.at)


def _agree(one: Usual, other: Usual) -> bool:
    return one.latest.key == other.latest.key


def _within(uses: Sequence[Use], scope: tuple[Facet, ...]) -> list[Use]:
    return [each for each in uses if each.shares.issuperset(scope)]


def _hour(moment: datetime) -> float:
    return moment.hour + moment.minute / 60
