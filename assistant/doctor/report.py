"""The self-test's report: what the phone answered, masked, so that it can be replayed as a test.

Only the lines that Helpr reads are kept, and in them only the words listed here. Every other word
becomes x and every other number 1, so a name that nobody foresaw can't get through.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ...actions.android.phone import PNG_SIGNATURE
from ...actions.android.shell import THEN, Reply, Stream, Transport, parted, rejoined
from ...actions.apps import Catalogue
from ...actions.device import UnreachableError
from ...actions.records import write_private
from .findings import Finding

FORMAT = 1
MOST_LINES = 200
SAMPLE_LINES = 5

_TECHNICAL = (
    "getprop ro.product.",
    "getprop ro.build.",
    "settings ",
    "cmd media_session",
    "media ",
)
"""Commands whose whole answer is a level, a switch or the phone's model."""
_NAMING_APPS = ("cmd package query", "pm list", "am start", "dumpsys activity")
_LINES_READ = {
    "cmd package query": r"",
    "pm list": r"",
    "am start": r"",
    "input ": r"",
    "wm ": r"",
    "uiautomator": r"",
    "cat ": r"",
    "screencap": r"",
    "content query": r"^(Row: [0-4] |No result|Error|java\.)",
    "dumpsys activity": r"ResumedActivity",
    "dumpsys battery": r"^\s*(level|scale|status):",
    "dumpsys display": r"mCurrentScreenBrightness|Brightness(Range|Setting)Maximum",
    "dumpsys media_session": r"MEDIA SESSION|package=|PlaybackState",
    "dumpsys notification": r"Notification (Manager|List)|NotificationRecord\(|fullscreenIntent",
    "dumpsys power": r"mWakefulness=",
    "dumpsys telecom": r"mCalls:",
    "dumpsys telephony": r"mCallState=",
    "dumpsys usagestats": r"^\s*user=|type=(ACTIVITY_RESUMED|MOVE_TO_FOREGROUND)",
    "dumpsys window": r"\b(showing|secure|mTrusted)=",
}
_VOCABULARY = """
_data _id accessing account_name activities Activity ACTIVITY_RESUMED ActivityRecord Asleep Awake
bounds calendar_access_level calendar_displayName checked class Complete contact_id Current data1
data2 data4 date_added display_name Dozing dumped enabled Error ERROR Exception exception false
flags found fullscreenIntent hierarchy idle Intent isPrimary level List Manager mCalls mCallState
mCurrentScreenBrightness mCurrentScreenBrightnessSetting MEDIA MOVE_TO_FOREGROUND mResumedActivity
mScreenBrightnessRangeMaximum mScreenBrightnessSettingMaximum mTrusted mWakefulness No node not
Notification NotificationRecord null NULL occurred ok package PendingIntent pkg PlaybackState
provider resolve result ResumedActivity Row scale secure Security SESSION showing started Starting
state Status status text time timeout to topResumedActivity true type u0 unable user UserHandle
ready visible Warning while
"""
_WORDS = frozenset(_VOCABULARY.split())
_ANDROID_NAME = re.compile(r"java\.lang\.\w+Exception|android\.(widget|view)\.[A-Z]\w+")
_KEPT_NUMBER = (
    r"\b(?:Row: \d|(?:level|scale|status): \d{1,3}|(?:mCallState|user|visible|isPrimary)=\d"
    r"|calendar_access_level=\d{3}|bounds=\"[\[\],\d-]+|m\w*Brightness\w*=[\d.]+)(?!\w)"
)
_TOKEN = re.compile(rf"(?P<kept>{_KEPT_NUMBER})|\w+(?:\.\w+)*|[^\x00-\x7f]")
_UNREAD_XML = re.compile(
    r' (?!(?:text|class|package|enabled|checked|bounds)=)[\w-]+="[^"]*"|&#?\w+;'
)


@dataclass(frozen=True)
class Exchange:
    line: str
    stdout: str = ""
    stderr: str = ""
    code: int = 0
    fault: str | None = None
    """The response for a command that got no answer."""


