"""Keeps the user's habits mined, so that a reply has only to see whether one was just completed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder
from ..parse import Context, Parse
from ..plans.jobs import only_opens
from ..tasks import Step, Task
from ..tokens import plain
from ..training_data import TrainingData
from .likeness import fills_in, fits, missing
from .mining import Habit, Occasion, mine
from .rhythm import Rhythm, rhythm_of

OFFERED, DECLINED = "offered", "declined"
"""The sources of the tasks that record an offer, and a no to it. The offer of a time for a
routine has its name."""
WORDING = "wording"
"""The source of a sentence that the user agreed means a routine. Its one step says which."""
_INSEPARABLE = 0.9


@dataclass(frozen=True)
class HabitSettings:
    days: int = 3
    """On how many days a sequence is done before it is offered."""
    pause_minutes: float = 6
    """A longer pause between two requests ends a sequence."""
    weeks: int = 8
    """How far back it looks."""
    window: int = 1500
    """And at how many requests, and how many episodes of usage, at most."""
    rake: bool = True
    """Whether an offer is worded from the user's own sentences."""

    def __post_init__(self) -> None:
        if self.days < 2 or min(self.pause_minutes, self.weeks, self.window) <= 0:
            raise ValueError("days must be 2 or more, and the other numbers above 0")


