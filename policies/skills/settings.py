"""The thresholds of the dialog about skills."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SkillSettings:
    sure_intent: float = 0.6
    """The confidence that a yes needs, and a request that interrupts a question."""
    sure_lookup: float = 0.85
    """The confidence that two ways to look something up need between them."""
    close_call: float = 0.1
    """Two apps whose scores are nearer than this are both offered."""
    sure_plan: float = 0.8
    """The confidence that a plan needs when the words weren't recognised as a goal."""
    sure_name: float = 0.9
    """How well a spoken name must match before something is opened or deleted unasked."""
    short_words: int = 4
    """The longest bare name, "never mind" or unclear answer."""
    times_asked: int = 3
    max_options: int = 4
    max_steps: int = 50
    """The most steps that a dialog keeps for a routine."""


SETTINGS = SkillSettings()
