"""The built-in actions on the simulated phone."""

import json
from contextlib import closing
from datetime import timedelta

import pytest
from support.phones import (
    CALENDAR,
    CAMERA,
    MAPS,
    MESSAGES,
    NOW,
    SPOTIFY,
    built_in,
    perform,
    phone_session,
    simulated_phone,
)

from helpr.actions import events
from helpr.actions.api.entries import Period
from helpr.actions.api.people import Thread
from helpr.actions.api.questions import Spell
from helpr.actions.device import Address
from helpr.actions.simulator.state import Alarm, Event, Notification, Person

HOUR = timedelta(hours=1)
YOUTUBE = "com.google.android.youtube"


def test_an_app_opens_by_component_and_never_through_monkey(phone):
    state, session = phone(awake=False, lock="swipe")
    commands = perform(session, "open_app", app=SPOTIFY).commands
    assert (state.foreground, state.awake, state.lock) == (SPOTIFY, True, "none")
    assert commands[-1].endswith("-n com.spotify.music/.MainActivity")
    assert not any("monkey" in line for line in commands)


@pytest.mark.parametrize("android", [9, 14, 15])
def test_a_launch_error_is_a_failure_whatever_the_exit_status(phone, android):
    state, session = phone(android=android)
    state.apps.remove(SPOTIFY)
    outcome = perform(session, "open_app", app=SPOTIFY).outcome
    assert (outcome.status, outcome.say) == ("failed", "utter_no_handler")


def test_an_unknown_app_is_named_after_its_package_and_opens(phone):
    state, session = phone(also=["com.acme.star_chart.android"])
    app = session.snapshot().apps[-1]
    assert (app.name, app.aliases) == ("Star Chart", ("acme star chart", "acme"))
    outcome = perform(session, "search", query="mars", app=app.package).outcome
    assert (outcome.status, state.foreground) == ("drafted", app.package)


def test_the_phone_is_asked_for_a_kind_that_the_catalogue_finds_no_app_of(phone):
    _, session = phone(
        apps=["com.whatsapp", "org.acme.texts"], handles={"org.acme.texts": ["sms:"]}
    )
    first = session.snapshot().apps[0]
    assert (first.package, first.kind, "send_message" in first.does) == (
        "org.acme.texts",
        "sms",
        True,
    )


def test_a_missing_kind_of_app_is_refused_with_an_example(phone):
    advice = phone(apps=[SPOTIFY])[1].advise(built_in("order_ride"), {})
    assert (advice.kind, advice.values) == ("refuse", {"app": "Uber"})


def test_a_taught_name_wins_lasts_and_is_private(phone, home):
    perform(phone()[1], "name_app", app=SPOTIFY, title="Browser")
    named = [app.package for app in phone()[1].snapshot().apps if "browser" in app.aliases]
    assert named == [SPOTIFY]
    assert {path.stat().st_mode & 0o077 for path in (home, *home.iterdir())} == {0}


def test_damaged_records_are_set_aside_not_overwritten(phone, home):
    home.mkdir()
    (home / "device.json").write_text('{"names": {"tun')
    perform(phone()[1], "name_app", app=SPOTIFY, title="tunes")
    assert (home / "device.damaged").read_text() == '{"names": {"tun'
    assert json.loads((home / "device.json").read_text()) == {"names": {"tunes": SPOTIFY}}


def test_the_snapshot_is_the_same_object_until_something_changes(phone):
    state, session = phone()
    before = session.snapshot()
    session.refresh()
    assert session.snapshot() is before
    state.contacts = [
        Person("Chen, Li", {"work": "(020) 7946-0000", "mobile": "+44 7700 900000"}),
        Person("Chen, Li", {"mobile": "+447700900000"}),
    ]
    session.refresh()
    [contact] = session.snapshot().contacts
    assert contact.numbers == (Address("02079460000", "work"), Address("+447700900000", "mobile"))


def test_unreadable_contacts_are_not_an_empty_list(phone):
    assert (
        phone(faults=["contacts_denied"])[1].snapshot().contacts_problem
        == "utter_contacts_unreadable"
    )
    assert phone(contacts=[])[1].snapshot().contacts_problem is None


