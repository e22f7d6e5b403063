"""What an utterance asks of the dialog: commands, and the words that none of them used."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import Enum
from typing import Any, Literal, TypeAlias

from ..english.mishearings import Either
from ..moment import Moment
from ..parse import Intent, Parse
from ..tasks import Plan, Step, Task
from ..triggers import Timing


class Control(Enum):
    """A command without arguments. Its value is the intent whose examples teach it."""

    CONFIRM = "affirm"
    DENY = "deny"
    UNCLEAR = "unsure"
    CANCEL = "cancel"
    STOP = "stop"
    UNDO = "undo"
    AGAIN = "again"
    RETRY = "retry"
    NEXT = "next_step"
    SKIP = "skip_step"
    REPEAT = "repeat"
    HELP = "help"
    LEAVE = "negated"
    LIST_ROUTINES = "list_routines"
    USUAL = "the_usual"
    LEARN_FROM_PHONE = "learn_from_phone"
    STOP_LEARNING = "stop_learning"
    LIST_HABITS = "list_habits"


Usually: TypeAlias = Literal["", "implied", "asked"]
"""Whether the words call for the user's usual values: "my alarm", "my usual alarm"."""


@dataclass(frozen=True)
class Named:
    """A person as they were spoken of."""

    words: str
    label: str = ""
    """Which of their numbers, such as "work"."""
    address: str = ""
    """Set when the words are themselves a number or a mailbox."""


@dataclass(frozen=True)
class Start:
    action: str
    values: Mapping[str, Any] = field(default_factory=dict)
    """By parameter. A time is a `Moment`, a person is `Named`, and an app is its spoken name."""
    words: str = ""
    """The request without its fillers and repairs. It is never stored."""
    said: str = ""
    """What may be stored of it: its values, and such words as the training sentences have."""
    private: bool = False
    """It may hold a message for someone, so none of its free text may be stored."""
    refers: Mapping[str, int | None] = field(default_factory=dict)
    """The parameters that a pronoun stands for; with "the second one", its place in the list."""
    replaces: bool = False
    """It is meant instead of the request before it."""
    aside: bool = False
    """The open question is to be put again after it."""
    rivals: "tuple[Start, ...] | None" = None
    """What else may have been meant, if it is in doubt. It then waits for the user's word."""
    when: Timing | None = None
    """None is now, and for good."""
    usual: Usually = ""


@dataclass(frozen=True)
class Retime:
    """Another time for the request under discussion. None is now."""

    when: Timing | None
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Fitting:
    """The schedules that the words fit."""

    ids: tuple[int, ...]
    all: bool = False
    """Each of them is meant."""
    once: bool = False
    """Of one that repeats, only the next time is meant."""


@dataclass(frozen=True)
class Set:
    """New values for the request under discussion."""

    values: Mapping[str, Any]
    also: bool = False
    """They are for one more such request, and the first stands."""
    private: bool = False


@dataclass(frozen=True)
class Reopen:
    """A value is wrong, and the right one wasn't said."""

    parameter: str
    same_person: bool = False


@dataclass(frozen=True)
class Pick:
    place: int
    """Among the options of the open question."""


@dataclass(frozen=True)
class Details:
    """What the steps of a plan share. Whatever is empty wasn't mentioned."""

    guests: tuple[Named, ...] = ()
    adds: bool = False
    """They come as well as those who were named before."""
    invites: bool = False
    """The user asked for an invitation, whether or not the plan has one."""
    uninvited: tuple[Named, ...] = ()
    unreached: str = ""
    """A guest who stays in the event, but whom Helpr can't write to."""
    title: str = ""
    """Another sort of occasion: lunch, in place of the dinner."""
    about: str = ""
    """Whom it is for, who is not thereby a guest."""
    place: str = ""
    is_read: bool = False
    """The place's name came from the screen."""
    area: str = ""
    destination: str = ""
    """A place or an area, as the plan has it: "to Luigi's", "to Lisbon"."""
    sought: str = ""
    """What to search for."""
    cuisine: str = ""
    """Likewise, if the plan is a meal."""
    time: Moment | None = None
    length: timedelta | None = None
    pick: int | None = None
    """Among the plan's options."""
    asks_for: Literal["", "more", "another", "best", "time", "steps"] = ""
    """More of the places on the screen, none of them, or the best; a moment; what is planned."""
    waived: str = ""
    """The detail to go on without."""


@dataclass(frozen=True)
class Revision:
    """Changes to the plan on offer or under way."""

    details: tuple[Details, ...] = ()
    order: tuple[int | Start, ...] | None = None
    """The steps that are wanted from here on: each by its place among those left, or new."""
    apps: tuple[str, ...] = ()
    """Packages, each for whichever step it can do."""
    absent: tuple[str, ...] = ()
    """What was to be left out, but is no step of the plan."""
    accepts: bool = False
    """They came with a yes to the offer."""


