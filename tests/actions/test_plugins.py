"""Plug-ins, YAML actions and users' additions to the catalogue."""

import re
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace
from typing import Literal

import pytest
from support.phones import NOW

from helpr.actions import Device, Dictation, action
from helpr.actions.api.parameters import Parameter
from helpr.assistant.devices.choice import open_devices
from helpr.assistant.errors import HelprError
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project import load_project
from helpr.assistant.project.catalogue import load_catalogue
from helpr.assistant.project.plugins import load_actions
from helpr.assistant.project.yaml_actions import read_yaml_actions
from helpr.assistant.project.yaml_file import read_yaml


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(dedent(text).lstrip(), encoding="utf-8")
    return path


def actions_in(folder):
    return load_actions(
        SimpleNamespace(folder=folder, extends_built_in=False, files_with=lambda _: ())
    )


def test_type_hints_become_parameters():
    @action(examples=["brew [green](tea) tea"])
    def brew(device: Device, tea: Literal["green", "black"], steep: timedelta | None = None):
        pass

    assert brew.parameters == (
        Parameter("tea", Literal, True, ("green", "black")),
        Parameter("steep", timedelta, False),
    )


def test_a_plug_in_gets_a_safely_quoted_shell(phone):
    @action
    def echo(device: Device, words: str):
        return device.shell("echo", words).strip()

    performed = phone()[1].perform(echo, {"words": "a; echo $b"})
    assert (performed.outcome.text, performed.commands) == ("a; echo $b", ("echo 'a; echo $b'",))


def test_a_crash_is_reported_without_the_dictation(phone, caplog):
    @action
    def post(message: Dictation):
        raise ValueError(message)

    outcome = phone()[1].perform(post, {"message": "my secret"}).outcome
    assert (outcome.status, outcome.say) == ("failed", "utter_action_crashed")
    assert "post raised ValueError" in caplog.text and "secret" not in caplog.text


def test_a_hung_plug_in_is_given_up_and_cannot_act_later(phone):
    released, ended = threading.Event(), threading.Event()

    @action(timeout=0.05)
    def dawdle(device: Device):
        released.wait()
        try:
            device.shell("svc", "wifi", "disable")
        finally:
            ended.set()

    state, session = phone()
    assert session.perform(dawdle, {}).outcome.say == "utter_action_hung"
    released.set()
    assert ended.wait(10) and state.wifi


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\ndef broken(:\n", "bad.py:2: SyntaxError"),
        ("import sys\nsys.exit(3)\n", "bad.py:2: SystemExit"),
        (
            "from helpr import action\n@action\ndef f(city): ...\n",
            "bad.py:2: TypeError: give 'city'",
        ),
    ],
)
def test_a_plug_in_that_does_not_load_is_reported_and_the_rest_do(tmp_path, caplog, source, cause):
    write(tmp_path / "plugins/bad.py", source)
    write(tmp_path / "plugins/good.py", "from helpr import action\n@action\ndef wave(): ...\n")
    assert list(actions_in(tmp_path)) == ["wave"]
    assert cause in caplog.text


def test_two_plug_ins_may_not_share_a_name(tmp_path):
    for name in "ab":
        write(
            tmp_path / f"plugins/{name}.py", "from helpr import action\n@action\ndef wave(): ...\n"
        )
    with pytest.raises(HelprError, match=r"b\.py: the action 'wave' is also in .*a\.py"):
        actions_in(tmp_path)


def test_an_installed_package_adds_actions(tmp_path, monkeypatch):
    write(tmp_path / "waving.py", "from helpr import action\n@action\ndef wave(): ...\n")
    write(tmp_path / "waving-1.dist-info/METADATA", "Name: waving\nVersion: 1\n")
    write(tmp_path / "waving-1.dist-info/entry_points.txt", "[helpr.actions]\nwaving = waving\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert list(actions_in(tmp_path)) == ["wave"]


def test_an_intent_needs_only_yaml(phone, tmp_path):
    text = """
        actions:
          nap:
            examples: |
              - nap for ten minutes
            parameters: {length: duration}
            intent:
              action: android.intent.action.SET_TIMER
              extras:
                android.intent.extra.alarm.LENGTH: "{length}"
                android.intent.extra.alarm.MESSAGE: Nap on the {where}
            say: Sleep well on the {where}.
    """
    [nap] = read_yaml_actions(read_yaml(write(tmp_path / "nap.yml", text)))
    state, session = phone()
    outcome = session.perform(nap, {"length": 600, "where": "sofa"}).outcome
    assert (nap.examples, outcome.text) == (("nap for ten minutes",), "Sleep well on the sofa.")
    assert (state.timers[0].seconds, state.timers[0].title) == (600, "Nap on the sofa")


def test_a_project_extends_the_catalogue(tmp_path):
    text = """
        apps:
          maps:
            packages:
              org.acme.maps: {name: Acme Maps}
              com.waze: {aliases: Ways, does: {navigate: "waze://?q={place}"}}
    """
    files = [read_yaml(BUILT_IN / "data/apps.yml"), read_yaml(write(tmp_path / "apps.yml", text))]
    apps = load_catalogue(files).apps
    assert apps["org.acme.maps"].does == {"find_place", "navigate", "show_route"}
    waze = apps["com.waze"]
    assert (waze.name, waze.aliases) == ("Waze", ("ways",))
    assert waze.intents("navigate", {"place": "a b"})[0].data == "waze://?q=a%20b"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "apps:\n  maps:\n    pakages: {}\n",
            ":3: unknown key 'pakages'. Did you mean 'packages'?",
        ),
        ("apps:\n  maps:\n    packages:\n      Waze: {}\n", ":4: 'Waze' is no package name"),
        ("apps:\n  maps:\n    does: {search: example.com}\n", ":3: search: a link starts with"),
        ("actions:\n  go:\n    say: Hi\n", ":2: 'intent' is missing"),
        ("actions:\n  go:\n    intent: 'geo:0'\n    say: '{x}'\n", ":2: {x} is not a parameter"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, error):
    file = read_yaml(write(tmp_path / "mine.yml", text))
    with pytest.raises(HelprError, match=re.escape(error)):
        load_catalogue([file]) if "apps" in file.data else read_yaml_actions(file)


def test_every_response_that_the_code_names_exists():
    responses = read_yaml(BUILT_IN / "domain.yml").data["responses"]
    sources = [
        *Path(BUILT_IN, "actions").rglob("*.py"),
        *Path(BUILT_IN, "assistant/devices").glob("*.py"),
    ]
    named = {
        name for path in sources for name in re.findall(r'"(utter_\w+)"', path.read_text("utf-8"))
    }
    assert named - set(responses) == set()


def test_a_project_of_its_own_can_describe_the_simulated_phone(tmp_path, home):
    write(tmp_path / "domain.yml", 'version: "3.1"\n')
    write(tmp_path / "config.yml", "language: en\n")
    write(tmp_path / "data/phone.yml", "phone: {android: 9, battery: 5}\n")
    mine = write(tmp_path / "mine.yml", "phone: {battery: 7}\n")
    with closing(open_devices(f"sim:{mine}", load_project(tmp_path), home, lambda: NOW)) as session:
        assert (session.simulator.state.android, session.simulator.state.battery) == (9, 7)
        assert "WhatsApp" in [app.name for app in session.snapshot().apps]
