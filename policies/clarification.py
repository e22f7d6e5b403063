"""Says a plan's goal back as a verb phrase, for "Would you like to plan a dinner?"."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ..nlu.intentions.corpus import goal_of
from ..nlu.intentions.normalisation import lemmas
from ..nlu.parse import Parse
from ..nlu.tasks import Plan, Task
from ..nlu.tokens import plain
from .rake import candidates, key_phrases

_VERB_LIST = """
arrange bake begin book browse build buy call cancel catch celebrate check clean collect compare
cook create do download drive drop eat edit explore feed file fill find finish fix follow get give
go grab have head hire host invite join learn leave listen log look make meet mow order organise
organize pack paint pay pick plan play post practice practise prepare print put read record
rehearse renew rent repair research reserve review run save scan schedule see sell send set settle
share shop sort spend start stock study submit take tell throw tidy track update upload visit walk
wash watch water wind work write
"""
_VERBS = frozenset(_VERB_LIST.split())

_LEAD_IN = re.compile(
    r"^(?:(?:please|ok(?:ay)?|now|let'?s|help me|(?:can|could|shall) (?:you|we)|we should"
    r"|(?:i'?d like|i would like|i want|i need|i have|(?:it'?s )?time) to),? )+",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    r"[.,;:!?]| (?:and|then|with|because|so|before|after|at|on|in|by|tonight|today|tomorrow"
    r"|this|next|please|now|again)\b",
    re.IGNORECASE,
)
_ENDS_OPEN = re.compile(r"\b(?:a|an|the|some|my|our|to|for|of|from|about|into|is|are)$")
_SECOND_PERSON = {"my": "your", "our": "your", "myself": "yourself", "me": "you", "us": "you"}
_OWN_SUBJECT = frozenset({"i", "im", "ive", "id", "we", "were", "you", "your"})


def describe(plan: Plan, parse: Parse) -> tuple[str, ...]:
    """Verb phrases for the plan's goal, best first. None if no safe one can be made."""
    if plan.routine:
        return (_start(plan.routine),)
    public = [task for task in plan.support if goal_of(task)]
    goals = [goal for goal, _ in Counter(map(goal_of, public)).most_common()]
    phrases = dict.fromkeys([*goals, *paraphrases(public or plan.support, parse.text)])
    # Saying the user's whole sentence back shows no understanding, so that comes last.
    return tuple(sorted(phrases, key=lambda phrase: plain(phrase) == plain(parse.text)))


def paraphrases(tasks: Sequence[Task], said: str) -> list[str]:
    """The descriptions' verb phrases that add no detail to `said`, by their RAKE key phrases."""
    utterances = dict.fromkeys(step.said for task in tasks for step in task.steps)
    scores = key_phrases([*(task.description for task in tasks), *utterances])
    # A word is safe if the user has just said it, or if it names a shipped goal.
    safe = {*lemmas(said), *(word for task in tasks for word in lemmas(goal_of(task)))}
    found = Counter(_verb_phrase(task.description) for task in tasks)

    def score(phrase: str) -> float:
        keys = (" ".join(words) for words in candidates(phrase))
        return found[phrase] * sum(scores.get(key, 0.0) for key in keys)

    usable = (phrase for phrase in found if phrase and _adds_nothing(phrase, safe, said))
    return sorted(usable, key=score, reverse=True)


def _adds_nothing(phrase: str, safe: Iterable[str], said: str) -> bool:
    """Only the verb may be new; every noun, name and number must be safe."""
    _, _, rest = phrase.partition(" ")
    numbers = {word for word in plain(rest).split() if not word.isalpha()}
    nouns = set(lemmas(rest))
    return bool(nouns) and nouns <= set(safe) and numbers <= set(plain(said).split())


def _verb_phrase(description: str) -> str:
    """The description as a command to the user, up to its details; or "" if it isn't one."""
    clause = _LEAD_IN.sub("", description.strip())
    words = _CLAUSE_END.split(clause)[0].split()
    if len(words) < 2 or words[0].lower() not in _VERBS:
        return ""
    if _ENDS_OPEN.search(words[-1].lower()) or _OWN_SUBJECT & set(plain(" ".join(words)).split()):
        return ""
    return " ".join([words[0].lower(), *(_SECOND_PERSON.get(w.lower(), w) for w in words[1:])])


def _start(routine: Task) -> str:
    words = routine.description.split()
    return " ".join(["start", *(_SECOND_PERSON.get(word.lower(), word) for word in words)])
