"""Forgetting reaches every place, and a damaged memory is never written to."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner
from support.bots import write_project
from support.habits import MAPS, MESSAGES, WHATSAPP, routine, texted
from support.serving import CAFE, serving, stored

from helpr.assistant.assistant import Assistant
from helpr.assistant.cli.history import command
from helpr.assistant.errors import HelprError
from helpr.assistant.memory import store
from helpr.assistant.memory.store import Memory
from helpr.nlu.tasks import Step, Task

WAYS = [["--matching", "QUOKKA"], ["1"], ["--source", "request"], ["--all", "--yes"], "console"]


def history(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False).stdout


def run_sql(home, statement, *values):
    with closing(sqlite3.connect(Memory(home).path, isolation_level=None)) as db:
        db.execute(statement, values)


def spoil_first_task(home, record="{"):
    run_sql(home, "UPDATE tasks SET record = ? WHERE id = 1", record)


def conversations(home):
    return stored(home / "conversations").lower()


@pytest.fixture
def helpr(built_in, home):
    with serving(built_in, home) as service:
        service.turn("navigate to Quokka Clinic", "ann")
        service.turn("set a timer", "bob")
        service.assistant.learning.settle()
        assert b"quokka" in conversations(home)
        yield service


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_forgetting_reaches_the_running_service(helpr, home, way):
    before = helpr.assistant.learning.forgettings
    if way == "console":
        assert helpr.client.delete("/api/memory/tasks/1").status_code == 204
    else:
        assert "Forgot 1 task.\nDeleted " in history("forget", *way)
    assert helpr.assistant.learning.forgettings == before + 1
    assert b"quokka" not in stored(home).lower()
    assert "quokka" not in str(helpr.turn("take me there", "ann")).lower()
    assert b"quokka" not in stored(home).lower()
    timers = [action["name"] for action in helpr.turn("nine minutes", "bob")["actions"]]
    assert "--all" in way or timers == ["set_timer"]


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_damaged_memory_does_not_shield_the_conversations(helpr, home, way):
    spoil_first_task(home)
    before = Memory(home).path.read_bytes()
    if way == "console":
        refusal = helpr.client.delete("/api/memory/tasks/1")
        assert (refusal.status_code, "damaged" in refusal.json()["message"]) == (409, True)
    else:
        with pytest.raises(HelprError, match=r"damaged.*conversations deleted: [12]\."):
            history("forget", *way)
    helpr.turn("take me there", "ann")
    assert b"quokka" not in conversations(home)
    assert Memory(home).path.read_bytes() == before


def test_a_mistaken_id_deletes_nothing(helpr, home):
    before = stored(home)
    with pytest.raises(HelprError, match="no task's id"):
        history("forget", "77")
    assert helpr.client.delete("/api/memory/tasks/77").status_code == 404
    assert stored(home) == before


def test_a_person_is_found_under_the_name_that_was_spoken(helpr, home):
    helpr.turn("call Okafor", "cy")
    helpr.turn("yes", "cy")
    history("forget", str(Memory(home).tasks()[-1].id))
    assert b"okafor" not in stored(home).lower()


def test_a_turn_under_way_does_not_bring_the_words_back(helpr, home, monkeypatch):
    simulator = helpr.assistant.devices.simulator
    interpret = simulator.interpret

    def forgetting_meanwhile(line):
        history("forget", "--matching", "quokka")
        return interpret(line)

    monkeypatch.setattr(simulator, "interpret", forgetting_meanwhile)
    assert helpr.turn("open Spotify", "ann")["actions"]
    assert b"quokka" not in stored(home).lower()


def test_words_that_only_a_conversation_holds_are_forgotten(tmp_path, home):
    with serving(write_project(tmp_path / "cafe", CAFE), home) as cafe:
        cafe.say('/order{"drink": "café crème"}', "ann")
        cafe.say('/order{"drink": "crèmes"}', "bob")
        assert "1 stored conversation" in history("forget", "--matching", "CRE\u0300ME")
        assert cafe.assistant.learning.forgettings == 1
        assert [cafe.say("/order", each) for each in ("ann", "bob")] == [
            "Which drink?",
            "What size?",
        ]


@pytest.mark.parametrize("damaged", [False, True])
def test_another_process_forgets_in_the_models_before_the_next_turn(built_in, home, damaged):
    Memory(home).add_missing([texted("Mom", WHATSAPP, instead_of=MESSAGES), routine("gym", MAPS)])
    with Assistant(built_in, device="sim", home=home) as assistant:
        assert "WhatsApp" in assistant.say("text Mom that the kettle is on").reply
        assistant.say("cancel")
        if damaged:
            spoil_first_task(home)
        CliRunner().invoke(command, ["forget", "--all", "--yes"])
        assert "Messages" in assistant.say("text Mom that the kettle is on").reply
        assert assistant.learning.routines() == ()


def test_only_forgetting_is_counted(built_in, home):
    with Assistant(built_in, device="sim", home=home) as assistant:
        learning = assistant.learning
        learning.remember(routine("gym", MAPS))
        task_id = learning.remember(routine("gym", WHATSAPP))
        learning.update(replace(learning.routines()[0], description="swim"))
        learning.forget([999])
        assert learning.forgettings == 0
        learning.forget([task_id])
        assert learning.forgettings == 1


@pytest.mark.parametrize(
    "record",
    [
        "{",
        "[]",
        '{"description": 7, "source": "request", "steps": []}',
        '{"description": "x", "source": "request", "steps": [{"arguments": []}]}',
        '{"description": "x", "source": "request", "steps": [{"app": null}]}',
        b"\xff\xfe\xfd",
    ],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_one_damaged_row_stops_every_write(built_in, home, caplog, record, while_running):
    Memory(home).add_missing([texted("Mom", WHATSAPP), routine("gym", MAPS)])
    if not while_running:
        spoil_first_task(home, record)
    with Assistant(built_in, device="sim", home=home) as assistant:
        assistant.say("what time is it")
        assistant.learning.settle()
        if while_running:
            spoil_first_task(home, record)
        before = Memory(home).path.read_bytes()
        assert assistant.say("open Spotify").actions[0].status == "done"
        assistant.say("remember that as tunes time")
        assert not assistant.learning.forget([2])
    assert caplog.text.count("left as it is") == 1
    for write in (
        Memory.forget_all,
        Memory.scrub,
        lambda memory: memory.add_missing([routine("swim", MAPS)]),
        lambda memory: memory.add_episodes([]),
        lambda memory: memory.review([MAPS], None),
    ):
        with pytest.raises(HelprError, match="damaged"):
            write(Memory(home))
    assert Memory(home).path.read_bytes() == before


def test_a_damaged_page_that_holds_no_task_stops_writes_but_not_an_export(home):
    Memory(home).add(routine("gym", MAPS))
    path = Memory(home).path
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage - 1 FROM sqlite_master WHERE name = 'usage_read'"
        start = db.execute(query).fetchone()[0] * db.execute("PRAGMA page_size").fetchone()[0]
    content = path.read_bytes()
    path.write_bytes(content := content[:start] + b"\xff" * 8 + content[start + 8 :])
    with pytest.raises(HelprError, match="damaged"):
        Memory(home).add(routine("swim", MAPS))
    assert "gym" in history("export")
    assert path.read_bytes() == content


def test_a_restored_memory_is_used_again(built_in, home):
    Memory(home).add(routine("gym", MAPS))
    backup = Memory(home).path.read_bytes()
    spoil_first_task(home)
    with Assistant(built_in, device="sim", home=home) as assistant:
        (home / "restored").write_bytes(backup)
        (home / "restored").replace(Memory(home).path)
        assert assistant.learning.remember(routine("swim", MAPS))
        assert [each.description for each in assistant.learning.routines()] == ["gym", "swim"]


def test_a_large_file_is_spared_the_rewrite_only_when_no_copy_is_left(home, monkeypatch):
    seed = 10  # Without any rewrite, this one leaves copies.
    monkeypatch.setattr(store, "ALWAYS_REWRITE_BYTES", 0)
    memory, chance, kept, spared = Memory(home), random.Random(seed), {}, 0
    for round_number in range(30):
        added = chance.choice([1, 5, 20, 45])
        for number in range(added):
            word = f"<{round_number}.{number}>"
            task = Task(word * chance.choice([1, 3, 10, 30, 60]), (Step("a"),), "request")
            task = replace(task, id=memory.add(task))
            memory.add_vectors("any", [(task, (word * 200).encode()[:768])])
            kept[task.id] = word
        latest = list(kept)[-chance.choice([added, added + 100]) :]
        ids = chance.sample(latest, chance.randint(1, len(latest)))
        memory.forget(ids)
        if memory.needs_scrub:
            memory.scrub()
        else:
            spared += 1
        content = stored(home)
        assert [word for word in map(kept.pop, ids) if word.encode() in content] == []
    assert 10 < spared < 30
    assert [task.id for task in memory.tasks()] == list(kept)
