"""Whether a title, an item or a query is kept whole.

Each request is said to a new simulated phone, and no question is answered. It uses only the
documented Python interface, so it can score any release.
"""

import argparse
import json
import logging
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .peoples_requests import first_turns
from .report import print_table

SETS = {"tuning": "free_text.jsonl", "frozen": "frozen_free_text.jsonl"}
ENTRIES = {"add_event", "set_reminder"}
SERVED_BY = {
    "event": ENTRIES,
    "reminder": ENTRIES,
    "list": {"add_to_list"},
    "play": {"play_music", "play_video"},
    "place": {"find_place", "navigate", "show_route"},
    "timer": {"set_timer", "set_alarm"},
    "note": {"take_note", "remember_fact"},
}
VERDICTS = WHOLE, STRAY, IDLE, DROPPED, OTHER = (
    "Whole",
    "With a stray word",
    "Asked or declined",
    "Lost a word",
    "Another action",
)
NO_FREE_TEXT = ("app", "time", "when", "end", "duration", "list", "weekdays", "repeat")


def verdict(row: Mapping[str, Any], turn: Mapping[str, Any]) -> str:
    serving = [each for each in turn["actions"] if each["name"] in SERVED_BY[row["kind"]]]
    if not serving:
        return OTHER if turn["actions"] else IDLE
    pairs = [pair for each in serving for pair in each["arguments"].items()]
    everything = _words(*(value for _, value in pairs))
    if not _words(*row["keep"]) <= everything:
        return DROPPED
    free = _words(*(value for name, value in pairs if name not in NO_FREE_TEXT))
    return STRAY if any(_words(each) <= free for each in row["lose"]) else WHOLE


def _words(*values: object) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", json.dumps(values, ensure_ascii=False).lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", choices=SETS)
    parser.add_argument("--show", action="store_true", help="list the misses, of tuning rows")
    options = parser.parse_args()
    if options.show and options.rows == "frozen":
        parser.error("the frozen rows are never read.")
    logging.disable(logging.WARNING)
    path = Path(__file__).with_name("conversations") / SETS[options.rows]
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    counts: Counter[str] = Counter()
    for row, turn in zip(rows, first_turns(each["text"] for each in rows), strict=True):
        counts[found := verdict(row, turn)] += 1
        if options.show and found != WHOLE:
            print(f"{found}: {row['text']} => {turn['reply']}")
    print_table(["Requests", *VERDICTS], [[len(rows), *(counts[each] for each in VERDICTS)]])


if __name__ == "__main__":
    main()
