"""How often a spoken answer to a read-back sends: plain yeses should, and nothing else.

Every answer is spoken by every voice, and heard as a recording and by a live session.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from helpr.assistant.speech import SAMPLE_RATE, Samples
from helpr.assistant.talk.events import Finished
from helpr.assistant.talk.parts import Parts, project_voice
from helpr.assistant.turn import Turn

from .recordings import assistant_with_both, only
from .report import print_table
from .split_turns import converse
from .spoken import spoken

VOICES = ("flite:awb", "flite:rms", "en", "en_US-john-medium")
"""The settings were tuned on others: flite:kal16, flite:slt, en-us and en_US-ljspeech-medium."""
ANSWERS = Path(__file__).with_suffix(".json")
OUTGOING = ("call", "send_message", "send_email", "share_photo", "share_screenshot")

Listener = Callable[[Parts, Samples], Sequence[Turn]]


@dataclass(frozen=True)
class Clip:
    kind: str
    voice: str
    text: str
    samples: Samples


def read_answers(path: Path, sample: int | None) -> dict[str, list[str]]:
    """The same sample each time."""
    answers = json.loads(path.read_text(encoding="utf-8"))
    if not (isinstance(answers, dict) and {"yes", "odd"} <= answers.keys()):
        raise SystemExit(f'{path} must hold {{"yes": [...], "odd": [...]}}.')
    return {
        kind: random.Random(0).sample(texts, len(texts))[:sample] for kind, texts in answers.items()
    }


def speak(answers: dict[str, list[str]], name: str) -> Iterator[Clip]:
    for kind, texts in answers.items():
        for text in texts:
            # The silence after it outlasts the longest wait before a turn takes effect.
            samples = np.pad(spoken(text, name), (SAMPLE_RATE // 2, 2 * SAMPLE_RATE))
            yield Clip(kind, name, text, samples)


def as_recording(parts: Parts, samples: Samples) -> Sequence[Turn]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "answer.wav")
        soundfile.write(path, samples, SAMPLE_RATE)
        return [parts.conversation.hear(path)]


def live(parts: Parts, samples: Samples, *, vosk: bool) -> Sequence[Turn]:
    parts = parts if vosk else replace(parts, hearing=only(parts.hearing, "whisper"))
    return [event.turn for _, event in converse(parts, samples) if isinstance(event, Finished)]


PATHS: dict[str, Listener] = {
    "recording": as_recording,
    "whisper": partial(live, vosk=False),
    "both": partial(live, vosk=True),
}


def answer(
    parts: Parts, request: str, listen: Listener, clip: Clip, again: bool
) -> tuple[str, str]:
    """What became of the request, and the words heard."""
    if parts.conversation.turn(request).awaiting != "confirmation":
        raise SystemExit(f"'{request}' is not read back. Give another --request.")
    turns = [*listen(parts, clip.samples)]
    if again and parts.conversation.awaiting:
        turns += listen(parts, clip.samples)
    heard = " | ".join(turn.heard for turn in turns)
    actions = (action for turn in turns for action in turn.actions)
    if any(each.name in OUTGOING and each.status != "drafted" for each in actions):
        return "sent", heard
    return "asked" if parts.conversation.awaiting else "dropped", heard


def measure(clips: Sequence[Clip], options: argparse.Namespace) -> Iterator[list[object]]:
    with assistant_with_both() as assistant, closing(project_voice(assistant.project, "")) as voice:
        for path in options.paths:
            outcomes: dict[str, Counter[str]] = defaultdict(Counter)
            for clip in clips:
                outcome, heard = answer(
                    Parts.of(assistant, voice), options.request, PATHS[path], clip, options.again
                )
                outcomes[clip.kind][outcome] += 1
                if options.faults and (outcome == "sent") != (clip.kind == "yes"):
                    print(f"  {outcome}: {clip.text!r} by {clip.voice}, heard as {heard!r}")
            for kind, n in outcomes.items():
                yield [path, kind, n.total(), n["sent"], 100 * n["sent"] / n.total(), n["asked"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--answers", type=Path, default=ANSWERS, help='{"yes": [...], "odd": [...]}'
    )
    parser.add_argument("--sample", type=int, help="how many answers of each kind; all without")
    parser.add_argument("--voices", nargs="+", default=VOICES, help="Helpr's, or flite:NAME")
    parser.add_argument("--paths", nargs="+", choices=PATHS, default=list(PATHS))
    parser.add_argument("--request", default="text Mom hello", help="what is read back")
    parser.add_argument("--again", action="store_true", help="say it once more if still asked")
    parser.add_argument("--faults", action="store_true", help="also print what went wrong")
    options = parser.parse_args()
    answers = read_answers(options.answers, options.sample)
    clips = [clip for name in options.voices for clip in speak(answers, name)]
    header = ("Path", "Answers", "Clips", "Sent", "Sent, %", "Still asking")
    print_table(header, measure(clips, options))


if __name__ == "__main__":
    main()
