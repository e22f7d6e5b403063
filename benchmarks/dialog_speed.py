"""What the dialog engine costs: loading the built-in project, and turn 1 against turn 1,000."""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from helpr.assistant.assistant import Assistant
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project import load_project

from .report import SHARED, print_table

TURNS = 1000
WINDOW = 20
SCRIPTS = {
    BUILT_IN: ("hello", "what time is it", "call Mom", "no", "thanks"),
    SHARED / "rasa/helpdesk-assistant": ("hello", "help", "are you a bot", "thanks", "bye"),
}


def turn_times(folder: Path, script: Sequence[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as home, Assistant(folder, device="sim", home=home) as bot:
        talk = bot.conversation()
        times = [talk.turn(script[n % len(script)]).ms["policy"] for n in range(TURNS)]
        name, rules = "built-in" if folder == BUILT_IN else folder.name, len(bot.project.rules)
    return [name, str(rules), f"{median(times[:WINDOW]):.2f}", f"{median(times[-WINDOW:]):.2f}"]


def load_ms() -> float:
    started = time.process_time()
    load_project(BUILT_IN)
    return 1000 * (time.process_time() - started)


def main() -> None:
    loads = [load_ms() for _ in range(6)]
    examples = len(load_project(BUILT_IN).training.examples)
    header = ("Built-in examples", "First load with imports, CPU ms", "Later loads, CPU ms")
    print_table(header, [(examples, loads[0], median(loads[1:]))])
    header_of_turns = ("Project", "Rules", "Policy ms, turns 1-20", "Policy ms, turns 981-1,000")
    print_table(header_of_turns, (turn_times(*each) for each in SCRIPTS.items()))


if __name__ == "__main__":
    main()
