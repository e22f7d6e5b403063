import pytest
from support.planning import CHROME, device, finished, pipeline

from helpr.nlu.parse import Parse
from helpr.nlu.plans.clarification import describe
from helpr.nlu.plans.rake import key_phrases
from helpr.nlu.tasks import Plan


def test_rake_scores_phrases_by_degree_over_frequency():
    texts = ["find a nice restaurant, then a restaurant", "go to very big old red brick house"]
    assert key_phrases(texts) == {"nice restaurant": 3.5, "restaurant": 1.5, "find": 1.0}


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("plan a dinner with Alex", "plan a dinner"),
        ("I want to show Mom a snapshot of this", "share a picture"),
        ("I want to fly to Tokyo in spring", "plan a trip"),
        ("Plan a dinner.", "go out for dinner"),
    ],
)
def test_the_goal_is_paraphrased(text, phrase):
    parse = pipeline().parse(text, device())
    assert describe(parse.plans[0], parse)[0] == phrase


@pytest.mark.parametrize(
    ("past", "now", "phrases"),
    [
        ("I need to file my taxes with Priya", "do my taxes", ("file your taxes",)),
        ("renew my passport before Friday", "sort the passport out", ("renew your passport",)),
        ("book my colonoscopy appointment", "get an appointment", ()),
        ("pay Dr Patel", "pay the doctor", ()),
        ("pay invoice 4471", "settle an invoice", ()),
        ("pay the invoice from bob@example.com", "settle an invoice", ()),
        ("visit Will", "visit someone", ()),
        ("visit grandma May", "see grandma", ()),
        ("taxes are due", "do my taxes", ()),
        ("check what I owe", "what do I owe", ()),
    ],
)
def test_a_personal_task_lends_a_verb_but_no_detail(past, now, phrases):
    task = finished(past, (CHROME, "search"))
    assert describe(Plan(task.steps, 0.9, (task,)), Parse(now)) == phrases


def test_a_routine_is_offered_by_name():
    routine = finished("my study time", (CHROME, ""), source="routine")
    plan = Plan(routine.steps, 0.9, (routine,), routine)
    assert describe(plan, Parse("time to study")) == ("start your study time",)
