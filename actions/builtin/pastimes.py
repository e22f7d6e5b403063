"""A coin, dice, a random number and a joke."""

import random

from ..api.action import action
from ..api.particulars import Bounds, Dice
from ..api.result import Outcome
from ..device import Device

MOST_DICE = 20
JOKES = 12
"""How many `utter_joke_N` the domain has."""


@action(roles=("reacts", "adds_up"))
def toss_coin() -> Outcome:
    return Outcome(say=random.choice(("utter_heads", "utter_tails")), undo=[])


@action(roles=("reacts", "adds_up"))
def roll_dice(dice: Dice | None = None) -> Outcome:
    dice = dice or Dice()
    if not 1 <= dice.count <= MOST_DICE or dice.sides < 2:
        return Outcome("failed", "utter_dice_range", {"most": MOST_DICE})
    rolls = [random.randint(1, dice.sides) for _ in range(dice.count)]
    total = {"total": sum(rolls)} if dice.count > 1 else {}
    return Outcome(say="utter_rolled", values={"rolls": list(map(str, rolls)), **total}, undo=[])


@action(roles=("reacts", "adds_up"))
def pick_number(bounds: Bounds | None = None) -> Outcome:
    bounds = bounds or Bounds()
    low, high = min(bounds.low, bounds.high), bounds.high
    values = {"number": random.randint(low, high), "low": low, "high": high}
    return Outcome(say="utter_picked_number", values=values, undo=[])


@action(roles=("reacts", "adds_up"))
def tell_joke(device: Device) -> Outcome:
    """In turn, so that none comes twice before all have been told."""
    with device.records.edit() as records:
        records["joke"] = number = records.get("joke", 0) % JOKES + 1
    return Outcome(say=f"utter_joke_{number}", undo=[])
