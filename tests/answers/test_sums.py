"""The grammar and the arithmetic, without the classifier."""

from datetime import datetime
from fractions import Fraction
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpr.actions.builtin.sums import calculate
from helpr.actions.device import DeviceError
from helpr.nlu.english.speaking import spoken
from helpr.policies.kinds.problems import read_problem

NOW = datetime(2026, 3, 4, 11, 50, tzinfo=ZoneInfo("America/New_York"))
SCENE = SimpleNamespace(now=NOW, day_first=False)


def outcome(text):
    return calculate(SCENE, read_problem(text, SCENE))


@pytest.mark.parametrize(
    ("text", "name", "answer"),
    [
        ("eleven plus two times eight", "number", "27"),
        ("(11 + 2) * 8", "number", "104"),
        ("0.1 + 0.7", "number", "0.8"),
        ("1/7*7", "number", "1"),
        ("-3^2", "number", "minus 9"),
        ("could you take 61 away from 40", "number", "minus 21"),
        ("twenty two over seven", "number", "about 3.1429"),
        ("five eighths of 64", "number", "40"),
        ("3 to the 40th", "number", "12,157,665,459,056,928,801"),
        ("7^90", "number", "about 1.145 times 10 to the power of 76"),
        ("12.5% of $88", "number", "$11"),
        ("35 percent off 19 euros", "number", "€12.35"),
        ("14 is what percent of 56", "number", "25"),
        ("percentage change from 80 to 60", "number", "minus 25"),
        ("add up 5, 10, 20 dollars", "number", "$35"),
        ("add nine ninety nine dollars and two fifty dollars", "number", "$12.49"),
        ("the mean of 2, 3 and 10", "number", "5"),
        ("share 91 pounds among seven people", "number", "£13"),
        ("20% tip on $45 split three ways", "each", "$18"),
        ("minus forty celsius in fahrenheit", "measure", "minus 40 degrees Fahrenheit"),
        ("32 degrees in celsius", "measure", "0 degrees Celsius"),
        ("6'2\" in cm", "measure", "187.96 centimeters"),
        ("1 1/2 cups in ounces", "measure", "12 fluid ounces"),
        ("how many ml in a British pint", "measure", "about 568.26 milliliters"),
        ("2 acres in square yards", "measure", "9,680 square yards"),
        ("100 inches in feet and inches", "measure", "8 feet and 4 inches"),
        ("212 f in celsius and kelvin", "measure", "100 degrees Celsius and 373.15 kelvin"),
        ("how many days to Easter", "length", "32 days"),
        ("how many weeks since Christmas", "length", "9 weeks and 6 days"),
        ("how many days in February 2028", "length", "29 days"),
        # The clocks go forward on the 8th.
        ("how many hours until noon on March 9", "length", "119 hours and 10 minutes"),
        ("how long until 1 pm", "length", "1 hour and 10 minutes"),
        ("what's 3 weeks before June 2nd", "date", "Tuesday, May 12, 2026"),
        ("10:45 pm plus 90 minutes", "clock", "12:15 AM"),
        ("how's eighty spelt", "letters", "E, I, G, H, T, Y"),
        ("how many r's are in strawberry", "number", "3"),
    ],
)
def test_answers(text, name, answer):
    assert spoken(outcome(text).values[name], NOW) == answer


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("9^9^9^9", "too_large"),
        ("a billion factorial", "too_large"),
        ("2 to the power of minus a million", "too_large"),
        ("9" * 200 + " + 1", "too_large"),
        ("1 + " * 2000 + "1", "too_long"),
        ("(" * 300 + "1" + ")" * 300, "too_long"),
        ("5 / (2 - 2)", "zero"),
        ("the square root of minus nine", "undefined"),
        ("half of that", "no_last_result"),
    ],
    ids=lambda each: each[:20],
)
def test_refusals(text, why):
    with pytest.raises(DeviceError, match=why):
        outcome(text)


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('true')",
        "3 cups of rice in grams",
        "20 dollars plus 5 euros",
        "7 plus 2 for every guest",
        "how many days until my birthday",
        "how many days until February 30",
    ],
)
def test_what_is_not_read_whole_is_searched_for(text):
    assert outcome(text).then.arguments == {"query": text}


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("+-*"), st.integers(0, 99)), min_size=1, max_size=7))
def test_products_come_before_sums(steps):
    terms = [Fraction(7)]
    for sign, number in steps:
        terms += [terms.pop() * number if sign == "*" else int(f"{sign}{number}")]
    text = "7" + "".join(f" {sign} {number}" for sign, number in steps)
    assert Fraction(outcome(text).produced["result"].digits) == sum(terms)
