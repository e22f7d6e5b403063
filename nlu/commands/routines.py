"""Reads an utterance as a routine to run, make, change, hear or delete."""

from dataclasses import dataclass, replace

from ..english import cues, openings, routines, step_edits
from ..parse import Parse
from ..plans.routines import namesake
from ..tasks import Task
from ..tokens import plain, tokenize
from .clauses import without_hesitations
from .expectation import Expectation
from .goals import read_goal
from .reader import SETTINGS, Reader, is_sure
from .reading import (
    CONTROLS,
    Command,
    Control,
    Define,
    Describe,
    Forget,
    Reading,
    Reuse,
    RunRoutine,
    Teach,
    Unused,
    named,
)
from .routine_edits import StepEditor, Steps, Understand
from .routine_names import RoutineMention, mentions
from .routine_runs import RUN, read_run
from .taught import taught_task

TEACH, DEFINE, EDIT, FORGET = "remember_routine", "define_routine", "edit_routine", "forget_routine"
_INTENTS = {Teach: TEACH, Forget: FORGET, Describe: Control.LIST_ROUTINES.value, RunRoutine: RUN}
_ENDINGS = (Control.DENY.value, Control.NEXT.value, Control.STOP.value, "goodbye", "thanks")
_WAYS_OUT = (Control.CANCEL, Control.UNDO, Control.REPEAT, Control.HELP, Control.CONFIRM)


