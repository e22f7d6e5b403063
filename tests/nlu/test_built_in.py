"""The built-in assistant's models, and a project that extends them."""

from datetime import UTC, datetime

import pytest
from support.bots import write_project

from helpr.assistant.folders import BUILT_IN
from helpr.assistant.training.trained import load_trained
from helpr.nlu.evaluation import predicted_intent
from helpr.nlu.names import NameIndex
from helpr.nlu.parse import FALLBACK, Context, Parse
from helpr.nlu.training_data import Example

CONTEXT = Context(
    datetime(2026, 3, 4, tzinfo=UTC),
    NameIndex({name: [name] for name in ("Alex Chen", "Alice Moreno", "Mom", "Sam Lee")}),
    NameIndex({name: [name] for name in ("WhatsApp", "Telegram", "Spotify")}),
)
EXTENSION = {
    "config.yml": "extends: helpr\n",
    "domain.yml": """
        intents: [flip_coin, parking, convert, tide, lamps, descale]
        entities: [harbour]
    """,
    "data/nlu.yml": """
        nlu:
        - intent: flip_coin
          examples: |
            - flip a coin
            - heads or tails
            - toss a coin for me
        - intent: parking
          examples: |
            - where did I park
            - find my car
            - where is my car parked
        - intent: convert
          examples: |
            - convert 5 miles to kilometres
            - how many grams in 3 ounces
            - what is 20 celsius in fahrenheit
        - intent: tide
          examples: |
            - when is high tide in [Oban](harbour)
            - tide times for [Dover](harbour)
            - is the tide out at [St Ives](harbour)
        - intent: lamps
          examples: |
            - turn on the kitchen lights
            - dim the lamp
            - switch off the bedroom light
        - intent: descale
          examples: |
            - how do I descale the kettle
            - what gets limescale out of a kettle
            - the kettle needs descaling
        - intent: send_message
          examples: |
            - pigeon [Alice](contact) [the train is late](message)
            - pigeon [Sam](contact) that [dinner is ready](message)
        - intent: mute
          examples: |
            - library mode
    """,
}


@pytest.fixture(scope="module")
def built_in():
    return load_trained(BUILT_IN).pipeline


@pytest.fixture(scope="module")
def extended(built_in, tmp_path_factory):
    return load_trained(write_project(tmp_path_factory.mktemp("bot"), EXTENSION)).pipeline


def reading(pipeline, text):
    parse = pipeline.parse(text, CONTEXT)
    return parse.intent.name, {entity.entity: entity.value for entity in parse.entities}


@pytest.mark.parametrize(
    "message",
    [
        "I'll be late",
        "hello",
        "Sam says hi",
        "turn off the lights when you leave",
        "I love you ❤️",
        "Meet me at 5, OK?",
        "it's $5 & worth it | really",
        "look at https://example.com/a?b=1&c=2",
        "שלום אמא",
    ],
)
def test_a_message_is_kept_as_it_was_said(built_in, message):
    expected = "send_message", {"contact": "Alex", "message": message}
    assert reading(built_in, f"text Alex {message}") == expected


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ('text Mom "see you soon"', "send_message", {"contact": "Mom", "message": "see you soon"}),
        ("call Sam's work number", "call", {"contact": "Sam"}),
        ("call Bartholomew", "call", {"contact": "Bartholomew"}),
        ("take me to Luigi's.", "navigate", {"place": "Luigi's"}),
        ("search for C++ tutorials", "search", {"query": "C++ tutorials"}),
        ("Turn off Wi-Fi.", "switch_off", {"setting": "wifi"}),
        ("please do not skip the song", "negated", {}),
        ("don't forget to buy milk at 5", "set_reminder", {"title": "buy milk"}),
    ],
)
def test_requests(built_in, text, intent, entities):
    assert reading(built_in, text) == (intent, entities)


@pytest.mark.parametrize("text", ["", "asdkjh qwe", "xqzt vbnmk", "sdfgh", "qwpo zzkx"])
def test_gibberish_is_not_understood(built_in, text):
    assert reading(built_in, text) == (FALLBACK, {})


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("coin flip please", "flip_coin", {}),
        ("help me locate my car", "parking", {}),
        ("convert 10 pounds to kilos", "convert", {}),
        ("what time is low tide in Brighton", "tide", {"harbour": "Brighton"}),
        ("put the reading lamp on", "lamps", {}),
        ("how can I get rid of limescale in my kettle", "descale", {}),
        ("help me descale this old kettle", "descale", {}),
    ],
)
def test_three_examples_win_beside_a_hundred(extended, text, intent, entities):
    assert reading(extended, text) == (intent, entities)


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        (
            "pigeon Mom I found the keys",
            "send_message",
            {"contact": "Mom", "message": "I found the keys"},
        ),
        ("library mode please", "mute", {}),
    ],
)
def test_examples_added_to_a_built_in_intent_are_learned(
    built_in, extended, text, intent, entities
):
    assert reading(built_in, text)[0] != intent
    name, found = reading(extended, text)
    assert name == intent and entities.items() <= found.items()


@pytest.mark.parametrize(
    "text",
    [
        "navigate to the library",
        "search for pigeon recipes",
        "find a car wash near me",
        "what time is it",
        "text Mom where did I park",
        "make the display dimmer",
        "help me organise a birthday party",
        "how do I switch Bluetooth off",
        "order more dog food",
    ],
)
def test_an_extension_leaves_built_in_requests_alone(built_in, extended, text):
    assert reading(extended, text) == reading(built_in, text)


@pytest.mark.parametrize(
    ("meant", "scored"),
    [("out_of_scope", "out_of_scope"), ("unsupported/tv", "unsupported/tv"), ("call", FALLBACK)],
)
def test_falling_back_is_right_only_for_what_nothing_serves(meant, scored):
    assert predicted_intent(Example("rewind it", meant), Parse("rewind it")) == scored
