"""The grammar of "type hello in the search box" and "clear the field"."""

import re

from ..dictation import unquoted
from .screens import LEAD_IN, Fields, place_named

_BOX = r"(?:text ?)?(?:field|box|bar|line)"
_TYPE = (
    r"(?:typ(?:e|ing)(?: out)?|enter|input|put|write|insert|dictate|add"
    r"|(?:key|punch|fill)(?: in| out)?)"
)
_THE_BOX = rf"(?:the|this|that) (?:(?P<field>.+?) )??(?:{_BOX}|text)"
_ERASING = r"(?P<erase>delete|erase|remove|take back) (?:the|that|my) (?:last|previous) word"
_CLEARING = r"(?P<replace>clear|empty) the (?P<field>subject|title|body|name|address|search|query)"
_TYPINGS = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        rf"(?P<replace>clear|empty|erase|wipe|delete)(?: out)?(?:.* in)? {_THE_BOX}",
        _ERASING,
        _CLEARING,
        r"(?P<replace>clear|erase|delete) (?:what(?:.s| i| is).*|everything|it)",
        rf"(?P<replace>replace) (?:.*? in )?{_THE_BOX} with (?P<text>.+)",
        rf"(?P<replace>set|change) the (?P<field>.+?) {_BOX} to (?P<text>.+)",
        rf"(?P<replace>fill)(?: in| out)? (?:the )?(?P<field>.+?)(?: {_BOX})? with (?P<text>.+)",
        rf"(?:in|into|under|for|where it says) (?:the )?(?P<field>.+?)(?: {_BOX})?,? {_TYPE},? "
        r"(?P<text>.+)",
        rf"{_TYPE} in(?:to)? the (?P<field>.+?) {_BOX},? (?P<text>.+)",
        rf"{_TYPE}(?: in)?[,:]? (?P<text>.+) (?:in|into|to|on|under) {_THE_BOX}(?<!text)",
        rf"{_TYPE}(?: in)?[,:]? (?P<whole>(?P<text>.+) (?:in|into|under|as|for) (?:the )?"
        r"(?P<field>\w+(?: \w+){0,2}))",
        rf"{_TYPE}(?: in)?(?:[,:]? (?P<text>.+))?",
    )
]
_FOR_A_FIELD = re.compile(
    r"\b(?:in|into|clear|empty) (?:the|this|that) (?:\w+ ){0,3}(?:field|box)\W*$"
    rf"|\b(?:subject|search) (?:line|bar)\b|{_ERASING}\W*$|{_CLEARING}\W*$",
    re.IGNORECASE,
)
_TEXT_LEAD_IN = re.compile(r"(?:the (?:words?|text|number|code|following)[,:]? |u[mh], )+", re.I)
_NO_TEXT = ("something", "some text", "text", "in")


def typing(text: str) -> tuple[str, str, Fields] | None:
    """The words to type, the field's name, and how. A number names a field by its place."""
    lead_in = LEAD_IN.match(text)
    text = text[lead_in.end() if lead_in else 0 :].strip()
    # A recogniser ends every utterance with a stop, which nobody wants in a search box.
    text = text.removesuffix("?" if lead_in and " you" in lead_in[0].lower() else ".")
    quoted = re.fullmatch(rf'(?i){_TYPE},? ["\u201c](?P<text>[^"\u201d]+)["\u201d]', text)
    found = quoted or next(filter(None, (it.fullmatch(text) for it in _TYPINGS)), None)
    if not found:
        return None
    parts = found.groupdict()
    words, whole = (_typed(parts.get(name) or "") for name in ("text", "whole"))
    field = parts.get("field") or ""
    if (place := {"top": 0, "bottom": -1}.get(field.lower(), place_named(field))) is not None:
        field = f"field {'last' if place < 0 else place + 1}"
    gesture = "replace" if parts.get("replace") else "add" if text[:4].lower() == "add " else "type"
    gesture = "erase" if parts.get("erase") else gesture
    return words, "" if field == "text" else field, {"gesture": gesture, "unsplit": whole}


def names_a_field(text: str) -> bool:
    """True of "put lunch tomorrow in the subject line", whatever else its words ask for."""
    return bool(_FOR_A_FIELD.search(text) and typing(text))


def _typed(words: str) -> str:
    lead_in = _TEXT_LEAD_IN.match(words)
    words = unquoted(words[lead_in.end() if lead_in else 0 :])
    if re.fullmatch(r"[\w.]+ at \w+(?: dot \w+)+|\w+(?: dot \w+)+", words):
        return words.replace(" at ", "@").replace(" dot ", ".")
    return "" if words.lower() in _NO_TEXT else words
