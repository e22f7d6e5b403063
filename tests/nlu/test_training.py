"""From config.yml to a pipeline: names, settings, the cache and the two commands."""

import json
import logging
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from helpr.assistant.cli.main import helpr
from helpr.assistant.errors import HelprError
from helpr.assistant.project import load_project
from helpr.assistant.training import model_cache
from helpr.assistant.training.pipelines import load_encoder, load_pipeline
from helpr.nlu.parse import FALLBACK, Context

CONTEXT = Context(datetime(2026, 3, 4, tzinfo=UTC))
DOMAIN = "intents: [greet, bye]\nresponses:\n  utter_greet: [{text: Hello}]\n"
NLU = """\
nlu:
- intent: greet
  examples: |
    - hello
    - hi there
    - good morning
    - hello friend
- intent: bye
  examples: |
    - goodbye
    - see you later
    - bye for now
    - bye bye
"""
OWN_COMPONENT = """\
from dataclasses import dataclass, replace
from helpr.nlu.parse import Entity

class Marker:
    @dataclass(frozen=True)
    class Settings:
        entity: str = "mark"

    learns_from = ("examples",)

    def __init__(self, count, settings):
        self.count, self.settings = count, settings

    @classmethod
    def train(cls, data, settings, encoder):
        return cls(len(data.examples), settings)

    def state(self):
        return {"count": self.count}

    @classmethod
    def restore(cls, state, settings, encoder):
        return cls(state["count"], settings)

    def parse(self, parse, context):
        return replace(parse, entities=(Entity(self.settings.entity, self.count),))
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """A project, with a cache of its own for what it trains."""
    load_encoder()
    monkeypatch.setenv("HELPR_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "bot"
    (folder / "data").mkdir(parents=True)
    (folder / "domain.yml").write_text(DOMAIN)
    (folder / "data" / "nlu.yml").write_text(NLU)
    (folder / "config.yml").write_text("pipeline:\n")
    return folder


def load(bot, *entries):
    if entries:
        (bot / "config.yml").write_text("pipeline:\n" + "".join(f"- {e}\n" for e in entries))
    return load_pipeline(load_project(bot))


def models(bot, component="*"):
    return set((bot.parent / "cache" / "trained").glob(f"{component}/*.npz"))


def test_only_what_a_change_touches_is_retrained(bot):
    load(bot)
    before = models(bot)
    (bot / "domain.yml").write_text(DOMAIN.replace("Hello", "Welcome"))
    load(bot)
    assert models(bot) == before
    (bot / "data" / "codes.yml").write_text("nlu:\n- regex: code\n  examples: |\n    - x+\n")
    load(bot)
    assert {path.parent.name for path in models(bot) - before} == {
        "IntentClassifier",
        "EntityTagger",
        "LookupExtractor",
    }


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:5000],
        lambda data: data[:900] + b"oops" + data[904:],
        lambda data: data.replace(b"'shape': (", b"'shape': ["),
    ],
)
def test_a_damaged_model_is_retrained(bot, damage):
    expected = load(bot).parse("hey there", CONTEXT)
    (path,) = models(bot, "IntentClassifier")
    path.write_bytes(damage(path.read_bytes()))
    assert load(bot).parse("hey there", CONTEXT) == expected
    assert model_cache.read_state(path) is not None


def test_old_models_are_pruned(bot):
    for number in range(model_cache.KEPT + 3):
        load(bot, f"{{name: SynonymMapper, verbatim: [e{number}]}}")
    assert len(models(bot)) == model_cache.KEPT


def test_rasas_names_map_with_one_notice(bot, caplog):
    caplog.set_level(logging.INFO)
    pipeline = load(
        bot,
        "name: WhitespaceTokenizer",
        "{name: DIETClassifier, epochs: 100}",
        "{name: DucklingEntityExtractor, url: 'http://duckling.invalid', dimensions: [number]}",
        "{name: FallbackClassifier, threshold: 1.0}",
    )
    parse = pipeline.parse("hello to you two", CONTEXT)
    assert (parse.intent.name, parse.ranking[0].name) == (FALLBACK, "greet")
    assert [(each.entity, each.value) for each in parse.entities] == [("number", 2)]
    assert caplog.text.count("stand in for") == 1


@pytest.mark.parametrize(
    ("entry", "complaint"),
    {
        "name: DIETClasifier": "Did you mean 'DIETClassifier'",
        "{name: IntentClassifier, treshold: 0.5}": "Did you mean 'threshold'",
        "{name: IntentClassifier, threshold: 70}": "between 0 and 1",
        "{name: FallbackClassifier, threshold: high}": "number",
        "{name: QuantityExtractor, dimensions: [colour]}": "no dimension",
        "name: nowhere.Thing": "can't be loaded",
        "name: json.JSONDecoder": "not a Helpr component",
    }.items(),
)
def test_a_mistake_gives_file_and_line(bot, entry, complaint):
    with pytest.raises(HelprError, match=rf"config.yml:3: .*{complaint}"):
        load(bot, "name: SynonymMapper", entry)


def test_an_own_component_retrains_when_its_code_changes(bot, monkeypatch):
    monkeypatch.syspath_prepend(bot)
    (bot / "marking.py").write_text(OWN_COMPONENT)
    (entity,) = load(bot, "{name: marking.Marker, entity: taught}").parse("hi", CONTEXT).entities
    assert (entity.entity, entity.value) == ("taught", 8)
    (bot / "marking.py").write_text(OWN_COMPONENT + "\nVERSION = 2\n")
    load(bot)
    assert len(models(bot, "Marker")) == 2


class Rasa(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        port = {"entity": "port", "value": "Oban", "start": 3, "end": 7}
        answer = {"text": text, "intent": {"name": "book", "confidence": 0.9}, "entities": [port]}
        self.send_response(200 if self.path == "/model/parse?token=right" else 401)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())


def test_delegating_to_a_rasa_server(bot):
    with HTTPServer(("127.0.0.1", 0), Rasa) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        entry = f"{{name: RasaServer, url: 'http://127.0.0.1:{server.server_port}', token: %s}}"
        parse = load(bot, entry % "right").parse("to Oban", CONTEXT)
        with pytest.raises(HelprError, match="HTTP 401"):
            load(bot, entry % "wrong").parse("to Oban", CONTEXT)
        server.shutdown()
    assert (parse.intent.name, parse.entities[0].value) == ("book", "Oban")


def test_helpr_train(bot):
    result = CliRunner().invoke(helpr, ["train", "--project", str(bot)])
    assert "Intents: 2, examples: 8" in result.stdout
    assert models(bot, "IntentClassifier")


def test_cross_validation_finds_a_mislabelled_example(bot):
    (bot / "data" / "nlu.yml").write_text(NLU + "    - hello there friend\n")
    arguments = ["test", "nlu", "--project", str(bot), "--folds", "3", "--at-least", "100"]
    result = CliRunner().invoke(helpr, arguments)
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert any(row.startswith("hello there friend bye greet") for row in rows)
    assert "Confusions" in result.stdout
    assert result.exit_code == 1
