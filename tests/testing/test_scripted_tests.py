"""`helpr test` itself: that it passes what is right, and fails and explains what is wrong."""

from textwrap import dedent, indent
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from support.bots import Bot, write_project

from helpr.assistant.assistant import Assistant
from helpr.assistant.cli.test import command
from helpr.assistant.errors import HelprError
from helpr.assistant.testing.saving import save_transcript
from helpr.assistant.testing.stories import StoryRunner
from helpr.assistant.testing.suite import read_suite

SHOP = {
    "domain.yml": """
        intents: [greet, pay]
        responses: {utter_hi: [text: Hi], utter_paid: [text: Payment taken.]}
        actions: [action_pay]
    """,
    "data/all.yml": """
        nlu:
        - {intent: greet, examples: [hello, hi there, good morning]}
        - {intent: pay, examples: [pay my bill, take a payment, I want to pay]}
        rules:
        - {rule: hi, steps: [intent: greet, action: utter_hi]}
        - {rule: pay, steps: [intent: pay, action: action_pay, action: utter_paid]}
    """,
    "tests/test_shop.yml": """\
        stories:
        - story: misread
          steps:
          - {user: pay my bill, intent: greet}
          - action: utter_hi
        - story: stops too soon
          steps:
          - or: [intent: pay]
          - action: action_pay
        transcripts:
        - transcript: greets
          steps: [{user: hello, bot: Hi}]
        - transcript: the server is down
          steps: [user: pay my bill]
    """,
}


@pytest.fixture
def run(built_in, tmp_path):
    def play(steps, given="{}", by_voice=False):
        head = f"transcripts:\n- transcript: t\n  given: {given}\n  steps:\n"
        path = tmp_path / "t.yml"
        path.write_text(head + indent(dedent(steps).strip(), "  "))
        (result,) = read_suite([path], built_in.project.domain).run(built_in, by_voice)
        return result.failure

    return play


@pytest.mark.parametrize(("name", "count"), [("financial-demo", 48), ("helpdesk-assistant", 12)])
def test_real_bots_pass_their_test_stories_unedited(shared, name, count):
    """Without an NLU every sentence is misread, but a wrong action would be reported first."""
    bot = Bot(shared / "rasa" / name)
    suite = read_suite([bot.project.folder / "tests"], bot.project.domain)
    results = StoryRunner(bot.dialog, bot.world, bot.parse).run(suite.stories)
    assert [bool(it.failure and it.failure.what == "next action") for it in results] == [
        False
    ] * count


@pytest.mark.parametrize(
    ("action", "passes"), [("utter_faq", True), ("utter_faq/pets", True), ("utter_faq/wifi", False)]
)
def test_a_story_may_name_the_retrieved_response(tmp_path, action, passes):
    files = {
        "domain.yml": "{intents: [faq], responses: {utter_faq/pets: [text: A], "
        "utter_faq/wifi: [text: B]}}",
        "data/rules.yml": "rules: [{rule: faq, steps: [intent: faq, action: utter_faq]}]",
        "tests/a.yml": f"stories: [{{story: s, steps: [intent: faq/pets, action: {action}]}}]",
    }
    bot = Bot(write_project(tmp_path, files))
    suite = read_suite([tmp_path / "tests"], bot.project.domain)
    (result,) = StoryRunner(bot.dialog, bot.world, bot.parse).run(suite.stories)
    assert (result.failure is None) == passes


def test_the_command_reports_each_failure_and_exits_1(tmp_path):
    project, report = write_project(tmp_path / "shop", SHOP), tmp_path / "out" / "junit.xml"
    ran = CliRunner().invoke(command, ["--project", str(project), "--junit", str(report)])
    assert (ran.exit_code, ran.stdout.splitlines()[-1]) == (1, "1 passed, 3 failed")
    assert "test_shop.yml:4: intent of 'pay my bill'" in ran.stdout
    assert "test_shop.yml:9: next action\n    expected: action_listen" in ran.stdout
    assert "test_shop.yml:14: action action_pay" in ran.stdout
    failed = ElementTree.parse(report).findall(".//failure/..")
    assert [case.get("name") for case in failed] == [
        "misread",
        "stops too soon",
        "the server is down",
    ]

    ran = CliRunner().invoke(command, ["--project", str(project), "-k", "GREETS"])
    assert (ran.exit_code, ran.stdout) == (0, "ok   greets\n1 passed, 0 failed\n")
    ran = CliRunner().invoke(command, ["--project", str(project), "-k", "nothing"])
    assert "no tests named 'nothing'" in str(ran.exception)


def test_the_clock_and_the_phone_are_the_scripts(run):
    steps = """
        - phone: {bluetooth: false}
        - user: turn on bluetooth
          actions: [switch_on]
        - restart: true
        - wait: 2 days
        - user: set an alarm for 7:05 am
          actions: [{name: set_alarm, arguments: {time: 2030-01-04 07:05}}]
          commands: SET_ALARM
        - phone: {bluetooth: true, alarms: [time: 07:05]}
    """
    assert run(steps, "{now: 2030-01-01 22:00, phone: {bluetooth: false}}") is None


@pytest.mark.parametrize(
    "check",
    [
        "bot: Calling.",
        "says: [Mom, Dad]",
        "never_says: MOM",
        "heard: call Dad",
        "intent: greet",
        "entities: {contact: Dad}",
        "slots: {contact: Dad}",
        "awaiting: null",
        "plan: [com.whatsapp]",
        "actions: [call]",
        "commands: am start",
        "phone: {wifi: false}",
    ],
)
def test_each_check_can_fail_and_names_its_line(run, check):
    failure = run(f"- user: call Mom\n  {check}")
    assert failure.line == 6
    assert failure.expected != failure.actual


def test_a_failed_action_fails_the_test_unless_it_is_expected(run):
    given = "{phone: {faults: [stuck_switches]}}"
    assert run("- user: turn off bluetooth", given).what == "action switch_off"
    assert run("- {user: turn off bluetooth, actions: [status: failed]}", given) is None


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ("- {user: hi, intnet: greet}", "Did you mean 'intent'?"),
        ("- user: hi\n- bot: Hello", "without a dash"),
        ("- wait: soon", "30 seconds"),
        ("- audio: missing.wav", "no recording"),
        ("- phone: {wify: true}", "Did you mean 'wifi'?"),
    ],
)
def test_a_mistake_in_a_transcript_is_an_error(run, steps, advice):
    with pytest.raises(HelprError, match=r"t\.yml:[56]: ") as raised:
        run(steps)
    assert advice in str(raised.value)


def test_by_voice(run):
    steps = "- {user: what time is it, heard: What time is it?, actions: [tell_time]}"
    assert run(steps, by_voice=True) is None


def test_a_saved_chat_replays_and_overwrites_nothing(built_in, tmp_path):
    with Assistant(built_in, device="sim") as assistant:
        turns = [assistant.say(text) for text in ("hello", "call Sam", "Sam Lee", "no")]
    paths = [save_transcript(tmp_path / "chat.yml", turns, assistant.clock()) for _ in range(2)]
    assert [path.name for path in paths] == ["chat.yml", "chat-2.yml"]
    results = read_suite(paths, built_in.project.domain).run(built_in)
    assert [result.failure for result in results] == [None, None]
