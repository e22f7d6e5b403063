"""Looks one string up in an APK's resources.arsc, as AOSP's ResourceTypes.h lays it out.

Libraries for this parse the whole table, which takes many seconds for one large app.
"""

import struct
from collections.abc import Iterator

_STRING_POOL, _PACKAGE, _TYPE = 0x0001, 0x0200, 0x0201
_REFERENCE, _STRING = 0x01, 0x03
_UTF8 = 0x100
_SPARSE, _SHORT_OFFSETS = 0x01, 0x02
_COMPLEX, _COMPACT = 0x01, 0x08
_LANGUAGES = (b"en", b"\0\0")
"""In order of preference. The second is the app's default."""
_PSEUDO_LOCALES = (b"enXA", b"enXC")
_MOST_REFERENCES = 5


def find_string(table: bytes, resource: int) -> str | None:
    """None if it isn't there, or the table is cut short or is no table."""
    try:
        for _ in range(_MOST_REFERENCES):
            kind, resource = _value(table, resource)
            if kind != _REFERENCE:
                return _pooled(table, resource) if kind == _STRING else None
    except (struct.error, LookupError, StopIteration):
        pass
    return None


def _children(table: bytes, parent: int, wanted: int) -> Iterator[int]:
    _, header, size = struct.unpack_from("<HHI", table, parent)
    at = parent + header
    while at < parent + size:
        kind, _, length = struct.unpack_from("<HHI", table, at)
        if kind == wanted:
            yield at
        at += max(length, 8)


def _value(table: bytes, resource: int) -> tuple[int, int]:
    """Its type and data. A resource's id is its package, its type and its index."""
    values: dict[bytes, tuple[int, int]] = {}
    for package in _children(table, 0, _PACKAGE):
        for chunk in _children(table, package, _TYPE):
            if (table[package + 8], table[chunk + 8]) == divmod(resource >> 16, 256):
                locale = table[chunk + 28 : chunk + 32]
                language = locale if locale in _PSEUDO_LOCALES else locale[:2]
                if language in _LANGUAGES and (value := _entry(table, chunk, resource & 0xFFFF)):
                    values.setdefault(language, value)
    return next(values[language] for language in _LANGUAGES if language in values)


def _entry(table: bytes, chunk: int, index: int) -> tuple[int, int] | None:
    header, _, _, layout, count, first = struct.unpack_from("<HIBBxxII", table, chunk + 2)
    offsets = chunk + header
    if layout & _SPARSE:
        pairs = struct.iter_unpack("<HH", table[offsets : offsets + 4 * count])
        offset = next((4 * words for place, words in pairs if place == index), -1)
    elif index >= count:
        return None
    elif layout & _SHORT_OFFSETS:
        [words] = struct.unpack_from("<H", table, offsets + 2 * index)
        offset = -1 if words == 0xFFFF else 4 * words
    else:
        [offset] = struct.unpack_from("<i", table, offsets + 4 * index)
    if offset < 0:
        return None
    size, flags, data = struct.unpack_from("<HHI", table, chunk + first + offset)
    if flags & _COMPACT:
        return flags >> 8, data
    if flags & _COMPLEX:
        return None
    kind, data = struct.unpack_from("<xxxBI", table, chunk + first + offset + size)
    return kind, data


def _pooled(table: bytes, index: int) -> str:
    pool = next(_children(table, 0, _STRING_POOL))
    header, flags, first = struct.unpack_from("<H12xII", table, pool + 2)
    at = pool + first + struct.unpack_from("<I", table, pool + header + 4 * index)[0]
    if not flags & _UTF8:
        [length] = struct.unpack_from("<H", table, at)
        return table[at + 2 : at + 2 + 2 * length].decode("utf-16-le", errors="replace")
    for _ in ("its length in characters", "and in bytes"):
        at += 2 if table[at] & 0x80 else 1
    return table[at : table.find(b"\0", at)].decode(errors="replace")
