"""App prediction on recognised synthetic speech, against the same turns as clean text."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime

from rapidfuzz.distance import Levenshtein

from helpr.assistant.evaluation.apps import predict, score, train_generic
from helpr.assistant.evaluation.rows import Row
from helpr.assistant.project import load_project
from helpr.assistant.speech import Samples
from helpr.assistant.speech.hearing import load_hearing
from helpr.assistant.speech.recogniser import Recogniser
from helpr.assistant.speech.voices import load_voice
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.settings import Method, Settings
from helpr.nlu.parse import Context
from helpr.nlu.tokens import plain

from .app_prediction import app_rows
from .report import print_table

TURNS = 300
METHODS: tuple[Method, ...] = ("mlr", "mlr+bpr", "default")


def transcript(recogniser: Recogniser, samples: Samples) -> str:
    stream = recogniser.stream()
    stream.feed(samples)
    return next((each.text for each in stream.hypotheses()), "")


def word_errors(clean: list[Row], heard: list[Row]) -> float:
    said, got = ([plain(row.text).split() for row in rows] for rows in (clean, heard))
    return 100 * sum(map(Levenshtein.distance, said, got)) / sum(map(len, said))


def main() -> None:
    train = app_rows("sgd/train_small")
    # The words decide a turn that states a new intent; the history decides most others.
    clean = [row for row in app_rows("sgd/dev") if row.opens][:TURNS]
    with closing(load_voice("en-us")) as voice:
        audio = [voice.synthesise(row.text) for row in clean]
    hearing = load_hearing(load_project(), lambda: Context(datetime.now().astimezone()))
    models = [train_generic(train, Settings(method), load_encoder()) for method in METHODS]

    def row(name: str, recogniser: Recogniser | None) -> list[object]:
        test = [
            replace(each, text=transcript(recogniser, samples)) if recogniser else each
            for each, samples in zip(clean, audio, strict=True)
        ]
        scores = (score(test, predict(model, train, test)) for model in models)
        return [name, word_errors(clean, test), *(each.accuracy for each in scores if each)]

    inputs = {"clean text": None, **hearing.recognisers}
    print_table(("Input", "Word errors", *METHODS), (row(*each) for each in inputs.items()))


if __name__ == "__main__":
    main()
