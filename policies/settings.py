"""The thresholds of the dialog about Helpr's own actions."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class DialogSettings:
    close_call: float = 0.1
    """Two apps whose scores are nearer than this are both offered."""
    sure_name: float = 0.9
    """How well a spoken name must match before a routine is deleted."""
    sure_app: float = 0.9
    """And before an app is used unasked."""
    times_asked: int = 3
    max_options: int = 4
    places_at_once: int = 3
    """How many search results a plan reads out."""
    max_steps: int = 50
    """The most steps that a dialog keeps for a routine."""
    showing_pause: timedelta = timedelta(seconds=150)
    """What came before so long a pause is no part of "remember that"."""
    yes_lasts: timedelta = timedelta(seconds=30)
    question_lasts: timedelta = timedelta(minutes=2)
    late_words: timedelta = timedelta(seconds=12)
    """For so long after a request, a fragment may be the rest of it."""
    dialog_idle: timedelta = timedelta(minutes=3)
    """The papers' gap between two episodes."""
    plan_idle: timedelta = timedelta(minutes=30)
    """Longer, because the user works in each app between the steps of a plan."""


SETTINGS = DialogSettings()
