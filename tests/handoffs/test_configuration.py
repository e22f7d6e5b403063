"""The docs' configurations and plug-in, and mistakes in endpoints.yml."""

import re
from dataclasses import replace

import pytest
from support.bots import write_project
from support.other_systems import TOKEN

from helpr import Assistant, HelprError
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project.hand_offs import read_routes
from helpr.assistant.testing.review import review
from helpr.assistant.training.trained import load_trained

PAGE = (BUILT_IN / "docs/hand-offs.md").read_text("utf-8")
HOME, MODEL, OWN = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def read(built_in, tmp_path):
    def routes(endpoints):
        folder = write_project(tmp_path, {"endpoints.yml": endpoints})
        return read_routes(replace(built_in.project, folder=folder), built_in.actions)

    return routes


@pytest.mark.parametrize(("text", "name"), [(HOME, "home_assistant"), (MODEL, "language_model")])
def test_five_lines_turn_one_on_however_they_were_saved(read, monkeypatch, caplog, text, name):
    monkeypatch.setenv("HASS_TOKEN", f"{TOKEN}\n")
    assert len(text.splitlines()) <= 5
    saved = (text, text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"))
    first, *others = (read(each)[name].hand_off.server for each in saved)
    assert others == [first, first]
    assert (first.token, caplog.text) == (TOKEN if name == "home_assistant" else "", "")


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("homeassistant: {url: 'http://a'}", "home_assistant"),
        ("home_assistant: {token: hush}", "'url' is missing"),
        ("home_assistant: {url: 'a:8123'}", "whole URL"),
        ("home_assistant: {url: 'http://me:hush@a'}", "under 'token'"),
        ("home_assistant: {url: 'http://a', token: Bearer hush}", "one word"),
        ("home_assistant: {url: 'http://a', timeout: 0}", "above 0"),
        ("home_assistant: {url: 'http://a', intents: [smart_hme]}", "unknown intent"),
        ("language_model: {url: 'http://a'}", "'model' is missing"),
        ("language_model: {url: 'http://a', modle: b}", "unknown key"),
    ],
)
def test_a_mistake_names_its_line_and_no_secret(read, entry, problem):
    with pytest.raises(HelprError, match=rf"endpoints\.yml:2: .*{problem}") as raised:
        read(f"hand_offs:\n  {entry}")
    assert "hush" not in str(raised.value)


def test_check_says_that_a_plain_rasa_project_cannot_have_one(tmp_path):
    write_project(tmp_path, {"domain.yml": "intents: [greet]", "endpoints.yml": MODEL})
    errors = [each.message for each in review(tmp_path) if each.kind == "error"]
    assert len(errors) == 1
    assert "extends: helpr" in errors[0]


def test_the_docs_plug_in_and_one_that_takes_an_actions_intent(built_in, server, tmp_path):
    model = f"{{url: '{server.url}/v1', model: m, token: {TOKEN}, intents: weather}}"
    files = {
        "config.yml": "extends: helpr",
        "endpoints.yml": f"{OWN}  language_model: {model}",
        "plugins/shop.py": re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0],
    }
    folder = write_project(tmp_path / "project", files)
    endpoints = folder / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace("http://localhost:9000", server.url))
    with Assistant(load_trained(folder), device="sim") as assistant:
        assistant.say("will it rain tomorrow")
        assistant.say("why is the sky blue")
        assert server.asked == ["will it rain tomorrow"]
        server.scripted = [(200, ["Ordered."])]
        assert assistant.say("order more batteries from amazon").reply.endswith("to the shop?")
        assert assistant.say("yes").reply == "Ordered."
