"""Everything outside the conversation that a decision may depend on. None of it does I/O."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any

from ..actions.api.action import Action
from ..actions.api.parameters import Recipient
from ..actions.api.people import AddressBook
from ..actions.api.profile import Fact
from ..actions.api.result import Advice
from ..nlu.commands.reading import Reading, Start
from ..nlu.habits.noticing import HabitMining
from ..nlu.parse import Context, InstalledApp, Parse, RankedApp
from ..nlu.tasks import Step, Task
from ..nlu.triggers import Schedule
from .effects import Message, Utter


class Event(Enum):
    """An input that is no utterance."""

    UNLOCKED = "unlocked"
    TIME_UP = "time_up"
    DUE = "due"
    MISSED = "missed"
    UNANSWERED = "unanswered"


@dataclass(frozen=True)
class World:
    context: Context
    actions: Mapping[str, Action] = field(default_factory=dict)
    addresses: Mapping[tuple[str, str], tuple[tuple[Recipient, ...], ...]] = field(
        default_factory=dict
    )
    """By a name and "phone" or "email": each contact of that name, with the usual address first."""
    contacts_problem: str | None = None
    """The response that says why contacts can't be read."""
    routines: tuple[Task, ...] = ()
    advise: Callable[[str, Mapping[str, Any]], Advice | None] = lambda action, arguments: None
    rank_apps: Callable[[str, str, str], tuple[RankedApp, ...]] = lambda said, action, person: ()
    next_app: Callable[[tuple[str, ...]], RankedApp | None] = lambda history: None
    reading: Reading = field(default_factory=lambda: Reading(Parse("")))
    """What the user has just asked for."""
    read_as: Callable[[str], Start] = Start
    """The same words as a request for some other action, which a rule may run."""
    event: Event | None = None
    """What has happened, in a turn that Helpr begins."""
    last_reply: tuple[Message, ...] = ()
    facts: tuple[Fact, ...] = ()
    """What the user has asked Helpr to remember, oldest first."""
    book: AddressBook = field(default_factory=AddressBook)
    catalogue: Mapping[str, InstalledApp] = field(default_factory=dict)
    """The apps that Helpr knows of, installed or not."""
    name_fault: Callable[[str, Sequence[Step]], str] = lambda name, steps: ""
    """Why a routine with these steps can't be so called, if it can't."""
    schedules: tuple[Schedule, ...] = ()
    due: Schedule | None = None
    """The one that this turn is to run or to report."""
    sender: str = ""
    running_notice: str = ""
    """The response that says that Helpr must be running, if that is news."""
    words: Callable[[Utter], str] = lambda utter: ""
    """A response as text, to be part of another. Empty if the domain lacks it."""
    requests: Mapping[str, tuple[Task, ...]] = field(default_factory=dict)
    """By action, the user's requests, oldest first."""
    says: Callable[[str, str], bool] = lambda response, placeholder: False
    habits: HabitMining | None = None
    is_verb: Callable[[str], bool] = lambda word: False

    @property
    def now(self) -> datetime:
        return self.context.now

    def app_name(self, package: str) -> str:
        app = self.context.apps.get(package) or self.catalogue.get(package)
        return app.name if app else package

    def told(self, subject: str, *kinds: str) -> list[str]:
        """The values of the facts of those kinds about it."""
        return [it.value for it in self.facts if it.subject == subject and it.kind in kinds]

    def with_role(self, role: str) -> Action | None:
        return next((each for each in self.actions.values() if role in each.roles), None)