@pytest.mark.parametrize(
    ("action", "arguments", "showing"),
    [
        ("search", {"query": "a&b", "app": "com.google.android.youtube"}, "search_query=a&b"),
        ("find_place", {"place": "café", "app": MAPS}, "geo:0,0?q=café"),
        ("navigate", {"place": "the airport", "app": MAPS}, "google.navigation:q=the airport"),
        ("order_ride", {"place": "work", "app": "com.ubercab"}, "[formatted_address]=work"),
        ("open_site", {"site": "example dot com slash news"}, "https://example.com/news"),
        ("play_music", {"query": "jazz", "app": SPOTIFY}, "jazz"),
        (
            "weather",
            {"place": "Oslo", "time": Spell(NOW + 48 * HOUR), "app": "com.android.chrome"},
            "Oslo Friday",
        ),
    ],
)
def test_a_request_reaches_its_app(phone, action, arguments, showing):
    state, session = phone()
    assert perform(session, action, **arguments).outcome.status != "failed"
    assert state.showing.endswith(showing)


@pytest.mark.parametrize("site", ["javascript:alert(1)", "file:///etc/passwd", "the bakery"])
def test_what_is_no_web_address_is_offered_as_a_search(phone, site):
    assert phone()[1].advise(built_in("open_site"), {"site": site}).action == "search"


def test_a_waiting_chooser_is_not_success(phone):
    outcome = perform(
        phone(also=["org.mozilla.firefox"])[1], "open_site", site="example.com"
    ).outcome
    assert (outcome.status, outcome.say) == ("drafted", "utter_chooser")


def test_the_photo_just_taken_is_the_one_shared(phone):
    state, session = phone()
    photo = perform(session, "take_photo", app=CAMERA).outcome.produced["photo"]
    screenshot = perform(session, "take_screenshot").outcome.produced["photo"]
    assert perform(session, "share_photo", app=MESSAGES).outcome.status == "drafted"
    assert state.draft.attachment == photo
    perform(session, "share_screenshot", app=MESSAGES)
    assert state.draft.attachment == screenshot != photo


def test_an_old_photo_never_passes_for_a_new_one(phone, home):
    state, session = phone(faults=["no_shutter"])
    outcome = perform(session, "take_photo", app=CAMERA).outcome
    assert (outcome.status, outcome.produced) == ("drafted", {"photo": None})
    assert perform(session, "share_photo", app=MESSAGES).outcome.say == "utter_photo_not_taken"
    assert state.draft is None
    with closing(phone_session(simulated_phone(), home, lambda: NOW + HOUR)) as later:
        assert perform(later, "share_photo", app=MESSAGES).outcome.say == "utter_older_photo"
    state.pictures.append("DCIM/Camera/by_hand.jpg")
    assert perform(session, "share_photo", app=MESSAGES).outcome.say == "utter_pick_recipient"
    assert state.draft.attachment.endswith("/1002")


def test_a_failed_screenshot_is_noticed(phone):
    outcome = perform(phone(faults=["secure_screen"])[1], "take_screenshot").outcome
    assert (outcome.status, outcome.say) == ("failed", "utter_no_screenshot")


def test_alarms(phone):
    state, session = phone()
    early = NOW.replace(day=5, hour=8, minute=9)
    perform(session, "set_alarm", time=early, days=[0, 6], title="Gym")
    assert state.alarms == [Alarm("08:09", ["Sunday", "Monday"], "Gym")]
    perform(session, "cancel_alarm", time=Period(early))
    assert state.alarms == []


@pytest.mark.parametrize(
    ("ahead", "advised"),
    [
        (23 * HOUR, None),
        (24 * HOUR, None),
        (25 * HOUR, "set_reminder"),
        (timedelta(seconds=30), "set_timer"),
        (-HOUR, "refuse"),
    ],
)
def test_an_alarm_never_rings_on_the_wrong_day(phone, ahead, advised):
    state, session = phone()
    advice = session.advise(built_in("set_alarm"), {"time": NOW + ahead})
    assert (advice and (advice.action or advice.kind)) == advised
    perform(session, "set_alarm", time=NOW + ahead)
    assert bool(state.alarms) == (advised is None)


def test_a_timer_is_remembered_until_it_is_cancelled(phone):
    state, session = phone()
    perform(session, "set_timer", duration=HOUR * 1.5)
    assert state.timers[0].seconds == 5400
    assert perform(phone()[1], "timer_status").outcome.values == {"left": HOUR * 1.5}
    assert perform(session, "cancel_timer").outcome.status == "done"
    assert perform(session, "timer_status").outcome.say == "utter_no_timer"
    assert perform(session, "set_timer", duration=25 * HOUR).outcome.say == "utter_timer_range"


def test_a_reminder_is_saved_with_an_alert(phone):
    state, session = phone()
    perform(session, "set_reminder", title="buy milk, eggs", time=NOW + HOUR, app=CALENDAR)
    [event] = state.events
    assert (event.title, event.start / 1000, event.alert) == (
        "buy milk, eggs",
        (NOW + HOUR).timestamp(),
        True,
    )


