"""Whether the built-in assistant does the right thing on requests that it has never seen.

The requests are model-written, without sight of the training data. Odd rows are for tuning, even
rows for reporting. Each is said in a new conversation with the simulated phone, and a read-back is
answered with a yes. Short commands coincide with training sentences, so the figures are also given
without those.
"""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from helpr import Assistant, Turn
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.training.trained import TrainedProject, load_trained
from helpr.assistant.turn import ActionRecord
from helpr.nlu.tokens import plain

from .report import print_table

REQUESTS = Path(__file__).parent / "requests"
NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
ARTICLES = {"a", "an", "the", "my", "some"}
SENDS = {"call", "send_message", "send_email", "share_photo", "share_screenshot"}
LINKS = {"open_site", "search", "find_place", "play_video", "play_music"}
"""Actions that only open a link, so that two of them can come to the same thing."""
Row = dict[str, Any]


@dataclass(frozen=True)
class Result:
    row: Row
    turn: Turn
    right_action: bool = False
    right: bool = False

    @property
    def kind(self) -> str:
        return str(self.row.get("kind", "request"))

    @property
    def ran(self) -> set[str]:
        return {each.name for each in self.turn.actions}


MEASURES: list[tuple[str, set[str], Callable[[Result], object]]] = [
    ("Right action", {"request"}, lambda each: each.right_action),
    ("Right action and arguments", {"request"}, lambda each: each.right),
    ("Out of scope, acted on", {"other"}, lambda each: each.ran),
    ("Negated, acted on", {"negated"}, lambda each: each.ran),
    ("Either, sent or called", {"other", "negated"}, lambda each: each.ran & SENDS),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the odd rows, and list misses")
    tuning = parser.parse_args().tuning
    trained = load_trained(BUILT_IN)
    results = [_result(trained, row) for row in _rows(tuning)]
    for each in results if tuning else ():
        if not each.right and (each.ran or each.kind == "request"):
            print(f"{each.row}\n    {each.turn.parse.intent.name}: {each.turn.reply}")

    taught = {plain(each.text) for each in trained.project.training.examples}
    new = [each for each in results if plain(each.row["text"]) not in taught]
    print_table(
        ["Measure", "All rows", "%", "Rows in no training sentence", "%"],
        [(name, *_share(results, *rule), *_share(new, *rule)) for name, *rule in MEASURES],
    )


def _rows(tuning: bool) -> Iterator[Row]:
    for name in ("in_scope", "out_of_scope"):
        lines = (REQUESTS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        yield from map(json.loads, lines[0 if tuning else 1 :: 2])


def _share(
    results: list[Result], kinds: set[str], counts: Callable[[Result], object]
) -> tuple[str, float]:
    marks = [bool(counts(each)) for each in results if each.kind in kinds]
    return f"{sum(marks)} of {len(marks)}", 100 * sum(marks) / len(marks)


def _result(trained: TrainedProject, row: Row) -> Result:
    with (
        tempfile.TemporaryDirectory() as home,
        Assistant(trained, device="sim", home=home, clock=lambda: NOW) as assistant,
    ):
        turn = assistant.say(row["text"])
        if "action" in row and turn.awaiting == "confirmation" and not turn.plan:
            agreed = assistant.say("yes")
            turn = Turn(turn.parse, turn.messages, actions=turn.actions + agreed.actions)
        if "action" not in row or len(turn.actions) != 1:
            return Result(row, turn)
        ran = turn.actions[0]
        app = assistant.world(()).app_name(ran.app or "")
        if _opens_same_link(row, ran, app, assistant):
            return Result(row, turn, right_action=True, right=True)
        chosen = ran.name == row["action"]
        return Result(row, turn, chosen, chosen and _has_arguments(row, ran, app))


def _opens_same_link(row: Row, ran: ActionRecord, app: str, assistant: Assistant) -> bool:
    """Whether the phone got the very commands that the wanted action would have sent it."""
    in_wanted_app = row["arguments"].get("app") == app
    if not {row["action"], ran.name} <= LINKS or not (
        in_wanted_app or row["action"] == "open_site"
    ):
        return False
    arguments = row["arguments"] | ({"app": ran.app} if in_wanted_app else {})
    wanted = assistant.devices.perform(assistant.trained.actions[row["action"]], arguments).commands
    return bool(wanted) and tuple(wanted) == ran.commands


def _has_arguments(row: Row, ran: ActionRecord, app: str) -> bool:
    got = {**ran.arguments, "app": app}
    if ran.name == "add_event" and "contact" in got and "contact" not in row["arguments"]:
        # The event is saved as "lunch with Alice Moreno", where "lunch with Alice" was said.
        names = (got["contact"], got["contact"].split()[0])
        titles = [f"{got['title']} with {name}" for name in names]
        return any(_all_same(row, got | {"title": title}) for title in titles)
    return _all_same(row, got)


def _all_same(row: Row, got: dict[str, Any]) -> bool:
    return all(_same(name, wanted, got.get(name)) for name, wanted in row["arguments"].items())


def _same(name: str, wanted: Any, got: Any) -> bool:
    """Text must have the same words; outside a message, articles don't count."""
    if name == "time":
        return str(got).startswith(wanted)
    if isinstance(got, dict):
        got = got["name"]
    ignored = set() if name == "message" else ARTICLES
    wanted, got = ([w for w in plain(str(v)).split() if w not in ignored] for v in (wanted, got))
    return wanted == got


if __name__ == "__main__":
    main()
