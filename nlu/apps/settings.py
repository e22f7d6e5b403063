"""The keys of AppPrediction in config.yml."""

from dataclasses import dataclass
from typing import Literal

Method = Literal[
    "default",
    "mle",
    "mle-personal",
    "mlr",
    "mlr-personal",
    "bpr",
    "bpr-personal",
    "mlr+bpr",
    "mlr+bpr-personal",
]
Part = Literal[
    "embeddings", "names", "neighbours", "history", "bpr", "personal", "last_app", "time", "recency"
]


@dataclass(frozen=True)
class Settings:
    method: Method = "default"
    without: tuple[Part, ...] = ()
    """Parts of the default to leave out."""
    window: int = 2000
    """How many of the latest choices count, for each action."""
    generic_weight: float = 2.0
    """How many of the user's own choices the generic model is worth."""
    correction_weight: float = 3.0
    """How many ordinary choices a correction is worth, once it no longer stands by itself."""
    bpr_weight: float = 0.4
    """The exponent of the user's own BPR, beside their votes."""
    habit: int = 3
    """How many choices make a habit."""
    recency: float = 2.0
    """A choice counts half after this many later ones just like it."""
    next_app_share: float = 0.5
    """How often an app must have followed another to be suggested after it."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, int | float) and value <= 0:
                raise ValueError(f"{name} must be above 0")
