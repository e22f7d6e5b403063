"""Reads the records of a stored agenda in format 1 as today's frames."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ...actions.api.parameters import EmailRecipient, Recipient
from ...nlu.commands.reading import Named
from ...policies.effects import Utter
from ...policies.frames.stack import Agenda, Asking, Naming, Occasion, Run
from ...policies.request import AppChoice, Request


def _agenda(question: Any, run: Run | None, focus: Mapping[str, Any], **rest: Any) -> Agenda:
    known = _values(focus)
    if run:  # A plan took who, where and when from the focus.
        guests = tuple(filter(None, [known.get("contact")]))
        occasion = Occasion(guests=guests, time=known.get("time"), place=known.get("place") or "")
        run = replace(run, occasion=occasion, has_begun=True)
    frames = tuple(each for each in (run, question) if each)
    return Agenda(frames, known, choices=rest["choices"], at=rest["at"])


def _request(
    skill: str, arguments: Mapping[str, Any], app: Any, label: str, **rest: Any
) -> Request:
    values = _values(arguments, label) | ({"app": app} if app and "app" not in arguments else {})
    return Request(skill, values, in_plan=rest["in_plan"], defaults=_values(rest["defaults"]))


def _values(old: Mapping[str, Any], label: str = "") -> dict[str, Any]:
    """A person or an app stood as the words that were said for it."""
    typed: dict[str, Callable[[str], Any]] = {
        "contact": lambda words: Named(words, label),
        "app": lambda words: AppChoice(spoken=words),
    }
    return {k: typed[k](v) if k in typed and isinstance(v, str) else v for k, v in old.items()}


def _asking(
    prompt: Utter, request: Request, parameter: Any, options: tuple[str, ...], **rest: Any
) -> Asking:
    is_app = parameter["kind"] == "app"
    values = [AppChoice(each) if is_app else Named(each) for each in options]
    spoken = (
        prompt.values.get("options", "").replace(" or ", ", ").split(", ") if is_app else options
    )
    question = Asking(prompt, request, parameter["name"], tuple(zip(values, spoken, strict=False)))
    return replace(question, asked=rest["asked"])


def _addressee(name: str, address: str, label: str) -> Recipient:
    return (EmailRecipient if "@" in address else Recipient)(name, address, label)


RECORDS_1: dict[str, Callable[..., Any]] = {
    "Agenda": _agenda,
    "Request": _request,
    "Missing": _asking,
    "RoutineName": Naming,
    "Addressee": _addressee,
    "Parameter": dict,
}