def test_an_event_that_cannot_be_saved_is_drafted(phone):
    state, session = phone(faults=["no_calendar_account"])
    outcome = perform(session, "add_event", title="Lunch", time=NOW, app=CALENDAR).outcome
    assert (outcome.status, state.events, state.draft.subject) == ("drafted", [], "Lunch")


@pytest.mark.parametrize("android", range(9, 16))
def test_controls_on_each_android(phone, android):
    state, session = phone(android=android)
    for action, arguments in [
        ("switch_off", {"setting": "bluetooth"}),
        ("switch_on", {"setting": "airplane"}),
        ("set_volume", {"level": 30}),
        ("mute", {}),
        ("unmute", {}),
        ("set_brightness", {"level": 70}),
        ("next_track", {}),
    ]:
        assert perform(session, action, **arguments).outcome.status == "done", action
    assert (state.bluetooth, state.airplane) == (False, True)
    assert (state.volume, state.brightness, state.track) == (30, 70, 2)


def test_do_not_disturb_lets_alarms_ring(phone):
    state, session = phone()
    perform(session, "switch_on", setting="dnd")
    assert (state.dnd, state.alarms_silenced) == (True, False)


@pytest.mark.parametrize(
    ("changes", "action", "arguments", "say"),
    [
        ({"android": 10}, "switch_on", {"setting": "dnd"}, "utter_phone_unsupported"),
        ({"faults": ["stuck_switches"]}, "switch_off", {"setting": "wifi"}, "utter_switch_stuck"),
        ({"faults": ["stuck_switches"]}, "volume_up", {}, "utter_volume_stuck"),
        ({"faults": ["settings_denied"]}, "brightness_up", {}, "utter_phone_refused"),
        ({"faults": ["input_denied"]}, "go_home", {}, "utter_phone_refused"),
        ({"faults": ["slow_launch"]}, "open_app", {"app": MAPS}, "utter_launch_uncertain"),
        ({"lock": "pin"}, "open_app", {"app": MAPS}, "utter_phone_locked"),
        ({"lock": "pin"}, "read_notifications", {}, "utter_phone_locked"),
        ({}, "set_volume", {"level": 101}, "utter_level_range"),
        ({}, "search", {"query": "x" * 40_000, "app": "com.android.chrome"}, "utter_too_long"),
    ],
)
def test_a_failure_names_its_cause(phone, changes, action, arguments, say):
    outcome = perform(phone(**changes)[1], action, **arguments).outcome
    assert (outcome.status, outcome.say) == ("failed", say)


@pytest.mark.parametrize(("action", "setting"), [("switch_off", "wifi"), ("switch_on", "airplane")])
def test_it_warns_before_cutting_its_own_connection(phone, action, setting):
    assert phone()[1].advise(built_in(action), {"setting": setting}).kind == "go"
    _, session = phone(connection="wifi")
    assert session.advise(built_in(action), {"setting": setting}).kind == "confirm"
    assert perform(session, action, setting=setting).outcome.say == "utter_connection_cut"
    assert perform(session, action, setting=setting).outcome.say == "utter_phone_offline"


def test_notifications_leave_out_ongoing_ones(phone):
    shown = [
        Notification(SPOTIFY, "Playing", ongoing=True),
        Notification(MESSAGES, "Mom", "Call me"),
    ]
    outcome = perform(phone(notifications=shown)[1], "read_notifications").outcome
    assert outcome.values == {"notifications": "Messages, Mom: Call me."}


def test_notifications_can_be_referred_to_and_those_of_work_stay_unread(phone):
    work = Notification("com.Slack", "Boss", "The merger is off", work=True)
    state, session = phone(notifications=[work, Notification(MESSAGES, "Mom", "Call me")])
    outcome = perform(session, "read_notifications").outcome
    assert outcome.listed == [{"contact": "Mom", "thread": Thread("Mom", MESSAGES)}]
    assert outcome.values == {"notifications": "Messages, Mom: Call me.", "more": 1}
    state.notifications.pop()
    assert perform(session, "read_notifications").outcome.say == "utter_only_work_notifications"


def test_taking_an_event_back_spares_the_others_at_its_time(phone):
    state, session = phone(events=[Event("Mine", int(NOW.timestamp()) * 1000, 0, id=1)])
    for title in ("Dentist", "Re: budget"):
        [undo] = perform(session, "add_event", title=title, time=NOW, app=CALENDAR).outcome.undo
    assert state.events[-1].title == "Re: budget"
    perform(session, undo.action, **undo.arguments)
    assert [event.title for event in state.events] == ["Mine", "Dentist"]


