"""Whether the built-in assistant does the right thing on requests that it has never seen.

The requests are model-written, without sight of the training data. Odd rows are for tuning, even
rows for reporting. Each is said in a new conversation with the simulated phone, and a read-back is
answered with a yes.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from helpr import Assistant, Turn
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.trained import TrainedProject, load_trained
from helpr.nlu.tokens import plain

from .report import print_table

REQUESTS = Path(__file__).parent / "requests"
NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
ARTICLES = {"a", "an", "the", "my", "some"}
SENDS = {"call", "send_message", "send_email", "share_photo", "share_screenshot"}
Row = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the odd rows, and list misses")
    tuning = parser.parse_args().tuning
    trained = load_trained(BUILT_IN)

    asked = list(_held(trained, _rows("in_scope", tuning), agreeing=True))
    chosen = [each for each in asked if _ran(each[1]) == [each[0]["action"]]]
    right = [each for each in chosen if _has_arguments(*each)]
    others = list(_held(trained, _rows("out_of_scope", tuning), agreeing=False))
    acted = [each for each in others if each[1].actions]
    if tuning:
        for row, turn, _ in [each for each in asked if each not in right] + acted:
            print(f"{row}\n    {turn.parse.intent.name}: {turn.reply}")

    def of_kind(results: list[Any], kind: str) -> list[Any]:
        return [each for each in results if each[0]["kind"] == kind]

    counts = [
        ("Right action", chosen, asked),
        ("Right action and arguments", right, asked),
        ("Out of scope, acted on", of_kind(acted, "other"), of_kind(others, "other")),
        ("Negated, acted on", of_kind(acted, "negated"), of_kind(others, "negated")),
        ("Either, sent or called", [each for each in acted if SENDS & {*_ran(each[1])}], others),
    ]
    print_table(
        ["Measure", "Requests", "%"],
        [
            (name, f"{len(some)} of {len(of)}", 100 * len(some) / len(of))
            for name, some, of in counts
        ],
    )


def _rows(name: str, tuning: bool) -> list[Row]:
    lines = (REQUESTS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines[0 if tuning else 1 :: 2]]


def _held(
    trained: TrainedProject, rows: list[Row], agreeing: bool
) -> Iterator[tuple[Row, Turn, dict[str, str]]]:
    """Each row with its last turn, and the names of the phone's apps."""
    for row in rows:
        with (
            tempfile.TemporaryDirectory() as home,
            Assistant(trained, device="sim", home=home, clock=lambda: NOW) as assistant,
        ):
            turn = assistant.say(row["text"])
            if agreeing and turn.awaiting == "confirmation" and not turn.plan:
                agreed = assistant.say("yes")
                turn = Turn(turn.parse, turn.messages, actions=turn.actions + agreed.actions)
            yield row, turn, {key: app.name for key, app in assistant.context().apps.items()}


def _ran(turn: Turn) -> list[str]:
    return [each.name for each in turn.actions]


def _has_arguments(row: Row, turn: Turn, app_names: dict[str, str]) -> bool:
    got = dict(turn.actions[0].arguments) | {"app": app_names.get(turn.actions[0].app or "")}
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
