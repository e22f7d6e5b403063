"""From days of requests to the habit that is offered, its rhythm and its words."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from helpr.nlu.habits.noticing import HabitMining
from helpr.nlu.habits.rhythm import EVERY_DAY, WORKDAYS, rhythm_of
from helpr.nlu.habits.wording import phrases, topics
from helpr.nlu.tasks import Step, Task

MONDAY = datetime(2026, 3, 2, 8, tzinfo=UTC)


def step(word):
    """A letter is an action, and what follows it is its detail."""
    return Step("", word[0], "", {"query": word[1:]} if word[1:] else {})


def offers(days):
    """By day, from 1: what is offered. A comma is three hours, and a space half a minute."""
    mining, made = HabitMining(), {}
    for day, text in enumerate(days.split("/"), 1):
        for place, occasion in enumerate(text.split(",")):
            at, done = MONDAY + timedelta(days=day, hours=3 * place), []
            for each in map(step, occasion.split()):
                at, done = at + timedelta(seconds=30), [*done, each]
                tasks = [Task("", (each,), "request", at=at)]
                if habit := next(mining.completed(done, at, ()), None):
                    made[day] = " ".join(
                        it.action + it.arguments.get("query", "") for it in habit.steps
                    )
                    tasks.append(Task("", habit.steps, "offered", at=at))
                mining = mining.having_learned(tasks)
    return made


DAYS = {
    "on the third day, and once": ("a b / a b / a b / a b / a b", {3: "a b"}),
    "not for one busy day": ("a b, a b, a b, a b / a b", {}),
    "a request in between": ("a x b / a b / a y b", {3: "a b"}),
    "in the usual order": ("a b c / b a c / a b c", {3: "a b c"}),
    "not before its last step": ("a b c / a b c / a b / a b / a b c", {5: "a b c"}),
    "two habits that begin alike": (
        "a b c, , a b d / a b c, , a b d / a b c / , , a b d",
        {3: "a b c", 4: "a b d"},
    ),
    "with details that stay": ("n1 p2 / n1 p2 / n1 p2", {3: "n1 p2"}),
    "and without one that never does": ("n1 p2 / n3 p2 / n4 p2 / n5 p2", {4: "n p2"}),
    "not if no detail stays": ("n1 p2 / n3 p4 / n5 p6 / n7 p8 / n9 p0", {}),
    "not hours apart": ("a, b / a, b / a, b / a, b", {}),
    "not one thing twice": ("a a / a a / a a", {}),
    "though one step is also done alone": ("a b, , b / a b, , b / a b", {3: "a b"}),
    "not two common requests that meet": (
        "a, b, a b / b, a, a / a b, b, a / b, a, b / a, a b, b / b, b, a b",
        {},
    ),
}


@pytest.mark.parametrize(("days", "expected"), DAYS.values(), ids=DAYS)
def test_what_is_offered_and_when(days, expected):
    assert offers(days) == expected


def test_idle_use_of_a_phone_is_seldom_taken_for_a_habit():
    dice, apps, mistaken = random.Random(1), [f"app{rank}" for rank in range(25)], 0
    for _ in range(8):
        episodes = [
            (dice.uniform(0, 240), dice.choices(apps, [1 / it for it in range(1, 26)], k=length))
            for length in dice.choices([2, 3, 4, 6], k=300)
        ]
        episodes += [(24 * day + 9, ["bank", "app0", "mail"]) for day in range(4)]
        tasks = [
            Task("", tuple(map(Step, used)), "usage", at=MONDAY + timedelta(hours=hours))
            for hours, used in episodes
        ]
        found = [
            [it.app for it in each.steps]
            for each in HabitMining().having_learned(tasks).waiting(())
        ]
        assert ["bank", "app0", "mail"] in found
        mistaken += len(found) - 1
    assert mistaken <= 1


def test_only_the_last_weeks_of_years_are_kept():
    days = (MONDAY - timedelta(days=back) for back in range(1500))
    tasks = [
        Task("", (step(word),), "request", at=day)
        for day in days
        for word in ("ab" if (MONDAY - day).days < 100 else "cd")
    ]
    mining = HabitMining().having_learned(tasks)
    assert [[it.action for it in each.steps] for each in mining.waiting(())] == [["a", "b"]]
    assert len(mining.requests) < 200


@pytest.mark.parametrize(
    ("days", "minutes", "weekdays", "clock"),
    [
        ([0, 1, 2], [-4, 0, 9], WORKDAYS, "08:00"),
        ([4, 7, 8], [0, 0, 0], WORKDAYS, "08:00"),
        ([4, 5, 6], [0, 0, 0], EVERY_DAY, "08:00"),
        ([0, 1, 2], [0, 90, 200], WORKDAYS, None),
        ([0, 1, 3], [0, 0, 0], WORKDAYS, None),
        ([0, 2, 4], [0, 0, 0], (), None),
        ([0, 2, 4, 7, 11, 14], [0] * 6, (0, 2, 4), "08:00"),
        ([6, 13, 20], [15] * 3, (6,), "08:15"),
        ([0, 1, 2], [-490, -485, -475], EVERY_DAY, None),
    ],
)
def test_a_time_is_offered_only_when_it_is_regular(days, minutes, weekdays, clock):
    times = [
        MONDAY + timedelta(days=it, minutes=off) for it, off in zip(days, minutes, strict=True)
    ]
    rhythm = rhythm_of(times)
    assert (f"{rhythm.around:%H:%M}" if rhythm.is_regular else None) == clock
    assert not clock or rhythm.weekdays == weekdays


@pytest.mark.parametrize(
    ("arguments", "sentences", "phrase", "topic"),
    [
        (
            {"place": "Kiln Lane"},
            ["could you get me directions to Kiln Lane please", "directions to Kiln Lane"],
            "get directions to Kiln Lane",
            "Kiln Lane",
        ),
        ({"time": "06:30"}, ["wake me up at 6:30", "set it"], "have me wake you up at 6:30", None),
        (
            {},
            ["what's on my calendar today", "what's in my calendar"],
            "",
            "calendar",
        ),
        ({"query": "Bach"}, ["play my music", "play it"], "", None),
    ],
)
def test_rake_picks_the_users_own_words(arguments, sentences, phrase, topic):
    tasks = [
        Task("", (each,), "request", at=MONDAY + timedelta(days=day))
        for day, said in enumerate(sentences)
        for each in (Step("", "show_calendar", said, arguments), Step("", "other"))
    ]
    [habit] = HabitMining().having_learned(tasks).asked
    assert phrases(habit, lambda it: it.split()[0] in ("get", "wake", "set", "play"))[0] == phrase
    assert next(iter(topics(habit)), None) == topic
