"""Saves one sender's tracker after each turn, and restores it."""

import logging
from dataclasses import replace
from functools import cache

from ...policies.frames.stack import Agenda
from ...policies.rasa.events import Event
from ...policies.rasa.rasa_json import (
    event_from_json,
    event_to_json,
    tracker_from_json,
    tracker_to_json,
)
from ...policies.rasa.reminders import Reminders, ReminderScheduled
from ...policies.rasa.tracker import Tracker
from ..errors import HelprError
from .agenda_json import decode_agenda, encode
from .limits import LIMITS
from .redaction import Discretion
from .storage import AGENDA, LOG, REMINDERS, NewerSchemaError, Storage

log = logging.getLogger(__name__)

_KEPT = ("sender_id", "events", "slots", "active_loop")
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OSError, RecursionError)


class TrackerStore:
    """A turn appends only its own events, so turn 200 costs what turn 1 does."""

    def __init__(self, storage: Storage, sender: str) -> None:
        self._sender = sender
        self._log, self._agenda = storage.file(sender, LOG), storage.file(sender, AGENDA)
        self._reminders, self._alarms = storage.file(sender, REMINDERS), storage.alarms
        self._last_saved: Event | None = None
        self._appended = 0
        self._on_disk = self._has_agenda = False

    @property
    def forgotten(self) -> bool:
        """The file has been deleted since, as `helpr history forget` does."""
        return self._on_disk and not self._log.path.exists()

    def load(self) -> Tracker:
        self._on_disk = False
        try:
            return self._read()
        except NewerSchemaError:
            raise HelprError(
                "A newer Helpr stored this conversation. Upgrade Helpr, or use another sender."
            ) from None
        except _DAMAGE:
            log.warning("%s is damaged, so its conversation starts afresh.", self._log.path)
            return Tracker(self._sender)

    def save(self, tracker: Tracker, discretion: Discretion) -> None:
        """A full disk costs the restart, and never the reply to a turn that has acted."""
        try:
            # Forgotten during this turn: saving it would bring the words back.
            if not self.forgotten:
                self._save_events(tracker, discretion)
                self._save_agenda(discretion.agenda(tracker.agenda))
                self.save_reminders(discretion.reminders(tracker.reminders))
            if self.forgotten:
                self._agenda.delete()
                self.save_reminders(())
        except OSError as error:
            self._last_saved = None
            _warn_once(error.strerror)

    def delete(self) -> None:
        self._log.delete()
        self._agenda.delete()
        self.save_reminders(())

    def save_reminders(self, reminders: Reminders) -> None:
        if reminders:
            soonest = self._alarms[self._sender] = min(each.at for each in reminders).timestamp()
            events = [event_to_json(each) for each in reminders]
            self._reminders.replace({"sender_id": self._sender, "next": soonest, "events": events})
        elif self._alarms.pop(self._sender, None) is not None:
            self._reminders.delete()

    def _read(self) -> Tracker:
        records = self._log.read()
        if not records:
            return Tracker(self._sender)
        events = [event for record in records for event in record["events"]]
        tracker = tracker_from_json({**records[-1], "events": events}, {})
        agendas = [decode_agenda(record["agenda"]) for record in self._agenda.read()]
        self._on_disk, self._has_agenda = True, bool(agendas)
        said = tuple(message for message in tracker.last_reply if message.text)
        listed = (
            event_from_json(it) for record in self._reminders.read() for it in record["events"]
        )
        return replace(
            tracker,
            agenda=agendas[0] if agendas else Agenda(),
            last_reply=said,
            reminders=tuple(each for each in listed if isinstance(each, ReminderScheduled)),
        )

    def _save_events(self, tracker: Tracker, discretion: Discretion) -> None:
        events = tracker.events
        known = next((n for n in range(len(events), 0, -1) if events[n - 1] is self._last_saved), 0)
        start = known if self._appended < LIMITS.stored_turns else 0
        whole = tracker_to_json(discretion.tracker(replace(tracker, events=events[start:])))
        write = self._log.append if start else self._log.replace
        write({key: whole[key] for key in _KEPT})
        self._appended = self._appended + 1 if start else 0
        self._last_saved, self._on_disk = events[-1], True

    def _save_agenda(self, agenda: Agenda | None) -> None:
        if agenda:
            self._agenda.replace({"agenda": encode(agenda)})
        elif self._has_agenda or not self._appended:
            self._agenda.delete()
        self._has_agenda = agenda is not None


@cache
def _warn_once(cause: str | None) -> None:
    log.warning("Conversations can't be saved: %s. Until then, a restart loses them.", cause)
