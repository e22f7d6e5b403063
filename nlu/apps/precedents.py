"""The user's own choices for one action, and how they compare with the request at hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from ..encoder import WIDTH, Encoder, Vectors
from .candidates import Candidates
from .choices import Choice, Request
from .feature_matrix import Scores

Flags = NDArray[np.bool_]

_FIELDS = np.dtype(
    [("app", np.intp), ("last", np.intp), ("person", np.intp), ("hour", float), ("corrected", bool)]
)
_NOBODY = 0


@dataclass(frozen=True)
class Precedents:
    """Past choices among today's candidates, oldest first, each as it bears on one request."""

    app: NDArray[np.intp]
    """Its place among the candidates."""
    alike: Flags
    """That app is the usual one, or can stand in for it."""
    corrected: Flags
    closeness: Scores
    """The cosine between its words and the request's."""
    same_last_app: Flags
    hours_apart: Scores
    """On the clock face, so at most 12."""
    dated: Flags
    """Without a time, only its place in the order says how old it is."""
    person: NDArray[np.intp]
    """A number for whom it was for, or 0."""
    same_person: Flags
    after_an_app: bool
    """The request itself has a last app."""


@dataclass(frozen=True)
class Habits:
    codes: dict[str, int] = field(default_factory=lambda: {"": _NOBODY})
    """A number for each app and person, since numbers compare faster."""
    rows: NDArray[np.void] = field(default_factory=lambda: np.empty(0, _FIELDS))
    vectors: Vectors = field(default_factory=lambda: np.empty((0, WIDTH), np.float32))

    def adding(self, choices: Sequence[Choice], encoder: Encoder, window: int) -> "Habits":
        choices, codes = choices[-window:], dict(self.codes)
        rows = []
        for choice in choices:
            names = (choice.app, choice.request.last_app, choice.request.person.casefold())
            coded = [codes.setdefault(name, len(codes)) for name in names]
            rows.append((*coded, _hour(choice.request.at), choice.corrected))
        vectors = encoder.encode([choice.request.text for choice in choices])
        return Habits(
            codes,
            np.concatenate([self.rows, np.array(rows, _FIELDS)])[-window:],
            np.concatenate([self.vectors, vectors])[-window:],
        )

    def precedents(self, request: Request, vector: Vectors, candidates: Candidates) -> Precedents:
        places = np.full(len(self.codes), -1)
        for place, package in enumerate(candidates.packages):
            if package in self.codes:
                places[self.codes[package]] = place
        kept = places[self.rows["app"]] >= 0
        rows = self.rows if kept.all() else self.rows[kept]
        # Having just sent one message is no reason to send the next another way.
        rivals = {
            p for p, alike in zip(candidates.packages, candidates.alike, strict=True) if alike
        }
        is_rival = np.array([name in rivals for name in self.codes])
        last = "" if request.last_app in rivals else request.last_app
        apart = np.nan_to_num(np.abs(rows["hour"] - _hour(request.at)))
        has_person, person = rows["person"] != _NOBODY, request.person.casefold()
        return Precedents(
            app=places[rows["app"]],
            alike=is_rival[rows["app"]],
            corrected=rows["corrected"],
            closeness=(self.vectors @ vector)[kept],
            same_last_app=np.where(is_rival[rows["last"]], _NOBODY, rows["last"])
            == self.codes.get(last, -1),
            hours_apart=np.minimum(apart, 24 - apart),
            dated=np.isfinite(rows["hour"]),
            after_an_app=bool(last),
            person=rows["person"],
            same_person=has_person & (rows["person"] == self.codes.get(person, -1)),
        )


def _hour(moment: datetime | None) -> float:
    return moment.hour + moment.minute / 60 if moment else np.nan
