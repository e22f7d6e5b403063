"""Counts adb's round trips for everyday requests, and estimates their time on a phone.

    python -m benchmarks.round_trips
    python -m benchmarks.round_trips --against "python-of-0.1.0"

The other release runs this file with `--lines`, which uses only what its docs show.
"""

import argparse
import json
import logging
import subprocess
from tempfile import TemporaryDirectory

from helpr import Assistant

REQUESTS = (
    "text Mom hello",
    "whatsapp Alex I'm late",
    "email Alice that the draft is ready",
    "call Mom",
    "set a timer for 5 minutes",
    "set an alarm for 7 am",
    "open Spotify",
    "play some jazz",
    "navigate to the airport",
    "search for otters",
    "turn off wifi",
    "turn on do not disturb",
    "volume up",
    "set brightness to 30",
    "add lunch to my calendar tomorrow at noon",
    "remind me to pay rent tomorrow at 5 pm",
    "take a photo",
    "take a screenshot",
    "read my notifications",
    "pause the music",
)


def sent_lines():
    logging.disable(logging.WARNING)
    trained = None
    for request in REQUESTS:
        with TemporaryDirectory() as home, Assistant(trained, device="sim", home=home) as helpr:
            trained, turn = helpr.trained, helpr.say(request)
            turn = helpr.say("yes") if turn.awaiting == "confirmation" else turn
            yield [line for action in turn.actions for line in action.commands]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", help="a Python that has another release of Helpr")
    parser.add_argument("--lines", action="store_true", help="print the shell lines as JSON")
    options = parser.parse_args()
    releases = [list(sent_lines())]
    if options.lines:
        print(json.dumps(releases[0]))
        return
    from helpr.actions.simulator.costs import estimated_seconds

    from .report import print_table

    if options.against:
        other = subprocess.check_output([options.against, "-P", __file__, "--lines"])
        releases.append(json.loads(other))
    figures = [
        [it for lines in each for it in (len(lines), sum(map(estimated_seconds, lines)))]
        for each in zip(*releases, strict=True)
    ]
    rows = [[request, *row] for request, row in zip(REQUESTS, figures, strict=True)]
    header = ("Request", "Round trips", "Seconds", "The other's trips", "Seconds")
    print_table(header[: len(rows[0])], [*rows, ["All", *map(sum, zip(*figures, strict=True))]])


if __name__ == "__main__":
    main()
