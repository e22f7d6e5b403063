"""Makes, changes and deletes routines. Every way to a stored routine passes through `keep`."""

from dataclasses import replace
from typing import Any

from ...actions.api.result import Ask
from ...nlu.commands.reading import Control, Define, Pick, Reuse, Set, Teach
from ...nlu.plans.routines import namesake
from ...nlu.tasks import Step, Task
from ..effects import Erase, Flow, IsLocked, Remember, Utter
from ..request import Request, Scene
from ..world import World
from .drafts import (
    AddingSteps,
    Detailing,
    KeepingWords,
    NamingDraft,
    Replacing,
    RoutineChange,
    RoutineDraft,
    RoutineInView,
)
from .moves import as_request
from .requests import ask, ask_for
from .stack import Agenda, Asking
from .steps import as_step, messages_of, varied, wording_of


def define(command: Define, agenda: Agenda, world: World) -> Flow[Agenda]:
    is_under_way = isinstance(agenda.top, AddingSteps | RoutineInView)
    if command.routine and not is_under_way and (yield IsLocked()):
        return (yield from keep_private(agenda))
    for each in command.left_out:
        response = "detail" if each.trouble in ("detail", "length") else "step"
        yield Utter(f"utter_routine_without_{response}", {"words": each.words})
    steps = tuple(
        as_request(it, world)
        if not isinstance(it, Reuse)
        else (varied(it, world) if it.values else it.step)
        for it in command.steps
    )
    if command.routine and command.routine.steps and not steps:
        yield Utter("utter_routine_emptied", {"routine": command.routine.description})
        return agenda
    draft, top = RoutineDraft(command.name, steps, command.routine), agenda.top
    if isinstance(top, AddingSteps) and command.routine == top.routine:
        draft = replace(draft, so_far=top.so_far)
    elif command.left_out and not steps:
        yield Utter("utter_routine_not_saved")
        return agenda.with_top(None)
    elif command.goes_on or not steps:
        draft = replace(draft, so_far=RoutineChange(command.routine, command.routine))
    return (yield from keep(draft, agenda, world))


def keep_private(agenda: Agenda) -> Flow[Agenda]:
    """A routine's steps can hold messages and addresses, and a change is read back."""
    yield Utter("utter_routine_locked")
    return replace(agenda, failed=True)


