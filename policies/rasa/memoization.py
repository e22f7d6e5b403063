"""The story policy: carries on with the story that best matches the end of the conversation.

It stands in for Rasa's memoization and TED together. A story may begin at any turn, asides may come
between its steps, and the conversation may hold entities, slots or a form
that the story doesn't mention, though a story that mentions them is preferred.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..policy import Prediction
from ..world import World
from .domain import LISTEN, Domain
from .stories import Story
from .story_graph import ANY, Node, build_graph
from .tracker import State, Tracker

INEXACT = 0.98


@dataclass(frozen=True)
class MemoizationSettings:
    max_history: int | None = None
    """A match of this many states is as good as one back to the story's beginning."""
    join_midway: bool = False
    """Also follow a story whose beginning didn't happen, where the stories agree."""


class _Match(NamedTuple):
    """Sorts from worst to best."""

    in_context: bool
    """It is complete, or at least covers what the user was answering."""
    closeness: int
    """Minus the number of things in the present state that the story doesn't mention."""
    complete: bool
    depth: int


class MemoizationPolicy:
    def __init__(
        self, domain: Domain, stories: Sequence[Story], settings: MemoizationSettings | None = None
    ) -> None:
        self._domain = domain
        self._settings = settings or MemoizationSettings()
        self._nodes: dict[tuple[str, str | None], list[Node]] = defaultdict(list)
        for node in build_graph(stories, domain):
            self._nodes[node.pattern.action, node.pattern.intent].append(node)

    def predict(self, tracker: Tracker, world: World) -> Prediction | None:
        state = tracker.state
        candidates = self._fitting(self._nodes.get((state.action, state.intent), ()), state)
        matches = [(m, node) for node in candidates if (m := self._match(node, tracker.history))]
        if not matches:
            return None
        best, node = max(matches, key=lambda pair: pair[0])
        disputed = any(match == best and other.then != node.then for match, other in matches)
        if not best.complete and (disputed or not (best.in_context or self._harmless(node.then))):
            return None
        exact = best.complete and not best.closeness
        # A story that has asked its own question hears the answer before a form asks again.
        loop = tracker.active_loop if node.last_step or state.by_rule else None
        return node.prediction(loop, 1.0 if exact else INEXACT)

    def expects(self, tracker: Tracker) -> bool:
        """Whether the message answers what a story has just said, and only words would follow."""
        state = tracker.state
        return any(
            self._trace_back(node, tracker.history)[0] > 1 and self._harmless(node.then)
            for node in self._fitting(self._nodes.get((state.action, state.intent), ()), state)
        )

    def _match(self, node: Node, history: Sequence[State]) -> _Match | None:
        depth, complete = self._trace_back(node, history)
        this_turn = len(history) - _turn_start(history, len(history) - 1)
        if not complete and not (self._settings.join_midway and depth >= this_turn):
            return None
        unmentioned = self._unmentioned(node, history[-1])
        return _Match(complete or depth > this_turn, -unmentioned, complete, depth)

    def _trace_back(self, node: Node, history: Sequence[State]) -> tuple[int, bool]:
        """How many states match, walking back from `node`, and whether that is all it needs."""
        reached, index, depth, whole = [node], len(history) - 1, 1, 0
        while reached:
            if depth == self._settings.max_history:
                return depth, True
            earlier = {each: None for later in reached for each in later.before}
            whole = depth if None in earlier else whole
            reached, index = self._step_back([each for each in earlier if each], history, index)
            depth += bool(reached)
        return whole or depth, whole > 0

    def _step_back(
        self, nodes: list[Node], history: Sequence[State], index: int
    ) -> tuple[list[Node], int]:
        """Those that fit the state before `index`, looking past asides."""
        while nodes and index > 0:
            if fitting := self._fitting(nodes, history[index - 1]):
                return fitting, index - 1
            index = _before_aside(history, index)
        return [], index

    def _fitting(self, nodes: Iterable[Node], state: State) -> list[Node]:
        return [node for node in nodes if node.pattern.fits(state, self._domain)]

    def _unmentioned(self, node: Node, state: State) -> int:
        pattern, domain = node.pattern, self._domain
        entities = domain.visible_entities(state.intent, state.entities) - pattern.entities
        mentioned = dict(pattern.slots)
        slots = sum(
            name not in mentioned and state.slots.get(name) != slot.initial_value
            for name, slot in domain.influential_slots.items()
        )
        return len(entities) + slots + (pattern.loop == ANY and state.loop is not None)

    def _harmless(self, action: str) -> bool:
        """A stray "yes" may get an answer out of context, but never runs a custom action."""
        return action == LISTEN or action in self._domain.utterances or action in self._domain.forms


def _before_aside(history: Sequence[State], index: int) -> int:
    """Skips a form's interruption, or a turn that a rule answered. 0 if neither ends here."""
    action = history[index].action
    if action == history[index - 1].loop:
        return next((at for at in reversed(range(index)) if history[at].action == action), 0)
    start = _turn_start(history, index - 1)
    return start if action == LISTEN and history[start + 1].by_rule else 0


def _turn_start(history: Sequence[State], index: int) -> int:
    """The position of the message that the state at `index` follows from."""
    while index > 0 and history[index].action != LISTEN:
        index -= 1
    return index
