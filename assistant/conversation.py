"""The turn function, which microphone, recording, keyboard, HTTP and tests all call."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from ..actions.android.phone import Phone
from ..nlu.commands.completeness import completeness, exact_words_matter, is_understood
from ..nlu.commands.expectation import Expectation
from ..nlu.commands.reading import Control, Reading, Start, named
from ..nlu.commands.understanding import read_as, understand
from ..nlu.english.mishearings import Either
from ..nlu.english.screen.screens import is_about_the_screen
from ..nlu.parse import Entity, Parse
from ..nlu.pipeline import MAX_CHARACTERS
from ..nlu.triggers import Schedule
from ..policies.effects import Flow, Message, Utter
from ..policies.frames.policy import FOLLOW, expectation
from ..policies.frames.schedules import is_unanswered
from ..policies.frames.screens import APP
from ..policies.frames.stack import Agenda, Question, Rehearing, Waiting
from ..policies.frames.timing import needs_a_yes
from ..policies.frames.transitions import attending_to
from ..policies.rasa.events import EXTERNAL, UNKNOWN_ORIGIN, Origin
from ..policies.rasa.rasa_json import stated
from ..policies.rasa.reminders import ReminderScheduled, due_by
from ..policies.rasa.responses import render
from ..policies.rasa.tracker import Tracker
from ..policies.settings import SETTINGS
from ..policies.world import Event, World
from .blas import one_thread
from .errors import HelprError
from .execution import Stopwatch
from .handoffs.calls import Calls, HandOffExecution
from .handoffs.routes import Routing
from .recall import Recall
from .screen_labels import or_label
from .triggers.watcher import is_missed
from .turn import ActionRecord, Draft, Turn

if TYPE_CHECKING:
    from .assistant import Assistant
    from .speech.audio_files import Recording

log = logging.getLogger(__name__)


class Conversation:
    """One person's dialog. Different conversations may run on different threads."""

    def __init__(self, assistant: "Assistant", tracker: Tracker) -> None:
        self.assistant = assistant
        self.tracker = tracker
        self._forgettings = assistant.learning.forgettings
        self._calls = Calls()
        self._unanswered_at: datetime | None = None
        self.takes: Callable[[Schedule], bool] = lambda schedule: True
        """Whether it is this conversation that should run a schedule."""

    @property
    def awaiting(self) -> str | None:
        """What the last reply asked for, unless the question has lapsed."""
        return self._agenda().awaiting or self.tracker.requested_slot

    @property
    def is_waiting(self) -> bool:
        """Whether it waits for a reminder or for the phone. Schedules wait without it."""
        return isinstance(self.tracker.agenda.top, Waiting) or bool(self.tracker.reminders)

    def anticipate(self, words: str) -> None:
        """While the user still speaks: starts reading the screen, if the words will be about it."""
        device = self.assistant.devices.device
        if isinstance(device, Phone) and is_about_the_screen(
            words, bool(self._agenda().focus.get(APP))
        ):
            device.screen.read_ahead()

    def turn(self, text: str, origin: Origin = UNKNOWN_ORIGIN) -> Turn:
        return self.commit(self.draft(text, origin)).whole()

    def trigger(self, intent: str, entities: Sequence[Entity], output: str | None) -> Turn:
        """A turn as if the user had stated the intent."""
        origin = Origin(self.tracker.origin.channel, {EXTERNAL: True}, output)
        return self.turn(stated(intent, entities), origin)

    @one_thread()
    def draft(self, text: str | Either, origin: Origin = UNKNOWN_ORIGIN) -> Draft:
        """Understands and decides, but changes nothing until the draft is committed.

        Given two hearings of the same speech, it asks which was meant.
        """
        assistant, watch = self.assistant, Stopwatch()
        with watch.stage("nlu"):
            agenda = self._agenda()
            is_reheard = isinstance(agenda.top, Rehearing)
            words, agenda = _reheard(text, agenda)
            world = assistant.world(agenda.history)
            reader = assistant.reader(world.context)
            expected = expectation(agenda, world, assistant.devices.ringing)
            reading = understand(words, expected, reader)
            reading = Reading(reading.parse, (text,)) if isinstance(text, Either) else reading
            # A question that came to little may be about the user's own things.
            if not self.tracker.active_loop:
                reading = Recall(reading, expected, reader, world, assistant.devices).looked_up()
                reading = or_label(reading, expected, reader, assistant.devices.device)
        with watch.stage("policy"):
            parse = assistant.trained.dialog.as_expected(self.tracker, reading.parse)
            # Words that Helpr doesn't serve may go to a hand-off, unless a form takes them.
            routes = {} if self.tracker.active_loop else assistant.trained.routes
            reading = Routing(routes, replace(reading, parse=parse), agenda, reader).routed()
            rereading = partial(read_as, parse=reading.parse, reader=reader)
            world = replace(world, reading=reading, read_as=rereading, sender=self.tracker.sender)
            tracker = replace(self._as_heard(), agenda=attending_to(reading, agenda))
            flow = assistant.trained.dialog.respond(tracker, reading.parse, world, origin)
        execution = self._run_until_effect(flow, watch)
        execution.streams = len(reading.commands) == 1 and not agenda.running
        hands_off = any(isinstance(it, Start) and it.action in routes for it in reading.commands)
        opening = Turn(reading.parse, tuple(execution.messages)).reply
        only_stops = reading.commands == (Control.STOP,) and not (agenda.awaiting or agenda.running)
        return Draft(
            reading.parse,
            opening=opening,
            meanwhile="" if opening else self._meanwhile(execution),
            completeness=completeness(reading, reader, expected),
            understood=not hands_off and (is_understood(reading) or bool(tracker.requested_slot)),
            exact_words_matter=hands_off or exact_words_matter(reading, reader),
            confirms=_confirms(reading, expected),
            asked_again=isinstance(agenda.top, Question) and agenda.top.asked > 1,
            silences=_silences(reading, world),
            stops_nothing=only_stops and execution.came_to_nothing,
            deed=None if is_reheard else _deed(execution, world),
            suspended=(execution, world),
        )

    def commit(self, draft: Draft) -> Turn:
        self._unanswered_at = None
        return self._finished(*draft.suspended)

    def due(self, *, may_ask: bool = True) -> list[Turn]:
        """The turns that Helpr begins, because the phone or the clock has made something due.

        Without `may_ask`, nobody would hear a read-back, so a schedule that needs one waits.
        """
        if due := due_by(self.tracker.reminders, self.assistant.clock()):
            # One's turn may cancel the next.
            return [turn for it in due if it in self.tracker.reminders for turn in self._remind(it)]
        waiting = self.tracker.agenda.top
        if is_unanswered(self.tracker.agenda, self.assistant.clock()):
            self._unanswered_at = self.tracker.agenda.at
            return [self._carried_on(Event.UNANSWERED)]
        if not isinstance(waiting, Waiting):
            return list(self._scheduled(may_ask))
        is_late = self.assistant.clock() > waiting.until
        if not is_late and self.assistant.devices.device.is_locked():
            return []
        return [self._carried_on(Event.TIME_UP if is_late else Event.UNLOCKED)]

    def _carried_on(self, event: Event) -> Turn:
        world = self.assistant.world(self.tracker.agenda.history)
        world = replace(world, reading=Reading(Parse("")), event=event)
        flow = self.assistant.trained.dialog.carry_on(FOLLOW, self.tracker, world)
        return self._finished(self._run_until_effect(flow, Stopwatch()), world)

    def hear(self, recording: "Recording") -> Turn:
        """A turn from one recorded utterance. Silence leaves the conversation as it was."""
        hearing, watch = self.assistant.hearing(), Stopwatch()
        with watch.stage("recognition"):
            draft = hearing.hear(recording, self.draft)
        if draft is None:
            silence = render(Utter("utter_silence"), self.assistant.project.domain, self.tracker)
            return Turn(Parse(""), (silence,), self.awaiting, self.tracker.agenda.plan, ms=watch.ms)
        turn = self.commit(draft).whole()
        return replace(turn, ms={**watch.ms, **turn.ms})

    def _meanwhile(self, execution: HandOffExecution) -> str:
        domain, act = self.assistant.project.domain, execution.next_act
        response = f"utter_meanwhile_{act.action}" if act else ""
        is_worded = response in domain.responses
        return render(Utter(response), domain, self.tracker).text if is_worded else ""

    def _scheduled(self, may_ask: bool) -> Iterator[Turn]:
        assistant, watcher = self.assistant, self.assistant.watcher
        now = assistant.clock()
        # Twice, since a repeat that was missed yesterday may be due again now.
        for schedule in (it for _ in range(2) for it in watcher.ripe(now) if self.takes(it)):
            if self._is_engaged():
                return
            world = assistant.world(self._agenda().history)
            missed = is_missed(schedule, now)
            self._note_unanswered()
            # A late yes to a question that has lapsed must not meet a new one.
            is_unsafe = not may_ask or self._is_recent(self._unanswered_at)
            if is_unsafe and not missed and needs_a_yes(schedule, world):
                continue
            is_gone = bool(schedule.routine) and not schedule.routine_among(world.routines)
            if watcher.claim(schedule, now, for_good=is_gone):
                event = Event.MISSED if missed and not is_gone else Event.DUE
                world = replace(world, event=event, due=schedule, sender=schedule.sender)
                turn = self._begun_by(world)
                if turn.awaiting and not may_ask:  # No later yes may answer it.
                    self.tracker = replace(self.tracker, agenda=Agenda(at=now))
                yield turn if may_ask else replace(turn, awaiting=None)

    def _is_engaged(self) -> bool:
        """A form's question never lapses, but nothing waits for its answer for ever."""
        in_a_form = self.tracker.requested_slot and self._is_recent(self.tracker.heard_at)
        return bool(
            self._agenda().awaiting or in_a_form or isinstance(self.tracker.agenda.top, Waiting)
        )

    def _note_unanswered(self) -> None:
        agenda = self.tracker.agenda
        has_lapsed = agenda.awaiting or getattr(agenda.top, "why", "") == "lapsed"
        self._unanswered_at = agenda.at if has_lapsed else self._unanswered_at

    def _is_recent(self, at: datetime | None) -> bool:
        return at is not None and abs(self.assistant.clock() - at) <= SETTINGS.question_lasts

    def _begun_by(self, world: World) -> Turn:
        assert world.event
        dialog = self.assistant.trained.dialog
        tracker = replace(self.tracker, agenda=self._agenda())

        def flow() -> Flow[Tracker]:
            begun = replace((yield from dialog.in_session(tracker, world)), heard_at=world.now)
            return (yield from dialog.carry_on(FOLLOW, begun, world))

        turn = self._finished(self._run_until_effect(flow(), Stopwatch()), world)
        asked = self.tracker.agenda.request if turn.awaiting else None
        names = [*(it.name for it in turn.actions), asked.action if asked else world.event.value]
        return replace(turn, parse=named(turn.parse, names[0]))

    def _remind(self, reminder: ReminderScheduled) -> list[Turn]:
        """It is taken off first, so that one which fails is not tried for ever."""
        others = tuple(each for each in self.tracker.reminders if each != reminder)
        self.tracker = replace(self.tracker, reminders=others)
        if reminder.intent not in self.assistant.trained.pipeline.intents:
            log.warning("A reminder's intent, '%s', is not in the domain.", reminder.intent)
            return []
        return [self.trigger(reminder.intent, reminder.entities, self.tracker.origin.output)]

    def _agenda(self) -> Agenda:
        """What was forgotten elsewhere, as by `helpr history forget`, is gone from here too."""
        agenda = self.tracker.agenda.aged(self.assistant.clock())
        return (
            agenda if self._forgettings == self.assistant.learning.forgettings else agenda.wiped()
        )

    def _as_heard(self) -> Tracker:
        """With all of an answer that outlasted its turn, for "say that again"."""
        stream = self._calls.outlasting
        if not (stream and self.tracker.last_reply):
            return self.tracker
        return replace(self.tracker, last_reply=(Message(" ".join(stream.given)),))

    def _run_until_effect(self, flow: Flow[Tracker], watch: Stopwatch) -> HandOffExecution:
        assistant = self.assistant
        if self._forgettings != assistant.learning.forgettings or not self.tracker.events:
            self._calls = Calls()
        execution = HandOffExecution(
            flow,
            assistant.trained,
            assistant.devices,
            assistant.learning,
            assistant.usage,
            watch,
            calls=self._calls,
            clock=assistant.clock,
        )
        execution.run_harmless()
        return execution

    def _finished(self, execution: HandOffExecution, world: World) -> Turn:
        tracker = execution.finish()
        agenda = replace(tracker.agenda, at=world.now, broken_off=world.reading.broken_off)
        self.tracker = replace(tracker, agenda=agenda)
        self._calls.outlasting = execution.rest
        self.assistant.usage.keep_up(world.now)
        self._forgettings = self.assistant.learning.forgettings
        request = agenda.request if isinstance(agenda.top, Question) else None
        ran = self.assistant.trained.dialog.custom_actions_run(tracker)
        custom = (ActionRecord(name, None, "done" if ok else "failed") for name, ok in ran.items())
        return Turn(
            world.reading.parse,
            tuple(execution.messages),
            agenda.awaiting or tracker.requested_slot,
            agenda.plan,
            (*execution.actions, *custom),
            {**tracker.slots, **(request.spoken(world) if request else {})},
            execution.watch.ms,
            world.now,
            execution.rest,
        )


