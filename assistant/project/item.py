"""A value in a project file that knows where it stands, so it can complain about itself."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ..errors import HelprError, did_you_mean
from .shape_faults import innermost_key
from .yaml_file import YamlFile

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Item:
    file: YamlFile
    value: Any
    """None for a key that is empty or absent."""
    where: tuple[str | int, ...] = ()

    @classmethod
    def top(cls, file: YamlFile) -> "Item":
        return cls(file, file.data)

    @property
    def key(self) -> str:
        return innermost_key(self.where) or "the file"

    @property
    def line(self) -> int:
        return self.file.line(*self.where)

    def error(self, message: str) -> HelprError:
        return self.file.error(self.where, message)

    def notice(self, message: str) -> None:
        log.warning("%s", self.error(message))

    def differs(self, message: str) -> None:
        """From Rasa, harmlessly or on purpose. Only `helpr check` shows it."""
        log.debug("%s", self.error(message))

    def __getitem__(self, key: str) -> "Item":
        return Item(self.file, self._mapping().get(key), (*self.where, key))

    def __contains__(self, key: str) -> bool:
        return key in self._mapping()

    def entries(self) -> dict[str, "Item"]:
        return {
            str(key): Item(self.file, value, (*self.where, str(key)))
            for key, value in self._mapping().items()
        }

    def items(self) -> list["Item"]:
        if not isinstance(self.value, list | None):
            raise self.error(f"'{self.key}' must be a list. Start each entry with '- '.")
        return [Item(self.file, v, (*self.where, i)) for i, v in enumerate(self.value or ())]

    def one_or_many(self) -> list["Item"]:
        return self.items() if isinstance(self.value, list | None) else [self]

    def named(self) -> tuple[str, "Item"]:
        """A list entry that is either `name` or `name: details`."""
        if not isinstance(self.value, dict) or not self.value:
            return self.text(), Item(self.file, None, self.where)
        (name, details), *others = self.entries().items()
        if others and details.value is not None:
            raise self.error("this entry must have one name. Start each with '- '.")
        if others:
            self.notice(f"these are taken as settings of '{name}'. Indent them under it.")
            return name, Item(self.file, {key: item.value for key, item in others}, self.where)
        return name, details

    def text(self) -> str:
        if self.value is None:
            raise self.error(f"'{self.key}' is missing or empty. Give it a value.")
        if isinstance(self.value, dict | list):
            raise self.error(f"'{self.key}' must be text here. Put it in quotes.")
        return str(self.value).lower() if isinstance(self.value, bool) else str(self.value)

    def optional_text(self) -> str | None:
        return None if self.value is None else self.text()

    def texts(self) -> tuple[str, ...]:
        return tuple(each.text() for each in self.one_or_many())

    def flag(self, default: bool) -> bool:
        if not isinstance(self.value, bool | None):
            raise self.error(f"'{self.key}' must be true or false.")
        return default if self.value is None else self.value

    def number(self, default: float) -> float:
        if not isinstance(self.value, int | float | None):
            raise self.error(f"'{self.key}' must be a number, without quotes.")
        return default if self.value is None else self.value

    def choice(self, known: Collection[str], kind: str, fix: str = "") -> str:
        """The text, which must be one of `known`."""
        name = self.text()
        if name not in known:
            raise self.error(unknown(kind, name, known, fix or f"Use one of {', '.join(known)}."))
        return name

    def allow(self, *keys: str) -> None:
        """Any other key is a mistake."""
        for key, entry in self.entries().items():
            if key not in keys:
                raise entry.error(unknown("key", key, keys, f"Use one of {', '.join(keys)}."))

    def expect(self, *keys: str) -> None:
        """For where Rasa accepts any key: a misspelling is a mistake, the rest get a notice."""
        for key, entry in self.entries().items():
            if key not in keys:
                alike = [known for known in keys if abs(len(known) - len(key)) <= 3]
                if hint := did_you_mean(key, alike):
                    raise entry.error(f"unknown key '{key}'.{hint}")
                entry.notice(f"Helpr doesn't use '{key}' here, so it is ignored.")

    def _mapping(self) -> dict[Any, Any]:
        if not isinstance(self.value, dict | None):
            raise self.error(f"expected 'key: value' lines in {self.key}. Check dashes and colons.")
        return self.value or {}


def unknown(kind: str, name: str, known: Collection[str], fix: str) -> str:
    return f"unknown {kind} '{name}'.{did_you_mean(name, known) or f' {fix}'}"
