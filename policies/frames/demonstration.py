"""Notes what is done in a dialog, and picks the steps that "remember that as" means."""

from collections.abc import Sequence
from dataclasses import replace

from ...actions.api.action import Action
from ...nlu.commands.routines.taught import stored_mark
from ...nlu.tasks import Step
from ..request import Request
from ..settings import SETTINGS
from ..world import World
from .stack import Agenda, Shown
from .steps import as_step, without_wording


def noting(request: Request, before: Agenda, after: Agenda, world: World) -> Agenda:
    """Once a request has run. A reading is no step of the dialog, but may be one of a routine."""
    action = world.actions[request.action]
    new = [it for it in after.steps if not any(it is each for each in before.steps)]
    if action.reads_only and not request.undoing:
        worded = as_step(request, None, world, wording=True)
        noted = [Shown(None, worded, world.now)]
    elif len(new) == 1 and not stored_mark(new[0]):
        worded = as_step(request, new[0].app, world, wording=True)
        noted = [Shown(new[0], worded, world.now, request.private)]
    else:
        noted = [Shown(it, it, world.now) for it in new]
    return replace(after, shown=(*after.shown, *noted)[-SETTINGS.max_steps :])


def standing(agenda: Agenda) -> list[Shown]:
    """Without what has been undone, corrected or forgotten since."""
    steps = agenda.steps
    return [it for it in agenda.shown if not it.step or any(it.step is each for each in steps)]


def meant(shown: Sequence[Shown], world: World) -> list[Shown]:
    """The latest stretch of deeds that belong together."""
    start = max((at for at in range(1, len(shown)) if _starts_anew(shown, at, world)), default=0)
    stretch = list(shown[start:])
    lasting = [it for it in stretch if not _is_one_off(_action(it, world))] or stretch[-1:]
    return [
        each
        for at, each in enumerate(lasting)
        if not any(_overrides(it, each, world) for it in lasting[at + 1 :])
    ]


def discreet(shown: Shown, world: World) -> Step:
    """What may be kept of the step without asking."""
    is_private = shown.private and shown.step
    return (shown.step if is_private else None) or without_wording(shown.worded, world)


def _starts_anew(shown: Sequence[Shown], at: int, world: World) -> bool:
    """After a pause; or after a message amid passing questions, which is nobody's showing."""
    earlier, rest = [_action(it, world) for it in shown[:at]], shown[at:]
    if stored_mark(shown[at].worded):
        return False  # Finding one's way on a screen takes time.
    if shown[at].at - shown[at - 1].at > SETTINGS.showing_pause:
        return True
    were_errands = all(it.reads_only or {"looks_up", "shows"} & {*it.roles} for it in earlier[:-1])
    asked_in_passing = any(it.reads_only for it in earlier[:-1])
    return bool(earlier[-1].confirm) and were_errands and asked_in_passing and len(rest) > 1


def _is_one_off(action: Action) -> bool:
    """A sum, a question of fact, or a fact that was told."""
    sentence = action.takes("sentence")
    return bool(sentence and sentence.required and not sentence.kind.stored)


def _overrides(later: Shown, earlier: Shown, world: World) -> bool:
    """The same level or setting again. Two taps or two "louder"s both count."""
    action, other = _action(later, world), _action(earlier, world)
    if action.takes("level") or action.takes("choice"):
        choice = action.takes("choice")
        one, two = (choice and it.worded.arguments.get(choice.name) for it in (later, earlier))
        is_akin = bool(action.subject) and action.subject == other.subject
        return is_akin and one == two
    is_same = replace(later.worded, said="") == replace(earlier.worded, said="")
    return is_same and (action.reads_only or bool({"shows", "looks_up"} & {*action.roles}))


def _action(shown: Shown, world: World) -> Action:
    return world.actions[shown.worded.action]
