"""Reads `dumpsys notification`: what is worth hearing, and what is ringing."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

_QUIET_FLAGS = {"ONGOING_EVENT": 0x2, "FOREGROUND_SERVICE": 0x40, "GROUP_SUMMARY": 0x200}
_OWN_USERS = ("0", "-1", "95", "999")
"""The owner, everyone, and the second copies of apps on Samsung's and Xiaomi's phones."""
_ADDS_A_MINUTE = re.compile(r'^\s*\[\d\] "[^"]*\b1\b', re.MULTILINE)


_LINE = re.compile(r"^\s*\[\d+\] Bundle\[\{(.*?)\}\]$", re.MULTILINE | re.DOTALL)
_LINE_KEY = r", (?:extras|sender_person|sender|text|time|type|uri)="


@dataclass(frozen=True)
class Line:
    sender: str
    text: str
    at: int


@dataclass(frozen=True)
class Notification:
    package: str
    title: str
    text: str
    personal: bool = True
    """False in a work profile or a private space."""
    category: str = field(default="", compare=False)
    at: int = field(default=0, compare=False)
    """Epoch milliseconds; 0 if unknown."""
    group: str = field(default="", compare=False)
    lines: tuple[Line, ...] = field(default=(), compare=False)
    """A chat's messages since the user's own last one, oldest first."""

    @property
    def key(self) -> str:
        """It tells this one from the others, and none of its words."""
        words = f"{self.title} {self.text}".encode(errors="replace")
        return f"{self.package} {zlib.crc32(words)}"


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
            notifications.append(Notification(package, title, text, personal, **_chat(record)))
    return list(dict.fromkeys(notifications))


def parse_ringing(output: str) -> list[Ringing]:
    """A clock asks for the whole screen only while it rings, even if it just vibrates."""
    return [
        Ringing(package, "category=alarm" in record and not _ADDS_A_MINUTE.search(record))
        for package, record in _records(output)
        if "fullscreenIntent=PendingIntent" in record
    ]


def parse_navigating(output: str) -> list[str]:
    """The packages that are giving directions."""
    return [package for package, record in _records(output) if "category=navigation" in record]


def _chat(record: str) -> dict[str, Any]:
    header = record.partition("extras={")[0]
    category, when = re.search(r"\bcategory=(\w+)", header), re.search(r"\bwhen=(\d+)", header)
    is_group = "android.isGroupConversation=Boolean (true)" in record
    is_chat = "Notification$MessagingStyle" in record
    is_missed = re.search(r"\bchannel=\S*missed_?call", header, re.IGNORECASE)
    return {
        "category": "missed_call" if is_missed else category[1] if category else "msg" * is_chat,
        "at": int(when[1][:15]) if when else 0,
        "group": (_extra(record, "android.conversationTitle") or "?") if is_group else "",
        "lines": _lines(record.partition("android.messages=")[2]),
    }


def _lines(bundles: str) -> tuple[Line, ...]:
    """A bundle that Android hasn't unpacked shows only its size, and then there are none."""
    lines: list[Line] = []
    for bundle in _LINE.findall(bundles.partition("android.messages.historic=")[0]):
        sender, text, time = (
            re.search(rf", {key}=(.*?)(?={_LINE_KEY}|\Z)", f", {bundle}", re.DOTALL)
            for key in ("sender", "text", "time")
        )
        if not sender or sender[1] == "null":
            lines = []
        elif text:
            at = int(time[1][:15]) if time and time[1].isdecimal() else 0
            lines.append(Line(sender[1], " ".join(text[1].split()), at))
    return tuple(lines)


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
