"""Times typed turns, from the text to the whole reply, on the simulated phone.

    python -m benchmarks.typed_turn

It uses only what the first release's docs show, so that it can time that release too.
"""

import json
import logging
import statistics
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from helpr import Assistant

SHORT = 7


def main():
    logging.disable(logging.WARNING)
    path = Path(__file__).with_name("conversations") / "tuning.jsonl"
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()[::4]]
    times = {"Up to 7 words": [], "Longer": []}
    with TemporaryDirectory() as home, Assistant(device="sim", home=home) as assistant:
        for row in rows:
            talk = assistant.conversation()
            for text in (each for each in row["turns"] if isinstance(each, str)):
                assistant.learning.settle()
                started = perf_counter()
                with suppress(IndexError):  # The first release crashes on a few.
                    talk.turn(text)
                kind = "Longer" if len(text.split()) > SHORT else "Up to 7 words"
                times[kind].append((perf_counter() - started) * 1000)
    for kind, spent in times.items():
        median, slow = statistics.median(spent), statistics.quantiles(spent, n=20)[-1]
        print(f"{kind}: {len(spent)} turns, median {median:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
