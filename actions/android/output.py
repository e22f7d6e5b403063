"""Parsers for what Android's tools print. They skip what they don't know, as vendors add lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from ..device import Battery

_COMPONENT = re.compile(r"^\s*([\w.]+)/([\w.$]+)\s*$", re.MULTILINE)


class Launch(Enum):
    """The verdicts on `am start -W`, each with the line that gives it. The first match wins."""

    REFUSED = r"Security exception|java\.lang\.SecurityException"
    NO_HANDLER = r"Error: Activity not started, unable to resolve|Error type 3"
    FAILED = r"Error|Exception occurred|/system/bin/sh:"
    UNCERTAIN = r"Status: timeout|\A\s*\Z"  # adb may exit 0 in silence when the cable is pulled.
    CHOOSER = r"Activity: .*(Resolver|Chooser)Activity"
    OPENED = r"Status: ok|Warning: Activity not started|Starting: Intent"


@dataclass(frozen=True)
class Keyguard:
    showing: bool
    secure: bool
    trusted: bool = False
    """A face or a trusted place has unlocked it, so a swipe will do."""


def judge_launch(output: str) -> Launch:
    """By the words alone: through Android 14, `am` exits 0 after an error."""
    verdicts = (each for each in Launch if re.search(f"^({each.value})", output, re.MULTILINE))
    return next(verdicts, Launch.FAILED)


def parse_components(output: str) -> dict[str, str]:
    """Each package's first component, from `query-activities` or `resolve-activity --brief`."""
    components: dict[str, str] = {}
    for package, activity in _COMPONENT.findall(output):
        components.setdefault(package, f"{package}/{activity}")
    return components


def parse_packages(output: str) -> list[str]:
    """Reads `pm list packages`. With -f, a path that may hold = comes first."""
    return re.findall(r"^package:(?:.*=)?([\w.]+)\s*$", output, re.MULTILINE)


def parse_foreground(output: str) -> str | None:
    found = re.search(r"ResumedActivity[:=]\s*ActivityRecord\{\S+ u\d+ ([\w.]+)/", output)
    return found[1] if found else None


def parse_keyguard(output: str) -> Keyguard:
    keys = ("showing", "secure", "mTrusted")
    return Keyguard(*(bool(re.search(rf"\b{key}=true", output)) for key in keys))


def parse_call_states(output: str) -> set[int]:
    """One for each SIM: 0 idle, 1 ringing, 2 in a call."""
    return set(map(int, re.findall(r"mCallState=(\d)", output)))


def parse_live_calls(output: str) -> set[str]:
    """The ids in `dumpsys telecom` of the calls that are up or being placed."""
    return set(re.findall(r"\[(?:Call id=)?(TC@\d+), (?:state=)?(?:DIALING|ACTIVE)\b", output))


def parse_playing(output: str) -> dict[str, str]:
    """From `dumpsys media_session`, each app that plays or is about to, with its track."""
    playing = {}
    for session in re.split(r"^\s*package=", output, flags=re.MULTILINE)[1:]:
        if re.search(r"PlaybackState \{state=(?:[A-Z]+\()?[36]\b", session):
            track = re.search(r"description=(.*)", session)
            playing[session.partition("\n")[0].strip()] = track[1] if track else ""
    return playing


def parse_brightness(output: str) -> float | None:
    """From 0 to 1, whatever the maker's scale. `dumpsys display` has it from Android 11."""
    found = re.search(r"\bmCurrentScreenBrightness(?:Setting)?=([01]\.\d+(?:E-\d)?)", output)
    return float(found[1]) if found else None


def parse_brightest(output: str) -> int:
    """The top of the brightness setting's scale."""
    tops = re.findall(r"\bmScreenBrightness(?:Range|Setting)Maximum=(\d+)\s", output)
    return max([255, *map(int, tops)])


def parse_volume(output: str) -> tuple[int, int] | None:
    """The level, and the highest level."""
    found = re.search(r"volume is (\d+) in range \[\d+\.\.([1-9]\d*)\]", output)
    return (int(found[1]), int(found[2])) if found else None


def parse_battery(output: str) -> Battery | None:
    fields = dict(reversed(re.findall(r"^\s*(level|scale|status): (\d+)\s*$", output, re.M)))
    if "level" not in fields:
        return None
    percent = round(100 * int(fields["level"]) / (int(fields.get("scale", 0)) or 100))
    return Battery(percent, charging=fields.get("status") == "2")


def parse_rows(output: str, columns: Sequence[str]) -> list[dict[str, str]]:
    """Reads `content query`. Commas and newlines are unescaped, so only `columns` split a row."""
    rows = []
    for text in re.split(r"^Row: \d+ ", output, flags=re.MULTILINE)[1:]:
        row = {}
        rest = ", " + text.removesuffix("\n")
        starts = [(rest.find(f", {column}="), column) for column in columns]
        for start, column in sorted((each for each in starts if each[0] >= 0), reverse=True):
            rest, value = rest[:start], rest[start + len(f", {column}=") :]
            row[column] = "" if value == "NULL" else value
        rows.append(dict.fromkeys(columns, "") | row)
    return rows
