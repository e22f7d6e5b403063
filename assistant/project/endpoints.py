"""The servers that a project names: its action server, and its callback channel's receiver."""

import os
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

from ..errors import HelprError
from .files import named_files
from .item import Item, log
from .yaml_file import read_yaml

MAX_TIMEOUT = 3600


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    """With its token, if it has one."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    timeout: float = 10.0
    """Seconds for the whole call, however slowly the reply trickles in."""
    cafile: str | None = None


def read_action_endpoint(folder: Path) -> Endpoint | None:
    top = _top(folder, "endpoints")
    if top is None:
        return None
    top.expect("action_endpoint")
    return _endpoint(top["action_endpoint"], folder)


def read_callback(folder: Path) -> Endpoint | None:
    """Only `helpr serve` needs credentials.yml, so a mistake in it stops nothing."""
    try:
        top = _top(folder, "credentials")
        for name, channel in top.entries().items() if top else ():
            if name == "rasa":  # `rasa init` writes it into every project.
                channel.differs("Rasa Enterprise's channel is ignored.")
            elif name not in ("rest", "callback"):
                channel.notice(f"Helpr has no channel '{name}'. It serves rest and callback.")
        return _endpoint(top["callback"], folder) if top else None
    except HelprError as error:
        log.warning("%s Until then, there is no callback channel.", error)
        return None


def _top(folder: Path, stem: str) -> Item | None:
    return next((Item.top(read_yaml(path)) for path in named_files(folder, stem)), None)


def _endpoint(item: Item, folder: Path) -> Endpoint | None:
    keys = ("url", "token", "token_name", "params", "headers", "basic_auth", "timeout", "cafile")
    item.expect(*keys)
    if item["url"].value is None:
        return None
    url = _expanded(item["url"])
    if not re.match(r"https?://[^\s/]|.*\$\{", url):
        raise item["url"].error("write the whole URL, such as http://localhost:5055/webhook.")
    query = {name: _expanded(value) for name, value in item["params"].entries().items()}
    if item["token"].value is not None:
        query[item["token_name"].optional_text() or "token"] = _expanded(item["token"])
    if query:
        url += f"{'&' if '?' in url else '?'}{urlencode(query)}"
    timeout = item["timeout"].number(Endpoint.timeout)
    if not 0 < timeout <= MAX_TIMEOUT:
        raise item["timeout"].error(f"give it in seconds, above 0 and up to {MAX_TIMEOUT}.")
    cafile = None if item["cafile"].value is None else folder / _expanded(item["cafile"])
    if cafile and not cafile.is_file():
        item["cafile"].notice(f"there is no file {cafile}, so calls will fail. Correct the path.")
    return Endpoint(url, _headers(item), timeout, str(cafile.resolve()) if cafile else None)


def _headers(item: Item) -> dict[str, str]:
    headers = {}
    for name, entry in item["headers"].entries().items():
        headers[name] = _expanded(entry).strip()
        if not re.fullmatch(r"[\w-]+:[ -~]*", f"{name}:{headers[name]}", re.ASCII):
            raise entry.error("a header is one line of ASCII. Remove any other character.")
    if (login := item["basic_auth"]).value:
        login.allow("username", "password")
        pair = f"{_expanded(login['username'])}:{_expanded(login['password'])}"
        headers["Authorization"] = f"Basic {b64encode(pair.encode()).decode()}"
    return headers


def _expanded(item: Item) -> str:
    text = os.path.expandvars(item.text())
    if unset := re.search(r"\$\{(\w+)\}", text):
        item.notice(f"set the environment variable {unset[1]}, or calls to this server will fail.")
    return text
