"""The grammars of reported speech, facts and lists."""

import pytest

from helpr.nlu.english.facts import statement, topic
from helpr.nlu.english.lists import items, list_name
from helpr.nlu.english.reported import direct


@pytest.mark.parametrize(
    ("before", "reported", "sent"),
    [
        ("ask Ivo ", "if he's bringing his guitar", "Are you bringing your guitar?"),
        ("ask Ivo whether ", "he has eaten", "Have you eaten?"),
        ("ask Una ", "if she has a spare key", "Do you have a spare key?"),
        ("ask Una ", "what time she finishes", "What time do you finish?"),
        ("ask Una ", "where she parked", "Where did you park?"),
        ("ask Una ", "if she liked the film", "Did you like the film?"),
        ("ask Ivo ", "if I can borrow his drill", "Can I borrow your drill?"),
        ("ask Ivo ", "how his exam went", "How did your exam go?"),
        ("ask Ivo ", "if the shop is open", "Is the shop open?"),
        ("ask Ivo ", "where are the keys", "Where are the keys?"),
        ("ask Ivo ", "who is driving", "Who is driving?"),
        ("ask Ivo to ", "feed his fish", "Please feed your fish"),
        ("tell Ivo not to ", "wait up", "Don't wait up"),
        ("tell Una that ", "I'll meet her at her gate", "I'll meet you at your gate"),
        ("tell Una ", "she was right", "you were right"),
        ("tell Ivo ", "he still owes me lunch", "you still owe me lunch"),
    ],
)
def test_reported_speech_becomes_direct(before, reported, sent):
    assert direct(before, reported) == sent


@pytest.mark.parametrize(
    ("before", "message"),
    [
        ("text Una saying ", "she is asleep"),
        ("text Una ", "she is asleep"),
        ("tell Dad that ", "she is asleep"),
        ("tell Una that ", "the vet says he is fine"),
        ("tell Una that ", "I saw Ivo and he is fine"),
        ("tell Una that ", "they are late"),
        ("tell Una ", "if it rains I'll drive"),
    ],
)
def test_other_peoples_pronouns_and_exact_words_stay(before, message):
    assert direct(before, message) == message


@pytest.mark.parametrize(
    ("said", "kind", "subject", "value"),
    [
        ("By the way, Ivo's my landlord.", "is", "landlord", "Ivo"),
        ("my aunt's name is Una", "is", "aunt", "Una"),
        ("our new address is 8 Kiln Row", "place", "home", "8 Kiln Row"),
        ("save 2 Dock Road as work", "place", "work", "2 Dock Road"),
        ("we parked behind the cinema", "place", "car", "behind the cinema"),
        ("I put the deeds in the attic, remember that", "place", "deeds", "in the attic"),
        ("whenever I ring Ivo use Signal", "calling_app", "ivo", "Signal"),
        ("always ring Una on her landline", "number", "una", "home"),
        ("when I say Doc I mean Una Hart", "nickname", "doc", "Una Hart"),
        ("remember that Ivo hates olives", "note", "", ""),
    ],
)
def test_a_fact_is_filed_under_its_subject(said, kind, subject, value):
    found = statement(said)
    assert (found.kind, topic(found.subject), found.value) == (kind, subject, value)


def test_items_part_at_commas_and_at_and_unless_they_belong_together():
    assert items("figs, fish and chips and some kale too") == ("figs", "fish and chips", "kale")
    assert items("an item") == ()


@pytest.mark.parametrize("said", ["my Camping list", "list for camping", "camping"])
def test_a_list_has_one_name(said):
    assert list_name(said) == "camping"
