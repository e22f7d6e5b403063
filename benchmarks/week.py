"""Plays a simulated week on one profile for each life, and tallies the verdicts on it.

    python -m benchmarks.week play benchmarks/weeks/first.yml > transcript.txt
    python -m benchmarks.week score benchmarks/weeks/first.verdicts.yml

`weeks/README.md` has the formats. Whether a need was met is judged from the transcript.
"""

import argparse
import json
import logging
import os
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from helpr import Assistant
from helpr.assistant.training.trained import load_trained

from .report import print_table

MONDAY = datetime(2026, 3, 2, tzinfo=UTC)
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
VERDICTS = ("met", "reasked", "declined", "missing", "wrong")
BETWEEN_TURNS, BETWEEN_LOOKS = timedelta(seconds=6), timedelta(minutes=5)
NOWHERE = Path(os.devnull) / "nowhere"


class Life:
    def __init__(self, life, trained, folder):
        self.now, phone = MONDAY, Path(folder) / "phone.yml"
        phone.write_text(json.dumps({"phone": life.get("phone")}, default=str))
        device = f"sim:{phone}" if life.get("phone") else "desktop"
        self.assistant = Assistant(trained, device=device, home=folder, clock=lambda: self.now)

    def wait_until(self, when):
        day, clock = when.split()
        hours, minutes = map(int, clock.split(":"))
        end = MONDAY + timedelta(days=DAYS.index(day), hours=hours, minutes=minutes)
        end = max(end, self.now + timedelta(minutes=1))
        while self.now < end:
            self.now = min(self.now + BETWEEN_LOOKS, end)
            for turn in self.assistant.due():
                print(f"\n({self.now:%a %H:%M}, by itself) {_shown(turn)}")

    def converse(self, turns):
        is_asking = False
        for line in turns:
            if line.startswith("?") and not is_asking:
                continue
            turn = self.assistant.say(text := line.removeprefix("?").strip())
            print(f"  you:   {text}\n  helpr: {_shown(turn)}")
            self.now, is_asking = self.now + BETWEEN_TURNS, bool(turn.awaiting)


def _shown(turn):
    ran = (f" [{it.name}: {it.status}]" for it in turn.actions)
    return turn.reply + "".join(ran)


def play(path):
    os.environ.update(
        BROWSER="true",
        PULSE_SERVER=f"unix:{NOWHERE}",
        DBUS_SESSION_BUS_ADDRESS=f"unix:path={NOWHERE}",
        HELPR_OPEN_METEO="off",
        HELPR_WIKIPEDIA="off",
        LC_ALL="en_US.UTF-8",
    )
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    logging.disable(logging.WARNING)
    trained = load_trained()
    for name, life in yaml.safe_load(path.read_bytes()).items():
        with TemporaryDirectory() as folder, (lived := Life(life, trained, folder)).assistant:
            for number, row in enumerate(life["conversations"], 1):
                lived.wait_until(row["at"])
                print(f"\n{name} {number}, {lived.now:%a %H:%M}. Wants: {row['want']}")
                lived.converse(row["turns"])


def score(path):
    lives = {name: Counter(it.values()) for name, it in yaml.safe_load(path.read_bytes()).items()}
    lives["All"] = sum(lives.values(), Counter())
    print_table(
        ["Life", "Needs", *(f"{each.capitalize()}, %" for each in VERDICTS)],
        [[k, it.total(), *(100 * it[v] / it.total() for v in VERDICTS)] for k, it in lives.items()],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("play", "score"))
    parser.add_argument("file", type=Path)
    options = parser.parse_args()
    {"play": play, "score": score}[options.task](options.file)
