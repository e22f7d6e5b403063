"""What recognition costs in accuracy: the same requests typed, spoken, and spoken in noise.

People's sentences from TOPv2 are scored as `peoples_requests` scores them. The sentences about
numbers and small words are model-written, and are right if they do what they do when typed.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from helpr import Assistant
from helpr.assistant.speech import SAMPLE_RATE

from .peoples_requests import NOW, SEED, Result, read_requests
from .recordings import assistant_with_both, in_noise
from .report import print_table
from .spoken import TUNING_USERS, USERS, spoken

DECIBELS = 12
NUMBERS = (
    *(
        f"start a timer for {number} minutes"
        for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")
        for number in (f"{stem}teen", f"{stem}ty".replace("fourty", "forty"))
    ),
    *("set an alarm for ten to seven", "wake me up at five to six", "alarm for twenty past eight"),
    *("turn off the wifi", "turn bluetooth off", "turn off do not disturb"),
)


class Listener:
    """Says each sentence to a new phone with an empty memory."""

    def __init__(self, first: Assistant, folder: Path) -> None:
        self._trained, self._hearing, self._clip = first.trained, first.hearing(), folder / "a.wav"

    def turn(self, text: str, voice: str = "", noise: int | None = None) -> dict[str, Any]:
        with (
            tempfile.TemporaryDirectory() as home,
            Assistant(self._trained, device="sim", home=home, clock=lambda: NOW) as assistant,
        ):
            assistant.hearing = lambda: self._hearing  # Only saves loading the models again.
            return assistant.say(self._recording(text, voice, noise) if voice else text).as_json()

    def _recording(self, text: str, voice: str, noise: int | None) -> Path:
        samples = np.pad(spoken(text, voice), SAMPLE_RATE // 3)
        heard = samples if noise is None else in_noise(samples, DECIBELS, noise)
        soundfile.write(self._clip, heard, SAMPLE_RATE)
        return self._clip


def peoples(listener: Listener, count: int, tuning: bool) -> Iterator[list[object]]:
    requests = random.Random(SEED).sample(list(read_requests("top", tuning)), count)
    voices = TUNING_USERS if tuning else USERS
    for way in ("Typed", "Spoken", f"Spoken, kitchen at {DECIBELS} dB"):
        results = [
            Result(it, listener.turn(it.text, voice * (way != "Typed"), n if "dB" in way else None))
            for n, (it, voice) in enumerate(zip(requests, cycle(voices)))
        ]
        right, wrong = (sum(getattr(it, k) for it in results) for k in ("is_right", "is_wrong"))
        yield [way, count, 100 * right / count, 100 * wrong / count]


def numbers(listener: Listener, tuning: bool) -> list[object]:
    counts: Counter[str] = Counter()
    for text, voice in product(NUMBERS, TUNING_USERS if tuning else USERS):
        typed, heard = (_deeds(listener.turn(text, each)) for each in ("", voice))
        counts["same" if heard == typed else "other" if heard else "none"] += 1
    return [counts.total(), counts["same"], counts["none"], counts["other"]]


def _deeds(turn: dict[str, Any]) -> list[object]:
    return [(each["name"], each["arguments"]) for each in turn["actions"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=200)
    parser.add_argument("--tuning", action="store_true", help="other sentences and voices")
    options = parser.parse_args()
    with assistant_with_both() as first, tempfile.TemporaryDirectory() as folder:
        listener = Listener(first, Path(folder))
        header = ["Numbers and small words", "As typed", "Asked, or did nothing", "Did otherwise"]
        print_table(header, [numbers(listener, options.tuning)])
        header = ["TOPv2", "Rows", "Right, %", "Wrong action, %"]
        print_table(header, peoples(listener, options.rows, options.tuning))


if __name__ == "__main__":
    main()
