import pytest
from support.phones import CALENDAR, MAPS, MESSAGES
from support.planning import CHROME, YELP, built_in, device, pipeline, plans

from helpr.assistant.project.plugins import load_actions
from helpr.nlu.plans.corpus import goal_of
from helpr.nlu.plans.jobs import jobs_of


def test_a_dinner_is_a_restaurant_an_event_and_a_message():
    plan = plans("plan a dinner with Alex")[0]
    assert [(step.app, step.action) for step in plan.steps] == [
        (YELP, "find_place"),
        (CALENDAR, "add_event"),
        (MESSAGES, "send_message"),
    ]
    assert plan.steps[0].arguments == {"place": "restaurants"}
    assert 0.8 < plan.confidence < 1


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("can we get dinner with Sam on Thursday", "plan a dinner"),
        ("I want to fly to Tokyo in spring", "plan a trip"),
        ("exam tomorrow, let's revise", "start a study session"),
        ("I am exhausted and off to bed", "get ready for bed"),
        ("film night at home", "have a movie night"),
        ("let's go to the cinema on Sunday", "go to the movies"),
    ],
)
def test_new_wordings_find_their_goal(text, goal):
    assert goal_of(plans(text)[0].support[0]) == goal


@pytest.mark.parametrize(
    "text", ["", "?!", "asdkjh qwe", "file my taxes", "who won the world cup", "knit a scarf"]
)
def test_nothing_close_gives_no_plan(text):
    assert plans(text) == ()


def test_further_readings_differ_and_are_no_surer():
    readings = plans("plan a dinner")
    assert len({jobs_of(plan.steps) for plan in readings}) == 3
    assert len({goal_of(plan.support[0]) for plan in readings}) == 3
    assert readings[0].confidence >= readings[1].confidence >= readings[2].confidence


@pytest.mark.parametrize(
    ("installed", "text", "apps"),
    [
        ([MAPS], "plan a dinner", [MAPS]),
        ([MAPS, CHROME], "explore the city", [MAPS, CHROME]),
        (
            ["com.opentable", MAPS, "com.whatsapp"],
            "plan a dinner",
            ["com.opentable", "com.whatsapp"],
        ),
        (
            ["desktop.browser", "desktop.calendar"],
            "plan a trip",
            ["desktop.browser", "desktop.calendar", "desktop.calendar"],
        ),
        (["com.spotify.music", CALENDAR], "plan a trip", [CALENDAR, CALENDAR]),
    ],
)
def test_plans_use_the_apps_that_are_installed(installed, text, apps):
    assert list(plans(text, on=device(*installed))[0].apps) == apps


def test_there_is_no_plan_without_an_app_for_any_step():
    assert plans("plan a dinner", on=device("com.google.android.calculator")) == ()


def test_the_neighbours_are_the_square_root_of_the_tasks():
    neighbours = pipeline().parse("plan a dinner", device()).neighbours
    assert (len(neighbours) - 1) ** 2 < len(built_in().training.tasks) <= len(neighbours) ** 2
    assert neighbours[0].task.description == "plan a dinner"


def test_every_starter_step_is_one_that_its_app_and_action_can_do():
    actions, apps = load_actions(built_in()), device().apps
    for task in built_in().training.tasks:
        assert 2 <= len(task.steps) <= 4, task.description
        for step in task.steps:
            assert set(step.arguments) <= {each.name for each in actions[step.action].parameters}
            assert not step.app or step.action in {"open_app", *apps[step.app].does}, step


def test_each_goal_has_steps_and_wordings_of_its_own():
    tasks = built_in().training.tasks
    assert len({task.description for task in tasks}) == len(tasks)
    ways = {(jobs_of(task.steps), task.steps[-1].app) for task in tasks}
    assert len(ways) == len({goal_of(task) for task in tasks})
