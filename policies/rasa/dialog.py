"""One turn of a conversation: fill the slots, then run the predicted actions until it listens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any

from ...nlu.parse import FALLBACK, Parse
from ..effects import Flow, Message, Utter
from ..policy import LocalAction, Policy, Prediction
from ..world import World
from . import custom_actions
from .custom_actions import FAILURE_RESPONSE, SLOT_VALIDATOR
from .default_actions import new_session, run_default_action
from .domain import (
    DEFAULT_ACTIONS,
    LISTEN,
    SESSION_METADATA,
    SESSION_START,
    TWO_STAGE_FALLBACK,
    Domain,
)
from .events import (
    EXTERNAL,
    UNKNOWN_ORIGIN,
    ActionExecuted,
    ActionRejected,
    BotUttered,
    Event,
    Origin,
    OtherEvent,
    SlotSet,
    UserUttered,
)
from .forms import FormAction
from .memoization import MemoizationPolicy
from .responses import response_for, say
from .slots import takes_answer
from .tracker import Tracker
from .two_stage_fallback import two_stage_fallback

MAX_ACTIONS = 10
_FEATURIZED = OtherEvent({"event": "user_featurization", "use_text_for_featurization": False})


@dataclass(frozen=True)
class Dialog:
    domain: Domain
    policies: Sequence[Policy]
    local_actions: Mapping[str, LocalAction] = field(default_factory=dict)
    has_fallback: bool = True
    """Without Rasa's FallbackClassifier, a project counts on a guess where it has asked."""

    def respond(
        self, tracker: Tracker, parse: Parse, world: World, origin: Origin = UNKNOWN_ORIGIN
    ) -> Flow[Tracker]:
        now = world.context.now
        tracker = yield from self.in_session(tracker, world, origin)
        if origin.metadata.get(EXTERNAL):
            parse = replace(parse, text=f"EXTERNAL: {parse.intent.name}")
        tracker = tracker.after(UserUttered(parse, now, origin))
        tracker = yield from self._fill_slots(tracker)
        for _ in range(MAX_ACTIONS):
            prediction, policy = self.predict(tracker, world)
            if prediction.action == LISTEN:
                return _listening(tracker, policy, prediction.confidence)
            tracker = yield from self._take(prediction, policy, tracker, world)
        return _listening(tracker)

    def as_expected(self, tracker: Tracker, parse: Parse) -> Parse:
        """A doubtful parse with its likeliest intent, if a form or a story is waiting for that."""
        if self.has_fallback or parse.intent.name != FALLBACK or not parse.ranking:
            return parse
        guess = replace(parse, intent=parse.ranking[0])
        heard = self.with_slots(tracker).after(UserUttered(guess))
        stories = (each for each in self.policies if isinstance(each, MemoizationPolicy))
        expected = takes_answer(self.domain, heard) or any(it.expects(heard) for it in stories)
        return guess if expected else parse

    def carry_on(self, action: str, tracker: Tracker, world: World) -> Flow[Tracker]:
        """A turn that no message began: one action, which rules and stories don't see."""
        tracker = yield from self._run(
            action, tracker.after(ActionExecuted(action, hidden=True)), world
        )
        return tracker.after(ActionExecuted(LISTEN))

    def in_session(
        self, tracker: Tracker, world: World, origin: Origin = UNKNOWN_ORIGIN
    ) -> Flow[Tracker]:
        """Starts a session if the tracker is new, restarted or expired, as `respond` does."""
        is_over = tracker.followup == SESSION_START or self._expired(tracker, world.now)
        if tracker.events and not is_over:
            return tracker
        tracker = replace(self.with_slots(tracker), origin=origin)
        if origin.metadata and not origin.metadata.get(EXTERNAL):
            tracker = tracker.after(SlotSet(SESSION_METADATA, origin.metadata))
        return (yield from self.start_session(tracker, world))

    def start_session(self, tracker: Tracker, world: World) -> Flow[Tracker]:
        tracker = self.with_slots(tracker).after(ActionExecuted(SESSION_START, confidence=1.0))
        tracker = yield from self._run(SESSION_START, tracker, world)
        return tracker if tracker.latest_action == LISTEN else tracker.after(ActionExecuted(LISTEN))

    def with_slots(self, tracker: Tracker) -> Tracker:
        """The tracker with every slot of the domain, at its initial value unless it has one."""
        initial = self.domain.initial_slots
        state = replace(tracker.state, slots={**initial, **tracker.slots})
        return replace(tracker, history=(*tracker.history[:-1], state), initial_slots=initial)

    def predict(self, tracker: Tracker, world: World) -> tuple[Prediction, str | None]:
        """The next action, and the name of the policy that chose it."""
        if tracker.listening or (tracker.paused and tracker.intent != "restart"):
            return Prediction(LISTEN), None
        if tracker.followup:
            return Prediction(tracker.followup), "followup_action"
        votes = [
            (prediction, type(policy).__name__)
            for policy in self.policies
            if (prediction := policy.predict(tracker, world))
        ]
        silence = (Prediction(LISTEN), None)
        return max(votes, key=lambda vote: (vote[0].hidden, vote[0].confidence), default=silence)

    def custom_actions_run(self, tracker: Tracker) -> dict[str, bool]:
        """Those of the turn that has just ended, with whether each worked."""
        events: list[Event] = []
        for event in reversed(tracker.events):
            listened = isinstance(event, ActionExecuted) and event.name == LISTEN
            if isinstance(event, UserUttered) or (listened and events):
                break
            events.insert(0, event)
        custom = self.domain.actions - self.domain.utterances - set(self.local_actions)
        ran = {e.name: True for e in events if isinstance(e, ActionExecuted) and e.name in custom}
        if any(isinstance(e, BotUttered) and e.response == FAILURE_RESPONSE for e in events):
            ran |= dict.fromkeys(
                [e.name for e in events if isinstance(e, ActionRejected)][-1:], False
            )
        return ran

    def _expired(self, tracker: Tracker, now: datetime) -> bool:
        idle = now - (tracker.heard_at or now)
        return 0 < self.domain.session_minutes * 60 < idle.total_seconds()

    def _fill_slots(self, tracker: Tracker) -> Flow[Tracker]:
        if mapped := (yield from custom_actions.mapped_slots(self.domain, tracker)):
            return (yield from custom_actions.apply(mapped, self.domain, tracker))
        tracker = tracker.after(ActionExecuted(SLOT_VALIDATOR))
        return (yield from custom_actions.fail(SLOT_VALIDATOR, self.domain, tracker))

    def _take(
        self, prediction: Prediction, policy: str | None, tracker: Tracker, world: World
    ) -> Flow[Tracker]:
        name = prediction.action
        running = (tracker if prediction.hidden else _featurized(tracker)).after(
            ActionExecuted(name, policy, prediction.confidence, prediction.hidden)
        )
        if name not in self.domain.forms:
            return (yield from self._run(name, running, world))
        form = FormAction(name, self.domain, partial(self._run, world=world))
        done = yield from form.run(running, prediction.tentative)
        return done or tracker.after(ActionRejected(name))

    def _run(self, name: str, tracker: Tracker, world: World) -> Flow[Tracker]:
        domain = self.domain
        if name in self.local_actions:
            return (yield from self._run_local(name, tracker, world))
        if name in domain.utterances:
            return (yield from say(Utter(response_for(name, tracker)), domain, tracker))
        if name in domain.actions or name not in DEFAULT_ACTIONS:
            return (yield from self._run_custom(name, tracker))
        if name == TWO_STAGE_FALLBACK:
            return (yield from two_stage_fallback(domain, tracker, partial(self._run, world=world)))
        return (yield from run_default_action(name, domain, tracker))

    def _run_custom(self, name: str, tracker: Tracker) -> Flow[Tracker]:
        if done := (yield from custom_actions.run(name, self.domain, tracker)):
            return done
        if name == SESSION_START:
            # The user asked for nothing yet, and much of the assistant works without the server.
            return new_session(self.domain, tracker)
        return (yield from custom_actions.fail(name, self.domain, tracker))

    def _run_local(self, name: str, tracker: Tracker, world: World) -> Flow[Tracker]:
        flow = self.local_actions[name](tracker, world)
        answer: Any = None
        while True:
            try:
                effect = flow.send(answer)
            except StopIteration as finished:
                tracker = replace(tracker, agenda=finished.value)
                break
            if isinstance(effect, Utter | Message):
                answer, tracker = None, (yield from say(effect, self.domain, tracker))
            else:
                answer = yield effect
        if tracker.agenda.failed:
            return tracker.after(ActionRejected(name))
        return replace(tracker, listening=True) if tracker.agenda.awaiting else tracker


def _featurized(tracker: Tracker) -> Tracker:
    """Rasa logs this before it answers a message, and actions count back from the last event."""
    return tracker.after(replace(_FEATURIZED)) if tracker.just_heard else tracker


def _listening(
    tracker: Tracker, policy: str | None = None, confidence: float | None = None
) -> Tracker:
    last = tracker.events[-1]
    if isinstance(last, ActionExecuted) and last.name == LISTEN:
        return tracker  # A custom action has said so.
    ended = _featurized(tracker).after(ActionExecuted(LISTEN, policy, confidence))
    # A paused conversation is not listening, and Rasa's log doesn't say that it is.
    return replace(ended, events=tracker.events) if tracker.paused else ended
