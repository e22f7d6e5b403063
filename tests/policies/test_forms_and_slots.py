import pytest
from support.bots import Bot, write_project

from helpr.nlu.parse import FALLBACK, Entity, Intent, Parse

FAILED = "Sorry, that didn't work, so I've stopped there."
REJECTED = {"event": "action_execution_rejected", "name": "any"}
DOMAIN = """
    intents: [trip, inform, chat, hi, affirm, deny, odd, show, act]
    entities: [city, time]
    slots:
      start:
        type: any
        mappings: [{type: from_entity, entity: city, conditions: [active_loop: trip_form]}]
      end:
        type: any
        mappings: [{type: from_entity, entity: city, conditions: [active_loop: trip_form]}]
      note:
        type: any
        mappings:
        - {type: from_intent, intent: deny, value: none, conditions: &note [
            {active_loop: trip_form, requested_slot: note}]}
        - {type: from_text, not_intent: hi, conditions: *note}
      why: {type: any, mappings: [{type: from_trigger_intent, intent: trip, value: holiday}]}
      home:
        type: any
        initial_value: Oslo
        mappings: [{type: from_entity, entity: city, role: home}]
      when: {type: any, mappings: [{type: from_entity, entity: time}]}
    forms:
      trip_form: {required_slots: [start, end, note], ignored_intents: [chat]}
    responses:
      utter_ask_start: [text: From?]
      utter_ask_end: [text: Never said]
      utter_ask_trip_form_end: [text: To?]
      utter_ask_note: [text: Note?]
      utter_done: [text: "{start} to {end}, {why}: {note}"]
      utter_hi: [text: Hi., text: Hello., {text: Slack!, channel: slack}]
      utter_chat: [text: Chat.]
      utter_show: [text: "Leaving {when}.", text: "Home is {home} {{really}}."]
      utter_default: [text: "?"]
"""
DATA = """
    rules:
    - {rule: start, steps: [intent: trip, action: trip_form, active_loop: trip_form]}
    - rule: submit
      condition: [active_loop: trip_form]
      steps: [action: trip_form, active_loop: null, action: utter_done]
    - {rule: hi, steps: [intent: hi, action: utter_hi]}
    - {rule: show, steps: [intent: show, action: utter_show]}
    - rule: unsure
      steps:
      - intent: nlu_fallback
      - action: action_two_stage_fallback
      - active_loop: action_two_stage_fallback
    stories:
    - {story: chat, steps: [intent: chat, action: utter_chat]}
    - story: the story takes over
      steps:
      - intent: trip
      - action: trip_form
      - active_loop: trip_form
      - intent: inform
      - action: trip_form
      - intent: odd
      - action: utter_chat
"""
UNSURE = Parse("hay", Intent(FALLBACK, 0.3), (Intent("hi", 0.3),))


@pytest.fixture
def bot(tmp_path):
    def make(domain="", data="", server=None):
        files = {"domain/a.yml": DOMAIN, "domain/b.yml": domain, "data/a.yml": DATA}
        return Bot(write_project(tmp_path, {**files, "data/b.yml": data}), server)

    return make


def answering(**replies):
    return lambda call: replies.get(call.action)


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


def test_a_shared_entity_fills_only_the_slot_that_was_asked_for(bot):
    bot().converse("""
        /trip                    -> From?
        /chat{"city": "Rome"}    -> Chat. From?
        /inform{"city": "Bonn"}  -> To?
        /inform{"city": "Bern"}  -> Note?
        /hi                      -> Hi. Note?
        keep {start} as it is    -> Bonn to Bern, holiday: keep {start} as it is
    """)


def test_a_form_that_a_story_left_waiting_still_takes_its_answer(bot):
    bot().converse("""
        /trip                    -> From?
        /odd                     -> Chat.
        /inform{"city": "Bonn"}  -> To?
        /inform{"city": "Bern"}  -> Note?
        /deny                    -> Bonn to Bern, holiday: none
    """)


def test_a_story_submits_its_form_whatever_interrupted_it(bot):
    bot(
        "forms: {short_form: {required_slots: [when]}}\nresponses: {utter_ask_when: [text: When?]}",
        """
        stories:
        - story: short
          steps:
          - intent: act
          - action: short_form
          - active_loop: short_form
          - active_loop: null
          - action: utter_show
        """,
    ).converse("""
        /act                     -> When?
        /hi                      -> Hi. When?
        /chat                    -> Chat. When?
        /inform{"time": "noon"}  -> Leaving noon.
    """)


def test_a_story_inside_a_form_finishes_before_the_form_asks_again(bot):
    story = "{story: s, steps: [intent: act, action: utter_hi, intent: affirm, action: utter_chat]}"
    bot(data=f"stories: [{story}]").converse("/trip -> From?\n/act -> Hi.\n/affirm -> Chat. From?")


