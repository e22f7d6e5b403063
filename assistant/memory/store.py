"""The user's tasks, kept in one SQLite file. Any thread or process may call any method."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from ...nlu.tasks import Task
from ..errors import HelprError
from . import database
from .database import DamagedError, Stamp
from .episodes import Episode
from .importing import Imported, routines_to_add
from .records import UNREADABLE, from_text, name_key, to_text

RECENT = 50
"""How many of the latest tasks are quick to forget, however large the memory."""
ALWAYS_REWRITE_BYTES = 8 * 2**20
"""Rewriting a file of this size takes no time that anyone would notice."""


@dataclass(frozen=True)
class Position:
    """How far a reader has got."""

    edition: int = 0
    """Rises by one whenever a task up to `last_id` is removed or altered."""
    last_id: int = 0

    def back_to(self, last_id: int, later_tasks: int) -> "Position":
        """An earlier place in the same file. Each id since that has no task was one removal."""
        return Position(self.edition - (self.last_id - last_id - later_tasks), last_id)


@dataclass(frozen=True)
class Changes:
    position: Position
    tasks: tuple[Task, ...]
    afresh: bool
    """The tasks replace all that the reader knew, instead of adding to it."""


class Memory:
    """No method writes to a file that is damaged anywhere."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / "memory.sqlite"
        self.needs_scrub = False
        """The file may hold stray copies of something that was removed."""
        self._sound_at: Stamp | None = None
        self._damaged_at: Stamp | None = None
        self._sound_records: set[int] = set()
        self._added_in: dict[int, int] = {}
        self._writer = Lock()

    def tasks(self) -> tuple[Task, ...]:
        """In the order that they were added."""
        return self.changes(Position()).tasks

    def routines(self) -> tuple[Task, ...]:
        with self.reading() as db:
            return self._routines(db)

    def position(self) -> Position:
        with self.reading() as db:
            return _position(db)

    def changes(self, since: Position) -> Changes:
        with self.reading() as db:
            now = _position(db)
            query = "SELECT count(*) FROM tasks WHERE id > ?"
            (later,) = db.execute(query, (since.last_id,)).fetchone()
            afresh = now.last_id < since.last_id or now.back_to(since.last_id, later) != since
            return Changes(now, self._select(db, "id > ?", 0 if afresh else since.last_id), afresh)

    def add(self, task: Task) -> int:
        """Returns its id. A routine replaces the one with its id, else the one of its name."""
        if task.source == "routine" and task.id is not None:
            self.update(task)
            return task.id
        with self.writing() as db:
            if db.execute("DELETE FROM tasks WHERE routine = ?", [_routine_key(task)]).rowcount:
                self.needs_scrub = True
            task_id = _insert(db, task)
            if task.source != "routine":  # A name is in an index too, whose entries do move.
                self._added_in[task_id] = _position(db).edition
            self._added_in.pop(task_id - RECENT, None)
            return task_id

    def add_missing(self, tasks: Iterable[Task]) -> Imported:
        """Adds, all or nothing, the tasks that aren't here yet. It replaces none."""
        given = tuple(tasks)
        with self.writing() as db:
            routines = routines_to_add(given, self._routines(db))
            present = Counter(text for (text,) in db.execute("SELECT record FROM tasks"))
            added = len(routines)
            for place, task in enumerate(given):
                if place in routines:
                    _insert(db, routines[place])
                elif task.source != "routine":
                    present[text := to_text(task)] -= 1
                    if present[text] < 0:
                        _insert(db, task)
                        added += 1
        names = ((given[place].description, new.description) for place, new in routines.items())
        return Imported(added, tuple((old, new) for old, new in names if old != new))

    def update(self, task: Task) -> None:
        """Replaces the task that has this one's id."""
        with self.writing() as db:
            if not db.execute("DELETE FROM tasks WHERE id = ?", (task.id,)).rowcount:
                raise HelprError(f"No task has the id {task.id}. See `helpr history list`.")
            _insert(db, task, task.id)
            self.needs_scrub = True

    def forget(self, ids: Iterable[int]) -> int:
        """Overwrites the tasks where they lie, and returns how many there were. See `scrub`."""
        rows = list(zip(ids))
        with self.writing() as db:
            if not self._wiped_in_place(db, rows):
                self.needs_scrub = True
            return db.executemany("DELETE FROM tasks WHERE id = ?", rows).rowcount

    def forget_all(self) -> int:
        """Also forgets which usage was read and reviewed."""
        with self.writing() as db:
            self.needs_scrub = True
            db.execute("DELETE FROM usage_read")
            db.execute("DELETE FROM reviewed")
            return db.execute("DELETE FROM tasks").rowcount

    def scrub(self) -> None:
        """Rewrites the file, so that no trace of a forgotten task is left. Slow on a large one."""
        with self._writer:
            self.needs_scrub = False
            self.check()
            database.rewrite(self.path)
            self._sound_at = database.stamp(self.path)

    def check(self) -> None:
        """Raises DamagedError if a page or a task can't be read. Each write begins with this."""
        with self.reading() as db:
            self._check(db)

    def vectors(self, encoder: str, after: int) -> dict[int, bytes]:
        """The stored embeddings of the tasks past an id, by task."""
        query = "SELECT task, data FROM vectors WHERE task > ? AND encoder = ?"
        with self.reading() as db:
            return dict(db.execute(query, (after, encoder)))

    def add_vectors(self, encoder: str, vectors: Iterable[tuple[Task, bytes]]) -> None:
        """Skips any task that has been forgotten or altered meanwhile."""
        with self.writing() as db:
            db.executemany(
                "REPLACE INTO vectors SELECT id, ?, ? FROM tasks WHERE id = ? AND record = ?",
                ((encoder, data, task.id, to_text(task)) for task, data in vectors),
            )

    def add_episodes(self, episodes: Sequence[Episode]) -> int:
        """Adds those from times that were not read before, and returns how many those were."""
        overlap = "SELECT end >= ? FROM usage_read WHERE start <= ? ORDER BY start DESC LIMIT 1"
        with self.writing() as db:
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
        with self.reading() as db:
            reviewed = {digest for (digest,) in db.execute("SELECT digest FROM reviewed")}
        return {apps for apps in sequences if _digest(apps) not in reviewed}

    def review(self, apps: Sequence[str], routine: Task | None) -> None:
        """Marks a sequence as reviewed, and keeps the routine that was made of it, if any."""
        with self.writing() as db:
            db.execute("REPLACE INTO reviewed VALUES (?)", (_digest(apps),))
            if routine:
                _insert(db, routine)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._noting_damage(), database.reading(self.path) as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._writer:
            with self._noting_damage(), database.writing(self.path) as db:
                self._check(db)
                yield db
            self._sound_at = database.stamp(self.path)

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        """Once any part is found damaged, the whole file is, until someone changes it."""
        stamp = database.stamp(self.path)
        if stamp == self._damaged_at:
            raise DamagedError(self.path)
        try:
            yield
        except DamagedError:
            self._damaged_at = stamp
            raise

    def _check(self, db: sqlite3.Connection) -> None:
        """Costs nothing while nobody else writes to the file."""
        stamp = database.stamp(self.path)
        if stamp == self._sound_at:
            return
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedError(self.path)
        for text, task_id in db.execute("SELECT record, id FROM tasks"):
            if hash(text) not in self._sound_records:
                self._task(text, task_id)
        self._sound_at = stamp

    def _wiped_in_place(self, db: sqlite3.Connection, rows: Sequence[tuple[int]]) -> bool:
        """Spares a large file the rewrite, if none of these rows can have a stray copy.

        SQLite moves rows to refill the pages that a removal thins out. So one that was appended
        after the last removal lies only where it was written.
        """
        now = _position(db)
        if self.path.stat().st_size < ALWAYS_REWRITE_BYTES or not all(
            self._added_in.get(task_id) == now.edition and task_id > now.last_id - RECENT
            for (task_id,) in rows
        ):
            return False
        # All of them before any is removed, which could move the others.
        blank = "zeroblob(length(CAST(record AS BLOB)))"
        db.executemany(f"UPDATE tasks SET record = {blank} WHERE id = ?", rows)
        db.executemany("UPDATE vectors SET data = zeroblob(length(data)) WHERE task = ?", rows)
        return True

    def _routines(self, db: sqlite3.Connection) -> tuple[Task, ...]:
        return self._select(db, "id IN (SELECT id FROM tasks WHERE routine >= '')")

    def _select(self, db: sqlite3.Connection, where: str, *values: int) -> tuple[Task, ...]:
        query = f"SELECT record, id FROM tasks WHERE {where} ORDER BY id"
        return tuple(self._task(*row) for row in db.execute(query, values).fetchall())

    def _task(self, text: str, task_id: int) -> Task:
        try:
            task = from_text(text, task_id)
        except UNREADABLE:
            raise DamagedError(self.path) from None
        self._sound_records.add(hash(text))
        return task


def _position(db: sqlite3.Connection) -> Position:
    last_id = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tasks'"
    query = f"SELECT coalesce(max(number), 0), ({last_id}) FROM edition"
    return Position(*db.execute(query).fetchone())


def _digest(apps: Sequence[str]) -> str:
    """Recognises a sequence without spelling out apps that may have been forgotten since."""
    return hashlib.sha256(" ".join(apps).encode()).hexdigest()


def _routine_key(task: Task) -> str | None:
    return name_key(task.description) if task.source == "routine" else None


def _insert(db: sqlite3.Connection, task: Task, task_id: int | None = None) -> int:
    name = _routine_key(task)
    if name is not None and db.execute("SELECT 1 FROM tasks WHERE routine = ?", [name]).fetchone():
        raise HelprError(f"A routine is already called {task.description!r}. Rename one.")
    row = db.execute("INSERT INTO tasks VALUES (?, ?, ?)", (task_id, name, to_text(task)))
    return row.lastrowid or 0
