"""The desktop's notes are read back, found and deleted."""

import pytest

from helpr import Assistant

NOTES = b"the boiler needs a new valve\r\nIda likes yellow tulips\n"
NOTES += b"caf\xe9 opens late\nIda moves in May\n"


@pytest.fixture
def file(home):
    (home / "notes").mkdir(parents=True)
    (home / "notes" / "notes.txt").write_bytes(NOTES)
    return home / "notes" / "notes.txt"


@pytest.fixture
def say(built_in, file):
    with Assistant(built_in, device="desktop") as desktop:
        yield lambda text: desktop.say(text).reply


def test_a_note_is_found(say):
    assert "You have 4 notes" in say("go over my notes")
    assert say("which flowers did I say Ida likes") == 'You noted "Ida likes yellow tulips".'
    assert say("do I have a note on the garage") == 'I found no note about "garage".'


def test_deleting_that_takes_the_one_that_was_read_and_undo_restores_it(say, file):
    say("find my note about the boiler")
    assert "new valve" in say("delete that")
    assert file.read_bytes() == NOTES.partition(b"\n")[2]
    say("undo")
    assert b"new valve" in file.read_bytes()


def test_of_two_that_fit_it_asks(say, file):
    asked = say("remove the note about Ida")
    assert "tulips" in asked
    assert "May" in asked
    assert file.read_bytes() == NOTES
    assert "Deleted" in say("the one about tulips")
    assert file.read_bytes() == NOTES.replace(b"Ida likes yellow tulips\n", b"")


def test_deleting_all_needs_a_yes(say, file):
    say("erase all my notes")
    assert file.read_bytes() == NOTES
    say("yes")
    assert say("read me my notes") == "You have no notes."
