"""`HandOff`: the hook by which another system takes the requests that Helpr doesn't serve."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NewType, TypeAlias

from .kind import Kind

HAND_OFFS: dict[str, type["HandOff"]] = {}
"""By name. Defining a subclass adds to it, but only endpoints.yml turns one on."""

Fault: TypeAlias = Literal["down", "slow", "refused", "not_found", "partly", "wrong"]

Handed = NewType("Handed", str)
"""The words of a request that is handed off."""


class HandedKind(Kind):
    """Understanding listens for no such thing, so no later words can be added to them."""

    type, hears, stored = Handed, "hand_off", False

    def carry(self, value: str) -> None:
        return None


@dataclass(frozen=True)
class Server:
    """Its entry in endpoints.yml."""

    url: str
    token: str = field(default="", repr=False)
    timeout: float = 10.0
    """Seconds until the answer's first sentence, and between sentences."""
    cafile: str | None = None
    settings: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Query:
    """All that a hand-off learns."""

    words: str
    language: str = "en"
    recent: tuple[tuple[str, str], ...] = ()
    """What this same hand-off was lately asked in this conversation, with what it answered."""


class HandOffError(Exception):
    def __init__(self, fault: Fault = "wrong", text: str = "") -> None:
        """`text` is the other system's own explanation, to be said in place of Helpr's."""
        super().__init__(fault)
        self.fault, self.text = fault, text


class HandOff:
    """Only `answer` may do I/O: the rest is asked about words that may never be finished."""

    name: ClassVar[str]
    """Its key in endpoints.yml, and the name of its action in a turn."""
    title: ClassVar[str] = "the other system"
    """What Helpr calls it, in the middle of a sentence."""
    intents: ClassVar[tuple[str, ...]] = ()
    """Those that it takes, unless endpoints.yml lists others. An action's name is one too."""
    acts: ClassVar[bool] = True
    """False if it only ever answers."""
    timeout: ClassVar[float] = Server.timeout
    settings: ClassVar[Mapping[str, str | None]] = {}
    """Its own keys in endpoints.yml, with their defaults. None makes one required."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            HAND_OFFS[cls.name] = cls

    def __init__(self, server: Server) -> None:
        self.server = server

    def wants(self, words: str, intent: str) -> bool:
        """Whether it takes these words, which have one of its intents."""
        return True

    def claims(self, words: str) -> bool:
        """Whether they are its own, even if Helpr took them for one of its actions."""
        return False

    def needs_yes(self, words: str) -> bool:
        """Whether they are read back first."""
        return self.acts

    def answer(self, query: Query) -> Iterable[str]:
        """The text to say, in pieces of any size. It runs on a thread of its own."""
        raise NotImplementedError
