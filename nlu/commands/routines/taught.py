"""Finds a task that was taught on the screen, by its name or by its name with other values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...english.goal_words import STOP_WORDS
from ...english.screen import screens
from ...parse import Parse
from ...tasks import Step, Task
from ...tokens import plain, tokenize
from ..expectation import Expectation, slot_for
from ..reader import Reader
from ..reading import Reading, Start, named

MARK = "mark"
"""The argument of a step on a screen, by which its control is found again."""
_LONGEST_VALUE = 12
_OWN_WORDS = 2
"""A name needs so many words besides its values to outrank a built-in: "call X" has too few."""


def stored_mark(step: Step) -> Mapping[str, Any]:
    """Empty unless the step is on a screen."""
    mark = step.arguments.get(MARK)
    return mark if isinstance(mark, Mapping) else {}


def taught_task(parse: Parse, expectation: Expectation, reader: Reader) -> Task | None:
    """With the values that were said in place of those that were taught."""
    text = screens.without_courtesy(parse.text)
    tasks = [it for it in expectation.routines if any(stored_mark(step) for step in it.steps)]
    if same := [it for it in tasks if _spelling(it.description) == _spelling(text)]:
        return same[0]
    action = reader.sure_action(parse)
    fewest = _OWN_WORDS if action else 1
    joints = sum(map(reader.is_instruction, screens.after_joints(text))) if tasks else 0
    # A further request after the name is no part of its value.
    tasks = [it for it in tasks if len(screens.after_joints(it.description)) >= joints]
    fits = [it for task in tasks for it in _varied(task, text) if it[0] >= fewest]
    if action and action.confirm and slot_for(action, "person"):
        return None  # Calls and messages have a way of their own, which checks the recipient.
    return max(fits, key=lambda it: it[0])[1] if fits else None


def taught_parts(text: str, expectation: Expectation, reader: Reader) -> list[str]:
    """The two sides of an "and" or a "then", if either is such a task."""
    for rest in screens.after_joints(text) if expectation.routines else ():
        first = screens.without_last_joint(text[: len(text) - len(rest)])
        sides = [reader.parse(it) for it in (first, rest)]
        tasks = [taught_task(it, expectation, reader) for it in sides]
        if any(tasks) and all(
            task or reader.sure_action(it) for task, it in zip(tasks, sides, strict=True)
        ):
            return [first, *(taught_parts(rest, expectation, reader) or [rest])]
    return []


def read_taught(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """One clause of several, as the task's own requests."""
    task = None if expectation.asked else taught_task(parse, expectation, reader)
    starts = [_start(step, reader) for step in task.steps] if task else [None]
    if not all(starts):
        return None
    commands = tuple(it for it in starts if it)
    return Reading(named(parse, commands[0].action), commands)


def _start(step: Step, reader: Reader) -> Start | None:
    action = reader.actions.get(step.action)
    if action and stored_mark(step):
        return Start(action.name, {MARK: stored_mark(step)}, said=step.said)
    app, slot = reader.context.apps.get(step.app), slot_for(action, "app")
    if action and app and slot and "opens" in action.roles:
        return Start(action.name, {slot.name: app.name}, said=step.said)
    return None


def _words(text: str) -> list[str]:
    return [it for it in plain(text).split() if it not in screens.ARTICLES]


def _spelling(text: str) -> str:
    return "".join(_words(text))


def _varied(task: Task, text: str) -> Iterator[tuple[int, Task]]:
    """How many of the name's words were kept, and the task, if the text is that name."""
    name, values = _words(task.description), _values(task)
    pattern, order, own, at = [], [], 0, 0
    while at < len(name):
        value = next((it for it in values if name[at : at + len(it.split())] == it.split()), "")
        if value in screens.STATES:
            pattern.append(f"({'|'.join(screens.STATES)})")
        else:
            pattern.append(
                rf"(\S+(?: \S+){{0,{_LONGEST_VALUE}}}?)" if value else re.escape(name[at])
            )
        order += [value] * bool(value)
        own += not value and name[at] not in STOP_WORDS
        at += len(value.split()) or 1
    tokens = [it for it in tokenize(text) if it.word not in screens.ARTICLES]
    said = " ".join(it.word for it in tokens)
    if not order or not (found := re.fullmatch(" ".join(pattern), said)):
        return
    new = {}
    for group, value in enumerate(order, 1):
        first, last = (tokens[said.count(" ", 0, end)] for end in found.span(group))
        if found[group] != value:
            new[value] = text[first.start : last.end]
        own += len(value.split()) * (found[group] == value)
    steps = tuple(_with_values(step, new) for step in task.steps)
    yield own, replace(task, description=text, steps=steps)


def _values(task: Task) -> list[str]:
    """All that was typed, and the last choice: in "change the theme to light", not the theme."""
    name = f" {' '.join(_words(task.description))} "
    marks = [stored_mark(step) for step in task.steps if stored_mark(step)]
    typed = [" ".join(_words(it.get("text", ""))) for it in marks]
    taps = [it for it in marks if it.get("role") != "field"]
    tapped = [" ".join(_words(it.get("label", ""))) for it in taps]
    # A label that opens the name is its verb, and one after "and" is a step: "... and save it".
    chosen = [it for it in tapped if it and f" {it} " in name[1:] and f" and {it} " not in name]
    last = next((it["state"] for it in reversed(taps) if "state" in it), None)
    states = [it for it, state in screens.STATES.items() if state is last and f" {it} " in name]
    values = [it for it in typed if it and f" {it} " in name] + chosen[-1:] + states[:1]
    return sorted(values, key=len, reverse=True)


def _with_values(step: Step, new: Mapping[str, str]) -> Step:
    if not (mark := dict(stored_mark(step))):
        return step
    if text := new.get(" ".join(_words(mark.get("text", "")))):
        mark["text"] = text
    if mark.get("role") != "field" and (label := new.get(" ".join(_words(mark.get("label", ""))))):
        mark |= {"label": label, "varied": True}
    for old, word in new.items():
        if old in screens.STATES and mark.get("state") is screens.STATES[old]:
            mark["state"] = screens.STATES[word.lower()]
    return replace(step, arguments={MARK: mark})
