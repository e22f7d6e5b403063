"""Reminders that custom actions schedule: which are still to come, and which are due."""

from dataclasses import dataclass
from datetime import datetime

from ...nlu.parse import Entity

MAX_REMINDERS = 100
"""Of one conversation. Past it, the one scheduled first is dropped."""


@dataclass(frozen=True)
class ReminderScheduled:
    """At that time, go on as if the user had said the intent."""

    intent: str
    at: datetime
    entities: tuple[Entity, ...] = ()
    name: str | None = None
    """It replaces another of this name."""
    kill_on_user_message: bool = True


@dataclass(frozen=True)
class ReminderCancelled:
    """Cancels those that match in all that it gives."""

    name: str | None = None
    intent: str | None = None
    entities: tuple[Entity, ...] = ()

    def covers(self, reminder: ReminderScheduled) -> bool:
        return all(getattr(reminder, key) == value for key, value in vars(self).items() if value)


Reminders = tuple[ReminderScheduled, ...]


def with_event(reminders: Reminders, event: ReminderScheduled | ReminderCancelled) -> Reminders:
    if isinstance(event, ReminderCancelled):
        return tuple(each for each in reminders if not event.covers(each))
    others = [each for each in reminders if not event.name or each.name != event.name]
    return (*others[1 - MAX_REMINDERS :], event)


def due_by(reminders: Reminders, now: datetime) -> list[ReminderScheduled]:
    return sorted((each for each in reminders if each.at <= now), key=lambda each: each.at)
