"""Numbers and small words that recognisers write oddly, or take for each other."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from ..tokens import Token, plain, tokenize
from .dictation import place_in_list
from .edits import without_lead_in
from .time.durations import UNIT

TEENS_AND_TENS = {str(10 + digit): str(10 * digit) for digit in range(3, 10)}
"""They differ in little but stress, and Whisper leans toward the first."""
_OPPOSITES = ({"on", "off"}, {"up", "down"}, {"am", "pm"}, {"to", "past"})
_SMALL_WORDS = {"on", "off", "up", "down", "not", "dont"}
_UNIT = re.compile(rf"{UNIT}|percent")
_HOUR = r"(?:1[0-2]|[1-9])"
_ENDS = r"(?![-:.,/]?\d)"
_RESPELLINGS = (
    (rf"(?<![-\d:./])\b(5|10|20|25)-({_HOUR}){_ENDS}(?![-%])", r"\1 to \2"),
    (rf"\b(from {_HOUR})-({_HOUR}){_ENDS}", r"\1 to \2"),
    (rf"(?<![-\d:./$])\b({_HOUR})(?:[-.]00|-0-0)(?= ?[ap]\.?m\b)", r"\1:00"),
    (r"\b1,([0-2])([0-5]\d)(?= ?[ap]\.?m\b)", r"1\1:\2"),
    (r"\b(\d\d?)-(past|to)\b", r"\1 \2"),
)


def respelt(heard: str) -> str:
    """Whisper writes "ten to seven" as it would a score, 10-7."""
    for written, meant in _RESPELLINGS:
        heard = re.sub(written, meant, heard, flags=re.IGNORECASE)
    return heard


@dataclass(frozen=True)
class Either:
    """Two hearings of one utterance that differ in a number or a small word, and nothing else."""

    before: str
    first: str
    second: str
    after: str

    @property
    def texts(self) -> tuple[str, str]:
        return self._with(self.first), self._with(self.second)

    @property
    def is_teen_or_tens(self) -> bool:
        """In that order."""
        pairs = zip(plain(self.first).split(), plain(self.second).split(), strict=False)
        return any(TEENS_AND_TENS.get(teen) == tens for teen, tens in pairs)

    @property
    def options(self) -> dict[str, str]:
        """For the question: "14 minutes, or 40?"."""
        unit = next((it for it in tokenize(self.after)[:1] if _UNIT.fullmatch(it.word)), None)
        first = self.first + self.after[: unit.end if unit else 0]
        return {"first": first[:1].upper() + first[1:], "second": self.second}

    def settled_by(self, answer: str) -> str | None:
        """The whole utterance, if the answer gives just the words in doubt or picks a side."""
        answer = re.sub(
            r"(?:^|,? )not [^,]+,?|^neither\b", "", without_lead_in(answer), flags=re.IGNORECASE
        )
        context = set(plain(f"{self.before} {self.after} the").split())
        said = [each for each in tokenize(answer) if each.word not in context or _is_number(each)]
        for option in (self.first, self.second):
            # "Four zero" is how people tell 40 from 14.
            if "".join(each.word for each in said) == plain(option).replace(" ", ""):
                return self._with(option)
        is_another = said and all(map(_is_number, said)) and "the" not in plain(answer).split()
        if is_another and self.first[0].isdigit():
            return self._with(answer[said[0].start : said[-1].end])
        place = place_in_list(answer, 2) if len(said) <= 2 else None
        return None if place is None else self.texts[place]

    def _with(self, words: str) -> str:
        return f"{self.before}{words}{self.after}"


def either(first: str, second: str) -> Either | None:
    """None if the two differ in other words than those, but for ones that change little."""
    changes = _changes(first, second)
    if len(changes) != 1 or not all(changes[0]):
        return None
    ((one, other),) = changes
    words = {each.word for each in (*one, *other)}
    is_numeric = all(_is_number(each) or each.word == "to" for each in (*one, *other))
    if words not in _OPPOSITES and not (is_numeric and _is_number(one[0]) and _is_number(other[0])):
        return None
    # All of 6:15 is asked about, though only its minutes differ.
    start, end = one[0].start, one[-1].end
    hour = re.search(r"\d+[:.]$|$", first[:start])
    minutes = re.match(r"[:.]\d+|", first[end:])
    assert hour and minutes
    ours, theirs = first[start:end], second[other[0].start : other[-1].end]
    return Either(
        first[: hour.start()],
        f"{hour[0]}{ours}{minutes[0]}",
        f"{hour[0]}{theirs}{minutes[0]}",
        first[end + minutes.end() :],
    )


def adds_a_small_word(first: str, second: str) -> bool:
    """True of "turn Bluetooth" and "turn off Bluetooth"."""
    added = [[each.word for each in other] for _, other in _changes(first, second)]
    is_new = _SMALL_WORDS.isdisjoint(plain(first).split())
    return is_new and len(added) == 1 and len(added[0]) == 1 and added[0][0] in _SMALL_WORDS


def _changes(first: str, second: str) -> list[tuple[list[Token], list[Token]]]:
    one, other = (
        [each for each in tokenize(text) if each.word not in ("a", "an", "the")]
        for text in (first, second)
    )
    ours, theirs = ([each.word for each in tokens] for tokens in (one, other))
    steps = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    return [(one[a:b], other[c:d]) for step, a, b, c, d in steps if step != "equal"]


def _is_number(token: Token) -> bool:
    return token.kind == "number"
