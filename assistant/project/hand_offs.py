"""Reads `hand_offs:` in endpoints.yml."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from urllib.parse import urlsplit

from ...actions.api.hand_off import HAND_OFFS, Server
from ...nlu.parse import FALLBACK
from ...policies.rasa.domain import Variation
from ...policies.rasa.stories import ActionStep, Story, UserStep
from ..handoffs.routes import Route
from . import Project
from .endpoints import endpoints_file, expanded, read_cafile, read_timeout
from .item import Item, unknown
from .problems import each_readable

_BUILT_IN = ("home_assistant", "language_model")
_KEYS = ("url", "token", "timeout", "cafile", "intents")


def read_routes(project: Project, actions: Collection[str]) -> Mapping[str, Route]:
    """Call it once the plug-ins are imported. Those that act are asked first."""
    top = endpoints_file(project.folder)
    entries = top["hand_offs"].entries().values() if top else ()
    for name in _BUILT_IN if entries else ():
        import_module(f"..handoffs.{name}", __package__)
    routes = each_readable(partial(_route, project=project, actions=actions), entries)
    return {it.hand_off.name: it for it in sorted(routes, key=lambda it: not it.hand_off.acts)}


def with_routes(project: Project, routes: Collection[str]) -> Project:
    """Each is an intent that runs the action of its name, unannounced unless the project says."""
    domain = replace(
        project.domain,
        intents={name: frozenset() for name in routes} | dict(project.domain.intents),
        actions=project.domain.actions | set(routes),
        responses={f"utter_announce_{name}": (Variation(),) for name in routes}
        | dict(project.domain.responses),
    )
    rules = (Story(name, (UserStep(name), ActionStep(name))) for name in routes)
    return replace(project, domain=domain, rules=(*rules, *project.rules))


def _route(item: Item, project: Project, actions: Collection[str]) -> Route:
    name = str(item.where[-1])
    if name not in HAND_OFFS:
        raise item.error(unknown("hand-off", name, HAND_OFFS, f"Use {' or '.join(HAND_OFFS)}."))
    if not actions:
        raise item.error("hand-offs need Helpr's own dialog. Add `extends: helpr` to config.yml.")
    if name in actions:
        raise item.error(f"there is also an action '{name}'. Rename one.")
    kind = HAND_OFFS[name]
    item.allow(*_KEYS, *kind.settings)
    settings = {
        key: expanded(item[key]) if default is None or item[key].value is not None else default
        for key, default in kind.settings.items()
    }
    timeout, cafile = read_timeout(item, kind.timeout), read_cafile(item, project.folder)
    server = Server(_url(item["url"]), _token(item["token"]), timeout, cafile, settings)
    examples = (each.intent for each in project.training.examples)
    known = {*project.domain.intents, *examples, *actions, *kind.intents, FALLBACK}
    fix = "`helpr parse` shows a sentence's intent."
    intents = tuple(each.choice(known, "intent", fix) for each in item["intents"].one_or_many())
    return Route(kind(server), intents or kind.intents)


def _url(item: Item) -> str:
    url = expanded(item).strip()
    if "${" in url:
        return url  # That has had its notice.
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_whole = False
    if not is_whole or re.search(r"\s", url):
        raise item.error("write the whole URL, such as http://localhost:8123.")
    if re.search("[@?#]", url):
        raise item.error("a URL can end up in a log. Put the secret under 'token' instead.")
    return url.rstrip("/")


def _token(item: Item) -> str:
    token = "" if item.value is None else expanded(item).strip()
    if not re.fullmatch("[!-~]*", token):
        raise item.error("a token is one word of ASCII. Copy it again, without 'Bearer'.")
    return token
