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
    max_made: int = 40
    """How many things a conversation can come back to by a word of their names."""
    showing_pause: timedelta = timedelta(seconds=150)
    """What came before so long a pause is no part of "remember that"."""
    usual_times: int = 2
    usual_share: float = 0.6
    """A value is the usual one after so many uses, with this share of the requests like this."""
    habit_times: int = 3
    habit_share: float = 0.75
    """The same, before it is used although the words don't ask for it."""
    usual_recency: float = 0.85
    """The vote of a use, against the one after it."""
    usual_hours: float = 1.5
    """Requests this far apart on the clock are made at the same time of day."""
    usual_window: int = 150
    """How many of an action's latest requests count, and for how long."""
    usual_lasts: timedelta = timedelta(days=90)
    yes_lasts: timedelta = timedelta(seconds=30)
    question_lasts: timedelta = timedelta(minutes=2)
    late_words: timedelta = timedelta(seconds=12)
    """For so long after a request, a fragment may be the rest of it."""
    dialog_idle: timedelta = timedelta(minutes=3)
    """The papers' gap between two episodes."""
    plan_idle: timedelta = timedelta(minutes=30)
    """Longer, because the user works in each app between the steps of a plan."""


SETTINGS = DialogSettings()
