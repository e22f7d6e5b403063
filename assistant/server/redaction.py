"""What may be stored and served of a conversation: no message body, no open confirmation.

A dictated message can be misread as any intent, and a read-back repeats it. So where an action
takes dictation, no words are kept but the domain's own fixed wording.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from ...nlu.commands.later.deferral import ENTRY
from ...nlu.commands.reading import Named
from ...nlu.parse import Entity, Parse
from ...policies.effects import Message, Utter
from ...policies.frames.stack import Agenda, Asking, Filling, Frame, Naming, Run
from ...policies.rasa import events as ev
from ...policies.rasa.domain import SESSION_METADATA, SlotMapping
from ...policies.rasa.reminders import ReminderCancelled, Reminders, ReminderScheduled
from ...policies.rasa.tracker import Tracker
from ...policies.request import AppChoice, Request
from ..training.trained import TrainedProject


@dataclass(frozen=True)
class Discretion:
    trained: TrainedProject

    def tracker(self, tracker: Tracker) -> Tracker:
        """The events, slots and latest message, as they may be shown."""
        if not self._dictated:
            return tracker
        slots = {**tracker.slots, **dict.fromkeys(self._open_slots)}
        return replace(
            tracker,
            events=tuple(map(self._event, tracker.events)),
            history=(*tracker.history[:-1], replace(tracker.state, slots=slots)),
            latest=_wordless(tracker.latest),
            origin=replace(tracker.origin, metadata={}),
            reminders=self.reminders(tracker.reminders),
        )

    def reminders(self, reminders: Reminders) -> Reminders:
        return tuple(
            replace(
                each, entities=tuple(it for it in each.entities if it.entity not in self._dictated)
            )
            for each in reminders
        )

    def agenda(self, agenda: Agenda) -> Agenda | None:
        """The plan under way, the focus, and a question that no yes can answer. None if idle."""
        frames = tuple(filter(None, map(self._frame, agenda.frames)))
        # Whoever wrote a notification was read from the phone, and so stays in RAM.
        read_out = [value for each in agenda.listed for value in each.values()]
        focus = {k: v for k, v in agenda.focus.items() if v is not None and v not in read_out}
        return (
            Agenda(frames, focus, choices=agenda.choices, at=agenda.at) if frames or focus else None
        )

    @cached_property
    def _dictated(self) -> frozenset[str]:
        parameters = (each for it in self.trained.actions.values() for each in it.parameters)
        return frozenset(each.name for each in parameters if each.hears == "dictation")

    @cached_property
    def _open_slots(self) -> frozenset[str]:
        """Those that a dictated message could end up in."""

        def is_open(mapping: SlotMapping) -> bool:
            in_forms = mapping.conditions and all(each.loop for each in mapping.conditions)
            takes_all = mapping.type == "from_text" and not in_forms
            return takes_all or mapping.entity in self._dictated

        slots = self.trained.project.domain.slots
        mapped = (name for name, slot in slots.items() if any(map(is_open, slot.mappings)))
        return frozenset({*mapped, SESSION_METADATA})

    @cached_property
    def _fixed_wording(self) -> frozenset[str]:
        responses = self.trained.project.domain.responses.values()
        return frozenset(each.text for response in responses for each in response)

    def _event(self, event: ev.Event) -> ev.Event:
        match event:
            case ev.UserUttered(parse, _, origin):
                return replace(event, parse=_wordless(parse), origin=replace(origin, metadata={}))
            case ev.BotUttered(message):
                fixed = message.text in self._fixed_wording
                return replace(event, message=Message(message.text if fixed else ""))
            case ev.SlotSet(name) if name in self._open_slots:
                return ev.SlotSet(name)
            case ReminderScheduled() | ReminderCancelled():
                return replace(event, entities=())
            case ev.OtherEvent(data):
                return ev.OtherEvent({"event": data["event"]})
        return event

    def _frame(self, frame: Frame) -> Frame | None:
        held = frame.requests if isinstance(frame, Run) else [getattr(frame, "request", None)]
        if any(it and (it.when or ENTRY in it.values) for it in held):
            return None  # Without its time, a request would run at once.
        if type(frame) is Asking:
            action = self.trained.actions[frame.request.action]
            hears = action.parameter(frame.parameter).hears
            if "on_screen" in action.roles or hears in ("entry", "found"):
                return None  # Its options were read from the phone, or from the user's notes.
            request = self._request(frame.request)
            dropped = frame.request.values.keys() - request.values.keys()
            values = {k: v for k, v in frame.prompt.values.items() if k not in dropped}
            return replace(frame, request=request, prompt=replace(frame.prompt, values=values))
        if isinstance(frame, Run) and not frame.is_over:
            requests = tuple(map(self._request, frame.requests))
            done = tuple(replace(step, said="") for step in frame.done)
            occasion = frame.occasion
            if occasion.results is not None:  # They were read from the screen.
                place = "" if occasion.is_read else occasion.place
                occasion = replace(occasion, results=(), page=0, place=place, is_read=False)
            return replace(
                frame,
                description="",
                requests=requests,
                done=done,
                undo=(),
                lasting=(),
                occasion=occasion,
            )
        if isinstance(frame, Filling):
            is_read = frame.topic == "place"
            prompt = Utter("utter_plan_place") if is_read else frame.prompt
            return replace(frame, prompt=prompt, aside=None)
        return Naming(frame.prompt, asked=frame.asked) if isinstance(frame, Naming) else None

    def _request(self, request: Request) -> Request:
        """A tagger's miss can put part of a message in any value that is still words."""
        action = self.trained.actions[request.action]
        is_private = request.private or action.takes("dictation")
        values = {k: v for k, v in request.values.items() if not (is_private and _is_words(v))}
        defaults = {} if request.private else request.defaults
        return Request(action.name, values, in_plan=request.in_plan, defaults=defaults)


def _wordless(parse: Parse) -> Parse:
    """Rules and stories need only the entities' names."""
    names = (Entity(each.entity, None, role=each.role, group=each.group) for each in parse.entities)
    return Parse("", parse.intent, parse.ranking, tuple(names))


def _is_words(value: object) -> bool:
    return isinstance(value, str | Named) or (isinstance(value, AppChoice) and bool(value.spoken))
