"""What the assistant is in the middle of: plans, and on top a question or the latest request."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal, TypeVar

from ...actions.api.result import Outcome
from ...nlu.commands.expectation import Made
from ...nlu.commands.reading import Goal, Named
from ...nlu.english.mishearings import Either
from ...nlu.moment import Moment
from ...nlu.tasks import Step
from ..effects import Utter
from ..request import Request
from ..settings import SETTINGS

CONFIRMATION = "confirmation"


@dataclass(frozen=True)
class Frame:
    pass


@dataclass(frozen=True)
class Occasion:
    """What the steps of a plan share."""

    title: str = ""
    """Of its event, such as "Dinner"; empty if it is no event."""
    usual: Moment | None = None
    """The hour of such events, or that they last all day."""
    guests: tuple[Named, ...] = ()
    unreached: tuple[str, ...] = ()
    """The guests who get no message."""
    about: str = ""
    time: Moment | None = None
    length: timedelta | None = None
    area: str = ""
    sought: str = ""
    results: tuple[str, ...] | None = None
    """The places on the screen, once there has been a search. Never stored."""
    page: int = 0
    place: str = ""
    is_read: bool = False
    """The place is one of the results."""
    waived: tuple[str, ...] = ()
    """The details to go on without."""


@dataclass(frozen=True)
class Run(Frame):
    """Requests to carry out in turn."""

    requests: tuple[Request, ...]
    source: Literal["plan", "routine", "sentence"]
    """Realized from a goal, asked for by name, or said in one breath."""
    description: str = ""
    position: int = 0
    done: tuple[Step, ...] = ()
    undo: tuple[Request, ...] = ()
    """What takes back the requests so far. A plan's steps each keep theirs, as `replaces`."""
    lasting: tuple[Request, ...] = ()
    """Those that nothing takes back."""
    occasion: Occasion = field(default_factory=Occasion)
    guest: int = 0
    """Whose turn it is, in a step that is taken for each guest."""
    has_begun: bool = False

    @property
    def remaining(self) -> tuple[Request, ...]:
        return self.requests[self.position :]

    def with_step(self, step: Request) -> "Run":
        """In place of the one that is due."""
        return replace(self, requests=(*self.requests[: self.position], step, *self.remaining[1:]))

    @property
    def undoing(self) -> tuple[Request, ...]:
        taken = reversed(self.requests[: self.position])
        return self.undo or tuple(each for step in taken for each in step.replaces or ())

    @property
    def is_over(self) -> bool:
        return self.position >= len(self.requests)


@dataclass(frozen=True)
class Question(Frame):
    prompt: Utter
    asked: int = field(default=0, kw_only=True)
    """How many times it has been put."""
    lasts: ClassVar[timedelta] = SETTINGS.yes_lasts
    wants: ClassVar[str] = CONFIRMATION


@dataclass(frozen=True)
class Confirming(Question):
    request: Request


@dataclass(frozen=True)
class Asking(Question):
    request: Request
    parameter: str
    options: tuple[tuple[Any, str], ...] = ()
    """The values on offer, each with what it was called."""
    lasts: ClassVar[timedelta] = SETTINGS.question_lasts


@dataclass(frozen=True)
class Suggesting(Asking):
    """The question names the user's usual value. Any other may be said in its place."""

    agreed: Request = field(kw_only=True)


@dataclass(frozen=True)
class Unlearning(Question):
    """Whether to forget the requests that a usual value comes from."""

    ids: tuple[int, ...]


@dataclass(frozen=True)
class Offering(Question):
    """Would you like to...? The goal's first plan is on offer, and the others follow a no."""

    goal: Goal
    run: Run


@dataclass(frozen=True)
class Filling(Question):
    """The plan beneath lacks a detail."""

    topic: str
    aside: "Finished | None" = None
    """A request in between, after which the question was put again. "Undo" is about that."""
    lasts: ClassVar[timedelta] = SETTINGS.question_lasts


@dataclass(frozen=True)
class Proposing(Question):
    """An action has ended by offering another."""

    yes: Request
    no: Request | None = None
    request: Request | None = None
    """The one that made the offer, if it changed nothing. "And on Friday?" is still about it."""


@dataclass(frozen=True)
class Choosing(Question):
    """The words could have meant either of these, or perhaps only the one."""

    requests: tuple[Request, ...]


@dataclass(frozen=True)
class Naming(Question):
    wants: ClassVar[str] = "routine"
    lasts: ClassVar[timedelta] = SETTINGS.question_lasts


@dataclass(frozen=True)
class Rehearing(Question):
    """Fourteen minutes, or forty? The answer is taken as the whole utterance, said once more."""

    either: Either
    before: Frame | None
    """What was on top when it was first said."""
    wants: ClassVar[str] = "which"


