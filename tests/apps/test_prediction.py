"""What the default method offers, and why, after a given past."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.habits import (
    CAMERA,
    CHROME,
    GMAIL,
    MAPS,
    MESSAGES,
    SPOTIFY,
    TELEGRAM,
    WAZE,
    WHATSAPP,
    YELP,
    YOUTUBE,
    YOUTUBE_MUSIC,
    at,
    built_in_data,
    context,
    did,
    routine,
    texted,
)

from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.prediction import AppPrediction
from helpr.nlu.apps.settings import Settings
from helpr.nlu.parse import Entity, InstalledApp, Intent, Parse
from helpr.nlu.tasks import Step, Task

ALEX = "Alex Chen"
TO_WHATSAPP = texted(ALEX, WHATSAPP, instead_of=MESSAGES)
ALEX_HABIT = [texted(ALEX, MESSAGES)] * 20
MOM_HABIT = [texted("Mom", MESSAGES)] * 8


@cache
def trained(method="default"):
    return AppPrediction.train(built_in_data(), Settings(method), load_encoder())


def best(past, said, action="send_message", **situation):
    """The winner and its reason. It must be clear, or the assistant would ask."""
    first, second, *_ = (
        trained().having_learned(past).refitted().rank(said, action, context(**situation))
    )
    assert first.score - second.score > 0.1
    return first.package, first.reason


@pytest.mark.parametrize(
    ("action", "said", "app"),
    [
        ("send_message", "text Alex", MESSAGES),
        ("send_message", "tell Mom that WhatsApp is down", MESSAGES),
        ("share_photo", "send it to Alex", MESSAGES),
        ("navigate", "directions to the airport", MAPS),
        ("find_place", "find a coffee shop", MAPS),
        ("search", "search for cat videos", CHROME),
        ("play_music", "play some jazz", SPOTIFY),
    ],
)
def test_day_one_has_a_clear_winner(action, said, app):
    assert best([], said, action) == (app, "default")


def test_only_installed_apps_that_do_the_job_are_ranked():
    ranked = trained().rank("text Alex", "send_message", context())
    assert [app.package for app in ranked] == [MESSAGES, WHATSAPP, TELEGRAM]
    assert sum(app.score for app in ranked) == pytest.approx(1)
    [only] = trained().rank("email Alex", "send_email", context())
    assert (only.package, only.reason) == (GMAIL, "only")
    assert trained().rank("hello", "greet", context()) == ()


MESSAGING = {
    "one correction": ([TO_WHATSAPP], "drop Alex a line", WHATSAPP, "corrected"),
    "it stays with Alex": ([TO_WHATSAPP], "text Alice", MESSAGES, "default"),
    "however often he is written to": (
        [TO_WHATSAPP, *[texted(ALEX, WHATSAPP)] * 30],
        "text Alice",
        MESSAGES,
        "default",
    ),
    "until a second person agrees": (
        [TO_WHATSAPP, texted("Mom", WHATSAPP, instead_of=MESSAGES)],
        "text Alice",
        WHATSAPP,
        "corrected",
    ),
    "against a long habit": ([*ALEX_HABIT, TO_WHATSAPP], "message Alex", WHATSAPP, "corrected"),
    "for Alex": ([*MOM_HABIT, TO_WHATSAPP], "text Alex", WHATSAPP, "corrected"),
    "but not for Mom": ([*MOM_HABIT, TO_WHATSAPP], "text Mom", MESSAGES, "habit"),
    "nor for Alice": ([*MOM_HABIT, TO_WHATSAPP], "text Alice", MESSAGES, "habit"),
    "it outlasts other people's habits": (
        [TO_WHATSAPP, *MOM_HABIT * 20],
        "text Alex",
        WHATSAPP,
        "corrected",
    ),
    "the later correction wins": (
        [TO_WHATSAPP, texted(ALEX, TELEGRAM, instead_of=WHATSAPP, hour=20)],
        "text Alex",
        TELEGRAM,
        "corrected",
    ),
    "it becomes a habit": (
        [*ALEX_HABIT, TO_WHATSAPP, *[texted(ALEX, WHATSAPP)] * 5, texted(ALEX, MESSAGES)],
        "text Alex",
        WHATSAPP,
        "habit",
    ),
    "going back by naming the app": (
        [*ALEX_HABIT, TO_WHATSAPP, texted(ALEX, MESSAGES)],
        "text Alex",
        MESSAGES,
        "habit",
    ),
    "going back by a correction": (
        [*ALEX_HABIT, TO_WHATSAPP, texted(ALEX, MESSAGES, instead_of=WHATSAPP)],
        "text Alex",
        MESSAGES,
        "corrected",
    ),
    "one named use on day one": ([texted(ALEX, WHATSAPP)], "text Alex", MESSAGES, "default"),
    "three of them": ([texted(ALEX, WHATSAPP)] * 3, "text Alex", WHATSAPP, "habit"),
    "one stray choice": (
        [*[texted(ALEX, TELEGRAM)] * 5, texted(ALEX, MESSAGES)],
        "text Alex",
        TELEGRAM,
        "habit",
    ),
    "a stray that fits the moment better than the habit": (
        [
            texted(ALEX, MESSAGES, hour=7, after=MAPS),
            *[texted(ALEX, TELEGRAM, hour=7, after=MAPS)] * 8,
            texted(ALEX, MESSAGES),
        ],
        "text Alex",
        TELEGRAM,
        "habit",
    ),
    "two strays": ([*ALEX_HABIT, *[texted(ALEX, TELEGRAM)] * 2], "text Alex", MESSAGES, "habit"),
    "a changed habit": (
        [*ALEX_HABIT, *[texted(ALEX, TELEGRAM)] * 5],
        "text Alex",
        TELEGRAM,
        "recent",
    ),
}


@pytest.mark.parametrize(("past", "said", "app", "reason"), MESSAGING.values(), ids=MESSAGING)
def test_messaging(past, said, app, reason):
    assert best(past, said) == (app, reason)


def test_a_correction_holds_at_another_time_and_after_another_app():
    assert best([*ALEX_HABIT, TO_WHATSAPP], "text Alex", hour=23, after=YELP)[0] == WHATSAPP


def test_the_last_app_decides():
    past = [texted(ALEX, MESSAGES), texted(ALEX, MESSAGES), texted(ALEX, WHATSAPP, after=YELP)] * 4
    assert best(past, "text Alex", after=YELP) == (WHATSAPP, "follows")
    assert best(past, "text Alex") == (MESSAGES, "habit")


def test_the_time_of_day_decides():
    day, night = did("navigate", "drive", MAPS, hour=9), did("navigate", "drive", WAZE, hour=23)
    past = [night, day, day] * 4
    assert best(past, "get me there", "navigate", hour=0) == (WAZE, "time")
    assert best(past, "get me there", "navigate", hour=10)[0] == MAPS


@pytest.mark.parametrize(
    ("said", "app"), [("put on a workout mix", YOUTUBE_MUSIC), ("play some jazz", SPOTIFY)]
)
def test_a_correction_yields_to_a_closer_habit(said, app):
    past = [did("play_music", "play some jazz", SPOTIFY)] * 6
    past += [did("play_music", "play workout music", YOUTUBE_MUSIC, instead_of=SPOTIFY)]
    assert best(past, said, "play_music")[0] == app


@pytest.mark.parametrize(
    ("said", "app"), [("look up funny kitten clips", YOUTUBE), ("look up the GDP of Peru", CHROME)]
)
def test_a_correction_to_another_kind_of_app_keeps_to_its_subject(said, app):
    past = [did("search", "search for cat videos", YOUTUBE, instead_of=CHROME)]
    assert best(past, said, "search")[0] == app


def test_the_generic_model_says_where_a_tried_app_fits():
    past = [did("find_place", "find restaurants", YELP)]
    assert best(past, "find restaurants", "find_place")[0] == YELP
    assert best(past, "where is the nearest gas station", "find_place")[0] == MAPS


def test_an_app_that_no_catalogue_knows_is_learned():
    new = InstalledApp("org.example.chat", "Chat", does=frozenset({"send_message"}))
    phone = replace(context(), apps={**context().apps, new.package: new})
    model = trained().having_learned([texted(ALEX, new.package)] * 3)
    assert model.rank("text Alex", "send_message", phone)[0].package == new.package


def test_an_uninstalled_favourite_is_left_out():
    assert best([texted(ALEX, "org.example.gone")] * 5, "text Alex") == (MESSAGES, "default")


def test_learning_step_by_step_is_learning_at_once_and_alters_nothing():
    past, model = [*MOM_HABIT, TO_WHATSAPP], trained()
    for task in past:
        model = model.having_learned([task])
    asked = ("text Alice", "send_message", context())
    assert model.rank(*asked) == trained().having_learned(past).rank(*asked)
    assert trained().rank(*asked)[0].reason == "default"


def test_parse_takes_the_person_from_the_entity_not_from_the_message():
    model = trained().having_learned([*MOM_HABIT, TO_WHATSAPP])
    parse = Parse(
        "say Mom is here to Alex", Intent("send_message", 1), (), (Entity("contact", "Alex"),)
    )
    assert model.parse(parse, context()).apps[0].package == WHATSAPP


@pytest.mark.parametrize("method", ["default", "mlr+bpr"])
def test_a_saved_model_ranks_the_same(method):
    state = {
        key: value if isinstance(value, np.ndarray) else json.loads(json.dumps(value))
        for key, value in trained(method).state().items()
    }
    restored = AppPrediction.restore(state, Settings(method), load_encoder())
    asked = ("find a good restaurant", "find_place", context())
    assert restored.rank(*asked) == trained(method).rank(*asked)


@pytest.mark.parametrize("method", ["mle-personal", "mlr-personal", "mlr+bpr-personal"])
def test_the_papers_personal_methods_learn_in_the_assistant(method):
    model = trained(method).having_learned([texted(ALEX, TELEGRAM)] * 3)
    first = model.rank("text Alex", "send_message", context())[0]
    assert (first.package, first.reason) == (TELEGRAM, "habit")


def episode(*apps, hour=6):
    return Task("", tuple(map(Step, apps)), "usage", at=at(hour))


BY_HAND = {
    "in the phone's usage": ([episode(WAZE)] * 5, "navigate", {}, WAZE),
    "opened by name": ([did("open_app", "open Waze", WAZE)] * 5, "navigate", {}, WAZE),
    "once is no preference": ([episode(WAZE)], "navigate", {}, MAPS),
    "Helpr's own launches don't count": (
        [did("navigate", "drive", MAPS), episode(MAPS, hour=12)] * 4 + [episode(WAZE)] * 20,
        "navigate",
        {},
        WAZE,
    ),
    "YouTube is no music player": ([episode(YOUTUBE)] * 20, "play_music", {}, SPOTIFY),
    "after one app": (
        [episode(YELP, WAZE), episode(GMAIL, MAPS), episode(CHROME, MAPS)] * 6,
        "navigate",
        {"after": YELP},
        WAZE,
    ),
    "but not after another": (
        [episode(YELP, WAZE), episode(YELP, WAZE), episode(GMAIL, MAPS)] * 6,
        "navigate",
        {"after": GMAIL},
        MAPS,
    ),
    "a correction comes first": (
        [*[episode(WAZE)] * 50, did("navigate", "drive", MAPS, instead_of=WAZE)],
        "navigate",
        {},
        MAPS,
    ),
}


@pytest.mark.parametrize(("past", "action", "situation", "app"), BY_HAND.values(), ids=BY_HAND)
def test_what_is_opened_by_hand_counts(past, action, situation, app):
    assert best(past, "get going", action, **situation)[0] == app


def test_usage_counts_through_bpr_alone_and_always_the_same():
    past, asked = (
        [episode(YELP, WAZE), episode(MAPS), episode(WAZE)] * 5,
        ("go", "navigate", context()),
    )
    first, second = (trained().having_learned(past).refitted().rank(*asked) for _ in range(2))
    assert first == second
    assert (first[0].package, first[0].reason) == (WAZE, "used")
    without = replace(trained(), options=Settings(without=("bpr",)))
    assert without.having_learned(past).refitted().rank(*asked)[0].package == MAPS


@pytest.mark.parametrize(
    ("past", "expected"),
    [
        ([episode(CAMERA, WHATSAPP)] * 3, WHATSAPP),
        ([texted(ALEX, TELEGRAM, after=CAMERA)] * 3, TELEGRAM),
        ([episode(CAMERA, WHATSAPP)] * 2, None),
        ([episode(CAMERA, WHATSAPP)] * 3 + [episode(MAPS, CAMERA)] * 9, None),
        ([episode(CAMERA, "org.example.gone")] * 5, None),
        ([routine("snap", CAMERA, WHATSAPP)] * 5, None),
    ],
)
def test_the_next_app_is_suggested_only_when_likely(past, expected):
    suggested = trained().having_learned(past).next_app(context(after=CAMERA))
    assert (suggested and suggested.package) == expected
