"""The device's contacts and apps, indexed for the NLU and the policies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..actions.device import Contact
from ..nlu.names import NameIndex
from ..nlu.parse import InstalledApp
from ..policies.world import Addressee
from .devices.session import Snapshot
from .project.catalogue import as_installed


@dataclass(frozen=True)
class Directory:
    snapshot: Snapshot = field(default_factory=Snapshot)
    contacts: NameIndex = field(default_factory=NameIndex)
    addresses: Mapping[tuple[str, str], tuple[Addressee, ...]] = field(default_factory=dict)
    app_names: NameIndex = field(default_factory=NameIndex)
    apps: Mapping[str, InstalledApp] = field(default_factory=dict)

    def of(self, snapshot: Snapshot) -> "Directory":
        """The directory of a newer snapshot. Only what has changed is indexed again."""
        if snapshot is self.snapshot:
            return self
        contacts, addresses = self.contacts, self.addresses
        if snapshot.contacts != self.snapshot.contacts:
            contacts = NameIndex({each.name: [each.name] for each in snapshot.contacts})
            addresses = _addresses(snapshot.contacts)
        app_names = NameIndex({app.package: [app.name, *app.aliases] for app in snapshot.apps})
        apps = {app.package: as_installed(app) for app in snapshot.apps}
        return Directory(snapshot, contacts, addresses, app_names, apps)


def _addresses(contacts: Sequence[Contact]) -> dict[tuple[str, str], tuple[Addressee, ...]]:
    """Contacts that share a name count as one, with all their numbers; a mobile comes first."""
    found: dict[tuple[str, str], dict[str, str]] = {}
    for contact in contacts:
        for kind, addresses in (("phone", contact.numbers), ("email", contact.emails)):
            labels = found.setdefault((contact.name, kind), {})
            labels.update({each.address: each.label for each in addresses})
    return {
        (name, kind): tuple(
            Addressee(name, address, (label or address) if len(labels) > 1 else "")
            for address, label in sorted(labels.items(), key=lambda item: item[1] != "mobile")
        )
        for (name, kind), labels in found.items()
    }
