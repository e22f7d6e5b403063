"""Settles which app serves a request: the one named, else the likeliest, else it asks."""

from dataclasses import replace
from datetime import datetime
from typing import Any, ClassVar

from ...actions.api.kind import Kind
from ...actions.api.people import NamedApp
from ...actions.api.profile import words_of
from ...actions.api.result import Ask
from ...actions.apps import App
from ...nlu.parse import RankedApp
from ..request import AppChoice, Scene
from ..settings import SETTINGS
from ..world import World

_SETTLED = ("named", "chosen", "routine", "replying")
"""The reasons for a choice that outrank a standing wish."""


class AppKind(Kind):
    type: ClassVar[Any] = App
    name, hears, stored = "app", "app", False

    def revise(self, earlier: AppChoice | None, value: AppChoice | str) -> AppChoice:
        """The user's own choice is a correction if another app was on offer."""
        choice = AppChoice(spoken=value) if isinstance(value, str) else value
        if earlier is None or earlier.reason == "named":
            return choice
        return replace(choice, reason="chosen", instead_of=earlier.instead_of or earlier.package)

    def resolve(self, value: AppChoice | None, scene: Scene) -> AppChoice | Ask | None:
        if (value is None or value.reason not in _SETTLED) and (package := _told(scene)):
            return AppChoice(package, "told")
        if value is None or value.reason == "told":
            return self._likeliest(scene)
        choice = self._named(value, scene) if value.spoken else value
        if isinstance(choice, AppChoice) and choice.package == choice.instead_of:
            return replace(choice, instead_of="")
        return choice

    def argument(self, value: AppChoice, now: datetime) -> str:
        return value.package

    def accept(self, argument: Any) -> AppChoice:
        return (
            argument
            if isinstance(argument, AppChoice)
            else AppChoice(getattr(argument, "package", argument))
        )

    def carry(self, value: AppChoice) -> None:
        return None

    def other_than(self, unwanted: str, scene: Scene) -> Ask:
        return _which([it.package for it in _ranked(scene) if it.package != unwanted][:2], scene)

    def _likeliest(self, scene: Scene) -> AppChoice | Ask | None:
        ranked = _ranked(scene)
        if not ranked:
            return None
        is_close = len(ranked) > 1 and ranked[0].score - ranked[1].score < SETTINGS.close_call
        # A read-back names the app anyway, so one yes is enough.
        is_read_back = scene.world.actions[scene.request.action].confirm
        if is_close and ranked[0].reason != "default" and not is_read_back:
            first, second = (each.package for each in ranked[:2])
            names = scene.world.app_name
            options = {AppChoice(it, "chosen", first): names(it) for it in (first, second)}
            return Ask(scene.parameter.name, options=options)
        return AppChoice(ranked[0].package, ranked[0].reason)

    def _named(self, value: AppChoice, scene: Scene) -> AppChoice | Ask:
        world, action = scene.world, scene.request.action
        matches = world.context.app_names.match(value.spoken)
        if not matches:
            return Ask(
                scene.parameter.name, values={"app": value.spoken}, problem="utter_no_such_app"
            )
        able = [each for each in matches if can_do(each.key, action, world)]
        if not able:
            named = {"app": world.app_name(matches[0].key)}
            return replace(
                self.other_than(matches[0].key, scene), values=named, problem="utter_app_cannot"
            )
        best = [each.key for each in able if each.score == able[0].score]
        if able[0].score < SETTINGS.sure_app:
            ask = _which(best[: SETTINGS.max_options], scene)
            return replace(ask, values={"app": value.spoken}, problem="utter_no_such_app")
        # "On Google" fits Chrome and Maps, but a search has its usual app. Opening one has none.
        if len(best) > 1 and len(world.actions[action].parameters) > 1 and able[0].score < 1:
            best = [each.package for each in _ranked(scene)[:1] if each.package in best] or best
        # A word for a kind of app, such as "browser", fits several, in order of preference.
        if len({world.context.apps[each].kind or each for each in best}) > 1:
            return _which(best[: SETTINGS.max_options], scene)
        return replace(value, package=best[0], spoken="")


class NamedAppKind(AppKind):
    type = NamedApp

    def resolve(self, value: AppChoice | None, scene: Scene) -> AppChoice | Ask | None:
        return super().resolve(value, scene) if value and value.reason in _SETTLED else None


def _told(scene: Scene) -> str | None:
    """The app that the user has said to use for this person, or else for this job."""
    world, action = scene.world, scene.world.actions[scene.request.action]
    apps = {it.package: it for it in world.context.apps.values() if action.name in it.does}
    sends = action.takes("dictation") or action.takes("photo")
    own = world.told(scene.request.person, "app" if sends else "calling_app")
    if package := next((it for it in own if it in apps), None):
        return package
    for fact in reversed([it for it in world.facts if it.kind == "usual_app" and it.value in apps]):
        is_named = set(words_of(fact.subject)) & set(words_of(action.name.replace("_", " ")))
        kinds = [world.context.apps[it.package].kind for it in _ranked(scene)[:1]]
        if is_named or apps[fact.value].kind in kinds:
            return fact.value
    return None


def can_do(package: str, action: str, world: World) -> bool:
    """An action that no app lists, such as opening one, takes any app."""
    apps = world.context.apps
    return action in apps[package].does or not any(action in each.does for each in apps.values())


def _ranked(scene: Scene) -> tuple[RankedApp, ...]:
    request = scene.request
    return scene.world.rank_apps(request.description, request.action, request.person)


def _which(packages: list[str], scene: Scene) -> Ask:
    options = {AppChoice(each): scene.world.app_name(each) for each in packages}
    return Ask(scene.parameter.name, options=options)
