"""The docs' examples work, and their links lead somewhere."""

import re
import shlex

import click
import pytest
import yaml

from helpr import Assistant
from helpr.assistant.cli.main import helpr
from helpr.assistant.clock import local_now
from helpr.assistant.devices.simulated import load_simulated_phone
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project import load_project
from helpr.assistant.project.catalogue import load_catalogue
from helpr.assistant.project.pipeline_config import read_stages
from helpr.assistant.project.plugins import load_actions
from helpr.assistant.speech.hearing import read_settings
from helpr.assistant.talk.settings import read_audio_settings, read_timing
from helpr.assistant.testing.suite import read_suite

PAGES = sorted(
    {*BUILT_IN.glob("*.md"), *BUILT_IN.glob("docs/*/*.md"), *BUILT_IN.glob("[dm]*/*.md")}
)
CONFIG_KEYS = {"extends", "pipeline", "recognition", "audio", "turn_taking"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (BUILT_IN / page).read_text("utf-8"), re.DOTALL)


def test_the_readmes_conversation(built_in):
    lines = [line.partition(":")[2].strip() for line in blocks("README.md", "text")[0].splitlines()]
    with Assistant(built_in, device="sim") as assistant:
        assert [assistant.say(said).reply for said in lines[::2]] == lines[1::2]


def test_the_python_example(built_in, capsys):
    exec(blocks("docs/configuration.md", "python")[0], {})
    assert "running late" in capsys.readouterr().out


def test_the_transcript_example(built_in, tmp_path):
    (tmp_path / "test.yml").write_text(blocks("docs/dialog-tests.md", "yaml")[0], "utf-8")
    results = read_suite([tmp_path], built_in.project.domain).run(built_in)
    assert [each.failure for each in results] == [None, None]


@pytest.mark.parametrize(
    "page",
    [
        "actions",
        "app-prediction",
        "configuration",
        "habits",
        "phone",
        "plans",
        "recognition",
        "talking",
    ],
)
def test_a_project_made_of_a_pages_examples_loads(tmp_path, caplog, page):
    for folder in ("data", "plugins"):
        (tmp_path / folder).mkdir()
    config = {"extends": "helpr"}
    for number, block in enumerate(blocks(f"docs/{page}.md", "yaml")):
        if set(yaml.safe_load(block)) <= CONFIG_KEYS:
            config |= yaml.safe_load(block)
        else:
            (tmp_path / f"data/{number}.yml").write_text(block, "utf-8")
    for block in blocks(f"docs/{page}.md", "python"):
        if "@action" in block:
            (tmp_path / "plugins/example.py").write_text(block, "utf-8")
    (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
    (tmp_path / "domain.yml").write_text('version: "3.1"')

    project = load_project(tmp_path)
    for read in (read_stages, load_actions, read_settings, read_audio_settings, read_timing):
        assert read(project)
    catalogue = load_catalogue(project.files_with("apps"))
    assert load_simulated_phone(project.files_with("phone"), catalogue, local_now)
    assert caplog.text == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(BUILT_IN)))
def test_commands_and_links_exist(page):
    text = page.read_text("utf-8")
    for line in re.findall(r"^(?: {4})?(?:\$ )?(?:helpr|scripts/start) (.*)", text, re.MULTILINE):
        words, command = shlex.split(line, comments=True), helpr
        while words and isinstance(command, click.Group) and not words[0].startswith("-"):
            command = command.get_command(click.Context(command), words.pop(0))
            assert command, line
        if words[:1] != ["nlu"]:
            options = {name for parameter in command.params for name in parameter.opts}
            assert {word for word in words if word.startswith("-")} <= options, line

    prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in {
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            }
