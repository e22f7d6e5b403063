"""What is on the phone's screen, from `uiautomator dump`. When in doubt, it finds nothing."""

import re
import threading
from dataclasses import dataclass
from xml.etree import ElementTree

from ..api.parameters import Recipient
from ..device import DeviceError, UnreachableError
from .numbers import split_number
from .shell import Argv, Shell

_SEND_LABEL = re.compile(r"send( (an? )?(sms|mms|rcs|encrypted|text|message|e?-?mail))*", re.I)
_SEND_ID = re.compile(r".*/send(_message)?(_button)?")
_KNOWN_SEND_IDS = (
    "com.whatsapp:id/send",
    "com.whatsapp.w4b:id/send",
    "com.google.android.gm:id/send",
    "Compose:Draft:Send",
)
"""These send, whatever language their label is in."""
_NEVER_THE_RECIPIENT = re.compile(r"message_text$|from_account|account_spinner")
_NATIONAL_DIGITS = 9
_SECRET = re.compile(r"pass_?(word|code|phrase|wd)|(?<![a-z])(pin|cvv|cvc)(?![a-z])", re.I)
"""A password that its eye icon has uncovered is no longer flagged as one."""
_DUMP = "/sdcard/window_dump.xml"
_DUMPING = threading.Lock()
"""Android runs one UI automation client at a time."""


