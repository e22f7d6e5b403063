"""The schedules, in the memory file. Any thread or process may call any method."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import replace

from ...nlu.triggers import Schedule
from ..errors import HelprError
from ..memory import database
from ..memory.store import Memory
from .records import is_same, schedule_from_text, schedule_record

MOST = 200


class Schedules:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self._known: tuple[database.Stamp | None, tuple[Schedule, ...]] = (None, ())

    def all(self) -> tuple[Schedule, ...]:
        """Oldest first, for one `stat` while nothing changes. Empty if the file is unreadable."""
        stamp, (seen, schedules) = database.stamp(self.memory.path), self._known
        if stamp != seen:
            try:
                schedules = self.read()
            except HelprError:
                return ()
            self._known = (stamp, schedules)
        return schedules

    def read(self) -> tuple[Schedule, ...]:
        with self.memory.reading() as db:
            return self._stored(db)

    def add(self, schedules: Iterable[Schedule]) -> list[Schedule]:
        """Returns those that weren't here already, with their ids."""
        added: list[Schedule] = []
        with self.memory.writing() as db:
            present = list(self._stored(db))
            for each in schedules:
                if not any(is_same(each, other) for other in (*present, *added)):
                    row = db.execute("INSERT INTO schedules (record) VALUES (?)", [_text(each)])
                    added.append(replace(each, id=row.lastrowid))
            if added and len(present) + len(added) > MOST:
                raise HelprError(f"Helpr keeps at most {MOST} schedules. Cancel some first.")
        self._known = (None, ())  # A file's time may be too coarse to show the change.
        return added

    def remove(self, is_unwanted: Callable[[Schedule], bool]) -> list[Schedule]:
        if not any(map(is_unwanted, self.read())):
            return []
        with self.memory.writing() as db:
            gone = list(filter(is_unwanted, self._stored(db)))
            db.executemany("DELETE FROM schedules WHERE id = ?", [(it.id,) for it in gone])
        self._known, self.memory.needs_scrub = (None, ()), True
        return gone

    def claim(self, schedule: Schedule, successor: Schedule | None) -> bool:
        """Replaces or removes it, in one transaction. False if another has changed it first."""
        with self.memory.writing() as db:
            is_ours = schedule in self._stored(db)
            if is_ours and successor:
                change = "UPDATE schedules SET record = ? WHERE id = ?"
                db.execute(change, (_text(successor), schedule.id))
            elif is_ours:
                db.execute("DELETE FROM schedules WHERE id = ?", [schedule.id])
                self.memory.needs_scrub = True
        self._known = (None, ())
        return is_ours

    def _stored(self, db: sqlite3.Connection) -> tuple[Schedule, ...]:
        """Reading never upgrades a file, so the table may be missing."""
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'schedules'").fetchone():
            return ()
        rows = db.execute("SELECT id, record FROM schedules ORDER BY id").fetchall()
        try:
            return tuple(replace(schedule_from_text(text), id=key) for key, text in rows)
        except ValueError:
            raise database.DamagedError(self.memory.path) from None


def _text(schedule: Schedule) -> str:
    return json.dumps(schedule_record(replace(schedule, id=None)), ensure_ascii=False)
