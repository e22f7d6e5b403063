"""Reads a routine's name as the order to run it: alone, varied, or as one part of a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...english import cues, edits, modifiers, openings, routines, step_edits
from ...english.routines import Opening
from ...parse import OUT_OF_SCOPE, Parse
from ...plans.clarification import describe
from ...tasks import Plan, Task
from ...tokens import plain, tokenize
from ..expectation import slot_for
from ..reader import SETTINGS, is_sure
from ..reading import (
    CALLING_OFF,
    Control,
    Describe,
    Goal,
    Reading,
    Reuse,
    RunRoutine,
    Start,
    Unused,
    named,
)
from ..values.bounds import blanked
from .edits import StepEditor, Steps
from .names import RUN, RoutineMention, is_vital

_CHAT = ("greet", "thanks", "goodbye", Control.CONFIRM.value)


def read_run(parse: Parse, found: Sequence[RoutineMention], editor: StepEditor) -> Reading | None:
    runs = (_Run(named(parse, RUN), parse, it, it.routine, editor) for it in found if it.routine)
    return next(filter(None, (each.reading() for each in runs)), None)


@dataclass(frozen=True)
class _Run:
    parse: Parse
    heard: Parse
    mention: RoutineMention
    routine: Task
    editor: StepEditor

    def reading(self) -> Reading | None:
        mention, reader = self.mention, self.editor.reader
        opening = self._opening()
        if opening is None:
            return None
        is_explicit = opening.has_verb or mention.is_marked
        if not is_explicit and is_vital(self.routine.description, reader):
            return None
        own = Steps(tuple(map(Reuse, self.routine.steps)))
        earlier = self._earlier(opening, own, is_explicit)
        steps = earlier and self._later(earlier, is_explicit)
        if not isinstance(steps, Steps):
            return steps
        if not mention.is_exact and mention.name:
            plan = Plan(self.routine.steps, 1, routine=self.routine)
            offer = Goal((plan,), describe(plan, self.parse)[:1])
            return Reading(self.parse, (offer,)) if steps == own else None
        entries = None if steps.entries == own.entries else steps.entries
        return Reading(self.parse, (RunRoutine(self.routine, entries),), steps.left_out)

    def _opening(self) -> Opening | None:
        """Before "my ... routine", the classifier may know a verb that the grammar doesn't."""
        mention, reader = self.mention, self.editor.reader
        before = mention.before
        is_a_mode = mention.is_marked or step_edits.is_like_a_name(mention.name)
        if found := routines.opening(before, is_a_mode):
            return found
        is_brief = len(tokenize(routines.bare(before))) <= SETTINGS.short_words
        if not (mention.is_marked and is_brief) or self._is_no_order(before):
            return None
        parse = reader.parse(routines.as_example(before, ""))
        is_a_run = is_sure(parse) and parse.intent.name == RUN and not cues.is_remark(before)
        return Opening("", True, True) if is_a_run else None

    def _is_no_order(self, before: str) -> bool:
        first = plain(routines.bare(before)).partition(" ")[0]
        asks = cues.is_question_word(first) or openings.question_opening(f"{before} it")
        return bool(asks or openings.negated_verb(f"{before} it") or cues.negates(before))

    def _earlier(self, opening: Opening, steps: Steps, is_explicit: bool) -> Steps | None:
        """With the requests before the name. None if the name is a part of one of them."""
        rest, reader = opening.rest, self.editor.reader
        if not rest:
            return steps
        if wait := self._wait(rest):
            return replace(steps, left_out=(wait,)) if is_explicit else None
        if cues.breaks_off(rest) or (not opening.is_joined and self._is_no_order(rest)):
            return None
        new = self._part(rest)
        if new is None or (not opening.is_joined and not cues.is_remark(rest) and not new.entries):
            return None
        joint = self.mention.before.removeprefix(rest)
        is_unread = not new.entries and any(it.trouble == "request" for it in new.left_out)
        if is_unread and not (is_explicit or routines.says_then(joint)):
            return None  # It is one of the things in "buy eggs, coffee and milk".
        last = new.entries[-1] if new.entries else None
        action = reader.actions[last.action] if isinstance(last, Start) else None
        is_open = slot_for(action, "dictation", "items") or cues.is_telling(rest)
        start = self.heard.text.find(self.mention.name)
        is_a_value = action and any(
            it.start <= start < it.end and it.entity != "routine" for it in self.heard.entities
        )
        if (is_open or is_a_value) and not (is_explicit and opening.is_joined):
            return None
        return Steps((*new.entries, *steps.entries), new.left_out)

    def _later(self, steps: Steps, is_explicit: bool) -> Steps | Reading | None:
        after, editor = self.mention.after, self.editor
        if routines.is_courtesy(after):
            return steps
        tie, words = routines.sequel(after) or (self._unpaused(after), after)
        wait = self._wait(after) if tie != "but" else None
        is_a_change = tie and not (tie == "pause" and cues.is_about_oneself(words))
        changed = editor.edited(steps, words, adds=tie == "and") if is_a_change else None
        if changed and not (wait and tie != "link"):
            return changed
        if wait:
            return replace(steps, left_out=(*steps.left_out, wait)) if is_explicit else None
        if tie in ("and", "pause"):
            other = editor.reading(words)
            if edits.corrects(words) and any(isinstance(it, RunRoutine) for it in other.commands):
                return replace(other, parse=self.parse)
            if any(it in (*CALLING_OFF, Control.LEAVE) for it in other.commands):
                return Reading(named(self.parse, Control.LEAVE.value), (Control.LEAVE,))
            part = self._part(words)
            return part and replace(steps, left_out=(*steps.left_out, *part.left_out))
        if tie == "but" or (tie and is_explicit):
            return Reading(self.parse, (Describe(self.routine, words),))
        return None

    def _unpaused(self, after: str) -> str:
        """A recogniser may leave out the comma of "goodnight, see you tomorrow"."""
        reader, words = self.editor.reader, routines.bare(after)
        parse = reader.parse(words)
        is_chat = parse.intent.name in _CHAT or cues.is_about_oneself(words)
        is_a_request = reader.sure_action(parse) and reader.is_instruction(words)
        is_its_own = is_chat or (
            is_a_request and not reader.sure_action(reader.parse(self.mention.name))
        )
        return "pause" if is_its_own and len(tokenize(words)) > 1 else ""

    def _part(self, text: str) -> Steps | None:
        """Another part of the sentence. A remark asks for nothing, and a ban isn't understood."""
        reader, new = self.editor.reader, self.editor.read(text)
        intent, words = reader.parse(text).intent.name, routines.bare(text)
        if openings.negated_verb(text):
            return None
        if new.entries and not cues.is_remark(words):
            return new
        is_idle = intent in (*_CHAT, OUT_OF_SCOPE, Control.DENY.value) or cues.is_remark(words)
        if reader.is_instruction(words) or not (is_idle or not plain(words)):
            return new
        return Steps(
            (), tuple(Unused("condition", it.written) for it in modifiers.conditions(text))[:1]
        )

    def _wait(self, text: str) -> Unused | None:
        """The words, if they only say when."""
        reader, words = self.editor.reader, routines.trimmed(text)
        if any(modifiers.opens_with(it) for it in modifiers.conditions(words)):
            return Unused("condition", words)
        times = [*reader.timing(words), *reader.moments(words)]
        rest = routines.bare(blanked(words, times))
        return Unused("time", words) if times and edits.is_bare(rest) else None
