"""Messages and calls: at most once, to the right person, and reported as they went."""

import pytest
from support.phones import ALEX, DIALER, MESSAGES, WHATSAPP, built_in, perform, typed

TELEGRAM = "org.telegram.messenger"
SIGNAL = "org.thoughtcrime.securesms"
AWKWARD = "it's $5 & a|b; `id` #1 + 100% שלום 😀"


def send(session, message="on my way", app=MESSAGES, contact=ALEX):
    return perform(session, "send_message", contact=contact, message=message, app=app)


@pytest.mark.parametrize(
    ("app", "message"),
    [
        (MESSAGES, AWKWARD),
        (WHATSAPP, AWKWARD),
        (TELEGRAM, AWKWARD),
        (SIGNAL, "it's $5 & a|b"),
    ],
)
def test_a_message_arrives_as_it_was_said(phone, app, message):
    state, session = phone(also=[SIGNAL])
    assert send(session, message, app).outcome.say == "utter_sent"
    [sent] = state.sent
    assert (sent.app, sent.to.lstrip("+"), sent.text) == (app, "12025550101", message)


def test_text_that_cannot_be_typed_is_left_to_the_user(phone):
    state, session = phone(also=[SIGNAL])
    assert send(session, "café", SIGNAL).outcome.say == "utter_type_by_hand"
    assert state.sent == []


def test_email(phone):
    state, session = phone()
    contact = {"name": "Alex Chen", "address": "alex@example.com"}
    arguments = {
        "message": "hi&bcc=eve@example.com",
        "subject": "Q&A",
        "app": "com.google.android.gm",
    }
    assert perform(session, "send_email", contact=contact, **arguments).outcome.say == "utter_sent"
    [sent] = state.sent
    assert (sent.to, sent.subject, sent.text) == (
        "alex@example.com",
        "Q&A",
        "hi&bcc=eve@example.com",
    )


@pytest.mark.parametrize(
    "fault", ["wrong_chat", "two_send_buttons", "unreadable_screen", "input_denied"]
)
def test_in_doubt_the_draft_is_left(phone, fault):
    state, session = phone(faults=[fault])
    assert send(session).outcome.status == "drafted"
    assert (state.sent, state.draft.text) == ([], "on my way")


@pytest.mark.parametrize(
    ("fault", "say"),
    [("unplugs_on_commit", "utter_send_uncertain"), ("no_signal", "utter_not_delivered")],
)
def test_a_send_that_may_have_failed_is_not_repeated(phone, fault, say):
    performed = send(phone(faults=[fault])[1])
    assert (performed.outcome.status, performed.outcome.say) == ("failed", say)
    assert sum(line.count("input tap") for line in performed.commands) == 1


@pytest.mark.parametrize(
    ("number", "app", "say"),
    [
        ("2025550199", WHATSAPP, "utter_needs_country_code"),
        ("+12025550199", "com.spotify.music", "utter_no_link"),
    ],
)
def test_what_cannot_work_is_refused_before_the_read_back(phone, number, app, say):
    arguments = {"contact": {"name": number, "address": number}, "app": app}
    assert phone()[1].advise(built_in("send_message"), typed("send_message", arguments)).say == say


def test_call_and_hang_up(phone):
    state, session = phone()
    assert perform(session, "call", contact=ALEX, app=DIALER).outcome.status == "done"
    assert state.call == "+12025550101"
    assert perform(session, "hang_up").outcome.status == "done"
    assert perform(session, "hang_up").outcome.say == "utter_no_call"
    assert (state.call, state.awake) == (None, True)


@pytest.mark.parametrize("fault", ["unplugs_on_commit", "no_signal", "slow_launch"])
def test_a_call_that_may_have_failed_is_not_repeated(phone, fault):
    performed = perform(phone(faults=[fault])[1], "call", contact=ALEX, app=DIALER)
    assert performed.outcome.say == "utter_call_uncertain"
    assert sum("action.CALL" in line for line in performed.commands) == 1