@dataclass(frozen=True)
class Finished(Frame):
    """The latest request has run. This is all that "cancel that" and a correction can reach."""

    request: Request
    undo: tuple[Request, ...] | None = None
    """None if it can't be taken back."""
    earlier: tuple[Request, ...] = ()
    """What takes back the other requests of its sentence."""
    offer: Proposing | None = None
    """To be put if no other request is waiting."""
    outcome: Outcome = field(default_factory=Outcome)
    corrected: Request | None = None
    """The entry that it took the place of, which "undo" brings back."""


@dataclass(frozen=True)
class Dropped(Frame):
    """The latest request has not run."""

    request: Request
    why: Literal["failed", "declined", "lapsed", "put_off"]


@dataclass(frozen=True)
class Waiting(Dropped):
    """It runs when the phone is unlocked, if that is in time."""

    until: datetime


@dataclass(frozen=True)
class Withheld(Waiting):
    """It is read back when the phone is unlocked. It has had no yes."""


@dataclass(frozen=True)
class Past(Frame):
    """Too long ago to correct or take back, but "same again" may follow when a timer has rung."""

    done: Request


@dataclass(frozen=True)
class Shown:
    """Something done in this dialog, as a routine could repeat it. Never stored."""

    step: Step | None
    """Among the agenda's steps, unless it only read something out."""
    worded: Step
    """With its message."""
    at: datetime
    private: bool = False


F = TypeVar("F", bound=Frame)


@dataclass(frozen=True)
class Agenda:
    frames: tuple[Frame, ...] = ()
    focus: Mapping[str, Any] = field(default_factory=dict)
    """The latest contact, place, time and photo, which carry from one app to the next."""
    listed: tuple[Mapping[str, Any], ...] = ()
    """The things that were last read out."""
    steps: tuple[Step, ...] = ()
    """What was done in this dialog since the last routine was named."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Why each app was picked, the latest last."""
    remembered: tuple[int, ...] = ()
    """What "forget that" would remove."""
    at: datetime | None = None
    """When the user last spoke."""
    broken_off: str = ""
    """The last utterance, if it stopped short. Never stored."""
    shown: tuple[Shown, ...] = ()
    made: tuple[Made, ...] = ()
    """They outlast the dialog, as a roast does. Never stored."""
    failed: bool = False
    """The last action failed or was called off, so its rule must stop."""

    @property
    def top(self) -> Frame | None:
        return self.frames[-1] if self.frames else None

    def find(self, kind: type[F]) -> F | None:
        return next((each for each in reversed(self.frames) if isinstance(each, kind)), None)

    def on(self, kind: type[F]) -> F:
        """The frame that a transition was chosen for."""
        frame = self.find(kind)
        assert frame
        return frame

    @property
    def request(self) -> Request | None:
        """The one in question, or else the latest."""
        return getattr(self.top, "request", None)

    @property
    def running(self) -> Run | None:
        runs = (each for each in reversed(self.frames) if isinstance(each, Run))
        return next((each for each in runs if not each.is_over), None)

    @property
    def awaiting(self) -> str | None:
        """What the last reply asked for: "confirmation", a parameter's name, or nothing."""
        match self.top:
            case Asking(parameter=wanted) | Filling(topic=wanted):
                return wanted
        return self.top.wants if isinstance(self.top, Question) else None

    @property
    def history(self) -> tuple[str, ...]:
        return tuple(step.app for step in self.steps if step.app)

    @property
    def plan(self) -> tuple[str, ...]:
        """The packages of the plan on offer or under way."""
        run = self.top.run if isinstance(self.top, Offering) else self.running or self.find(Run)
        return tuple(each.app.package for each in run.requests if each.app) if run else ()

    def with_top(self, frame: Frame | None) -> "Agenda":
        """Only plans stay beneath it."""
        runs = tuple(each for each in self.frames if isinstance(each, Run))
        return replace(self, frames=(*runs, frame) if frame else runs)

    def with_run(self, **changes: Any) -> "Agenda":
        """With those changes to the plan under way."""
        run = self.running
        frames = (replace(it, **changes) if it is run else it for it in self.frames)
        return replace(self, frames=tuple(frames))

    def aged(self, now: datetime) -> "Agenda":
        """What is left of it at the start of a turn."""
        idle = timedelta(seconds=abs(now.timestamp() - (self.at or now).timestamp()))
        if idle > (SETTINGS.plan_idle if self.running else SETTINGS.dialog_idle):
            if idle >= SETTINGS.plan_idle:
                return Agenda(made=self.made)
            done = self.top.request if isinstance(self.top, Finished) else None
            frames = (Past(done),) if done and not done.private and not done.undoing else ()
            return Agenda(frames, remembered=self.remembered, made=self.made)
        top, agenda = self.top, replace(self, failed=False)
        if isinstance(top, Question) and idle > top.lasts:
            return agenda.with_top(Dropped(self.request, "lapsed") if self.request else None)
        return agenda.with_top(None) if idle > SETTINGS.dialog_idle else agenda

    def wiped(self) -> "Agenda":
        """Without any trace of past requests, for when the user has had something forgotten."""
        frames = tuple(each for each in self.frames if isinstance(each, Run | Question))
        return Agenda(frames, at=self.at)
