"""The send logic on dumps of real apps. None holds a draft or a failure, so those are added."""

from dataclasses import replace

import pytest

from helpr.actions import Recipient
from helpr.actions.android.delivery import Delivery, judge_chat, judge_email
from helpr.actions.android.screen import Node, Screen, parse_screen

WHATSAPP = "com.whatsapp/chat-2"
MESSAGES = "com.google.android.apps.messaging/conversation"
GMAIL = "com.google.android.gm/compose"


@pytest.fixture
def real(shared):
    def read(name, whole=False):
        screen = parse_screen((shared / f"android/screens/{name}.xml").read_text("utf-8"))
        return screen if whole else screen.of(name.partition("/")[0])

    return read


def test_only_the_screens_that_can_send_have_a_send_button(shared, real):
    dumps = (shared / "android/screens").glob("*/*.xml")
    names = [f"{path.parent.name}/{path.stem}" for path in dumps]
    chats = [name for name in names if "mail" in name or "messag" in name or ".gm/" in name]
    buttons = {name: real(name).send_button() for name in (*chats, WHATSAPP)}
    assert {name: button.right_end for name, button in buttons.items() if button} == {
        MESSAGES: (684, 1513),
        GMAIL: (882, 154),
        # It starts a new email. Without the recipient and the draft beside it, it isn't pressed.
        "com.android.email/inbox-empty": (1072, 2478),
    }


@pytest.mark.parametrize(
    ("name", "recipient", "addressed"),
    [
        (WHATSAPP, Recipient("Robin", "+12025550100"), True),
        (WHATSAPP, Recipient("Robin Hood", "+12025550100"), False),
        (MESSAGES, Recipient("Sam Carter", "+12025550100"), True),
        (MESSAGES, Recipient("Good morning", "+12025550100"), False),
        (GMAIL, Recipient("Alex", "alex@example.com"), False),
        ("com.android.email/compose", Recipient("Alex", "alex@example.com"), False),
    ],
)
def test_neither_a_bubble_nor_the_sender_passes_for_the_recipient(real, name, recipient, addressed):
    assert real(name).is_addressed_to(recipient) is addressed


def until(screen, top):
    """The chat before the bubbles from there down arrived."""
    return Screen(tuple(it for it in screen.nodes if it.bounds[1] < top or "message_" not in it.id))


def relabelled(screen, old, new):
    nodes = (replace(it, description=it.description.replace(old, new)) for it in screen.nodes)
    return Screen(tuple(nodes))


@pytest.mark.parametrize(
    ("name", "message", "top"), [(WHATSAPP, "Hello", 1336), (MESSAGES, "test", 1363)]
)
@pytest.mark.parametrize(
    ("status", "delivery"),
    [
        ("Delivered", Delivery.SENT),
        ("Pending", Delivery.PENDING),
        ("Sending…", Delivery.PENDING),
        ("Not sent. Tap to try again.", Delivery.FAILED),
    ],
)
def test_a_new_bubble_is_judged_by_its_status(real, name, message, top, status, delivery):
    after = relabelled(real(name), "Delivered", status)
    assert judge_chat(until(after, top), after, message) is delivery


@pytest.mark.parametrize(("name", "message"), [(WHATSAPP, "on my way"), (MESSAGES, "Hello")])
def test_the_same_words_from_earlier_prove_nothing(real, name, message):
    assert judge_chat(real(name), real(name), message) is Delivery.UNKNOWN


@pytest.mark.parametrize(
    ("form", "then", "delivery"),
    [
        (GMAIL, "com.google.android.gm/inbox", Delivery.SENT),
        (GMAIL, "com.google.android.apps.nexuslauncher/home", Delivery.SENT),
        (GMAIL, GMAIL, Delivery.UNKNOWN),
        (GMAIL, "com.android.systemui/lock-screen-samsung", Delivery.UNKNOWN),
        (GMAIL, "android/app-stopped", Delivery.QUESTIONED),
        ("com.android.email/compose", "com.android.email/inbox-empty", Delivery.SENT),
        ("com.android.email/compose", "com.android.email/no-subject-dialog", Delivery.QUESTIONED),
    ],
)
def test_an_email_is_sent_only_when_its_form_has_closed(real, form, then, delivery):
    nodes = [replace(node, enabled=True) for node in real(form).nodes]
    body = Node(nodes[0].package, "see you", "", "", True, True, (0, 900, 900, 1200))
    assert judge_email(Screen((*nodes, body)), real(then, whole=True), "see you") is delivery
