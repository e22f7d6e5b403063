from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from support.services import local_services

from helpr import Assistant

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
    settings = '{"open_meteo": true, "wikipedia": true, "town": "Leeds", "units": "celsius"}'
    (home / "services.json").write_text(settings)
    return start()
