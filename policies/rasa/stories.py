"""Rules and stories as they are written: a name and a list of steps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ...nlu.parse import Entity

FILLED = "filled"
"""Rasa's stand-in value for a slot that a step names without giving one."""


@dataclass(frozen=True)
class UserStep:
    intent: str | None
    """None in a test story that leaves the intent to the NLU."""
    entities: tuple[Entity, ...] = ()
    text: str | None = None
    line: int = 0


@dataclass(frozen=True)
class ActionStep:
    name: str
    line: int = 0


@dataclass(frozen=True)
class SlotStep:
    slots: Mapping[str, Any]


@dataclass(frozen=True)
class LoopStep:
    name: str | None


PlainStep: TypeAlias = UserStep | ActionStep | SlotStep | LoopStep


@dataclass(frozen=True)
class OrStep:
    options: tuple[PlainStep, ...]


Step: TypeAlias = PlainStep | OrStep


@dataclass(frozen=True, eq=False)
class Story:
    """A story, or a rule, whose conditions are its first steps."""

    name: str
    steps: tuple[Step, ...]
    file: Path = field(default_factory=Path)
    line: int = 0
    starts_at: frozenset[str] = frozenset()
    """The checkpoints that lead into it; none when it can open a conversation."""
    ends_at: frozenset[str] = frozenset()
    conversation_start: bool = False
    wait_for_user_input: bool = True

    def __str__(self) -> str:
        return f"'{self.name}' ({self.file}:{self.line})"


def options(step: Step) -> Iterator[PlainStep]:
    yield from step.options if isinstance(step, OrStep) else (step,)
