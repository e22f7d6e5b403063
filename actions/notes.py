"""The notes that were taken on this computer: text files, with a note on each line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .records import Records, write_private

FOLDER, UNTITLED = "notes", "notes"


@dataclass(frozen=True)
class Note:
    title: str
    """Its file's name."""
    text: str

    @property
    def spoken(self) -> str:
        return self.text if self.title == UNTITLED else f"{self.title}: {self.text}"


def saved_notes(records: Records) -> list[Note]:
    """Newest first. The first release's list files are lists now."""
    files = (it for it in (records.home / FOLDER).glob("*.txt") if it.is_file())
    paths = (it for it in files if not it.stem.endswith("list"))
    return [
        Note(path.stem, text)
        for path in sorted(paths, key=lambda it: -it.stat().st_mtime_ns)
        for line in reversed(_lines(path))
        if (text := _text(line))
    ]


def add_note(records: Records, note: Note) -> None:
    path = _path(records, note)
    with records.edit():  # For its lock.
        earlier = path.read_bytes().rstrip(b"\r\n") + b"\n" if path.exists() else b""
        write_private(path, earlier + f"{note.text}\n".encode(errors="replace"))


def remove_notes(records: Records, notes: Sequence[Note]) -> list[Note]:
    """Returns those that were there. Every other line stays byte for byte."""
    gone = []
    with records.edit():
        for note in notes:
            path = _path(records, note)
            lines = _lines(path) if path.is_file() else []
            if line := next((it for it in lines if _text(it) == note.text), None):
                lines.remove(line)
                gone.append(note)
                if lines:
                    write_private(path, b"".join(lines))
                else:
                    path.unlink()
    return gone


def _path(records: Records, note: Note) -> Path:
    return records.home.absolute() / FOLDER / f"{note.title}.txt"


def _lines(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines(keepends=True)


def _text(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").strip()
