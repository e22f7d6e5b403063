"""Compares a turn, or the phone, with what a transcript's step expects."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ...actions.simulator.state import PhoneState
from ...nlu.tokens import plain
from ...policies.rasa.domain import base_name
from ..project.item import Item
from ..turn import Turn
from .results import Mismatch

ACTION_KEYS = ("name", "app", "status", "arguments")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")

Verdict = tuple[bool, Any]
"""Whether a check passed, and the value that it looked at."""


@dataclass(frozen=True)
class Checker:
    by_ear: bool = False
    """Compare text by its words alone, since a recogniser chose the spelling."""

    def turn(self, step: Item, turn: Turn) -> Iterator[Mismatch]:
        failed = [action.name for action in turn.actions if action.status == "failed"]
        if failed and not any(
            _action(each).get("status") == "failed" for each in step["actions"].one_or_many()
        ):
            yield _mismatch(step, f"action {failed[0]}", "no failure", turn.reply)
        for key, check in CHECKS.items():
            if key in step:
                passed, actual = check(self, step[key], turn)
                if not passed:
                    yield _mismatch(
                        step[key], f"{key} after '{turn.heard}'", step[key].value, actual
                    )

    def phone(self, expected: Item, state: PhoneState) -> Iterator[Mismatch]:
        actual = json.loads(_shown(asdict(state)))
        for key, item in expected.entries().items():
            if not self.fits(item.value, actual[key]):
                yield _mismatch(item, f"the phone's {key}", item.value, actual[key])

    def fits(self, expected: Any, actual: Any) -> bool:
        """Whether `actual` has all that `expected` says."""
        if isinstance(expected, dict):
            return isinstance(actual, Mapping) and all(
                self.fits(value, actual.get(str(key))) for key, value in expected.items()
            )
        if isinstance(expected, list):
            alike = isinstance(actual, list | tuple) and len(actual) == len(expected)
            return alike and all(map(self.fits, expected, actual))
        if isinstance(expected, str) and _ISO_DATE.match(expected):
            return str(actual).replace(" ", "T").startswith(expected.replace(" ", "T"))
        if isinstance(actual, str) and expected is not None:
            return self._fold(str(expected)) == self._fold(actual)
        return bool(expected == actual)

    def _fold(self, text: str) -> str:
        return plain(text) if self.by_ear else " ".join(text.casefold().split())

    def _bot(self, item: Item, turn: Turn) -> Verdict:
        key: Callable[[str], object] = plain if self.by_ear else str.split
        return key(turn.reply) in map(key, item.texts() or [""]), turn.reply

    def _says(self, item: Item, turn: Turn) -> Verdict:
        return all(self._fold(part) in self._fold(turn.reply) for part in item.texts()), turn.reply

    def _never_says(self, item: Item, turn: Turn) -> Verdict:
        reply = self._fold(turn.reply)
        return not any(self._fold(part) in reply for part in item.texts()), turn.reply

    def _heard(self, item: Item, turn: Turn) -> Verdict:
        return plain(item.text()) == plain(turn.heard), turn.heard

    def _intent(self, item: Item, turn: Turn) -> Verdict:
        name = turn.parse.intent.name
        return item.text() in (name, base_name(name)), name

    def _entities(self, item: Item, turn: Turn) -> Verdict:
        found: dict[str, list[Any]] = {}
        for entity in turn.parse.entities:
            found.setdefault(entity.entity, []).append(entity.value)
        passed = all(
            any(self.fits(wanted.value, value) for value in found.get(name, [None]))
            or self.fits(wanted.value, found.get(name))
            for name, wanted in item.entries().items()
        )
        return passed, found

    def _slots(self, item: Item, turn: Turn) -> Verdict:
        actual = {name: turn.slots.get(name) for name in item.entries()}
        return self.fits(item.value or {}, actual), actual

    def _awaiting(self, item: Item, turn: Turn) -> Verdict:
        return item.optional_text() == turn.awaiting, turn.awaiting

    def _plan(self, item: Item, turn: Turn) -> Verdict:
        return item.texts() == turn.plan, turn.plan

    def _actions(self, item: Item, turn: Turn) -> Verdict:
        actual = [{key: getattr(each, key) for key in ACTION_KEYS} for each in turn.actions]
        return self.fits([_action(each) for each in item.one_or_many()], actual), actual

    def _commands(self, item: Item, turn: Turn) -> Verdict:
        sent = [line for action in turn.actions for line in action.commands]
        if not item.value:
            return not sent, sent
        return all(any(part in line for line in sent) for part in item.texts()), sent


CHECKS: dict[str, Callable[[Checker, Item, Turn], Verdict]] = {
    # From cause to effect, so that the first mismatch is the one to look at.
    "heard": Checker._heard,
    "intent": Checker._intent,
    "entities": Checker._entities,
    "bot": Checker._bot,
    "says": Checker._says,
    "never_says": Checker._never_says,
    "awaiting": Checker._awaiting,
    "slots": Checker._slots,
    "plan": Checker._plan,
    "actions": Checker._actions,
    "commands": Checker._commands,
}


def _action(item: Item) -> dict[str, Any]:
    return item.value if isinstance(item.value, dict) else {"name": item.text()}


def _mismatch(item: Item, what: str, expected: Any, actual: Any) -> Mismatch:
    return Mismatch(item.file.path, item.line, what, _shown(expected), _shown(actual))


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
