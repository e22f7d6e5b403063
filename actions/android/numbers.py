"""A phone number as people write it, and the keys that dial it."""

import re

_EXTENSION = re.compile(r"[\s,;(]*(?<![a-z])(?:ext(?:ension|n)?|x)[\s.:=]*(\d+)#?\)?\s*$", re.I)
_NOTE = re.compile(r"\(0\)|\([^\d)]*\)")
_PAUSE_LETTER = re.compile(r"(?<=\d)[pw]+(?=\d)", re.IGNORECASE)
_SHORTEST_NUMBER = 7


def dialable(written: str) -> str:
    """Digits, + * and #, then any pauses (, and ;) with the keys to press after them."""
    return "".join(split_number(written))


def split_number(written: str) -> tuple[str, str]:
    """The number itself, and what is dialled once the call connects."""
    text = _EXTENSION.sub(r",\1", _NOTE.sub("", written))
    text = _PAUSE_LETTER.sub(lambda it: it[0].lower().replace("p", ",").replace("w", ";"), text)
    number, *later = re.split(r"(?=[,;])", text, maxsplit=1)
    return _keys(_spelt_out(number)), _keys("".join(later))


def _keys(text: str) -> str:
    keys = re.findall(r"[\d+*#,;]", text)
    return "".join(str(int(key)) if key.isdecimal() else key for key in keys)


def _spelt_out(number: str) -> str:
    """Letters are keys in 1-800-FLOWERS, but a note in "555 0101 home"."""
    if not re.match(r"[^a-z]*[\d*#][^a-z]*[a-z]", number, re.IGNORECASE):
        return number
    import phonenumbers

    spelt = phonenumbers.convert_alpha_characters_in_number(number)
    if sum(map(str.isdecimal, number)) < _SHORTEST_NUMBER:
        return spelt
    try:
        # Without a country code, only North America's numbers are commonly spelt.
        return spelt if phonenumbers.is_valid_number(phonenumbers.parse(spelt, "US")) else number
    except phonenumbers.NumberParseException:
        return number
