"""The profile that the released Helpr wrote."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from helpr.assistant.cli import history
from helpr.assistant.folders import BUILT_IN

RELEASED = Path(__file__).parent.parent / "released" / "b22e3f9"
EXPORT = RELEASED / "export.jsonl"


def released_profile(home):
    shutil.copytree(RELEASED / "profile", home)
    project = hashlib.sha256(str(BUILT_IN).encode()).hexdigest()[:32]
    shutil.copytree(
        RELEASED / "conversations", home / "conversations" / project, copy_function=shutil.copyfile
    )
    with closing(sqlite3.connect(home / "memory.sqlite")) as db:
        db.executescript((RELEASED / "memory.sql").read_text(encoding="utf-8"))
    return home


def run_history(*arguments):
    return CliRunner().invoke(history.command, arguments, catch_exceptions=False).stdout


def records(text):
    return [json.loads(line) for line in text.splitlines()]
