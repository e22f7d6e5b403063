"""Fits models/labels.json: python -m benchmarks.label_weights FOLDER.

It uses the tuning half of FOLDER's apps and made-up screens, never the reported half. It first
prints how each app fares with weights that were fitted without it.
"""

import argparse
import json
import re
import zlib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
from scipy.optimize import minimize

from helpr.actions.android.choosing import candidates
from helpr.actions.android.screen import parse_screen
from helpr.actions.android.widgets import widgets
from helpr.actions.api.screens import Touch
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.english.screen.screens import touch
from helpr.nlu.labels.matcher import WEIGHTS, LabelMatcher
from helpr.nlu.labels.wording import Lexicon

from .screen_cases import (
    PARAPHRASES,
    all_screens,
    chosen,
    half_of,
    label_cases,
    labelled,
    paraphrase_cases,
    show,
    strangers,
    without_control,
)

FOLDS = 5
PENALTY = 0.05


encoder = cache(load_encoder)


class WithoutLexicon(LabelMatcher):
    lexicon = Lexicon({}, {}, {})


class WithoutNearWords(LabelMatcher):
    def _read(self, text):
        wording = super()._read(text)
        return replace(wording, word_vectors=wording.word_vectors * 0)


class WithoutEnrichment(WithoutLexicon, WithoutNearWords):
    pass


class SentenceVectors(WithoutEnrichment):
    def evidence(self, words, label):
        found = super().evidence(words, label)
        return found and {name: it * (name in ("bias", "cosine")) for name, it in found.items()}


ABLATIONS = {
    "as shipped": LabelMatcher,
    "without near words": WithoutNearWords,
    "without the lexicon": WithoutLexicon,
    "without query enrichment": WithoutEnrichment,
    "sentence vectors alone": SentenceVectors,
}


@dataclass(frozen=True)
class Case:
    kind: str
    app: str
    dump: str
    bounds: tuple | None
    words: str

    @property
    def fold(self):
        return zlib.crc32(self.app.encode()) % FOLDS


def blocks(name):
    """Each heading, with its labels and their paraphrases."""
    text = (PARAPHRASES.parent / name).read_text(encoding="utf-8")
    for heading, body in re.findall(r"^\[(.+)\]\n([^\[]+)", text, re.MULTILINE):
        rows = (line.partition(" = ") for line in body.strip().splitlines())
        yield heading, {label: said.split("; ") if said else [] for label, _, said in rows}


def made_up(labels):
    boxes = {it: (0, 100 * at, 1080, 100 * at + 100) for at, it in enumerate(labels)}
    nodes = (
        f'<node class="Button" package="a" clickable="true" text={quoteattr(label)} '
        'bounds="[{},{}][{},{}]"/>'.format(*box)
        for label, box in boxes.items()
    )
    window = '<node class="FrameLayout" package="a" bounds="[0,0][1080,2400]">'
    return f"<hierarchy>{window}{''.join(nodes)}</node></hierarchy>", boxes


def present(dumps):
    for kind, found in (("label", label_cases), ("paraphrase", paraphrase_cases)):
        for it in found(dumps, "tuning"):
            yield Case(kind, parse_screen(it[0]).package, *it)
    for app, rows in blocks("tuning.txt"):
        assert half_of(app) == "tuning"
        own = dict.fromkeys(dump for package, dump in dumps.values() if package == app)
        shown = [(label, dump, box) for dump in own for box, label in labelled(dump)]
        for start, paraphrases in rows.items():
            _, *place = min(
                (it for it in shown if it[0].startswith(start)), key=lambda it: len(it[0])
            )
            yield from (Case("more paraphrases", app, *place, it) for it in paraphrases)
    for app, rows in blocks("invented.txt"):
        dump, boxes = made_up(rows)
        for label, paraphrases in rows.items():
            yield Case("made-up label", app, dump, boxes[label], label)
            yield from (Case("made-up", app, dump, boxes[label], it) for it in paraphrases)


def all_cases(dumps):
    cases = list(present(dumps))
    absent = [
        Case(f"absent, {it.kind}", it.app, *without_control(it.dump, it.bounds, it.words))
        for it in cases
    ]
    labels = [(it.dump, it.bounds, it.words) for it in cases if it.kind == "label"]
    foreign = [Case("another app's", parse_screen(it[0]).package, *it) for it in strangers(labels)]
    return [it for it in cases if not it.kind.endswith("label")] + absent + foreign


@cache
def controls(dump):
    return widgets(parse_screen(dump))


def examples(case, matcher):
    """Each name that might be meant: its control, its signals, its weight, whether it is right."""
    said, found = Touch(**touch(f"tap {case.words}")), controls(case.dump)
    names, rows = candidates(said.role, found), []
    for words in filter(None, dict.fromkeys((said.words, *said.verbatim[-1:]))):
        evidence = {name: matcher.evidence(words, name) for _, name, _ in names}
        if None in evidence.values():
            return []  # No weight decides an exact match.
        rows += [
            (at, evidence[name], weight, found[at].node.bounds == case.bounds)
            for at, name, weight in names
            if evidence[name]
        ]
    return sorted(rows, key=lambda it: it[0])


def fit(lists):
    """A softmax over a screen's controls and "none". A control is as good as its best name."""
    lists = [it for it in lists if it]
    rows = [(number, *row) for number, each in enumerate(lists) for row in each]
    names = list(rows[0][2])
    values = np.array([[it[2][name] for name in names] for it in rows], float)
    offsets = np.log([it[3] for it in rows])
    _, starts, control = np.unique(
        [it[:2] for it in rows], axis=0, return_index=True, return_inverse=True
    )
    screen = np.array([rows[it][0] for it in starts])
    is_right = np.array([rows[it][4] for it in starts], float)
    is_right /= np.maximum(np.bincount(screen, is_right), 1)[screen]

    def loss(weights):
        scores = values @ weights + offsets
        best = np.maximum.reduceat(scores, starts)
        totals = 1 + np.bincount(screen, np.exp(best))
        is_best = scores == best[control]
        errors = (np.exp(best) / totals[screen] - is_right) / np.bincount(control, is_best)
        cost = np.log(totals).sum() - best @ is_right + PENALTY * weights @ weights
        return cost, (errors[control] * is_best) @ values + 2 * PENALTY * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def fitted(kind, cases, folds):
    """For each fold, a matcher that was fitted on the others. None is no fold."""
    matcher, thinned = kind(encoder), kind(encoder)
    # The lexicon knows fewer of other people's words, so half of it is hidden for a second pass.
    if thinned.lexicon.same:
        thinned.lexicon = Lexicon.of(lambda entry: zlib.crc32(entry.encode()) % 2)
    lists = [(it.fold, examples(it, matcher)) for it in cases]
    lists += [(it.fold, examples(it, thinned)) for it in cases if not it.kind.endswith("label")]
    for fold in folds:
        matcher.weights = fit([rows for own, rows in lists if own != fold])
        yield matcher


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    cases = all_cases(all_screens(parser.parse_args().folder))
    folds, verdicts = [*range(FOLDS), None], {}
    for fold, matcher in zip(folds, fitted(LabelMatcher, cases, folds), strict=True):
        for it in (it for it in cases if it.fold == fold):
            verdicts.setdefault(it.kind, []).append(chosen(matcher, it.dump, it.bounds, it.words))
    for kind, each in verdicts.items():
        show(kind, each)
    WEIGHTS.write_text(json.dumps(matcher.weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