@dataclass(frozen=True)
class Goal:
    plans: tuple[Plan, ...]
    names: tuple[str, ...] = ()
    """For each plan, what completes "Would you like to...?"."""
    revisions: tuple[Revision, ...] = ()
    """The details that it mentions, and any changes to the usual steps."""
    said: str = ""

    @property
    def values(self) -> Mapping[str, Any]:
        """The latest contact, place and time among the details."""
        found = (
            {"contact": next(iter(it.guests), None), "time": it.time}
            | {"place": it.place or it.destination or it.area}
            for revision in self.revisions
            for it in revision.details
        )
        return {topic: value for each in found for topic, value in each.items() if value}


@dataclass(frozen=True)
class Why:
    package: str | None = None


@dataclass(frozen=True)
class AboutUsual:
    """Asks for a usual value, or to forget it: an action's, which namesake, or else the place."""

    words: str
    forget: bool
    actions: tuple[str, ...] = ()
    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class Teach:
    name: str = ""
    last: int = 0
    """How many of the latest steps it is to have, if that was said."""


@dataclass(frozen=True)
class Reuse:
    """A routine's step, perhaps with other values."""

    step: Step
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class RunRoutine:
    routine: Task
    steps: tuple[Reuse | Start, ...] | None = None
    """In place of its own, for this run."""


@dataclass(frozen=True)
class Define:
    """A routine's name and steps, to be kept and not done."""

    name: str
    steps: tuple[Reuse | Start, ...] = ()
    routine: Task | None = None
    """The one that this is a new version of."""
    left_out: "tuple[Unused, ...]" = ()
    goes_on: bool = False
    """The steps or changes are to come in the next turns."""


@dataclass(frozen=True)
class Describe:
    routine: Task | None
    missed: str = ""
    """A change to it that wasn't understood; or a name that no routine has."""


@dataclass(frozen=True)
class AnswerOffer:
    """To something that Helpr has noticed."""

    says: Literal["yes", "no", "later", "yes_but"]
    name: str | None = None
    """For the routine, in place of the one proposed. Empty if it is still to be said."""
    when: Moment | None = None


@dataclass(frozen=True)
class Forget:
    name: str = ""
    everything: bool = False


RoutineCommand: TypeAlias = RunRoutine | Define | Describe
Command: TypeAlias = (
    RoutineCommand
    | Control
    | Start
    | Set
    | Reopen
    | Pick
    | Goal
    | Revision
    | Why
    | AboutUsual
    | Teach
    | Forget
    | Retime
    | Either
    | AnswerOffer
)

Trouble: TypeAlias = Literal[
    "time", "condition", "exception", "length", "detail", "misfit", "request"
]


@dataclass(frozen=True)
class Unused:
    """Words that matter, and that no command could take."""

    trouble: Trouble
    words: str
    intent: str = ""
    """Of a request that Helpr can't serve, or the action that a misfit doesn't fit."""


@dataclass(frozen=True)
class Reading:
    parse: Parse
    """Of the whole utterance, with the intent that its first command stands for."""
    commands: tuple[Command, ...] = ()
    """In order. With none, the utterance is left to the project's rules and stories."""
    unused: tuple[Unused, ...] = ()
    insists: bool = False
    """The user wants it now, or anyway."""
    about: tuple[str, ...] = ()
    """The subjects and settings that an "undo" names, where a sentence had several."""
    in_passing: bool = False
    """It is a mere "thanks", after which "cancel that" still means the request before."""
    broken_off: str = ""
    """Words that stopped short of any meaning, for the next utterance to finish."""


CONTROLS = {each.value: each for each in Control}


HOW_TO = "how_to"
FORGET_FACT = "forget_fact"
"""What undoes the action that keeps a fact."""
CORRECT, ALSO, ADD_WORDS, OTHER_NUMBER = "correct", "also", "add_words", "other_number"
CHANGES = (CORRECT, "use_app", ALSO, ADD_WORDS)
"""The intents of fragments that change a request."""
COMPLAINTS = {
    "wrong_person": "person",
    "wrong_app": "app",
    "wrong_message": "dictation",
    "wrong_time": "time",
    OTHER_NUMBER: "person",
}
"""Intents that find fault with a value, and what the parameter in question listens for."""
CALLING_OFF = (Control.CANCEL, Control.DENY, Control.STOP, Control.UNDO)


def named(parse: Parse, intent: str) -> Parse:
    """The parse with the intent that its words turned out to have."""
    if parse.intent.name == intent:
        return parse
    ranked = next((each for each in parse.ranking if each.name == intent), None)
    return replace(parse, intent=ranked or Intent(intent, parse.intent.confidence))
