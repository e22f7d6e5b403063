"""Words a habit and its name with the RAKE key phrases of the user's own sentences."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..english import habits as english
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


def topics(habit: Habit, is_verb: IsVerb) -> list[str]:
    """What the steps are about, for a name: "Market Street", "jazz". The most telling first."""
    scored: dict[str, tuple[bool, float]] = {}
    for step, instances in _spoken_steps(habit):
        sentences = [] if SETTING in step.arguments else _sentences(step, instances)
        values = {
            plain(str(it)): str(it) for name, it in details(step).items() if name != "contact"
        }
        for phrase, score in list(_recurring(sentences).items())[:2]:
            topic = phrase.partition(" ")[2] if is_verb(phrase.split()[0]) else phrase
            if topic and not set(topic.split()) & set(_person(step)):
                is_a_detail = any(topic in value for value in values)
                scored[values.get(topic, topic)] = (is_a_detail, score)
    return sorted(scored, key=scored.__getitem__, reverse=True)


def _spoken_steps(habit: Habit) -> list[tuple[Step, tuple[Step, ...]]]:
    return list(zip(habit.steps, habit.instances, strict=True))


def _phrase(sentences: Sequence[str], is_verb: IsVerb) -> str:
    """The sentence that is richest in key phrases, and an order before a question."""
    scores = _recurring(sentences)

    def keys(sentence: str) -> list[str]:
        return sorted(map(" ".join, candidates(sentence)), key=lambda key: -scores[key])

    def richness(sentence: str) -> float:
        return sum(scores[key] for key in keys(sentence)) / len(sentence.split())

    ranked = sorted(sentences, key=richness, reverse=True)
    questions = [each for each in ranked if english.is_a_question(each)]
    orders = (it for it in ranked if it not in questions and is_verb(plain(it).split()[0]))
    enquiries = (english.as_enquiry(key, it) for it in questions for key in keys(it))
    return next(filter(None, [*map(english.as_deed, orders), *enquiries]), "")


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


def _person(step: Step) -> list[str]:
    return plain(str(step.arguments.get("contact", ""))).split()
