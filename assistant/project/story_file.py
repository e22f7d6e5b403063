"""The `rules:` and `stories:` sections, of training data and of tests."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from math import prod
from typing import Any

from ...nlu.parse import Entity
from ...nlu.training_data import parse_example
from ...policies.rasa.domain import LISTEN, TWO_STAGE_FALLBACK, UNLIKELY_INTENT, Domain, base_name
from ...policies.rasa.stories import (
    FILLED,
    ActionStep,
    LoopStep,
    OrStep,
    PlainStep,
    SlotStep,
    Step,
    Story,
    UserStep,
    options,
)
from .domain_file import DECLARE
from .item import Item, unknown
from .problems import each_readable, noting, read_or

MAX_RULE_PATHS = 500
MAX_RULE_STEPS = 100
STORY_KEYS = ("story", "steps", "metadata")
RULE_KEYS = ("rule", "steps", "condition", "conversation_start", "wait_for_user_input", "metadata")
STEP_KEYS = ("intent", "user", "action", "slot_was_set", "active_loop", "or", "checkpoint", "bot")
_SLIP = 0.85
"""How alike an unknown name and a declared one are, where the first is surely a misspelling."""

ReadSteps = dict[tuple[str | int, ...], list[Step]]
"""By their place in the file."""


@dataclass(frozen=True)
class StoryReader:
    domain: Domain
    kind: str
    """rule, story or test."""

    def read(self, section: Item) -> Iterator[Story]:
        for item in read_or(section.items, ()):
            with noting():
                yield from self._entry(item)

    def _entry(self, item: Item) -> list[Story]:
        item.allow(*(RULE_KEYS if self.kind == "rule" else STORY_KEYS))
        if not item["steps"].value:
            item.notice(f"this {self.kind} has no steps. Add them, or remove it.")
            return []
        if text_only := next(filter(self._is_end_to_end, item["steps"].items()), None):
            text_only.notice("this story is skipped: give each step an intent or an action.")
            return []
        written = [*item["condition"].items(), *item["steps"].items()]
        plain = [each for each in written if self.kind == "rule" or "checkpoint" not in each]
        read = dict(each_readable(lambda each: (each.where, self._step(each)), plain))
        if len(read) < len(plain):
            return []  # What is left of it could seem to contradict another.
        return [self._rule(item, read)] if self.kind == "rule" else [*self._fragments(item, read)]

    def _rule(self, item: Item, read: ReadSteps) -> Story:
        for condition in item["condition"].items():
            condition.allow("slot_was_set", "active_loop")
            self._check_visible(condition["slot_was_set"])
        steps = tuple(step for each in read.values() for step in each)
        _check_submission(item, steps)
        if len(steps) > MAX_RULE_STEPS:
            raise item.error(f"this rule has over {MAX_RULE_STEPS} steps. Make it a story.")
        if prod(len(list(options(step))) for step in steps) > MAX_RULE_PATHS:
            raise item.error(f"this rule has over {MAX_RULE_PATHS} paths. Make it a story.")
        return Story(
            item["rule"].optional_text() or "unnamed",
            steps,
            item.file.path,
            item.line,
            conversation_start=item["conversation_start"].flag(False),
            wait_for_user_input=item["wait_for_user_input"].flag(True),
        )

    def _fragments(self, item: Item, read: ReadSteps) -> Iterator[Story]:
        """A story, cut at each checkpoint in its middle."""
        starts: set[str] = set()
        ends: set[str] = set()
        steps: list[Step] = []

        def fragment() -> Story:
            name = item["story"].optional_text() or "unnamed"
            joints = (frozenset(starts), frozenset(ends))
            return Story(name, tuple(steps), item.file.path, item.line, *joints)

        for each in item["steps"].items():
            if "checkpoint" in each:
                each.expect("checkpoint", "metadata")
                (ends if steps else starts).add(each["checkpoint"].text())
                continue
            if ends:
                yield fragment()
                starts, ends, steps = ends, set(), []
            steps += read[each.where]
        yield fragment()

    def _is_end_to_end(self, step: Item) -> bool:
        untagged = "user" in step and "intent" not in step
        return self.kind == "story" and ("bot" in step or untagged)

    def _step(self, item: Item) -> list[Step]:
        if "or" not in item:
            return [*self._plain_step(item)]
        item.allow("or")
        choices = tuple(step for each in item["or"].items() for step in self._plain_step(each))
        if not choices:
            raise item.error("'or' has no alternatives. List them under it.")
        return [OrStep(choices)]

    def _plain_step(self, item: Item) -> Iterator[PlainStep]:
        item.allow(*STEP_KEYS, "entities", "metadata")
        keys = [key for key in STEP_KEYS if key in item]
        if keys in (["intent"], ["intent", "user"]) or (keys == ["user"] and self.kind == "test"):
            yield self._user_step(item)
        elif len(keys) != 1 or "entities" in item:
            raise item.error("a step is one intent, action, slot or form. Start each with '- '.")
        elif keys == ["action"]:
            name = self._known(item["action"], "action", self.domain.action_names)
            # Listening is implied, and no policy here ever finds an intent unlikely.
            if name != LISTEN and (name, self.kind) != (UNLIKELY_INTENT, "test"):
                yield ActionStep(name, item.line)
        elif keys == ["slot_was_set"]:
            yield SlotStep(dict(self._slots(item["slot_was_set"])))
        elif keys == ["active_loop"]:
            loop, loops = item["active_loop"], (*self.domain.forms, TWO_STAGE_FALLBACK)
            yield LoopStep(None if loop.value is None else self._known(loop, "form", loops))
        else:
            raise item.error(f"'{keys[0]}' can't stand here. Use an intent, action, slot or form.")

    def _user_step(self, item: Item) -> UserStep:
        intent = item["intent"].optional_text() if "user" in item else item["intent"].text()
        if intent is not None:
            self._check(item["intent"], "intent", base_name(intent), self.domain.intents)
        entities = tuple(each for entry in item["entities"].items() for each in _entities(entry))
        if "user" not in item:
            return UserStep(intent, entities, line=item.line)
        try:
            example = parse_example(item["user"].text().strip(), "", item["user"].notice)
        except ValueError as error:
            raise item["user"].error(str(error)) from None
        return UserStep(intent, entities or example.entities, example.text, item.line)

    def _slots(self, section: Item) -> Iterator[tuple[str, Any]]:
        for entry in section.one_or_many():
            named = isinstance(entry.value, dict)
            given = (
                {k: v.value for k, v in entry.entries().items()}
                if named
                else {entry.text(): FILLED}
            )
            for name, value in given.items():
                self._check(entry, "slot", name, self.domain.slots)
                yield name, value

    def _check_visible(self, section: Item) -> None:
        for name, _ in self._slots(section):
            if name not in self.domain.influential_slots:
                section.notice(
                    f"this condition is ignored, as rules can't see '{name}'. Give that slot a "
                    "type other than any, and influence_conversation: true."
                )

    def _known(self, item: Item, kind: str, known: Collection[str]) -> str:
        self._check(item, kind, item.text(), known)
        return item.text()

    def _check(self, item: Item, kind: str, name: str, known: Collection[str]) -> None:
        """Real bots keep steps whose names have left the domain, and Rasa trains on most."""
        if name in known:
            return
        message = unknown(kind, name, known, DECLARE)
        misspelt = get_close_matches(name, known, 1, _SLIP)
        if self.kind == "rule" and (misspelt or kind in ("slot", "form")):
            raise item.error(message)
        fails = kind == "action" and self.kind != "test"
        item.notice(f"{message} Until then, this step fails." if fails else message)


def _check_submission(rule: Item, steps: tuple[Step, ...]) -> None:
    """A rule's first action is what it waits for, and never one that it takes."""
    first = rule["steps"].items()[0]
    opening = next((each for each in steps if not isinstance(each, LoopStep | SlotStep)), None)
    if first.value == {"active_loop": None} and isinstance(opening, ActionStep):
        form = next((it.name for it in steps if isinstance(it, LoopStep) and it.name), "FORM")
        first.notice(
            "as in Rasa, this rule doesn't fire when the form ends. "
            f"Put the step '- action: {form}' before this one."
        )


def _entities(entry: Item) -> list[Entity]:
    """From `- name`, `- name: value` or `- entity: name` with a value, role or group."""
    if not isinstance(entry.value, dict):
        return [Entity(entry.text(), FILLED)]
    role, group = entry["role"].optional_text(), entry["group"].optional_text()
    if "entity" in entry:
        values = {entry["entity"].text(): entry["value"].value or FILLED}
    else:
        values = {k: v.value for k, v in entry.entries().items() if k not in ("role", "group")}
    return [Entity(name, value, role=role, group=group) for name, value in values.items()]
