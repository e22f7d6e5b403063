"""Each sender's conversation: one turn at a time, saved after each, held in RAM while in use."""

import asyncio
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from ...nlu.english.mishearings import Either
from ...nlu.triggers import Schedule
from ...policies.frames.stack import Agenda, Run
from ...policies.rasa.domain import SESSION_START
from ...policies.rasa.events import UNKNOWN_ORIGIN, ActionExecuted, ActiveLoop, Event, Origin
from ...policies.rasa.tracker import Tracker
from ...policies.world import World
from ..assistant import Assistant
from ..conversation import Conversation
from ..errors import HelprError
from ..execution import Stopwatch
from ..handoffs.calls import HandOffExecution
from ..training.trained import TrainedProject
from ..turn import Draft, Turn
from .bodies import DEFAULT_SENDER
from .faults import Refusal
from .limits import LIMITS
from .recent_turns import RecentTurns, Trace
from .redaction import Discretion
from .storage import Storage
from .trace import trace
from .tracker_store import TrackerStore

LEARNING_SECONDS = 0.5
"""The longest that a turn waits for what the sender's last one taught."""


@dataclass(frozen=True)
class Model:
    """What is swapped when the project changes."""

    assistant: Assistant
    discretion: Discretion
    id: str


class ServedConversation(Conversation):
    """REST calls and audio streams may share one, from different threads."""

    def __init__(self, current: Callable[[], Model], store: TrackerStore) -> None:
        super().__init__(current().assistant, Tracker())
        self.lock = threading.RLock()
        self._current, self._store = current, store
        self._model: Model | None = None
        self._taught = False
        self.latest_world: World | None = None
        self.recent = RecentTurns()
        self._question: str | None = None

    @property
    def question(self) -> str | None:
        """Names the open question, so that an answer can say which one it is for."""
        return self._question if self.awaiting else None

    def traces_after(self, number: int) -> list[Trace]:
        if self._forgettings != self.assistant.learning.forgettings:
            self.recent.clear()
        return self.recent.after(number)

    def draft(self, text: str | Either, origin: Origin = UNKNOWN_ORIGIN) -> Draft:
        with self.lock:
            self.catch_up()
            if self._taught:
                self.assistant.learning.settle(LEARNING_SECONDS)
            draft = super().draft(text, origin)
            return replace(draft, suspended=(self.tracker, draft.suspended))

    def commit(self, draft: Draft) -> Turn:
        basis, suspended = draft.suspended
        with self.lock:
            # A yes must never be spent twice, nor on a question that came after it.
            if basis is not self.tracker or not self._model:
                raise HelprError("The conversation moved on meanwhile. Please say that again.")
            turn = super().commit(replace(draft, suspended=suspended))
            self._taught = "memory" in turn.ms
            self._store.save(self.tracker, self._model.discretion)
            return turn

    def due(self, *, may_ask: bool = True) -> list[Turn]:
        with self.lock:
            model = self.catch_up()
            before, turns = self.tracker, super().due(may_ask=may_ask)
            if self.tracker.events and self.tracker is not before:
                self._store.save(self.tracker, model.discretion)
            elif not self.tracker.reminders:
                self._store.save_reminders(())  # Its conversation has expired, or was forgotten.
            return turns

    def append(self, events: Sequence[Event], *, afresh: bool = False) -> None:
        """Nothing is predicted. With `afresh`, they replace all that has happened."""
        with self.lock:
            model = self.catch_up()
            dialog, tracker = model.assistant.trained.dialog, self.tracker
            if afresh:
                tracker = dialog.with_slots(Tracker(tracker.sender))
            elif events[0] != ActionExecuted(SESSION_START):
                opening = dialog.in_session(tracker, model.assistant.world())
                tracker = self._run_until_effect(opening, Stopwatch()).finish()
            tracker = tracker.after(*events)
            # Or a bot's message would count as the start of the next turn's reply.
            self.tracker = replace(
                tracker, reply=(), heard_at=tracker.heard_at or model.assistant.clock()
            )
            self._store.save(self.tracker, model.discretion)

    def shown_tracker(self) -> Tracker:
        with self.lock:
            return self.catch_up().discretion.tracker(self.tracker)

    def forget(self) -> None:
        with self.lock:
            self._store.delete()
            self.recent.clear()
            self._question = self.latest_world = None
            self._model = None

    def catch_up(self) -> Model:
        """Loads the conversation if need be, and moves it to the newest model."""
        with self.lock:
            if self._model is None or self._store.forgotten:
                self.tracker, self._model = self._store.load(), None
            old, model = self._model, self._current()
            if model is not old:
                # The new project may take no dictation, and would show what the old one heard.
                tracker = old.discretion.tracker(self.tracker) if old else self.tracker
                self.tracker = _fitted(tracker, model.assistant.trained)
                self.assistant, self._model = model.assistant, model
            return model

    def _finished(self, execution: HandOffExecution, world: World) -> Turn:
        forgettings = self._forgettings
        turn = super()._finished(execution, world)
        self.latest_world, self._question = world, secrets.token_urlsafe(9)
        if forgettings != self._forgettings:
            self.recent.clear()
        self.recent.count()
        if self.recent.is_kept:
            self.recent.keep(trace(turn, self))
        return turn