@dataclass(frozen=True)
class HabitMining:
    Settings: ClassVar = HabitSettings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks",)

    settings: HabitSettings = field(default_factory=HabitSettings)
    requests: tuple[Task, ...] = ()
    usage: tuple[Task, ...] = ()
    offers: tuple[Task, ...] = ()
    wordings: Mapping[str, Task] = field(default_factory=dict)
    asked: tuple[Habit, ...] = ()
    """The habits among the requests."""
    used: tuple[Habit, ...] = ()
    """And those in the phone's usage."""

    @classmethod
    def train(cls, data: TrainingData, settings: HabitSettings, encoder: Encoder) -> Self:
        return cls(settings)

    def state(self) -> State:
        return {}

    @classmethod
    def restore(cls, state: State, settings: HabitSettings, encoder: Encoder) -> Self:
        return cls(settings)

    def parse(self, parse: Parse, context: Context) -> Parse:
        return parse

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        offers = (each for each in tasks if each.source in (OFFERED, DECLINED))
        wordings = {plain(each.description): each for each in tasks if each.source == WORDING}
        new = replace(self, offers=(*self.offers, *offers), wordings={**self.wordings, **wordings})
        if requests := [each for each in tasks if each.source == "request"]:
            new = replace(new, requests=self._latest([*self.requests, *requests]))
            new = replace(new, asked=mine(new._occasions(new.requests)))
        if usage := [each for each in tasks if each.source == "usage" and len(each.steps) > 1]:
            new = replace(new, usage=self._latest([*self.usage, *usage]))
            new = replace(new, used=mine(new._unprompted()))
        return new

    def completed(
        self, steps: Sequence[Step], now: datetime, routines: Sequence[Task]
    ) -> Iterator[Habit]:
        """Those ripe for their one offer, now that the last of `steps` is done."""
        if not steps or any(self._is_recent(each.at, now) for each in self.offers):
            return
        lately = [*self._under_way(self.requests, now), *steps]
        asked = [it for it in self.asked if any(fits(steps[-1], step) for step in it.steps)]
        done = [it for it in asked if not missing(it.steps, lately) and not _may_go_on(it, asked)]
        ripe = [self._today(it, now) for it in sorted(done, key=lambda it: -len(it.steps))]
        if not asked:  # Else more requests may be about to follow.
            ripe += filter(self._is_no_accident, self.used)
        yield from self._new(ripe, [*routines, *self.offers])

    def unoffered_rhythm(self, routine: Task, now: datetime) -> Rhythm | None:
        """Of a routine that has just run, unless the user was asked about its time before."""
        own = (it for it in self.asked if not missing(it.steps, routine.steps))
        habit = max(own, key=lambda it: (len(it.steps), len(it.times)), default=None)
        if not habit or _is_known(habit, (it for it in self.offers if it.description)):
            return None
        habit = self._today(habit, now)
        return rhythm_of(habit.times) if len(habit.days) >= self.settings.days else None

    def agreed(self, said: str, routine: Task) -> Task | None:
        """The record that these very words have meant this routine before."""
        known = self.wordings.get(plain(said))
        return known if known and known.steps[0].said == routine.description else None

    def is_declined(self, *apps: str) -> bool:
        return any({*apps} <= {*each.apps} for each in self._declined)

    def waiting(self, routines: Sequence[Task]) -> list[Habit]:
        """For a user who asks, so those whose offer went unanswered are among them."""
        return self._new([*self.used, *self.asked], [*routines, *self._declined])

    def unreviewed_usage(self, routines: Sequence[Task]) -> list[Habit]:
        """Whatever has recurred at all, for a user who is looking through a list."""
        return [it for it in self.used if not _is_known(it, [*routines, *self._declined])]

    @property
    def _declined(self) -> list[Task]:
        return [each for each in self.offers if each.source == DECLINED]

    def _new(self, habits: Iterable[Habit], known: Sequence[Task]) -> list[Habit]:
        # A detail that has varied gets a day more to settle.
        ripe = (it for it in habits if len(it.days) >= self.settings.days + it.varies)
        return [each for each in ripe if not _is_known(each, known)]

    def _is_no_accident(self, habit: Habit) -> bool:
        """Among hundreds of idle looks at the phone, some two apps will keep meeting by chance.

        So it must keep to its hour, or have an app that is hardly used without it.
        """
        if len(habit.days) < self.settings.days:
            return False
        if rhythm_of(habit.times).is_punctual:
            return True
        rarest = min(sum(step.app in it.apps for it in self.usage) for step in habit.steps)
        return len(habit.times) >= _INSEPARABLE * rarest

    def _today(self, habit: Habit, now: datetime) -> Habit:
        return habit if now.date() in habit.days else replace(habit, times=(*habit.times, now))

    def _latest(self, tasks: Sequence[Task]) -> tuple[Task, ...]:
        timed = sorted(((it.at, it) for it in tasks if it.at), key=lambda pair: pair[0])
        timed, span = timed[-self.settings.window :], timedelta(weeks=self.settings.weeks)
        return tuple(task for at, task in timed if timed[-1][0] - at <= span)

    def _occasions(self, tasks: Iterable[Task]) -> list[Occasion]:
        found: list[Occasion] = []
        for task in tasks:
            assert task.at
            if found and self._is_recent(found[-1].end, task.at):
                earlier = found[-1].steps
                earlier = earlier[:-1] if fills_in(task.steps[0], earlier[-1]) else earlier
                found[-1] = Occasion((*earlier, *task.steps), found[-1].start, task.at)
            else:
                found.append(Occasion(task.steps, task.at, task.at))
        return found

    def _unprompted(self) -> list[Occasion]:
        """The episodes of usage, but for those in which Helpr itself opened the apps."""
        minutes = {int(it.at.timestamp() // 60) for it in self.requests if it.at and it.apps}
        return [
            Occasion(each.steps, each.at, each.at)
            for each in self.usage
            if each.at and not {int(each.at.timestamp() // 60) + it for it in (-1, 0, 1)} & minutes
        ]

    def _under_way(self, tasks: Sequence[Task], now: datetime) -> tuple[Step, ...]:
        latest = self._occasions(tasks[-50:])[-1:]
        return latest[0].steps if latest and self._is_recent(latest[0].end, now) else ()

    def _is_recent(self, then: datetime | None, now: datetime) -> bool:
        pause = timedelta(minutes=self.settings.pause_minutes)
        return then is not None and abs(now - then) <= pause


def _is_known(habit: Habit, known: Iterable[Task]) -> bool:
    """Whether it is one of these, a part of one, or one with a step added or changed."""
    apps = {step.app for step in habit.steps} if all(map(only_opens, habit.steps)) else set()
    for task in known:
        if apps and apps <= {*task.apps}:  # A routine that runs by itself shows in the usage too.
            return True
        new, gone = missing(habit.steps, task.steps), missing(task.steps, habit.steps)
        shared = len(habit.steps) - len(new)
        if not new or (len(new) == 1 and shared >= (3 if gone else 2)):
            return True
    return False


def _may_go_on(habit: Habit, habits: Sequence[Habit]) -> bool:
    """Whether it is part of a longer one as often as not."""
    longer = (it for it in habits if len(it.steps) > len(habit.steps))
    within = {at for it in longer if not missing(habit.steps, it.steps) for at in it.times}
    return 2 * len(within & set(habit.times)) >= len(habit.times)
