"""The names under apps' icons. adb prints only a resource id, so each is read from the APK."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress

from ..device import DeviceError
from ..records import Records
from .resources import find_string
from .shell import Shell

_LABEL = re.compile(r"labelRes=0x([0-9a-f]+) nonLocalizedLabel=(.*) icon=0x")
_LONGEST = 60


class Labels:
    """An app's strings can be many megabytes, so each label is read once and kept."""

    def __init__(self, shell: Shell, records: Records) -> None:
        self._shell = shell
        self._records = records
        self._tried: dict[str, str] = {}

    def read(self, components: Mapping[str, str], seconds: float) -> dict[str, str]:
        """By package. What can't be begun in that time is left for the next call."""
        stored = self._records.read().get("labels")
        stored = stored if isinstance(stored, dict) else {}
        deadline = time.monotonic() + seconds
        for package, component in components.items():
            if package not in stored | self._tried and time.monotonic() < deadline:
                self._tried[package] = self._label(component)
        known = stored | self._tried
        labels = {
            it: known[it] for it in components if isinstance(known.get(it), str) and known[it]
        }
        if not labels.items() <= stored.items():
            with suppress(OSError), self._records.edit() as records:
                records["labels"] = stored | labels
        return labels

    def _label(self, component: str) -> str:
        with suppress(DeviceError):
            info = self._shell.read("cmd", "package", "resolve-activity", "-n", component)
            apk = re.search(r"\bsourceDir=(\S+)", info)
            # The activity's label comes first, then the application's.
            for resource, plain in _LABEL.findall(info):
                if plain != "null":
                    return _tidy(plain)
                if int(resource, 16) and apk:
                    table = self._shell.run("unzip", "-p", apk[1], "resources.arsc", binary=True)
                    return _tidy(find_string(table.stdout, int(resource, 16)) or "")
        return ""


def _tidy(label: str) -> str:
    return "".join(filter(str.isprintable, " ".join(label.split())))[:_LONGEST]
