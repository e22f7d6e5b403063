"""What `helpr talk` costs while it waits: start-up, processor and memory. Linux only."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np

from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.talk.parts import Parts, project_voice
from helpr.assistant.talk.session import Session
from helpr.assistant.talk.settings import Timing

from .recordings import assistant_with_both, kitchen
from .report import print_table
from .spoken import RECOGNISERS, Inline, Pulse, helpr_talking, spoken

IDLE_SECONDS = 10
EACH_MINUTE = (
    "Hey helper, set a timer for ten minutes.",
    "I think we should leave before the traffic starts.",
    "Hey helper, what time is it?",
)


def family(pid: int) -> list[Path]:
    """The process and its children, among them the voice."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{each}") for each in (pid, *children)]


def processor_seconds(pid: int) -> float:
    stats = ((each / "stat").read_text().rpartition(")")[2].split() for each in family(pid))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> int:
    pages = sum(int((each / "statm").read_text().split()[1]) for each in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") // 10**6


def live(name: str, vosk: str) -> list[object]:
    request, noise = spoken(EACH_MINUTE[0]), kitchen()[: IDLE_SECONDS * SAMPLE_RATE]
    with Pulse() as pulse:
        with helpr_talking(pulse, vosk=vosk):
            pass  # The next start is a warm one.
        start = time.monotonic()
        with helpr_talking(pulse, vosk=vosk) as helpr:
            cells: list[object] = [name, time.monotonic() - start]
            pid = helpr.process.pid
            pulse.say(np.zeros_like(noise))  # The voice first renders its commonest sentences.
            for sound in (np.zeros_like(noise), noise):
                before, start = processor_seconds(pid), time.monotonic()
                pulse.say(sound)
                cells.append(100 * (processor_seconds(pid) - before) / (time.monotonic() - start))
            helpr.ask(request)
            return [*cells, megabytes(pid)]


def an_hour() -> Iterator[list[object]]:
    """Through one session, faster than real time."""
    clips = cycle(
        [np.pad(spoken(text), (0, 20 * SAMPLE_RATE))[: 20 * SAMPLE_RATE] for text in EACH_MINUTE]
    )
    with assistant_with_both() as assistant, closing(project_voice(assistant.project, "")) as voice:
        parts = replace(Parts.of(assistant, voice), workers=Inline())
        session = Session(parts, Timing(), lambda _: None, open_mic=False)
        for minute in range(1, 61):
            for _ in EACH_MINUTE:
                for piece in next(clips).reshape(-1, SAMPLE_RATE // 20):
                    session.feed(piece)
            if minute in (1, 10, 30, 60):
                yield [minute, megabytes(os.getpid())]


def main() -> None:
    header = ["Recognisers", "Warm start, s", "Silence, % of a core", "Kitchen, % of a core", "MB"]
    print_table(header, (live(*each) for each in RECOGNISERS.items()))
    print_table(["Minutes of audio", "MB, with the benchmark's own"], an_hour())


if __name__ == "__main__":
    main()
