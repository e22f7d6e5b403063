"""Speech to intent on Picovoice's coffee orders, with the ordinary project in examples/coffee."""

from collections.abc import Iterator
from typing import Any

from helpr.assistant.turn import Draft
from helpr.nlu.tokens import plain

from .recordings import ROOT, arguments, assistant_with_both, drafts, in_noise, recordings
from .report import print_table


def is_right(draft: Draft | None, order: dict[str, Any]) -> bool:
    """The intent and every labelled slot match. "12 ounce" and "twelve ounce" are one value."""
    if draft is None or draft.parse.intent.name != order["intent"]:
        return False
    slots = {each.entity: plain(str(each.value)) for each in draft.parse.entities}
    return all(slots.get(name) == plain(value) for name, value in order["slots"].items())


def measure(rows: str, levels: list[float], faults: bool) -> Iterator[list[object]]:
    orders = recordings("coffee", rows)
    with assistant_with_both(ROOT / "examples" / "coffee") as assistant:
        both, drafter = assistant.hearing(), assistant.conversation().draft
        for level in [None, *levels]:
            right = {"whisper": 0, "both": 0}
            for seed, order in enumerate(orders):
                clean = order["samples"]
                samples = clean if level is None else in_noise(clean, level, seed)
                for name, draft in zip(right, drafts(both, samples, drafter), strict=True):
                    right[name] += is_right(draft, order)
                    if faults and not is_right(draft, order):
                        print(name, order["slots"], draft and draft.parse.text)
            noise = "none" if level is None else f"{level:g} dB"
            yield [noise, len(orders), *(100 * count / len(orders) for count in right.values())]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--noise", type=float, nargs="*", default=[12, 6], metavar="DB")
    options = parser.parse_args()
    header = ("Kitchen noise", "Orders", "Whisper alone, % right", "Two passes, % right")
    print_table(header, measure(options.rows, options.noise, options.faults))


if __name__ == "__main__":
    main()
