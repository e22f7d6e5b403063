"""A spoken session on a virtual clock. Each word is a steady level, which the fakes read back."""

from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np

from helpr.assistant.talk import FRAME, FRAMES_PER_SECOND
from helpr.assistant.talk.events import Speech
from helpr.assistant.talk.parts import Parts
from helpr.assistant.talk.session import Session
from helpr.assistant.talk.settings import Timing
from helpr.assistant.turn import ActionRecord, Completeness, Draft, Turn
from helpr.nlu.parse import Intent, Parse
from helpr.policies.effects import Message

WORD_SECONDS = 0.3
QUIETEST_WORD = 0.1


@dataclass(frozen=True)
class Meaning:
    """What the scripted conversation makes of one sentence."""

    opening: str
    then: str = ""
    meanwhile: str = ""
    intent: str = "request"
    completeness: Completeness = Completeness.COMPLETE
    awaiting: str | None = None
    confirms: bool = False
    silences: bool = False
    stops_nothing: bool = False
    status: str = "done"
    seconds: float = 0.0
    """How long the commit takes."""
    ending: float = 0.75


NOT_UNDERSTOOD = Meaning("Sorry?", completeness=Completeness.UNSURE)


class Inline(Executor):
    """Runs each job at once, so that a session depends on nothing but its audio."""

    def submit(self, job, *arguments):
        future = Future()
        try:
            future.set_result(job(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class Script(Inline):
    """Plays the user, and stands in for the conversation, the recognisers and the voice."""

    def __init__(self, meanings, *, open_mic=True, **timing):
        self.meanings = meanings
        self.awaiting = None
        self.ringing = False
        self.first_pass = {}
        """What a quick recogniser is sure that it heard, by what was really said."""
        self.waiting = []
        """The meanings that have fallen due, or the fault that looking for them meets."""
        self.looks = []
        self.events = []
        self.commits = []
        self._frames = 0
        self._words = []
        self._slow = []
        parts = Parts(self, self, self, lambda: self.ringing, self, self, lambda: self.now)
        self.session = Session(parts, Timing(**timing), self._note, open_mic=open_mic)

    @property
    def now(self):
        return self._frames / FRAMES_PER_SECOND

    @property
    def done(self):
        return [text for _, text in self.commits]

    @property
    def said(self):
        return [event.text for _, event in self.all(Speech)]

    def all(self, kind):
        return [(time, event) for time, event in self.events if isinstance(event, kind)]

    def say(self, text, then=0.0):
        """Returns the time of the last word's end."""
        for word in text.split():
            self._words.append(word)
            self._sound(QUIETEST_WORD + len(self._words) / 1000, WORD_SECONDS)
        last_word = self.now
        self.wait(then)
        return last_word

    def wait(self, seconds):
        self._sound(0.0, seconds)

    def mumble(self, seconds):
        """Speech in which no word can be made out."""
        self._sound(QUIETEST_WORD, seconds)

    def stress(self, seconds):
        """The last word goes on, louder."""
        self._sound(5 * QUIETEST_WORD, seconds)

    def trail_off(self, seconds):
        """The last word goes on, quieter."""
        self._sound(0.55 * QUIETEST_WORD, seconds)

    def clatter(self, seconds):
        self._sound(QUIETEST_WORD / 4, seconds)

    def _sound(self, level, seconds):
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            self._frames += 1
            while self._slow and self._slow[0][0] <= self.now:
                _, future, job = self._slow.pop(0)
                future.set_result(job())
            self.session.feed(np.full(FRAME, level, np.float32))

    def _note(self, event):
        self.events.append((self.now, event))

    # What the session calls.

    def submit(self, job, *arguments):
        meanings = [arguments[0].suspended] if job == self.commit else []
        meanings += self.waiting if job == self.due else []
        if seconds := sum(each.seconds for each in meanings if isinstance(each, Meaning)):
            self._slow.append((self.now + seconds, Future(), partial(job, *arguments)))
            return self._slow[-1][1]
        return super().submit(job, *arguments)

    def feed(self, frame):
        return [float(frame[0] > QUIETEST_WORD / 2)]

    def listen(self, *, needs_wake):
        return _Utterance(self._words, self.first_pass, needs_wake)

    def ending(self, text):
        return self.meanings.get(text, NOT_UNDERSTOOD).ending

    def synthesise(self, text):
        return np.ones(round(len(text.split()) * WORD_SECONDS * 16_000), np.float32)

    def draft(self, text):
        meaning = self.meanings.get(text, NOT_UNDERSTOOD)
        parse = Parse(text, Intent(meaning.intent, 1.0))
        understood = meaning is not NOT_UNDERSTOOD
        traits = {"confirms": meaning.confirms, "silences": meaning.silences, "suspended": meaning}
        traits |= {"meanwhile": meaning.meanwhile, "stops_nothing": meaning.stops_nothing}
        return Draft(parse, meaning.opening, meaning.completeness, understood, False, **traits)

    def commit(self, draft):
        self.commits.append((self.now, draft.parse.text))
        return self._turn(draft.parse, draft.suspended)

    def due(self):
        self.looks.append(self.now)
        if self.waiting and isinstance(self.waiting[0], Exception):
            raise self.waiting[0]
        waiting, self.waiting = self.waiting, []
        return [self._turn(Parse(""), meaning) for meaning in waiting]

    def _turn(self, parse, meaning):
        self.awaiting = meaning.awaiting
        messages = Message(meaning.opening), Message(meaning.then)
        actions = (ActionRecord(meaning.intent, None, meaning.status),)
        return Turn(parse, messages, meaning.awaiting, actions=actions)


class _Utterance:
    def __init__(self, words, first_pass, needs_wake):
        self._words, self._first_pass, self._needs_wake = words, first_pass, needs_wake
        self._numbers = []
        self.woken = False
        self.likely_opening = ""

    def pause(self):
        pass

    def resume(self):
        pass

    def feed(self, samples):
        self._numbers += [round((level - QUIETEST_WORD) * 1000) for level in samples[::FRAME]]
        text = " ".join(self._words[n - 1] for n, _ in groupby(self._numbers) if 0 < n < 300)
        self.woken = text.startswith("hey helper")
        self._text = text.removeprefix("hey helper").strip()
        return self._text

    def early_draft(self, drafter):
        return drafter(self._first_pass[self._text]) if self._text in self._first_pass else None

    def draft(self, drafter):
        return drafter(self._text) if self._text and (self.woken or not self._needs_wake) else None
