"""Keeps every test away from the developer's own memory, phone and speakers."""

import gc
import os
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Downloads and trained models are slow to make, so test runs share a cache of their own.
os.environ["HELPR_CACHE"] = os.environ.get("HELPR_TEST_CACHE", str(ROOT / ".cache"))

# Set on import rather than in a fixture, so that session fixtures are covered too.
NOWHERE = Path(os.devnull) / "nowhere"
os.environ.update(
    HELPR_HOME=str(NOWHERE),
    HELPR_ADB=str(NOWHERE),
    PULSE_SERVER=f"unix:{NOWHERE}",
    DBUS_SESSION_BUS_ADDRESS=f"unix:path={NOWHERE}",
    BROWSER="true",
    HELPR_VOSK_MODEL="off",
    HELPR_VOICE="system",
    HELPR_OPEN_METEO="off",
    HELPR_WIKIPEDIA="off",
    OPENBLAS_NUM_THREADS="1",
)
for variable in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP"):
    os.environ.pop(variable, None)

gc.set_threshold(50_000)  # As the command does. The models are a large heap to walk.


def pytest_addoption(parser):
    parser.addoption(
        "--perturb",
        metavar="SEED",
        help="move the encoder's vectors slightly and train with this seed, as a test of margins",
    )


def pytest_configure(config):
    """A perturbed run shares the downloads, and keeps what it trains apart."""
    if seed := config.getoption("perturb"):
        usual = Path(os.environ["HELPR_CACHE"]).resolve()
        own = usual / "perturbed" / seed
        for folder in (usual / "models", own):
            folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            (own / "models").symlink_to(usual / "models", target_is_directory=True)
        os.environ.update(HELPR_PERTURB=seed, HELPR_CACHE=str(own))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty profile."""
    folder = tmp_path / "helpr-home"
    monkeypatch.setenv("HELPR_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def built_in():
    """The built-in assistant's project, trained."""
    from helpr.assistant.training.trained import load_trained

    return load_trained(ROOT)


@pytest.fixture(scope="session")
def shared():
    """The folder of evaluation data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the evaluation data in ../shared")
    return folder
