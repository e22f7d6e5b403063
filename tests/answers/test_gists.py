"""What the words of a question come to, and which town a name stands for."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from helpr.actions.api.kind import KINDS
from helpr.actions.api.questions import Seek, TimeQuestion
from helpr.actions.builtin.time_and_date import tell_time
from helpr.actions.gazetteer import address, locate
from helpr.nlu.english.question_topics import service_choice
from helpr.policies import kinds  # noqa: F401


@pytest.mark.parametrize(
    ("text", "seek"),
    [
        ("nudge it forward a minute and a half", Seek("by", 90)),
        ("I need the last 25 seconds again", Seek("by", -25)),
        ("go back to 3:05", Seek("to", 185)),
        ("start from the 40 minute mark", Seek("to", 2400)),
        ("back to the very beginning", Seek("to", 0)),
        ("jump to halfway", Seek("share", 0.5)),
        ("skip to the guitar solo", None),
    ],
)
def test_seeking(text, seek):
    assert KINDS[Seek].read(text) == seek


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("feel free to ask wikipedia", {"service": "wikipedia", "given": True}),
        ("I'd rather you didn't use Wikipedia", {"service": "wikipedia", "given": False}),
        ("no more open meteo", {"service": "open_meteo", "given": False}),
        ("use the internet", None),
    ],
)
def test_choosing_a_service(text, choice):
    assert service_choice(text) == choice


@pytest.mark.parametrize(
    ("said", "zone"),
    [
        ("Paris", "Europe/Paris"),
        ("paris texas", "America/Chicago"),
        ("London, Ontario", "America/Toronto"),
        ("Saint Petersburg FL", "America/New_York"),
        ("sao paulo", "America/Sao_Paulo"),
        ("Bombay", "Asia/Kolkata"),
        ("Queensland", "Australia/Brisbane"),
        ("the Netherlands", "Europe/Amsterdam"),
    ],
)
def test_a_place_is_found_and_found_again(said, zone):
    spot = locate(said)
    assert spot.zone == zone
    assert locate(address(spot)).latitude == spot.latitude


def test_a_town_is_not_taken_from_another_state():
    assert locate("Paris, Nevada") is None


def test_the_difference_between_two_places():
    asked = KINDS[TimeQuestion].read("what's the time difference between Nairobi and Oslo")
    outcome = tell_time(SimpleNamespace(now=datetime(2026, 7, 1, tzinfo=UTC)), asked=asked)
    assert (outcome.say, outcome.values["place"]) == ("utter_time_behind", "Oslo")
    assert outcome.values["length"] == timedelta(hours=1)