class Mask:
    def __init__(self, catalogue: Catalogue) -> None:
        linked = (app.package for app in catalogue.apps.values() if app.links)
        self._apps = {*linked, "com.android.settings", "com.android.server.telecom"}
        """Those that the self-test tries. Which others are installed is the user's business."""

    def line(self, line: str) -> str:
        """Without what differs from one run to the next, or came from the phone."""
        line = re.sub(r"(?<= -p )\S+", lambda it: it[0] if it[0] in self._apps else "x", line)
        return re.sub(r"(?<= -n )\S+|(?<=^cat ).*|(?<=date_added>=)\d+", "x", line)

    def output(self, line: str, output: bytes) -> str:
        before, image, _ = output.partition(PNG_SIGNATURE)
        text = before.decode(errors="replace").replace("\r\n", "\n")
        if line.startswith(_TECHNICAL):
            return text
        lines = (_UNREAD_XML.sub("", text) if line.startswith("cat ") else text).splitlines()
        wanted = next(pattern for start, pattern in _LINES_READ.items() if line.startswith(start))
        apps = self._apps if line.startswith(_NAMING_APPS) else set()

        def masked(token: re.Match[str]) -> str:
            word = token[0]
            if token["kept"] or word in _WORDS or word in apps or _ANDROID_NAME.fullmatch(word):
                return word
            return "1" if word.isdecimal() else "x"

        # With nothing recognised, the shape of the first lines is what a developer needs.
        read = [each for each in lines if re.search(wanted, each)] or lines[:SAMPLE_LINES]
        kept = list(dict.fromkeys(_TOKEN.sub(masked, each) for each in read))[:MOST_LINES]
        return "".join(f"{each}\n" for each in kept) + image.decode("latin-1")


@dataclass
class Recorder:
    """A transport that passes each line on, and keeps its masked answer."""

    transport: Transport
    mask: Mask
    exchanges: list[Exchange] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.transport.name

    @property
    def wireless(self) -> bool:
        return self.transport.wireless

    def run(self, line: str, *, binary: bool = False) -> Reply:
        lines = line.split(THEN)
        try:
            reply = self.transport.run(line, binary=binary)
        except UnreachableError as error:
            self._keep(lines[0], Reply(), error.say)
            raise
        for each, answer in zip(lines, parted(reply, len(lines)), strict=True):
            self._keep(each, answer)
        return reply

    def _keep(self, line: str, reply: Reply, fault: str | None = None) -> None:
        command = line[max(line.find("am start"), 0) :]  # A launch follows its checks.
        if command.startswith((*_TECHNICAL, *_LINES_READ)):
            stdout, stderr = (self.mask.output(command, it) for it in (reply.stdout, reply.stderr))
            self.exchanges.append(Exchange(self.mask.line(line), stdout, stderr, reply.code, fault))

    def stream(self, line: str) -> Stream:
        return self.transport.stream(line)

    def pause(self, seconds: float) -> None:
        self.transport.pause(seconds)

    def save(self, path: Path, findings: Iterable[Finding]) -> None:
        report = {
            "format": FORMAT,
            "verdicts": {finding.subject: finding.verdict for finding in findings},
            "exchanges": [asdict(exchange) for exchange in self.exchanges],
        }
        write_private(path, json.dumps(report, indent=1).encode() + b"\n")


class Replay:
    """A transport that answers as the report's phone did. A line's last answer repeats."""

    name = "replayed phone"
    wireless = False

    def __init__(self, path: Path, mask: Mask) -> None:
        report = json.loads(path.read_text(encoding="utf-8"))
        self.verdicts: dict[str, str] = report["verdicts"]
        self._mask = mask
        self._answers: dict[str, list[Exchange]] = {}
        for fields in report["exchanges"]:
            self._answers.setdefault(fields["line"], []).append(Exchange(**fields))

    def run(self, line: str, *, binary: bool = False) -> Reply:
        return rejoined([self._answer(each, binary) for each in line.split(THEN)])

    def _answer(self, line: str, binary: bool) -> Reply:
        if not (answers := self._answers.get(self._mask.line(line))):
            return Reply(stderr=b"not in the report\n", code=127)
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        if answer.fault:
            raise UnreachableError(answer.fault)
        stdout = answer.stdout.encode("latin-1" if binary else "utf-8")
        return Reply(stdout, answer.stderr.encode(), answer.code)

    def pause(self, seconds: float) -> None:
        """The answers are all there already."""
