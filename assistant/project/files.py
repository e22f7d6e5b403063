"""Finds a project's files, and reads the two that hold settings."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from glob import glob
from pathlib import Path

from ..errors import HelprError
from .item import Item
from .problems import each_readable, noting, read_or
from .yaml_file import YamlFile, read_yaml

log = logging.getLogger(__name__)

SUFFIXES = (".yml", ".yaml")
DATA_KEYS = (
    *("nlu", "rules", "stories", "responses", "apps", "actions", "tasks", "phone"),
    *("speech", "misfits"),
)
CONFIG_KEYS = (
    *("recipe", "assistant_id", "language", "pipeline", "policies"),
    *("extends", "recognition", "audio", "turn_taking"),
)
_MIGRATE = 'Convert it with Rasa 3\'s `rasa data migrate`, and write version: "3.1".'


@dataclass(frozen=True)
class ProjectFiles:
    config: YamlFile
    domain: tuple[YamlFile, ...]
    data: tuple[YamlFile, ...]
    is_whole: bool = True
    """Every file that declares names could be read."""


def is_project(folder: Path) -> bool:
    return bool(_domain_paths(folder))


def read_files(folder: Path) -> ProjectFiles:
    no_config = YamlFile(folder / "config.yml", {}, None)
    config, paths = read_or(lambda: _read_config(folder), no_config), _domain_paths(folder)
    if not paths and "extends" not in config.data:
        raise HelprError(f"{folder}: no domain.yml here. Start a project with `helpr init`.")
    domain = tuple(each_readable(_read_mapping, paths))
    data_paths = (path for path in yaml_files(folder / "data") if not is_test(path))
    data = tuple(each_readable(_read_mapping, data_paths))
    for file in data:
        with noting():
            Item.top(file).expect("version", *DATA_KEYS)
    for file in (*domain, *data):
        if file.data is None:
            log.warning("%s: this file is empty. Fill it, or remove it.", file.path)
    _check_versions(domain, data)
    _notice_unread(folder)
    is_whole = len(domain) == len(paths) and config is not no_config
    return ProjectFiles(config, domain, data, is_whole)


def _read_mapping(path: Path) -> YamlFile:
    file = read_yaml(path)
    Item.top(file).entries()
    return file


def _notice_unread(folder: Path) -> None:
    """Training data that is misplaced or misnamed would leave the project silently empty."""
    for path in (folder / "data").rglob("*"):
        if path.suffix in (".md", ".json") and path.stem.casefold() != "readme":
            log.warning("%s: only YAML is read. Convert it with `rasa data convert`.", path)
        elif path.name.endswith((".yml.txt", ".yaml.txt")):
            log.warning("%s: this isn't read. Remove '.txt' from its name.", path)
    for stem in ("nlu", "rules", "stories"):
        for path in named_files(folder, stem):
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


def _read_config(folder: Path) -> YamlFile:
    paths = named_files(folder, "config")
    file = read_yaml(paths[0]) if paths else YamlFile(folder / "config.yml", None, None)
    top = Item.top(file)
    top.entries()
    with noting():
        top.expect("version", *CONFIG_KEYS)
    if "extends" in top:
        top["extends"].choice(["helpr"], "project")
    if language_of(file) != "en":
        top["language"].notice(
            "it hears and speaks this language, but its sentence encoder, times, numbers and "
            "built-in actions are English. Give each intent plenty of examples."
        )
    return YamlFile(file.path, file.data or {}, file.root)


def language_of(config: YamlFile) -> str:
    """As ISO 639 has it: "zh" for "zh-CN" or "zh_core_web_sm"."""
    said = (Item.top(config)["language"].optional_text() or "en").casefold()
    return "en" if said.startswith("en") else re.split("[-_]", said)[0]


def _check_versions(domain: Sequence[YamlFile], data: Sequence[YamlFile]) -> None:
    versions = [Item.top(file)["version"] for file in (*domain, *data)]
    for version in versions:
        if not str(version.value or 3).startswith(("2", "3")):
            version.notice('this file is read as Rasa\'s format 3.1. Write version: "3.1".')
    old = [each for each in versions if str(each.value).startswith("2")]
    for version in old:
        if _has_old_slots(Item.top(version.file)):
            raise version.error(f"this is a Rasa 2 domain, and Helpr reads Rasa 3. {_MIGRATE}")
    if old:
        old[0].notice(f"this is Rasa 2's format, and is read as Rasa 3's. {_MIGRATE}")


def _has_old_slots(top: Item) -> bool:
    """Rasa 2 kept the mappings in the forms."""
    slots, forms = top["slots"].entries().values(), top["forms"].value
    unmapped = any("mappings" not in slot for slot in slots)
    return (
        unmapped
        or isinstance(forms, list)
        or any(
            isinstance(form["required_slots"].value, dict)
            for form in top["forms"].entries().values()
        )
    )


def _domain_paths(folder: Path) -> list[Path]:
    return (
        named_files(folder, "domain")
        + yaml_files(folder / "domain")
        + yaml_files(folder / "domains")
    )


def named_files(folder: Path, stem: str) -> list[Path]:
    paths = [path for suffix in SUFFIXES if (path := folder / f"{stem}{suffix}").exists()]
    if len(paths) > 1:
        raise HelprError(f"{paths[1]}: {paths[0].name} is here too. Keep one of them.")
    return paths