@pytest.mark.parametrize(
    ("name", "address", "dialled"), [("911", "911", "tel:911"), ("an ambulance", "", "tel:112")]
)
def test_an_emergency_opens_the_dialler_at_once_even_when_locked(phone, name, address, dialled):
    state, session = phone(lock="pin")
    contact = {"name": name, "address": address}
    assert session.advise(built_in("call"), typed("call", {"contact": contact})).kind == "go"
    performed = perform(session, "call", contact=contact, app=DIALER)
    assert "action.DIAL" in performed.commands[0]
    assert (performed.outcome.say, state.showing, state.call) == (
        "utter_emergency_locked",
        dialled,
        None,
    )


@pytest.mark.parametrize(
    ("written", "dialled"),
    [
        ("202-555-0171 ext. 12", "2025550171,12"),
        ("+1 (202) 555-0171 x204", "+12025550171,204"),
        ("2025550188, Extension 7", "2025550188,7"),
        ("202 555 0171;ext=3", "2025550171,3"),
        ("202 555 0171,,4471#", "2025550171,,4471#"),
        ("2025550171p12w9", "2025550171,12;9"),
        ("1-800-555-ROSE", "18005557673"),
        ("1 800 flowers ext 2", "18003569377,2"),
        ("0800 REVERSE", "08007383773"),
        ("555-0171 home", "5550171"),
        ("202 555 0171 (after six)", "2025550171"),
        ("Tel: 202 555 0171", "2025550171"),
        ("+44 (0)20 7946 0000", "+442079460000"),
        ("*611", "*611"),
        ("#31#2025550171", "#31#2025550171"),
        ("\u0662\u0660\u0662 555 0171", "2025550171"),
    ],
)
def test_a_number_is_dialled_as_it_is_meant(phone, written, dialled):
    state, session = phone()
    contact = {"name": written, "address": written}
    assert perform(session, "call", contact=contact, app=DIALER).outcome.status == "done"
    assert state.call == dialled


def test_a_text_goes_to_the_number_without_its_extension(phone):
    state, session = phone()
    send(session, contact={"name": "the desk", "address": "+1 202 555 0188 ext. 12"})
    assert [message.to for message in state.sent] == ["+12025550188"]


@pytest.mark.parametrize(
    ("app", "say"),
    [
        (MESSAGES, "utter_not_delivered"),
        (WHATSAPP, "utter_still_sending"),
        (TELEGRAM, "utter_still_sending"),
    ],
)
def test_each_message_is_judged_by_its_own_status(phone, app, say):
    state, session = phone(faults=["no_signal"])
    for message in ("running late", "running late", "start without me"):
        outcome = send(session, message, app).outcome
        assert (outcome.status, outcome.say) == ("failed", say)
    state.faults.clear()
    for message in ("Not sent", "Sending", "running late", "a", "b", "c", "Sending"):
        assert send(session, message, app).outcome.say == "utter_sent", message


@pytest.mark.parametrize(("app", "sent"), [(WHATSAPP, 1), (MESSAGES, 1), (TELEGRAM, 0)])
def test_a_translated_button_is_pressed_only_when_its_id_is_known(phone, app, sent):
    state, session = phone(faults=["translated"])
    say = send(session, app=app).outcome.say
    assert (len(state.sent), say) == (sent, "utter_sent_unchecked" if sent else "utter_draft_left")


def test_a_moving_screen_is_waited_for_once(phone):
    performed = send(phone(faults=["unreadable_screen"])[1])
    assert sum(line.count("uiautomator") for line in performed.commands) == 1


def test_a_second_call_is_checked_by_itself(phone):
    state, session = phone()
    other = {"name": "Mom", "address": "+12025550103"}
    perform(session, "call", contact=ALEX, app=DIALER)
    assert perform(session, "call", contact=other, app=DIALER).outcome.status == "done"
    state.faults.append("no_signal")
    assert perform(session, "call", contact=ALEX, app=DIALER).outcome.say == "utter_call_uncertain"


def test_an_app_for_internet_calls_brings_up_no_chooser(phone):
    voip = "org.acme.voip"
    state, session = phone(also=[voip], handles={voip: ["android.intent.action.CALL"]})
    assert perform(session, "call", contact=ALEX, app=DIALER).outcome.status == "done"
    assert state.call == ALEX["address"]


def test_a_service_code_is_no_call_to_wait_for(phone):
    code = {"name": "*100#", "address": "*100#"}
    assert perform(phone()[1], "call", contact=code, app=DIALER).outcome.say == "utter_code_dialled"
