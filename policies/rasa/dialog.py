"""One turn of a conversation: fill the slots, then run the predicted actions until it listens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any

from ...nlu.parse import Parse
from ..effects import Flow, Message, Utter
from ..policy import LocalAction, Policy, Prediction
from ..world import World
from . import custom_actions
from .default_actions import new_session, run_default_action
from .domain import DEFAULT_ACTIONS, LISTEN, SESSION_START, TWO_STAGE_FALLBACK, Domain
from .events import ActionExecuted, ActionRejected, SlotSet, UserUttered
from .forms import FormAction
from .responses import response_for, say
from .slots import extract_slots, extraction_actions
from .tracker import Tracker
from .two_stage_fallback import two_stage_fallback

MAX_ACTIONS = 10
SLOT_VALIDATOR = "action_validate_slot_mappings"


@dataclass(frozen=True)
class Dialog:
    domain: Domain
    policies: Sequence[Policy]
    local_actions: Mapping[str, LocalAction] = field(default_factory=dict)

    def respond(self, tracker: Tracker, parse: Parse, world: World) -> Flow[Tracker]:
        now = world.context.now
        if not tracker.events or self._expired(tracker, now):
            tracker = yield from self.start_session(tracker, world)
        tracker = yield from self._fill_slots(tracker.after(UserUttered(parse, now)))
        for _ in range(MAX_ACTIONS):
            prediction, policy = self.predict(tracker, world)
            if prediction.action == LISTEN:
                return tracker.after(ActionExecuted(LISTEN, policy, prediction.confidence))
            tracker = yield from self._take(prediction, policy, tracker, world)
        return tracker.after(ActionExecuted(LISTEN))

    def carry_on(self, action: str, tracker: Tracker, world: World) -> Flow[Tracker]:
        """A turn that no message began: one action, which rules and stories don't see."""
        tracker = yield from self._run(
            action, tracker.after(ActionExecuted(action, hidden=True)), world
        )
        return tracker.after(ActionExecuted(LISTEN))

    def start_session(self, tracker: Tracker, world: World) -> Flow[Tracker]:
        """`respond` does this by itself for a new or expired tracker."""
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

    def _expired(self, tracker: Tracker, now: datetime) -> bool:
        idle = now - (tracker.heard_at or now)
        return 0 < self.domain.session_minutes * 60 < idle.total_seconds()

    def _fill_slots(self, tracker: Tracker) -> Flow[Tracker]:
        heard = tracker
        found = extract_slots(self.domain, tracker)
        for action in extraction_actions(self.domain, tracker):
            reply = yield from custom_actions.call(action, self.domain, heard.after(*found))
            if reply:
                tracker = yield from custom_actions.apply(
                    replace(reply, events=()), self.domain, tracker
                )
                found += [event for event in reply.events if isinstance(event, SlotSet)]
        if found and SLOT_VALIDATOR in self.domain.actions:
            reply = yield from custom_actions.call(SLOT_VALIDATOR, self.domain, heard.after(*found))
            if reply is None or reply.rejects:
                return (yield from self._abandon(tracker))
            return (yield from custom_actions.apply(reply, self.domain, tracker.after(*found)))
        return tracker.after(*found)

    def _abandon(self, tracker: Tracker) -> Flow[Tracker]:
        tracker = tracker.after(ActionExecuted(SLOT_VALIDATOR))
        return (yield from custom_actions.fail(SLOT_VALIDATOR, self.domain, tracker))

    def _take(
        self, prediction: Prediction, policy: str | None, tracker: Tracker, world: World
    ) -> Flow[Tracker]:
        name = prediction.action
        running = tracker.after(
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
