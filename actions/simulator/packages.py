"""The package manager: reading an intent from a command line, and finding who takes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..android.shell import Reply
from ..intents import VIEW, Intent
from .apk import LABEL_RESOURCE, apk_path
from .handset import Handset, printed, thrown, unknown_command
from .state import LAUNCHER

MAIN = "android.intent.action.MAIN"
CALL = "android.intent.action.CALL"
TELECOM = "com.android.server.telecom"
CHOOSER = "android/com.android.internal.app.ResolverActivity"
_SYSTEM = ("android", "com.android.systemui", "com.android.providers.contacts", TELECOM, LAUNCHER)
_CLOCK_ACTIONS = ("SET_ALARM", "SET_TIMER", "SHOW_ALARMS", "SHOW_TIMERS", "DISMISS_", "SNOOZE_")
_STANDARD = {
    "clock": tuple(f"android.intent.action.{name}" for name in _CLOCK_ACTIONS),
    "calendar": ("android.intent.action.INSERT",),
    "dialer": ("android.intent.action.DIAL", "android.intent.action.CALL_BUTTON"),
    "camera": ("android.media.action.VIDEO_CAMERA",),
    "browser": ("http:", "https:"),
    "sms": ("sms:", "smsto:"),
    "email": ("mailto:",),
    "maps": ("geo:",),
    "settings": ("android.settings.",),
}


@dataclass
class Request:
    action: str = ""
    data: str = ""
    type: str = ""
    category: str = ""
    package: str = ""
    component: str = ""
    extras: dict[str, Any] = field(default_factory=dict)
    switches: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        parts = {
            "act": self.action,
            "dat": self.data.partition(":")[0] + ":" if self.data else "",
            "typ": self.type,
            "pkg": self.package,
            "cmp": self.component,
        }
        shown = " ".join(f"{key}={value}" for key, value in parts.items() if value)
        return f"Intent {{ {shown}{' (has extras)' if self.extras else ''} }}"


def _decode_integer(text: str) -> int:
    """As Java's Integer.decode does, so that 08 is a broken octal number."""
    number = int(text, 8) if re.fullmatch(r"0\d+", text) else int(text, 0)
    if abs(number) >= 2**31:
        raise ValueError(text)
    return number


_FIELDS = {
    "-a": "action",
    "-d": "data",
    "-t": "type",
    "-c": "category",
    "-p": "package",
    "-n": "component",
}
_EXTRAS: dict[str, Callable[[str], Any]] = {
    "-e": str,
    "--es": str,
    "--eu": str,
    "--ei": _decode_integer,
    "--el": int,
    "--ef": float,
    "--ez": lambda text: {"true": True, "false": False}[text.lower()],
    "--eial": lambda text: [_decode_integer(each) for each in text.split(",")],
    "--esa": lambda text: text.split(","),
}
_SWITCHES = ("-W", "-S", "--brief", "--components", "--grant-read-uri-permission")


def read_request(arguments: list[str]) -> Request:
    """Raises ValueError where Android throws."""
    request = Request()
    words = iter(arguments)
    for word in words:
        try:
            if word in _FIELDS:
                setattr(request, _FIELDS[word], next(words))
            elif word in _EXTRAS:
                key = next(words)
                request.extras[key] = _EXTRAS[word](next(words))
            elif word in ("-f", "--user", "--query-flags"):
                next(words)
            elif word in _SWITCHES or word.startswith("--activity-"):
                request.switches.add(word)
            elif word.startswith("-"):
                raise ValueError(f"Unknown option: {word}")
            else:  # A stray word is the target, and nothing after it is read.
                setattr(
                    request,
                    "data" if ":" in word else "component" if "/" in word else "package",
                    word,
                )
                break
        except (StopIteration, KeyError):
            raise ValueError(f'Argument expected after "{word}"') from None
    return request


def component_of(package: str) -> str:
    return f"{package}/.MainActivity"


def resolve(phone: Handset, request: Request) -> list[str]:
    installed = phone.state.apps
    if request.component:
        return [each for each in installed if component_of(each) == request.component]
    if request.action == CALL:
        voip = [each for each in installed if CALL in phone.state.handles.get(each, ())]
        takers = [TELECOM, *voip] if request.data.startswith("tel:") else []
    elif request.category.endswith(".HOME"):
        takers = [LAUNCHER]
    else:
        takers = [package for package in installed if _takes(phone, package, request)]
    return [package for package in takers if request.package in ("", package)]


def preferred(phone: Handset, takers: list[str]) -> str | None:
    """The app that opens without a question. None means Android's chooser."""
    own = [package for package in takers if phone.kind_of(package) != "browser"]
    candidates = own or takers
    return candidates[0] if len(candidates) == 1 else None


def _takes(phone: Handset, package: str, request: Request) -> bool:
    if request.action == MAIN:
        return True
    app = phone.catalogue.describe(package)
    if app.kind == "gallery" and request.action == VIEW and request.type.startswith("image/"):
        return True
    prefixes = (*_STANDARD.get(app.kind, ()), *phone.state.handles.get(package, ()))
    if request.action.startswith(prefixes) or request.data.startswith(prefixes):
        return True
    links = (link for links in app.links.values() for link in links)
    return any(_matches(link, request) for link in links)


def _matches(link: Intent, request: Request) -> bool:
    if link.action != (request.action or VIEW):
        return False
    if link.type:
        return link.type.partition("/")[0] == request.type.partition("/")[0]
    return request.data.startswith(link.data.partition("{")[0]) and not request.type


def _activity_info(package: str) -> Reply:
    return printed(
        "ActivityInfo:",
        f"  packageName={package}",
        "  labelRes=0x0 nonLocalizedLabel=null icon=0x7f020000 banner=0x0",
        "  ApplicationInfo:",
        f"    labelRes={LABEL_RESOURCE:#x} nonLocalizedLabel=null icon=0x7f020000 banner=0x0",
        f"    sourceDir={apk_path(package)}",
    )


def package_manager(phone: Handset, arguments: list[str]) -> Reply:
    match arguments:
        case ["list", "packages", *_]:
            return printed(*(f"package:{each}" for each in (*_SYSTEM, *phone.state.apps)))
        case [("query-activities" | "resolve-activity") as command, *rest]:
            try:
                if "--query-flags" in rest and phone.state.android < 10:
                    raise ValueError("Unknown option: --query-flags")
                request = read_request(rest)
            except ValueError as error:
                return thrown(command, f"IllegalArgumentException: {error}")
            takers = resolve(phone, request)
            if command == "query-activities":
                return printed(*map(component_of, takers) if takers else ["No activities found"])
            if not takers:
                return printed("No activity found")
            chosen = preferred(phone, takers)
            if chosen and "--brief" not in request.switches:
                return _activity_info(chosen)
            return printed("priority=0 isDefault=true", component_of(chosen) if chosen else CHOOSER)
    return unknown_command(" ".join(arguments[:1]))
