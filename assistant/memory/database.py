"""The SQLite file itself: its schema, its permissions, and its faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ...actions.records import private_folder
from ..errors import HelprError

SCHEMA_VERSION = 2
APPLICATION_ID = int.from_bytes(b"Hlpr")
LOCK_WAIT_SECONDS = 10
_HEADER_BYTES = 100

_SCHEMA = (
    # Ids are never reused, so a reader that knows the last one can ask for what is new.
    """CREATE TABLE tasks (
        id INTEGER PRIMARY KEY AUTOINCREMENT, routine TEXT UNIQUE, record TEXT NOT NULL)""",
    """CREATE TABLE vectors (
        task INTEGER PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
        encoder TEXT NOT NULL, data BLOB NOT NULL)""",
    "CREATE TABLE usage_read (start REAL PRIMARY KEY, end REAL NOT NULL)",
    "CREATE TABLE reviewed (digest TEXT PRIMARY KEY)",
    "CREATE TABLE edition (number INTEGER NOT NULL)",
    # A random start tells this file from one that takes its place.
    "INSERT INTO edition VALUES (random() / 2)",
    """CREATE TRIGGER task_removed AFTER DELETE ON tasks
        BEGIN UPDATE edition SET number = number + 1; END""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    "PRAGMA user_version = 1",
)
_UPGRADES = {
    2: (
        "CREATE TABLE lists (record TEXT NOT NULL)",
        "CREATE TABLE facts (record TEXT NOT NULL)",
        "CREATE TABLE taken_in (digest TEXT NOT NULL)",
        "CREATE TABLE schedules (id INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL)",
    ),
}
"""What leads to each version from the one before. A write begins with those that are due."""

_NO_ROOM = "the disk is full or failing, so nothing was changed. Free some space."
_NO_ACCESS = "can't be opened for writing. Check its permissions, or set HELPR_HOME."
_DAMAGED = (
    "is damaged or is not Helpr's memory, and was left as it is. "
    "Restore a backup, or move it away to start afresh."
)
_FAULTS = {
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
    sqlite3.SQLITE_BUSY: "another program keeps it locked. Close that program and try again.",
    sqlite3.SQLITE_READONLY: _NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: _NO_ACCESS,
}


Stamp = tuple[int, ...]


class DamagedError(HelprError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: {_DAMAGED}")


def stamp(path: Path) -> Stamp:
    """Changes whenever any program writes to the file or replaces it."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return (status.st_ino, status.st_size, status.st_mtime_ns)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the file. A profile that has none reads as empty, and stays so."""
    if _exists(path):
        with _connected(path) as db:
            db.execute("BEGIN")
            if _has_schema(db, path):
                yield db
                return
    with closing(sqlite3.connect(":memory:")) as db:
        _create_schema(db)
        db.execute("UPDATE edition SET number = 0")
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction: all of it reaches the disk, or none of it."""
    if not _exists(path):
        try:
            private_folder(path.parent)
            path.touch(mode=0o600)
        except OSError as error:
            raise _unusable(error) from None
    with _connected(path) as db:
        db.execute("BEGIN IMMEDIATE")
        if not _has_schema(db, path):
            _create_schema(db)
        _upgrade(db)
        yield db
        db.execute("COMMIT")


def rewrite(path: Path) -> None:
    """Drops the stray copies of deleted rows that SQLite leaves when it rebalances pages."""
    if _exists(path):
        with _connected(path) as db:
            db.execute("PRAGMA temp_store = MEMORY")
            db.execute("VACUUM")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        raise _unusable(error) from None


def _unusable(error: OSError) -> HelprError:
    cause = "not a folder" if isinstance(error, FileExistsError) else error.strerror
    return HelprError(f"{error.filename}: {cause}. Mend that, or set HELPR_HOME.")


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    with suppress(OSError):
        if 0 < path.stat().st_size < _HEADER_BYTES:  # SQLite may take it for an empty file.
            raise DamagedError(path)
    # The default rollback journal is gone after each commit; a write-ahead log would keep
    # forgotten text, and can't be read on a full disk.
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA foreign_keys = ON")
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _FAULTS:
            raise HelprError(f"{path}: {_FAULTS[primary_code]}") from None
        raise DamagedError(path) from None


def _has_schema(db: sqlite3.Connection, path: Path) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise HelprError(
            f"{path}: written by a newer Helpr (schema {version}; this one reads "
            f"{SCHEMA_VERSION}), and was left as it is. Upgrade Helpr."
        )
    if db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,):
        return True
    if db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError(path)
    return False


def _create_schema(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        db.execute(statement)


def _upgrade(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    for later in range(max(version, 1) + 1, SCHEMA_VERSION + 1):
        for statement in (*_UPGRADES[later], f"PRAGMA user_version = {later}"):
            db.execute(statement)