def read_routine(
    parse: Parse, expectation: Expectation, reader: Reader, understand: Understand
) -> Reading | None:
    """A routine's name outranks what its words usually mean, unless they answer a question."""
    text = without_hesitations(parse.text)
    if text.startswith("/") or len(tokenize(text)) > SETTINGS.most_words:
        return None
    editor = StepEditor(expectation, reader, understand)
    words = _Words(parse, text, expectation, reader, editor)
    found = mentions(text, expectation)
    if expectation.awaits == "value":
        found = [it for it in found if it.is_marked]
    command = words.answer() or words.teaching() or words.definition()
    command = command or next(filter(None, map(words.about, found)), None)
    if not command and (run := read_run(parse, found, replace(editor, is_lasting=False))):
        is_a_step = (
            expectation.awaits == "step"
            and run.commands[:1]
            and not any(
                isinstance(it, RunRoutine) and it.routine == expectation.routine
                for it in run.commands
            )
        )
        if not is_a_step:
            return run
    if not command and expectation.awaits == "step":
        return words.step()
    if not command and expectation.awaits != "value":
        command = words.follow_up() or words.taught() or words.by_intent(found)
    return words.reading(command) if command else words.paraphrase(found)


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

    def teaching(self) -> Teach | None:
        """All that follows "remember that as" is the name, even if it sounds like a request."""
        found, action = routines.naming(self.text), self.reader.sure_action(self.parse)
        is_meant = (
            self.expectation.was_shown
            or not action
            or action.confirm
            or cues.leading_verb(self.text) == "remember"
        )
        is_a_fact = (
            action and action.undo and "fact" in action.name and not self.expectation.was_shown
        )
        return Teach(*found) if found and is_meant and not is_a_fact else None

    def definition(self) -> Command | None:
        found = routines.definition(self.text)
        if found is None:
            return None
        is_whole = found.name or not found.is_named
        name, steps = (found.name, found.rest) if is_whole else self._cut(found.rest)
        if is_whole and steps and self.text.startswith(steps) and self._is_quoting(steps):
            return None
        if routines.means_what_was_done(steps):
            return Teach(name)
        if routines.is_courtesy(steps):
            return Define(name)
        old = namesake(name, self.expectation.routines)
        if old and step_edits.opens_an_edit(steps) and (edit := self._edit(old, steps)):
            return edit
        new = self.editor.read(steps)
        return Define(name, new.entries, left_out=new.left_out)

    def _is_quoting(self, before: str) -> bool:
        """True of "tell Tom to leave when I say go", and of "what happens when I say ..."."""
        steps = self.editor.read(before)
        return not steps.entries or (cues.is_telling(before) and len(steps.entries) == 1)

    def _cut(self, rest: str) -> tuple[str, str]:
        """The name ends at a pause, else where a request surely starts."""
        ways = list(routines.cuts(rest))
        known = [it for it in ways if it[2] or namesake(it[0], self.expectation.routines)]
        starts = [it for it in ways if self._opens_steps(it[1])]
        # In "morning run start a timer", the first verb is the name's.
        if len(starts) > 1 and len(starts[1][1].split()) == len(starts[0][1].split()) - 1:
            starts = starts[not routines.opens_with_a_link(starts[0][1]) :]
        paused = [
            it for it in known if it in starts or not starts or len(it[1]) > len(starts[0][1])
        ]
        paused = [it for it in paused if it in starts] or [it for it in paused if it[2]]
        name, steps, _ = next(iter([*paused[:1], *starts, *known]), (routines.as_name(rest), "", 0))
        return name, steps

    def _opens_steps(self, text: str) -> bool:
        if routines.means_what_was_done(text):
            return True
        reader = self.reader
        words = routines.bare(routines.as_requests(text, reader.vocabulary.is_verb))
        verb = plain(words).partition(" ")[0]
        is_asked = reader.vocabulary.is_verb(verb) or cues.is_question_word(verb)
        if not is_asked or not plain(words):
            return False
        first = next(step_edits.parts(words), (words,))[0]
        parses = (reader.parse(it) for it in (first, " ".join(words.split()[:5])))
        return any(
            is_sure(it) and it.intent.name != RUN and reader.vocabulary.opens(it.intent.name, verb)
            for it in parses
        )

    def about(self, mention: RoutineMention) -> Command | None:
        """Anything but running it."""
        routine, before, after = mention.routine, mention.before, mention.after
        name = routines.new_name(before, after, mention.is_marked)
        change = step_edits.about_a_routine(before, after, mention.is_marked)
        is_asked, deletes = routines.asks_about(before, after), routines.deletes(before, after)
        if mention.is_marked and cues.is_dictating(before):
            return None
        if routine is None:
            is_about_one = name is not None or is_asked or (change and self._is_edit(mention))
            return Describe(None, mention.name) if is_about_one else None
        if is_asked:
            return Describe(routine)
        if deletes and (mention.is_exact or not mention.name):
            return Forget(routine.description)
        if name is not None:
            return Define(name, _steps(routine).entries, routine)
        if not change:
            return None
        if edit := self._edit(routine, change):
            return edit
        if step_edits.is_vague(change):
            return Define(routine.description, _steps(routine).entries, routine, goes_on=True)
        return Describe(routine, change) if self._is_edit(mention) else None

    def _is_edit(self, mention: RoutineMention) -> bool:
        """False of "add milk to shopping", even where a routine is so called."""
        action = self.reader.sure_action(self.parse)
        subjects = {it.subject for it in self.reader.actions.values()}
        words = plain(routines.bare(mention.before)).split()[1:3]
        is_a_step = any(it in subjects or self.reader.vocabulary.is_verb(it) for it in words)
        if mention.is_marked:
            return not action or bool(step_edits.opens_an_edit(self.text))
        return not action or (is_a_step and routines.is_courtesy(mention.after))

    def _edit(self, routine: Task, change: str, adds: bool = False) -> Define | None:
        new = self.editor.edited(_steps(routine), change, adds)
        return Define(routine.description, new.entries, routine, new.left_out) if new else None

    def step(self) -> Reading | None:
        """While a routine is being dictated, a request is its next step."""
        routine, intent = self.expectation.routine, self.parse.intent.name
        assert routine
        rest = routines.before_closing(self.text)
        is_brief = is_sure(self.parse) and len(tokenize(self.text)) <= SETTINGS.short_words
        if self.expectation.ringing and intent == Control.STOP.value:
            return None
        if rest == "":
            return self.reading(Control.DENY)
        if is_brief and CONTROLS.get(intent) in _WAYS_OUT:
            return self.reading(CONTROLS[intent])
        text = rest or self.text
        command = self.follow_up(text, adds=True) or self._edit(routine, text, adds=True)
        if not command and is_brief and intent in _ENDINGS:
            return self.reading(Control.DENY)
        left_out = (Unused("request", routines.trimmed(text)),)
        command = command or Define(routine.description, _steps(routine).entries, routine, left_out)
        return self.reading(command, *[Control.DENY] * bool(rest))

    def follow_up(self, text: str = "", adds: bool = True) -> Command | None:
        """Just after a routine was made, changed or read out: "also turn off Wi-Fi"."""
        routine, text = self.expectation.routine, text or self.text
        if routine is None:
            return None
        for it in routines.pronouns(text):
            before, after = text[: it.start()], text[it.end() :]
            is_own = routines.new_name(before, after, True) is not None or routines.asks_about(
                before, after
            )
            is_own = is_own or (routines.deletes(before, after) and it[0].lower() == "it")
            change = step_edits.about_a_routine(before, after, False)
            if is_own:
                return self.about(RoutineMention(routine, "", before, after, True))
            if (
                (opening := routines.opening(before, False))
                and opening.has_verb
                and not opening.rest
                and routines.is_courtesy(after)
            ):
                return RunRoutine(routine)
            if change and (edit := self._edit(routine, change)):
                return edit
        return self._edit(routine, text, adds) if step_edits.opens_an_edit(text) else None

    def taught(self) -> RunRoutine | None:
        task = taught_task(self.parse, self.expectation, self.reader)
        return RunRoutine(task) if task else None

    def by_intent(self, found: list[RoutineMention]) -> Command | None:
        """In wordings that only the classifier knows."""
        mention = next((it for it in found if it.is_marked), None)
        example = routines.as_example(mention.before, mention.after) if mention else self.text
        parse = self.reader.parse(example)
        intent, routine = (
            parse.intent.name if is_sure(parse) else "",
            mention.routine if mention else None,
        )
        name = next((str(it.value) for it in self.parse.entities if it.entity == "routine"), "")
        if (
            self.parse.intent.name == DEFINE
            and is_sure(self.parse)
            and routines.has_noun(self.text)
        ):
            return Define(name)
        if intent == EDIT and routines.has_noun(self.text):
            if not routine:
                return Describe(None, mention.name if mention else "")
            return Define(routine.description, _steps(routine).entries, routine, goes_on=True)
        if intent == Control.LIST_ROUTINES.value and mention and (routine or mention.name):
            return Describe(routine, "" if routine else mention.name)
        if intent == FORGET and mention and routine and mention.is_exact:
            return Forget(routine.description)
        return None

    def paraphrase(self, found: list[RoutineMention]) -> Reading | None:
        """Other words for a routine get an offer, unless they are a request in their own right."""
        parse, reader = self.parse, self.reader
        plan = next(iter(parse.plans), None)
        if not (plan and plan.routine) or self.expectation.awaits == "value":
            return None
        action, text = reader.sure_action(parse), self.text
        is_chat = parse.intent.name in ("greet", "goodbye")
        is_a_remark = cues.is_remark(text) and not (action and action.confirm)
        is_other = openings.negated_verb(text) or reader.timing(text) or "?" in text
        if is_other or self.expectation.awaits or not (is_chat or is_a_remark):
            return None
        if action and all(it.action != action.name for it in plan.routine.steps):
            return None
        return read_goal(named(parse, RUN), self.expectation, reader)


def _steps(routine: Task) -> Steps:
    return Steps(tuple(map(Reuse, routine.steps)))
