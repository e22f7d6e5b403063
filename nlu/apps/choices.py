"""One request and the app that served it: the row that every method learns from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from ..tasks import Step, Task
from ..training_data import TrainingData


@dataclass(frozen=True)
class Request:
    text: str
    history: tuple[str, ...] = ()
    """The apps used earlier in the dialog, oldest first."""
    at: datetime | None = None
    person: str = ""
    situation: tuple[str, ...] = ()
    """Further columns of its row in the matrix."""

    @property
    def last_app(self) -> str:
        return self.history[-1] if self.history else ""

    def by_kind(self, kinds: Mapping[str, str]) -> "Request":
        return replace(self, history=tuple(kinds.get(app, app) for app in self.history))


@dataclass(frozen=True)
class Choice:
    request: Request
    app: str
    corrected: bool = False


def personal_choices(tasks: Iterable[Task]) -> dict[str, list[Choice]]:
    """By action. The steps of plans and routines were also remembered as requests."""
    choices = defaultdict(list)
    for task in tasks:
        if task.source == "request":
            for action, choice in choices_in(task):
                choices[action].append(choice)
    return choices


def generic_choices(data: TrainingData, kinds: Mapping[str, str]) -> dict[str, list[Choice]]:
    """By action, with kinds in place of apps: which map app is best is for no corpus to say."""
    choices = defaultdict(list)
    for task in data.tasks:
        for action, choice in choices_in(task):
            kind = kinds.get(choice.app, choice.app)
            choices[action].append(Choice(choice.request.by_kind(kinds), kind))
    if data.apps:
        # A starter goal repeats its steps for each of its wordings.
        choices.update({action: list(dict.fromkeys(rows)) for action, rows in choices.items()})
    usual = {action: kinds[app.package] for app in reversed(data.apps) for action in app.does}
    for example in data.examples:
        if example.intent in usual and all(each.entity != "app" for each in example.entities):
            choices[example.intent].append(Choice(Request(example.text), usual[example.intent]))
    return choices


def choices_in(task: Task) -> Iterator[tuple[str, Choice]]:
    """Each with its action."""
    history = task.history
    for step in task.steps:
        if step.app:
            request = Request(step.said or task.description, history, task.at, _person(step))
            yield step.action, Choice(request, step.app, step.instead_of not in ("", step.app))
            history = (*history, step.app)


def _person(step: Step) -> str:
    contact = step.arguments.get("contact") or ""
    return str(contact.get("name", "") if isinstance(contact, Mapping) else contact)
