"""The user's lists and facts, in the memory file."""

import hashlib
import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ...actions.api.profile import Fact, Lists, Profile, key_of, namesake
from ...actions.device import DeviceError
from ...nlu.english.lists import is_a_note, list_name
from ..errors import HelprError
from ..size_limits import read_up_to
from . import database
from .records import UNREADABLE, fact_from_text, list_from_text
from .store import Memory

log = logging.getLogger(__name__)

MAX_FILE_MEGABYTES = 1


@dataclass
class Kept:
    lists: Lists = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)

    def counts(self) -> tuple[int, int, int]:
        """Of facts, lists and items."""
        return len(self.facts), len(self.lists), sum(map(len, self.lists.values()))

    def words(self) -> set[str]:
        items = (each for held in self.lists.values() for each in held)
        return {*self.lists, *items, *(each.sentence for each in self.facts)}

    def merge_list(self, name: str, items: list[str]) -> int:
        """Adds the items that the list lacks, and returns how many those were."""
        present = self.lists.setdefault(namesake(name, self.lists) or name, [])
        known = set(map(key_of, present))
        new = [each for each in items if key_of(each) not in known]
        present += new
        return len(new)


class StoredProfile(Profile):
    """`read` and `edit` raise HelprError; the methods that actions use, DeviceError."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._facts: tuple[database.Stamp | None, tuple[Fact, ...]] = (None, ())

    def facts(self) -> tuple[Fact, ...]:
        """The same object until they change, for one `stat`. None, if the file is unreadable."""
        stamp, (seen, facts) = database.stamp(self._memory.path), self._facts
        if stamp != seen:
            try:
                with self._memory.reading() as db:
                    fresh = tuple(self._stored(db).facts)
            except HelprError:
                fresh = ()
            facts = facts if fresh == facts else fresh
            self._facts = (stamp, facts)
        return facts

    def read(self) -> Kept:
        with self._memory.reading() as db:
            kept = self._stored(db)
            self._take_in(kept, db)
        return kept

    @contextmanager
    def edit(self) -> Iterator[Kept]:
        with self._memory.writing() as db:
            kept = self._stored(db)
            facts = set(kept.facts)
            db.executemany("INSERT INTO taken_in VALUES (?)", zip(self._take_in(kept, db)))
            yield kept
            _replace(db, "lists", [{"list": k, "items": v} for k, v in kept.lists.items()])
            _replace(db, "facts", [vars(each) for each in kept.facts])
        self._facts = (None, self._facts[1])  # A file's time may be too coarse to show the change.
        if not facts <= set(kept.facts):
            self._memory.needs_scrub = True

    def lists(self) -> Lists:
        with as_device_error():
            return self.read().lists

    @contextmanager
    def edit_lists(self) -> Iterator[Lists]:
        with as_device_error(), self.edit() as kept:
            yield kept.lists

    @contextmanager
    def edit_facts(self) -> Iterator[list[Fact]]:
        with as_device_error(), self.edit() as kept:
            yield kept.facts

    def _stored(self, db: sqlite3.Connection) -> Kept:
        try:
            lists = dict(map(list_from_text, _column(db, "lists")))
            return Kept(lists, list(map(fact_from_text, _column(db, "facts"))))
        except UNREADABLE:
            raise database.DamagedError(self._memory.path) from None

    def _take_in(self, kept: Kept, db: sqlite3.Connection) -> list[str]:
        """Adds the list files that the first release wrote, each once, and leaves them as they are.

        Returns their marks, which don't spell out a name that may be forgotten later.
        """
        taken, marks = set(_column(db, "taken_in")), []
        for path in sorted((self._memory.home / "notes").glob("*.txt")):
            mark = hashlib.sha256(path.name.encode(errors="replace")).hexdigest()
            if mark in taken or is_a_note(path.stem) or not path.is_file():
                continue
            if (lines := _lines(path)) is not None:
                kept.merge_list(list_name(path.stem) or path.stem, lines)
                marks.append(mark)
        return marks


def _lines(path: Path) -> list[str] | None:
    """The user may have edited it, and saved it in their editor's own way."""
    from charset_normalizer import from_bytes

    try:
        content = read_up_to(path, MAX_FILE_MEGABYTES)
    except (HelprError, OSError) as error:
        log.warning("%s It is not taken in as a list.", error)
        return None
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    text = from_bytes(content, cp_isolation=encodings, threshold=1).best()
    if text is None:
        log.warning("%s: not text, so it is not taken in as a list. Save it as UTF-8.", path)
        return None
    return [line.strip() for line in str(text).splitlines() if line.strip()]


def _column(db: sqlite3.Connection, table: str) -> list[str]:
    """Reading never upgrades a file, so the table may be missing."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
        return []
    return [text for (text,) in db.execute(f"SELECT * FROM {table} ORDER BY rowid")]


def _replace(db: sqlite3.Connection, table: str, records: list[dict[str, object]]) -> None:
    texts = [json.dumps(it, ensure_ascii=False).encode(errors="replace").decode() for it in records]
    if texts != _column(db, table):
        db.execute(f"DELETE FROM {table}")
        db.executemany(f"INSERT INTO {table} VALUES (?)", zip(texts))


@contextmanager
def as_device_error(reply: str = "utter_profile_unusable") -> Iterator[None]:
    """For an action that uses the memory file. The cause goes to the log."""
    try:
        yield
    except HelprError as error:
        log.warning("%s", error)
        raise DeviceError(reply) from None
