"""What a check found."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...actions.device import DeviceError
from ...policies.effects import Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ..errors import HelprError
from ..folders import BUILT_IN
from ..project import load_project

Verdict: TypeAlias = Literal["ok", "note", "problem"]
"""A note is something that Helpr works without."""


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Verdict
    detail: str
    steps: tuple[str, ...] = ()


def check(subject: str, look: Callable[[], str], *steps: str) -> Finding:
    """`look` describes what it found, or raises. `steps` are the fix in that case."""
    try:
        return Finding(subject, "ok", look())
    except DeviceError as error:
        return Finding(subject, "problem", in_words(error), steps)
    except (HelprError, OSError) as error:
        return Finding(subject, "problem", str(error), steps)


def in_words(error: DeviceError) -> str:
    domain = load_project(BUILT_IN).domain
    return render(Utter(error.say, error.values), domain, Tracker("doctor")).text
