import codecs
from textwrap import dedent

import pytest
from support.bots import Bot, write_project

from helpr.assistant.errors import HelprError
from helpr.assistant.project import load_project
from helpr.assistant.project.policies import load_policies

DOMAIN = "intents: [greet, yes]\nresponses:\n  utter_hi: [text: Hi]\n  utter_bye: [text: Bye]\n"
NLU = "nlu:\n- intent: greet\n  examples: |\n    - hello\n    - open C:\\users\n"
RULE = "rules:\n- rule: hi\n  steps:\n  - intent: greet\n  - action: utter_hi\n"
SLOT = DOMAIN + "slots:\n  city:\n    type: text\n    mappings:\n    - type: custom\n"


@pytest.fixture
def load(tmp_path):
    def write_and_load(files):
        project = load_project(write_project(tmp_path, {"domain.yml": DOMAIN, **files}))
        load_policies(project)
        return project

    return write_and_load


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("data/nlu.yml", NLU),
        ("data/nlu.yml", codecs.BOM_UTF8 + NLU.encode()),
        ("data/nlu.yml", NLU.replace("\n", "\r\n").encode()),
        ("data/deep/er/any.yaml", "version: 3.1\n" + NLU),
        ("data/nlu.yml", NLU.replace("    - open", "\n    # a comment\n    -   open")),
        ("data/nlu.yml", r'nlu: [{intent: greet, examples: "- hello\n- open C:\\users\n"}]'),
        ("data/nlu.yml", NLU.replace(" |", "")),
        ("data/nlu.yml", NLU.replace(" |", "").replace("- hello", "- {text: hello, metadata: {}}")),
    ],
)
def test_every_ordinary_spelling_reads_the_same(load, caplog, name, content):
    examples = load({name: content}).training.examples
    assert [each.text for each in examples] == ["hello", "open C:\\users"]
    assert not caplog.text


@pytest.mark.parametrize(
    ("name", "content", "line", "advice"),
    [
        ("data/a.yml", NLU.replace("nlu", "nul"), 1, "Did you mean 'nlu'?"),
        ("data/a.yml", NLU.replace("nlu", "NLU"), 1, "Did you mean 'nlu'?"),
        ("data/a.yml", NLU.replace("examples", "exmaples"), 3, "Did you mean 'examples'?"),
        ("data/a.yml", NLU.replace("|", ">"), 3, "examples: |"),
        ("data/a.yml", NLU + "\n    - to [Oslo]{city}\n", 7, "not JSON"),
        ("data/a.yml", f"```yaml\n{NLU}```\n", 1, "Markdown code fence"),
        ("domain.yml", 'version: "2.0"\nslots: {city: {type: text}}', 1, "rasa data migrate"),
        (
            "endpoints.yml",
            "action_endpoint:\n  url: http://localhost\n  timeout: 0\n",
            3,
            "seconds",
        ),
        ("data/a.yml", NLU + "- regex: code\n  examples: |\n    - a\n    - (b\n", 9, "valid regex"),
        ("data/a.yml", "nlu:\n  intent: greet\n", 1, "must be a list"),
        ("data/a.yml", "- greet\n", 1, "key: value"),
        ("data/a.yml", RULE.replace("rules", "rule"), 1, "Did you mean 'rules'?"),
        ("data/a.yml", RULE.replace("steps", "step"), 3, "Did you mean 'steps'?"),
        ("data/a.yml", RULE.replace("greet", "gret"), 4, "Did you mean 'greet'?"),
        ("data/a.yml", RULE.replace("utter_hi", "uter_hi"), 5, "Did you mean 'utter_hi'?"),
        ("data/a.yml", RULE.replace("- action", "  action"), 4, "Start each with '- '"),
        ("data/a.yml", RULE + "  - slot_was_set:\n    - town: x\n", 7, "unknown slot 'town'"),
        ("data/a.yml", RULE + "  - active_loop: trip\n", 6, "unknown form 'trip'"),
        ("data/a.yml", RULE + "  wait_for_user_input: no\n", 6, "true or false"),
        ("domain.yml", DOMAIN.replace("responses", "respones"), 2, "Did you mean 'responses'?"),
        ("domain.yml", DOMAIN.replace("text: Bye", "txt: Bye"), 4, "Did you mean 'text'?"),
        ("domain.yml", DOMAIN.replace("text: Bye", "Bye"), 4, "- text:"),
        ("domain.yml", DOMAIN.replace("text: Bye", "text: {name}"), 4, "in quotes"),
        ("domain.yml", SLOT.replace("type: text", "type: txt"), 7, "Did you mean 'text'?"),
        ("domain.yml", SLOT.replace("mappings", "mapings"), 8, "Did you mean 'mappings'?"),
        ("domain.yml", SLOT.replace("custom", "from_entity"), 9, "'entity' is missing"),
        ("domain.yml", SLOT + "forms:\n  f:\n    required_slots: [cty]\n", 12, "mean 'city'?"),
        ("config.yml", "polices: []\n", 1, "Did you mean 'policies'?"),
        ("config.yml", "extends: helper\n", 1, "Did you mean 'helpr'?"),
        ("config.yml", "policies:\n- name: RulesPolicy\n", 2, "Did you mean 'RulePolicy'?"),
        ("config.yml", "policies:\n- name: not_there.Policy\n", 2, "can't be loaded"),
        ("endpoints.yml", "action_endpoint:\n  url: localhost\n", 2, "the whole URL"),
    ],
)
def test_a_mistake_gives_file_line_and_fix(load, tmp_path, name, content, line, advice):
    with pytest.raises(HelprError) as raised:
        load({name: content})
    assert str(raised.value).startswith(f"{tmp_path / name}:{line}: ")
    assert advice in str(raised.value)


