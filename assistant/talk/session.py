"""One spoken conversation: microphone samples in, events out. It touches no sound device."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np

from ...nlu.parse import Parse
from ...policies.effects import Message
from ..errors import HelprError
from ..speech import Samples
from ..speech.utterance import Utterance
from ..turn import Completeness, Draft, Turn
from . import FRAME
from .activity import ActivityMeter
from .due import DueTurns
from .echo import EchoRemover
from .events import Event, Finished, Heard, Level, Notice, Partial, State, StopSpeech
from .parts import Parts
from .playlist import ECHO_SECONDS, Playlist
from .settings import Timing
from .turn_taking import Decision, TurnTaker
from .verdicts import Attention, Situation, Verdict, judge, waits

PRE_ROLL_FRAMES = 40
"""Kept from before speech is noticed, so that the first word is whole."""
FEED_FRAMES = 4
"""A recogniser has nothing new to say about fewer."""
REACTION_SECONDS = 0.2
"""Nobody answers a sound sooner than this."""
TOO_LONG = "That was longer than {seconds:g} seconds, so I did nothing. Please say it in parts."


@dataclass
class _Speaking:
    """The user's utterance under way, and what its last pause made of it."""

    utterance: Utterance
    attention: Attention
    over_reply: bool
    shown: str = ""
    verdict: Verdict | None = None
    draft: Draft | None = None
    early: bool = False
    """The draft is the first pass's, which the second has yet to confirm."""
    is_paused: bool = False
    """The best recogniser has begun on the speech so far."""
    taken_back: str | None = None
    """The words whose early reply was last stopped."""


