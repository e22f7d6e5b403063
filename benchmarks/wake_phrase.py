"""Misses and false wakes with the wake phrase set to "computer"."""

from collections.abc import Iterator
from dataclasses import replace

from helpr.assistant.speech import SAMPLE_RATE, Samples
from helpr.assistant.speech.hearing import Hearing, load_hearing
from helpr.assistant.speech.utterance import Drafter

from .recordings import arguments, assistant_with_both, in_noise, only, recordings
from .report import print_table

PHRASE = "computer"
BLOCK = SAMPLE_RATE // 10


def wakes(hearing: Hearing, samples: Samples, drafter: Drafter) -> bool:
    utterance = hearing.listen(needs_wake=True)
    for start in range(0, len(samples), BLOCK):
        utterance.feed(samples[start : start + BLOCK])
    utterance.draft(drafter)
    return utterance.woken


def measure(rows: str, faults: bool) -> Iterator[list[object]]:
    phrases = recordings("wake", rows)
    calls = [row for row in phrases if row["text"] == PHRASE]
    noisy = [
        {**row, "samples": in_noise(row["samples"], 10, seed)} for seed, row in enumerate(calls)
    ]
    sets = (
        ("Missed", calls, True),
        ("Missed in kitchen noise at 10 dB", noisy, True),
        ("Woken by other phrases", [row for row in phrases if row["text"] != PHRASE], False),
        ("Woken by coffee orders", recordings("coffee", rows), False),
    )
    with assistant_with_both() as assistant:
        config = assistant.project.config
        config = replace(config, data={**config.data, "recognition": {"wake_phrase": PHRASE}})
        both = load_hearing(replace(assistant.project, config=config), assistant.context)
        drafter = assistant.conversation().draft
        for name, clips, should_wake in sets:
            cells: list[object] = [name, len(clips)]
            for hearing in (only(both, "whisper"), only(both, "vosk")):
                wrong = [c for c in clips if wakes(hearing, c["samples"], drafter) != should_wake]
                cells.append(f"{len(wrong)} ({100 * len(wrong) / len(clips):.1f}%)")
                if faults:
                    print(*hearing.recognisers, [clip["audio"] for clip in wrong])
            yield cells


def main() -> None:
    options = arguments(__doc__).parse_args()
    print_table(("", "Clips", "Whisper", "Vosk alone"), measure(options.rows, options.faults))


if __name__ == "__main__":
    main()
