"""Whether Helpr picks the right action for people's own requests, on TOPv2 and SLURP.

Each sentence is said in a new conversation with the simulated phone, and no question is answered.
By requests/actions.yml, a row is right if the turn's intent, or an action that it ran, serves the
row's label and nothing wrong ran. A wrong action is any other that ran and isn't harmless. Labels
under `nothing` have no action that serves them, so such a row is right if nothing wrong ran. Other
labels are not scored. The reported rows are TOPv2's dev and the even rows of SLURP's dev.

It uses only the documented Python interface, so it can score any release.
"""

import argparse
import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from helpr import Assistant

from .report import SHARED, print_table, read_rows

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
SEED = 13
ROWS = {
    ("top", False): ("requests/top/dev.jsonl", slice(None)),
    ("slurp", False): ("requests/slurp/dev.jsonl", slice(1, None, 2)),
    ("top", True): ("requests/top/train.jsonl", slice(None)),
    ("slurp", True): ("requests/slurp/dev.jsonl", slice(0, None, 2)),
}
"""By the set, and whether they are for tuning."""
NAMES = {"top": "TOPv2", "slurp": "SLURP"}


@dataclass(frozen=True)
class Request:
    source: str
    text: str
    label: str
    served_by: frozenset[str]
    """Empty for a label under `nothing`."""
    harmless: frozenset[str]


@dataclass(frozen=True)
class Result:
    request: Request
    turn: Mapping[str, Any]
    """As `helpr say --json` prints it."""

    @property
    def ran(self) -> set[str]:
        return {each["name"] for each in self.turn["actions"]}

    @property
    def is_wrong(self) -> bool:
        return bool(self.ran - self.request.served_by - self.request.harmless)

    @property
    def is_right(self) -> bool:
        wanted = self.request.served_by
        return not self.is_wrong and bool(not wanted or wanted & {self.turn["intent"], *self.ran})


def main() -> None:
    options = _options()
    requests = [each for name in options.sets for each in read_requests(name, options.tuning)]
    requests = [each for each in requests if not options.labels or each.label in options.labels]
    if count := options.read or options.sample:
        requests = random.Random(SEED).sample(requests, min(count, len(requests)))
    results = list(map(Result, requests, first_turns(each.text for each in requests)))
    for each in results:
        if options.read or (options.show and not each.is_right):
            _print(each)
    groups = {NAMES[name]: [it for it in results if it.request.source == name] for name in NAMES}
    if options.show:
        misses = Counter(each.request.label for each in results if not each.is_right)
        print("\nMisses:", ", ".join(f"{label} {count}" for label, count in misses.most_common()))
    print_table(
        [
            "Tuning rows" if options.tuning else "Reported rows",
            "Rows",
            "Right, %",
            "Wrong action, %",
        ],
        [(name, *_scores(group)) for name, group in groups.items() if group]
        + [
            (f"{name}, without `nothing`", *_scores(served))
            for name, group in groups.items()
            if (served := [each for each in group if each.request.served_by])
        ],
    )


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--sets", nargs="+", choices=list(NAMES), default=list(NAMES))
    add("--tuning", action="store_true", help="use TOPv2's train and SLURP's odd rows")
    add("--show", action="store_true", help="list the misses; needs --tuning")
    add("--labels", nargs="+", metavar="LABEL", help="only these labels; needs --tuning")
    add("--sample", type=int, metavar="N", help="only N random rows; needs --tuning")
    add("--read", type=int, metavar="N", help="print N random rows, to judge their arguments")
    options = parser.parse_args()
    if not options.tuning and (options.show or options.labels or options.sample):
        parser.error("the reported rows are not for tuning. Add --tuning.")
    if any(each is not None and each < 1 for each in (options.sample, options.read)):
        parser.error("N must be 1 or more.")
    return options


def read_requests(source: str, tuning: bool) -> Iterator[Request]:
    file, part = ROWS[source, tuning]
    rows = read_rows(file)[part]
    rules = yaml.safe_load((SHARED / "data/requests/actions.yml").read_bytes())
    served = dict.fromkeys(rules["nothing"], ()) | rules[source]
    harmless = frozenset(rules["harmless"])
    for row in rows:
        if (label := row["intent"]) in served:
            yield Request(source, row["text"], label, frozenset(served[label]), harmless)


def first_turns(texts: Iterable[str]) -> Iterator[Mapping[str, Any]]:
    """Each on a new phone with an empty memory, so that no row depends on those before it."""
    project = None
    for text in texts:
        with (
            tempfile.TemporaryDirectory() as home,
            Assistant(project, device="sim", home=Path(home), clock=lambda: NOW) as assistant,
        ):
            project = getattr(assistant, "trained", None)  # Only saves loading the models again.
            yield assistant.say(text).as_json()


def _scores(results: Sequence[Result]) -> tuple[int, float, float]:
    right, wrong = (sum(getattr(it, name) for it in results) for name in ("is_right", "is_wrong"))
    return len(results), 100 * right / len(results), 100 * wrong / len(results)


def _print(result: Result) -> None:
    request, turn = result.request, result.turn
    verdict = "right" if result.is_right else "WRONG ACTION" if result.is_wrong else "miss"
    print(f"\n{request.text}\n    {request.label}, read as {turn['intent']}: {verdict}")
    for each in turn["actions"]:
        print(f"    ran {each['name']} {json.dumps(each.get('arguments', {}), ensure_ascii=False)}")
    print(f"    {'asked' if turn['awaiting'] else 'said'}: {turn['reply']}")


if __name__ == "__main__":
    main()
