"""Runs the built-in assistant's transcripts, which `helpr test` also runs."""

from pathlib import Path

import pytest

from helpr.assistant.testing.suite import read_suite

FILES = sorted((Path(__file__).parent / "dialogs").rglob("*.yml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_transcripts(built_in, path):
    results = list(read_suite([path], built_in.project.domain).run(built_in))
    assert results
    assert [f"{each.name}: {each.failure}" for each in results if each.failure] == []
