"""Words a habit and its name with the RAKE key phrases of the user's own sentences."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..english import habits as english
from ..english.speaking import request_name
from ..plans.jobs import only_opens
from ..plans.rake import candidates, key_phrases
from ..tasks import Step
from ..tokens import plain, tokenize
from .likeness import SETTING, details, fits
from .mining import Habit

IsVerb = Callable[[str], bool]


def phrases(habit: Habit, is_verb: IsVerb) -> list[str]:
    """What completes "You..." for each step, or "" where no sentence states just its details."""
    return [_phrase(_sentences(*each), is_verb) for each in _spoken_steps(habit)]


def topics(habit: Habit) -> list[str]:
    """What the steps are about, for a name: "Market Street", "jazz". The most telling first.

    Of a key phrase, that is a detail of the step, or else the noun that its action is named for.
    """
    scored: dict[str, tuple[bool, float]] = {}
    for step, instances in _spoken_steps(habit):
        values = [it for name, it in details(step).items() if _is_worded(it) and name != "contact"]
        noun = step.action.rpartition("_")[2] if SETTING not in step.arguments else ""
        for phrase, score in _recurring(_sentences(step, instances)).items():
            words = phrase.split()
            for value in values:
                if own := [it for it in value.split() if plain(it) in words]:
                    scored.setdefault(" ".join(own), (True, score))
            if noun in words and not values and "contact" not in step.arguments:
                scored.setdefault(noun, (False, score))
    return sorted(scored, key=scored.__getitem__, reverse=True)


def _spoken_steps(habit: Habit) -> list[tuple[Step, tuple[Step, ...]]]:
    return list(zip(habit.steps, habit.instances or [()] * len(habit.steps), strict=True))


def _phrase(sentences: Sequence[str], is_verb: IsVerb) -> str:
    """The order that is richest in key phrases."""
    scores = _recurring(sentences)

    def richness(sentence: str) -> float:
        return sum(scores[" ".join(it)] for it in candidates(sentence)) / len(sentence.split())

    orders = sorted(filter(is_verb, sentences), key=richness, reverse=True)
    return min(filter(None, map(english.as_deed, orders)), key=english.is_roundabout, default="")


def _recurring(sentences: Sequence[str]) -> dict[str, float]:
    """RAKE's scores, each times how often the user said the phrase. Best first."""
    counts = Counter(" ".join(words) for each in sentences for words in candidates(each))
    scores = {key: score * counts[key] for key, score in key_phrases(sentences).items()}
    return dict(sorted(scores.items(), key=lambda scored: -scored[1]))


def _sentences(usual: Step, instances: Sequence[Step]) -> list[str]:
    """Those that asked for the step as the routine would do it, the latest first."""
    alike = (
        english.bare_request(each.said)
        for each in reversed(instances)
        if details(each).keys() == details(usual).keys() and fits(each, usual)
        if each.app == usual.app and not each.instead_of and not only_opens(each)
        if each.said != request_name(each.action, each.arguments.get("contact", ""))  # Not theirs.
    )
    return [each for each in alike if plain(each) and _states(each, usual)]


def _states(sentence: str, step: Step) -> bool:
    """False where a detail came later, in answer to a question."""
    words = set(plain(sentence).split())
    has_a_number = any(each.kind == "number" for each in tokenize(sentence))
    return all(
        words & set(plain(value).split()) if _is_worded(value) else has_a_number
        for value in details(step).values()
    )


def _is_worded(value: object) -> bool:
    return isinstance(value, str) and any(map(str.isalpha, value))
