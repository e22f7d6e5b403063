"""Turns a spoken name into someone to call or write to."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any, ClassVar

from ...actions.api.kind import Kind
from ...actions.api.parameters import EmailRecipient, PersonName, Recipient
from ...actions.api.people import CHAT, GROUP, Someone
from ...actions.api.result import Ask
from ...nlu.commands.reading import Named
from ...nlu.english.dictation import spoken_address
from ...nlu.english.facts import topic
from ...nlu.english.inbox import group_named
from ..request import Scene
from ..settings import SETTINGS
from ..world import World

_TOO_MANY = "utter_many_contacts"


def meant_by(words: str, world: World) -> list[str]:
    """Whom the user has said "my husband" or "Bobby" to be; or else the words themselves."""
    return world.told(topic(words), "nickname") or world.told(topic(words), "is") or [words]


def namesakes(value: Any, question: Ask, world: World) -> list[Named]:
    """The people whom a name fits equally well, if that is what the question is about."""
    if isinstance(value, Named) and question.problem == _TOO_MANY:
        return [Named(it, value.label) for it in _best(meant_by(value.words, world)[0], world)]
    return [each for each in question.options if isinstance(each, Named)]


def _best(words: str, world: World) -> list[str]:
    matches = world.context.contacts.match(words)
    return [each.key for each in matches if each.score == matches[0].score]


class PersonKind(Kind):
    """A contact's full name, or a stranger's name as it was said."""

    type: ClassVar[Any] = PersonName
    name, hears, topic = "person", "person", "contact"
    detail = ""
    """The subject of a fact that gives such an address ends in this."""

    def revise(self, earlier: Named | Recipient | None, value: Named | Recipient) -> Any:
        if isinstance(value, Named) and not value.words and earlier:
            return replace(self.carry(earlier), label=value.label)
        is_awaited = isinstance(earlier, Named) and not earlier.words
        return replace(self.carry(value), label=earlier.label) if earlier and is_awaited else value

    def resolve(self, value: Named | Recipient | None, scene: Scene) -> Recipient | Ask | None:
        if not isinstance(value, Named):
            return value
        if not value.words:
            return Ask(scene.parameter.name)
        if value.address:
            is_known = value.words in scene.world.book.cards
            return self._recipient(value.words if is_known else value.address, value.address)
        world, asked = scene.world, scene.parameter.name
        meant = meant_by(value.words, world)
        if len(meant) > 1:
            return Ask(asked, options={Named(name, value.label): name for name in meant})
        told = self._told_address(value.words, meant[0], world)
        if told and not self._is_known(meant[0], world):
            return self._recipient(meant[0], told)
        return self._contact(Named(meant[0], value.label), scene)

    def _contact(self, value: Named, scene: Scene) -> Recipient | Ask:
        world, asked = scene.world, scene.parameter.name
        # People keep "Dad Work" as a contact of its own.
        labelled = world.context.contacts.match(f"{value.words} {value.label}" * bool(value.label))
        if labelled and labelled[0].score == 1:
            return self._address(labelled[0].key, "", scene)
        matches = world.context.contacts.match(value.words)
        if not (matches and matches[0].score == 1) and self._takes_stranger(value, scene):
            return self._recipient(value.words)
        if not matches:
            problem = world.contacts_problem or "utter_no_such_contact"
            return Ask(asked, values={"contact": value.words}, problem=problem)
        best = _best(value.words, world)
        if len(best) > SETTINGS.max_options:
            values = {"contact": value.words, "count": len(best)}
            return Ask(asked, values=values, problem=_TOO_MANY)
        if len(best) > 1:
            return Ask(asked, options={Named(name, value.label): name for name in best})
        return self._address(best[0], value.label, scene)

    def _recipient(self, name: str, address: str = "") -> Recipient:
        return Recipient(name, address)

    def _is_known(self, name: str, world: World) -> bool:
        return any(each.score == 1 for each in world.context.contacts.match(name))

    def _told_address(self, words: str, name: str, world: World) -> str:
        """As after "my dentist's number is 555 0188"."""
        subjects = (topic(f"{it} {self.detail}") for it in (words, name))
        told = (spoken_address(it) for each in subjects for it in world.told(each, "is"))
        return next(filter(None, told), "") if self.detail else ""

    def _takes_stranger(self, value: Named, scene: Scene) -> bool:
        return not scene.world.context.contacts.match(value.words)

    def _address(self, name: str, label: str, scene: Scene) -> Recipient | Ask:
        return self._recipient(name)

    def argument(self, value: Recipient, now: datetime) -> Any:
        return value.name

    def accept(self, argument: Any) -> Any:
        if isinstance(argument, Someone):
            return Named(argument.name, argument.label, argument.address)
        return Named(argument) if isinstance(argument, str) else argument

    def speak(self, value: Named | Recipient, now: datetime) -> str:
        if isinstance(value, Named):
            return value.words
        return f"{value.name} ({value.label})" if value.label else value.name

    def carry(self, value: Named | Recipient) -> Named:
        if isinstance(value, Named):
            return value
        if value.label in (GROUP, CHAT):
            return Named(value.name, value.label)
        return Named(value.name, address=value.address if value.address == value.name else "")

    def store(self, value: Recipient, now: datetime) -> str | None:
        return value.name if value.label in ("", "mobile") else self.speak(value, now)

    def load(self, stored: Any) -> Named:
        labelled = re.fullmatch(r"(.+) \(([a-z\d ]+)\)", stored)
        return (
            Named(*labelled.groups()) if labelled else Named(stored, address=spoken_address(stored))
        )


class SomeoneKind(PersonKind):
    type = Someone

    def resolve(self, value: Named | Recipient | None, scene: Scene) -> Recipient | None:
        if isinstance(value, Recipient):
            known = scene.world.book.name_at(value.address) if value.address else value.name
            is_ready = isinstance(value, Someone)
            return value if is_ready else Someone(known, value.address, names=(known,))
        if not (value and value.words):
            return None
        if group := group_named(value.words, scene.request.words):
            value = replace(value, words=group)
        contacts, meant = scene.world.context.contacts, meant_by(value.words, scene.world)
        matches = [each for name in meant for each in contacts.match(name)]
        best = max((each.score for each in matches), default=0)
        names = tuple(it.key for it in matches if it.score == best >= SETTINGS.sure_name)
        name = names[0] if len(names) == 1 else meant[0] if len(meant) == 1 else value.words
        subjects = {topic(it) for it in (value.words, name, *name.split()[:1])}
        told = tuple(
            ("address" if it.kind == "place" else it.subject.rpartition(" ")[2], it.sentence)
            for it in scene.world.facts
            if (it.subject if it.kind == "place" else it.subject.rpartition(" ")[0]) in subjects
        )
        return Someone(name, value.address, value.label, names, told)

    def argument(self, value: Recipient, now: datetime) -> Recipient:
        return value


class PhoneKind(PersonKind):
    type: ClassVar[Any] = Recipient
    name, detail = "phone", "number"

    def argument(self, value: Recipient, now: datetime) -> Recipient:
        return value

    def resolve(self, value: Named | Recipient | None, scene: Scene) -> Recipient | Ask | None:
        writes = scene.world.actions[scene.request.action].takes("dictation")
        if isinstance(value, Named) and writes and self.detail == "number" and not value.address:
            if value.label in (GROUP, CHAT):
                return Recipient(value.words, "", value.label)
            group = group_named(value.words, scene.request.words or value.words)
            if group and not self._is_known(group, scene.world):
                return Recipient(group, "", GROUP)
        return super().resolve(value, scene)

    def addresses(self, name: str, scene: Scene) -> list[Recipient]:
        """Of every contact with that name. One address alone needs no label."""
        known = [
            each for person in scene.world.addresses.get((name, self.name), ()) for each in person
        ]
        return known if len(known) > 1 else [replace(each, label="") for each in known]

    def _address(self, name: str, label: str, scene: Scene) -> Recipient | Ask:
        people, asked = scene.world.addresses.get((name, self.name), ()), scene.parameter.name
        if not people:
            return self._without_address(name, scene)
        usual = scene.world.told(name, "number") if self.detail == "number" else []
        has_it = any(it.label in usual for each in people for it in each)
        wanted = set((label or (usual[0] if has_it else "")).split())
        fitting = [[it for it in each if wanted <= set(it.label.split())] for each in people]
        firsts = [each[0] for each in fitting if each]
        if len(firsts) == 1:
            return (
                firsts[0] if len(people[0]) > 1 or len(people) > 1 else replace(firsts[0], label="")
            )
        options = {it: self.speak(it, scene.world.now) for it in firsts or [p[0] for p in people]}
        problem = None if firsts else "utter_no_such_address"
        return Ask(asked, None, {"contact": name, "label": label}, options, problem)

    def _without_address(self, name: str, scene: Scene) -> Recipient | Ask:
        return Ask(scene.parameter.name, values={"contact": name}, problem="utter_no_number")

    def _takes_stranger(self, value: Named, scene: Scene) -> bool:
        """True of "the police", whom the action knows how to reach."""
        world, action = scene.world, scene.request.action
        arguments: dict[str, Any] = {scene.parameter.name: self._recipient(value.words)}
        if app := world.actions[action].takes("app"):
            for each in world.rank_apps("", action, "")[:1]:
                arguments[app.name] = each.package
        advice = world.advise(action, arguments)
        return advice is not None and advice.kind == "go"


class EmailKind(PhoneKind):
    """Without an address the mail is still drafted, for the user to finish."""

    type, name, detail = EmailRecipient, "email", "email"

    def _recipient(self, name: str, address: str = "") -> Recipient:
        return EmailRecipient(name, address)

    def _without_address(self, name: str, scene: Scene) -> Recipient:
        return self._recipient(name)

    def _takes_stranger(self, value: Named, scene: Scene) -> bool:
        return not scene.world.context.contacts.names
