"""`helpr check`, and what else a project's author is told."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.bots import write_project
from support.conformance import BOTS

from helpr.assistant.cli.main import helpr
from helpr.assistant.errors import HelprError
from helpr.assistant.project import load_project
from helpr.assistant.project.json_lines import read_json_lines
from helpr.assistant.project.yaml_file import read_yaml

SOUND = {
    "domain.yml": "intents: [greet]\nresponses: {utter_hi: [text: Hi], utter_default: [text: Eh]}",
    "data/rules.yml": "rules: [{rule: hi, steps: [{intent: greet}, {action: utter_hi}]}]",
}
FAULTY = {
    "domain.yml": """\
        intents: [greet]
        slots:
          city: {type: txt, mappings: []}
        responses:
          utter_hi: [Hi]
          utter_bye: [text: Bye, text: Ciao]
    """,
    "data/nlu.yml": """\
        nlu:
        - intent: greet
          examples: |
            - hello [you]{who}
            - hello [you](who
            - hello [them]{who}
    """,
    "data/rules.yml": """\
        rules:
        - rule: hi
          steps:
          - intent: gret
          - action: uter_hi
          - slot_was_set: [city: Bern]
    """,
    "data/torn.yml": "a: [",
    "config.yml": """\
        pipeline:
        - {name: DIETClassifier, epochs: 5}
        - name: FallbackClassifier
        - name: Nonesuch
        - name: mine.Mood
        policies:
        - name: RulePolcy
        recognition: {beams: 0}
    """,
    "mine.py": "import os\nimport a_missing_library\n",
    "plugins/torn.py": "\ndef f(:\n",
    "endpoints.yml": "tracker_store: {type: redis}\naction_endpoint: {url: nowhere}",
    "tests/test_it.yml": "stories:\n- {story: a, stps: []}",
}


def run(folder, files, *arguments):
    return CliRunner().invoke(helpr, [*arguments, "--project", write_project(folder, files)])


def test_one_run_lists_everything_once(tmp_path):
    result = run(tmp_path, FAULTY, "check", "--json")
    findings = [json.loads(line) for line in result.stdout.splitlines()]
    places = {"error": [], "notice": [], "difference": []}
    for each in findings:
        places[each["kind"]].append(f"{Path(each['file']).name}:{each['line']}")
    assert " ".join(places["error"]) == (
        "config.yml:4 config.yml:5 config.yml:7 config.yml:8 nlu.yml:4 nlu.yml:6 rules.yml:4 "
        "rules.yml:5 torn.yml:2 domain.yml:3 domain.yml:5 endpoints.yml:2 torn.py:2 test_it.yml:2"
    )
    assert places["notice"] == ["nlu.yml:5", "endpoints.yml:1"]
    assert {"config.yml:2", "domain.yml:6"} <= set(places["difference"])
    assert "mine.py:2: ModuleNotFoundError" in findings[1]["message"]
    assert result.exit_code == 1


def test_the_exit_status(tmp_path):
    assert run(tmp_path, SOUND, "check", "--strict").output.startswith("Errors: 0, notices: 0")
    noticed = {"data/more.yml": "colour: red"}
    assert [run(tmp_path, noticed, "check", *it).exit_code for it in ((), ["--strict"])] == [0, 1]


def test_any_command_names_every_bad_line(tmp_path):
    with pytest.raises(HelprError) as raised:
        load_project(write_project(tmp_path, FAULTY))
    assert len(str(raised.value).splitlines()) == 8


def test_endless_errors_stop(tmp_path):
    nlu = "nlu:\n- intent: greet\n  examples: |\n" + "    - [a]{b}\n" * 5000
    assert "stopped after 100 errors" in run(tmp_path, {**SOUND, "data/a.yml": nlu}, "check").output


def test_an_unreadable_domain_brings_no_other_errors(tmp_path):
    output = run(tmp_path, {**SOUND, "domain.yml": "intents: ["}, "check").output
    assert "unknown" not in output
    assert "domain.yml:2: error" in output


def test_a_submit_rule_that_never_fires_gets_a_notice():
    output = CliRunner().invoke(helpr, ["check", "--project", BOTS / "shop"]).output
    assert "'- action: gift_form'" in output
    assert "bare_form" not in output


@pytest.mark.parametrize(
    ("source", "complaint"),
    {
        "def f(:": "size.py:1: SyntaxError",
        "from helpr import action\n@action(confirm='To {sise}?')\ndef resize(size: int): ...": (
            "has no parameter 'sise'. Did you mean 'size'?"
        ),
    }.items(),
)
def test_training_refuses_a_broken_plug_in(tmp_path, source, complaint):
    assert complaint in str(run(tmp_path, {**SOUND, "plugins/size.py": source}, "train").exception)


def test_a_quoted_number_is_named(tmp_path):
    from helpr.actions.simulator.state import PhoneState

    file = read_yaml(write_project(tmp_path, {"a.yml": 'android: "13"'}) / "a.yml")
    with pytest.raises(HelprError, match="write 13 without quotes"):
        file.read_as(PhoneState)


def test_json_lines_may_end_in_carriage_returns(tmp_path):
    path = write_project(tmp_path, {"a.jsonl": b'{"a": 1}\r{"a": 2}\r'}) / "a.jsonl"
    assert list(read_json_lines(path, dict)) == [(1, {"a": 1}), (2, {"a": 2})]
