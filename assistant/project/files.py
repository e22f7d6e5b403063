"""Finds a project's files, and reads the two that hold settings."""

import logging
import os
import re
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from urllib.parse import urlencode

from ..errors import HelprError
from .item import Item
from .yaml_file import YamlFile, read_yaml

log = logging.getLogger(__name__)

SUFFIXES = (".yml", ".yaml")
DATA_KEYS = ("nlu", "rules", "stories", "responses", "apps", "actions", "tasks", "phone", "speech")
CONFIG_KEYS = (
    *("recipe", "assistant_id", "language", "pipeline", "policies"),
    *("extends", "recognition", "audio", "turn_taking"),
)


@dataclass(frozen=True)
class ProjectFiles:
    config: YamlFile
    domain: tuple[YamlFile, ...]
    data: tuple[YamlFile, ...]


def is_project(folder: Path) -> bool:
    return bool(_domain_paths(folder))


def read_files(folder: Path) -> ProjectFiles:
    config = _read_config(folder)
    domain = tuple(map(read_yaml, _domain_paths(folder)))
    if not domain and "extends" not in config.data:
        raise HelprError(f"{folder}: no domain.yml here. Start a project with `helpr init`.")
    data = tuple(read_yaml(path) for path in yaml_files(folder / "data") if not is_test(path))
    for file in data:
        Item.top(file).expect("version", *DATA_KEYS)
    for file in (*domain, *data):
        if file.data is None:
            log.warning("%s: this file is empty. Fill it, or remove it.", file.path)
        _check_version(Item.top(file)["version"])
    _notice_unread(folder)
    return ProjectFiles(config, domain, data)


def _notice_unread(folder: Path) -> None:
    """Training data that is misplaced or misnamed would leave the project silently empty."""
    for path in (folder / "data").rglob("*"):
        if path.suffix in (".md", ".json") and path.stem.casefold() != "readme":
            log.warning("%s: only YAML is read. Convert it with `rasa data convert`.", path)
        elif path.name.endswith((".yml.txt", ".yaml.txt")):
            log.warning("%s: this isn't read. Remove '.txt' from its name.", path)
    for stem in ("nlu", "rules", "stories"):
        for path in _named(folder, stem):
            log.warning("%s: this isn't read. Move it into data/.", path)


def yaml_files(folder: Path) -> list[Path]:
    """At any depth and through links, leaving out hidden files such as an editor's copies."""
    names = glob("**/*", root_dir=folder, recursive=True)  # noqa: PTH207  Path's skips links.
    found: dict[Path, Path] = {}
    for path in sorted(folder / name for name in names):
        if path.suffix.casefold() in SUFFIXES:
            found.setdefault(path.resolve(), path)
    return list(found.values())


def is_test(path: Path) -> bool:
    """Rasa keeps a file named like this out of training, wherever it is."""
    return path.name.startswith("test_")


def read_action_endpoint(folder: Path) -> str | None:
    """The action server's URL, with its token if it has one."""
    paths = _named(folder, "endpoints")
    if not paths:
        return None
    top = Item.top(read_yaml(paths[0]))
    top.expect("action_endpoint")
    endpoint = top["action_endpoint"]
    endpoint.expect("url", "token", "token_name")
    if endpoint["url"].value is None:
        return None
    url = _expanded(endpoint["url"])
    if not re.match(r"https?://[^\s/]|.*\$\{", url):
        raise endpoint["url"].error("write the whole URL, such as http://localhost:5055/webhook.")
    if endpoint["token"].value is None:
        return url
    token = {endpoint["token_name"].optional_text() or "token": _expanded(endpoint["token"])}
    return f"{url}{'&' if '?' in url else '?'}{urlencode(token)}"


def _expanded(item: Item) -> str:
    text = os.path.expandvars(item.text())
    if unset := re.search(r"\$\{(\w+)\}", text):
        item.notice(f"set the environment variable {unset[1]}, or custom actions will fail.")
    return text


def _read_config(folder: Path) -> YamlFile:
    paths = _named(folder, "config")
    file = read_yaml(paths[0]) if paths else YamlFile(folder / "config.yml", None, None)
    top = Item.top(file)
    top.expect("version", *CONFIG_KEYS)
    if "extends" in top:
        top["extends"].choice(["helpr"], "project")
    if not (top["language"].optional_text() or "en").casefold().startswith("en"):
        top["language"].notice("Helpr's models are for English, so expect it to understand less.")
    return YamlFile(file.path, file.data or {}, file.root)


def _check_version(version: Item) -> None:
    if not (version.optional_text() or "3").startswith(("2", "3")):
        version.notice('this file is read as Rasa\'s format 3.1. Write version: "3.1".')


def _domain_paths(folder: Path) -> list[Path]:
    return _named(folder, "domain") + yaml_files(folder / "domain") + yaml_files(folder / "domains")


def _named(folder: Path, stem: str) -> list[Path]:
    paths = [path for suffix in SUFFIXES if (path := folder / f"{stem}{suffix}").exists()]
    if len(paths) > 1:
        raise HelprError(f"{paths[1]}: {paths[0].name} is here too. Keep one of them.")
    return paths
