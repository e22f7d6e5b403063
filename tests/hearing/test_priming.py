from dataclasses import replace
from datetime import UTC, datetime

import pytest

from helpr.assistant.speech.hearing import read_settings
from helpr.assistant.speech.phrases import PhraseModel, Trigrams, words_of
from helpr.assistant.speech.priming import Primer
from helpr.assistant.speech.recognition_settings import RecognitionSettings
from helpr.nlu.names import NameIndex
from helpr.nlu.parse import Context
from helpr.nlu.training_data import Example, TrainingData

TRAINING = TrainingData((Example("yes please", "affirm"), Example("call my dentist", "call")))


def with_contacts(*names):
    return Context(datetime.now(UTC), NameIndex({name: [name] for name in names}))


def test_the_prompt_follows_the_contacts_and_never_holds_a_yes():
    contexts = [with_contacts("Siobhan")]
    primer = Primer(TRAINING, lambda: contexts[-1], RecognitionSettings())
    first = primer.priming(str.encode)
    assert bytes(first.prompt) == b" Siobhan, Hey helper. Call my dentist."
    contexts.append(replace(contexts[0], history=("some.app",)))
    assert primer.priming(str.encode) is first
    contexts.append(with_contacts("Niamh"))
    assert bytes(primer.priming(str.encode).prompt).startswith(b" Niamh, Hey")


def test_a_yes_is_no_more_familiar_than_its_rhymes():
    phrases = Primer(TRAINING, with_contacts, RecognitionSettings()).priming(str.encode).phrases
    assert phrases.gain(["^"], "yes ") == phrases.gain(["^"], "chess ")


def test_editing_the_examples_leaves_the_built_in_prompt_alone(built_in):
    settings = read_settings(built_in.project)
    before, after = (
        Primer(training, with_contacts, settings).priming(str.encode).prompt
        for training in (TRAINING, TrainingData((Example("open the pod bay", "open_app"),)))
    )
    assert before == after


def test_contacts_past_the_prompt_are_still_familiar():
    context = with_contacts(*(f"Someone {n}" for n in range(2000)), "Zbigniew Wu")
    priming = Primer(TRAINING, lambda: context, RecognitionSettings()).priming(str.encode)
    assert len(priming.prompt) <= RecognitionSettings().prompt_tokens
    assert priming.phrases.gain(["call"], "zbig") > priming.phrases.gain(["call"], "zbog")


def test_a_familiar_word_gains_most_in_its_usual_place():
    phrases = PhraseModel(Trigrams(["a dark roast please"]), Trigrams([]))
    usual, elsewhere = phrases.gain(["a", "dark"], "roast "), phrases.gain(["^"], "roast ")
    assert usual > elsewhere > phrases.gain(["a", "dark"], "rose ")


@pytest.mark.parametrize("number", ["fifty", "15", "7.30", "twenty five"])
def test_all_numbers_are_equally_familiar(number):
    assert words_of(f"for {number} minutes") == words_of("for ten minutes")


def test_the_examples_show_where_a_sentence_ends():
    sentences = Trigrams(
        ["wake me up", "wake me at 6", "call me at 4", "turn it up", "look up Oslo"]
    )
    assert sentences.ending("Ring me at") < 0.2 < sentences.ending("Ring Zbigniew") < 0.6
    assert sentences.ending("Ring me at nine thirty.") > 0.7
    assert sentences.ending("Please wake me up") > sentences.ending("Please look up") + 0.2
