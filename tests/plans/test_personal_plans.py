import pytest
from support.phones import CALENDAR, MAPS, MESSAGES, SPOTIFY, WHATSAPP
from support.planning import CHROME, CLOCK, TELEGRAM, YELP, device, finished, pipeline, plans

from helpr.nlu.tasks import Step

STUDY_TIME = finished(
    "study time",
    Step("", "switch_on", arguments={"setting": "dnd"}),
    Step(CLOCK, "set_timer", arguments={"duration": 600}),
    Step(CLOCK, "set_timer", arguments={"duration": 3000}),
    Step(SPOTIFY, "play_music", arguments={"query": "Bach"}),
    source="routine",
)


def dinner(messenger, instead_of=""):
    return finished(
        "plan a dinner with Alex on Friday",
        Step(YELP, "find_place", "find Nobu", {"place": "Nobu"}),
        Step(messenger, "send_message", instead_of=instead_of),
    )


@pytest.mark.parametrize("text", ["plan a dinner", "organize dinner with Sam tomorrow"])
def test_one_finished_plan_changes_the_next_similar_one(text):
    assert plans(text, learned=[dinner(TELEGRAM)])[0].apps == (YELP, TELEGRAM)


def test_learning_leaves_the_old_pipeline_as_it_was():
    pipeline().having_learned([dinner(TELEGRAM)])
    assert plans("plan a dinner")[0].apps == (YELP, CALENDAR, MESSAGES)


def test_a_shared_name_and_day_are_no_shared_goal():
    text = "plan a party with Alex on Friday"
    assert plans(text, learned=[dinner(TELEGRAM)])[0].steps == plans(text)[0].steps


def test_a_past_plans_details_are_not_replayed():
    step = plans("plan a dinner", learned=[dinner(TELEGRAM)])[0].steps[0]
    assert (step.said, step.arguments) == ("find restaurants", {"place": "restaurants"})


@pytest.mark.parametrize(
    ("since", "messenger"),
    [
        ([dinner(TELEGRAM)], WHATSAPP),
        ([dinner(TELEGRAM, instead_of=WHATSAPP)], TELEGRAM),
        ([dinner(TELEGRAM, instead_of=WHATSAPP), dinner(WHATSAPP, instead_of=TELEGRAM)], WHATSAPP),
        ([finished("plan a dinner", (MAPS, "navigate"))], WHATSAPP),
    ],
)
@pytest.mark.parametrize("times", [5, 200])
def test_a_habit_outlasts_a_stray_choice_but_not_a_correction(times, since, messenger):
    learned = [dinner(WHATSAPP)] * times + since
    assert plans("plan a dinner", learned=learned)[0].apps == (YELP, messenger)


def test_a_goal_that_the_corpus_lacks_is_learned():
    taxes = finished("file my taxes", (CHROME, "search"), (CALENDAR, "set_reminder"))
    assert plans("time to do my taxes", learned=[taxes])[0].apps == (CHROME, CALENDAR)


@pytest.mark.parametrize("source", ["request", "usage"])
def test_lone_requests_and_usage_make_no_plans(source):
    learned = [finished("plan a dinner", (MAPS, "find_place"), source=source)] * 50
    assert plans("plan a dinner", learned=learned) == plans("plan a dinner")


@pytest.mark.parametrize(
    "text", ["study time", "Start study time!", "let's do my study time routine", "studytime"]
)
def test_a_routines_name_replays_it_exactly(text):
    plan = plans(text, learned=[STUDY_TIME])[0]
    assert (plan.routine, plan.steps, plan.confidence) == (STUDY_TIME, STUDY_TIME.steps, 1.0)


@pytest.mark.parametrize("text", ["it's time for studying", "forget study time"])
def test_other_words_for_a_routine_are_never_certain(text):
    plan = plans(text, learned=[STUDY_TIME])[0]
    assert plan.routine == STUDY_TIME
    assert plan.confidence < 1


@pytest.mark.parametrize("text", ["what time is it", "plan a dinner", "start"])
def test_unrelated_words_find_no_routine(text):
    assert not any(plan.routine for plan in plans(text, learned=[STUDY_TIME]))


def test_the_same_name_replaces_a_routine_and_the_longest_name_wins():
    names = {"morning": MAPS, "Morning": CHROME, "morning run": SPOTIFY}
    learned = [finished(name, (app, ""), source="routine") for name, app in names.items()]
    assert plans("start my morning routine", learned=learned)[0].apps == (CHROME,)
    assert plans("morning run", learned=learned)[0].apps == (SPOTIFY,)


def test_a_routine_moves_to_another_phones_apps():
    music = finished("tunes", ("com.lge.music", ""), (YELP, "find_place"), source="routine")
    steps = plans("tunes", learned=[music], on=device(SPOTIFY, MAPS))[0].steps
    assert steps == (Step(SPOTIFY, "open_app"), Step(MAPS, "find_place"))
