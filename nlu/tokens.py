"""Splits text into words that read the same whatever the case, punctuation or number spelling."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from .english.number_words import read_number_words

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0df3])+"
UNSPACED = re.compile(
    r"[\u3005\u3007\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uf900-\ufaff\uff66-\uff9d"
    r"\U00020000-\U0003134f\u0e01-\u0e2e\u0e40-\u0e44\u0e81-\u0eae\u0ec0-\u0ec4\u1000-\u102a\u1780-\u17b3]"
    r"[\u3099\u309a\uff9e\uff9f\u0e30-\u0e3a\u0e45-\u0e4e\u0eb0-\u0ebc\u0ec6-\u0ecd\u102b-\u103e\u17b4-\u17d3]*"
)
"""A character, with its marks, of a script that has no spaces between words: each is a token."""
EMOJI = "\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff"
EMAIL = r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
URL = (
    r"(?:(?:https?://|www\.)[\w-]+(?:\.[\w-]+)*"
    r"|(?:[\w-]{1,63}\.){1,4}(?:com|org|net|edu|gov|io|co|uk|de|fr|ca|tv|dev|ai|app)\b)"
    r"(?:[/:?#]\S*[^\s.,;:!?\"')\]\u201d])?/?"
)
_TOKEN = re.compile(
    rf"(?P<address>{EMAIL}|{URL})"
    r"|(?P<half>½|1/2(?= (?:an? )?(?:h|min)))"
    r"|(?P<ordinal>[0-9]{1,9})(?:st|nd|rd|th)\b"
    r"|(?P<digits>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?)"
    rf"|{_LETTERS}(?:['\u2019]{_LETTERS})*|[%&+$€£]|[{EMOJI}]+",
    re.IGNORECASE,
)
_SPOKEN = {"%": "percent", "&": "and", "+": "plus", "ok": "okay", "oz": "ounce"}
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})
_MAX_DIGITS = 15
_SENTENCE = 200


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """Lower case, without accents or apostrophes. A number is in digits: "25", "7.30", "3rd"."""
    start: int
    end: int
    kind: str = "word"
    """word, number, ordinal or address (of a site or a mailbox)."""


def fold(text: str) -> str:
    """The text without case, accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")


@lru_cache(maxsize=64)
def tokenize(text: str) -> tuple[Token, ...]:
    characters = [] if text.isascii() else list(UNSPACED.finditer(text))
    spaced = UNSPACED.sub(lambda match: " " * len(match[0]), text) if characters else text
    tokens = [_token(match) for match in _TOKEN.finditer(spaced)]
    if characters:
        tokens += (Token(unicodedata.normalize("NFKC", it[0]), *it.span()) for it in characters)
        tokens.sort(key=lambda token: token.start)
    return tuple(_joined(tokens))


def plain(text: str) -> str:
    """One spelling for every way to write the same words: "Twelve-ounce!" is "12 ounce"."""
    return _plain(text) if len(text) <= _SENTENCE else _plain.__wrapped__(text)


@lru_cache(maxsize=2**15)  # Every component spells out every training sentence, several times.
def _plain(text: str) -> str:
    return " ".join(token.word for token in tokenize(text))


def _token(match: re.Match[str]) -> Token:
    if match["address"]:
        return Token(match[0].lower(), *match.span(), "address")
    if match["half"]:
        return Token("half", *match.span())
    if match["ordinal"]:
        return Token(_ordinal(int(match["ordinal"])), *match.span(), "ordinal")
    if match["digits"]:
        kind = "number" if len(match[0]) <= _MAX_DIGITS else "word"
        return Token(match[0].replace(",", ""), *match.span(), kind)
    word = fold(match[0]).replace(" ", "") or match[0]
    return Token(_SPOKEN.get(match[0].lower(), word), *match.span())


def _joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """Makes one token of "twenty five", and of the "p m" after a number."""
    words = [token.word for token in tokens]
    at, after_number = 0, False
    while at < len(tokens):
        token, length = tokens[at], 1
        if number := read_number_words(words, at):
            length = number.length
            word = _ordinal(int(number.digits)) if number.ordinal else number.digits
            kind = "ordinal" if number.ordinal else "number"
            token = Token(word, token.start, tokens[at + length - 1].end, kind)
        elif after_number and words[at : at + 2] in (["a", "m"], ["p", "m"]):
            token, length = Token(f"{token.word}m", token.start, tokens[at + 1].end), 2
        yield token
        at, after_number = at + length, token.kind == "number" or token.word == "oclock"


def _ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
