"""`unzip`, for the one member of an APK that holds the app's label."""

import struct

from ..android.shell import Reply
from .handset import Handset, complaint

LABEL_RESOURCE = 0x7F010000


def apk_path(package: str) -> str:
    return f"/data/app/~~c2ltdWxhdGVk==/{package}-1/base.apk"


def unzip(phone: Handset, arguments: list[str]) -> Reply:
    for package, label in phone.state.labels.items():
        if arguments == ["-p", apk_path(package), "resources.arsc"]:
            return Reply(_resource_table(label))
    return complaint("unzip: couldn't open the archive", 1)


def _resource_table(label: str) -> bytes:
    """One package, with one type, with one string."""
    text = label.encode("utf-16-le")
    pool_body = struct.pack("<IH", 0, len(text) // 2) + text + bytes(2 + len(text) % 4)
    pool = _chunk(0x0001, struct.pack("<5I", 1, 0, 0, 32, 0), pool_body)
    configuration = struct.pack("<I", 64).ljust(64, b"\0")
    entry = struct.pack("<IHHIHBBI", 0, 8, 0, 0, 8, 0, 3, 0)
    strings = _chunk(0x0201, struct.pack("<BBHII", 1, 0, 0, 1, 88) + configuration, entry)
    package = _chunk(0x0200, struct.pack("<I", 0x7F).ljust(280, b"\0"), strings)
    return _chunk(0x0002, struct.pack("<I", 1), pool + package)


def _chunk(kind: int, header: bytes, body: bytes) -> bytes:
    return struct.pack("<HHI", kind, 8 + len(header), 8 + len(header) + len(body)) + header + body
