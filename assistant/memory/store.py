"""The user's tasks, kept in one SQLite file. Any thread or process may call any method."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...nlu.tasks import Task
from ..errors import HelprError
from . import database
from .episodes import Episode
from .records import from_text, to_text


@dataclass(frozen=True)
class Position:
    """How far a reader has got."""

    edition: int = 0
    """Changes whenever a task is removed or altered."""
    last_id: int = 0


@dataclass(frozen=True)
class Changes:
    position: Position
    tasks: tuple[Task, ...]
    afresh: bool
    """The tasks replace all that the reader knew, instead of adding to it."""


class Memory:
    def __init__(self, home: Path) -> None:
        self.path = home / "memory.sqlite"

    def tasks(self) -> tuple[Task, ...]:
        """In the order that they were added."""
        return self.changes(Position()).tasks

    def routines(self) -> tuple[Task, ...]:
        with database.reading(self.path) as db:
            return self._select(db, "id IN (SELECT id FROM tasks WHERE routine >= '')")

    def changes(self, since: Position) -> Changes:
        with database.reading(self.path) as db:
            (edition,) = db.execute("SELECT max(number) FROM edition").fetchone()
            afresh = edition != since.edition
            after = 0 if afresh else since.last_id
            tasks = self._select(db, "id > ?", after)
        last_id = max((task.id or 0 for task in tasks), default=after)
        return Changes(Position(edition, last_id), tasks, afresh)

    def add(self, task: Task) -> int:
        """Returns the new id. A routine replaces the one of the same name."""
        with database.writing(self.path) as db:
            return _insert(db, task)

    def add_missing(self, tasks: Iterable[Task]) -> int:
        """Adds, all or nothing, the tasks that aren't here yet. Returns how many those were."""
        latest = {_routine_key(task) or place: task for place, task in enumerate(tasks)}
        with database.writing(self.path) as db:
            present = Counter(text for (text,) in db.execute("SELECT record FROM tasks"))
            added = 0
            for task in latest.values():
                present[text := to_text(task)] -= 1
                if present[text] < 0:
                    _insert(db, task)
                    added += 1
            return added

    def update(self, task: Task) -> None:
        """Replaces the task that has this one's id."""
        with database.writing(self.path) as db:
            if not db.execute("DELETE FROM tasks WHERE id = ?", (task.id,)).rowcount:
                raise HelprError(f"No task has the id {task.id}. See `helpr history list`.")
            if db.execute("SELECT 1 FROM tasks WHERE routine = ?", [_routine_key(task)]).fetchone():
                raise HelprError(f"A routine is already called {task.description!r}. Rename one.")
            _insert(db, task, task.id)

    def forget(self, ids: Iterable[int]) -> int:
        """Overwrites the tasks where they lie, and returns how many there were. See `scrub`."""
        with database.writing(self.path) as db:
            return db.executemany("DELETE FROM tasks WHERE id = ?", zip(ids)).rowcount

    def forget_all(self) -> int:
        """Also forgets which usage was read and reviewed."""
        with database.writing(self.path) as db:
            db.execute("DELETE FROM usage_read")
            db.execute("DELETE FROM reviewed")
            return db.execute("DELETE FROM tasks").rowcount

    def scrub(self) -> None:
        """Rewrites the file, so that no trace of a forgotten task is left. Slow on a large one."""
        database.rewrite(self.path)

    def vectors(self, encoder: str, after: int) -> dict[int, bytes]:
        """The stored embeddings of the tasks past an id, by task."""
        query = "SELECT task, data FROM vectors WHERE task > ? AND encoder = ?"
        with database.reading(self.path) as db:
            return dict(db.execute(query, (after, encoder)))

    def add_vectors(self, encoder: str, vectors: Iterable[tuple[Task, bytes]]) -> None:
        """Skips any task that has been forgotten or altered meanwhile."""
        with database.writing(self.path) as db:
            db.executemany(
                "REPLACE INTO vectors SELECT id, ?, ? FROM tasks WHERE id = ? AND record = ?",
                ((encoder, data, task.id, to_text(task)) for task, data in vectors),
            )

    def add_episodes(self, episodes: Sequence[Episode]) -> int:
        """Adds those from times that were not read before, and returns how many those were."""
        overlap = "SELECT end >= ? FROM usage_read WHERE start <= ? ORDER BY start DESC LIMIT 1"
        with database.writing(self.path) as db:
            imported = {text for (text,) in db.execute("SELECT record FROM tasks")}
            added = 0
            for episode in episodes:
                span = (episode.start.timestamp(), episode.end.timestamp())
                if db.execute(overlap, span).fetchone() == (1,):
                    continue
                db.execute("INSERT INTO usage_read VALUES (?, ?)", span)
                if to_text(episode.task) not in imported:
                    _insert(db, episode.task)
                    added += 1
            return added

    def unreviewed(self, sequences: Iterable[tuple[str, ...]]) -> set[tuple[str, ...]]:
        """Those sequences of apps that the user has neither named nor discarded."""
        with database.reading(self.path) as db:
            reviewed = {digest for (digest,) in db.execute("SELECT digest FROM reviewed")}
        return {apps for apps in sequences if _digest(apps) not in reviewed}

    def review(self, apps: Sequence[str], routine: Task | None) -> None:
        """Marks a sequence as reviewed, and keeps the routine that was made of it, if any."""
        with database.writing(self.path) as db:
            db.execute("REPLACE INTO reviewed VALUES (?)", (_digest(apps),))
            if routine:
                _insert(db, routine)

    def _select(self, db: sqlite3.Connection, where: str, *values: int) -> tuple[Task, ...]:
        rows = db.execute(f"SELECT record, id FROM tasks WHERE {where} ORDER BY id", values)
        try:
            return tuple(from_text(*row) for row in rows)
        except (ValueError, TypeError, KeyError):
            raise database.damaged(self.path) from None


def name_key(name: str) -> str:
    """Routines whose names differ only in case or spacing are the same routine."""
    return " ".join(name.casefold().encode(errors="replace").decode().split())


def _digest(apps: Sequence[str]) -> str:
    """Recognises a sequence without spelling out apps that may have been forgotten since."""
    return hashlib.sha256(" ".join(apps).encode()).hexdigest()


def _routine_key(task: Task) -> str | None:
    return name_key(task.description) if task.source == "routine" else None


def _insert(db: sqlite3.Connection, task: Task, task_id: int | None = None) -> int:
    name = _routine_key(task)
    db.execute("DELETE FROM tasks WHERE routine = ?", (name,))
    row = db.execute("INSERT INTO tasks VALUES (?, ?, ?)", (task_id, name, to_text(task)))
    return row.lastrowid or 0
