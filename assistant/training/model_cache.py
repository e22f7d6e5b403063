"""Keeps each trained component in a file named after everything that it depends on."""

import hashlib
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from ...actions.records import private_folder, write_private
from ...nlu.component import State
from ..errors import HelprError
from ..folders import cache_folder

KEPT = 24
"""How many models of each component stay, the most recently used."""

_RELATIVE_IMPORT = re.compile(r"^\s*from (\.+)([\w.]*) import \(?([\w, ]*)", re.MULTILINE)
_JSON = "__json__"


def model_path(kind: type, *inputs: object) -> Path:
    name = digest_of([code_digest(kind), inputs])[:32]
    return cache_folder() / "trained" / kind.__name__ / f"{name}.npz"


def code_digest(kind: type) -> str:
    sources = sorted(hashlib.sha256(file.read_bytes()).hexdigest() for file in _sources(kind))
    return digest_of([kind.__qualname__, getattr(kind, "version", ""), sources])


def digest_of(value: object) -> str:
    """The same in every process, which the `repr` of a set is not."""

    def plain(each: Any) -> Any:
        if isinstance(each, set | frozenset):
            return sorted(each, key=repr)
        if is_dataclass(each):
            shape: Any = type(each)
            return [getattr(each, name) for name in _compared(shape)]
        return repr(each)

    return hashlib.sha256(json.dumps(value, default=plain).encode()).hexdigest()


@cache
def _compared(shape: Any) -> list[str]:
    return [field.name for field in fields(shape) if field.compare]


def read_state(path: Path) -> State | None:
    """None if it is missing or damaged; the archive's checksums notice any damage."""
    try:
        with zipfile.ZipFile(path) as archive:
            # Each part is read whole, since NumPy would trust its header before any checksum.
            parts = ((name, BytesIO(archive.read(name))) for name in archive.namelist())
            arrays = {
                name.removesuffix(".npy"): np.load(part, allow_pickle=False) for name, part in parts
            }
        state: State = json.loads(arrays.pop(_JSON).tobytes()) | arrays
    except (OSError, ValueError, EOFError, KeyError, TypeError, RuntimeError, zipfile.BadZipFile):
        return None
    with suppress(OSError):
        path.touch()
    return state


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Waits for any other process that is training this model, and tidies up afterwards."""
    from filelock import FileLock

    with _storing(path):
        private_folder(path.parent)
        locked = FileLock(path.with_suffix(".lock")).acquire()
    with locked:
        yield
    _prune(path.parent)


def write_state(path: Path, state: State) -> None:
    """Whole or not at all. Call it inside `writing`."""
    arrays: dict[str, Any] = {k: v for k, v in state.items() if isinstance(v, np.ndarray)}
    rest = json.dumps({key: value for key, value in state.items() if key not in arrays})
    arrays[_JSON] = np.frombuffer(rest.encode(), np.uint8)
    archive = BytesIO()
    np.savez(archive, allow_pickle=False, **arrays)
    with _storing(path):
        write_private(path, archive.getvalue())


@contextmanager
def _storing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HelprError(
            f"Could not store a trained model in {path.parent}: {error.strerror}. "
            "Make room there, or point HELPR_CACHE elsewhere."
        ) from None


def _prune(folder: Path) -> None:
    with suppress(OSError):  # Another process may be pruning too.
        files = sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime)
        recent = list(dict.fromkeys(file.stem for file in files))[:KEPT]
        for file in files:
            if file.stem not in recent:
                file.unlink()


def _sources(kind: type) -> set[Path]:
    """The files that define the class, and whatever they import by a relative path."""
    files = (getattr(sys.modules.get(base.__module__), "__file__", None) for base in kind.__mro__)
    pending, found = [Path(file) for file in files if file], set()
    while pending:
        if (source := pending.pop()) not in found:
            found.add(source)
            pending += _imported(source)
    return found


@cache
def _imported(source: Path) -> list[Path]:
    # Read from the text, since training code is often imported only inside a function.
    modules: list[Path] = []
    for dots, name, members in _RELATIVE_IMPORT.findall(source.read_text(encoding="utf-8")):
        module = source.parents[len(dots) - 1].joinpath(*name.split("."))
        modules += [module, *(module / member for member in re.findall(r"\w+", members))]
    return [file for module in modules if (file := module.with_suffix(".py")).is_file()]
