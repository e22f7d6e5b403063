"""The screen: `uiautomator`, `input`, `wm` and `screencap`."""

from base64 import b64decode
from xml.etree import ElementTree

from ..android.screen import Node, parse_screen
from ..android.shell import Reply
from .clock_screens import swipe_clock
from .events import take_a_moment
from .handset import Handset, complaint, printed, thrown, unknown_command
from .layouts import views
from .people import take_call
from .recorded import in_front
from .state import LAUNCHER

_ONE_PIXEL = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
_SEVERAL_DISPLAYS = b"[Warning] Multiple displays were found, but no display id was specified!\n"
_LONG_PRESS_MILLISECONDS = 400
_GESTURES = {
    "[back]": "keyevent BACK",
    "[enter]": "keyevent ENTER",
    "[swipe up]": "swipe 540 600 540 200",
    "[swipe down]": "swipe 540 300 540 700",
    "[swipe left]": "swipe 800 400 200 400",
    "[swipe right]": "swipe 200 400 800 400",
}
_KEY_NAMES = {
    "3": "HOME",
    "4": "BACK",
    "5": "CALL",
    "6": "ENDCALL",
    "26": "POWER",
    "27": "CAMERA",
    "66": "ENTER",
    "67": "DEL",
    "224": "WAKEUP",
}


def uiautomator(phone: Handset, arguments: list[str]) -> Reply:
    if arguments[:1] != ["dump"]:
        return unknown_command(" ".join(arguments[:1]))
    if "unreadable_screen" in phone.state.faults:
        return complaint("ERROR: could not get idle state.", 0)
    if phone.events is not None:
        return complaint(
            "java.lang.IllegalStateException: UiAutomationService already registered!", 137
        )
    root = _tree(phone)
    path = next((word for word in arguments if word.startswith("/")), "/sdcard/window_dump.xml")
    phone.files[path] = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return printed(f"UI hierchary dumped to: {path}")  # Android's own spelling.


def _tree(phone: Handset) -> ElementTree.Element:
    if not phone.shade and (app := in_front(phone)):
        return app.tree()
    is_covered = phone.shade or phone.state.lock != "none"
    package = "com.android.systemui" if is_covered else phone.state.foreground
    root = ElementTree.Element("hierarchy", rotation="0")
    for view in views(phone):
        attributes = {
            "text": "".join(each if each >= " " or each == "\n" else "." for each in view.text),
            "class": f"android.widget.{view.kind}",
            "package": package,
            "content-desc": view.description,
            "resource-id": view.id,
            "checked": str(view.checked).lower(),
            "checkable": str(view.kind == "Switch").lower(),
            "clickable": str(view.on_tap is not None).lower(),
            "enabled": "true",
            "bounds": "[{},{}][{},{}]".format(*view.bounds),
        }
        ElementTree.SubElement(root, "node", attributes)
    return root


def labelled(phone: Handset) -> list[Node]:
    screen = parse_screen(ElementTree.tostring(_tree(phone), encoding="unicode"))
    return [node for node in screen.nodes if node.label]


def touch(phone: Handset, label: str) -> bool:
    take_a_moment(phone)
    if label in _GESTURES:
        inject(phone, _GESTURES[label].split())
        return True
    if label.startswith("[type ") and label.endswith("]"):
        return inject(phone, ["text", label[len("[type ") : -1]]).code == 0
    for node in labelled(phone):
        if label.casefold() in (node.text.casefold(), node.description.casefold()):
            _tap(phone, *node.centre)
            return True
    return False


def inject(phone: Handset, arguments: list[str]) -> Reply:
    command = "".join(arguments[:1])
    if "input_denied" in phone.state.faults:
        return thrown(command, "SecurityException: Injecting input events requires INJECT_EVENTS")
    match arguments:
        case ["keyevent", *keys]:
            for key in keys:
                _press(phone, _KEY_NAMES.get(key, key.removeprefix("KEYCODE_")))
        case ["tap", x, y] if x.isdecimal() and y.isdecimal():
            _tap(phone, int(x), int(y))
        case ["swipe", *numbers] if len(numbers) in (4, 5) and all(map(str.isdecimal, numbers)):
            _swipe(phone, *map(int, numbers))
        case ["text", text, *_]:
            if not text.isascii():
                return thrown(command, "NullPointerException: Attempt to get length of null array")
            if app := in_front(phone):
                app.type(text.replace("%s", " "))
            elif phone.state.draft:
                phone.state.draft.text += text.replace("%s", " ")
        case _:
            return unknown_command(command)
    return Reply()


