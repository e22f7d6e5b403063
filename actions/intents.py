"""An Android intent, or a plain link, and how its {placeholders} are filled safely."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias
from urllib.parse import quote

VIEW = "android.intent.action.VIEW"
Extra: TypeAlias = bool | int | float | str | tuple[int, ...] | tuple[str, ...]

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Intent:
    action: str = VIEW
    data: str = ""
    """A URI."""
    type: str = ""
    """A MIME type."""
    extras: Mapping[str, Extra] = field(default_factory=dict)
    package: str | None = None
    """The app that must take it. In the catalogue, None is the app itself and "" is any app."""
    stream: str = ""
    """The content URI of a file to hand over."""

    @property
    def placeholders(self) -> frozenset[str]:
        texts = (self.data, self.stream, *map(str, self.extras.values()))
        return placeholders_in(" ".join(texts))

    def filled(self, values: Mapping[str, Any]) -> "Intent":
        """With the values put in once, percent-encoded where they land inside a URI."""
        return replace(
            self,
            data=_fill_uri(self.data, values),
            stream=fill_text(self.stream, values),
            extras={key: _fill_extra(extra, values) for key, extra in self.extras.items()},
        )


def placeholders_in(text: str) -> frozenset[str]:
    return frozenset(_PLACEHOLDER.findall(text))


def fill_text(template: str, values: Mapping[str, Any]) -> str:
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), template)


def _fill_uri(template: str, values: Mapping[str, Any]) -> str:
    def encode(found: re.Match[str]) -> str:
        # In a query + means a space, but tel: and mailto: need their + and @ as they are.
        in_query = "=" in template[: found.start()]
        return quote(str(values[found[1]]), safe="" if in_query else "+@", errors="replace")

    return _PLACEHOLDER.sub(encode, template)


def _fill_extra(extra: Extra, values: Mapping[str, Any]) -> Extra:
    if not isinstance(extra, str):
        return extra
    whole = _PLACEHOLDER.fullmatch(extra)
    if whole and isinstance(value := values[whole[1]], int | float):
        return value
    return fill_text(extra, values)
