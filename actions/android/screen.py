"""What is on the phone's screen, from `uiautomator dump`. When in doubt, it finds nothing."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree

from ..api.parameters import Recipient
from .numbers import split_number
from .shell import Shell

_SEND_LABEL = re.compile(r"send( (an? )?(sms|mms|rcs|encrypted|text|message|e?-?mail))*", re.I)
_SEND_ID = re.compile(r".*/send(_message)?(_button)?")
_FAILURE = re.compile(r"not sent|not delivered|failed to send|couldn.t send", re.I)
_NATIONAL_DIGITS = 9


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

    @property
    def centre(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    def covers(self, other: "Node") -> bool:
        (left, top, right, bottom), (x, y) = self.bounds, other.centre
        return left <= x <= right and top <= y <= bottom


@dataclass(frozen=True)
class Screen:
    nodes: tuple[Node, ...] = ()

    @property
    def fields(self) -> list[Node]:
        return [node for node in self.nodes if node.editable]

    @property
    def failures(self) -> int:
        return sum(bool(_FAILURE.search(node.text)) for node in self.nodes)

    def of(self, package: str) -> "Screen":
        return Screen(tuple(node for node in self.nodes if node.package == package))

    def is_addressed_to(self, recipient: Recipient) -> bool:
        """The name or address stands alone near the top, where no draft can be mistaken for it."""
        height = max((node.bounds[3] for node in self.nodes), default=0)
        return any(
            _names(node.text, recipient) for node in self.nodes if node.bounds[1] < height / 4
        )

    def holds_draft(self, message: str) -> bool:
        return any(node.text.split() == message.split() for node in self.fields)

    def bubbles(self, message: str) -> int:
        shown = (node for node in self.nodes if not node.editable)
        return sum(node.text.split() == message.split() for node in shown)

    def send_button(self) -> Node | None:
        """None unless there is exactly one. A button and its icon count as one."""
        buttons = [node for node in self.nodes if _is_send(node)]
        if buttons and all(node.enabled and node.covers(buttons[-1]) for node in buttons):
            return buttons[-1]
        return None


def _is_send(node: Node) -> bool:
    # A bubble may say "send" too, so visible text counts only together with an id.
    labelled = _SEND_LABEL.fullmatch(node.description) or (
        "send" in node.id and _SEND_LABEL.fullmatch(node.text)
    )
    unlabelled = not node.description and not node.text and _SEND_ID.fullmatch(node.id)
    return not node.editable and bool(labelled or unlabelled)


def _names(text: str, recipient: Recipient) -> bool:
    plain = text.strip(" <>,\u200e\u200f\u202a\u202c").casefold()
    if plain and plain in (recipient.name.casefold(), recipient.address.casefold()):
        return True
    if not re.fullmatch(r"[\d\s()+.-]+", plain) or "@" in recipient.address:
        return False
    shown, wanted = (split_number(it)[0].lstrip("+0") for it in (plain, recipient.address))
    shorter, longer = sorted((shown, wanted), key=len)
    return len(shorter) >= _NATIONAL_DIGITS and longer.endswith(shorter)


def parse_screen(output: str) -> Screen:
    found = re.search(r"<hierarchy\b.*</hierarchy>", output, re.DOTALL)
    try:
        elements = ElementTree.fromstring(found[0] if found else "").iter("node")
    except ElementTree.ParseError:
        return Screen()
    nodes = (
        Node(
            package=element.get("package", ""),
            text=element.get("text", ""),
            description=element.get("content-desc", ""),
            id=element.get("resource-id", ""),
            editable=bool(re.search("EditText|AutoComplete", element.get("class", ""))),
            enabled=element.get("enabled") != "false",
            bounds=tuple(map(int, re.findall(r"-?\d{1,6}", element.get("bounds", "")))),
            checked=element.get("checked") == "true",
        )
        for element in elements
    )
    return Screen(tuple(node for node in nodes if len(node.bounds) == 4))


def read_screen(shell: Shell) -> Screen:
    """Empty if the dump failed, since the file would then show an earlier screen."""
    saved = re.search(r"dumped to: (/\S+)", shell.read("uiautomator", "dump"))
    if not saved:
        return Screen()
    screen = parse_screen(shell.read("cat", saved[1]))
    shell.run("rm", "-f", saved[1])  # It holds the conversation, and any app can read it there.
    return screen
