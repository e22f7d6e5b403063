"""What a dialog is made of: policies that choose actions, and actions that Helpr runs itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeAlias, runtime_checkable

from .effects import Flow
from .frames.stack import Agenda
from .rasa.tracker import Tracker
from .world import World


@dataclass(frozen=True)
class Prediction:
    action: str
    confidence: float = 1.0
    """The highest wins; a tie goes to the policy that is listed first."""
    hidden: bool = False
    """Outranks all others. Rules and stories see neither the message nor the action."""
    tentative: bool = False
    """The action is the active form, and may turn the message down."""


@runtime_checkable
class Policy(Protocol):
    def predict(self, tracker: Tracker, world: World) -> Prediction | None:
        """The next action, or None for no opinion. Asked after every message and action."""


LocalAction: TypeAlias = Callable[[Tracker, World], Flow[Agenda]]
RunAction: TypeAlias = Callable[[str, Tracker], Flow[Tracker]]
"""Runs an action by name on behalf of another, as a form does to ask its question."""