def test_contradicting_rules_are_both_named(load):
    other = RULE.replace("rule: hi", "rule: bye").replace("utter_hi", "utter_bye")
    with pytest.raises(HelprError, match=r"b.yml:2: the rule 'bye'.*'hi' \(.*a.yml:2\)"):
        load({"data/a.yml": RULE, "data/b.yml": other})


STORY = RULE.replace("rules", "stories").replace("rule:", "story:")


@pytest.mark.parametrize(
    ("files", "notice"),
    [
        ({"data/a.yml": NLU.replace("greet", "wave")}, "a.yml:2: unknown intent 'wave'"),
        ({"data/a.yml": NLU + "    no dash\n"}, "a.yml:6: this line is taken as an example"),
        ({"data/a.yml": STORY.replace("greet", "wave")}, "a.yml:4: unknown intent 'wave'"),
        ({"data/a.yml": STORY.replace("intent", "user")}, "a.yml:4: this story is skipped"),
        ({"data/a.yml": STORY.replace("intent", "checkpoint")}, "unknown checkpoint 'greet'"),
        (
            {"data/a.yml": RULE, "data/b.yml": STORY.replace("utter_hi", "utter_bye")},
            "b.yml:2: the story 'hi' goes on with utter_bye",
        ),
        ({"data/a.yml": "stories: [story: empty]"}, "a.yml:1: this story has no steps"),
        ({"domain.yml": "intents:\n- hi:\n  use_entities: []"}, "2: these are taken as settings"),
        ({"data/a.yml": NLU + "\n    - to [Oslo](city\n"}, "a.yml:7: '[Oslo](' is never closed"),
        ({"data/a.yml": RULE.replace("utter_hi", "dance")}, "a.yml:5: unknown action 'dance'"),
        ({"data/a.yml": f'version: "2.0"\n{NLU}'}, "a.yml:1: this is Rasa 2's format"),
        ({"data/a.yml": "responses: {utter_a: [{text: A, channel: rest}]}"}, "channel: collector"),
        ({"credentials.yml": "rest:\nslack: {slack_token: x}"}, "2: Helpr has no channel 'slack'"),
        ({"credentials.yml": "callback: {url: nowhere}"}, "there is no callback channel"),
        (
            {
                "domain.yml": SLOT.replace("custom", "from_text")
                + "forms: {f: {required_slots: [city]}}"
            },
            "domain.yml:9: every message fills this slot",
        ),
        ({"data/a.yml": ""}, "a.yml: this file is empty"),
        ({"data/a.yml": "colour: red\n"}, "a.yml:1: Helpr doesn't use 'colour'"),
        ({"data/nlu.yml.txt": NLU}, "Remove '.txt'"),
        ({"nlu.yml": NLU}, "Move it into data/"),
        ({"data/nlu.md": "## intent:greet"}, "nlu.md: only YAML is read"),
        ({"data/a.yml": "responses: {utter_hi: [text: Yo]}"}, "replaces the one at"),
        ({"domain.yml": SLOT + "forms: {f: {required_slots: [city]}}"}, "utter_ask_city"),
        ({"endpoints.yml": "tracker_store: {type: redis}"}, "doesn't use 'tracker_store'"),
    ],
)
def test_what_rasa_lets_pass_loads_with_a_notice(load, caplog, files, notice):
    load(files)
    assert notice in caplog.text


def test_a_split_domain_is_merged(tmp_path):
    files = {"domain/a.yml": DOMAIN, "domain/more/b.yaml": "intents: [no]\nactions: [action_x]"}
    domain = load_project(write_project(tmp_path, files)).domain
    assert {"yes", "no"} <= set(domain.intents)
    assert {"action_x", "utter_hi"} <= domain.action_names


def test_a_linked_folder_is_read_once(load, tmp_path):
    write_project(tmp_path, {"common/nlu.yml": NLU, "data/rules.yml": RULE})
    for name in ("one", "two"):
        (tmp_path / "data" / name).symlink_to(tmp_path / "common")
    assert len(load({}).training.examples) == 2


def test_a_folder_without_a_domain_is_no_project(tmp_path):
    with pytest.raises(HelprError, match="helpr init"):
        load_project(tmp_path)


def test_synonyms_lookups_and_regexes(load):
    blocks = dedent("""
        nlu:
        - {synonym: NYC, examples: "- the big apple"}
        - {lookup: city, examples: "- Oslo"}
        - {lookup: city, examples: "- Bern"}
        - {regex: code, examples: '- \\d{4}'}
    """)
    training = load({"data/a.yml": blocks}).training
    assert training.synonyms == {"the big apple": "NYC"}
    assert training.lookups == {"city": ("Oslo", "Bern")}
    assert training.regexes == {"code": (r"\d{4}",)}


def test_the_endpoint_takes_a_token_from_the_environment(load, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "a&b")
    endpoints = "action_endpoint:\n  url: http://127.0.0.1:1/webhook\n  token: ${BOT_TOKEN}\n"
    assert load({"endpoints.yml": endpoints}).action_endpoint.url.endswith("/webhook?token=a%26b")


def test_a_project_extends_and_overrides_the_built_in_one(tmp_path):
    files = {"config.yml": "extends: helpr", "domain.yml": DOMAIN, "data/rules.yml": RULE}
    bot = Bot(write_project(tmp_path, files))
    assert bot.project.extends_built_in
    assert bot.project.config.data["pipeline"]
    assert bot.project.files_with("apps")
    assert "set_timer" in bot.project.domain.intents
    assert bot.say("/greet") == "Hi"
