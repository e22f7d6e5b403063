"""Finds the known spelling that a recogniser or a typist most likely meant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

Rules = Sequence[tuple[str, str]]

# Spelling to rough sounds, in order. S is "sh" or "ch", T is "th".
_ENGLISH: Rules = (
    (r"\b[kg]n", "n"),
    (r"\bwr", "r"),
    (r"\bx", "z"),
    (r"ph", "f"),
    (r"(?<=[aeiou])gh", ""),
    (r"ch(?=[rl])|ck|q", "k"),
    (r"t?ch|sc?h", "S"),
    (r"th", "T"),
    (r"c(?=[eiy])|z", "s"),
    (r"c", "k"),
    (r"x", "ks"),
    (r"d?g(?=[ey])", "j"),
    (r"(?<=[a-zST])h(?![aeiouy])|(?<=[b-df-np-tv-z])h", ""),
    (r"(?<=[aeiouy])([^aeiouy\s]+)e\b", r"\1"),
    (r"ee|ea|ie\b|ey\b", "i"),
    (r"oo|ou|ew", "u"),
    (r"a[uw]", "o"),
    (r"(?<=[a-zST])y|y(?![aeiou])", "i"),
    (r"ku(?=[aeio])", "kw"),
)
_DOUBLED = re.compile(r"([a-zST])(?=\1)")
# Names keep the spelling of their own language, while a recogniser writes what it hears.
_RESPELLINGS: Sequence[Rules] = (
    (),
    ((r"ju(?=a)", "w"), (r"j|g(?=[ei])", "h"), (r"ll", "y"), (r"qu", "k"), (r"e\b", "ay")),
    ((r"[bm]h", "v"), (r"\bsea", "sho"), (r"\bs(?=i[aon])", "sh"), (r"aoi|(?<=n)ia", "ee")),
    ((r"\bx", "sh"), (r"\bq(?=i)", "ch"), (r"zh", "j"), (r"\bng(?=u)u?", "w")),
    ((r"ch", "k"), (r"th", "t"), (r"\bj", "y"), (r"w", "v")),
)
_VOWELS = re.compile(r"[aeiou]+")
_NOT_DIGITS = re.compile(r"\D")


class SoundIndex:
    """Holds phrases in their `plain` spelling."""

    def __init__(self, phrases: Iterable[str]) -> None:
        listed = list(phrases)
        self._by_shape: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._by_initial: dict[str, dict[str, str]] = defaultdict(dict)
        words = list({word: None for phrase in listed for word in phrase.split(" ")})
        usual = _sounds_of(words, ())
        for rules in _RESPELLINGS:
            by_word = _sounds_of(words, rules) if rules else usual
            changed = {word for word in words if not rules or by_word[word] != usual[word]}
            spoken = [it for it in listed if not changed.isdisjoint(it.split(" "))]
            joined = ("".join(map(by_word.__getitem__, it.split(" "))) for it in spoken)
            sounds = _DOUBLED.sub("", "\n".join(joined))
            shapes = _VOWELS.sub("a", sounds).split("\n")
            for phrase, sound, shape in zip(spoken, sounds.split("\n"), shapes, strict=False):
                self._by_shape[shape].append((sound, phrase))
                if not rules:
                    for form in (sound, phrase.replace(" ", "")):
                        self._by_initial[form[:1]].setdefault(form, phrase)

    def near(self, phrase: str) -> dict[str, float]:
        """The phrases that it may stand for, scored below 1. Their numbers are the same."""
        sound = sound_of(phrase)
        found = [
            *self._alike(sound),
            *self._misspelt(phrase.replace(" ", "")),
            *self._misspelt(sound),
        ]
        digits = _NOT_DIGITS.sub("", phrase)
        return {
            known: score for score, known in sorted(found) if _NOT_DIGITS.sub("", known) == digits
        }

    def _alike(self, sound: str) -> Iterable[tuple[float, str]]:
        """The same consonants and syllables. A short word needs its vowel too: Tim isn't Tom."""
        shape = _VOWELS.sub("a", sound)
        long = len(shape) >= 5 and shape.count("a") >= 2
        for known_sound, known in self._by_shape.get(shape, ()):
            if long or _first_vowel(known_sound) == _first_vowel(sound):
                yield 0.7 + 0.2 * OSA.normalized_similarity(sound, known_sound), known

    def _misspelt(self, form: str) -> Iterable[tuple[float, str]]:
        """A slip or two in a long word, but not in its first letter: Jenny isn't Penny."""
        known = self._by_initial.get(form[:1], {})
        allowed = len(form) // 5
        close = process.extract(form, list(known), scorer=OSA.distance, score_cutoff=allowed)
        for other, slips, _ in close:
            yield 0.9 * (1 - slips / max(len(form), len(other), 1)), known[other]


def sound_of(phrase: str) -> str:
    return _DOUBLED.sub("", _rewritten(phrase, _ENGLISH).replace(" ", ""))


def _sounds_of(words: Sequence[str], respelling: Rules) -> dict[str, str]:
    """As one long text, because a pass of each rule for each word is many times slower."""
    sounds = _rewritten("\n".join(words), (*respelling, *_ENGLISH))
    return dict(zip(words, sounds.split("\n"), strict=False))


def _rewritten(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _first_vowel(sound: str) -> str:
    return next((letter for letter in sound if letter in "aeiou"), "")
