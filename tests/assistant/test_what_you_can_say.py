"""Runs every example in docs/what-you-can-say.md."""

import re
from datetime import UTC, datetime
from itertools import cycle

import pytest

from helpr import Assistant
from helpr.assistant.folders import BUILT_IN

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
PAGE = (BUILT_IN / "docs/what-you-can-say.md").read_text("utf-8")
ROWS = [line.split("|")[1:-1] for line in PAGE.splitlines() if re.match(r"\|.*`", line)]


def sentences(cell):
    return re.findall(r"`(.+?)`", cell)


REQUESTS = [
    pair
    for said, actions in (row for row in ROWS if len(row) == 2)
    for pair in zip(sentences(said), cycle(actions.strip().split(", ")))
]
EXCHANGES = [
    ([*sentences(before), last], reply.strip())
    for before, said, reply in (row for row in ROWS if len(row) == 3)
    for last in sentences(said)
]


def test_each_request_starts_its_action(built_in):
    with Assistant(built_in, device="sim", clock=lambda: NOW) as assistant:
        for text, action in REQUESTS:
            talk = assistant.conversation()
            ran = talk.turn(text).actions or talk.turn("yes").actions
            assert [each.name for each in ran] == [action], text


def test_no_action_is_missing_from_the_page(built_in):
    spoken = set(built_in.actions) & set(built_in.project.domain.intents)
    assert spoken - set(re.findall(r"\w+", PAGE)) == set()


@pytest.mark.parametrize(("turns", "reply"), EXCHANGES, ids=str)
def test_exchange(built_in, turns, reply):
    with Assistant(built_in, device="sim", clock=lambda: NOW) as assistant:
        assert reply in [assistant.say(text).reply for text in turns][-1]