class Session:
    """Call it from one thread, which is also the one that `emit` runs on."""

    def __init__(
        self, parts: Parts, timing: Timing, emit: Callable[[Event], None], *, open_mic: bool
    ) -> None:
        self._parts, self._timing, self._emit, self._open_mic = parts, timing, emit, open_mic
        self._echo = EchoRemover()
        self._meter = ActivityMeter(parts.detector)
        self._turns = TurnTaker(timing)
        self._playlist = Playlist(parts.render, parts.workers)
        self._leftover = np.zeros((2, 0), np.float32)
        self._unfed: deque[Samples] = deque()
        self._user: _Speaking | None = None
        self._commit: tuple[Draft, Future[Turn]] | None = None
        self._due = DueTurns(parts)
        self._read_back, self._read_back_heard = "", False
        self._called_at = self._finished_at = self._echo_changed_at = float("-inf")
        self.state: State | None = None

    @property
    def idle(self) -> bool:
        """Nobody is talking and nothing is under way, so audio may come in larger pieces."""
        return self._user is None and self.state in (State.ASLEEP, State.LISTENING)

    def feed(self, samples: Samples, played: Samples | None = None) -> None:
        """Takes all the audio at hand, of any length. Silence must be fed too: it is the clock.

        `played` is what went to the speaker meanwhile, unless the echo is already cancelled.
        """
        both = np.stack([samples, np.zeros_like(samples) if played is None else played])
        both = np.concatenate([self._leftover, both], axis=1)
        whole = both.shape[1] - both.shape[1] % FRAME
        self._leftover = both[:, whole:]
        levels = [self._hear(*both[:, at : at + FRAME]) for at in range(0, whole, FRAME)]
        if levels:
            self._emit(Level(max(levels)))
        try:
            self._advance()
        except HelprError as error:
            self.abandon()
            self._emit(Notice(str(error)))
        self._report_state()
        if self.idle and not self._playlist.has_more:
            self._due.ask()

    def wake(self) -> None:
        """Push-to-talk: stops the reply and listens, as the wake phrase alone does."""
        self._close_utterance()
        self._stop_reply()
        self._playlist.prepare(None)
        self._playlist.say_prepared()
        self._called_at = self._turns.now

    def abandon(self) -> None:
        """Drops the utterance under way and the rest of it, since a part could mean anything."""
        if self._user:
            self._stop_reply()
            self._playlist.drop()
            self._close_utterance(skip_rest=True)

    def close(self) -> None:
        """Lets an action that has started finish."""
        self._playlist.drop()
        self._parts.workers.shutdown(cancel_futures=True)

    def _hear(self, heard: Samples, played: Samples) -> float:
        frame = self._echo.clean(heard, played)
        if self._echo.caught_out:
            self._echo_changed_at = self._turns.now
        self._unfed.append(frame)
        if self._user is None and len(self._unfed) > PRE_ROLL_FRAMES:
            self._unfed.popleft()
        activity = self._meter.measure(frame)
        over_reply = self._turns.now < self._playlist.quiet_from + ECHO_SECONDS
        took_back = self._user is not None and not self._turns.has_floor
        if self._turns.hear(activity, over_reply=over_reply):
            self._user = self._user or self._listen(over_reply)
            self._user.verdict = None
            self._stop_reply()
            if took_back:
                self._user.taken_back = self._user.shown
                self._playlist.drop()
        if self._user and self._user.is_paused and not self._turns.is_pausing:
            self._user.is_paused = False
            self._user.utterance.resume()
        return activity.level

    def _listen(self, over_reply: bool) -> _Speaking:
        attention = self._attention()
        utterance = self._parts.hearing.listen(needs_wake=attention is Attention.ASLEEP)
        return _Speaking(utterance, attention, over_reply)

    def _stop_reply(self) -> None:
        if self._playlist.stop(self._turns.now):
            self._emit(StopSpeech())

    def _advance(self) -> None:
        if self._commit and self._commit[1].done():
            (draft, commit), self._commit = self._commit, None
            self._finish(draft, commit.result())
        self._follow_stream()
        for turn in self._due.take():
            # A question may be dropped for the user's own request, but news must be told.
            self._tell(turn, turn.reply, urgent=not turn.awaiting)
        if self._user and self._user.verdict is None and len(self._unfed) >= FEED_FRAMES:
            self._recognise(self._user)
        if self._user and self._user.verdict is None and self._turns.is_pausing:
            self._pause(self._user)
        # The next draft must see what the last turn did, so it waits for the commit.
        if not (self._commit or self._due.busy):
            self._take_steps()
        if not self._turns.has_floor and (event := self._playlist.release(self._turns.now)):
            self._emit(event)
        if self._user is None:
            self._playlist.forget_played(self._turns.now)

    def _follow_stream(self) -> None:
        if stream := self._playlist.stream:
            self._playlist.add(more := stream.take())
            if more:
                self._emit(Finished(Turn(Parse(""), (Message(more),))))
            self._playlist.stream = None if stream.is_over else stream

    def _take_steps(self) -> None:
        # The second pass waits for the early reply to start, so that it adds nothing to the gap.
        replying = self.state is State.SPEAKING and not self._turns.has_floor
        if self._user and self._user.early and replying:
            self._confirm(self._user)
        while self._user and (step := self._turns.next_step()):
            self._take(step, self._user)

    def _recognise(self, user: _Speaking) -> None:
        if not self._unfed:
            return
        words = user.utterance.feed(np.concatenate(self._unfed))
        self._unfed.clear()
        if user.attention is not Attention.ASLEEP or user.utterance.woken:
            self._show(user, words)
            if not self._commit:  # A running action is about to change the screen.
                self._parts.anticipate(words)

    def _pause(self, user: _Speaking) -> None:
        # An answer to a read-back is heard by another recogniser, with all of its last sound.
        if not (user.is_paused or self._read_back):
            self._recognise(user)
            user.is_paused = True
            user.utterance.pause()

    def _show(self, user: _Speaking, words: str) -> None:
        if words != user.shown:
            user.shown = words
            self._emit(Partial(words))

    def _take(self, step: Decision, user: _Speaking) -> None:
        if step is Decision.DRAFT:
            self._draft(user)
        elif step is Decision.ANSWER:
            self._answer(user)
        elif step is Decision.END and user.early:
            self._confirm(user)
        elif step is Decision.END:
            self._end(user)
        else:
            self._refuse(user)

    def _draft(self, user: _Speaking) -> None:
        self._recognise(user)
        early = user.utterance.early_draft(self._parts.conversation.draft)
        # While a reply has to wait anyway, there is time for the second pass.
        early = early if early and early.completeness is Completeness.COMPLETE else None
        if not early:
            self._playlist.prepare(user.utterance.likely_opening)
        user.draft = early or user.utterance.draft(self._parts.conversation.draft)
        user.early = early is not None
        self._judge(user)
        self._prepare(user)

    def _confirm(self, user: _Speaking) -> None:
        """Only the second pass's draft is ever committed. A reply that it changes is taken back."""
        begun = user.verdict, user.draft and user.draft.first_words
        user.draft, user.early = user.utterance.draft(self._parts.conversation.draft), False
        self._judge(user)
        if begun != (user.verdict, user.draft and user.draft.first_words):
            self._stop_reply()
            self._playlist.drop()
            self._turns.take_back()
            self._prepare(user)

    def _judge(self, user: _Speaking) -> None:
        situation = self._situation(user)
        user.verdict = judge(user.draft, situation)
        self._turns.drafted(waits(user.verdict, user.draft, situation, self._timing))

    def _prepare(self, user: _Speaking) -> None:
        if user.verdict is Verdict.REPLY and user.draft:
            is_hushed = user.over_reply and user.draft.stops_nothing
            self._playlist.prepare("" if is_hushed else user.draft.first_words)
            self._show(user, _words(user.draft))
        elif user.verdict is Verdict.ASK_AGAIN:
            self._playlist.prepare(self._read_back)
        else:
            self._playlist.prepare(None if user.verdict is Verdict.CUE else "")

    def _situation(self, user: _Speaking) -> Situation:
        began = self._turns.began or 0.0
        asked = self._parts.conversation.awaiting and self._read_back
        self._read_back_heard |= self._playlist.had_started(
            self._read_back, began - REACTION_SECONDS
        )
        return Situation(
            user.attention,
            self._turns.last_word - began,
            user.utterance.woken,
            self._playlist.echo_of(began, self._turns.last_word) if user.over_reply else "",
            echo_changed=self._echo_changed_at > began - ECHO_SECONDS,
            read_back_heard=self._read_back_heard if asked else None,
            false_alarm=bool(user.draft and _words(user.draft) == user.taken_back),
            ending=self._parts.hearing.ending(_words(user.draft) if user.draft else ""),
            fade=self._turns.fade,
        )

    def _answer(self, user: _Speaking) -> None:
        if user.verdict is not Verdict.NOTHING:
            self._playlist.say_prepared()

    def _end(self, user: _Speaking) -> None:
        self._close_utterance()
        if user.verdict is Verdict.CUE:
            self._called_at = self._turns.now
        elif user.verdict is Verdict.REPLY and user.draft:
            self._emit(Heard(_words(user.draft)))
            commit = self._parts.workers.submit(self._parts.conversation.commit, user.draft)
            self._commit = user.draft, commit

    def _refuse(self, user: _Speaking) -> None:
        addressed = user.attention is Attention.FULL or user.utterance.woken
        self._close_utterance(skip_rest=addressed)
        if addressed:
            message = TOO_LONG.format(seconds=self._timing.longest_utterance)
            self._emit(Notice(message))
            self._playlist.drop()
            self._playlist.add(message)

    def _close_utterance(self, *, skip_rest: bool = False) -> None:
        if self._user:
            self._show(self._user, "")
            self._user.utterance.resume()
        self._user = None
        self._turns.forget(skip_rest=skip_rest)
        while len(self._unfed) > PRE_ROLL_FRAMES:
            self._unfed.popleft()

    def _finish(self, draft: Draft, turn: Turn) -> None:
        failed = any(action.status == "failed" for action in turn.actions)
        self._called_at = float("-inf")
        self._tell(turn, turn.reply.removeprefix(draft.opening), urgent=failed)
        self._playlist.stream = turn.rest

    def _tell(self, turn: Turn, unsaid: str, *, urgent: bool) -> None:
        self._playlist.add(unsaid, urgent=urgent)
        said = [message.text for message in turn.messages if message.text]
        self._read_back = said[-1] if said and turn.awaiting == "confirmation" else ""
        self._read_back_heard = False
        self._finished_at = self._turns.now
        self._emit(Finished(turn))

    def _attention(self) -> Attention:
        now, timing = self._turns.now, self._timing
        if self._open_mic or now < self._called_at + timing.follow_up_window:
            return Attention.FULL
        if self._commit:
            return Attention.FOLLOW_UP
        idle = now - max(self._finished_at, self._playlist.quiet_from)
        if idle < timing.answer_window and self._parts.conversation.awaiting:
            return Attention.FULL
        if idle < timing.follow_up_window:
            return Attention.FOLLOW_UP
        return Attention.RINGING if self._parts.ringing() else Attention.ASLEEP

    def _report_state(self) -> None:
        user = self._user
        if self._turns.now < self._playlist.quiet_from:
            state = State.SPEAKING
        elif user and (user.attention is not Attention.ASLEEP or user.utterance.woken):
            state = State.HEARING
        elif self._commit:
            state = State.WORKING
        else:
            state = State.ASLEEP if self._attention() is Attention.ASLEEP else State.LISTENING
        if state is not self.state:
            self.state = state
            self._emit(state)


def _words(draft: Draft) -> str:
    """A yes that was too unclear to count arrives as an /intent, which nobody said."""
    return "" if draft.parse.text.startswith("/") else draft.parse.text
