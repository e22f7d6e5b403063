"""A whole skill: the examples teach the NLU, and a missing parameter is asked for."""

from helpr import action


@action(
    examples=[
        "what's the tip on 40 dollars",
        "work out a tip for a bill of 85",
        "how much should I tip",
        "calculate the tip",
    ],
    reads_only=True,
)
def work_out_tip(bill: float) -> str:
    return f"Tip {bill * 0.18:.2f}, which makes {bill * 1.18:.2f}."
