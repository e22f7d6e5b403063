import pytest

from helpr.assistant.speech.wake import WakePhrase


@pytest.mark.parametrize(
    ("phrase", "heard", "rest"),
    [
        ("hey helper", "Hey helper, take a photo.", "take a photo."),
        ("hey helper", "Hey, Helpr! Call José", "Call José"),
        ("hey helper", "hey help her open maps", "open maps"),
        ("hey helper", "Hi Helper.", ""),
        ("hey helper", "Um, hey helper... hey helper, stop", "stop"),
        ("hey helper", "Hey, help me with this", None),
        ("hey helper", "Help her with the bags", None),
        ("hey helper", "A helper would be nice", None),
        ("hey helper", "I said hey helper yesterday", None),
        ("hey helper", "Hey", None),
        ("hey helper", "", None),
        ("computer", "Okay computer, tell Sam the computer broke", "tell Sam the computer broke"),
        ("computer", "Commuter trains are late", None),
        ("computer", "Computers are hard", None),
        ("computer", "The computer is off", None),
        ("Hey Zoë", "hey zoe what time is it", "what time is it"),
        ("robot nine", "Robot 9, pause", "pause"),
    ],
)
def test_the_phrase_is_found_only_at_the_start(phrase, heard, rest):
    assert WakePhrase(phrase).after(heard) == rest
