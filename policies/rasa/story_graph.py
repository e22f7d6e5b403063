"""Turns rules or stories into a graph of "in this state, do that".

Paths that meet again after an `or` or a checkpoint share their nodes, so the graph grows with
the length of the stories and not with the number of ways through them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..policy import Prediction
from .domain import LISTEN, REQUESTED_SLOT, Domain, base_name
from .slots import slots_from_entities
from .stories import (
    FILLED,
    ActionStep,
    LoopStep,
    PlainStep,
    SlotStep,
    Step,
    Story,
    UserStep,
    options,
)
from .tracker import State

ANY = "*"
MAX_PLACES = 100_000
BACK_TO_FORM = 0.95
"""Below any story, which may know a better way to carry on after an interruption."""


@dataclass(frozen=True)
class Pattern:
    """What a rule or story says about one state. Whatever it omits may be anything."""

    action: str = ""
    intent: str | None = None
    entities: frozenset[str] = frozenset()
    slots: frozenset[tuple[str, Any]] = frozenset()
    """Names with features: None for unset, ANY for any value."""
    loop: str | None = ANY

    def fits(self, state: State, domain: Domain) -> bool:
        if (self.action, self.intent) != (state.action, state.intent):
            return False
        if self.loop not in (ANY, state.loop):
            return False
        for name, wanted in self.slots:
            feature = domain.slots[name].feature(state.slots.get(name))
            if feature != wanted and (wanted != ANY or feature is None):
                return False
        return not self.entities or self.entities <= domain.visible_entities(
            state.intent, state.entities
        )


@dataclass(eq=False)
class Node:
    pattern: Pattern
    then: str
    """The action to take."""
    story: Story
    last_step: bool
    before: dict["Node | None", None] = field(default_factory=dict)
    """The nodes that lead here, in order, with None if a story can begin here."""

    def prediction(self, loop: str | None, confidence: float) -> Prediction:
        """What knows nothing of the active form hands back to it instead of listening."""
        if self.then == LISTEN and loop and self.pattern.loop != loop:
            return Prediction(loop, BACK_TO_FORM)
        return Prediction(self.then, confidence)


@dataclass(frozen=True)
class _Place:
    """A position in a story, with the state built up so far and the node that came last."""

    story: Story
    index: int = 0
    pattern: Pattern = Pattern()
    last: Node | None = None


def build_graph(stories: Sequence[Story], domain: Domain) -> list[Node]:
    """The nodes, story by story. Raises ValueError when there are too many."""
    steps = {story: _without_happy_paths(story.steps) for story in stories}
    nodes: dict[tuple[Story, int, Pattern, str], Node] = {}

    def decide(place: _Place, action: str) -> Node | None:
        if not place.pattern.action:
            return None
        key = (place.story, place.index, place.pattern, action)
        last_step = place.index == len(steps[place.story])
        node = nodes.setdefault(key, Node(place.pattern, action, place.story, last_step))
        node.before[place.last] = None
        return node

    def onward(place: _Place) -> Iterator[_Place]:
        story = place.story
        if place.index == len(steps[story]):
            sequels = [each for each in stories if story.ends_at and story.ends_at & each.starts_at]
            yield from (replace(place, story=each, index=0) for each in sequels)
            if not sequels and story.wait_for_user_input:
                decide(place, LISTEN)
            return
        for step in options(steps[story][place.index]):
            pattern = _advanced(place.pattern, step, domain)
            moves = isinstance(step, UserStep | ActionStep)
            last = decide(place, pattern.action) if moves else place.last
            yield _Place(story, place.index + 1, pattern, last)

    waiting = [_Place(story) for story in reversed(stories) if not story.starts_at]
    seen = set(waiting)
    while waiting:
        fresh = [place for place in onward(waiting.pop()) if place not in seen]
        seen.update(fresh)
        waiting += fresh
        if len(seen) > MAX_PLACES:
            raise ValueError(f"{waiting[-1].story} takes the stories past {MAX_PLACES:,} states")
    return list(nodes.values())


def _advanced(pattern: Pattern, step: PlainStep, domain: Domain) -> Pattern:
    match step:
        case UserStep(intent, entities):
            intent = base_name(intent or "")
            slots = _with_slots(pattern, slots_from_entities(domain, intent, entities), domain)
            labels = domain.visible_entities(intent, entities)
            return Pattern(LISTEN, intent, labels, slots, pattern.loop)
        case ActionStep(name):
            loop = name if name in domain.forms else pattern.loop
            return Pattern(name, slots=pattern.slots, loop=loop)
        case SlotStep(values):
            return replace(pattern, slots=_with_slots(pattern, values, domain))
        case LoopStep(loop):
            slots = frozenset(each for each in pattern.slots if loop or each[0] != REQUESTED_SLOT)
            return replace(pattern, loop=loop, slots=slots)


def _with_slots(
    pattern: Pattern, values: Mapping[str, Any], domain: Domain
) -> frozenset[tuple[str, Any]]:
    features = {
        name: ANY if value == FILLED else domain.slots[name].feature(value)
        for name, value in values.items()
        if name in domain.influential_slots
    }
    return frozenset({**dict(pattern.slots), **features}.items())


def _without_happy_paths(steps: Sequence[Step]) -> list[Step]:
    """Drops the answers that a form takes by itself, as the tracker does."""
    kept: list[Step] = []
    loop = action = None
    messages: list[int] = []
    for step in steps:
        if isinstance(step, LoopStep):
            loop = step.name
        elif isinstance(next(options(step)), UserStep):
            messages.append(len(kept))
        elif isinstance(step, ActionStep):
            if step.name == loop == action and messages:
                del kept[messages.pop()]
                continue
            action, messages = step.name, []
        kept.append(step)
    return kept
