"""Needs no device, and changes nothing."""

from helpr import Outcome, action


@action(
    examples=[
        "split 90 dollars between 4 people",
        "divide a bill of 42 three ways",
        "split the bill",
        "what does each of us owe",
    ],
    reads_only=True,
)
def split_bill(total: float, people: int) -> Outcome | str:
    if people < 1:
        return Outcome("failed", text="Somebody has to pay.")
    return f"That's {total / people:.2f} each."
