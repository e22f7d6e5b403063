"""Reads an utterance as a routine to run, make, change, hear or delete."""

from dataclasses import dataclass, replace

from ...english import cues, routines, step_edits
from ...parse import Parse
from ...tasks import Task
from ...tokens import plain, tokenize
from ..expectation import Expectation, slot_for
from ..reader import SETTINGS, Reader, is_sure
from ..reading import (
    CONTROLS,
    Command,
    Control,
    Define,
    Describe,
    Forget,
    Reading,
    Reuse,
    RunRoutine,
    Start,
    Teach,
    named,
)
from .definitions import read_definition, read_naming
from .edits import StepEditor, Understand
from .names import DEFINE, EDIT, FORGET, RUN, TEACH, RoutineMention, mentions
from .runs import read_run
from .taught import taught_task

_INTENTS = {Teach: TEACH, Forget: FORGET, Describe: Control.LIST_ROUTINES.value, RunRoutine: RUN}
_ENDINGS = (Control.DENY.value, Control.NEXT.value, Control.STOP.value, "goodbye", "thanks")
_WAYS_OUT = (Control.CANCEL, Control.UNDO, Control.REPEAT, Control.HELP, Control.CONFIRM)


def read_routine(
    parse: Parse, expectation: Expectation, reader: Reader, understand: Understand
) -> Reading | None:
    """A routine's name outranks what its words usually mean, unless they answer a question."""
    if parse.text.startswith("/"):
        return None
    text, editor = routines.fluent(parse.text), StepEditor(expectation, reader, understand)
    words, is_asked = (
        _Words(parse, text, expectation, reader, editor),
        expectation.awaits == "value",
    )
    found = [it for it in mentions(text, expectation) if it.is_marked or not is_asked]
    command = words.answer() or read_naming(parse, text, editor) or read_definition(text, editor)
    if command := command or next(filter(None, map(words.about, found)), None):
        return words.reading(command)
    if expectation.awaits == "step":
        # Its own name tries it out. Another's is one more step.
        found = [it for it in found if it.routine == expectation.routine]
    if run := read_run(parse, found, replace(editor, is_lasting=False)):
        return run
    if expectation.awaits == "step":
        return words.step()
    command = (
        None if is_asked else words.taught() or words.follow_up(text) or words.by_intent(found)
    )
    return words.reading(command) if command else None


