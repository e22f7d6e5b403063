"""Events and reminders, and what a device's calendar can do with them."""

import re
import uuid
import zlib
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from typing import Any, TypeAlias

from .api.entries import DAY, Period
from .api.result import Ask, Outcome
from .apps import App

CALENDAR_SECONDS = 20
SURE_LIKENESS = 0.99
EVENT_LENGTH = timedelta(hours=1)
REMINDER_LENGTH = timedelta(minutes=15)
REVERSIBLE = 100
"""How many of its latest changes a calendar can take back."""
_IN_FULL = {"dr": "doctor", "appt": "appointment", "mtg": "meeting", "bday": "birthday"}
_SLICES = (1, 7, 31, 92, 366)
"""A search looks this many days ahead in turn, and no further than it must."""
_OWNER = re.compile(r"(\w+)['\u2019]s\b")
_STEM = 4
_LONGEST_SERIES = 1000
"""The end of a longer one isn't worth saying."""
DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")

Reversal: TypeAlias = Callable[[], "Reversal"]
"""Takes a change back, and returns what makes it again."""


@dataclass(frozen=True)
class Event:
    """One occurrence. One that lasts all day runs from local midnight to local midnight."""

    title: str
    start: datetime
    end: datetime
    place: str = ""
    alert: bool = False
    """It is a reminder, which must draw attention when it starts."""
    all_day: bool = False
    rule: str = ""
    """An iCalendar RRULE."""
    id: str = ""
    """The same for every occurrence."""
    read_only: bool = False
    calendar: str = ""
    """The id of its calendar; of a new one, the words that it was asked for by."""
    warning: timedelta | None = None
    """How long ahead a new one is to draw attention."""

    @property
    def key(self) -> str:
        """It outlasts a change of id, as when the event is deleted and restored."""
        words = f"{self.title} {self.place}".encode(errors="replace")
        return f"{int(self.start.timestamp())} {zlib.crc32(words)}"

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def last_day(self) -> date | None:
        """Of a series that ends."""
        if "UNTIL=" not in self.rule:
            return None
        rest = islice(occurrences(self.rule, self.start, self.start), _LONGEST_SERIES)
        days = [each.date() for each in rest]
        return days[-1] if 0 < len(days) < _LONGEST_SERIES else None

    @property
    def weekdays(self) -> tuple[int, ...]:
        """Those that it repeats on, if that is all of its pattern."""
        if re.match(r"FREQ=DAILY(?!.*(?:INTERVAL=(?!1\b)|BYDAY))", self.rule):
            return tuple(range(7))
        if not re.match(r"FREQ=(?:WEEKLY|DAILY(?=.*BYDAY))", self.rule):
            return ()
        codes = re.search(r"BYDAY=([A-Z,]+)", self.rule)
        days = (at for at, it in enumerate(DAY_CODES) if codes and it in codes[1].split(","))
        return tuple(days) or (self.start.weekday(),)

    def on_days(self, weekdays: Iterable[int]) -> "Event":
        """The series on those days alone, from the first of them that is to come."""
        codes = ",".join(DAY_CODES[it] for it in sorted(weekdays))
        rest = re.sub(r"FREQ=\w+|;BYDAY=[A-Z,]+", "", self.rule)
        rule = f"FREQ=WEEKLY;BYDAY={codes}{rest}"
        start = first_by(rule, self.start)
        return replace(self, rule=rule, start=start, end=start + self.length)

    def keeps_its_start(self, new: "Event") -> bool:
        """Whether the changed series goes back as far as this one: it has no new days."""
        steps = {tuple(re.findall(r"INTERVAL=\d+", it.rule)) for it in (self, new)}
        has_fewer = new.weekdays and {*new.weekdays} < {*self.weekdays} and len(steps) == 1
        is_alike = new.pattern == self.pattern or (has_fewer and new.start == self.start)
        return bool(is_alike) and new.all_day == self.all_day

    def ending_before(self) -> "Event":
        """The series without this occurrence and those after it."""
        last = self.start - timedelta(seconds=1)
        last = last if self.all_day else last.astimezone(UTC)
        return replace(self, rule=f"{self.pattern};UNTIL={last:%Y%m%dT%H%M%SZ}")

    @property
    def pattern(self) -> str:
        """Its rule, without any end."""
        return re.sub(r";(?:UNTIL|COUNT)=\w+", "", self.rule)

    @property
    def mention(self) -> dict[str, Any]:
        """What "it" and "there" mean once it has been read out."""
        return {"entry": self.key, "place": self.place or None}

    def described(self, *, with_day: bool = True, series: bool = False) -> dict[str, Any]:
        """For a response's placeholder."""
        last = max(self.start, self.end - DAY) if self.all_day else self.start
        is_series = series and bool(self.rule)
        says_days = with_day and not (is_series and re.search("DAILY|WEEKLY;BYDAY", self.rule))
        return {
            "title": self.title,
            "all_day": self.all_day,
            "time": None if self.all_day else self.start.time(),
            "days": (self.start.date(), last.date()) if says_days else (),
            "rule": self.rule if is_series else "",
            "first": self.start.date(),
            "until": self.last_day if is_series else None,
        }


