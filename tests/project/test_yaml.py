"""Any YAML file is read as it was meant, or refused in one line with its place."""

import copy
import random

import pytest
import yaml
from support.bots import Bot, write_project

from helpr.assistant.errors import HelprError
from helpr.assistant.project.yaml_file import read_yaml


def chain(template, length):
    """Anchors that each use the one before."""
    links = (f"a{n}: &a{n} {template.replace('@', f'*a{n - 1}')}\n" for n in range(1, length))
    return "a0: &a0 [x]\n" + "".join(links)


def read(folder, content):
    return read_yaml(write_project(folder, {"a.yml": content}) / "a.yml").data


REFUSED = {
    "nesting": ("{a: " * 10_000, "limit"),
    "nesting through aliases": (chain("[[[@]]]", 30), "limit"),
    "an alias bomb": (chain("[@, @]", 60), "limit"),
    "a long text, repeated": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]", "limit"),
    "an alias to its parent": ("a: &a [*a]", "limit"),
    "size": (b"#" * (16 * 2**20 + 1), "larger than 16 MB"),
    "code": ("a: !!python/object:os.system x", "a.yml:1"),
    "a wrong tag": ("a: !!bool perhaps", "Remove the tag"),
    "a key twice": ("a: 1\nb: 2\na: 3", "a.yml:3: 'a' appears twice"),
    "a tab": (b"a:\n\tb: 1", "a.yml:2: .* Indent with spaces"),
    "a no-break space": ("a:\xa0b\nc: d", "a.yml:1: a no-break space"),
    "Latin-1": ("a: b\nc: café au lait".encode("latin-1"), "a.yml:2: .* UTF-8"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(tmp_path, case):
    content, complaint = REFUSED[case]
    with pytest.raises(HelprError, match=complaint):
        read(tmp_path, content)


def test_what_only_yaml_1_1_would_convert_stays_text(tmp_path):
    words = ["yes", "no", "on", "off", "7:30", "+1202", "007", "2026-03-02"]
    assert read(tmp_path, f"[{', '.join(words)}]") == words


PROJECT = """
domain.yml:
  intents: [greet, {book: {use_entities: [city]}}]
  entities: [city]
  slots:
    city: {type: categorical, values: [a], mappings: [{type: from_entity, entity: city}]}
  forms: {trip: {required_slots: [city]}}
  responses:
    utter_ask_city: [{text: City, buttons: [{title: A, payload: /book}]}]
    utter_hi: [{text: Hi, condition: [{type: slot, name: city, value: a}]}]
data/all.yml:
  nlu: [{intent: book, examples: "- to [a](city)"}]
  rules: [{rule: r, steps: [intent: book, action: trip, active_loop: trip]}]
  stories: [{story: s, steps: [or: [intent: greet], slot_was_set: [city: a], action: utter_hi]}]
config.yml:
  policies: [{name: MemoizationPolicy, max_history: 3}]
"""
ODD_VALUES = (None, True, -1, 1.5, "", "{x}", [], [None], [[]], {}, {"x": None}, {1: 2})


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_an_odd_value_anywhere_in_a_project_works_or_is_refused_with_its_place(tmp_path):
    chance, intact = random.Random(0), yaml.safe_load(PROJECT)
    for _ in range(300):
        files = copy.deepcopy(intact)
        parent, key = chance.choice(list(places(files)))
        parent[key] = chance.choice(ODD_VALUES)
        write_project(tmp_path, {name: yaml.safe_dump(data) for name, data in files.items()})
        try:
            bot = Bot(tmp_path)
        except HelprError as refusal:
            assert ".yml:" in str(refusal)
        else:
            for message in ("/book", '/book{"city": "a"}', "/greet"):
                bot.send(message)
