"""The keys of IntentionRealization in config.yml."""

from dataclasses import dataclass
from typing import Literal

from ..english.goal_words import CARRIERS
from ..parse import FALLBACK, OUT_OF_SCOPE, START_TASK

Method = Literal["default", "dynamic-repseq", "dynamic-multlab", "static-repseq", "static-multlab"]


@dataclass(frozen=True)
class RealizationSettings:
    method: Method = "default"
    """The four others are the paper's, and find intentions by bag of words alone."""
    models: Literal["both", "generic", "personal"] = "both"
    without: tuple[Literal["neighbours"], ...] = ()
    """Without neighbours, the user's own routines and plans are found only by their very words."""
    composes: bool = True
    """Whether tasks that are bare lists of apps may be mixed into a new sequence."""
    cluster_on: tuple[Literal["utterances", "apps"], ...] = ()
    """What static intentions are clustered on, besides descriptions."""
    app_similarity: Literal["functions", "names", "none"] = "functions"
    """How a missing app is replaced. "names" is the paper's way."""
    min_name_similarity: float = 0.5
    kind_bound_actions: tuple[str, ...] = ("search",)
    """A search in a shop can't stand in for one in a browser."""

    goal_intents: tuple[str, ...] = (START_TASK, OUT_OF_SCOPE, FALLBACK)
    """In these, the request is also tried without its people and times."""
    encoder_share: float = 0.95
    """The sentence encoder's share of closeness; the rest is the enriched words'."""
    temperature: float = 0.08
    """A neighbour this much less close has 1/e of the vote."""
    min_closeness: float = 0.53
    """With no task this close there is no plan."""
    even_closeness: float = 0.58
    """The closeness at which confidence is 0.5."""
    confidence_slope: float = 12.0
    readings: int = 3
    max_overlap: float = 0.5
    """Readings are distinct when their jobs overlap (by F1) no more than this."""

    vote_weight: float = 0.5
    """This and the next seven weigh the blend's evidence for a job, in log odds."""
    ridge_weight: float = 7.5
    cue_weight: float = 2.6
    name_weight: float = 1.2
    job_cost: float = 4.6
    popularity_cost: float = 0.25
    size_weight: float = 0.8
    sequence_weight: float = 0.4

    anchor_closeness: float = 0.6
    """A user's plan this close to a starter task is their way to reach that task's goal."""
    anchor_actions: float = 0.25
    """What sharing all its actions adds to that closeness."""
    repeat_closeness: float = 0.85
    """A request this close to a user's plan asks for it again, whatever the goal."""
    personal_margin: float = 0.05
    """Any other plan of the user's may be this much less close than the best starter task."""
    personal_temperature: float = 0.2
    """Higher, so that one plan in the very same words doesn't outvote a habit."""
    latest_plans: int = 20
    """How many of the user's newest plans for a goal vote."""
    recency: float = 0.85
    """The vote of each of the user's similar plans, against the one after it."""

    routine_closeness: float = 0.6
    routine_margin: float = 0.3
    """A paraphrased routine comes first unless a task is closer by this much."""
    routine_carriers: tuple[str, ...] = CARRIERS
    """Words that may surround a routine's name."""

    def __post_init__(self) -> None:
        if min(self.temperature, self.personal_temperature) < 0.01:
            raise ValueError("temperatures start at 0.01")
        if min(self.readings, self.latest_plans) < 1:
            raise ValueError("readings and latest_plans start at 1")
        if not (0 <= self.encoder_share <= 1 and 0 < self.recency <= 1):
            raise ValueError("encoder_share and recency must lie between 0 and 1")
