"""Reads the `apps:` of a project's data files: what each app is called and what it can do."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator

from ...actions.apps import App, AppCategory, Catalogue
from ...actions.intents import Intent
from ...nlu.parse import InstalledApp
from .yaml_file import YamlFile

PACKAGE = re.compile(r"[\w-]+(\.[\w-]+)+")


def _as_intent(link: Any) -> Any:
    if isinstance(link, str) and not re.match(r"[a-zA-Z][\w+.-]*:", link):
        raise ValueError("a link starts with its scheme, such as https:")
    return {"data": link} if isinstance(link, str) else link


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value is None else [value]


Link: TypeAlias = Annotated[Intent, BeforeValidator(_as_intent)]
"""An intent, or a bare URI to view."""
Names: TypeAlias = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
_Does: TypeAlias = dict[str, Annotated[tuple[Link, ...], BeforeValidator(_as_list)]]


@dataclass(frozen=True)
class _AppEntry:
    name: str = ""
    aliases: Names = ()
    does: _Does = field(default_factory=dict)
    web: str = ""


@dataclass(frozen=True)
class _KindEntry:
    aliases: Names = ()
    does: _Does = field(default_factory=dict)
    probe: Link | None = None
    packages: dict[str, _AppEntry] = field(default_factory=dict)


def load_catalogue(files: Iterable[YamlFile]) -> Catalogue:
    """Later files add to earlier ones, down to a single alias or link."""
    kinds: dict[str, AppCategory] = {}
    apps: dict[str, App] = {}
    for file in files:
        for name, entry in file.read_as(dict[str, _KindEntry], "apps").items():
            kinds[name] = _extend_kind(kinds.get(name, AppCategory(name)), entry)
            for package, details in entry.packages.items():
                if not PACKAGE.fullmatch(package):
                    problem = f"'{package}' is no package name. Write it like com.example.app."
                    raise file.error(("apps", name, "packages", package), problem)
                known = apps.get(package) or Catalogue().describe(package, name=details.name)
                apps[package] = _extend_app(replace(known, kind=name), details)
    complete = {
        package: replace(app, links=_before(app.links, kinds[app.kind].links))
        for package, app in apps.items()
    }
    return Catalogue(complete, kinds)


def read_catalogue(files: Iterable[YamlFile]) -> tuple[InstalledApp, ...]:
    """The catalogue as the language pipeline sees it, in order of preference."""
    return tuple(map(as_installed, load_catalogue(files).apps.values()))


def as_installed(app: App) -> InstalledApp:
    return InstalledApp(app.package, app.name, app.kind, app.does)


def _extend_kind(kind: AppCategory, entry: _KindEntry) -> AppCategory:
    return AppCategory(
        kind.name,
        (*kind.aliases, *map(str.casefold, entry.aliases)),
        _before(entry.does, kind.links),
        entry.probe or kind.probe,
    )


def _extend_app(app: App, entry: _AppEntry) -> App:
    return replace(
        app,
        name=entry.name or app.name,
        aliases=(*app.aliases, *map(str.casefold, entry.aliases)),
        links=_before(entry.does, app.links),
        web=entry.web or app.web,
    )


def _before(
    first: Mapping[str, tuple[Intent, ...]], then: Mapping[str, tuple[Intent, ...]]
) -> dict[str, tuple[Intent, ...]]:
    return {name: (*first.get(name, ()), *then.get(name, ())) for name in {**first, **then}}
