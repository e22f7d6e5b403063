"""From the last word at the microphone to the first sound at the speaker, through PulseAudio.

The sentences are people's own, drawn from the reported rows of TOPv2 and SLURP, and sorted into
kinds by what Helpr makes of them when they are typed.
"""

import argparse
import os
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from helpr.assistant.folders import cache_folder
from helpr.assistant.turn import Completeness, Draft

from .peoples_requests import read_requests
from .recordings import assistant_with_both
from .report import percentile, print_table
from .spoken import RECOGNISERS, TUNING_USERS, USERS, Pulse, Talking, helpr_talking, spoken
from .stock_whisper import stock_whisper

SHORT, LONG, DICTATION, DECLINED = KINDS = ("Short", "Long", "Dictation", "Declined")
SHORT_WORDS, LONG_WORDS, MOST_WORDS = 5, 8, 16
CALLING_OFF = "Never mind."
"""Closes a question, so that it can't take the next sentence for its answer. It isn't timed."""
CALLING_OFF_VOICE = "flite:rms"
"""Piper's john follows so few words with a stray sound, which would be a turn of its own."""

Gaps = dict[str, list[float]]


@dataclass(frozen=True)
class Line:
    text: str
    voice: str
    kind: str
    asks: bool


def script(count: int, tuning: bool) -> Iterator[Line]:
    rows = [each.text for name in ("top", "slurp") for each in read_requests(name, tuning)]
    wanted, voices = dict.fromkeys(KINDS, count), cycle(TUNING_USERS if tuning else USERS)
    with assistant_with_both() as assistant:
        for text in random.Random(17).sample(rows, len(rows)):
            talk = assistant.conversation()
            draft = talk.draft(text)
            if wanted.get(kind := _kind(draft)):
                wanted[kind] -= 1
                yield Line(text, next(voices), kind, bool(talk.commit(draft).awaiting))
            if not any(wanted.values()):
                return


def _kind(draft: Draft) -> str:
    words = len(draft.parse.text.split())
    if words > MOST_WORDS:
        return ""
    if draft.completeness is Completeness.DICTATED:
        return DICTATION
    if not draft.understood:
        return DECLINED
    return SHORT if words <= SHORT_WORDS else LONG if words >= LONG_WORDS else ""


def measure(talking: Talking, lines: Sequence[Line], *, converses: bool) -> Gaps:
    gaps = defaultdict(list)
    for line in lines:
        try:
            gap = 1000 * talking.ask(spoken(line.text, line.voice), seconds=10)
            gaps[line.kind].append(gap)
            print(f"{gap:6.0f} ms  {line.kind}: {talking.lines('you:')[-1:]}", file=sys.stderr)
            if converses and (line.asks or talking.lines("helpr:")[-1].endswith("?")):
                talking.ask(spoken(CALLING_OFF, CALLING_OFF_VOICE), seconds=10)
        except TimeoutError:
            print(f"  none     {line.text}", file=sys.stderr)
    return gaps


def stock_talking(pulse: Pulse) -> Talking:
    # faster-whisper needs an older `tokenizers` than Helpr, so it has a folder of its own.
    packages = cache_folder() / "stock-stack"
    if not (packages / "faster_whisper").is_dir():
        raise SystemExit(f"First run: pip install --target {packages} faster-whisper")
    program = (sys.executable, "-m", "benchmarks.stock_stack", str(stock_whisper()))
    env = {"PYTHONPATH": str(packages), "OMP_NUM_THREADS": str(min(os.cpu_count() or 1, 4))}
    return Talking(pulse, program=program, env=env)


def rows(name: str, gaps: Gaps, stock: Gaps) -> Iterator[list[object]]:
    for kind in KINDS:
        median, slow = (percentile(gaps[kind], rank) for rank in (50, 95))
        shorter = f"{percentile(stock[kind], 50) / median:.1f}x"
        yield [name, kind, len(gaps[kind]), round(median), shorter, round(slow)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=20, help="sentences of each kind")
    parser.add_argument("--tuning", action="store_true", help="other sentences and voices")
    parser.add_argument("--voices", nargs="+", default=["en_US-ljspeech-medium"])
    options = parser.parse_args()
    lines = list(script(options.each, options.tuning))
    for line in lines:
        spoken(line.text, line.voice)  # Rendered now, while nothing is being timed.
    results, vosk = {}, RECOGNISERS["Vosk and Whisper"]
    with Pulse() as pulse:
        with stock_talking(pulse) as stock:
            results["Stock stack"] = measure(stock, lines, converses=False)
        for voice in options.voices:
            with helpr_talking(pulse, "--open-mic", "--voice", voice, vosk=vosk) as helpr:
                results[f"Helpr, {voice}"] = measure(helpr, lines, converses=True)
    stock_gaps = results["Stock stack"]
    print_table(
        ["Stack", "Kind", "Answered", "Median, ms", "Shorter", "p95, ms"],
        [row for name, gaps in results.items() for row in rows(name, gaps, stock_gaps)],
    )


if __name__ == "__main__":
    main()
