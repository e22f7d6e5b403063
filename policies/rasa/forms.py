"""Forms: validate what the user gave, then ask for the next empty slot or finish."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..effects import Flow
from ..policy import RunAction
from . import custom_actions
from .custom_actions import Reply
from .domain import REQUESTED_SLOT, Domain
from .events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
from .tracker import Tracker


@dataclass(frozen=True)
class FormAction:
    name: str
    domain: Domain
    run_action: RunAction

    def run(self, tracker: Tracker, tentative: bool) -> Flow[Tracker | None]:
        """None if it was `tentative` and the message is of no use to the form."""
        activating = tracker.active_loop != self.name
        if activating:
            tracker = tracker.after(ActiveLoop(self.name))
            given, reply = [], (yield from self._activate(tracker))
        else:
            given = _filled(self._newly_filled(tracker), tracker)
            reply = yield from self._validate(tracker.after(*given))
        if tentative and _turned_down(given, reply or Reply()):
            return None
        if reply is None or reply.rejects:
            # What could not be checked must never be submitted.
            undone = _FINISH if activating else tuple(SlotSet(each.name) for each in given)
            return (yield from custom_actions.fail(self.name, self.domain, tracker.after(*undone)))
        tracker = yield from custom_actions.apply(reply, self.domain, tracker)
        is_chosen = any(isinstance(e, SlotSet) and e.name == REQUESTED_SLOT for e in reply.events)
        empty = (name for name in self._required if tracker.slots.get(name) is None)
        slot = tracker.requested_slot if is_chosen else next(empty, None)
        if slot is None or tracker.active_loop != self.name:
            handed_over = tracker.active_loop not in (None, self.name)
            return tracker.after(*(_FINISH[:1] if handed_over else _FINISH))
        tracker = tracker if is_chosen else tracker.after(SlotSet(REQUESTED_SLOT, slot))
        return (yield from self._ask(slot, tracker))

    @property
    def _required(self) -> tuple[str, ...]:
        return self.domain.forms[self.name].required_slots

    def _activate(self, tracker: Tracker) -> Flow[Reply | None]:
        """Maps the message again, for the mappings that need this form to be active."""
        tracker = tracker.after(SlotSet(REQUESTED_SLOT))
        mapped = yield from custom_actions.mapped_slots(self.domain, tracker)
        if mapped is None:
            return None
        tracker = tracker.after(*mapped.events)
        # The validator takes every slot event at the tracker's end for a value to check.
        tracker = tracker.after(ActionExecuted(self.name, hidden=True))
        reply = yield from self._validate(tracker.after(*_filled(self._required, tracker)))
        return reply and reply.checking(mapped)

    def _newly_filled(self, tracker: Tracker) -> tuple[str, ...]:
        """The form's slots that were set in this turn, since it last ran."""
        filled = dict.fromkeys(reversed(list(self._set_lately(tracker))))
        return tuple(name for name in filled if name in (*self._required, tracker.requested_slot))

    def _set_lately(self, tracker: Tracker) -> Iterator[str]:
        for event in reversed(tracker.events[:-1]):
            match event:
                case UserUttered() | ActionExecuted(self.name):
                    return
                case SlotSet(name):
                    yield name

    def _validate(self, tracker: Tracker) -> Flow[Reply | None]:
        validator = f"validate_{self.name}"
        if validator not in self.domain.actions:
            return Reply()
        return (yield from custom_actions.call(validator, self.domain, tracker))

    def _ask(self, slot: str, tracker: Tracker) -> Flow[Tracker]:
        question = question_for(self.name, slot, self.domain)
        return (yield from self.run_action(question, tracker)) if question else tracker


_FINISH = (SlotSet(REQUESTED_SLOT), ActiveLoop(None))


def question_for(form: str, slot: str, domain: Domain) -> str | None:
    names = (
        f"{kind}_ask_{what}" for what in (f"{form}_{slot}", slot) for kind in ("action", "utter")
    )
    return next((name for name in names if name in domain.action_names), None)


def _filled(names: tuple[str, ...], tracker: Tracker) -> list[SlotSet]:
    return [SlotSet(n, tracker.slots[n]) for n in names if tracker.slots.get(n) is not None]


def _turned_down(given: list[SlotSet], reply: Reply) -> bool:
    if reply.rejects:
        return True
    return not given and not any(
        isinstance(event, SlotSet) and event.name != REQUESTED_SLOT for event in reply.events
    )
