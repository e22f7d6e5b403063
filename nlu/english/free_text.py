"""The small words around a title, an item or a query, which show where it ends."""

import re

from ..tokens import plain
from .openings import PREPOSITIONS

_ARTICLES = frozenset(plain("a an the my our your his her their some this that").split())
_LINKS = PREPOSITIONS - {"through"} | {"without", "about", "regarding", "re", "and", "or", "into"}
_PARTICLES = frozenset(plain("in down up on out me us myself").split())
_OF_A_CLAUSE = frozenset(
    plain(
        "i im ive id ill we were weve well you youre it its itll he hes she shes they theyre thats"
        " theres is are was be been am do does did can could would will should must not dont but"
        " so because cos cause then if when please thanks thank cheers too also again instead now"
        " okay ok yeah yes no just actually really maybe probably there here me us say like sharp"
        " around ish roughly exactly well though anyway mate what how called named titled"
        " labelled labeled added adding quick quickly asap same another fast obviously"
        " apparently hopefully honestly basically definitely seriously"
    ).split()
)
_PARTS_OF_A_DAY = ("morning", "afternoon", "evening", "night")
_DETAIL = re.compile(
    r"(?i)\W*(?:(?:it|that)(?:.s| is) (?P<topic>(?:about|for|regarding) \S.*?)"
    r"|the (?!same |other )(?P<kind>\S+(?: \S+){0,2}) (?:kind|sort|type|ones?))(?: please)?\W*"
)


def is_small(word: str) -> bool:
    """Such a word may stand inside a title, but never begins or ends one."""
    return word in _ARTICLES or word in _LINKS


def links(word: str) -> bool:
    return word in _LINKS or word in ("before", "after", "during", "if", "unless")


def ends_a_name(word: str) -> bool:
    """A word of a clause or of courtesy, which no name is widened over."""
    return word in _OF_A_CLAUSE


def precedes_a_verb(word: str) -> bool:
    return word in ("i", "ive", "id", "ill", "we", "weve", "you", "please", "lets")


def follows_a_noun(word: str) -> bool:
    return word == "with"


def follows_a_verb(word: str) -> bool:
    return word in _ARTICLES or word in _PARTICLES


def is_a_part_of_the_day(words: str) -> bool:
    return plain(words) in _PARTS_OF_A_DAY


def ties_a_time(before: str) -> bool:
    """Whether a day after these words says when, as after "on" and "next"."""
    return bool(re.search(r"\b(?:on|for|at|in|this|next|every|by|from|until)$", plain(before)))


def only_ties(between: str) -> bool:
    """In "taco Tuesday on Friday", the second day is the one that says when."""
    return plain(between) in ("on", "on the", "for", "for the")


def is_for(before: str) -> bool:
    """Whoever an event is for is part of its title, and no guest."""
    return bool(re.search(r"(?i) for (?:my |the )?(?:(?-i:[A-Z]\w+,? )+and )?$", before))


def is_a_host(text: str, start: int, end: int) -> bool:
    """Nor is the Ann of "at Ann's", which says where."""
    return text.endswith(" at ", 0, start) and bool(re.search(r"['\u2019]s", text[start : end + 2]))


def only_places_it(condition: str) -> bool:
    """Beside an hour, "after work" and "at bedtime" wait for nothing."""
    return plain(condition).startswith(("after ", "before ", "at ", "during "))


def topic_in(remark: str) -> str:
    """The "about the loan" of "it's about the loan"."""
    found = _DETAIL.fullmatch(remark)
    return (found["topic"] or "") if found else ""


def kind_in(remark: str) -> str:
    """The "unsalted" of "the unsalted kind"."""
    found = _DETAIL.fullmatch(remark)
    return (found["kind"] or "") if found else ""


def may_name_the_list(before: str, remark: str) -> bool:
    """In "...to my list, the Costco one", that is as likely which list as which item."""
    return plain(before).endswith("list") and plain(remark).removesuffix(" please").endswith(" 1")


def is_an_if(condition: str) -> bool:
    """After an errand, that is for the user to judge when the reminder rings."""
    return plain(condition).startswith(("if ", "unless "))


def without_last_joint(name: str) -> str:
    return name.removesuffix(" and")
