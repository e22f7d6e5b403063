"""Runs a session between the microphone, the speaker and the terminal, until it is interrupted."""

import logging
import sys
from contextlib import closing
from dataclasses import replace

from ..conversation import Conversation
from ..heap import settle_heap
from ..talk import FRAME
from ..talk.echo import HISS_FRAMES
from ..talk.events import Event, State
from ..talk.parts import Parts, project_voice
from ..talk.session import Session
from ..talk.settings import read_timing
from ..talk.sound import Sound
from .keyboard import Key, Keys, watch_keys
from .talk_view import open_view

log = logging.getLogger(__name__)

IDLE_SECONDS = 0.08
"""Waking for every frame would be most of the cost of listening to nothing."""
ASLEEP_SECONDS = 0.3
"""Half of what the wake phrase takes to say, so there is time to catch up before it ends."""


def run_talk(conversation: Conversation, sound: Sound, voice_name: str, *, open_mic: bool) -> None:
    def emit(event: Event) -> None:
        sound.play(event)
        show(event)

    assistant = conversation.assistant
    timing = read_timing(assistant.project)
    with closing(project_voice(assistant.project, voice_name)) as voice:
        parts = replace(Parts.of(assistant, voice, conversation), in_pieces=True)
        # A missing voice fails now, and the first real turn finds everything warm.
        voice.synthesise("Ready.")
        parts.conversation.draft("hello")
        # The speaker's callback needs the interpreter every 10 ms, whatever else is running.
        sys.setswitchinterval(0.001)
        settle_heap()
        session = Session(parts, timing, emit, open_mic=open_mic)
        with closing(session), open_view(assistant) as show:
            _learn_echo(session, sound)
            how = "Just speak" if open_mic else f'Say "{parts.hearing.wake_phrase}", or press Enter'
            with watch_keys() as keys:
                log.info("Listening. %s. Ctrl-C quits.", how)
                _listen(session, sound, keys)


def _listen(session: Session, sound: Sound, keys: Keys) -> None:
    while (key := keys.next(_nap(session))) is not Key.QUIT:
        if key is Key.ENTER:
            session.wake()
        heard, played = sound.read()
        if sound.lost:
            session.abandon()
        session.feed(heard, played)


def _nap(session: Session) -> float:
    if not session.idle:
        return 0
    return ASLEEP_SECONDS if session.state is State.ASLEEP else IDLE_SECONDS


def _learn_echo(session: Session, sound: Sound) -> None:
    sound.read()  # Heard while the models loaded.
    sound.probe_echo()
    remaining = HISS_FRAMES * FRAME
    while remaining > 0:
        heard, played = sound.read()
        session.feed(heard, played)
        remaining -= len(heard)
