"""Runs Rasa test stories. As in Rasa no action runs: the story says what each one did."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from ...nlu.entities.edges import overlap
from ...nlu.parse import Entity, Intent, Parse
from ...policies.rasa.dialog import Dialog
from ...policies.rasa.domain import LISTEN, base_name
from ...policies.rasa.events import ActionExecuted, ActionRejected, ActiveLoop, SlotSet, UserUttered
from ...policies.rasa.responses import response_for
from ...policies.rasa.slots import slots_from_entities
from ...policies.rasa.stories import (
    ActionStep,
    LoopStep,
    PlainStep,
    SlotStep,
    Story,
    UserStep,
    options,
)
from ...policies.rasa.tracker import Tracker
from ...policies.world import World
from ..errors import HelprError
from .results import Mismatch, Result

MAX_PATHS = 1000

Path = list[tuple[Story, PlainStep]]


@dataclass(frozen=True)
class StoryRunner:
    dialog: Dialog
    world: World
    parse: Callable[[str], Parse]

    def run(self, stories: Sequence[Story]) -> Iterator[Result]:
        """One result for each story that can open a conversation, over every way through it."""
        for story in (each for each in stories if not each.starts_at):
            paths = list(islice(_paths(story, stories, ()), MAX_PATHS + 1))
            if len(paths) > MAX_PATHS:
                raise HelprError(f"{story} has over {MAX_PATHS:,} ways through it. Split it.")
            failure = next(filter(None, map(self._failure, paths)), None)
            steps = {
                (part.file, step.line): (part, step)
                for path in paths
                for part, step in path
                if isinstance(step, UserStep)
            }
            misread = [each for pair in steps.values() for each in self._misread(*pair)]
            failure = failure or next(iter(misread), None)
            others = tuple(each for each in misread if each is not failure)
            yield Result(story.name, story.file, story.line, failure, others)

    def _failure(self, path: Path) -> Mismatch | None:
        tracker = self.dialog.with_slots(Tracker()).after(ActionExecuted(LISTEN))
        for story, step in _with_listening(path):
            match step:
                case ActionStep(expected, line):
                    tracker, predicted = self._predict(tracker, expected)
                    if expected not in (predicted.name, response_for(predicted.name, tracker)):
                        return Mismatch(story.file, line, "next action", expected, predicted.name)
                    tracker = tracker.after(predicted)
                case UserStep():
                    tracker = self._hear(tracker, step)
                case SlotStep(slots):
                    tracker = tracker.after(*(SlotSet(*each) for each in slots.items()))
                case LoopStep(name):
                    tracker = tracker.after(ActiveLoop(name))
        return None

    def _predict(self, tracker: Tracker, expected: str) -> tuple[Tracker, ActionExecuted]:
        prediction, policy = self.dialog.predict(tracker, self.world)
        if prediction.tentative and prediction.action != expected:
            # The form doesn't run, so the story is believed that it turned the message down.
            tracker = tracker.after(ActionRejected(prediction.action))
            prediction, policy = self.dialog.predict(tracker, self.world)
        return tracker, ActionExecuted(prediction.action, policy, hidden=prediction.hidden)

    def _hear(self, tracker: Tracker, step: UserStep) -> Tracker:
        text = step.text or ""
        stated = step.intent and Parse(text, Intent(step.intent, 1.0), entities=step.entities)
        tracker = tracker.after(UserUttered(stated or self.parse(text)))
        slots = slots_from_entities(self.dialog.domain, tracker.intent, tracker.latest.entities)
        return tracker.after(*(SlotSet(*each) for each in slots.items()))

    def _misread(self, story: Story, step: UserStep) -> Iterator[Mismatch]:
        if not step.text or not step.intent:
            return
        parse = self.parse(step.text)
        intent = parse.intent.name
        if step.intent not in (intent, base_name(intent)):
            yield Mismatch(story.file, step.line, f"intent of '{step.text}'", step.intent, intent)
        if not all(any(_same(e, found) for found in parse.entities) for e in step.entities):
            expected, actual = _listed(step.entities), _listed(parse.entities)
            yield Mismatch(story.file, step.line, f"entities of '{step.text}'", expected, actual)


def _paths(story: Story, stories: Sequence[Story], visited: tuple[Story, ...]) -> Iterator[Path]:
    visited = (*visited, story)
    sequels = [each for each in stories if story.ends_at & each.starts_at and each not in visited]
    for steps in product(*map(options, story.steps)):
        own = [(story, step) for step in steps]
        if not sequels:
            yield own
        yield from (own + rest for each in sequels for rest in _paths(each, stories, visited))


def _with_listening(path: Path) -> Iterator[tuple[Story, PlainStep]]:
    """Adds the `action_listen` that stories leave out: before each message, and at the end."""
    last_line = 0
    for story, step in path:
        if isinstance(step, UserStep) and last_line:
            yield story, ActionStep(LISTEN, step.line)
        if isinstance(step, UserStep | ActionStep):
            last_line = step.line
        yield story, step
    if last_line:
        yield path[-1][0], ActionStep(LISTEN, last_line)


def _same(expected: Entity, found: Entity) -> bool:
    """The same words or the same value, since a time's value depends on the day of the test."""
    same_words = (expected.start, expected.end) == (found.start, found.end)
    # A grammar's value takes in words such as "in", and Rasa doesn't test those of Duckling.
    same_words = same_words or (bool(found.additional_info) and overlap(expected, found))
    same_value = str(expected.value).casefold() == str(found.value).casefold()
    return expected.entity == found.entity and (same_words or same_value)


def _listed(entities: Sequence[Entity]) -> str:
    return ", ".join(f"{each.entity}: {each.value}" for each in entities) or "none"