def test_back_undoes_the_last_answer(bot):
    chat = bot()
    chat.converse('/trip -> From?\n/inform{"city": "Bonn"} -> To?\n/back ->')
    assert "start" not in chat.slots
    assert chat.say('/inform{"city": "Graz"}') == "To?"


@pytest.mark.parametrize(
    ("events", "reply"),
    [
        ([slot("requested_slot", "note")], "Note?"),
        ([slot("requested_slot", None)], "None to None, holiday: None"),
        ([slot("start", "Bonn"), slot("undeclared", 1)], "To?"),
        ([{"event": "nonsense"}], FAILED),
        ([REJECTED], FAILED),
    ],
)
def test_a_validator_steers_its_form(bot, events, reply):
    server = answering(validate_trip_form={"events": events})
    assert bot("actions: [validate_trip_form]", server=server).say("/trip") == reply


def test_an_action_that_rejects_itself_stops_its_rule_and_says_so(bot):
    rule = "rules: [{rule: pay, steps: [intent: act, action: action_pay, action: utter_chat]}]"
    chat = bot("actions: [action_pay]", rule, server=lambda call: {"events": [REJECTED]})
    assert chat.say("/act") == FAILED


def test_an_action_sees_the_conversation_as_it_was_before_it_ran(bot):
    def server(call):
        tracker = call.request["tracker"]
        seen = tracker["latest_action_name"], tracker["events"][-1]["event"]
        return {"responses": [{"text": f"{seen} {tracker['latest_message']['metadata']}"}]}

    rule = "rules: [{rule: look, steps: [intent: act, action: action_a, action: action_b]}]"
    chat = bot("actions: [action_a, action_b]", rule, server=server)
    assert chat.say("/act") == "('action_listen', 'user_featurization') {} ('action_a', 'bot') {}"


def test_custom_mappings_and_their_validator_run_on_every_message(bot):
    chat = bot(
        """
        slots: {mood: {type: any, mappings: [{type: custom, action: action_mood}]}}
        actions: [action_mood, action_validate_slot_mappings]
        """,
        server=lambda call: {
            "events": [slot("mood", (call.request["tracker"]["slots"]["mood"] or "") + "calm")]
        },
    )
    assert chat.say("/hi") == "Hi."
    assert chat.slots["mood"] == "calmcalm"


def test_a_paused_conversation_is_silent_until_restarted(bot):
    bot(
        "actions: [action_pause]",
        "rules: [{rule: pause, steps: [intent: act, action: action_pause, action: utter_chat]}]",
        answering(action_pause={"events": [{"event": "pause"}], "responses": [{"text": "Bye."}]}),
    ).converse("/act -> Bye.\n/hi ->\n/restart ->\n/hi -> Hi.")


def test_a_custom_session_start_that_is_down_does_not_silence_the_bot(bot):
    assert bot("actions: [action_session_start]").say("/hi") == "Hi."


@pytest.mark.parametrize(
    ("settings", "form", "start"),
    [
        ("{}", None, "Bonn"),
        ("{carry_over_slots_to_new_session: false}", None, None),
        ("{session_expiration_time: 0}", "trip_form", "Bonn"),
    ],
)
def test_a_session_ends_after_an_idle_hour(bot, settings, form, start):
    chat = bot(f"session_config: {settings}")
    chat.converse('/trip -> From?\n/inform{"city": "Bonn"} -> To?')
    chat.wait(minutes=61)
    chat.say("/hi")
    assert (chat.tracker.active_loop, chat.slots.get("start")) == (form, start)
    assert chat.slots["home"] == "Oslo"


def test_variations_take_turns_and_avoid_empty_slots(bot):
    chat = bot()
    chat.converse("/hi -> Hi.\n/hi -> Hello.\n/hi -> Hi.\n/show -> Home is Oslo {really}.")
    assert [message.text for message in chat.tracker.last_reply] == ["Home is Oslo {really}."]


def test_roles_must_match(bot):
    chat = bot()
    entities = (Entity("city", "Bonn", role="home"), Entity("city", "Bern"))
    chat.say(Parse("", Intent("hi", 1), entities=entities))
    assert chat.slots == {"home": "Bonn"}


GUESS, AGAIN = "Did you mean 'hi'?", "Could you say that another way?"


@pytest.mark.parametrize(
    "turns",
    [
        [("/affirm", "Hi.")],
        [("/chat", "Chat.")],
        [(UNSURE, "?")],
        [("/deny", AGAIN), ("/chat", "Chat.")],
        [("/out_of_scope", AGAIN), (UNSURE, GUESS), ("/affirm", "Hi.")],
        [("/deny", AGAIN), (UNSURE, GUESS), ("/deny", "?")],
    ],
)
def test_two_stage_fallback(bot, turns):
    chat = bot()
    assert chat.say(UNSURE) == GUESS
    assert [(message, chat.say(message)) for message, _ in turns] == turns
    assert chat.say("/trip") == "From?"
