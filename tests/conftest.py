"""Keeps every test away from the developer's own memory, phone and speakers."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Downloads and trained models are slow to make, so test runs share a cache of their own.
os.environ["HELPR_CACHE"] = os.environ.get("HELPR_TEST_CACHE", str(ROOT / ".cache"))
os.environ.pop("HELPR_VOSK_MODEL", None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty profile."""
    folder = tmp_path / "helpr-home"
    monkeypatch.setenv("HELPR_HOME", str(folder))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'no-sound-server'}")
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of evaluation data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the evaluation data in ../shared")
    return folder
