"""Apps as the catalogue knows them, and names for those that it doesn't."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from .intents import Intent

_FILLER = re.compile(
    r"com|org|net|io|co|de|uk|us|fr|tv|me|www|apps?|android|mobile|desktop|client|main|free|pro"
    r"|lite|google|release|prod"
)


@dataclass(frozen=True)
class App:
    package: str
    name: str
    aliases: tuple[str, ...] = ()
    kind: str = ""
    """What it is for, such as "maps"; empty when unknown."""
    links: Mapping[str, tuple[Intent, ...]] = field(default_factory=dict, compare=False)
    """For each action that it serves, the intents to try. With none, the app is just opened."""
    web: str = ""
    """Its site, which stands in for it on a desktop."""

    @property
    def does(self) -> frozenset[str]:
        return frozenset(self.links)

    def intents(self, action: str, values: Mapping[str, Any]) -> list[Intent]:
        """The action's links for which every placeholder has a value, filled in."""
        given = {name for name, value in values.items() if value not in (None, "")}
        usable = (link for link in self.links.get(action, ()) if link.placeholders <= given)
        return [
            replace(link.filled(values), package=self.package)
            if link.package is None
            else link.filled(values)
            for link in usable
        ]


@dataclass(frozen=True)
class AppCategory:
    name: str
    aliases: tuple[str, ...] = ()
    """Words such as "browser", which mean the device's first app of the kind."""
    links: Mapping[str, tuple[Intent, ...]] = field(default_factory=dict)
    probe: Intent | None = None
    """An intent that only apps of this kind take, which finds those not in the catalogue."""


@dataclass(frozen=True)
class Catalogue:
    apps: Mapping[str, App] = field(default_factory=dict)
    """By package, in order of preference."""
    kinds: Mapping[str, AppCategory] = field(default_factory=dict)

    def describe(self, package: str, kind: str = "", name: str = "") -> App:
        """The package's entry, or else the best guess at one."""
        if package in self.apps:
            return self.apps[package]
        links = self.kinds[kind].links if kind in self.kinds else {}
        if name:
            return App(package, name, (), kind, links)
        parts = [part.replace("_", " ") for part in package.lower().split(".") if part]
        words = [part for part in parts if not _FILLER.fullmatch(part)] or parts[-1:]
        aliases = dict.fromkeys((" ".join(words), *words))
        return App(package, words[-1].title(), tuple(aliases), kind, links)

    def arrange(self, installed: Iterable[App], taught: Mapping[str, str]) -> tuple[App, ...]:
        """In order of preference, with the kinds' names and the user's own names given out."""
        kinds = {kind: place for place, kind in enumerate(self.kinds)}
        places = {package: place for place, package in enumerate(self.apps)}
        ordered = sorted(
            installed,
            key=lambda app: (
                kinds.get(app.kind, len(kinds)),
                places.get(app.package, len(places)),
                app.name,
            ),
        )
        unclaimed = {kind.name: kind.aliases for kind in self.kinds.values()}
        proper = {app.name.casefold() for app in ordered}
        arranged = []
        for app in ordered:
            usual = (*app.aliases, *unclaimed.pop(app.kind, ()))
            free = [name for name in usual if name not in proper and name not in taught]
            own = [name for name, package in taught.items() if package == app.package]
            arranged.append(replace(app, aliases=tuple(dict.fromkeys((*own, *free)))))
        return tuple(arranged)
