"""One correction is enough: it decides similar requests until the user's choices overrule it."""

import numpy as np

from .habits import Flags, Precedents

_CONSIDERED = 20
"""Older corrections still vote, but no longer decide alone."""
_RELATED = 0.3
"""The least closeness at which a correction to another kind of app carries over."""
_AS_CLOSE = 0.15
_SAME_TIME_HOURS = 3


def standing_correction(past: Precedents, habit: int) -> int | None:
    """The candidate that the latest correction bearing on this request asks for, if it stands."""
    for row in np.flatnonzero(past.corrected)[::-1][:_CONSIDERED]:
        if _bears(past, row, habit) and not _confined(past, row, habit):
            since = past.app[row:][_peers(past, row)[row:]][-2 * habit :]
            return int(past.app[row]) if np.mean(since == past.app[row]) > 0.5 else None
    return None


def _peers(past: Precedents, row: int) -> Flags:
    """The choices that are at least as much like the request as the correction is."""
    if past.same_person[row]:
        return past.same_person
    if past.has_person[row]:
        return np.ones_like(past.has_person)
    as_close: Flags = past.closeness >= past.closeness[row] - _AS_CLOSE
    return past.same_person | as_close


def _bears(past: Precedents, row: int, habit: int) -> bool:
    """It is about this person or this sort of request, or else nothing closer says otherwise."""
    if past.same_person[row]:
        return True
    contrary = past.app != past.app[row]
    if past.has_person[row]:
        return not (contrary & past.same_person).any() and int(contrary.sum()) < habit
    closer = past.closeness > past.closeness[row] + _AS_CLOSE
    related = past.alike[row] or past.closeness[row] >= _RELATED
    return bool(related and (contrary & closer).sum() < habit)


def _confined(past: Precedents, row: int, habit: int) -> bool:
    """The user has gone back to an app that they know well, but in another situation than this.

    Without this, someone who uses one app by day and another by night would correct for ever.
    """
    here = past.same_last_app & (past.hours_apart <= _SAME_TIME_HOURS)
    scope = past.same_person if past.same_person[row] else np.ones_like(here)
    earlier = (scope & (past.app == past.app[row]))[:row]
    familiar = earlier.sum() >= habit or (earlier & past.corrected[:row]).any()
    return bool(familiar and not here[row] and (scope & here).any())
