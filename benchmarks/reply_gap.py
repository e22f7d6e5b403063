"""From the last word at the microphone to the first sound at the speaker, through PulseAudio."""

import argparse
import os
import sys
from collections import defaultdict

from helpr.assistant.folders import cache_folder

from .report import percentile, print_table
from .spoken import RECOGNISERS, Pulse, Talking, helpr_talking, spoken
from .stock_whisper import stock_whisper

COMMAND, CONFIRMATION, DICTATION = "command", "confirmation", "dictation"
SCRIPT = (
    ("Take a photo.", COMMAND),
    ("Send it to Alex.", COMMAND),
    ("Yes.", CONFIRMATION),
    ("What time is it?", COMMAND),
    ("Set a timer for ten minutes.", COMMAND),
    ("Open Spotify.", COMMAND),
    ("Call Alice.", COMMAND),
    ("No.", CONFIRMATION),
    ("Turn the volume up.", COMMAND),
    ("Tell Alex that I will be late for dinner.", DICTATION),
    ("Yes please.", CONFIRMATION),
    ("Turn off Bluetooth.", COMMAND),
    ("Wake me up at seven thirty.", COMMAND),
    ("How much battery is left?", COMMAND),
    ("Navigate to the airport.", COMMAND),
    ("Call Mom.", COMMAND),
    ("Go ahead.", CONFIRMATION),
    ("Hang up.", COMMAND),
    ("Take a note that the meeting moved to the second floor.", DICTATION),
    ("Pause the music.", COMMAND),
)

Gaps = dict[str, list[float]]


def measure(talking: Talking, rounds: int) -> Gaps:
    """Milliseconds, by kind of turn. The two voices take turns, and swap in each round."""
    gaps = defaultdict(list)
    for shift in range(rounds):
        for number, (text, kind) in enumerate(SCRIPT):
            try:
                gap = 1000 * talking.ask(spoken(text, number + shift), seconds=10)
            except TimeoutError:
                gaps["unanswered"].append(0)
                print(f"  none     {text}", file=sys.stderr)
                continue
            gaps[DICTATION if kind == DICTATION else COMMAND].append(gap)
            print(f"{gap:6.0f} ms  {text} ({talking.lines('you:')[-1]})", file=sys.stderr)
    return gaps


def stock_talking(pulse: Pulse) -> Talking:
    # faster-whisper needs an older `tokenizers` than Helpr, so it has a folder of its own.
    packages = cache_folder() / "stock-stack"
    if not (packages / "faster_whisper").is_dir():
        raise SystemExit(f"First run: pip install --target {packages} faster-whisper")
    program = (sys.executable, "-m", "benchmarks.stock_stack", str(stock_whisper()))
    env = {"PYTHONPATH": str(packages), "OMP_NUM_THREADS": str(min(os.cpu_count() or 1, 4))}
    return Talking(pulse, program=program, env=env)


def row(name: str, gaps: Gaps, stock: Gaps) -> list[object]:
    cells: list[object] = [name, len(gaps[COMMAND]), len(gaps["unanswered"])]
    for rank in (50, 95):
        gap = percentile(gaps[COMMAND], rank)
        cells += [round(gap), f"{percentile(stock[COMMAND], rank) / gap:.1f}x"]
    return [*cells, round(percentile(gaps[DICTATION], 50))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="times through the script")
    rounds = parser.parse_args().rounds
    for shift in range(rounds):
        for number, (text, _) in enumerate(SCRIPT):
            spoken(text, number + shift)  # Rendered now, while nothing is being timed.
    results = {}
    with Pulse() as pulse:
        with stock_talking(pulse) as stock:
            results["Stock stack"] = measure(stock, rounds)
        for name, vosk in RECOGNISERS.items():
            with helpr_talking(pulse, "--open-mic", vosk=vosk) as helpr:
                results[name] = measure(helpr, rounds)
    header = ["Stack", "Turns", "Unanswered", "Median, ms", "Shorter", "p95, ms", "Shorter"]
    rows = (row(name, gaps, results["Stock stack"]) for name, gaps in results.items())
    print_table([*header, "Dictation, ms"], rows)


if __name__ == "__main__":
    main()