def first_of_each(events: Sequence[Event]) -> list[Event]:
    """One for each series."""
    firsts = {each.id: each for each in reversed(events)}
    return [each for each in events if firsts[each.id] is each]


def first_by(rule: str, start: datetime) -> datetime:
    """A series must start on one of its own days."""
    return next(occurrences(rule, start, start), start) if rule else start


def first_occurrence(rule: str, start: datetime) -> datetime:
    # "Every other Friday" starts on the coming one.
    return first_by(re.sub(r";INTERVAL=\d+", "", rule), start)


def occurrences(rule: str, first: datetime, since: datetime) -> Iterator[datetime]:
    """By the wall clock, so that summer time doesn't move them."""
    from dateutil.rrule import rrulestr

    # RFC 5545 lets an all-day event end on a bare date, which dateutil refuses with a zone.
    rule = re.sub(
        r"(UNTIL=\d{8})(T\d{6})?(?=;|$)", lambda it: f"{it[1]}{it[2] or 'T235959'}Z", rule
    )
    yield from rrulestr(rule, dtstart=first).xafter(since, inc=True)


def stems(words: str) -> list[str]:
    """Enough of each word for "swim" to find "swimming", and "bills" to find "bill"."""
    found = re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b", "", words.casefold()))
    found = [_IN_FULL.get(word, word) for word in found]
    return [
        re.sub(r"(?<=\w{3})(?:(?<=x)es|(?<=ss|sh)es|(?<!s)s|(?<=\w{4})ing)$", "", word)
        for word in found
    ]


def likeness(words: str, title: str) -> float:
    """1 if either holds all of the other, and otherwise the share of the words that fit."""
    said, own = stems(words), stems(title)
    whose, owners = (stems(" ".join(_OWNER.findall(it))) for it in (words, title))
    if whose and owners and not any(_is_same(it, each) for it in whose for each in own):
        return 0  # Someone else's birthday is no near miss.
    found = sum(any(_is_same(word, each) for each in own) for word in said)
    has_all = bool(own) and all(any(_is_same(word, each) for word in said) for each in own)
    return 1 if found == len(said) else SURE_LIKENESS if has_all else found / len(said)


