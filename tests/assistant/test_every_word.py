"""Composes requests, repairs and modifiers, and checks that nothing is done with a part unused."""

import random
import re
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from helpr import Assistant

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
PEOPLE = {"Alex": "Alex Chen", "Alice": "Alice Moreno", "Siobhan": "Siobhan O'Brien"}


@dataclass(frozen=True)
class Frame:
    """A request with one value, as it is said and as it must arrive."""

    words: str
    action: str
    values: dict
    takes_a_time: bool = False


FRAMES = [
    Frame("get a countdown going for {} minutes", "set_timer", {n: n * 60 for n in (7, 13, 41)}),
    Frame("bring the volume to {} percent", "set_volume", {n: n for n in (23, 64, 81)}),
    Frame("put the brightness on {} percent", "set_brightness", {n: n for n in (17, 38, 92)}),
    Frame("kindly switch off {}", "switch_off", {"bluetooth": "bluetooth", "wifi": "wifi"}),
    Frame("place a call to {}", "call", PEOPLE),
    Frame("text {} that the kettle is broken", "send_message", PEOPLE),
    Frame(
        "have an alarm ring at {} pm",
        "set_alarm",
        {n: f"2026-03-02T{n + 12}:00:00+00:00" for n in (4, 8, 11)},
        takes_a_time=True,
    ),
]
EDITS = ["no", "sorry", "no wait", "I mean", "or rather", "make that"]
OPENINGS = ["", "", "um ", "okay so ", "hey, "]
TIMES = {
    "at 11 tonight": "2026-03-02T23:00:00+00:00",
    "in a couple of hours": "2026-03-02T11:00:00+00:00",
    "on Thursday": None,
    "tomorrow at noon": "2026-03-03T12:00:00+00:00",
}
CONDITIONS = ["once the film ends", "when I reach the ferry", "unless I say otherwise"]
EXCEPTIONS = ["except on holidays", "apart from the garage one"]


@pytest.fixture(scope="module")
def assistant(built_in, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with Assistant(built_in, device="sim", home=home, clock=lambda: NOW) as assistant:
        yield assistant


def done(assistant, text):
    """What runs, with a yes for each read-back of a call or a message but none for a warning."""
    talk = assistant.conversation()
    turns = [talk.turn(text)]
    while re.search(r'(?:Call|Send ")[^?]*\?$', turns[-1].reply) and "can't" not in turns[-1].reply:
        turns.append(talk.turn("yes"))
    ran = [each for turn in turns for each in turn.actions]
    if any(each.name == "call" for each in ran):
        talk.turn("hang up")
    return [(it.name, [_plain(value) for value in it.arguments.values()]) for it in ran]


def _plain(value):
    return value.get("name", value) if isinstance(value, dict) else value


def request(chance, frames=FRAMES):
    """Its frame, its words with or without a repair, and the value that is meant."""
    frame = chance.choice(frames)
    wrong, right = chance.sample(list(frame.values), 2)
    comma = chance.choice([",", ""])
    value = f"{wrong}{comma} {chance.choice(EDITS)}{comma} {right}"
    return frame, frame.words.format(chance.choice([value, right])), frame.values[right]


def test_only_the_value_that_was_meant_is_acted_on(assistant):
    chance, served = random.Random(11), 0
    for _ in range(70):
        frame, words, value = request(chance)
        ran = done(assistant, chance.choice(OPENINGS) + words)
        assert all(name == frame.action and value in values for name, values in ran), words
        served += len(ran) == 1
    assert served > 55, "refusing everything would be safe too"


def test_nothing_runs_with_a_time_a_condition_or_an_exception_unused(assistant):
    chance, timed, put_off = random.Random(12), 0, 0
    unworded = [each for each in FRAMES if each.action != "send_message"]
    for _ in range(120):
        frame, words, _ = request(chance, unworded)
        modifier = chance.choice(CONDITIONS + EXCEPTIONS + [*TIMES] * (not frame.takes_a_time))
        is_first = modifier not in EXCEPTIONS and chance.random() < 0.3
        text = f"{modifier}, {words}" if is_first else f"{words} {modifier}"
        ran = done(assistant, chance.choice(OPENINGS) + text)
        kept = [
            (name, values[0], [it["action"] for it in values[-1]["steps"]]) for name, values in ran
        ]
        assert kept in ([], [("schedule", TIMES.get(modifier), [frame.action])]), text
        timed += bool(TIMES.get(modifier))
        put_off += len(kept)
    assert put_off > 0.7 * timed, "refusing everything would be safe too"


def test_of_two_requests_neither_is_dropped_in_silence(assistant):
    chance, served = random.Random(13), 0
    unworded = [each for each in FRAMES if each.action not in ("send_message", "call")]
    for _ in range(50):
        one, first, one_value = request(chance, unworded)
        two, second, two_value = request(chance, [it for it in FRAMES if it is not one])
        text = first + chance.choice([" and ", ", then ", ". ", ", oh and "]) + second
        ran, meant = done(assistant, text), [(one.action, one_value), (two.action, two_value)]
        assert all(any(a == name and v in values for a, v in meant) for name, values in ran), text
        if len(ran) == 1:
            turn = assistant.conversation().turn(text)
            assert turn.awaiting or "can't" in turn.reply, text
        served += len(ran) == 2
    assert served > 38


@pytest.mark.parametrize("frame", ["text {} and {} that the lift is out", "phone {} and {}"])
def test_a_second_person_is_not_dropped(assistant, frame):
    for one, two in (("Alex", "Siobhan"), ("Siobhan", "Alice"), ("Alice", "Alex")):
        talk = assistant.conversation()
        said = " ".join(talk.turn(text).reply for text in (frame.format(one, two), "no"))
        assert PEOPLE[one] in said and PEOPLE[two] in said
