"""What components learn from, and Rasa's way to mark entities in a sentence."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from .parse import Entity, InstalledApp
from .tasks import Task

_ANNOTATION = re.compile(
    r"\[(?P<text>[^\[\]]*)\](?:\((?P<short>[^()]*)\)|(?=(?P<json>\{|\[\s*\{))|(?P<open>\())"
)
_KEYS = ("entity", "value", "role", "group")


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    entities: tuple[Entity, ...] = ()


@dataclass(frozen=True)
class TrainingData:
    examples: tuple[Example, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """From what is said to the value that it stands for."""
    lookups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """From an entity to its listed values."""
    regexes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    tasks: tuple[Task, ...] = ()
    apps: tuple[InstalledApp, ...] = ()
    """The catalogue."""
    entities: tuple[str, ...] = ()
    """The entity names that the domain declares."""
    speech: tuple[Example, ...] = ()
    """Sentences whose fillers, asides, repairs and joins are marked as entities."""
    misfits: tuple[Example, ...] = ()
    """Requests whose marked words make their action the wrong one."""
    answers: tuple[Example, ...] = ()
    """The built-in ways to say yes, no and stop, lent to a Rasa project that has plug-ins."""


def parse_example(
    annotated: str, intent: str, forgive: Callable[[str], None] | None = None
) -> Example:
    """Reads `[t](e)`, `[t](e:value)`, `[t]{JSON}` and `[t][{JSON}, ...]`, or raises ValueError.

    With `forgive`, what Rasa takes for no annotation at all stays text, and is reported to it.
    """
    text, at = "", 0
    entities: list[Entity] = []
    while match := _ANNOTATION.search(annotated, at):
        if problem := _unfinished(match):
            if forgive is None:
                raise ValueError(f"{problem}. Write [words](entity).")
            forgive(f"{problem}, so it is read as plain text. Write [words](entity).")
            text, at = text + annotated[at : match.end()], match.end()
            continue
        text += annotated[at : match.start()]
        labels, at = _labels(match)
        said = match["text"]
        start = len(text) + len(said) - len(said.lstrip())
        entities += _entities(labels, said.strip(), start)
        text += said
    return Example(text + annotated[at:], intent, tuple(entities))


def _unfinished(match: re.Match[str]) -> str | None:
    if match["open"] or (match["json"] and "}" not in match.string[match.end() :]):
        return f"'{match[0]}' is never closed"
    if not match["text"].strip():
        return f"'{match[0]}' marks no words"
    return f"'{match[0]}' names no entity" if match["short"] == "" else None


def _labels(match: re.Match[str]) -> tuple[list[Any], int]:
    """What an annotation says about its words, and where it ends."""
    if not match["json"]:
        entity, _, value = match["short"].partition(":")
        return [{"entity": entity.strip(), "value": value.strip() or None}], match.end()
    try:
        labels, end = json.JSONDecoder().raw_decode(match.string, match.end())
    except (ValueError, RecursionError):
        raise ValueError(
            f'what follows {match[0]} is not JSON. Write {match[0]}{{"entity": "name"}}.'
        ) from None
    return labels if isinstance(labels, list) else [labels], end


def _entities(labels: list[Any], said: str, start: int) -> Iterator[Entity]:
    for label in labels:
        if not isinstance(label, dict) or not isinstance(label.get("entity"), str):
            raise ValueError(f'[{said}] names no entity. Write [{said}]{{"entity": "name"}}.')
        if not label["entity"]:
            raise ValueError(f"[{said}] names no entity. Write [{said}](entity).")
        if unknown := [key for key in label if key not in _KEYS]:
            raise ValueError(f"[{said}] has the key '{unknown[0]}'. Use {', '.join(_KEYS)}.")
        value = said if label.get("value") is None else label["value"]
        role, group = (None if label.get(key) is None else str(label[key]) for key in _KEYS[2:])
        yield Entity(label["entity"], value, start, start + len(said), role=role, group=group)
