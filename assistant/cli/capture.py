"""`helpr capture`: saves a phone's screen, or a task on it, for the simulated phone to show."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import click

from ...actions.android.activities import unlock
from ...actions.android.choosing import choose
from ...actions.android.driver import can_type, scroll_areas
from ...actions.android.phone import Phone
from ...actions.android.risks import is_risky
from ...actions.android.screen import Screen, dump_screen, hierarchy, holds_a_password, parse_screen
from ...actions.android.widgets import tap_point, widgets
from ...actions.api.screens import Touch
from ...actions.device import DeviceError
from ...nlu.english.screen import screens, views
from ...policies.effects import Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ..clock import local_now
from ..devices.choice import open_devices
from ..errors import HelprError
from ..folders import BUILT_IN, home_folder
from ..project import load_project
from .options import device_option

Step = dict[str, Any]


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--task", metavar="TEXT", help="Record a task step by step, and add it to FILE.")
@device_option
def command(file: Path, task: str | None, device: str) -> None:
    """Save the phone's screen to FILE, for dialog tests. Passwords are left out."""
    if file.exists() and not task:
        raise HelprError(f"{file} exists already. Name another file, or delete it.")
    if not file.parent.is_dir():
        raise HelprError(f"There is no folder {file.parent}. Make it, or name another.")
    project = load_project(BUILT_IN)
    devices = open_devices(device, project, home_folder(), local_now)
    try:
        if not isinstance(phone := devices.device, Phone):
            raise HelprError("No phone is attached. Plug one in, and check it with `helpr doctor`.")
        unlock(phone.adb)
        content = _task(phone, task) if task else _dump(phone)
        ends_open = file.exists() and file.read_bytes()[-1:] not in (b"", b"\n")
        with file.open("a", encoding="utf-8") as saved:
            saved.write("\n" * ends_open + content + "\n")
    except DeviceError as error:
        said = render(Utter(error.say, error.values), project.domain, Tracker())
        raise HelprError(said.text) from None
    except OSError as error:
        raise HelprError(f"{file}: {error.strerror}. Name a file that you may write.") from None
    finally:
        devices.close()
    click.echo(f"Saved {file}. It holds what was on the screen, so read it before you share it.")


def _dump(phone: Phone) -> str:
    dump = dump_screen(phone.adb)
    if dump is None or (root := hierarchy(dump)) is None:
        raise DeviceError("utter_screen_moving" if dump is None else "utter_screen_unread")
    for element in filter(holds_a_password, root.iter("node")):
        element.attrib |= {"text": "", "content-desc": "", "password": "true"}
    return ElementTree.tostring(root, encoding="unicode")


def _task(phone: Phone, task: str) -> str:
    click.echo(
        'Give each step, such as "tap Settings", "type hello" or "scroll down", then "done".'
    )
    steps = list(_steps(phone))
    return json.dumps(
        {"app": parse_screen(steps[0]["screen"]).package, "task": task, "steps": steps}
    )


def _steps(phone: Phone) -> Iterator[Step]:
    while (words := click.prompt("step").strip()).lower() != "done":
        dump = _dump(phone)
        if step := _take(phone, words, parse_screen(dump)):
            yield {"screen": dump, **step}
        else:
            click.echo(
                "Nothing was done. Name exactly one control, or type plain ASCII in a field."
            )
    yield {"screen": _dump(phone), "action": "done"}


def _take(phone: Phone, words: str, screen: Screen) -> Step | None:
    driver, found, verb = phone.screen, widgets(screen), screens.screen_verb(words)[0]
    if verb == "scroll":
        direction = views.scrolling(words)["direction"]
        moved = scroll_areas(screen, direction) and driver.scroll(screen, direction)
        return {"action": f"scroll_{direction}"} if moved else None
    if verb == "type_text":
        text = words.partition(" ")[2]
        field = next((it for it in screen.fields if it.focused and not it.password), None)
        if not (field and text and can_type(text)):
            return None
        driver.type(text)
        return {"action": "type", "target": _bounds(field.bounds), "text": text}
    touch = Touch(**screens.touch(words))
    widget = choose(touch, screen, driver.likeness).only
    if not widget or (is_risky(widget, found) and not click.confirm(f"Really tap {widget.name}?")):
        return None
    driver.tap(tap_point(widget, found), touch.gesture)
    action = "long_press" if touch.gesture == "long" else "tap"
    return {"action": action, "target": _bounds(widget.node.bounds)}


def _bounds(corners: tuple[int, ...]) -> str:
    return "[{},{}][{},{}]".format(*corners)
