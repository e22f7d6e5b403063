import shutil

import pytest
from click.testing import CliRunner

from helpr import Assistant, HelprError
from helpr.assistant.cli.main import helpr
from helpr.assistant.folders import BUILT_IN

PLUGIN = """
from helpr import action

@action(examples=["feed [Rex](pet)", "give [Tom](pet) food", "it is feeding time"], confirm=True)
def feed_pet(pet: str) -> str:
    if pet == "Godzilla":
        raise RuntimeError("out of food")
    return f"{pet} is fed."
"""


def run(*arguments):
    return CliRunner().invoke(helpr, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def rasa_bot(tmp_path):
    """A project that doesn't extend the built-in assistant, with a plug-in dropped in."""
    run("init", tmp_path / "bot")
    (tmp_path / "bot/config.yml").write_text("language: en\n")
    (tmp_path / "bot/plugins/pets.py").write_text(PLUGIN)
    return tmp_path / "bot"


def test_the_examples_and_a_new_project_pass_their_tests(built_in, tmp_path):
    # One project holds both, since each one that extends the built-in assistant trains for long.
    project = tmp_path / "mine"
    run("init", project)
    (project / "tests/dialogs.yml").rename(project / "tests/starter.yml")
    for part in ("plugins", "data", "tests"):
        shutil.copytree(BUILT_IN / "examples/plugins" / part, project / part, dirs_exist_ok=True)
    result = run("test", "--project", project)
    assert result.stdout.endswith("8 passed, 0 failed\n"), result.stdout


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    with pytest.raises(HelprError, match="already exists"):
        run("init", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["domain.yml"]


def test_a_plain_rasa_project_takes_a_plug_in(rasa_bot):
    assert run("test", "--project", rasa_bot).stdout.endswith("2 passed, 0 failed\n")
    with Assistant(rasa_bot, device="sim") as assistant:
        replies = [assistant.say(text).reply for text in ("it's feeding time", "Bella", "sure")]
    assert replies == ["Which pet?", "Shall I feed Bella?", "Bella is fed."]


def test_a_plug_in_that_raises_is_reported_and_the_conversation_goes_on(rasa_bot):
    with Assistant(rasa_bot, device="sim") as assistant:
        assistant.say("feed Godzilla")
        assert assistant.say("yes").actions[0].status == "failed"
        assert assistant.say("what's the wifi password").reply == "It's on the fridge."


def test_an_example_that_names_no_parameter_is_an_error_with_its_place(rasa_bot):
    (rasa_bot / "plugins/pets.py").write_text(PLUGIN.replace("[Rex](pet)", "[Rex](pets)"))
    with pytest.raises(HelprError, match=r"pets\.py:4: .* 'pets'\. Did you mean 'pet'"):
        Assistant(rasa_bot, device="sim")


def test_a_plug_ins_usual_value_is_suggested_and_then_said(rasa_bot, home):
    (rasa_bot / "plugins/pets.py").write_text(
        PLUGIN.replace(", confirm=True", "").replace('f"{pet} is fed."', '"Done."')
    )
    with Assistant(rasa_bot, device="sim", home=home) as assistant:
        for _ in range(3):
            assistant.say("feed Rex")
        # It can't be undone, so it needs a yes however strong the habit.
        suggestion = assistant.say("it is feeding time")
        assert (suggestion.reply, suggestion.actions) == ("The usual, Rex?", ())
        fed = assistant.say("yes")
        assert fed.reply == "Going with your usual: Rex. Done."
        assert [each.arguments for each in fed.actions] == [{"pet": "Rex"}]
