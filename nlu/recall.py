"""Which of the user's own things a question is about, by its words and by their meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

from .encoder import Encoder
from .english.facts import to_user
from .english.recall import share


@dataclass(frozen=True)
class RecallSettings:
    half_held: float = 0.42
    """The closeness in meaning that a text needs, if it holds half of the question's words."""
    some_held: float = 0.52
    none_held: float = 0.66
    most_encoded: int = 24


SETTINGS = RecallSettings()


@dataclass(frozen=True)
class Match:
    place: int
    """Among the texts."""
    share: float
    closeness: float

    @property
    def fits(self) -> bool:
        if self.share >= 0.5:
            return self.share == 1 or self.closeness >= SETTINGS.half_held
        return self.closeness >= (SETTINGS.some_held if self.share else SETTINGS.none_held)


def matches(question: str, words: list[str], texts: Sequence[str], encoder: Encoder) -> list[Match]:
    """Those that fit, the best first. Of very many texts, the earlier are preferred."""
    shares = [share(words, each) for each in texts]
    places = sorted(range(len(texts)), key=lambda it: -shares[it])[: SETTINGS.most_encoded]
    asked, *vectors = encoder.encode([to_user(question), *(to_user(texts[it]) for it in places)])
    found = (
        Match(at, shares[at], float(asked @ it)) for at, it in zip(places, vectors, strict=True)
    )
    return sorted((it for it in found if it.fits), key=lambda it: -it.share - it.closeness)
