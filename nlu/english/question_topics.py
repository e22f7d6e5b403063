"""What a question about the weather, the time, a journey or the player is getting at.

Each reader gives the fields of its answer, or None if the words say nothing of it.
"""

import re
from collections.abc import Mapping
from typing import Any

from ..moment import LOCAL
from ..tokens import plain
from .levels import LEVEL_WORD
from .numbers import find_numbers
from .time.durations import VAGUE, find_durations
from .time.zones import find_zones

Fields = dict[str, Any]
HERE = "here"

_WEATHER_TOPICS = {
    "other": r"pollen|air quality|smog|warnings?|alerts?|advisor\w+|watch|hurricanes?|tornado\w*"
    r"|tides?|surf|flood\w*|moon\w*|season|average|usually|record|climate|radar|pressure|dew point"
    r"|tropical|earthquakes?|how (?:much|many \w+ of) (?:rain|snow)\w*|last (?:rain|snow)"
    r"|(?:water|sea|ocean) temp\w*|summer|winter|snowfall|rainfall|accumulation",
    "daylight": r"sun ?rise (?:and|or) sun ?set|sun ?set (?:and|or) sun ?rise|daylight|sun up yet",
    "sunrise": r"sun ?rises?|sunup|dawn|daybreak|gets? light|sun(?: \w+){0,3} (?:ris(?:e|ing)|up)",
    "sunset": r"sun ?sets?|sun ?down|dusk|(?:gets?|be) dark|sun(?: \w+){0,3} (?:set(?:ting)?|down)",
    "umbrella": r"umbrellas?|brolly|rain ?(?:coat|jacket|boots|gear)|poncho|wellies|galoshes",
    "snow": r"snow\w*|sleet\w*|blizzards?|flurries|shovel",
    "storm": r"\w*storm\w*|thunder\w*|lightning|hail\w*",
    "dry": r"dry",
    "rain": r"rain\w*|drizzl\w+|showers?|wet|pour\w*|precipitation|chucking",
    "coat": r"(?:coat|jacket|sweater|sweatshirt|jumper|hoodie)s?|gloves|mittens|scarf|layers"
    r"|bundle up|wrap up|warm clothes|dress warm\w*|long sleeves",
    "shorts": r"shorts|sandals|flip flops|t ?shirt|tank top|swimsuit|short sleeves",
    "sunscreen": r"sun ?(?:screen|block|cream|burn)|uv",
    "wind": r"wind[sy]?|breez\w+|gust\w*",
    "humidity": r"humid\w*|muggy",
    "fog": r"fog\w*|mist\w*",
    "frost": r"frost\w*|freez\w+|icy|ice",
    "sun": r"sunny|sunshine|sunglasses|sun|clear",
    "cloud": r"cloud\w*|overcast",
    "temperature": r"temp\w*|degrees|hot\w*|cold\w*|warm\w*|chilly|cool|highs?|lows?|heat",
}
"""The first that fits. "other" is what no forecast of hours covers."""
_SCALES = {
    "celsius": r"cel[cs]ius|centigrade|(?:in|degrees?|\d+) c|c$",
    "fahrenheit": r"fa\w*heit|(?:in|degrees?|\d+) f|f$",
}
_SPELLS = {"weekend": r"weekends?", "night": r"overnight"}
"""Those that the grammar of times leaves out, as in "the weekend forecast"."""
_TRAVEL = {
    "walking": r"walk(?:ing)?|on foot",
    "bicycling": r"bik(?:e|ing)|cycl(?:e|ing)|bicycle",
    "transit": r"(?:by|take the|taking the|on the) (?:bus|train|subway|tube|metro|tram)"
    r"|public trans\w+",
    "driving": r"driv(?:e|ing)|by car",
}
_TRAFFIC = (
    r"traffic|accidents?|crash\w*|wrecks?|roads?|roadworks?|construction|delays?|closures?|closed"
    r"|congest\w+|jams?|backed up|highways?|freeways?|motorways?|commute|rush hour"
)
_DATE_DETAILS = {
    "time": r"(?:date|day) and (?:the )?time|time and (?:the )?(?:date|day)",
    "": r"date|day",
    "week": r"(?:what|which) week|week number",
    "month": r"month",
    "year": r"year",
}
_TRACK_DETAILS = {
    "other": r"wrote|written|composer?|composed|producer?|produced|lyrics|year|released?|genre"
    r"|come out|came out",
    "position": r"how (?:far|long|much)|where am i",
    "album": r"album|record",
    "artist": r"who|whos|whose|artist|singer|band|group",
}
_DIALS = {
    "brightness": r"bright\w*|dim|dark|screen|display|backlight",
    "alarm": r"alarms?",
    "ringer": r"ring\w*|notifications?",
    "volume": rf"{LEVEL_WORD}|loud\w*|quiet|muted?|silent|music|media",
}
_CLOCK = r"(?:[ap]m|oclock|noon|midnight|\d)"
_ENDS = r"(?= what| whats| when| if| at \d| right now| now| please| than| compared| from|$)"
_WITH_ORIGIN = re.compile(rf"{_CLOCK} (?:in|on) (?:the )?(?!morning|afternoon|evening)(.+?){_ENDS}")
_WITH_TARGET = re.compile(rf"\b(?:time|is it|is that|it be|that be) in (?:the )?(.+?){_ENDS}")
_THEN = r"will it be|would it be|convert|in (?:\S+ ){1,3}(?:minutes|hours?)"
_COMPARING = r"difference|ahead|behind"
_BACK = r"back|backwards?|rewind|replay|again|earlier"
_FORWARD = r"forwards?|ahead|skip|on|advance|later|jump"
_USUAL_STEP = 15
_MOST_DAYS = 16


