"""The rule policy: commands, then the active form, then the longest rule, then the fallback."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..policy import Prediction
from ..world import World
from .domain import COMMAND_INTENTS, DEFAULT_FALLBACK, LISTEN, Domain
from .events import ActionRejected
from .stories import Story
from .story_graph import ANY, Node, Pattern, build_graph
from .tracker import Tracker

FORM_RETRY = 0.9
"""An interrupted form gets a message that no rule or story wants, ahead of the fallback."""


@dataclass(frozen=True)
class RuleSettings:
    core_fallback_threshold: float = 0.3
    core_fallback_action_name: str = DEFAULT_FALLBACK
    enable_fallback_prediction: bool = True


@dataclass(frozen=True)
class _Case:
    """The states that must have just passed for a rule to choose an action."""

    patterns: tuple[Pattern, ...]
    node: Node

    @property
    def specificity(self) -> tuple[int, int]:
        details = sum(len(p.slots) + len(p.entities) + (p.loop != ANY) for p in self.patterns)
        return len(self.patterns), details + self.node.story.conversation_start


class RulePolicy:
    def __init__(
        self, domain: Domain, rules: Sequence[Story], settings: RuleSettings | None = None
    ) -> None:
        """Of two rules that fit equally well the later wins, so a project overrides its base."""
        self._domain = domain
        self._settings = settings or RuleSettings()
        self._cases: dict[tuple[str, str | None], list[_Case]] = defaultdict(list)
        latest_first = reversed(_cases(rules, domain))
        for case in sorted(latest_first, key=lambda case: case.specificity, reverse=True):
            self._cases[case.node.pattern.action, case.node.pattern.intent].append(case)

    def predict(self, tracker: Tracker, world: World) -> Prediction | None:
        loop = tracker.active_loop
        if tracker.just_heard and tracker.intent in COMMAND_INTENTS:
            return Prediction(COMMAND_INTENTS[tracker.intent])
        if loop and not tracker.interrupted:
            asked = tracker.state.action == loop
            return Prediction(LISTEN) if asked else Prediction(loop, tentative=tracker.just_heard)
        for case in self._cases.get((tracker.state.action, tracker.state.intent), ()):
            if self._fits(case, tracker):
                return case.node.prediction(loop, 1.0)
        return self._last_resort(tracker) if tracker.just_heard else None

    def _fits(self, case: _Case, tracker: Tracker) -> bool:
        count = len(case.patterns)
        earlier, recent = tracker.history[:-count], tracker.history[-count:]
        if case.node.story.conversation_start and any(state.intent for state in earlier):
            return False
        return len(recent) == count and all(
            pattern.fits(state, self._domain)
            for pattern, state in zip(case.patterns, recent, strict=True)
        )

    def _last_resort(self, tracker: Tracker) -> Prediction | None:
        if tracker.active_loop and not isinstance(tracker.events[-1], ActionRejected):
            return Prediction(tracker.active_loop, FORM_RETRY, tentative=True)
        settings = self._settings
        if not settings.enable_fallback_prediction:
            return None
        return Prediction(settings.core_fallback_action_name, settings.core_fallback_threshold)


def contradictions(rules: Sequence[Story], domain: Domain) -> list[tuple[Node, Node]]:
    """Each rule that chooses another action than an earlier one, in the very same situation."""
    chosen: dict[tuple[tuple[Pattern, ...], bool], Node] = {}
    clashes: dict[Story, tuple[Node, Node]] = {}
    for case in _cases(rules, domain):
        first = chosen.setdefault((case.patterns, case.node.story.conversation_start), case.node)
        if first.then != case.node.then:
            clashes.setdefault(case.node.story, (first, case.node))
    return list(clashes.values())


def overruled(
    stories: Sequence[Story], rules: Sequence[Story], domain: Domain
) -> Iterator[tuple[Node, Node]]:
    """The story steps that can never happen, each with the rule that answers its message."""
    answers = {
        case.node.pattern: case.node
        for case in _cases(rules if stories else (), domain)
        if len(case.patterns) == 1 and not case.node.story.conversation_start
    }
    for node in build_graph(stories, domain):
        rule = answers.get(node.pattern)
        if rule and rule.then != node.then:
            yield rule, node


def _cases(rules: Sequence[Story], domain: Domain) -> list[_Case]:
    return [_Case(path, node) for node in build_graph(rules, domain) for path in _paths(node)]


def _paths(node: Node | None) -> Iterator[tuple[Pattern, ...]]:
    if node is None:
        yield ()
    else:
        yield from ((*path, node.pattern) for earlier in node.before for path in _paths(earlier))
