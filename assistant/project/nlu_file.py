"""The `nlu:` sections: examples, synonyms, lookups and regexes."""

import logging
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import yaml

from ...nlu.training_data import Example, TrainingData, parse_example
from ..errors import HelprError
from .item import Item
from .problems import each_readable, noting

log = logging.getLogger(__name__)

KINDS = ("intent", "synonym", "lookup", "regex")


class _Line(NamedTuple):
    text: str
    item: Item
    offset: int = 0
    """How many lines below its item it stands."""

    def error(self, message: str) -> HelprError:
        return HelprError(f"{self.item.file.path}:{self.item.line + self.offset}: {message}")

    def notice(self, message: str) -> None:
        log.warning("%s", self.error(message))


def read_training_data(sections: Iterable[Item]) -> TrainingData:
    examples: list[Example] = []
    synonyms: dict[str, str] = {}
    lookups: dict[str, tuple[str, ...]] = {}
    regexes: dict[str, tuple[str, ...]] = {}
    for block in (block for blocks in each_readable(Item.items, sections) for block in blocks):
        with noting():
            kind = _kind(block)
            name, lines = block[kind].text(), list(_lines(block["examples"]))
            if not lines:
                block.notice(f"the {kind} '{name}' has no examples. Add some, or remove it.")
            elif kind == "intent":
                examples += _examples(lines, name)
            elif kind == "synonym":
                _add_synonyms(synonyms, name, lines)
            elif kind == "lookup":
                lookups[name] = (*lookups.get(name, ()), *(line.text for line in lines))
            else:
                regexes[name] = (*regexes.get(name, ()), *each_readable(_regex, lines))
    return TrainingData(tuple(examples), synonyms, lookups, regexes)


def read_speech(sections: Iterable[Item]) -> tuple[Example, ...]:
    """Sentences marked with their fillers, repairs and joins."""
    return tuple(each for section in sections for each in _examples(_lines(section), ""))


def _kind(block: Item) -> str:
    block.allow(*KINDS, "examples", "metadata")
    kinds = [kind for kind in KINDS if kind in block]
    if len(kinds) != 1:
        raise block.error(f"start each entry with one of {', '.join(f'- {k}:' for k in KINDS)}")
    return kinds[0]


def _lines(examples: Item) -> Iterator[_Line]:
    if isinstance(examples.value, str):
        yield from _block_lines(examples)
        return
    for each in examples.items():
        if isinstance(each.value, dict):
            if "text" not in each and len(each.value) == 1:
                raise each.error("an example needs 'text:', or quotes if it holds a colon.")
            each.allow("text", "metadata")
            each = each["text"]
        yield _Line(each.text().strip(), each)


def _block_lines(examples: Item) -> Iterator[_Line]:
    style = _style(examples)
    if style == ">":
        raise examples.error("'>' joins the examples into one line. Write 'examples: |'.")
    for number, raw in enumerate(examples.value.split("\n"), 1):
        text = raw.strip()
        if text in ("", "-") or text.startswith("#"):
            continue
        line = _Line(text.removeprefix("-").strip(), examples, number if style == "|" else 0)
        if not text.startswith("-"):
            line.notice("this line is taken as an example. Start it with '- '.")
        yield line


def _style(item: Item) -> str | None:
    """How a scalar is written: "|" and ">" are the two kinds of block."""
    node = item.file.root
    for part in item.where:
        if isinstance(node, yaml.SequenceNode):
            node = node.value[part]
        elif isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == part), None)
    return node.style if isinstance(node, yaml.ScalarNode) else None


def _examples(lines: Iterable[_Line], intent: str) -> Iterator[Example]:
    for line in lines:
        try:
            yield parse_example(line.text, intent, line.notice)
        except ValueError as error:
            with noting():
                raise line.error(str(error)) from None


def _regex(line: _Line) -> str:
    try:
        re.compile(line.text)
    except (re.error, OverflowError, RecursionError) as error:
        raise line.error(f"not a valid regex: {error}. Escape a literal symbol with \\.") from None
    return line.text


def _add_synonyms(synonyms: dict[str, str], value: str, lines: list[_Line]) -> None:
    for line in lines:
        if (earlier := synonyms.get(line.text, value)) != value:
            line.notice(f"'{line.text}' already stands for '{earlier}'; '{value}' replaces it.")
        synonyms[line.text] = value
