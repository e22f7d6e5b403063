from contextlib import ExitStack

import pytest
from support.adb import private_adb
from support.phones import NOW, phone_session, simulated_phone


@pytest.fixture
def phone(home):
    """Makes a simulated phone with the given changes, and a session on it."""
    with ExitStack() as cleanup:

        def make(**changes):
            simulator = simulated_phone(clock=lambda: NOW, **changes)
            session = phone_session(simulator, home)
            cleanup.callback(session.close)
            session.snapshot()
            return simulator.state, session

        yield make


@pytest.fixture
def adb(tmp_path, monkeypatch):
    with private_adb(tmp_path) as server:
        for variable, value in server.environment.items():
            monkeypatch.setenv(variable, value)
        yield server
