"""Facts: what a sentence tells, asks for or wants forgotten, among those that are known."""

from dataclasses import replace
from typing import Any, ClassVar, cast

from ...actions.api.profile import Asked, Fact, FactKind, Facts, Told, Unwanted
from ...actions.api.result import Ask
from ...nlu.english import facts as wording
from ...nlu.english.cues import without_remark
from ...nlu.english.facts import Statement
from ...nlu.english.inbox import wanted_detail
from ..request import Scene
from ..settings import SETTINGS
from ..world import World
from .people import meant_by
from .plain import UnspokenKind


class FactsKind(UnspokenKind):
    name, hears = "fact", "sentence"


class ToldKind(FactsKind):
    type = Told

    def read(self, heard: str) -> Statement | None:
        return wording.statement(heard)

    def resolve(self, value: Statement | Told | None, scene: Scene) -> Told | Ask | None:
        if not isinstance(value, Statement):
            return value
        value = replace(value, sentence=wording.dated(value.sentence, scene.world.now.date()))
        readings = _readings(value, scene)
        if isinstance(readings, Ask):
            return readings
        options = {Told((fact,)): name for name, fact in readings.items()}
        if len(options) > SETTINGS.max_options:
            values = {"contact": value.value, "count": len(options)}
            return Ask(scene.parameter.name, values=values, problem="utter_many_contacts")
        first, *others = options
        return Ask(scene.parameter.name, options=options) if others else first


class AskedKind(FactsKind):
    type: ClassVar[Any] = Asked

    def resolve(self, value: str | Facts | None, scene: Scene) -> Facts | Ask | None:
        if not isinstance(value, str):
            return value
        wanted, known = wording.keywords(value), scene.world.facts[::-1]
        if not wanted:
            return Asked(known, "all")
        if found := _about(value, known):
            return Asked(found)
        owner, detail = wording.owner(value), wanted_detail(value)
        if owner and detail and _contacts(owner, scene.world):
            return Asked(contact=owner, detail=detail)
        shares = {it: len(wanted & _keywords(it)) / len(wanted) for it in known}
        best = max([*shares.values(), 0.5])
        return Asked(tuple(it for it in known if shares[it] == best), "near")


class UnwantedKind(FactsKind):
    type = Unwanted

    def resolve(self, value: str | Facts | None, scene: Scene) -> Facts | Ask | None:
        if not isinstance(value, str):
            return value
        known, value = scene.world.facts[::-1], without_remark(value)
        if not wording.keywords(value):
            return Unwanted(known, "all") if wording.means_all_facts(value) else None
        found = _about(value, known)
        if len(found) < 2 or wording.means_everything(value):
            return Unwanted(found)
        return Unwanted(found[: SETTINGS.max_options], "near")


def _keywords(fact: Fact) -> frozenset[str]:
    kind = fact.kind if fact.kind == "nickname" else ""
    return wording.keywords(f"{fact.sentence} {kind}") | wording.keywords(fact.subject)


def _about(words: str, known: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Those that hold every telling word. If the words are just some facts' subject, those."""
    wanted = wording.keywords(words)
    holding = tuple(it for it in known if wanted <= _keywords(it))
    named = tuple(it for it in holding if wording.keywords(it.subject) == wanted)
    return holding if wording.means_everything(words) else named or holding


def _readings(said: Statement, scene: Scene) -> dict[str, Fact] | Ask:
    """The fact, for each contact that it may be about."""
    world, asked, kind = scene.world, scene.parameter.name, cast(FactKind, said.kind)
    note, subject = {"": Fact(said.sentence)}, wording.topic(said.subject)
    if kind == "note":
        return note
    if kind == "place":
        return {"": Fact(said.sentence, kind, subject, said.value)}
    if kind == "is":
        return _identities(said, subject, world)
    if kind == "nickname":
        return {
            name: Fact(wording.reworded(kind, said.subject, name), kind, subject, name)
            for name in _contacts(said.value, world) or [said.value]
        }
    value = shown = said.value
    if kind != "number":
        apps = [it for it in world.context.app_names.match(value) if it.score >= SETTINGS.sure_app]
        if not apps and said.sentence.lower().startswith(("always", "use", "when", "make")):
            return Ask(asked, values={"app": value}, problem="utter_no_such_app")
        if not apps:
            return note
        value, shown = apps[0].key, world.app_name(apps[0].key)
        if wording.is_a_job(said.subject):
            sentence = wording.reworded(kind, wording.to_user(said.subject), shown)
            return {"": Fact(sentence, "usual_app", subject, value)}
    if not (names := _contacts(said.subject, world, near=True)):
        problem = world.contacts_problem or "utter_no_such_contact"
        return Ask(asked, values={"contact": said.subject}, problem=problem)
    return {it: Fact(wording.reworded(kind, it, shown), kind, it, value) for it in names}


def _identities(said: Statement, subject: str, world: World) -> dict[str, Fact]:
    fact = Fact(said.sentence, "is", subject, said.value, wording.may_be_several(subject))
    if not wording.is_role(subject):
        return {"": fact}
    if names := _contacts(said.value, world):
        return {
            name: replace(fact, sentence=said.sentence.replace(said.value, name, 1), value=name)
            for name in names
        }
    # "My wife is vegetarian" must not take the place of who she is.
    return {"": fact if wording.may_be_a_name(said.value) else Fact(said.sentence)}


def _contacts(words: str, world: World, near: bool = False) -> list[str]:
    matches = [it for name in meant_by(words, world) for it in world.context.contacts.match(name)]
    best = max((it.score for it in matches), default=1) if near else 1
    return [it.key for it in matches if it.score == best]