def keep(draft: RoutineDraft, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Settles the steps, then the name, and saves. Each question comes back here."""
    for place, each in enumerate(draft.steps):
        if isinstance(each, Request):
            return (yield from _settle(each, place, draft, agenda, world))
    steps = tuple(it for it in draft.steps if isinstance(it, Step))
    is_new_name = not draft.edits or draft.name != draft.edits.description
    fault = world.name_fault(draft.name, steps) if draft.name and is_new_name else ""
    if fault or not draft.name:
        yield from [Utter(f"utter_name_{fault}", {"routine": draft.name})] * bool(fault)
        return (yield from ask(NamingDraft(Utter("utter_ask_routine"), draft), agenda))
    others = [it for it in world.routines if it not in (draft.edits, draft.replaces)]
    if is_new_name and (other := namesake(draft.name, others)):
        if draft.edits:
            yield Utter("utter_name_in_use", {"routine": other.description})
            return (yield from ask(NamingDraft(Utter("utter_ask_routine"), draft), agenda))
        prompt = Utter("utter_ask_replace_routine", _about(other, world))
        return (yield from ask(Replacing(prompt, draft, other), agenda))
    old = draft.edits or draft.replaces
    routine = Task(draft.name, steps, "routine", at=world.now, id=old.id if old else None)
    if draft.so_far and (
        not steps or (old and (old.description, old.steps) == (draft.name, steps))
    ):
        so_far = draft.so_far if draft.edits else RoutineChange(old, old)
        return (yield from _ask_step(draft.edits or routine, so_far, agenda))
    return (yield from _save(routine, draft, agenda, world))


def _settle(
    request: Request, place: int, draft: RoutineDraft, agenda: Agenda, world: World
) -> Flow[Agenda]:
    """Looks up what was given. What wasn't is asked for on each run."""
    for parameter, value in request.filled(world):
        found = parameter.kind.resolve(value, Scene(parameter, request, world))
        if isinstance(found, Ask):
            agenda = yield from ask_for(found, request, agenda, world)
            if not isinstance(top := agenda.top, Asking):
                yield Utter("utter_routine_not_saved")
                return agenda.with_top(None)
            return agenda.with_top(Detailing(**vars(top), draft=draft, place=place))
        if found is not None:
            request = replace(request, values={**request.values, parameter.name: found})
    step = replace(as_step(request, None, world, wording=True), instead_of="")
    later = (_following(it, request, world) for it in draft.steps[place + 1 :])
    steps = (*draft.steps[:place], step, *later)
    return (yield from keep(replace(draft, steps=steps), agenda, world))


def _following(step: Step | Request, earlier: Request, world: World) -> Step | Request:
    """The "him" of "text Tom and call him" is Tom."""
    if isinstance(step, Step):
        return step
    topics = {it.topic: it.kind.carry(value) for it, value in earlier.filled(world) if it.topic}
    slots = (it for it in world.actions[step.action].parameters if it.name in step.refers)
    return step.given({it.name: topics.get(it.topic) for it in slots}, world)


def _save(routine: Task, draft: RoutineDraft, agenda: Agenda, world: World) -> Flow[Agenda]:
    task_id = yield Remember(routine)
    if task_id is None:
        return (yield from _failed(agenda))
    routine = replace(routine, id=task_id)
    old = next((it for it in world.routines if it.id == task_id), None)
    change = RoutineChange(old, routine)
    agenda = replace(agenda, steps=(), shown=(), remembered=(task_id,))
    if draft.so_far:
        yield _changed(draft.edits, routine, world, briefly=True)
        so_far = RoutineChange(draft.so_far.before if draft.edits else old, routine)
        return (yield from _ask_step(routine, so_far, agenda, draft.edits))
    yield _changed(draft.edits, routine, world)
    if draft.worded:
        said = {"messages": messages_of(draft.worded, world)}
        question = KeepingWords(Utter("utter_ask_keep_words", said), change, draft.worded)
        return (yield from ask(question, agenda))
    return agenda.with_top(RoutineInView(change))


def _changed(old: Task | None, new: Task, world: World, briefly: bool = False) -> Utter:
    """Only what differs, where that says it all."""
    before, about = old.steps if old else (), _about(new, world)
    gone = [it for it in before if it not in new.steps]
    come = [it for it in new.steps if it not in before]
    is_appended = bool(come) and new.steps == (*before, *come)
    if briefly and is_appended:
        return Utter("utter_step_added", {"steps": wording_of(come, world)})
    if old is None:
        return Utter("utter_routine_saved", about)
    if old.description != new.description:
        return Utter("utter_routine_renamed", about | {"old": old.description})
    if is_appended:
        return Utter("utter_routine_extended", about | {"steps": wording_of(come, world)})
    if gone and not come:
        return Utter("utter_routine_shortened", about | {"steps": wording_of(gone, world)})
    is_in_place = come and [it.action for it in before] == [it.action for it in new.steps]
    steps = wording_of(come if is_in_place else new.steps, world)
    return Utter("utter_routine_changed", about | {"steps": steps})


def _about(routine: Task, world: World) -> dict[str, Any]:
    steps = {"steps": wording_of(routine.steps, world)} if routine.steps else {}
    return {"routine": routine.description} | steps


def _failed(agenda: Agenda) -> Flow[Agenda]:
    yield Utter("utter_memory_failed")
    return replace(agenda.with_top(None), failed=True)


def _ask_step(
    routine: Task, so_far: RoutineChange, agenda: Agenda, earlier: Task | None = None
) -> Flow[Agenda]:
    is_untouched = so_far.after == so_far.before
    which = "first" if not routine.steps else "changed" if is_untouched else "next"
    prompt = Utter(f"utter_ask_{which}_step", {"routine": routine.description})
    return ask(AddingSteps(prompt, routine, so_far, earlier), agenda)


def give_name(command: Teach, agenda: Agenda, world: World) -> Flow[Agenda]:
    return keep(replace(agenda.on(NamingDraft).draft, name=command.name), agenda, world)


def give_detail(command: Set | Pick, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Detailing)
    values = (
        command.values
        if isinstance(command, Set)
        else {question.parameter: question.options[command.place][0]}
    )
    steps = list(question.draft.steps)
    steps[question.place] = question.request.given(values, world)
    return keep(replace(question.draft, steps=tuple(steps)), agenda, world)


def leave_step_out(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Detailing)
    draft, place = question.draft, question.place
    steps = (*draft.steps[:place], *draft.steps[place + 1 :])
    if not (steps or draft.so_far) or (draft.edits and not draft.so_far):
        return (yield from drop_draft(command, agenda, world))
    yield Utter("utter_skipped")
    return (yield from keep(replace(draft, steps=steps), agenda, world))


def drop_draft(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield Utter("utter_routine_left")
    return replace(agenda.with_top(None), failed=True)


def answer_replacing(command: Control | Teach, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Replacing)
    if command is Control.CONFIRM:
        return keep(replace(question.draft, replaces=question.namesake), agenda, world)
    name = command.name if isinstance(command, Teach) else ""
    return keep(replace(question.draft, name=name), agenda, world)


def answer_keeping_words(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(KeepingWords)
    change = question.change
    assert change.after
    if command is Control.CONFIRM:
        change = replace(change, after=replace(change.after, steps=question.worded))
        assert change.after
        if (yield Remember(change.after)) is None:
            return (yield from _failed(agenda))
    yield Utter("utter_words_kept" if command is Control.CONFIRM else "utter_words_not_kept")
    return agenda.with_top(RoutineInView(change))


def finish_steps(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    so_far = agenda.on(AddingSteps).so_far
    if so_far.after is None or so_far.after == so_far.before:
        return (yield from drop_draft(command, agenda, world))
    yield Utter("utter_routine_saved", _about(so_far.after, world))
    return agenda.with_top(RoutineInView(so_far))


def stop_steps(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A "cancel" gives up all that these turns changed, and an "undo" the last of it."""
    question = agenda.on(AddingSteps)
    so_far, earlier = question.so_far, question.earlier
    if so_far.after == so_far.before:
        return (yield from drop_draft(command, agenda, world))
    if command is Control.CANCEL:
        return (yield from _revert(so_far, agenda, world))
    steps = earlier.steps if earlier else question.routine.steps[:-1]
    yield Utter("utter_step_taken_back")
    if steps:
        routine = replace(question.routine, steps=steps)
        if (yield Remember(routine)) is None:
            return (yield from _failed(agenda))
        return (yield from _ask_step(routine, replace(so_far, after=routine), agenda))
    agenda = yield from _revert(so_far, agenda, world, quietly=True)
    empty = replace(question.routine, steps=(), id=so_far.before.id if so_far.before else None)
    return (yield from _ask_step(empty, replace(so_far, after=so_far.before), agenda))


def undo_change(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    top = agenda.top
    assert isinstance(top, RoutineInView | KeepingWords)
    if top.change.before == top.change.after:
        yield Utter("utter_nothing_to_undo" if command is Control.UNDO else "utter_okay")
        return agenda
    return (yield from _revert(top.change, agenda, world))


def _revert(
    change: RoutineChange, agenda: Agenda, world: World, quietly: bool = False
) -> Flow[Agenda]:
    before, after = change.before, change.after
    if before is None:
        assert after
        return (yield from delete(after, agenda, world, quietly))
    if other := namesake(before.description, [it for it in world.routines if it.id != before.id]):
        yield Utter("utter_name_in_use", {"routine": other.description})
        return agenda.with_top(None)
    task_id = yield Remember(replace(before, id=after.id if after else None))
    if task_id is None:
        return (yield from _failed(agenda))
    yield from [Utter("utter_routine_restored", _about(before, world))] * (not quietly)
    # Nothing more to undo, so that a second "cancel" doesn't bring the change back.
    restored = replace(before, id=task_id)
    return replace(agenda.with_top(RoutineInView(RoutineChange(restored, restored))), remembered=())


def delete(routine: Task, agenda: Agenda, world: World, quietly: bool = False) -> Flow[Agenda]:
    yield from [Utter("utter_forgetting", {"routine": routine.description})] * (not quietly)
    if not (yield Erase((routine.id or 0,))):
        return (yield from _failed(agenda))
    return replace(agenda.with_top(RoutineInView(RoutineChange(routine, None))), remembered=())
