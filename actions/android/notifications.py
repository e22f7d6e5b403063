"""Reads `dumpsys notification`: what is worth hearing, and what is ringing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_QUIET_FLAGS = {"ONGOING_EVENT": 0x2, "FOREGROUND_SERVICE": 0x40, "GROUP_SUMMARY": 0x200}
_OWN_USERS = ("0", "-1", "95", "999")
"""The owner, everyone, and the second copies of apps on Samsung's and Xiaomi's phones."""
_ADDS_A_MINUTE = re.compile(r'^\s*\[\d\] "[^"]*\b1\b', re.MULTILINE)


@dataclass(frozen=True)
class Notification:
    package: str
    title: str
    text: str
    personal: bool = True
    """False in a work profile or a private space."""


@dataclass(frozen=True)
class Ringing:
    package: str
    is_alarm: bool
    """Surely an alarm, and no timer."""


def parse_notifications(output: str) -> list[Notification]:
    """Those worth hearing: no ongoing ones, group summaries, snoozed ones or repeats."""
    notifications = []
    for package, record in _records(output):
        if not _is_quiet(record):
            title, text = _extra(record, "android.title"), _extra(record, "android.text")
            user = re.search(r"user=UserHandle\{(-?\d+)\}", record)
            personal = not user or user[1] in _OWN_USERS
            notifications.append(Notification(package, title, text, personal))
    return list(dict.fromkeys(notifications))


def parse_ringing(output: str) -> list[Ringing]:
    """A clock asks for the whole screen only while it rings, even if it just vibrates."""
    return [
        Ringing(package, "category=alarm" in record and not _ADDS_A_MINUTE.search(record))
        for package, record in _records(output)
        if "fullscreenIntent=PendingIntent" in record
    ]


def _records(output: str) -> Iterator[tuple[str, str]]:
    listed = output.partition("Notification List:")[2] or output
    active = re.split(r"^  (?:[A-Z][\w ]+:|m[A-Z]\w+=.*)$", listed, maxsplit=1, flags=re.M)[0]
    for record in re.split(r"^\s*NotificationRecord\(", active, flags=re.MULTILINE)[1:]:
        if package := re.search(r"pkg=([\w.]+)", record):
            yield package[1], record


def _is_quiet(record: str) -> bool:
    found = re.search(r"\bflags=(\S+)", record)
    flags = found[1] if found else ""
    if number := re.match(r"0x[0-9a-f]+", flags):
        return bool(int(number[0], 16) & sum(_QUIET_FLAGS.values()))
    return any(name in flags for name in _QUIET_FLAGS)


def _extra(record: str, key: str) -> str:
    """Empty when it is null or redacted. The text may span lines and hold brackets."""
    pattern = rf"^\s*{re.escape(key)}=\w*String \((.*?)\)$(?=\n\s+(?:[\w.]+=|\}})|\s*\Z)"
    found = re.search(pattern, record, re.MULTILINE | re.DOTALL)
    return " ".join(found[1].split()) if found else ""
