"""Reads the YAML 1.2 that users write, and can point at the line of any value in it."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from yaml.constructor import ConstructorError

from ..errors import HelprError
from ..size_limits import read_up_to
from .shape_faults import explain, innermost_key, main_fault

T = TypeVar("T")
Where = Sequence[str | int]
"""Keys and list positions, from the top of a file down to one value."""

MAX_MEGABYTES = 16
MAX_DEPTH = 50
MAX_VALUES = 500_000
"""Counted with every alias expanded, which is what stops an alias bomb."""
CHARACTERS_A_VALUE = 40
"""Long text counts as several values."""

_TOO_BIG = (
    f"past the limit of {MAX_DEPTH} levels and {MAX_VALUES:,} values, aliases included; "
    "flatten or split the file"
)
_PASTED = (
    (re.compile(rb"(?m)^[ -]*(?:\w+:)?\xc2\xa0"), "a no-break space. Type a plain one."),
    (
        re.compile(rb"(?m)^(?:\xef\xbb\xbf)?(?:```|~~~)"),
        "a Markdown code fence. Remove this line, and the one that closes it.",
    ),
)
"""What copying from a page leaves in a file, and no parser's message names."""


class _Loader(yaml.CSafeLoader):
    """YAML 1.2 scalars: yes, no, on, off, 7:30, +1202, 007 and dates all stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"'{key.value}' appears twice; merge the two or rename one"
                    raise ConstructorError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"-?(0|[1-9][0-9]{0,30})",
    "float": r"-?(\.[0-9]+|[0-9]+\.[0-9]*)([eE][-+]?[0-9]+)?|-?[0-9]+[eE][-+]?[0-9]+",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    """Plain dicts, lists and scalars; None for an empty file."""
    root: yaml.Node | None

    def line(self, *where: str | int) -> int:
        """The line of the key or list item at `where`, or of its nearest existing parent."""
        node, line = self.root, 0
        for part in where:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == str(part):
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and part in range(len(node.value)):
                node = node.value[int(part)]
                line = node.start_mark.line
        return line + 1

    def error(self, where: Where, message: str) -> HelprError:
        return HelprError(f"{self.path}:{self.line(*where)}: {message}")

    def read_as(self, shape: type[T], *where: str | int) -> T:
        """The value at `where` as `shape`: dataclasses, containers and scalars, strictly keyed."""
        from pydantic import ConfigDict, TypeAdapter, ValidationError

        value = self.data
        for part in where:
            value = value[part]
        # Wrapped in a list, because pydantic takes no configuration for a bare dataclass.
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
        adapter = TypeAdapter(list[shape], config=config)  # type: ignore[valid-type]
        try:
            checked: T = adapter.validate_python([{} if value is None else value])[0]
        except ValidationError as invalid:
            fault = main_fault(invalid)
            place = (*where, *fault["loc"][1:])
            key = innermost_key(place) or "the file"
            raise self.error(place, explain(fault, key, adapter)) from None
        return checked


def read_yaml(path: Path) -> YamlFile:
    content = read_up_to(path, MAX_MEGABYTES)
    try:
        _check_size(content)
        loader = _Loader(content)
        root = loader.get_single_node()
        if root is None:
            return YamlFile(path, None, None)
        _check_depth(root)
        return YamlFile(path, loader.construct_document(root), root)
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise HelprError(f"{path}:{line}: {error.reason}. Save the file as UTF-8 text.") from None
    except yaml.MarkedYAMLError as error:
        for sign, advice in _PASTED if isinstance(error, yaml.scanner.ScannerError) else ():
            if found := sign.search(content):
                line = content.count(b"\n", 0, found.start()) + 1
                raise HelprError(f"{path}:{line}: {advice}") from None
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise HelprError(f"{path}:{line}: {error.problem}.{_syntax_hint(error)}") from None
    except (ValueError, LookupError, AttributeError):
        raise HelprError(f"{path}: a value doesn't fit its !!tag. Remove the tag.") from None


def _check_size(content: bytes) -> None:
    """Measures the document from its event stream, before anything is built from it."""
    values = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // CHARACTERS_A_VALUE
            values += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            sizes[event.anchor] = MAX_VALUES  # An alias to its own parent never ends.
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > MAX_DEPTH or values > MAX_VALUES:
            raise ConstructorError(None, None, _TOO_BIG, event.start_mark)  # type: ignore[arg-type]


def _check_depth(node: yaml.Node, depth: int = 0) -> None:
    """Aliases can nest deeper than the text does."""
    if depth > MAX_DEPTH:
        raise ConstructorError(None, None, _TOO_BIG, node.start_mark)
    if isinstance(node, yaml.CollectionNode):
        for child in node.value:
            _check_depth(child[1] if isinstance(child, tuple) else child, depth + 1)


def _syntax_hint(error: yaml.MarkedYAMLError) -> str:
    if isinstance(error, ConstructorError):
        return ""
    if isinstance(error, yaml.composer.ComposerError):
        return " Keep one document in a file, and define an anchor before its alias."
    return " Indent with spaces, and quote text that holds ':', '#' or a leading symbol."
