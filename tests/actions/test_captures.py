"""What real phones printed."""

import pytest

from helpr.actions.android import output
from helpr.actions.android.adb import is_wireless, parse_devices
from helpr.actions.android.notifications import Notification, parse_notifications
from helpr.actions.android.output import Launch
from helpr.actions.android.shell import Reply
from helpr.actions.device import Battery


@pytest.fixture
def capture(shared):
    return lambda name: (shared / "android/captures" / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "parse", "expected"),
    [
        ("activity_resumed_old", output.parse_foreground, "com.cyanogenmod.trebuchet"),
        ("activity_xiaomi_android14", output.parse_foreground, "com.termux"),
        ("am_start_no_class_exit1", output.judge_launch, Launch.NO_HANDLER),
        ("am_start_unquoted_pipe", output.judge_launch, Launch.NO_HANDLER),
        ("am_start_unresolved", output.judge_launch, Launch.NO_HANDLER),
        ("am_start_warning", output.judge_launch, Launch.OPENED),
        ("battery_old", output.parse_battery, Battery(44, charging=True)),
        ("battery_samsung", output.parse_battery, Battery(100, charging=False)),
        ("battery_xiaomi_android14", output.parse_battery, Battery(22, charging=True)),
        ("notification_named_flags", parse_notifications, []),
        (
            "notification_xiaomi_android14",
            parse_notifications,
            [Notification("org.telegram.messenger", "", "")],
        ),
        (
            "query_activities_brief",
            output.parse_components,
            {"com.android.settings": "com.android.settings/.Settings$PrivacyDashboardActivity"},
        ),
    ],
)
def test_capture(capture, name, parse, expected):
    assert parse(capture(name)) == expected


@pytest.mark.parametrize("name", ["pm_list_f_xiaomi_android14", "pm_list_fcnt", "pm_list_motorola"])
def test_every_package_is_read(capture, name):
    packages = output.parse_packages(capture(name))
    assert len(packages) == len(capture(name).splitlines())
    assert "com.android.settings" in packages


def test_device_list(capture):
    cable, wireless, forbidden = parse_devices(capture("adb_devices_l_lines"))
    assert (cable.serial, cable.model, cable.ready) == ("SERIAL01", "M2012K11AC", True)
    assert wireless.serial == "adb-SERIAL00000002-aaaaaa (2)._adb-tls-connect._tcp"
    assert is_wireless(wireless.serial) and not is_wireless(cable.serial)
    assert forbidden.state == "no permissions"


def test_rows(capture):
    text = capture("content_query_contacts")
    first = output.parse_rows(
        text, ["custom_ringtone", "contact_status_ts", "_id", "name_raw_contact_id"]
    )[0]
    assert (first["_id"], first["custom_ringtone"]) == ("1", "")


@pytest.mark.parametrize(
    ("name", "refused"), [("settings_put_denied_poco", True), ("input_text_non_ascii", False)]
)
def test_a_refusal_is_told_from_a_crash(capture, name, refused):
    assert Reply(stderr=capture(name).encode(), code=255).refused is refused
