"""Everything outside the conversation that a decision may depend on, as data."""

from dataclasses import dataclass

from ..nlu.parse import Context


@dataclass(frozen=True)
class World:
    context: Context
