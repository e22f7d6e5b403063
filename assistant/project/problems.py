"""Lets reading go on past a mistake, so that one run names them all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from ..errors import HelprError

T = TypeVar("T")
U = TypeVar("U")

MAX_MISTAKES = 100

_found: ContextVar[list[str] | None] = ContextVar("mistakes", default=None)


class Mistakes(HelprError):
    """One on each line."""


@contextmanager
def collecting() -> Iterator[None]:
    """Raises all that were noted inside it at its end, unless it is itself inside another."""
    if _found.get() is not None:
        yield
        return
    found: list[str] = []
    token = _found.set(found)
    try:
        yield
    except HelprError as error:
        found.append(str(error))
    finally:
        _found.reset(token)
    if found:
        raise Mistakes("\n".join(dict.fromkeys(found)))


@contextmanager
def noting() -> Iterator[None]:
    """While collecting, a mistake ends only this block."""
    try:
        yield
    except HelprError as error:
        found = _found.get()
        if found is None or isinstance(error, Mistakes):
            raise
        found.append(str(error))
        if len(found) >= MAX_MISTAKES:
            raise Mistakes(f"Reading stopped after {MAX_MISTAKES} errors.") from None


def read_or(read: Callable[[], T], stand_in: U) -> T | U:
    """A stand-in keeps its name known, so that one mistake doesn't lead to more."""
    with noting():
        return read()
    return stand_in


def each_readable(read: Callable[[U], T], sources: Iterable[U]) -> list[T]:
    results = []
    for source in sources:
        with noting():
            results.append(read(source))
    return results