def test_a_draft_cannot_be_taken_back(phone):
    _, session = phone(faults=["no_calendar_account"])
    [undo] = perform(session, "add_event", title="Tea", time=NOW, app=CALENDAR).outcome.undo
    assert perform(session, undo.action, **undo.arguments).outcome.say == "utter_event_stays"


def test_of_two_accounts_it_asks_for_one_once(phone):
    accounts = ["kim@home.example", "kim@office.example"]
    state, session = phone(calendars=accounts)
    event, app = events.Event("Tea", NOW, NOW + HOUR), session.device.catalogue.describe(CALENDAR)
    for unclear in (None, "kim", "garden"):
        asked = session.device.calendar.add(event, app, unclear)[0]
        assert (asked.parameter, list(asked.options), state.events) == ("calendar", accounts, [])
    for calendar in ("Office", None, accounts[0], None):
        assert session.device.calendar.add(event, app, calendar)[0].status == "done"
    assert [accounts.index(saved.calendar) for saved in state.events] == [1, 1, 0, 1]
    assert phone(calendars=accounts)[1].device.calendar.add(event, app, None)[0].status == "done"


def test_namesakes_stay_apart_and_an_extension_is_kept(phone):
    numbers = ["+1 202 555 0171 ext. 12", "+1 202 555 0172"]
    _, session = phone(contacts=[Person("Pat Ito", {"work": number}) for number in numbers])
    assert [(it.name, it.numbers[0].address) for it in session.snapshot().contacts] == [
        ("Pat Ito", "+12025550171,12"),
        ("Pat Ito", "+12025550172"),
    ]


@pytest.mark.parametrize(
    ("action", "app", "faults", "status"),
    [
        ("play_music", SPOTIFY, [], "done"),
        ("play_music", SPOTIFY, ["only_searches"], "drafted"),
        ("play_music", YOUTUBE, [], "drafted"),
        ("play_video", YOUTUBE, [], "done"),
        ("play_video", YOUTUBE, ["unreadable_screen"], "drafted"),
    ],
)
def test_only_what_is_heard_to_start_is_done(phone, action, app, faults, status):
    state, session = phone()
    perform(session, "play_music", query="polka", app=SPOTIFY)
    state.faults += faults
    assert perform(session, action, query="fado", app=app).outcome.status == status


def test_an_unlisted_app_takes_the_name_in_its_apk_which_is_read_once(phone, home):
    labels = {"com.acme.codename": "Träume\u200e  Pro"}
    apps = phone(also=[*labels], labels=labels)[1].snapshot().apps
    assert apps[-1].name == "Träume Pro"
    assert phone(also=[*labels])[1].snapshot().apps[-1].name == "Träume Pro"


@pytest.mark.parametrize("android", [9, 12, 15])
@pytest.mark.parametrize("brightest", [255, 2047, 4095])
def test_dimmer_dims_on_any_makers_scale(phone, android, brightest):
    state, session = phone(android=android, brightest=brightest, brightness=40)
    assert perform(session, "brightness_down").outcome.values == {"level": 25}
    assert state.brightness == 25


def test_adaptive_brightness_can_be_read(phone):
    controls = phone(settings={"system/screen_brightness_mode": "1"})[1].device.controls
    assert controls.is_adaptive()
    controls.set_brightness(30)
    assert not controls.is_adaptive()


def test_a_large_gallery_is_never_read_whole(phone):
    state, session = phone(pictures=[f"DCIM/Camera/{number}.jpg" for number in range(3000)])
    commands = perform(session, "take_photo", app=CAMERA).commands
    commands += perform(session, "share_photo", app=MESSAGES).commands
    assert state.draft.attachment.endswith("/4000")
    queries = [line for line in commands if line.startswith("content query")]
    assert sum(session.device.adb.transport.run(it).text.count("Row") for it in queries) < 100


def test_a_picture_from_long_ago_is_still_found(phone):
    state, session = phone(pictures=["DCIM/Camera/old.jpg", *["Download/meme.jpg"] * 9000])
    perform(session, "share_photo", app=MESSAGES)
    assert state.draft.attachment.endswith("/1000")


def test_a_foldables_warning_spoils_no_screenshot(phone):
    _, session = phone(faults=["two_displays"])
    assert perform(session, "take_screenshot").outcome.say == "utter_got_it"
    assert session.device.screen_png().startswith(b"\x89PNG")
