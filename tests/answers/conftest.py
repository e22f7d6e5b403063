from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from support.services import local_services

from helpr import Assistant
from helpr.actions.api.profile import Fact
from helpr.assistant.memory.profile import StoredProfile
from helpr.assistant.memory.store import Memory

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
"""A Monday."""


@pytest.fixture
def services(monkeypatch):
    """The local stand-ins, which the user has not yet agreed to."""
    with local_services(lambda: NOW) as server:
        for name in ("HELPR_OPEN_METEO", "HELPR_WIKIPEDIA"):
            monkeypatch.setenv(name, server.url)
        yield server


@pytest.fixture
def start(built_in, home):
    """Starts an assistant on the one profile."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            Assistant(built_in, device="sim", home=home, clock=lambda: NOW)
        )


@pytest.fixture
def agreed(services, start, home):
    """An assistant whose user has agreed to both services, and lives in Leeds."""
    home.mkdir(mode=0o700)
    settings = '{"open_meteo": true, "wikipedia": true, "units": "celsius"}'
    with StoredProfile(Memory(home)).edit_facts() as facts:
        facts.append(Fact("Your town is Leeds", "is", "town", "Leeds"))
    (home / "services.json").write_text(settings)
    return start()
