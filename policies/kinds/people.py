"""Turns a spoken name into someone to call or write to."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any, ClassVar

from ...actions.api.kind import Kind
from ...actions.api.parameters import EmailRecipient, PersonName, Recipient
from ...actions.api.result import Ask
from ...nlu.commands.reading import Named
from ...nlu.english.dictation import spoken_address
from ..request import Scene
from ..settings import SETTINGS


class PersonKind(Kind):
    """A contact's full name, or a stranger's name as it was said."""

    type: ClassVar[Any] = PersonName
    name, hears, topic = "person", "person", "contact"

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
            return self._recipient(value.address, value.address)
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
        best = [each.key for each in matches if each.score == matches[0].score]
        if len(best) > SETTINGS.max_options:
            values = {"contact": value.words, "count": len(best)}
            return Ask(asked, values=values, problem="utter_many_contacts")
        if len(best) > 1:
            return Ask(asked, options={Named(name, value.label): name for name in best})
        return self._address(best[0], value.label, scene)

    def _recipient(self, name: str, address: str = "") -> Recipient:
        return Recipient(name, address)

    def _takes_stranger(self, value: Named, scene: Scene) -> bool:
        return not scene.world.context.contacts.match(value.words)

    def _address(self, name: str, label: str, scene: Scene) -> Recipient | Ask:
        return self._recipient(name)

    def argument(self, value: Recipient, now: datetime) -> Any:
        return value.name

    def accept(self, argument: Any) -> Any:
        return Named(argument) if isinstance(argument, str) else argument

    def speak(self, value: Named | Recipient, now: datetime) -> str:
        if isinstance(value, Named):
            return value.words
        return f"{value.name} ({value.label})" if value.label else value.name

    def carry(self, value: Named | Recipient) -> Named:
        if isinstance(value, Named):
            return value
        return Named(value.name, address=value.address if value.address == value.name else "")

    def store(self, value: Recipient, now: datetime) -> str | None:
        return value.name if value.label in ("", "mobile") else self.speak(value, now)

    def load(self, stored: Any) -> Named:
        labelled = re.fullmatch(r"(.+) \(([a-z\d ]+)\)", stored)
        return (
            Named(*labelled.groups()) if labelled else Named(stored, address=spoken_address(stored))
        )


class PhoneKind(PersonKind):
    type: ClassVar[Any] = Recipient
    name = "phone"

    def argument(self, value: Recipient, now: datetime) -> Recipient:
        return value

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
        wanted = set(label.split())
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

    type, name = EmailRecipient, "email"

    def _recipient(self, name: str, address: str = "") -> Recipient:
        return EmailRecipient(name, address)

    def _without_address(self, name: str, scene: Scene) -> Recipient:
        return self._recipient(name)

    def _takes_stranger(self, value: Named, scene: Scene) -> bool:
        return not scene.world.context.contacts.names
