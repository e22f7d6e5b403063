"""Custom actions on rasa-sdk for the recorded bots, two of which come without their code."""

import asyncio
import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from rasa_sdk import Action, FormValidationAction, ValidationAction
from rasa_sdk import events as ev
from rasa_sdk.executor import ActionExecutor

SDK = ActionExecutor()
with suppress(ImportError):
    from actions import actions as ferry

    for each in (ferry.Check, ferry.Price, ferry.Crash, ferry.Spin):
        SDK.register_action(each)


def define(name, base, members):
    SDK.register_action(type(name, (base,), {**members, "name": lambda self: name}))


def action(function):
    def run(self, dispatcher, tracker, domain):
        return function(dispatcher.utter_message, tracker) or []

    define(function.__name__, Action, {"run": run})


def validator(form, **checks):
    """Each check gives the slots to set, for one value."""

    def method(check):
        return lambda self, value, dispatcher, tracker, domain: check(
            value, dispatcher.utter_message, tracker
        )

    members = {f"validate_{slot}": method(check) for slot, check in checks.items()}
    define(f"validate_{form}", FormValidationAction, members)


def saying(name, *cleared):
    """An action that says its name and those slots, and clears them."""

    def run(say, tracker):
        say(text=f"{name} {[tracker.get_slot(each) for each in cleared]}")
        return [ev.SlotSet(each, None) for each in cleared]

    run.__name__ = name
    action(run)


# The shop.


@action
def action_rich(say, tracker):
    say(text="Pick.", quick_replies=[{"title": "Tea", "payload": "/inform"}])
    say(attachment="menu.pdf")
    say(elements=[{"title": "Tea", "subtitle": "Black", "buttons": []}])
    say(text="Look.", image="cup.png", json_message={"cups": 2})
    say(response="utter_quick", drink="cocoa", buttons=[{"title": "More", "payload": "/rich"}])
    say(response="utter_channels")


@action
def action_echo(say, tracker):
    message = next(each for each in reversed(tracker.events) if each["event"] == "user")
    own = {k: v for k, v in message["metadata"].items() if k not in ("model_id", "assistant_id")}
    seen = [
        tracker.get_latest_input_channel(),
        message["input_channel"],
        own,
        (tracker.latest_message.get("metadata") or {}).get("user"),
        tracker.get_slot("session_started_metadata"),
        tracker.latest_action_name,
    ]
    say(text=json.dumps(seen, sort_keys=True))


@action
def action_count(say, tracker):
    say(text=" ".join(each["event"] for each in tracker.events[-5:]))


@action
def action_query_knowledge_base(say, tracker):
    say(text=f"Last time: {tracker.get_slot('knowledge_base_last_object_type')}")
    return [
        ev.SlotSet("knowledge_base_last_object_type", "tea"),
        ev.SlotSet("knowledge_base_last_object", None),
        ev.SlotSet("knowledge_base_listed_objects", [1, 2]),
    ]


@action
def action_remind(say, tracker):
    say(text="I will.")
    label, keep = tracker.get_slot("label"), any(tracker.get_latest_entity_values("keep"))
    at = datetime.fromtimestamp(tracker.events[-1]["timestamp"], UTC) + timedelta(seconds=3)
    return [ev.ReminderScheduled("ring", at, {"label": label}, label, not keep)]


@action
def action_forget(say, tracker):
    return [ev.ReminderCancelled(name=tracker.get_slot("label"))]


@action
def action_hand_over(say, tracker):
    say(text="Fetching someone.")
    return [ev.ConversationPaused()]


@action
def action_wipe(say, tracker):
    return [ev.AllSlotsReset(), ev.FollowupAction("action_listen")]


@SDK.register_action
class Mappings(ValidationAction):
    def validate_nickname(self, value, dispatcher, tracker, domain):
        return {"nickname": value.title()}


# The bank.

ANSWERS = ("AA_CONTINUE_FORM", "zz_confirm_form")
FORMS = {"pay_cc": "cc_payment_form", "transfer_money": "transfer_money_form"}
for name in ("show_balance", "show_recipients", "show_transfer_charge", "handoff_options"):
    saying(f"action_{name}")
saying("action_ask_transaction_search_form_zz_confirm_form")
saying("action_handoff", "handoff_to")
saying("action_pay_cc", *ANSWERS, "credit_card", "amount-of-money", "time")
saying("action_transfer_money", *ANSWERS, "PERSON", "amount-of-money")
saying("action_transaction_search", *ANSWERS, "search_type", "time")
saying("action_switch_forms_deny", "next_form_name")
saying("action_switch_back_ask", "previous_form_name")


@action
def action_session_start(say, tracker):
    carried = [ev.SlotSet("currency", "EUR")]
    return [ev.SessionStarted(), *carried, ev.ActionExecuted("action_listen")]


@action
def action_restart(say, tracker):
    return [ev.Restarted(), ev.FollowupAction("action_session_start")]


@action
def action_switch_forms_ask(say, tracker):
    wanted = FORMS.get(tracker.latest_message["intent"]["name"], "transaction_search_form")
    say(text=f"Switch from {tracker.active_loop_name} to {wanted}?")
    return [ev.SlotSet("next_form_name", wanted)]


@action
def action_switch_forms_affirm(say, tracker):
    left = ev.SlotSet("previous_form_name", tracker.active_loop_name)
    return [left, ev.SlotSet("next_form_name", None)]


def one_of(slot, values, response):
    def check(value, say, tracker):
        if value not in values:
            say(response=response)
        return {slot: value if value in values else None}

    return check


def carry_on(value, say, tracker):
    stop = {"requested_slot": None, "zz_confirm_form": "no"}
    return {"AA_CONTINUE_FORM": value, **({} if value in (True, "yes") else stop)}


card = one_of("credit_card", ("iron bank", "gringots"), "utter_no_creditcard")
person = one_of("PERSON", ("Ann", "Bo"), "utter_unknown_recipient")
validator("cc_payment_form", AA_CONTINUE_FORM=carry_on, credit_card=card)
validator("transfer_money_form", AA_CONTINUE_FORM=carry_on, PERSON=person)
validator("transaction_search_form", AA_CONTINUE_FORM=carry_on)

# The help desk.

saying("action_check_incident_status", "email")
saying("action_open_incident", "priority", "problem_description", "incident_title", "confirm")


@action
def action_ask_email(say, tracker):
    known = tracker.get_slot("previous_email")
    say(response="utter_ask_use_previous_email" if known else "utter_ask_email")


def email(value, say, tracker):
    value = tracker.get_slot("previous_email") if value is True else value or None
    return {"email": value, "previous_email": value}


priority = one_of("priority", ("low", "medium", "high"), "utter_no_priority")
validator("open_incident_form", email=email, priority=priority)
validator("incident_status_form", email=email)


class Webhook(BaseHTTPRequestHandler):
    """In place of the SDK's own server, which takes many seconds to start."""

    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            status, body = 200, asyncio.run(SDK.run(call)).model_dump_json()
        except RuntimeError:
            status, body = 500, "{}"
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Webhook)
    print(server.server_port, flush=True)
    server.serve_forever()
