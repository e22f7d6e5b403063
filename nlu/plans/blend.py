"""The default method: the dynamic neighbours' vote, weighed with evidence from all tasks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import Self

import numpy as np

from ..component import State
from ..encoder import Vectors
from ..ridge import Terms
from ..tokens import tokenize
from .cues import Cues
from .dynamic import Member, Query, TaskIndex
from .jobs import Jobs, only_opens
from .normalisation import lemma, lemmas
from .repseq import tally
from .ridge import JobRidge
from .settings import RealizationSettings

_SHORTLIST = 6
_MAX_COMPOSED = 4


@dataclass(frozen=True)
class Blend:
    index: TaskIndex
    settings: RealizationSettings
    ridge: JobRidge
    cues: Cues
    spoken_order: float
    """From -1 to 1: how far known tasks do their jobs in the order that their words come."""

    @classmethod
    def fit(cls, index: TaskIndex, settings: RealizationSettings) -> Self:
        columns = _columns(index)
        labels = _marks(index.jobs, columns)
        texts = [task.description for task in index.tasks]
        queries = [
            Query(text, vector, Counter(lemmas(text)))
            for text, vector in zip(texts, index.vectors, strict=True)
        ]
        cues = Cues.fit(texts, labels)
        turns = [
            turn
            for text, jobs in zip(texts, index.jobs, strict=True)
            for turn in np.sign(np.diff(cues.read(text)[1][[columns[job] for job in jobs]]))
        ]
        ridge = JobRidge.fit(queries, labels)
        return cls(index, settings, ridge, cues, float(np.mean(turns or 0)))

    def state(self) -> State:
        return {
            "terms": self.ridge.terms.vocabulary,
            "rarity": self.ridge.terms.rarity,
            "by_term": self.ridge.by_term,
            "by_vector": self.ridge.by_vector,
            "cues": list(self.cues.rows),
            "strengths": self.cues.strengths,
            "spoken_order": self.spoken_order,
        }

    @classmethod
    def restore(cls, state: State, index: TaskIndex, settings: RealizationSettings) -> Self:
        terms = Terms(state["terms"], state["rarity"])
        ridge = JobRidge(terms, state["by_term"], state["by_vector"])
        cues = {cue: row for row, cue in enumerate(state["cues"])}
        return cls(index, settings, ridge, Cues(cues, state["strengths"]), state["spoken_order"])

    def realize(self, query: Query, neighbours: Sequence[Member]) -> Jobs:
        chances, places = self.cues.read(query.text)
        evidence = self._evidence(query, neighbours) + self.settings.cue_weight * chances
        if not (self.settings.composes and all(map(only_opens, neighbours[0].task.steps))):
            # Actions and arguments belong to their goal: half a dinner and half a trip is no plan.
            return self._whole_sequence(neighbours, evidence)
        jobs = self._best(self._compositions(evidence), evidence)
        spoken = {job: self.spoken_order * places[self._jobs[job]] for job in jobs}
        return tuple(sorted(jobs, key=lambda job: _usual_place(job, neighbours) + 2 * spoken[job]))

    def _evidence(self, query: Query, neighbours: Sequence[Member]) -> Vectors:
        """The log odds of each job."""
        settings = self.settings
        weights = np.array([each.weight for each in neighbours], np.float32)
        votes = weights @ _marks([each.jobs for each in neighbours], self._jobs) / weights.sum()
        odds: Vectors = settings.vote_weight * votes - settings.job_cost
        odds -= settings.popularity_cost * np.log(self._uses / len(self.index.tasks))
        odds += settings.ridge_weight * self.ridge.scores(query)
        named = [self._names[name] for name in _names_in(query.text) if name in self._names]
        odds[named] += settings.name_weight
        return odds

    def _whole_sequence(self, neighbours: Sequence[Member], evidence: Vectors) -> Jobs:
        """The neighbours' own sequence with the most votes, and evidence for its rarer jobs."""
        votes = tally((each.jobs, each.weight) for each in neighbours)
        telling = _marks(list(votes), self._jobs) / self._uses
        mean_evidence = telling @ evidence / telling.sum(axis=1)
        odds = np.log(list(votes.values())) + self.settings.sequence_weight * mean_evidence
        return list(votes)[int(odds.argmax())]

    def _compositions(self, evidence: Vectors) -> list[Jobs]:
        jobs = list(self._jobs)
        likeliest = [jobs[column] for column in np.argsort(-evidence, kind="stable")[:_SHORTLIST]]
        sizes = range(1, _MAX_COMPOSED + 1)
        return [chosen for size in sizes for chosen in combinations(likeliest, size)]

    def _best(self, candidates: Sequence[Jobs], evidence: Vectors) -> Jobs:
        """The candidate with the highest expected F1, were one of them right."""
        marks = _marks(candidates, self._jobs)
        sizes = marks.sum(axis=1)
        usual = np.log([self._sizes[int(size)] + 1 for size in sizes])
        odds = marks @ evidence + self.settings.size_weight * usual
        agreement = 2 * (marks @ marks.T) / (sizes + sizes[:, None])
        return candidates[int(np.argmax(agreement @ np.exp(odds - odds.max())))]

    @cached_property
    def _jobs(self) -> Mapping[str, int]:
        return _columns(self.index)

    @cached_property
    def _uses(self) -> Vectors:
        uses: Vectors = _marks(self.index.jobs, self._jobs).sum(axis=0)
        return uses

    @cached_property
    def _sizes(self) -> Counter[int]:
        return Counter(len(set(jobs)) for jobs in self.index.jobs)

    @cached_property
    def _names(self) -> Mapping[str, int]:
        """The jobs that are bare apps, by their names without spaces."""
        return {lemma(re.sub(r"\W", "", job.lower())): at for job, at in self._jobs.items()}


def _columns(index: TaskIndex) -> dict[str, int]:
    distinct = dict.fromkeys(job for jobs in index.jobs for job in jobs)
    return {job: column for column, job in enumerate(distinct)}


def _marks(sequences: Sequence[Jobs], columns: Mapping[str, int]) -> Vectors:
    marks = np.zeros((len(sequences), len(columns)), np.float32)
    rows = [row for row, jobs in enumerate(sequences) for _ in jobs]
    marks[rows, [columns[job] for jobs in sequences for job in jobs]] = 1
    return marks


def _names_in(text: str) -> set[str]:
    words = [token.word for token in tokenize(text)]
    joined = (one + form for one, two in pairwise(words) for form in (two, lemma(two)))
    return {*map(lemma, words), *joined}


def _usual_place(job: str, neighbours: Sequence[Member]) -> float:
    """From -0.5 if the neighbours always begin with the job to 0.5 if they end with it."""
    having = [each for each in neighbours if job in each.jobs and len(each.jobs) > 1]
    places = (each.weight * (each.jobs.index(job) / (len(each.jobs) - 1) - 0.5) for each in having)
    return sum(places) / (sum(each.weight for each in having) or 1.0)