def _press(phone: Handset, key: str) -> None:
    state = phone.state
    if key in ("CALL", "ENDCALL") and state.incoming is not None:
        take_call(phone, answered=key == "CALL")
    elif key == "ENDCALL" and (state.call or state.held):
        state.held = state.held if state.call else None
        state.call, state.speaker, state.call_muted = None, False, False
        phone.news.append("hung up")
    elif key == "SLEEP":
        state.awake, state.lock = False, state.locks_with if state.lock == "none" else state.lock
        phone.news.append("turned the screen off")
    elif key in ("WAKEUP", "POWER", "ENDCALL"):
        state.awake = key == "WAKEUP" or not state.awake
    elif state.lock != "none" or not state.awake or ((app := in_front(phone)) and app.press(key)):
        return
    elif key == "DEL" and state.draft:
        state.draft.text = state.draft.text[:-1]
    elif key in ("HOME", "BACK"):
        previous = state.previous_app if key == "BACK" else LAUNCHER
        phone.bring_up(LAUNCHER if state.foreground == LAUNCHER else previous)
        phone.news.append(f"went to {phone.name_of(state.foreground)}")
    elif key == "APP_SWITCH":
        phone.bring_up(LAUNCHER, "recent apps")
        phone.news.append("showed the recent apps")
    elif key == "CAMERA" and phone.kind_of(state.foreground) == "camera":
        _shoot(phone)


def _shoot(phone: Handset) -> None:
    if "no_shutter" in phone.state.faults:
        return
    if phone.state.showing == "video":
        phone.state.filming = not phone.state.filming
        phone.news.append("started filming" if phone.state.filming else "saved a video")
    else:
        pictures = phone.state.pictures
        pictures.append(f"DCIM/Camera/IMG_{len(pictures) + 1:04}.jpg")
        phone.news.append("took a photo")


def _swipe(phone: Handset, x: int, y: int, to_x: int, to_y: int, milliseconds: int = 300) -> None:
    if not (app := in_front(phone)):
        if phone.kind_of(phone.state.foreground) == "clock":
            swipe_clock(phone, down=to_y < y)
        return
    across, down = to_x - x, to_y - y
    if not (across or down):
        app.tap(x, y, long=milliseconds >= _LONG_PRESS_MILLISECONDS)
    elif abs(down) > abs(across):
        app.scroll(x, y, "scroll_down" if down < 0 else "scroll_up")
    else:
        app.scroll(x, y, "scroll_right" if across < 0 else "scroll_left")


def _tap(phone: Handset, x: int, y: int) -> None:
    if not phone.shade and (app := in_front(phone)):
        return app.tap(x, y)
    for view in views(phone):
        left, top, right, bottom = view.bounds
        if view.on_tap and left <= x <= right and top <= y <= bottom:
            return view.on_tap()
    return None


def window_manager(phone: Handset, arguments: list[str]) -> Reply:
    if arguments != ["dismiss-keyguard"]:
        return unknown_command(" ".join(arguments[:1]))
    if phone.state.lock == "swipe":
        phone.state.lock = "none"
    return Reply()


def screencap(phone: Handset, arguments: list[str]) -> Reply:
    if "secure_screen" in phone.state.faults:
        return complaint("Capturing failed.", 0)
    warning = _SEVERAL_DISPLAYS if "two_displays" in phone.state.faults else b""
    if path := next((word for word in arguments if word.startswith("/")), None):
        phone.files[path] = _ONE_PIXEL
        phone.news.append("took a screenshot")
        return Reply(stderr=warning)
    return Reply(warning + _ONE_PIXEL)  # `exec-out` mixes the streams.
