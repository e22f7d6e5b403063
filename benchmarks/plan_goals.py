"""The built-in assistant's plans and key phrases, for requests worded apart from its corpus."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from helpr import Assistant
from helpr.assistant.project.yaml_file import read_yaml
from helpr.nlu.commands.reader import SETTINGS
from helpr.nlu.parse import Parse
from helpr.nlu.plans.clarification import describe, paraphrases
from helpr.nlu.plans.corpus import goal_of
from helpr.nlu.plans.rake import key_phrases
from helpr.nlu.tokens import plain

from .report import print_table, read_rows

REQUESTS = read_yaml(Path(__file__).with_name("plan_requests.yml")).data
Labelled = Sequence[tuple[Parse, str]]
"""Each parse with the goal that was meant, which is "" if the corpus has none for it."""


def goals(parse: Parse) -> list[str]:
    return [goal_of(plan.support[0]) for plan in parse.plans]


def is_offered(parse: Parse) -> bool:
    """Whether the dialog would offer the first plan, given the intent that it heard."""
    floors = {"start_task": 0.0} | dict.fromkeys(
        ("out_of_scope", "nlu_fallback"), SETTINGS.sure_plan
    )
    return bool(parse.plans) and parse.plans[0].confidence >= floors.get(parse.intent.name, 1.0)


def recognition(name: str, labelled: Labelled) -> list[object]:
    tests: list[Callable[[Parse, str], bool]] = [
        lambda parse, _: bool(parse.plans),
        lambda parse, _: is_offered(parse),
        lambda parse, goal: goal in goals(parse)[:1],
        lambda parse, goal: goal in goals(parse),
    ]
    return [name, len(labelled), *(100 * fmean(test(*each) for each in labelled) for test in tests)]


def calibration(labelled: Labelled) -> Iterator[list[object]]:
    firsts = [(p.plans[0].confidence, goals(p)[0] == goal) for p, goal in labelled if p.plans]
    for low, high in pairwise((0.0, 0.6, 0.8, 0.95, 1.0)):
        right = [is_right for confidence, is_right in firsts if low <= confidence < high]
        yield [f"{low} to {high}", len(right), 100 * fmean(right or [0])]


def rake_alone(parse: Parse, descriptions: bool, utterances: bool) -> Sequence[str]:
    tasks = parse.plans[0].support
    texts = [task.description for task in tasks if descriptions]
    texts += [step.said for task in tasks for step in task.steps if utterances]
    return list(key_phrases(texts))


PHRASINGS: dict[str, Callable[[Parse], Sequence[str]]] = {
    "RAKE on descriptions": lambda parse: rake_alone(parse, True, False),
    "RAKE on utterances": lambda parse: rake_alone(parse, False, True),
    "RAKE on both": lambda parse: rake_alone(parse, True, True),
    "Verb phrases ranked by RAKE": lambda parse: paraphrases(parse.plans[0].support, parse.text),
    "Default: the goal's name, then those": lambda parse: describe(parse.plans[0], parse),
}


def judged(parse: Parse, goal: str, phrasing: str) -> list[bool]:
    """Whether each phrase sums the goal up. With no plan, or a wrong one, none does."""
    if goals(parse)[:1] != [goal]:
        return []
    terms = REQUESTS["terms"][goal]
    phrases = PHRASINGS[phrasing](parse)
    return [any(f" {term} " in f" {plain(phrase)} " for term in terms) for phrase in phrases]


def phrase_scores(phrasing: str, labelled: Labelled) -> list[object]:
    marks = [judged(parse, goal, phrasing) for parse, goal in labelled]
    reciprocal = fmean(1 / (each.index(True) + 1) if any(each) else 0 for each in marks)
    precisions = (fmean(sum(each[:k]) / k for each in marks) for k in (1, 2, 3))
    return [phrasing, *(f"{score:.2f}" for score in (reciprocal, *precisions))]


def main() -> None:
    clinc = [row["text"] for row in read_rows("nlu/clinc150/dev.jsonl") if row["intent"] == "oos"]
    with TemporaryDirectory() as home, Assistant(device="sim", home=Path(home)) as assistant:
        wanted = REQUESTS["goals"].items()
        known = [(assistant.parse(text), goal) for goal, texts in wanted for text in texts]
        unknown = [(assistant.parse(text), "") for text in REQUESTS["unknown"]]
        outside = [(assistant.parse(text), "") for text in clinc]
    sets = {"Known goals": known, "Unknown goals": unknown, "CLINC150 out of scope": outside}
    print_table(
        ("Requests", "Count", "Has a plan", "Plan offered", "First is right", "One of three is"),
        (recognition(name, labelled) for name, labelled in sets.items()),
    )
    print_table(("Confidence", "First plans", "Right"), calibration(known + unknown + outside))
    print_table(
        ("Phrases", "MRR", "P@1", "P@2", "P@3"), (phrase_scores(each, known) for each in PHRASINGS)
    )


if __name__ == "__main__":
    main()
