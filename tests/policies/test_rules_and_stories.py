from dataclasses import dataclass

import pytest
from support.bots import Bot, write_project

from helpr.policies.effects import Utter
from helpr.policies.policy import Prediction
from helpr.policies.rasa.tracker import MAX_EVENTS, MAX_STATES

DOMAIN = """
    intents: [hi, ask, yes, no, pay, thanks, {tell: {use_entities: []}}]
    entities: [city, member]
    slots:
      member: {type: bool, mappings: [{type: from_entity, entity: member}]}
    responses:
      utter_a: [{text: A}]
      utter_b: [{text: B}]
      utter_c: [{text: C}]
      utter_d: [{text: D}]
      utter_default: [{text: "?"}]
    actions: [action_pay]
"""


@pytest.fixture
def bot(tmp_path):
    def make(data, config="policies: [{name: MemoizationPolicy}]", **options):
        files = {"domain.yml": DOMAIN, "data/dialog.yml": data, "config.yml": config}
        return Bot(write_project(tmp_path, files), **options)

    return make


def test_the_most_specific_rule_wins(bot):
    bot("""
        rules:
        - {rule: first, conversation_start: true, steps: [intent: hi, action: utter_d]}
        - {rule: city, steps: [{intent: hi, entities: [city]}, action: utter_c]}
        - rule: member
          condition: [slot_was_set: [member: true]]
          steps: [intent: hi, action: utter_b]
        - {rule: plain, steps: [intent: hi, action: utter_a]}
    """).converse("""
        /hi                    -> D
        /hi                    -> A
        /hi{"city": "Oslo"}    -> C
        /hi{"member": false}   -> A
        /hi{"member": true}    -> B
    """)


def test_a_rule_can_hand_over_to_another(bot):
    bot("""
        rules:
        - {rule: one, wait_for_user_input: false, steps: [intent: hi, action: utter_a]}
        - {rule: two, steps: [action: utter_a, action: utter_b]}
        - {rule: answer, steps: [action: utter_b, intent: yes, action: utter_c]}
    """).converse("""
        /yes -> ?
        /hi  -> A B
        /yes -> C
    """)


def test_stories_tolerate_extras_but_prefer_the_exact_one(bot):
    bot("""
        stories:
        - {story: bare, steps: [intent: ask, action: utter_a, intent: yes, action: utter_c]}
        - {story: city, steps: [{intent: ask, entities: [city]}, action: utter_b]}
        - {story: blind, steps: [intent: tell, action: utter_d]}
        rules:
        - {rule: aside, steps: [intent: hi, action: utter_d]}
    """).converse("""
        /ask{"city": "Oslo"}   -> B
        /ask                   -> A
        /ask{"member": true}   -> A
        /hi                    -> D
        /no                    -> ?
        /yes{"city": "Oslo"}   -> C
        /yes                   -> ?
        /tell{"city": "Oslo"}  -> D
    """)


def test_slots_steer_stories(bot):
    bot("""
        stories:
        - {story: in, steps: [slot_was_set: [member: true], intent: ask, action: utter_a]}
        - {story: out, steps: [intent: ask, action: utter_b]}
    """).converse("""
        /ask                   -> B
        /ask{"member": true}   -> A
        /ask{"member": false}  -> B
    """)


MIDWAY = """
    stories:
    - {story: one, steps: [intent: hi, action: utter_a, intent: thanks, action: utter_b]}
    - {story: two, steps: [intent: ask, action: utter_c, intent: yes, action: action_pay]}
    - {story: three, steps: [intent: ask, action: utter_c, intent: no, action: utter_d]}
    - {story: four, steps: [intent: hi, action: utter_a, intent: no, action: utter_b]}
"""


def test_standing_in_for_ted_joins_a_story_midway_unless_that_is_risky(bot):
    calls = []
    bot(MIDWAY, "policies: [{name: TEDPolicy}]", server=calls.append).converse("""
        /thanks -> B
        /no     -> ?
        /yes    -> ?
    """)
    assert not calls


def test_without_ted_a_story_must_begin_at_its_beginning(bot):
    assert bot(MIDWAY).say("/thanks") == "?"


def test_checkpoints_may_loop(bot):
    bot("""
        stories:
        - {story: open, steps: [intent: ask, action: utter_a, checkpoint: more]}
        - {story: again, steps: [checkpoint: more, intent: yes, action: utter_b, checkpoint: more]}
        - {story: done, steps: [checkpoint: more, intent: no, action: utter_c]}
    """).converse("/ask -> A\n" + "/yes -> B\n" * 5 + "/no -> C\n/yes -> ?")


def test_alternatives_do_not_multiply(bot):
    steps = ", ".join(["or: [intent: yes, intent: no, intent: hi], action: utter_a"] * 30)
    chat = bot(f"stories: [{{story: long, steps: [{steps}, intent: ask, action: utter_b]}}]")
    chat.converse("/yes -> A\n/no -> A\n/hi -> A\n" * 10 + "/ask -> B")


def test_a_long_conversation_stays_bounded_and_right(bot):
    chat = bot(MIDWAY)
    chat.converse("/hi -> A\n/thanks -> B\n" * 200)
    assert (len(chat.tracker.events), len(chat.tracker.history)) == (MAX_EVENTS, MAX_STATES)


@dataclass(frozen=True)
class Waiting:
    awaiting: str | None = None
    failed: bool = False


class Answers:
    def predict(self, tracker, world):
        if tracker.just_heard and tracker.intent in ("yes", "no"):
            return Prediction("action_pay", 0.1, hidden=True)
        return None


def pay(tracker, world):
    if tracker.intent == "pay":
        yield Utter("utter_a")
        return Waiting("confirmation")
    return Waiting(failed=tracker.intent == "no")


def test_a_rule_waits_for_its_action_and_goes_on_only_if_that_succeeds(bot):
    bot(
        "rules: [{rule: pay, steps: [intent: pay, action: action_pay, action: utter_b]}]",
        policies=[Answers()],
        local_actions={"action_pay": pay},
    ).converse("""
        /pay -> A
        /yes -> B
        /yes ->
        /pay -> A
        /no  ->
        /yes ->
    """)


def test_a_projects_own_policy_is_loaded_by_import_path(bot, tmp_path):
    source = """
        from helpr.policies.policy import Prediction

        class Always:
            def __init__(self, domain, action):
                self.action = action

            def predict(self, tracker, world):
                return Prediction(self.action, 0.5) if tracker.just_heard else None
    """
    write_project(tmp_path, {"always_policy.py": source})
    chat = bot(MIDWAY, "policies: [{name: always_policy.Always, action: utter_d}]")
    chat.converse("/hi -> A\n/pay -> D")
