"""Smart-home commands, some of which Helpr supports, and noise: the rest must do nothing."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from helpr.assistant.assistant import Assistant
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.turn import Draft

from .recordings import arguments, assistant_with_both, drafts, kitchen, recordings
from .report import print_table

# Model-labelled: the transcripts that ask for something that Helpr can do.
SUPPORTED = re.compile(
    r".*(timer|weather|date|shopping list).*|next( track)?|skip this song|pause|resume|nevermind"
    r"|what time is it|what('s| is) the (time|temp|temperature)|set brightness to .*",
    re.IGNORECASE,
)


def effect(draft: Draft | None, assistant: Assistant) -> list[tuple[str, str]]:
    """The actions that the turn runs, with their arguments apart from case."""
    if draft is None:
        return []
    actions = assistant.conversation().commit(draft).actions
    return [(action.name, str(action.arguments).lower()) for action in actions]


def verdict(row: dict[str, Any], draft: Draft | None, assistant: Assistant) -> str:
    """A supported recording is right if it does just what its typed transcript does."""
    done = effect(draft, assistant)
    if not SUPPORTED.fullmatch(row["text"]):
        return "wrong" if done else "ignored"
    if done == effect(assistant.conversation().draft(row["text"]), assistant):
        return "right"
    return "wrong" if done else "missed"


def noises() -> list[dict[str, Any]]:
    """Every two seconds of the kitchen, as loud as speech."""
    starts = range(0, len(kitchen()) - 2 * SAMPLE_RATE, 2 * SAMPLE_RATE)
    clips = (kitchen()[start : start + 2 * SAMPLE_RATE] for start in starts)
    return [{"text": "(noise)", "samples": clip / abs(clip).max() / 2} for clip in clips]


def measure(rows: str, faults: bool) -> Iterator[list[object]]:
    commands = [row for row in recordings("home", rows) if row["text"]]
    with assistant_with_both() as assistant:
        both, drafter = assistant.hearing(), assistant.conversation().draft
        for kind, clips in (("Commands", commands), ("Kitchen noise", noises())):
            counts = {"Whisper alone": Counter[str](), "Two passes": Counter[str]()}
            for row in clips:
                for name, draft in zip(counts, drafts(both, row["samples"], drafter), strict=True):
                    outcome = verdict(row, draft, assistant)
                    counts[name][outcome] += 1
                    if faults and outcome in ("wrong", "missed"):
                        print(name, outcome, row["text"], "heard as", draft and draft.parse.text)
            for name, count in counts.items():
                yield [kind, name, *(count[key] for key in ("right", "missed", "ignored", "wrong"))]


def main() -> None:
    options = arguments(__doc__, rows="all").parse_args()
    header = ("Clips", "Recognisers", "Done right", "Missed", "Rightly ignored", "Wrong action")
    print_table(header, measure(options.rows, options.faults))


if __name__ == "__main__":
    main()
