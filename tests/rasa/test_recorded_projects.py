"""The projects of projects.yml, against what Rasa 3.6.21 made of them."""

import json
from pathlib import Path

import pytest
from support.bots import Bot, write_project
from support.conformance import BOTS

from helpr.assistant.assistant import Assistant
from helpr.assistant.errors import HelprError
from helpr.assistant.project import load_project
from helpr.assistant.project.yaml_file import read_yaml
from helpr.assistant.testing.suite import read_suite
from helpr.assistant.training.trained import load_trained

HERE = Path(__file__).parent
PROJECTS = read_yaml(BOTS / "projects.yml").data
RASAS = list(map(json.loads, (HERE / "recorded/projects.jsonl").read_bytes().splitlines()))
OTHERWISE = ("an undeclared response in a rule", "an empty domain")


def written(case, folder):
    files = {**PROJECTS["base"], **PROJECTS["cases"][case]}
    return write_project(folder, {k: v for k, v in files.items() if k != "messages"})


def pairs(entities):
    return [[each.entity, each.value] for each in entities]


@pytest.mark.parametrize("rasas", RASAS, ids=lambda each: each["case"])
def test_what_rasa_trains_loads_and_reads_the_same(rasas, tmp_path):
    folder = written(rasas["case"], tmp_path)
    if rasas["trains"] == (rasas["case"] in OTHERWISE):
        with pytest.raises(HelprError, match=r"\.yml:\d+: "):
            load_project(folder)
        return
    project = load_project(folder)
    examples = [[each.text, pairs(each.entities)] for each in project.training.examples]
    assert all(each in examples for each in rasas.get("examples", ()))
    if "passes" in rasas:
        (result,) = read_suite([folder / "tests"], project.domain).run(load_trained(folder))
        assert (result.failure is None) == rasas["passes"]
    if "entities" in rasas:
        with Assistant(folder, device="sim") as assistant:
            parses = map(assistant.parse, PROJECTS["cases"][rasas["case"]]["messages"])
            assert [pairs(each.entities) for each in parses] == rasas["entities"]


@pytest.mark.parametrize("kind", ["rule", "story"])
def test_an_undeclared_step_fails_without_a_call(kind, tmp_path):
    bot = Bot(written(f"an undeclared response in a {kind}", tmp_path), server=pytest.fail)
    assert bot.say("/order") == "Sorry, that didn't work, so I've stopped there."