@dataclass(frozen=True)
class Node:
    package: str
    text: str
    description: str
    id: str
    editable: bool
    enabled: bool
    bounds: tuple[int, ...]
    """Left, top, right, bottom."""
    checked: bool = False
    kind: str = ""
    """Its class, without the package."""
    hint: str = ""
    clickable: bool = False
    checkable: bool = False
    scrollable: bool = False
    focused: bool = False
    password: bool = False
    """Its text was dropped unread."""
    path: tuple[int, ...] = ()
    """Its place in the tree. An ancestor's path is the start of it."""

    @property
    def area(self) -> int:
        left, top, right, bottom = self.bounds
        return max(right - left, 0) * max(bottom - top, 0)

    def holds(self, other: "Node") -> bool:
        """Whether it is the other's ancestor."""
        return len(self.path) < len(other.path) and other.path[: len(self.path)] == self.path

    def is_at(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.bounds
        return left <= x < right and top <= y < bottom

    @property
    def centre(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    @property
    def right_end(self) -> tuple[int, int]:
        """The centre of a square button. Telegram's is wider, and takes taps only here."""
        left, top, right, bottom = self.bounds
        return right - min(right - left, bottom - top) // 2, (top + bottom) // 2

    @property
    def label(self) -> str:
        return self.text or self.description

    @property
    def sends(self) -> bool:
        # A bubble may say "send" too, so visible text counts only together with an id.
        labelled = _SEND_LABEL.fullmatch(self.description) or (
            "send" in self.id and _SEND_LABEL.fullmatch(self.text)
        )
        by_id = self.id in _KNOWN_SEND_IDS or (not self.label and _SEND_ID.fullmatch(self.id))
        return not self.editable and bool(labelled or by_id)

    def covers(self, other: "Node") -> bool:
        (left, top, right, bottom), (x, y) = self.bounds, other.centre
        return left <= x <= right and top <= y <= bottom


@dataclass(frozen=True)
class Screen:
    nodes: tuple[Node, ...] = ()
    moving: bool = False
    """It never came to rest, so it couldn't be read."""

    @property
    def fields(self) -> list[Node]:
        return [node for node in self.nodes if node.editable]

    @property
    def package(self) -> str:
        """Of the largest window, since a dump may hold the status bar too."""
        return max(self.nodes, key=lambda node: node.area).package if self.nodes else ""

    @property
    def height(self) -> int:
        return max((node.bounds[3] for node in self.nodes), default=0)

    @property
    def is_in_english(self) -> bool:
        """As far as its send button shows."""
        button = self.send_button()
        labels = [it.description or it.text for it in self.nodes if button and button.covers(it)]
        return not any(labels) or any(map(_SEND_LABEL.fullmatch, labels))

    def of(self, package: str) -> "Screen":
        return Screen(tuple(node for node in self.nodes if node.package == package))

    def is_addressed_to(self, recipient: Recipient) -> bool:
        """The name or address stands alone near the top, where no draft can be mistaken for it."""
        top = (node for node in self.nodes if node.bounds[1] < self.height / 4)
        return any(
            _names(it.text, recipient) for it in top if not _NEVER_THE_RECIPIENT.search(it.id)
        )

    def holds_draft(self, message: str) -> bool:
        return any(node.text.split() == message.split() for node in self.fields)

    def send_button(self) -> Node | None:
        """None unless there is exactly one. A button and its icon count as one."""
        buttons = [node for node in self.nodes if node.sends]
        if buttons and all(node.enabled and node.covers(buttons[-1]) for node in buttons):
            return buttons[-1]
        return None


def _names(text: str, recipient: Recipient) -> bool:
    plain = text.strip(" <>,\u200e\u200f\u202a\u202c\u2068\u2069").casefold()
    if plain and plain in (recipient.name.casefold(), recipient.address.casefold()):
        return True
    if not re.fullmatch(r"[\d\s()+.-]+", plain) or "@" in recipient.address:
        return False
    shown, wanted = (split_number(it)[0].lstrip("+0") for it in (plain, recipient.address))
    shorter, longer = sorted((shown, wanted), key=len)
    return len(shorter) >= _NATIONAL_DIGITS and longer.endswith(shorter)


def hierarchy(output: str) -> ElementTree.Element | None:
    """The tree in a dump, whatever was printed around it."""
    found = re.search(r"<hierarchy\b.*</hierarchy>", output, re.DOTALL)
    try:
        return ElementTree.fromstring(found[0] if found else "")
    except ElementTree.ParseError:
        return None


def holds_a_password(element: ElementTree.Element) -> bool:
    names = " ".join(element.get(it, "") for it in ("resource-id", "hint", "content-desc"))
    return element.get("password") == "true" or bool(is_field(element) and _SECRET.search(names))


def parse_screen(output: str) -> Screen:
    root = hierarchy(output)
    waiting = [] if root is None else [(root, tuple[int, ...]())]
    nodes = []
    while waiting:
        element, path = waiting.pop()
        if len((node := _node(element, path)).bounds) == 4:
            nodes.append(node)
        waiting += reversed([(child, (*path, at)) for at, child in enumerate(element)])
    return Screen(tuple(nodes))


def is_field(element: ElementTree.Element) -> bool:
    return bool(re.search("EditText|AutoComplete", element.get("class", "")))


def _node(element: ElementTree.Element, path: tuple[int, ...]) -> Node:
    flags = {name for name, value in element.items() if value == "true"}
    password = holds_a_password(element)
    return Node(
        package=element.get("package", ""),
        text="" if password else element.get("text", ""),
        description="" if password else element.get("content-desc", ""),
        id=element.get("resource-id", ""),
        editable=is_field(element),
        enabled=element.get("enabled") != "false",
        bounds=tuple(map(int, re.findall(r"-?\d{1,6}", element.get("bounds", "")))),
        checked="checked" in flags,
        kind=element.get("class", "").rpartition(".")[2],
        hint=element.get("hint", ""),
        clickable=bool(flags & {"clickable", "long-clickable"}),
        checkable="checkable" in flags,
        scrollable="scrollable" in flags,
        focused="focused" in flags,
        password=password,
        path=path,
    )


def dump_screen(shell: Shell, *first: Argv) -> str | None:
    """Empty if it failed, since the file would then show an earlier screen. None if it moved."""
    with _DUMPING:
        try:
            shell.ahead(*first, ("uiautomator", "dump"), ("cat", _DUMP), ("rm", "-f", _DUMP))
            if any(shell.run(*each).code for each in first):
                raise DeviceError("utter_phone_refused")
            output = shell.read("uiautomator", "dump")
        except UnreachableError as error:
            if error.say != "utter_adb_hung":
                raise
            return None
        if not (saved := re.search(r"dumped to: (/\S+)", output)):
            return None if "idle state" in output else ""
        dump = shell.read("cat", saved[1])
        shell.run("rm", "-f", saved[1])  # It holds the conversation, and any app can read it there.
        return dump


def read_screen(shell: Shell, *first: Argv) -> Screen:
    """`first` is input, such as a tap, that goes in the same round trip."""
    dump = dump_screen(shell, *first)
    return Screen(moving=True) if dump is None else parse_screen(dump)