def weather_question(text: str) -> Fields | None:
    words = plain(text)
    topic = _first(_WEATHER_TOPICS, words)
    count = re.search(
        r"\b(?<!in )(\d\d?|couple|few)(?: of)? (?:day|night)s?\b(?! from| ago)", words
    )
    is_week = _has(r"weekly|(?:the|a|1|coming) week(?! after)|weeks|extended|week ahead", words)
    days = int(VAGUE.get(count[1], count[1])) if count else 7 * is_week
    fields = {
        "topic": topic,
        "scale": _first(_SCALES, words),
        "spell": _first(_SPELLS, words),
        "days": min(days, _MOST_DAYS),
        "now": _has(r"now|current\w*|at the moment|outside|out there|is it \w+ing(?! to)", words),
        "when": _has(r"when|what time", words) and not _has(r"stop|end|clear up|let up", words),
        "ending": _has(r"stop|end|clear up|let up", words) and _has(r"when|what time", words),
        "words": text.strip(" .?!") if topic == "other" else "",
    }
    return {name: value for name, value in fields.items() if value} or None


def time_question(text: str) -> Fields | None:
    words = plain(text)
    if _has(_COMPARING, words):
        pair = re.search(r"\bbetween (.+) and (.+)", words)
        pair = pair or re.search(r"\b(?:ahead of|behind) (.+) is (.+)", words)
        here = ("here", "us", "me", "my time")
        places = [each for each in (pair.groups() if pair else ()) if each not in here]
        return {"difference": True, **dict(zip(("target", "origin"), places[::-1], strict=False))}
    origin, target = _WITH_ORIGIN.search(words), _WITH_TARGET.search(words)
    is_elsewhere = origin and (target or _has(r"here|my time|for me", words))
    if origin and is_elsewhere:
        name = re.sub(r" (?:here|in my time|my time|for me)$", "", origin[1])
        return {"origin": name, "target": target and target[1], "is_conversion": True}
    is_conversion = any(find_zones(text)) or _has(_THEN, words)
    if target and not re.search(r"\d|^an? ", target[1]):
        return {"target": target[1], "is_conversion": is_conversion}
    return {"is_conversion": True} if is_conversion else None


def zone_named(place: str) -> str:
    """The time zone, if it is one that is named after the place, such as "Eastern"."""
    if place == HERE:
        return LOCAL
    name = re.sub(r"^the | (?:time ?zone|time|zone)$", "", plain(place))
    text = f"3 pm {name} time"
    whole = (it for it in find_zones(text) if (it.start, it.end) == (len("3 pm "), len(text)))
    return next((each.value.zone for each in whole), "")


