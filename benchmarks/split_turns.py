"""How often a live session cuts a human coffee order in two, or acts on only part of it.

The recordings go through the session on its own clock, so recognition takes no time and every
early answer that could happen does.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

import numpy as np

from helpr.assistant.speech import SAMPLE_RATE, Samples
from helpr.assistant.speech.vad import FRAME_SECONDS, VoiceDetector
from helpr.assistant.speech.voices import load_voice
from helpr.assistant.talk import FRAME
from helpr.assistant.talk.events import Event, Heard, StopSpeech
from helpr.assistant.talk.parts import Parts
from helpr.assistant.talk.session import Session
from helpr.assistant.talk.settings import SAFE_SILENCE, Timing

from .coffee import is_right
from .recordings import ROOT, arguments, assistant_with_both, in_noise, recordings
from .report import print_table
from .spoken import Inline

OUTCOMES = {
    "split": "Split or truncated, %",
    "unheard": "Unheard, %",
    "early": "Reply begun and taken back, %",
    "right": "Every slot right, %",
}


def converse(parts: Parts, samples: Samples) -> list[tuple[float, Event]]:
    events: list[tuple[float, Event]] = []

    def note(event: Event) -> None:
        events.append((at / SAMPLE_RATE, event))

    session = Session(replace(parts, workers=Inline()), Timing(), note, open_mic=True)
    for at in range(0, len(samples), FRAME):
        session.feed(samples[at : at + FRAME])
    return events


def outcomes(parts: Parts, order: dict[str, Any], samples: Samples) -> dict[str, bool]:
    events = converse(parts, samples)
    turns = [(time, event.text) for time, event in events if isinstance(event, Heard)]
    speech = np.flatnonzero(np.array(VoiceDetector().feed(order["samples"])) > 0.5)
    # A turn that took effect this soon after the last word cannot have included it.
    too_soon = speech[-1] * FRAME_SECONDS + SAFE_SILENCE / 2
    return {
        "split": len(turns) > 1 or any(time < too_soon for time, _ in turns),
        "unheard": not turns,
        "early": any(isinstance(event, StopSpeech) for _, event in events),
        "right": len(turns) == 1 and is_right(parts.conversation.draft(turns[0][1]), order),
    }


def measure(rows: str, faults: bool) -> Iterator[list[object]]:
    orders = recordings("coffee", rows)
    coffee = assistant_with_both(ROOT / "examples" / "coffee")
    with coffee as assistant, closing(load_voice()) as voice:
        for noise in (None, 12):
            counts: Counter[str] = Counter()
            for seed, order in enumerate(orders):
                samples = np.pad(order["samples"], (0, 2 * SAMPLE_RATE))
                samples = samples if noise is None else in_noise(samples, noise, seed)
                found = outcomes(Parts.of(assistant, voice), order, samples)
                counts.update(found)
                if faults and (found["split"] or not found["right"]):
                    print(order["audio"], found)
            shares = (100 * counts[key] / len(orders) for key in OUTCOMES)
            yield ["none" if noise is None else f"{noise} dB", len(orders), *shares]


def main() -> None:
    options = arguments(__doc__).parse_args()
    header = ("Kitchen noise", "Orders", *OUTCOMES.values())
    print_table(header, measure(options.rows, options.faults))


if __name__ == "__main__":
    main()
