"""Says a plan's goal back as a verb phrase, for "Would you like to plan a dinner?"."""

from collections import Counter
from collections.abc import Sequence, Set

from ..english.goal_words import (
    DETAILS,
    ENDS_OPEN,
    LEAD_IN,
    OTHER_VERBS,
    OWN_SUBJECT,
    SECOND_PERSON,
    SMALL_WORDS,
    VERBS,
)
from ..parse import Parse
from ..tasks import Plan, Task
from ..tokens import plain
from .corpus import goal_of
from .normalisation import lemma, lemmas
from .rake import candidates, key_phrases

_COMMON = 3
"""A word in this many of a shipped goal's sentences is about the goal, not a detail of one."""


def describe(plan: Plan, parse: Parse) -> tuple[str, ...]:
    """Verb phrases for the plan's goal, best first. Empty if no safe one can be made."""
    if plan.routine:
        return (_start(plan.routine),)
    public = [task for task in plan.support if goal_of(task)]
    goals = [goal for goal, _ in Counter(map(goal_of, public)).most_common()]
    found = paraphrases(public or plan.support, parse.text)
    phrases = dict.fromkeys([*goals, *found, *map(_reworded, goals)])
    # Saying the user's whole sentence back shows no understanding, so that comes last.
    return tuple(sorted(phrases, key=lambda phrase: plain(phrase) == plain(parse.text)))


def paraphrases(tasks: Sequence[Task], said: str) -> list[str]:
    """The descriptions' verb phrases that add no detail to `said`, by their RAKE key phrases."""
    utterances = dict.fromkeys(step.said for task in tasks for step in task.steps)
    scores = key_phrases([*(task.description for task in tasks), *utterances])
    safe = _words(said) | _public_words(tasks)
    found = Counter(_verb_phrase(task.description) for task in tasks)

    def score(phrase: str) -> float:
        keys = (" ".join(words) for words in candidates(phrase))
        return found[phrase] * sum(scores.get(key, 0.0) for key in keys)

    usable = (phrase for phrase in found if phrase and _adds_nothing(phrase, safe))
    return sorted(usable, key=score, reverse=True)


def _public_words(tasks: Sequence[Task]) -> set[str]:
    """The words that the shipped tasks among these have in common. The user's own lend none."""
    public = [task for task in tasks if goal_of(task)]
    counts = Counter(word for task in public for word in _words(task.description))
    common = {word for word, count in counts.items() if count >= _COMMON}
    return common.union(*map(_words, set(map(goal_of, public))))


def _adds_nothing(phrase: str, safe: Set[str]) -> bool:
    """Only the verb and small words may be new: even "Will" and "May" can be names."""
    rest = phrase.partition(" ")[2]
    return bool(set(lemmas(rest)) - SMALL_WORDS) and _words(rest) <= safe | SMALL_WORDS


def _words(text: str) -> set[str]:
    return set(map(lemma, plain(text).split()))


def _verb_phrase(description: str) -> str:
    """The description as a command to the user, up to its details; or "" if it isn't one."""
    clause = LEAD_IN.sub("", description.strip())
    words = DETAILS.split(clause)[0].split()
    if len(words) < 2 or words[0].lower() not in VERBS:
        return ""
    if ENDS_OPEN.search(words[-1].lower()) or OWN_SUBJECT & set(plain(" ".join(words)).split()):
        return ""
    return " ".join([words[0].lower(), *(SECOND_PERSON.get(w.lower(), w) for w in words[1:])])


def _reworded(goal: str) -> str:
    verb, space, rest = goal.partition(" ")
    return OTHER_VERBS.get(verb, verb) + space + rest


def _start(routine: Task) -> str:
    words = routine.description.split()
    return " ".join(["start", *(SECOND_PERSON.get(word.lower(), word) for word in words)])
