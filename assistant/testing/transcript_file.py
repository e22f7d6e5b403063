"""Reads `transcripts:`, the format that docs/dialog-tests.md describes."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ...actions.simulator.state import PhoneState
from ...nlu.english.time.durations import find_durations
from ..project.item import Item
from .checks import ACTION_KEYS, CHECKS

DEFAULT_NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
MAX_WAIT = timedelta(days=3650)
MOVES = ("user", "audio", "wait", "restart", "finger", "change")


@dataclass(frozen=True)
class Step:
    item: Item
    """As it is written, with its checks."""
    said: str | Path | None = None
    wait: timedelta = timedelta()
    restart: bool = False


@dataclass(frozen=True)
class Transcript:
    name: str
    item: Item
    now: datetime
    phones: tuple[Item, ...]
    """Changes to the simulated phone: the file's, then its own."""
    steps: tuple[Step, ...]


def read_transcripts(top: Item) -> Iterator[Transcript]:
    for item in top["transcripts"].items():
        item.allow("transcript", "given", "steps")
        givens, now = (top["given"], item["given"]), DEFAULT_NOW
        for given in givens:
            given.allow("now", "phone")
            now = _moment(given["now"]) if "now" in given else now
        steps = tuple(map(_step, item["steps"].items()))
        if not steps:
            raise item.error("'steps' is missing or empty. Add a turn such as '- user: hello'.")
        phones = tuple(given["phone"] for given in givens if "phone" in given)
        yield Transcript(item["transcript"].text(), item, now, phones, steps)


def _step(item: Item) -> Step:
    item.allow(*MOVES, *CHECKS, "phone")
    item["phone"].allow(*(each.name for each in fields(PhoneState)))
    moves = [key for key in MOVES if key in item]
    if len(moves) > 1:
        raise item.error(f"'{moves[0]}' and '{moves[1]}' are two steps. Start each with '- '.")
    for action in item["actions"].one_or_many():
        if isinstance(action.value, dict):
            action.allow(*ACTION_KEYS)
    if "user" in item or "audio" in item:
        return Step(item, item["user"].text() if "user" in item else _recording(item["audio"]))
    if (
        "wait" not in item
        and "change" not in item
        and (stray := next((key for key in CHECKS if key in item), None))
    ):
        raise item.error(f"'{stray}' checks a turn. Put it under a 'user:' step, without a dash.")
    if not item.value:
        raise item.error("this step is empty. Remove it.")
    wait = _duration(item["wait"]) if "wait" in item else timedelta()
    return Step(item, wait=wait, restart="restart" in item and item["restart"].flag(True))


def _recording(item: Item) -> Path:
    path = item.file.path.parent / item.text()
    if not path.is_file():
        raise item.error(f"there is no recording {path}. Give its path from this file's folder.")
    return path


def _duration(item: Item) -> timedelta:
    seconds = item.value
    if not isinstance(seconds, int | float):
        found = find_durations(item.text())
        seconds = found[0].value.total_seconds() if len(found) == 1 else -1
    if not 0 <= seconds <= MAX_WAIT.total_seconds():
        raise item.error("write one duration of up to ten years, such as '30 seconds' or '2 days'.")
    return timedelta(seconds=seconds)


def _moment(item: Item) -> datetime:
    try:
        moment = datetime.fromisoformat(item.text())
    except ValueError:
        raise item.error("write the date and time like 2026-03-02 09:00.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