@dataclass(frozen=True)
class _Words:
    parse: Parse
    text: str
    expectation: Expectation
    reader: Reader
    editor: StepEditor

    def reading(self, *commands: Command) -> Reading:
        first = commands[0]
        own = EDIT if isinstance(first, Define) and first.routine else DEFINE
        intent = first.value if isinstance(first, Control) else _INTENTS.get(type(first), own)
        return Reading(named(self.parse, intent), commands)

    def answer(self) -> Command | None:
        """To "Replace it?" and "Shall I keep the words?"."""
        if not self.expectation.about_a_routine:
            return None
        if routines.agrees(self.text):
            return Control.CONFIRM
        if routines.gives_a_name(self.text) and not self.expectation.routine:
            return Teach(routines.as_name(self.text))
        return Control.DENY if routines.declines(self.text) else None

    def about(self, mention: RoutineMention) -> Command | None:
        """Anything but running it."""
        routine, before, after = mention.routine, mention.before, mention.after
        if cues.is_dictating(before):
            return None
        name = routines.new_name(before, after, mention.is_marked)
        change = step_edits.about_a_routine(before, after, mention.is_marked)
        is_asked = routines.asks_about(before, after, mention.is_marked)
        if routine is None:
            is_about_one = name is not None or is_asked or (change and self._is_edit(mention))
            return Describe(None, mention.name) if is_about_one else None
        if is_asked:
            return Describe(routine)
        if routines.deletes(before, after, mention.is_marked) and (
            mention.is_exact or not mention.name
        ):
            return None if self._was_a_value(mention) else Forget(routine.description)
        if name is not None:
            return replace(_as_it_is(routine), name=name)
        if not change or self._is_a_mere_word(mention, change):
            return None
        if step_edits.is_vague(change):
            return replace(_as_it_is(routine), goes_on=True)
        edit = self.editor.revision(routine, change)
        return edit or (Describe(routine, change) if self._is_edit(mention) else None)

    def _is_a_mere_word(self, mention: RoutineMention, change: str) -> bool:
        """Whether the name is a part of some other request: "wake me at six in the morning"."""
        reader, after = self.reader, mention.after
        if mention.is_marked or after.startswith(("'", "\u2019")):
            return False
        start = len(self.text) - len(after) - len(mention.name)
        is_a_time = any(it.start <= start < it.end for it in reader.moments(self.text))
        if is_a_time and mention.has_an_article:
            return True
        action = reader.sure_action(self.parse)
        if step_edits.leads_to_the_name(mention.before):
            is_a_deed = reader.is_instruction(step_edits.as_deed(change))
            return not is_a_deed and bool(action or step_edits.orders(mention.before))
        is_a_list = slot_for(action, "items") and step_edits.may_be_a_list(mention.name)
        if is_a_list and len(step_edits.naming_words(change)) < 3:
            return True
        is_a_thing = action and mention.has_an_article and not self._is_edit(mention)
        return bool(is_a_thing) or step_edits.goes_on_as_a_noun(after)

    def _was_a_value(self, mention: RoutineMention) -> bool:
        """After "put coffee on my list", "remove the coffee" is about the list."""
        said = f" {plain(self.expectation.words)} "
        return not mention.is_marked and f" {plain(mention.name)} " in said

    def _is_for_now(self, text: str, edit: Define) -> bool:
        """Just after a routine was saved, "add milk to my list" and "make a note" still are."""
        if step_edits.has_a_lead(text) or self.expectation.awaits == "step":
            return False
        if any(
            not it.is_marked
            for it in mentions(text, self.expectation)
            if it.routine == edit.routine
        ):
            return True  # Its name is there, and yet no change to it was asked for.
        if not self.reader.sure_action(self.parse):
            return False
        adds_a_step = any(isinstance(it, Start) for it in edit.steps)
        return step_edits.has_its_own_target(text) or (adds_a_step and step_edits.orders(text))

    def _is_edit(self, mention: RoutineMention) -> bool:
        """False of "add milk to shopping", even where a routine is so called."""
        action = self.reader.sure_action(self.parse)
        if mention.is_marked:
            return not action or step_edits.opens_an_edit(self.text)
        subjects = {it.subject for it in self.reader.actions.values()}
        words = plain(routines.bare(mention.before)).split()[1:3]
        is_a_step = any(it in subjects or self.reader.vocabulary.is_verb(it) for it in words)
        return not action or (is_a_step and routines.is_courtesy(mention.after))

    def step(self) -> Reading | None:
        """While a routine is being dictated, a request is its next step."""
        routine, intent = self.expectation.routine, self.parse.intent.name
        assert routine
        rest = routines.before_closing(self.text)
        is_brief = is_sure(self.parse) and len(tokenize(self.text)) <= SETTINGS.short_words
        if self.expectation.ringing and intent == Control.STOP.value:
            return None
        if rest == "" or (is_brief and intent in _ENDINGS):
            return self.reading(Control.DENY)
        if is_brief and CONTROLS.get(intent) in _WAYS_OUT:
            return self.reading(CONTROLS[intent])
        text = rest or self.text
        command = self.follow_up(text) or self.editor.revision(routine, text, adds=True)
        if command is None:
            same, new = _as_it_is(routine), self.editor.read(text)
            command = replace(same, steps=(*same.steps, *new.entries), left_out=new.left_out)
        return self.reading(command, *[Control.DENY] * bool(rest))

    def follow_up(self, text: str) -> Command | None:
        """Just after a routine was made, changed or read out: "rename it", "also mute"."""
        routine = self.expectation.routine
        if routine is None:
            return None
        for it in routines.pronouns(text):
            before, after = text[: it.start()], text[it.end() :]
            is_own = routines.new_name(before, after, True) is not None
            is_own = is_own or routines.asks_about(before, after, False)
            if is_own or (routines.deletes(before, after, False) and it[0].lower() == "it"):
                return self.about(RoutineMention(routine, "", before, after, True))
            if routines.tries_out(before, after):
                return RunRoutine(routine)
            change = step_edits.about_a_routine(before, after, False)
            if change and (edit := self.editor.revision(routine, change, adds=True)):
                return edit
        is_an_edit = step_edits.opens_an_edit(text)
        edit = self.editor.revision(routine, text, adds=True) if is_an_edit else None
        return None if edit and self._is_for_now(text, edit) else edit

    def taught(self) -> RunRoutine | None:
        task = taught_task(self.parse, self.expectation, self.reader)
        return RunRoutine(task) if task else None

    def by_intent(self, found: list[RoutineMention]) -> Command | None:
        """In wordings that only the classifier knows."""
        if not routines.has_noun(self.text):
            return None
        if self.parse.intent.name == DEFINE and is_sure(self.parse):
            tagged = (str(it.value) for it in self.parse.entities if it.entity == "routine")
            return Define(next(tagged, ""))
        mention = next((it for it in found if it.is_marked), None)
        example = routines.as_example(mention.before, mention.after) if mention else self.text
        parse, routine = self.reader.parse(example), mention.routine if mention else None
        intent, name = parse.intent.name * is_sure(parse), mention.name if mention else ""
        if intent == EDIT:
            return replace(_as_it_is(routine), goes_on=True) if routine else Describe(None, name)
        if intent == Control.LIST_ROUTINES.value and (routine or name):
            return Describe(routine, "" if routine else name)
        if intent == FORGET and mention and routine and mention.is_exact:
            return Forget(routine.description)
        return None


def _as_it_is(routine: Task) -> Define:
    return Define(routine.description, tuple(map(Reuse, routine.steps)), routine)
