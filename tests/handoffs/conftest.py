from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from support.bots import write_project
from support.other_systems import TOKEN, OtherSystems

from helpr import Assistant
from helpr.assistant.training.trained import load_trained


@pytest.fixture(scope="session")
def _listening():
    with OtherSystems() as server:
        yield server
        server.shutdown()


@pytest.fixture
def server(_listening):
    _listening.reset()
    yield _listening
    _listening.go_on.set()


@pytest.fixture(scope="session")
def trained(_listening, built_in, tmp_path_factory):
    endpoints = f"""
        hand_offs:
          language_model: {{url: "{_listening.url}/v1", model: smollm2, token: {TOKEN}}}
          home_assistant: {{url: "{_listening.url}/", token: {TOKEN}, timeout: 30}}
    """
    files = {"config.yml": "extends: helpr", "endpoints.yml": endpoints}
    return load_trained(write_project(tmp_path_factory.mktemp("project"), files))


class User:
    def __init__(self, trained):
        self.now = datetime(2026, 3, 2, 9, tzinfo=UTC)
        self.assistant = Assistant(trained, device="sim", clock=lambda: self.now)

    def say(self, *turns):
        """A number is so many seconds of silence. Returns the last reply."""
        for each in turns:
            if isinstance(each, str):
                self.turn = self.assistant.say(each)
            else:
                self.now += timedelta(seconds=each)
        return self.turn.reply


@pytest.fixture
def you(trained, server):
    user = User(trained)
    with user.assistant:
        yield user


@pytest.fixture
def configure(trained, monkeypatch):
    """Changes a hand-off's entry, for this test only."""

    def change(name, **settings):
        hand_off = trained.routes[name].hand_off
        monkeypatch.setattr(hand_off, "server", replace(hand_off.server, **settings))

    return change
