"""Settles which app serves a request: the one named, else the likeliest, else it asks."""

from dataclasses import replace

from ...nlu.parse import Parse, RankedApp
from ..agenda import AppChoice, Missing, Request
from ..effects import Utter
from ..world import Parameter, World
from .people import person_of
from .recall import remembered_words
from .settings import SETTINGS
from .wording import ask_for, ask_which


def choose_app(parameter: Parameter, request: Request, world: World) -> Request | Missing:
    if parameter.name in request.arguments:
        return _named(parameter, request, world)
    if request.app:
        return request
    ranked = rank(request, world)
    if not ranked:
        return ask_for(parameter, request, world) if parameter.required else request
    close = len(ranked) > 1 and ranked[0].score - ranked[1].score < SETTINGS.close_call
    request = replace(request, app=AppChoice(ranked[0].package, ranked[0].reason))
    # A read-back names the app anyway, so one yes is enough.
    if close and ranked[0].reason != "default" and not world.skills[request.skill].confirm:
        return _ask_which(parameter, request, [each.package for each in ranked[:2]], world)
    return request


def rank(request: Request, world: World) -> tuple[RankedApp, ...]:
    return world.rank_apps(remembered_words(request, world), request.skill, person_of(request))


def named_app(parse: Parse, world: World) -> str | None:
    names = world.context.app_names
    tagged = [names.match(str(each.value)) for each in parse.entities if each.entity == "app"]
    packages = [matches[0].key for matches in tagged if matches]
    packages += [mention.keys[0] for mention in names.find(parse.text) if mention.whole]
    return packages[0] if packages else None


def can_do(package: str, skill: str, world: World) -> bool:
    """A skill that no app lists, such as opening one, takes any app."""
    apps = world.context.apps
    return skill in apps[package].does or not any(skill in each.does for each in apps.values())


def with_app(request: Request, package: str) -> Request:
    """The request with the user's own choice, which is a correction if another was on offer."""
    offered = request.app
    if offered and offered.reason != "named":
        instead_of = offered.instead_of or offered.package
        choice = AppChoice(package, "chosen", "" if instead_of == package else instead_of)
    else:
        choice = AppChoice(package, "named")
    return replace(request, app=choice)


def ask_for_another(parameter: Parameter, request: Request, world: World, unwanted: str) -> Missing:
    others = [each.package for each in rank(request, world) if each.package != unwanted]
    if not others:
        return ask_for(parameter, request, world)
    return _ask_which(parameter, request, others[:2], world)


def _named(parameter: Parameter, request: Request, world: World) -> Request | Missing:
    spoken, request = request.arguments[parameter.name], request.without(parameter.name)
    matches = world.context.app_names.match(spoken)
    if not matches:
        return ask_for(parameter, request, world, Utter("utter_no_such_app", {"app": spoken}))
    able = [each for each in matches if can_do(each.key, request.skill, world)]
    if not able:
        complaint = Utter("utter_app_cannot", {"app": world.app_name(matches[0].key)})
        return replace(
            ask_for_another(parameter, request, world, matches[0].key), complaint=complaint
        )
    best = [each.key for each in able if each.score == able[0].score]
    # "On Google" fits Chrome and Maps, but a search has its usual app. Opening one has none.
    if len(best) > 1 and len(world.skills[request.skill].parameters) > 1 and able[0].score < 1:
        best = [each.package for each in rank(request, world)[:1] if each.package in best] or best
    # A word for a kind of app, such as "browser", fits several; they come in order of preference.
    if len({world.context.apps[each].kind or each for each in best}) > 1:
        return _ask_which(parameter, request, best[: SETTINGS.max_options], world)
    return with_app(request, best[0])


def _ask_which(
    parameter: Parameter, request: Request, packages: list[str], world: World
) -> Missing:
    return ask_which(parameter, request, {each: world.app_name(each) for each in packages})
