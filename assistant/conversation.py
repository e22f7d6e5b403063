"""The turn function, which microphone, recording, keyboard, HTTP and tests all call."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..nlu.clauses import ClauseSplitter
from ..nlu.parse import Intent, Parse
from ..nlu.pipeline import MAX_CHARACTERS
from ..nlu.tokens import plain
from ..policies.agenda import Agenda
from ..policies.effects import Utter
from ..policies.rasa.responses import render
from ..policies.rasa.tracker import Tracker
from ..policies.skills.arguments import is_complete
from ..policies.skills.certainty import is_yes
from ..policies.skills.completeness import completeness, exact_words_matter, is_understood
from ..policies.skills.policy import attending_to
from ..policies.skills.wording import spoken_arguments
from ..policies.world import World
from .errors import HelprError
from .execution import Execution, Stopwatch
from .turn import Draft, Turn

if TYPE_CHECKING:
    from .assistant import Assistant
    from .speech.audio_files import Recording


class Conversation:
    """One person's dialog. Different conversations may run on different threads."""

    def __init__(self, assistant: "Assistant", tracker: Tracker) -> None:
        self.assistant = assistant
        self.tracker = tracker

    @property
    def awaiting(self) -> str | None:
        """What the last reply asked for, unless the question has lapsed."""
        agenda = self.tracker.agenda.aged(self.assistant.clock())
        return agenda.awaiting or self.tracker.requested_slot

    def turn(self, text: str) -> Turn:
        return self.commit(self.draft(text))

    def draft(self, text: str) -> Draft:
        """Understands and decides, but changes nothing until the draft is committed."""
        assistant, trained, watch = self.assistant, self.assistant.trained, Stopwatch()
        with watch.stage("nlu"):
            agenda = self.tracker.agenda.aged(assistant.clock())
            world = assistant.world(agenda.history)
            parse = self._understand(checked(text), agenda, world)
        with watch.stage("policy"):
            tracker = replace(self.tracker, agenda=attending_to(parse, agenda, world))
            flow = trained.dialog.respond(tracker, parse, world)
        execution = Execution(flow, trained, assistant.devices, assistant.learning, watch)
        execution.run_harmless()
        return Draft(
            parse,
            opening=Turn(parse, tuple(execution.messages)).reply,
            completeness=completeness(parse, agenda, world),
            understood=is_understood(parse, agenda, world) or bool(tracker.requested_slot),
            exact_words_matter=exact_words_matter(parse, agenda, world),
            # A Rasa bot's questions are stories, so any yes there may answer one.
            confirms=is_yes(parse) and (agenda.awaiting == "confirmation" or not world.skills),
            silences=parse.intent.name in ("cancel", "cancel_timer", "cancel_alarm"),
            rest=(execution, world),
        )

    def commit(self, draft: Draft) -> Turn:
        execution, world = draft.rest
        tracker = self.tracker = execution.finish()
        request = tracker.agenda.request
        return Turn(
            draft.parse,
            tuple(execution.messages),
            tracker.agenda.awaiting or tracker.requested_slot,
            tracker.agenda.plan,
            tuple(execution.actions),
            {**tracker.slots, **(spoken_arguments(request, world) if request else {})},
            execution.watch.ms,
            world.now,
        )

    def due(self) -> list[Turn]:
        """Carries out what the phone or the clock has made due. Nothing can wait yet."""
        return []

    def hear(self, recording: "Recording") -> Turn:
        """A turn from one recorded utterance. Silence leaves the conversation as it was."""
        hearing, watch = self.assistant.hearing(), Stopwatch()
        with watch.stage("recognition"):
            draft = hearing.hear(recording, self.draft)
        if draft is None:
            silence = render(Utter("utter_silence"), self.assistant.project.domain, self.tracker)
            return Turn(Parse(""), (silence,), self.awaiting, self.tracker.agenda.plan, ms=watch.ms)
        turn = self.commit(draft)
        return replace(turn, ms={**watch.ms, **turn.ms})

    def _understand(self, text: str, agenda: Agenda, world: World) -> Parse:
        pipeline = self.assistant.learning.pipeline
        parse = pipeline.parse(text, world.context)
        if agenda.question and (answer := self.assistant.trained.answers.get(plain(text))):
            return Parse(text, Intent(answer, 1.0))
        splitter = ClauseSplitter(
            lambda clause: pipeline.parse(clause, world.context),
            self.assistant.trained.openers,
            lambda clause: is_complete(world.skills[clause.intent.name], clause, world),
            world.now,
        )
        return splitter.split(parse) if world.skills else parse


def checked(text: str) -> str:
    """The text as every later stage can take it."""
    if len(text) > MAX_CHARACTERS:
        raise HelprError(f"That is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    # Half of a surrogate pair and NUL can be typed, but neither stored nor passed to a shell.
    return text.encode(errors="replace").decode().replace("\0", " ").strip()
