"""Which names a routine may have, and where an utterance mentions one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...english import cues, routines, step_edits
from ...names import NameIndex
from ...parse import START_TASK
from ...plans.routines import spoken_key
from ...tasks import Step, Task
from ...tokens import plain, tokenize
from ..expectation import Expectation, Signature, slot_for
from ..reader import SETTINGS, Reader, is_complete
from ..reading import CONTROLS, Control
from ..values.arguments import read_arguments
from .taught import stored_mark

LONGEST_NAME = 100
RUN, TEACH, FORGET = START_TASK, "remember_routine", "forget_routine"
DEFINE, EDIT = "define_routine", "edit_routine"
_OWN_INTENTS = (*CONTROLS, TEACH, FORGET, DEFINE, EDIT)


def name_fault(
    name: str, steps: Sequence[Step], reader: Reader
) -> Literal["", "unsayable", "command"]:
    """A name may be a request that the routine itself carries out, as "drive home" may."""
    if not tokenize(name) or len(name) > LONGEST_NAME or name.startswith("/"):
        return "unsayable"
    if not reader.actions:
        return ""
    parse = reader.parse(name)
    action = reader.actions.get(parse.intent.name)
    # "Delete all the laps of the timer" is too particular to stand in the way of a "stop".
    is_particular = len(tokenize(name)) > SETTINGS.short_words and any(map(stored_mark, steps))
    if is_vital(name, reader) and not (is_particular and action and not action.confirm):
        return "command"
    if not action or parse.intent.confidence < SETTINGS.sure_name or cues.is_remark(name):
        return ""
    if any(map(stored_mark, steps)) and len(tokenize(name)) > 2:
        return ""  # A task that was shown on the screen is the user's own way to do that.
    values = read_arguments(action, parse, reader).first
    choices = {it.name: values.get(it.name) for it in action.parameters if it.choices}
    if step_edits.is_like_a_name(name) and not set(choices.values()) & set(plain(name).split()):
        return ""
    texts = (values.get(it.name, "") for it in action.parameters if it.hears == "text")
    said = set(plain(" ".join(map(str, texts))).split())
    opened = reader.named_app(parse) if "opens" in action.roles else None
    does_it = any(
        it.action == action.name
        and opened in (None, "", it.app)
        and choices.items() <= it.arguments.items()
        and said <= set(plain(" ".join(map(str, it.arguments.values()))).split())
        for it in steps
    )
    does_it = does_it or any(_opens_its_app(it, action, reader) for it in steps)
    is_whole = is_complete(action, values) or len(tokenize(name)) == 1
    return "command" if is_whole and not does_it else ""


def _opens_its_app(step: Step, action: Signature, reader: Reader) -> bool:
    """Opening Uber is a way to "ride home". An app that isn't known here may be one too."""
    opener, app = reader.with_role("opens"), reader.context.apps.get(step.app)
    is_opening = opener and opener is not action and step.action == opener.name
    return bool(is_opening and slot_for(action, "app") and (not app or action.name in app.does))


def is_vital(name: str, reader: Reader) -> bool:
    """Whether it answers, stops, calls or sends. No stored routine, however old, takes that."""
    if reader.vocabulary.control(name):
        return True
    parse = reader.parse(name)
    if parse.intent.confidence < SETTINGS.sure_name or step_edits.is_like_a_name(name):
        return False
    action = reader.actions.get(parse.intent.name)
    if action is None:
        # "Do not show previews on the lock screen" calls nothing off.
        is_long = len(tokenize(name)) > 1.5 * SETTINGS.short_words
        is_a_wish = is_long and parse.intent.name == Control.LEAVE.value
        return parse.intent.name in _OWN_INTENTS and reader.is_instruction(name) and not is_a_wish
    ends_a_call = any(it.confirm and it.undo == action.name for it in reader.actions.values())
    is_grave = action.confirm or ends_a_call or "silences" in action.roles
    return bool(is_grave) and (reader.is_instruction(name) or len(tokenize(name)) == 1)


@dataclass(frozen=True)
class RoutineMention:
    routine: Task | None
    """None if the user has no routine of that name."""
    name: str
    before: str
    after: str
    is_marked: bool
    """The words say that it is a routine."""
    is_exact: bool = True
    has_an_article: bool = False


def mentions(text: str, expectation: Expectation) -> list[RoutineMention]:
    """The surest first."""
    exact = sorted(
        _exact(text, expectation.routines), key=lambda it: (-it.is_marked, -len(it.name))
    )
    return exact if any(it.is_marked for it in exact) else [*_vague(text, expectation), *exact]


def _exact(text: str, known: Sequence[Task]) -> Iterator[RoutineMention]:
    keys, tokens = {spoken_key(it.description): it for it in known}, tokenize(text)
    longest = max(map(len, keys), default=0)
    for first, token in enumerate(tokens if keys else ()):
        key = ""
        for last in tokens[first:]:
            if len(key := key + last.word) > longest + 1:
                break
            is_owner = text[: last.end].lower().endswith(("'s", "\u2019s")) and key not in keys
            if routine := keys.get(key[:-1] if is_owner else key):
                end = last.end - 2 * is_owner
                before, after = text[: token.start], text[end:]
                left, right, is_marked = routines.mention_edges(before, after)
                before, name = before[: len(before) - left], text[token.start : end]
                mention = RoutineMention(routine, name, before, after[right:], is_marked)
                yield replace(mention, has_an_article=bool(plain(text[len(before) : token.start])))


def _vague(text: str, expectation: Expectation) -> Iterator[RoutineMention]:
    """As "that routine", or "my morning routine" for one called "good morning"."""
    known = expectation.routines
    for found in routines.vague_mentions(text):
        name = found[1].strip()
        index = NameIndex({str(at): [it.description] for at, it in enumerate(known)})
        near = [known[int(it.key)] for it in index.match(name)]
        if not name:
            near = [it for it in [expectation.routine or expectation.just_ran] if it] or [*known]
        routine = near[0] if len(near) == 1 else None
        yield RoutineMention(routine, name, text[: found.start()], text[found.end() :], True, False)
