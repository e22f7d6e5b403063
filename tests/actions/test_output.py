"""Android's output where no capture exists. Every sample here is synthetic."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpr.actions import Recipient
from helpr.actions.android import output
from helpr.actions.android.adb import parse_devices
from helpr.actions.android.notifications import Notification, parse_notifications
from helpr.actions.android.output import Launch
from helpr.actions.android.screen import parse_screen

ALEX = Recipient("Alex Chen", "+12025550101")


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [
        ("Starting: Intent { }\nStatus: ok\nActivity: a.b/.C\nComplete\n", Launch.OPENED),
        ("Starting: Intent { dat=x:Error }\nStatus: ok\n", Launch.OPENED),
        ("Starting: Intent { }\nStatus: timeout\n", Launch.UNCERTAIN),
        ("", Launch.UNCERTAIN),
        ("Status: ok\nActivity: android/com.android.internal.app.ResolverActivity", Launch.CHOOSER),
        ("Starting: Intent { }\nSecurity exception: Permission Denial", Launch.REFUSED),
        (
            "Starting: Intent { }\nError: Activity not started, unknown error code 102",
            Launch.FAILED,
        ),
        ("something new", Launch.FAILED),
    ],
)
def test_launch(printed, verdict):
    assert output.judge_launch(printed) is verdict


def test_the_last_column_may_hold_commas_and_newlines():
    printed = (
        "Row: 0 data1=1, display_name=Chen, Alex, data1=2\nJr\nRow: 1 data1=NULL, display_name=B\n"
    )
    assert output.parse_rows(printed, ["data1", "display_name"]) == [
        {"data1": "1", "display_name": "Chen, Alex, data1=2\nJr"},
        {"data1": "", "display_name": "B"},
    ]


def test_notification_text_spans_lines_and_snoozed_ones_are_left_out():
    printed = """Current Notification Manager state:
  Notification List:
    NotificationRecord(0x1: pkg=a.b id=1)
      flags=AUTO_CANCEL
      extras={
        android.title=SpannableString (Mom (home))
        android.text=String (See you :)
at six)
        android.progress=Integer (0)
      }
  Snoozed notifications:
    NotificationRecord(0x2: pkg=c.d id=2)
"""
    expected = Notification("a.b", "Mom (home)", "See you :) at six")
    assert parse_notifications(printed) == [expected]


def screen(*nodes):
    root = '<node bounds="[0,0][1000,2000]"/>'
    return parse_screen(f"<hierarchy>{root}{''.join(f'<node {it}/>' for it in nodes)}</hierarchy>")


@pytest.mark.parametrize(
    ("text", "top", "matches"),
    [
        ("Alex Chen", 100, True),
        ("(202) 555-0101", 100, True),
        ("Alex Chen", 1200, False),
        ("Alex Chen, Mom", 100, False),
        ("Alex Cheng", 100, False),
        ("+1 202 555 0102", 100, False),
        ("0101", 100, False),
    ],
)
def test_recipient_on_screen(text, top, matches):
    shown = screen(f'text="{text}" bounds="[0,{top}][500,{top + 80}]"')
    assert shown.is_addressed_to(ALEX) is matches


@pytest.mark.parametrize(
    ("attributes", "found"),
    [
        ('content-desc="Send SMS"', True),
        ('resource-id="com.whatsapp:id/send"', True),
        ('content-desc="Enviar" resource-id="com.whatsapp:id/send"', True),
        ('content-desc="Enviar dinheiro" resource-id="com.acme.bank:id/send"', False),
        ('content-desc="Send" enabled="false"', False),
        ('content-desc="Send money"', False),
        ('text="send"', False),
    ],
)
def test_send_button(attributes, found):
    assert bool(screen(f'{attributes} bounds="[900,1900][990,1990]"').send_button()) is found


PIECES = ["Row: 0 ", ", a=", "NotificationRecord(", "pkg=a", "flags=0x", "  level: 5", "  scale: 0"]
PIECES += ["\n", "<hierarchy>", "</hierarchy>", '<node bounds="[1]"/>', " device ", "volume is "]


@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5)).map("".join))
def test_no_output_crashes_a_parser(printed):
    for parse in (output.parse_battery, parse_notifications, parse_devices, parse_screen):
        parse(printed)
    assert all(set(row) == {"a"} for row in output.parse_rows(printed, ["a"]))
