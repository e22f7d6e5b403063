"""The benchmark that plays recorded Rasa conversations, which is no part of the package."""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

# By its path: with the root on sys.path, Helpr's `actions` would hide a bot's own.
_spec = spec_from_file_location("benchmarks", Path(__file__).parents[2] / "benchmarks/__init__.py")
sys.modules["benchmarks"] = module_from_spec(_spec)
rasa = import_module("benchmarks.rasa_conformance")
BOTS, callback_receiver = rasa.BOTS, rasa.callback_receiver