def _is_same(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return shorter == longer or (
        len(shorter) >= _STEM and longer.startswith(shorter) and len(longer) - len(shorter) < 3
    )


def calendars_called(words: str, names: Iterable[str]) -> list[str]:
    said = words.casefold()
    matching = [name for name in names if said and said in name.casefold()]
    return [name for name in matching if name.casefold() == said] or matching


def search_terms(words: str) -> list[str]:
    """A title that fits holds one of these. SQLite ignores the case of ASCII alone."""
    terms = [re.split(r"[^a-z0-9]", stem)[0][:_STEM] for stem in stems(words)]
    short = [key for key, word in _IN_FULL.items() if stems(word)[0] in stems(words)]
    return terms + short if all(terms) else []


@dataclass(frozen=True)
class Change:
    reversal: Reversal
    before: Sequence[dict[str, Any]] = ()
    after: Sequence[dict[str, Any]] = ()
    """The events, as they are spoken of. One side is empty if they were added or deleted."""


class Calendar(ABC):
    def __init__(self) -> None:
        self._changes: OrderedDict[str, Change] = OrderedDict()

    @abstractmethod
    def between(
        self, start: datetime, end: datetime, terms: Sequence[str] = (), *, brief: bool = False
    ) -> list[Event]:
        """Those under way then.

        It may leave out any whose title has none of the terms,
        and with `brief` any that are too long to be reminders.
        """

    @abstractmethod
    def add(
        self, event: Event, app: App, calendar: str | None
    ) -> tuple[Outcome | Ask, Reversal | None]:
        """Of several calendars it asks for one, once, and remembers the answer."""

    @abstractmethod
    def put(self, old: Event, new: Event | None, *, series: bool) -> Reversal:
        """Changes or deletes that occurrence, or with `series` every one."""

    @abstractmethod
    def copy(self, old: Event, new: Event) -> Reversal:
        """Adds the new one beside the old, with its notes, alerts and guests."""

    def names(self) -> dict[str, str]:
        """The ids of the user's own calendars, by name."""
        return {}

    def with_guests(self, events: Sequence[Event]) -> list[Event]:
        """Those whose change other people would be told of."""
        return []

    def keep(self, change: Change) -> str:
        """Returns the key that `reverse` takes. Nothing of it leaves RAM."""
        key = uuid.uuid4().hex
        self._changes[key] = change
        while len(self._changes) > REVERSIBLE:
            self._changes.popitem(last=False)
        return key

    def reverse(self, key: str) -> tuple[str, Change] | None:
        """The key that makes the change again, and the change that was taken back."""
        if (change := self._changes.get(key)) is None:
            return None
        again = change.reversal()
        del self._changes[key]
        return self.keep(Change(again, change.after, change.before)), change

    def find(self, key: str, now: datetime) -> Event | None:
        seconds = key.partition(" ")[0]
        if not seconds.isdecimal():
            return None  # It is an alarm's or a timer's.
        start = datetime.fromtimestamp(int(seconds), now.tzinfo)
        around = self.between(start, start + timedelta(minutes=1))
        return next((each for each in around if each.key == key), None)

    def search(
        self,
        window: tuple[datetime, datetime],
        words: str,
        wanted: Callable[[Event], bool],
        enough: Callable[[list[Event]], bool],
        *,
        brief: bool = False,
    ) -> tuple[list[Event], bool]:
        """Soonest first, and whether that is all of them. It stops once it has enough."""
        first, last = window
        is_short = last - first <= timedelta(weeks=1)
        ends = [] if is_short else [first + DAY * it for it in _SLICES if first + DAY * it < last]
        found: dict[tuple[str, str], Event] = {}
        best: list[Event] = []
        for start, end in zip([first, *ends], [*ends, last], strict=True):
            found |= {
                (it.key, it.id): it
                for it in self.between(start, end, search_terms(words), brief=brief)
                if wanted(it)
            }
            best = _best(words, sorted(found.values(), key=lambda it: (it.start, it.title)))
            if end < last and best and likeness(words, best[0].title) == 1 and enough(best):
                return best, False
        return best, True


def _best(words: str, events: list[Event]) -> list[Event]:
    scores = [likeness(words, each.title) for each in events]
    top = max([0.5, *scores])
    return [each for each, score in zip(events, scores, strict=True) if score == top]


def window_of(
    period: Period | None, now: datetime, *, past: bool = False
) -> tuple[datetime, datetime]:
    """Of a period under way, only what is left. With no day, the coming year."""
    year = DAY * _SLICES[-1]
    start, end = (period and period.bounds()) or ((now - year, now) if past else (now, now + year))
    return (start if past or end <= now else max(start, now)), end


def together(reversals: Sequence[Reversal]) -> Reversal:
    return lambda: together([each() for each in reversed(reversals)])


def all_or_none(steps: Sequence[Callable[[], Reversal]]) -> Reversal:
    """If one fails, those before it are taken back."""
    done: list[Reversal] = []
    try:
        for step in steps:
            done.append(step())
    except Exception:
        together(done)()
        raise
    return together(done)