def is_an_occasion(place: str, request: str) -> bool:
    """The "wedding" of "an umbrella for the wedding" is not the part of Berlin of that name."""
    is_led = _has(rf"(?:for|at|to) (?:the|my|our) {re.escape(plain(place))}", plain(request))
    return is_led and place.islower() and not zone_named(place)


def date_detail(text: str) -> str | None:
    return _first(_DATE_DETAILS, plain(text)) or None


def track_detail(text: str) -> str | None:
    return _first(_TRACK_DETAILS, plain(text)) or None


def dial(text: str) -> str | None:
    return _first(_DIALS, plain(text)) or None


def journey(text: str) -> Fields | None:
    words = plain(text)
    mode, traffic = _first(_TRAVEL, words), _has(_TRAFFIC, words)
    return {"mode": mode, "traffic": traffic} if mode or traffic else None


def seek(text: str) -> Fields | None:
    words = plain(text)
    if (seconds := _seconds(text)) is not None:
        is_a_place = _has(r"(?:to|from|at)(?: the| about| minute)? (?:\d\S*|an?|half)|mark", words)
        if is_a_place or words.endswith(" in") or not _has(f"{_BACK}|{_FORWARD}", words):
            return {"how": "to", "amount": seconds}
        return {"how": "by", "amount": -seconds if _has(_BACK, words) else seconds}
    if _has(r"middle|half ?way", words):
        return {"how": "share", "amount": 0.5}
    if _has(r"(?:the )?end", words):
        return {"how": "share", "amount": 1}
    is_slight = _has(r"bit|little|that|part|touch|moment", words.removesuffix(" that"))
    if _has(r"start|beginning|top|over|restart|replay|repeat|again|1 more time", words):
        return {"how": "by", "amount": -_USUAL_STEP} if is_slight else {"how": "to", "amount": 0}
    if _has(r"chorus|verse|solo|credits|chapter|bridge", words):
        return None  # No player says where those are.
    if _has(_BACK, words):
        return {"how": "by", "amount": -_USUAL_STEP}
    return {"how": "by", "amount": 2 * _USUAL_STEP} if _has(_FORWARD, words) else None


def service_choice(text: str) -> Fields | None:
    words = plain(text)
    names = {"wikipedia": r"wiki\w*|questions", "open_meteo": r"met[ei]or?|weather|forecasts?"}
    named = [name for name, pattern in names.items() if _has(pattern, words)]
    refusals = r"stop|(?:do|did|must|should|ca)nt|not|no|never|off|disable|disallow|block|quit"
    refusals += r"|revoke|withdraw|without"
    return {"service": named[0], "given": not _has(refusals, words)} if len(named) == 1 else None


def town(text: str) -> str | None:
    """From an answer such as "I live in Leeds"."""
    lead = r"(?:(?:i|we)(?:'m|'re| am| are| live)? |it'?s |my (?:home ?)?town is )?(?:in |near )?"
    name = re.sub(rf"^{lead}|(?:,? please)?[\s.!?]*$", "", text.strip(), flags=re.IGNORECASE)
    return name if 0 < len(name.split()) <= 5 else None


def _seconds(text: str) -> float | None:
    if stamp := re.search(r"\b(?:(\d\d?):)?(\d{1,3}):([0-5]\d)\b", text):
        return 3600 * int(stamp[1] or 0) + 60 * int(stamp[2]) + int(stamp[3])
    if lengths := find_durations(text):
        return lengths[0].value.total_seconds()
    counts = [it.value for it in find_numbers(text) if text[it.start : it.end].lower() != "one"]
    if len(counts) == 2:  # As in "go to two thirty".
        return 60 * counts[0] + counts[1]
    return counts[0] * (60 if _has("minute", plain(text)) else 1) if counts else None


def _first(patterns: Mapping[str, str], words: str) -> str:
    return next((name for name, pattern in patterns.items() if _has(pattern, words)), "")


def _has(pattern: str, words: str) -> bool:
    return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", words) is not None
