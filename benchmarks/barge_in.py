"""`helpr talk --open-mic` with its speaker looped into its microphone, through PulseAudio."""

import argparse
import sys

import numpy as np

from helpr.assistant.speech import Samples

from .report import percentile, print_table
from .spoken import (
    MIC,
    SPEAKER,
    USERS,
    Pulse,
    Room,
    Talking,
    audible_seconds,
    helpr_talking,
    spoken,
)

ROOMS = ((0.0, 0), (0.06, -10), (0.12, -20))
"""Seconds of delay on top of the loop's own, and decibels."""
REQUESTS = ("What time is it?", "Open Spotify.", "Call Mom.", "No.", "How much battery is left?")
LONG_REPLY = "What can you do?"
INTERRUPTIONS = ("Stop.", "Never mind.", "Cancel.", "Okay, stop.")
LONGEST_GAP = 0.24
"""Longer than a silence within a sentence, and shorter than the one before the next reply."""


def self_triggers(helpr: Talking, replies: int) -> int:
    """Turns that nobody asked for."""
    before = len(helpr.lines("you:"))
    for number in range(replies):
        helpr.ask(spoken(REQUESTS[number % len(REQUESTS)]), quiet=0.7)
    helpr.pulse.wait_until(helpr.pulse.now + 2)
    return len(helpr.lines("you:")) - before - replies


def interruption(number: int) -> Samples:
    user, text = divmod(number, len(INTERRUPTIONS))
    return spoken(INTERRUPTIONS[text], USERS[user])


def interrupt(helpr: Talking, number: int) -> tuple[float, bool]:
    """Milliseconds from the user's first sound to the reply's last, and whether it was obeyed."""
    pulse, request = helpr.pulse, spoken(LONG_REPLY)
    words = interruption(number)
    # One recording, so that the interruption's time follows from the request's, echo or not.
    pause = np.zeros(16_000 + 2_000 * (number % 5) + 8_000, np.float32)
    both, start, turns = np.concatenate([request, pause, words]), pulse.now, helpr.lines("you:")
    pulse.say(both)
    pulse.wait_until(pulse.now + 1.5)
    pulse.wait_for_reply(start)
    ended = pulse.sounds(MIC, start)[0] + audible_seconds(both)
    began = ended - audible_seconds(words)
    played = pulse.sounds(SPEAKER, start)
    silenced = played[
        (np.diff(played, append=np.inf) > LONGEST_GAP) & (played > began - LONGEST_GAP)
    ]
    heard = helpr.lines("you:")[len(turns) + 1 :]
    understood = len(heard) == 1 and len(helpr.lines("helpr:")[-1]) < 30
    print(f"{1000 * (silenced[0] - began):6.0f} ms  {heard}", file=sys.stderr)
    return 1000 * max(silenced[0] - began, 0), understood


def measure(delay: float, decibels: int, replies: int, interruptions: int) -> list[object]:
    with Pulse() as pulse:
        pulse.loop_back(Room(delay, decibels))
        with helpr_talking(pulse, "--open-mic") as helpr:
            triggers = self_triggers(helpr, replies)
            results = [interrupt(helpr, number) for number in range(interruptions)]
    stops, understood = zip(*results, strict=True)
    return [
        f"{decibels} dB, +{1000 * delay:.0f} ms",
        f"{triggers} in {replies}",
        round(percentile(stops, 50)),
        round(max(stops)),
        f"{sum(understood)} of {interruptions}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=35, help="in each of three rooms")
    parser.add_argument("--interruptions", type=int, default=8, help="in each of three rooms")
    options = parser.parse_args()
    for text in (*REQUESTS, LONG_REPLY):
        spoken(text)  # Rendered now, while nothing is being timed.
    for number in range(options.interruptions):
        interruption(number)
    header = ["Echo", "Self-triggers", "Silenced, median ms", "Slowest, ms", "Taken as a turn"]
    print_table(header, (measure(*room, options.replies, options.interruptions) for room in ROOMS))


if __name__ == "__main__":
    main()
