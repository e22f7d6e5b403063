"""The memory file: what it keeps, what it drops, and what it survives."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from support.habits import MAPS, MESSAGES, WHATSAPP, YELP, did, routine, texted

from helpr.assistant.errors import HelprError
from helpr.assistant.memory.store import Memory

WRITER = """
import sys
from pathlib import Path
from helpr.assistant.memory.store import Memory
from helpr.nlu.tasks import Step, Task

for number in range(int(sys.argv[2])):
    print(Memory(Path(sys.argv[1])).add(Task("x" * 3000, (Step("a"),), "request")), flush=True)
"""


def writer(home, count, prelude=""):
    arguments = [sys.executable, "-c", prelude + WRITER, str(home), str(count)]
    return subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_task_comes_back_whole_from_a_private_file(home):
    task = texted("José Álvarez", WHATSAPP, instead_of=MESSAGES, after=YELP)
    task_id = Memory(home).add(task)
    assert Memory(home).tasks() == (replace(task, id=task_id),)
    assert [path.stat().st_mode & 0o777 for path in (home, *home.iterdir())] == [0o700, 0o600]


def test_reading_creates_nothing(home):
    assert Memory(home).tasks() == ()
    assert not home.exists()


def test_a_routine_replaces_its_namesake_but_a_rename_does_not(home):
    memory = Memory(home)
    for task in (routine("Study  time", MAPS), routine("study time", YELP), routine("gym", MAPS)):
        memory.add(task)
    study, gym = memory.routines()
    assert study.apps == (YELP,)
    with pytest.raises(HelprError, match="already called"):
        memory.update(replace(gym, description="STUDY TIME"))
    memory.update(replace(gym, description="workout"))
    assert memory.routines() == (study, replace(gym, description="workout"))


def test_what_is_forgotten_leaves_the_bytes(home):
    memory = Memory(home)
    words = ["zanzibar" if n % 3 else "kept" for n in range(600)]
    memory.add_missing(
        did("search", f"{word} {n}" * (n % 40), MAPS) for n, word in enumerate(words)
    )
    memory.forget(task.id for task in memory.tasks() if "zanzibar" in task.description)
    memory.scrub()
    [content] = [path.read_bytes() for path in home.iterdir()]
    assert b"zanzibar" not in content
    assert b"kept" in content


def test_two_processes_lose_nothing(home):
    writers = [writer(home, 25) for _ in range(2)]
    assert [each.communicate()[1] for each in writers] == ["", ""]
    assert len(Memory(home).tasks()) == 50


def test_a_killed_process_loses_nothing_that_it_confirmed(home):
    with writer(home, 10**6) as process:
        confirmed = {int(process.stdout.readline()) for _ in range(20)}
        process.send_signal(signal.SIGKILL)
    assert confirmed <= {task.id for task in Memory(home).tasks()}
    assert Memory(home).add(routine("after", MAPS))


def test_a_full_disk_is_reported_and_loses_nothing(home):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000))"
    confirmed, error = writer(home, 100, limit).communicate()
    assert "the disk is full" in error.splitlines()[-1]
    assert [str(task.id) for task in Memory(home).tasks()] == confirmed.split() != []


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not Helpr's"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Helpr"),
    ],
)
def test_an_unusable_file_is_reported_and_left_alone(home, spoil, message):
    memory = Memory(home)
    memory.add(routine("gym", MAPS))
    spoil(memory.path)
    before = memory.path.read_bytes()
    for attempt in (memory.tasks, memory.forget_all, lambda: memory.add(routine("new", MAPS))):
        with pytest.raises(HelprError, match=message):
            attempt()
    assert memory.path.read_bytes() == before
