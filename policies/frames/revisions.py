"""Changes a plan, on offer or under way: its details, its apps, and which steps come when."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...nlu.commands.reading import Details, Revision, Start
from ...nlu.moment import Moment
from ..effects import Utter
from ..kinds.apps import can_do
from ..request import AppChoice, Request, Scene
from ..settings import SETTINGS
from ..world import World
from .occasions import addresses, has_role, lack, wants_place, with_details
from .stack import Run
from .steps import as_step

PLANNED_APP = "app"
_HABITS = ("corrected", "habit")
_INVITATION = "utter_invitation"


def revised(run: Run, revision: Revision, world: World) -> Run:
    if revision.order is not None:
        steps = (
            run.remaining[it] if isinstance(it, int) else _added(it, run, world)
            for it in revision.order
        )
        run = _with_remaining(run, [*steps])
    for details in revision.details if run.source == "plan" else ():
        run = _informed(run, _as_answer(details, run, world), world)
    for package in revision.apps:
        run = _using(package, run, world) or run
    return _with_remaining(run, [in_usual_app(it, run, world) for it in run.remaining])


def objections(run: Run, revision: Revision, world: World) -> Iterator[Utter]:
    """What can't be changed as was asked."""
    if not revision.accepts:
        yield from (Utter("utter_not_in_plan", {"words": it}) for it in revision.absent)
    run = revised(run, replace(revision, apps=()), world)
    for package in (it for it in revision.apps if not _using(it, run, world)):
        yield Utter("utter_app_fits_no_step", {"app": world.app_name(package)})


def in_usual_app(step: Request, run: Run, world: World) -> Request:
    """What the user has taught outranks what the neighbours used.

    The app that they send someone photos with is also the one to write to them with.
    """
    actions, apps, planned = world.actions, world.context.apps, step.app
    if not planned or planned.reason not in ("plan", *_HABITS) or run.source != "plan":
        return step
    guests = run.occasion.guests[run.guest :]
    people = world.context.contacts.match(guests[0].words if guests else "")
    is_personal = planned.package in apps and actions[step.action].takes("person")
    served = apps[planned.package].does if is_personal else ()
    akin = sorted(each for each in served if each in actions and actions[each].takes("person"))
    for name in dict.fromkeys([step.action, *akin]):
        for best in world.rank_apps(step.said, name, people[0].key if people else "")[:1]:
            if best.reason in _HABITS and can_do(best.package, step.action, world):
                return step.with_app(AppChoice(best.package, best.reason), world)
    # One guest's app is not the next one's.
    return step.with_app(step.defaults.get(PLANNED_APP, planned), world)


def previewed(request: Request, world: World) -> Request:
    """With its likely app, so that the plan can be shown before the step is due."""
    parameter = world.actions[request.action].takes("app")
    if parameter is None:
        return request
    scene = Scene(parameter, request, world)
    choice = parameter.kind.resolve(request.values.get(parameter.name), scene)
    return request.with_app(choice, world) if isinstance(choice, AppChoice) else request


def _with_remaining(run: Run, steps: Sequence[Request]) -> Run:
    return replace(run, requests=(*run.requests[: run.position], *steps))


def _added(start: Start, run: Run, world: World) -> Request:
    """Whatever it leaves open, the plan fills: the place of a ride, the wording of a message."""
    action, title = world.actions[start.action], run.occasion.title
    # "An hour before" stays open until the occasion has its time.
    ahead = {
        name: it
        for name, it in start.values.items()
        if isinstance(it, Moment) and it.offset and it.offset.days < 0
    }
    values = {name: it for name, it in start.values.items() if name not in ahead}
    step = Request(action.name, said=start.said, private=start.private, in_plan=True)
    step = replace(step, defaults=ahead).given(values, world)
    text, message = action.takes("text"), action.takes("dictation")
    if ahead and title and text and text.name not in values:
        step = replace(step, defaults={**ahead, text.name: "utter_event_title"})
    if message and action.confirm and message.name not in values:
        earlier = (it.defaults.get(message.name) for it in run.requests)
        if wording := next(filter(None, earlier), _INVITATION if title else None):
            step = replace(step, defaults={message.name: wording})
    return previewed(step, world)


def _as_answer(details: Details, run: Run, world: World) -> Details:
    """A pick is one of the options, and a name takes the place of the guest who was unclear."""
    lacking = lack(run, world) if run.has_begun else None
    if details.pick is not None:
        places = [Details(place=it, is_read=True) for it in run.occasion.results or ()]
        picked = ([it for it, _ in lacking.options] if lacking else places)[details.pick]
        details = replace(
            picked, time=picked.time or details.time, guests=picked.guests or details.guests
        )
    if not (lacking and lacking.unclear) or details.adds:
        return details
    if details.waived:
        return Details(unreached=lacking.unclear.words)
    return replace(details, adds=True, uninvited=(lacking.unclear,)) if details.guests else details


def _informed(run: Run, details: Details, world: World) -> Run:
    run = with_details(run, details, world)
    occasion, steps = run.occasion, list(run.remaining)
    searches = [it for it in run.requests if has_role(it, "finds_places", world)]
    if details.asks_for in ("more", "another"):
        page = occasion.page + SETTINGS.places_at_once
        page = page if details.asks_for == "more" else len(occasion.results or ())
        return replace(run, occasion=replace(occasion, page=page))
    if (details.sought or details.area) and occasion.results is not None and not occasion.place:
        run, steps = (
            replace(run, occasion=replace(occasion, results=None, page=0)),
            [searches[-1], *steps],
        )
    if occasion.place and any(wants_place(it, world) for it in steps):
        # Not needed this once, but still a part of how the user plans such things.
        spare = tuple(as_step(it, None, world) for it in steps if it in searches)
        run, steps = (
            replace(run, done=(*spare, *run.done)),
            [it for it in steps if it not in searches],
        )
    elif occasion.place and not occasion.sought:
        run = replace(run, occasion=replace(occasion, sought=occasion.place))
    inviter = world.with_role("invites")
    if details.invites and inviter and not any(addresses(it, world) for it in steps):
        steps.append(_added(Start(inviter.name), run, world))
    return _with_remaining(run, steps)


def _using(package: str, run: Run, world: World) -> Run | None:
    """With the app in the step that it could take over; one of its own kind first."""
    apps, steps = world.context.apps, list(run.remaining)
    fitting = [
        (not is_akin, place, step.app)
        for place, step in enumerate(steps)
        if step.app
        if (
            is_akin := step.app.package in apps
            and apps[step.app.package].kind == apps[package].kind
        )
        or step.action in apps[package].does
    ]
    if not fitting:
        return None
    _, place, old = min(fitting, key=lambda it: it[:2])
    instead_of = old.instead_of or old.package
    choice = AppChoice(package, "chosen", "" if instead_of == package else instead_of)
    steps[place] = steps[place].with_app(choice, world)
    return _with_remaining(run, steps)
