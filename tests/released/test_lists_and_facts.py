"""Lists and facts in a profile that the release wrote: migration, export, import and forget."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from support.released import EXPORT, records, released_profile, run_history

from helpr.actions.api.profile import Fact
from helpr.assistant.assistant import Assistant
from helpr.assistant.cli import history
from helpr.assistant.errors import HelprError
from helpr.assistant.memory.profile import Kept, StoredProfile
from helpr.assistant.memory.store import Memory

HUSBAND = Fact("Ivo Quill is your husband", "is", "husband", "Ivo Quill")


@pytest.fixture
def released(home):
    """With a list file as the release's desktop wrote one: its title, and an entry a line."""
    released_profile(home)
    (home / "notes" / "shopping list.txt").write_bytes("crème fraîche\nquinces\n".encode())
    return home


def kept(home):
    return StoredProfile(Memory(home)).read()


def tell(home, fact):
    with StoredProfile(Memory(home)).edit_facts() as facts:
        facts.append(fact)


def version(home):
    with closing(sqlite3.connect(home / "memory.sqlite")) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_reading_changes_nothing_and_the_first_write_upgrades(released):
    before = (released / "memory.sqlite").read_bytes()
    assert kept(released) == Kept({"shopping": ["crème fraîche", "quinces"]})
    assert (released / "memory.sqlite").read_bytes() == before
    tell(released, HUSBAND)
    assert version(released) == 2
    assert records(run_history("export"))[:-3] == records(EXPORT.read_text(encoding="utf-8"))


def test_a_failed_edit_leaves_the_released_file_as_it_was(released):
    with pytest.raises(ZeroDivisionError), StoredProfile(Memory(released)).edit() as edited:
        edited.lists["sums"] = [str(1 / 0)]
    assert version(released) == 1


def test_a_list_file_is_taken_in_once_and_left_alone(built_in, released):
    with Assistant(built_in, device="desktop", home=released) as desktop:
        assert "Took quinces" in desktop.say("take quinces off my shopping list").reply
    assert kept(released).lists == {"shopping": ["crème fraîche"]}
    assert "quinces" in (released / "notes" / "shopping list.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_file_may_have_been_saved_by_any_editor(released, encoding):
    content = "crème fraîche \r\n\r\nquinces".encode(encoding)
    (released / "notes" / "shopping list.txt").write_bytes(content)
    assert kept(released).lists == {"shopping": ["crème fraîche", "quinces"]}


def test_an_export_restores_all_that_was_forgotten(released, tmp_path):
    tell(released, HUSBAND)
    before, backup = kept(released), str(tmp_path / "backup.jsonl")
    run_history("export", backup)
    assert "1 fact, 1 list, 2 list items" in run_history("forget", "--all", "--yes")
    assert kept(released) == Kept()
    assert b"Quill" not in (released / "memory.sqlite").read_bytes()
    run_history("import", backup)
    assert "add nothing" in run_history("import", backup)
    assert kept(released) == before


def test_an_import_overwrites_nothing(released, tmp_path):
    tell(released, HUSBAND)
    (tmp_path / "old.jsonl").write_text(
        '{"list": "Shopping", "item": "Quince"}\n{"list": "Shopping", "item": "figs"}\n'
        '{"fact": "Abe is your husband", "kind": "is", "subject": "husband", "value": "Abe"}\n'
    )
    assert "otherwise: Abe is your husband" in run_history("import", str(tmp_path / "old.jsonl"))
    assert kept(released) == Kept({"shopping": ["crème fraîche", "quinces", "figs"]}, [HUSBAND])


def test_a_bad_line_is_named_and_nothing_is_imported(home, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"list": "a", "item": "b"}\n{"fact": "x", "kind": "y"}\n')
    result = CliRunner().invoke(history.command, ["import", str(tmp_path / "bad.jsonl")])
    assert isinstance(result.exception, HelprError)
    assert "bad.jsonl:2" in str(result.exception)
    assert kept(home) == Kept()


def test_forgetting_a_word_or_a_source_spares_the_rest(released):
    tell(released, HUSBAND)
    run_history("forget", "--matching", "quinces")
    assert kept(released) == Kept({"shopping": ["crème fraîche"]}, [HUSBAND])
    run_history("forget", "--source", "lists")
    assert kept(released) == Kept({}, [HUSBAND])
    assert run_history("list", "--source", "facts") == "Ivo Quill is your husband\n"


def test_a_forgotten_address_and_a_message_are_nowhere_in_the_profile(built_in, home):
    with Assistant(built_in, device="sim", home=home) as helpr:
        helpr.say("my office is at 77 Quince Wharf")
        assert "77 Quince Wharf" in helpr.say("navigate to my office").reply
        assert "lunch" in helpr.say("did Alice write").reply
        helpr.say("forget my office address")
    stored = b"".join(each.read_bytes() for each in home.rglob("*") if each.is_file()).lower()
    assert b"quince" not in stored
    assert b"lunch" not in stored


KILLED_WHILE_UPGRADING = """
import os, pathlib, sys
from helpr.assistant.memory import database
with database.writing(pathlib.Path(sys.argv[1])) as db:
    db.execute("PRAGMA cache_size = 1")  # So that the unfinished pages reach the file.
    db.executemany("INSERT INTO lists VALUES (?)", [("x" * 4000,)] * 100)
    os._exit(9)
"""


def test_a_kill_during_the_upgrade_leaves_the_released_profile_whole(released):
    path = released / "memory.sqlite"
    size, export = path.stat().st_size, run_history("export")
    assert subprocess.call([sys.executable, "-c", KILLED_WHILE_UPGRADING, path]) == 9
    assert path.stat().st_size > size
    assert (run_history("export"), version(released)) == (export, 1)
    tell(released, HUSBAND)
    assert (kept(released).facts, version(released)) == ([HUSBAND], 2)