def _reheard(text: str | Either, agenda: Agenda) -> tuple[str, Agenda]:
    """An answer to "fourteen, or forty?" becomes the utterance that it was asked about."""
    if isinstance(text, Either):
        return checked(text.texts[0]), agenda
    top, text = agenda.top, checked(text)
    if isinstance(top, Rehearing) and (meant := top.either.settled_by(text)):
        return meant, agenda.with_top(top.before)
    return text, agenda


def _deed(execution: HandOffExecution, world: World) -> object:
    act = execution.next_act
    if act is None or {"shows", "looks_up"} & set(world.actions[act.action].roles):
        return None
    commands = world.reading.commands
    return act, [(it.action, it.values) if isinstance(it, Start) else it for it in commands]


def _confirms(reading: Reading, expected: Expectation) -> bool:
    """A Rasa project's yes may lead to anything, since its own rules take it."""
    if not reading.commands:
        return reading.parse.intent.name == Control.CONFIRM.value
    return Control.CONFIRM in reading.commands and bool(expected.awaits)


def _silences(reading: Reading, world: World) -> bool:
    starts = (each for each in reading.commands if isinstance(each, Start))
    ends_it = any("silences" in world.actions[each.action].roles for each in starts)
    return ends_it or Control.STOP in reading.commands


def checked(text: str) -> str:
    """The text as every later stage can take it."""
    if len(text) > MAX_CHARACTERS:
        raise HelprError(f"That is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    # Half of a surrogate pair and NUL can be typed, but neither stored nor passed to a shell.
    return text.encode(errors="replace").decode().replace("\0", " ").strip()
