"""What a step of the pipeline must offer."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self, runtime_checkable

from .encoder import Encoder
from .parse import Context, Parse
from .tasks import Task
from .training_data import TrainingData

State = Mapping[str, Any]
"""A trained component. Each value is a NumPy array of numbers or plain JSON."""


class Parser(Protocol):
    def parse(self, parse: Parse, context: Context) -> Parse:
        """The parse so far, with what this step adds."""
        ...


class Component(Parser, Protocol):
    """Besides these, a component has `Settings`: a frozen dataclass of its keys in config.yml."""

    learns_from: ClassVar[tuple[str, ...]]
    """The fields of `TrainingData` that `train` reads. Only a change in those retrains it."""

    @classmethod
    def train(cls, data: TrainingData, settings: Any, encoder: Encoder) -> Self: ...

    def state(self) -> State: ...

    @classmethod
    def restore(cls, state: State, settings: Any, encoder: Encoder) -> Self: ...


@runtime_checkable
class Learner(Protocol):
    def having_learned(self, tasks: Sequence[Task]) -> Self:
        """A new component that also knows these tasks. This one is left as it is."""
        ...


@runtime_checkable
class Refitter(Protocol):
    def refitted(self) -> Self:
        """With the slow part of learning done too. No reply and no start waits for this."""
        ...
