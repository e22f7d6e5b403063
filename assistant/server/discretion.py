"""What may be stored and served of a conversation: no message body, no open confirmation.

A dictated message can be misread as any intent, and a read-back repeats it. So where an action
takes dictation, no words are kept but the domain's own fixed wording.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from ...nlu.parse import Entity, Parse
from ...policies.agenda import Agenda, Missing, Question, Request, RoutineName, Run
from ...policies.effects import Message
from ...policies.rasa import events as ev
from ...policies.rasa.domain import SlotMapping
from ...policies.rasa.tracker import Tracker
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
        )

    def agenda(self, agenda: Agenda) -> Agenda | None:
        """The plan under way, the focus, and a question that no yes can answer. None if idle."""
        question, run = self._question(agenda.question), self._run(agenda.running)
        if not (question or run or agenda.focus):
            return None
        return Agenda(question, run, agenda.focus, choices=agenda.choices, at=agenda.at)

    @cached_property
    def _dictated(self) -> frozenset[str]:
        parameters = (each for skill in self.trained.skills.values() for each in skill.parameters)
        return frozenset(each.name for each in parameters if each.kind == "dictation")

    @cached_property
    def _open_slots(self) -> frozenset[str]:
        """Those that a dictated message could end up in."""

        def is_open(mapping: SlotMapping) -> bool:
            in_forms = mapping.conditions and all(each.loop for each in mapping.conditions)
            takes_all = mapping.type == "from_text" and not in_forms
            return takes_all or mapping.entity in self._dictated

        slots = self.trained.project.domain.slots
        return frozenset(name for name, slot in slots.items() if any(map(is_open, slot.mappings)))

    @cached_property
    def _fixed_wording(self) -> frozenset[str]:
        responses = self.trained.project.domain.responses.values()
        return frozenset(each.text for response in responses for each in response)

    def _event(self, event: ev.Event) -> ev.Event:
        match event:
            case ev.UserUttered(parse):
                return replace(event, parse=_wordless(parse))
            case ev.BotUttered(message):
                fixed = message.text in self._fixed_wording
                return replace(event, message=Message(message.text if fixed else ""))
            case ev.SlotSet(name) if name in self._open_slots:
                return ev.SlotSet(name)
            case ev.OtherEvent(data):
                return ev.OtherEvent({"event": data["event"]})
        return event

    def _question(self, question: Question | None) -> Question | None:
        if not isinstance(question, Missing):
            return question if isinstance(question, RoutineName) else None
        request = self._request(question.request)
        dropped = question.request.arguments.keys() - request.arguments.keys()
        values = {key: value for key, value in question.prompt.values.items() if key not in dropped}
        return replace(question, request=request, prompt=replace(question.prompt, values=values))

    def _run(self, run: Run | None) -> Run | None:
        if run is None:
            return None
        requests = tuple(map(self._request, run.requests))
        done = tuple(replace(step, said="") for step in run.done)
        return replace(run, description="", requests=requests, done=done)

    def _request(self, request: Request) -> Request:
        arguments = request.arguments
        if self.trained.skills[request.skill].takes_dictation:
            # A tagger's miss can put part of the message in any argument that is still words.
            arguments = {key: each for key, each in arguments.items() if not isinstance(each, str)}
        return replace(request, said="", arguments=arguments, replaces=None)


def _wordless(parse: Parse) -> Parse:
    """Rules and stories need only the entities' names."""
    names = (Entity(each.entity, None, role=each.role, group=each.group) for each in parse.entities)
    return Parse("", parse.intent, parse.ranking, tuple(names))
