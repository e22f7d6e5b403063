"""Finds a project's actions: built in, installed as packages, in plugins/, or written in YAML."""

import importlib.util
import logging
import sys
import traceback
from collections.abc import Iterator, Mapping
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from ...actions import builtin
from ...actions.api.action import Action
from ...actions.api.kind import KINDS
from ...policies import kinds  # noqa: F401  Importing them makes them known.
from ..errors import HelprError
from . import Project
from .problems import noting, read_or
from .yaml_actions import read_yaml_actions

log = logging.getLogger(__name__)

ENTRY_POINT_GROUP = "helpr.actions"


def load_actions(project: Project, *, strict: bool = False) -> Mapping[str, Action]:
    """A project's action replaces an installed or built-in one of the same name.

    A broken plug-in is left out, so that the rest still works. With `strict`, it is an error.
    """
    inherited = [each for module in builtin.MODULES for each in _actions_in(module)]
    actions = {each.name: each for each in inherited if project.extends_built_in}
    actions |= {each.name: each for each in _installed_actions()}
    sources: dict[str, Path] = {}
    for source, own in _own_actions(project, strict):
        if own.name in sources and actions[own.name] != own:
            raise HelprError(
                f"{source}: the action '{own.name}' is also in {sources[own.name]}. Rename one."
            )
        sources[own.name] = source
        actions[own.name] = own
    return actions


def _own_actions(project: Project, strict: bool) -> Iterator[tuple[Path, Action]]:
    for path in sorted((project.folder / "plugins").glob("[!_.]*.py")):
        try:
            found = _actions_in(_import(path))
        except (Exception, SystemExit) as error:
            found, place = [], f"{path}:{_line_in(path, error)}"
            if strict:
                with noting():
                    raise HelprError(f"{place}: {type(error).__name__}: {error}.") from None
            else:
                _report(place, error)
        yield from ((path, each) for each in found)
    for file in project.files_with("actions"):
        yield from ((file.path, each) for each in read_or(partial(read_yaml_actions, file), ()))


def _installed_actions() -> Iterator[Action]:
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            loaded = entry.load()
            yield from [_checked(loaded)] if isinstance(loaded, Action) else _actions_in(loaded)
        except (Exception, SystemExit) as error:
            _report(entry.value, error)


def _actions_in(module: ModuleType) -> list[Action]:
    return [_checked(value) for value in vars(module).values() if isinstance(value, Action)]


def _checked(action: Action) -> Action:
    """Raises TypeError for a parameter that could never be filled from speech."""
    for each in action.parameters:
        if each.type not in KINDS:
            known = ", ".join(kind.__name__ for kind in KINDS)
            error = TypeError(f"give '{each.name}' of {action.name} one of the types {known}")
            vars(error)["lineno"] = action.function.__code__.co_firstlineno
            raise error
    return action


def _import(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"helpr_plugin_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _line_in(path: Path, error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno or 1
    if "lineno" in vars(error):
        return int(vars(error)["lineno"])
    frames = traceback.extract_tb(error.__traceback__)
    return next((it.lineno or 1 for it in reversed(frames) if it.filename == str(path)), 1)


def _report(place: str, error: BaseException) -> None:
    log.error(
        "%s: %s: %s. Its actions are left out until that is fixed.",
        place,
        type(error).__name__,
        error,
    )
