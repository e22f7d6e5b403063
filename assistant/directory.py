"""The device's contacts and apps, indexed for the NLU and the policies."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..actions.api.parameters import EmailRecipient, Recipient
from ..actions.api.people import address_key
from ..actions.api.profile import Fact
from ..actions.device import Contact
from ..nlu.names import NameIndex
from ..nlu.parse import InstalledApp
from .devices.session import Snapshot
from .project.catalogue import as_installed

Addresses = Mapping[tuple[str, str], tuple[tuple[Recipient, ...], ...]]


@dataclass(frozen=True)
class Directory:
    snapshot: Snapshot = field(default_factory=Snapshot)
    contacts: NameIndex = field(default_factory=NameIndex)
    addresses: Addresses = field(default_factory=dict)
    app_names: NameIndex = field(default_factory=NameIndex)
    apps: Mapping[str, InstalledApp] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()

    def of(self, snapshot: Snapshot, facts: tuple[Fact, ...] = ()) -> "Directory":
        """The directory of a newer snapshot. Only what has changed is indexed again."""
        if snapshot is self.snapshot and facts is self.facts:
            return self
        contacts, addresses = self.contacts, self.addresses
        nicknames = _nicknames(facts)
        if snapshot.contacts != self.snapshot.contacts or nicknames != _nicknames(self.facts):
            names = (each.name for each in snapshot.contacts)
            contacts = NameIndex({name: [name, *nicknames.get(name, ())] for name in names})
            addresses = _addresses(snapshot.contacts)
        if snapshot.apps == self.snapshot.apps:
            return Directory(snapshot, contacts, addresses, self.app_names, self.apps, facts)
        app_names = NameIndex({app.package: [app.name, *app.aliases] for app in snapshot.apps})
        apps = {app.package: as_installed(app) for app in snapshot.apps}
        return Directory(snapshot, contacts, addresses, app_names, apps, facts)


def _nicknames(facts: Iterable[Fact]) -> dict[str, list[str]]:
    """Not "dentist" and the like, which are also words for anyone."""
    found: dict[str, list[str]] = {}
    for fact in (each for each in facts if each.kind == "nickname"):
        found.setdefault(fact.value, []).append(fact.subject)
    return found


def _addresses(contacts: Sequence[Contact]) -> Addresses:
    """Two entries of one name are one person if they share an address, as after a sync."""
    found: dict[tuple[str, str], list[dict[str, str]]] = {}
    for contact in contacts:
        for kind, addresses in (("phone", contact.numbers), ("email", contact.emails)):
            labels = {each.address: each.label for each in addresses}
            people = found.setdefault((contact.name, kind), [])
            same = next((each for each in people if _keys(each) & _keys(labels)), None)
            if same is not None:
                same.update({k: v for k, v in labels.items() if not _keys([k]) & _keys(same)})
            elif labels:
                people.append(labels)
    return {
        (name, kind): tuple(_recipients(name, kind, each, len(people) > 1) for each in people)
        for (name, kind), people in found.items()
    }


def _keys(addresses: Iterable[str]) -> set[str]:
    return set(map(address_key, addresses))


def _recipients(
    name: str, kind: str, labels: Mapping[str, str], has_namesake: bool
) -> tuple[Recipient, ...]:
    """A mobile comes first. Namesakes are told apart by the end of the address."""

    def label(address: str) -> str:
        ending = address if kind == "email" else re.sub(r"\D", "", address)[-4:]
        return f"{labels[address]} {ending}".strip() if has_namesake else labels[address] or address

    ordered = sorted(labels, key=lambda address: labels[address] != "mobile")
    shape = EmailRecipient if kind == "email" else Recipient
    return tuple(shape(name, address, label(address)) for address in ordered)