class Seat:
    """A live conversation, and the requests and streams that are using it."""

    def __init__(self, conversation: ServedConversation) -> None:
        self.conversation = conversation
        self.queue = asyncio.Lock()
        """Keeps a sender's requests in order, without each holding a thread while it waits."""
        self.users = 0
        self.left_at = 0.0
        self.streams = 0
        """The users that speak, and that ask for what is due by themselves."""


class Conversations:
    """Use it from the event loop only."""

    def __init__(self, current: Callable[[], Model], storage: Storage) -> None:
        self._current, self._storage = current, storage
        self._seats: OrderedDict[str, Seat] = OrderedDict()

    def __len__(self) -> int:
        return len(self._seats)

    @contextmanager
    def seat(self, sender: str) -> Iterator[Seat]:
        if sender not in self._seats:
            store = TrackerStore(self._storage, sender)
            self._seats[sender] = Seat(ServedConversation(self._current, store))
            self._seats[sender].conversation.takes = lambda it: self.hearer(it) == sender
        seat = self._seats[sender]
        if seat.users >= LIMITS.waiting_turns:
            raise Refusal(429, "This sender has too many turns waiting. Wait for their replies.")
        seat.users += 1
        try:
            yield seat
        finally:
            seat.users -= 1
            seat.left_at = time.monotonic()
            self._seats.move_to_end(sender)
            self.evict()

    def hearer(self, schedule: Schedule) -> str:
        """The one sender that gets it: its own, unless only another would hear. For any thread."""
        own, seats = schedule.sender or DEFAULT_SENDER, list(self._seats.items())
        heard = [sender for sender, seat in seats if seat.conversation.recent.is_followed]
        heard += [sender for sender, seat in seats if seat.streams]
        has_callback = own != DEFAULT_SENDER and self._current().assistant.project.callback
        return own if own in heard or has_callback or not heard else heard[-1]

    def waiting(self, now: float, ripe: Sequence[Schedule] = ()) -> set[str]:
        """The senders for whom something may be due. One with a stream open hears it there."""
        alarms = self._storage.alarms.copy()
        rung = {sender for sender, at in alarms.items() if at <= now}
        talks = ((sender, seat.conversation) for sender, seat in self._seats.items())
        # One that waits only for a reminder needn't be asked before its time.
        live = {
            sender
            for sender, talk in talks
            if talk.is_waiting and (sender not in alarms or talk.tracker.agenda.frames)
        }
        senders = live | rung | set(map(self.hearer, ripe))
        return {it for it in senders if it not in self._seats or not self._seats[it].users}

    def evict(self) -> None:
        """Lets go of the idle and the least recent. They come back from the disk."""
        oldest = time.monotonic() - LIMITS.live_idle.total_seconds()
        while unused := next((item for item in self._seats.items() if not item[1].users), None):
            sender, seat = unused
            if len(self._seats) <= LIMITS.live_conversations and seat.left_at > oldest:
                return
            del self._seats[sender]


def _fitted(tracker: Tracker, trained: TrainedProject) -> Tracker:
    """The tracker without whatever refers to a form or an action that the project has lost."""
    agenda = tracker.agenda
    planned = (it for frame in agenda.frames if isinstance(frame, Run) for it in frame.requests)
    if any(each.action not in trained.actions for each in (agenda.request, *planned) if each):
        tracker = replace(tracker, agenda=Agenda())
    if tracker.active_loop and tracker.active_loop not in trained.project.domain.forms:
        tracker = tracker.after(ActiveLoop(None))
    return trained.dialog.with_slots(tracker)
