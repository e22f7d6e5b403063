"""`helpr history`."""

import json

import pytest
from click.testing import CliRunner
from support.habits import MAPS, MESSAGES, WHATSAPP, YELP, did, routine, texted

from helpr.assistant.assistant import Assistant
from helpr.assistant.cli.history import command
from helpr.assistant.errors import HelprError
from helpr.assistant.memory.store import Memory
from helpr.nlu.tasks import Step, Task

TASKS = [
    texted("Mom", MESSAGES),
    texted("Mom", MESSAGES),
    texted("José Álvarez", WHATSAPP, instead_of=MESSAGES, after=YELP),
    did("find_place", "one moment\x1b[2J\u2028please", MAPS),
    routine("Study time", MAPS, YELP),
    Task("", (Step(YELP), Step(MAPS)), "usage"),
]
GOOD = '{"description": "x", "source": "request", "steps": [{"app": "a"}]}'


def history(*arguments, **options):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.fixture
def memory(home):
    Memory(home).add_missing(TASKS)
    return Memory(home)


def test_list_has_a_line_for_each_task_and_leaves_usage_out(memory):
    lines = history("list").stdout.splitlines()
    assert len(lines) == 5
    assert f"José Álvarez: {WHATSAPP} instead of {MESSAGES}" in lines[2]
    assert "\x1b" not in lines[3]
    assert json.loads(history("list", "--json", "--last", 1).stdout)["id"] == 5
    assert YELP in history("list", "--source", "usage").stdout


def test_an_export_round_trips_and_importing_it_again_adds_nothing(memory, tmp_path):
    file = tmp_path / "backup.jsonl"
    history("export", file)
    assert file.stat().st_mode & 0o777 == 0o600
    history("forget", "--all", "--yes")
    assert "Imported 6 tasks" in history("import", file).stdout
    assert "Imported 0 tasks; 6 already" in history("import", file).stdout
    assert history("export").stdout_bytes == file.read_bytes()


def test_an_export_keeps_a_backup_that_holds_more_than_it_does(memory, tmp_path):
    file = tmp_path / "backup.jsonl"
    history("export", file)
    memory.add(routine("bedtime", MAPS))
    history("export", file)
    full = file.read_bytes()
    history("forget", "--all", "--yes")
    history("export", file)
    assert [it.read_bytes() for it in sorted(tmp_path.glob("backup*"))] == [b"", full]
    history("export", tmp_path / "backup.jsonl.1", "--overwrite")
    assert [it.read_bytes() for it in tmp_path.glob("backup*")] == [b"", b""]


def test_an_import_keeps_both_routines_of_one_name_and_says_so(memory, tmp_path):
    history("export", tmp_path / "may")
    memory.add(routine("study TIME", WHATSAPP))
    history("export", tmp_path / "june")
    memory.add(routine("Study time", YELP))
    said = history("import", tmp_path / "may").stdout
    assert "both routines called 'Study time': the imported one is now 'Study time imp" in said
    history("import", tmp_path / "june")
    for backup in ("may", "june"):
        assert history("import", tmp_path / backup).stdout.startswith("Imported 0 tasks; 6 al")
    assert [(each.description, each.apps) for each in memory.routines()] == [
        ("Study time", (YELP,)),
        ("Study time imported", (MAPS, YELP)),
        ("study TIME imported 2", (WHATSAPP,)),
    ]


@pytest.mark.parametrize("namesake", ["bedtime", "Bed-time", "my bedtime routine"])
def test_an_imported_routine_never_answers_to_anothers_name(built_in, home, namesake):
    imported = Memory(home).add_missing([routine(namesake, YELP), routine("bedtime", MAPS)])
    assert imported.renamed == ((namesake, f"{namesake} imported"),)
    with Assistant(built_in, device="sim", home=home) as assistant:
        plans = [assistant.parse(name).plans[0] for name in ("bedtime", f"{namesake} imported")]
    assert [plan.apps for plan in plans] == [(MAPS,), (YELP,)]


def test_an_export_with_an_empty_routine_is_imported(memory, tmp_path):
    (tmp_path / "in").write_text('{"description": "drive", "source": "routine", "steps": []}')
    assert "Imported 1 task" in history("import", tmp_path / "in").stdout


def test_an_empty_file_is_said_to_be_empty(tmp_path, caplog):
    (tmp_path / "in").touch()
    assert "Imported 0 tasks" in history("import", tmp_path / "in").stdout
    assert "is empty" in caplog.text


def test_an_export_never_replaces_the_memory(memory):
    with pytest.raises(HelprError, match="the memory itself"):
        history("export", memory.path)


def test_an_export_creates_no_folders(memory, tmp_path):
    with pytest.raises(HelprError, match="no such folder"):
        history("export", tmp_path / "misspelt" / "backup.jsonl")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (GOOD[:-5], "not a JSON object"),
        (GOOD.replace("steps", "stepz"), "unknown key 'stepz'"),
        (GOOD.replace("request", "starter"), "'source' is missing or unknown"),
        (GOOD.replace('{"app": "a"}', ""), "a task needs steps"),
        (GOOD.replace('"a"', "7"), "app: "),
        (GOOD.replace("request", "routine").replace('"x"', '" "'), "a routine's 'description'"),
        (GOOD[:-1] + ', "at": "2026-05-03T10:00"}', "'at' needs"),
    ],
)
def test_one_bad_line_imports_nothing(home, tmp_path, line, message):
    (tmp_path / "in").write_text(f"\ufeff{GOOD}\r\n{line}\r\n", encoding="utf-8")
    with pytest.raises(HelprError, match=f"in:2: {message}"):
        history("import", tmp_path / "in")
    assert Memory(home).tasks() == ()


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        (["1", "3"], [2, 4, 5, 6]),
        (["study TIME"], [1, 2, 3, 4, 6]),
        (["--matching", "mom"], [3, 4, 5, 6]),
        (["--matching", "mom++"], [1, 2, 3, 4, 5, 6]),
        (["--matching", "yelp"], [1, 2, 4]),
        (["--source", "usage"], [1, 2, 3, 4, 5]),
        (["--all", "--yes"], []),
        (["--all"], [1, 2, 3, 4, 5, 6]),
        (["--matching", " "], [1, 2, 3, 4, 5, 6]),
        ([], [1, 2, 3, 4, 5, 6]),
    ],
)
def test_forget(memory, arguments, left):
    history("forget", *arguments, input="")
    assert [task.id for task in memory.tasks()] == left


def test_one_unknown_name_forgets_nothing(memory):
    with pytest.raises(HelprError, match="Did you mean 'study time'"):
        history("forget", 1, "studdy time")
    assert len(memory.tasks()) == len(TASKS)
