"""Time zones after a time: "3 pm London time", "14:00 UTC", "9 Eastern"."""

import re
from collections.abc import Iterator
from functools import cache
from zoneinfo import available_timezones

from ...grammar import Phrase, Span, phrases
from ...moment import LOCAL, Doubt, Moment
from ..spotting import mentions, opens, stands_free


def _named(names: dict[str, str]) -> dict[str, str]:
    return {name: zone for zone, each in names.items() for name in each.split(", ")}


# People say "EST" all year round, so the letters stand for the place, not for a fixed offset.
_SHORT = _named(
    {
        "UTC": "utc, gmt, zulu",
        "America/New_York": "eastern, est, edt, et",
        "America/Chicago": "central, cst, cdt, ct",
        "America/Denver": "mountain, mst, mdt, mt",
        "America/Los_Angeles": "pacific, pst, pdt, pt",
        "Europe/London": "bst",
        "Europe/Paris": "cet, cest",
        "Europe/Athens": "eet, eest",
        "Asia/Kolkata": "ist",
        "Asia/Tokyo": "jst",
        "Australia/Sydney": "aest, aedt",
        "Pacific/Auckland": "nzst, nzdt",
    }
)
_PLACES = _named(
    {
        LOCAL: "my, our, local",
        "UTC": "universal, greenwich, greenwich mean",
        "America/New_York": "east coast, nyc, boston, miami, atlanta, dc, philadelphia",
        "America/Chicago": "dallas, houston, austin, texas",
        "America/Denver": "colorado",
        "America/Phoenix": "arizona",
        "America/Halifax": "atlantic",
        "America/Los_Angeles": "west coast, california, la, san francisco, seattle, las vegas",
        "America/Mexico_City": "mexico",
        "America/Sao_Paulo": "brazil, rio",
        "Europe/London": "uk, british, england, english, scotland, edinburgh, manchester",
        "Europe/Dublin": "ireland, irish",
        "Europe/Paris": "central european, france, french",
        "Europe/Berlin": "germany, german, munich, frankfurt",
        "Europe/Madrid": "spain, spanish, barcelona",
        "Europe/Rome": "italy, italian, milan",
        "Europe/Amsterdam": "netherlands, dutch",
        "Europe/Zurich": "switzerland, swiss, geneva",
        "Europe/Athens": "eastern european, greece, greek",
        "Africa/Lagos": "nigeria",
        "Africa/Nairobi": "kenya",
        "Africa/Johannesburg": "south africa, cape town",
        "Asia/Kolkata": "india, indian, delhi, new delhi, mumbai, bangalore, chennai",
        "Asia/Karachi": "pakistan",
        "Asia/Shanghai": "china, chinese, beijing",
        "Asia/Tokyo": "japanese",
        "Asia/Seoul": "korea, korean",
        "Asia/Manila": "philippines, philippine",
        "Pacific/Auckland": "new zealand, wellington",
    }
)
"""Those that the zone database doesn't name."""
_EVERYDAY = {
    "christmas",
    "easter",
    "wake",
    "reunion",
    "center",
    "general",
    "north",
    "south",
    "west",
}
"""Places in the database whose names mean something else."""
_NO_ONE_ZONE = {"their", "his", "her", "us", "american", "canada", "australia", "europe", "russia"}

_SHORT_NAME = "|".join(_SHORT)
ZONE_WORD = rf"(?:{_SHORT_NAME})(?:$| time| today| tomorrow)|utc|gmt"
_SIGN = re.compile(rf"\b(?:{_SHORT_NAME}|time)\b")
_AFTER_CLOCK = r"[\d.]+|[ap]m|oclock|noon|midnight|today|tomorrow|\w+day"


def find_zones(text: str) -> Iterator[Span[Moment]]:
    """Each means something only beside a time on the clock."""
    if not mentions(_SIGN, text):
        return
    for phrase in phrases(r"(?:utc|gmt) (plus |minus )?(1[0-4]|0?\d)(?: ([0-5]\d))?", text):
        if phrase[1] or "-" in phrase.written:
            sign = "+" if phrase[1] == "plus " else "-"
            yield phrase.meaning(Moment(zone=f"{sign}{int(phrase[2]):02}:{phrase[3] or '00'}"))
    for phrase in phrases(rf"({_SHORT_NAME})(?: standard| daylight)?( time)?", text):
        if phrase[2] or (
            phrase.follows(_AFTER_CLOCK) and (stands_free(phrase) or _is_code(phrase))
        ):
            yield phrase.meaning(Moment(zone=_SHORT[phrase[1]]))
    for phrase in phrases(r"([a-z]+(?: [a-z]+){0,2}?)(?: standard| summer)? time", text):
        if zone := _PLACES.get(phrase[1]) or _cities().get(phrase[1]):
            if (
                phrase.follows(_AFTER_CLOCK)
                or opens(phrase)
                or (zone != LOCAL and not phrase.follows("the"))
            ):
                yield phrase.meaning(Moment(zone=zone))
        elif phrase.follows(r"[ap]m|oclock|noon") and _is_a_place(phrase):
            yield phrase.meaning(Moment(doubt=Doubt("unreadable", phrase.written, about="time")))


def _is_code(phrase: Phrase) -> bool:
    return len(phrase[1]) in (3, 4)


def _is_a_place(phrase: Phrase) -> bool:
    """Unlike "story time"."""
    capitalised = re.fullmatch(r"(?:[A-Z][a-z]+ )+time", phrase.written)
    is_day = re.search(r"day\b|tomorrow|^(?:what|which|next|this|that|any|every)", phrase[1])
    return phrase[1] in _NO_ONE_ZONE or bool(capitalised and not is_day)


@cache
def _cities() -> dict[str, str]:
    keys = sorted(available_timezones() - {"Factory", "localtime"}, reverse=True)
    cities = {key.rpartition("/")[2].lower().replace("_", " "): key for key in keys}
    return {name: key for name, key in cities.items() if name not in _EVERYDAY}
