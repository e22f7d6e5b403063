"""The grammar of requests about a screen. Each reader gives the fields of the action's value."""

import re
from typing import Any

from ...tokens import plain
from ..dictation import unquoted

Fields = dict[str, Any]

LEAD_IN = re.compile(
    r"(?:(?:please|now|then|and|ok(?:ay)?|just|u[mh]+|er+|so|also|next,|(?:can|could|will) you"
    r"|would you(?: mind)?|go ahead and|i(?: want| need|.d like)(?: you)? to|let.s)[, ]+)*",
    re.IGNORECASE,
)
ARTICLES = ("the", "a", "an", "my")
STATES = {"on": True, "off": False, "enable": True, "disable": False}
_COURTESY = re.compile(r"(?:,? (?:please|for me|thanks|thank you))*[.!?]*$", re.IGNORECASE)
_LONG = r"long[- ]?(?:press|tap|click)|(?:press|tap|touch|click) and hold(?: down)?|hold down"
_DOUBLE = r"double[- ]?(?:tap|click|press)"
_TURN = r"(?:turn|switch|toggle|flip|set)"
_VERBS = {
    "tap": (
        rf"{_LONG}|{_DOUBLE}|tap(?:ping)?|click(?:ing)?|untick|uncheck",
        r"press(?:ing)?|hit|push|touch|select|choose|pick(?! up)|tick|toggle|expand",
    ),
    "scroll": (r"scroll(?:ing)?|swipe|(?:keep|carry on) scrolling", r"(?:next|previous) page$"),
    "type_text": (r"typ(?:e|ing)", r"enter|input|fill (?:in|out)"),
}
"""For each action, the verbs that can mean nothing else, and those that can."""
_TOUCH = re.compile(
    rf"(?:(?P<verb>{'|'.join(_VERBS['tap'])}|check(?! ?out)|open|play|watch|go (?:in)?to"
    rf"|show(?: me)?|enable|disable|{_TURN}(?: (?:on|off))?)(?:[, ]+|$))?(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_STATES = {
    "tick": True,
    "check": True,
    "enable": True,
    "untick": False,
    "uncheck": False,
    "disable": False,
}
_ROLES = {
    "switch": "switch|toggle|slider|check ?box|tick ?box|radio button",
    "field": "(?:text |input )?(?:field|box)|bar|line",
    "button": "button|icon|symbol|key",
    "tab": "tab",
    "video": "video|clip",
    "picture": "picture|photo|image|thumbnail",
    "item": "item|result|row|option|entry|link|section|choice|suggestion|tile",
    "": "one|thing",
}
_LISTED = (
    "message|e-?mail|chat|conversation|song|track|product|article|post|story|note|contact|file"
)
_PLACES = {"second": 1, "last": -1, "penultimate": -2}
_ROW_DEEDS = r"(?:un)?(?:star|like|pin|flag|favou?rite|bookmark)|archive|delete|remove"
_OF_A_ROW = re.compile(
    rf"(?:(?P<control>.+) (?:on|in|of|for|by|beside|next to)|(?P<deed>{_ROW_DEEDS})) the "
    rf"(?P<place>\w+) (?:{_LISTED}|{_ROLES['item']}|one|video)"
)
_WHERE = re.compile(
    r" (?:on|in|from|of) (?:the|this|my) (?:screen|page|phone|list|menu|drop ?down)$"
    r"| (?:here|there)$"
)
_SIDE = r"(?:top|bottom|upper|lower|left|right)"
_REGION = re.compile(
    rf"(?:^| (?:at|in|on) the )({_SIDE}(?:[- ]{_SIDE})?)"
    r"(?:[- ]hand)?(?: corner| side)?(?: |$)"
)
_NEIGHBOUR = re.compile(
    r"(?:^| )(?:(?P<below>under(?:neath)?|below|beneath|after)|(?P<above>above|over|before)"
    r"|next to|beside|by|near|(?:to the )?(?:left|right) of|(?<=switch )for|(?<=toggle )for"
    r"|(?<=box )for|(?<=button )for) (?:the )?(?P<words>.+)"
)
_PLAINLY_NEAR = re.compile(r"next to|beside|below|above|underneath|beneath|to the")
_LOOKS = re.compile(r"\b(?:little|tiny|vertical|horizontal|those|these) ")
_CALLED = re.compile(
    r"(?:^| )(?:that says|which says|where it says|called|named|labell?ed|saying) "
)
_SEARCH = re.compile(
    r"(?:search(?: (?:here|this app|in here))?(?: for)?|look for) (?P<query>.+?)"
    r"(?: (?:in )?(?:here|there|this app))?",
    re.IGNORECASE,
)
_ENSURING = re.compile(
    r"^(?:make sure|ensure)(?: that)? (.+?) (?:is|are)(?: turned| switched)? (on|off)$", re.I
)
_ELSEWHERE = re.compile(r"\b(?:the web|the internet|online|google)\b", re.IGNORECASE)
_ANY_VERB = "|".join(verbs for pair in _VERBS.values() for verbs in pair)
_JOINT = re.compile(rf"(?:,? (?:and then|and|then)|[,.]) (?=(?:{_ANY_VERB}) )", re.IGNORECASE)
_THEN_SEND = re.compile(r",? (?:and then|and|then) (send|post|submit)(?: it| that)?[.!]?$", re.I)


def without_courtesy(text: str) -> str:
    lead_in = LEAD_IN.match(text.strip())
    return _COURTESY.sub("", text.strip()[lead_in.end() if lead_in else 0 :])


def screen_verb(text: str) -> tuple[str, bool]:
    """The action whose verb opens the words, if any, and whether it can mean nothing else."""
    text = without_courtesy(text)
    for action, pair in _VERBS.items():
        for verbs in pair:
            if re.match(rf"(?:{verbs})(?:[ ,:]|$)", text, re.IGNORECASE):
                return action, verbs is pair[0]
    return "", False


def is_about_the_screen(opening: str, in_an_app: bool) -> bool:
    """From an utterance's first words. In an app, even none are reason enough."""
    return in_an_app or screen_verb(opening)[1] or "screen" in plain(opening).split()


def steps(text: str) -> list[str]:
    """The parts of "type hello and tap send". A comma alone doesn't end what is being typed."""
    parts: list[str] = []
    start = 0
    if screen_verb(text)[0] == "type_text":
        text = _THEN_SEND.sub(r" and tap \1", text)
    for joint in _JOINT.finditer(text):
        part = text[start : joint.start()]
        is_typing = screen_verb(part)[0] == "type_text"
        is_bare = not touch(part)["verbatim"] and not is_typing
        goes_on = re.match(r"(?:tap|click|press|hit|scroll|type) ", text[joint.end() :], re.I)
        if not is_bare and (not is_typing or (goes_on and len(joint[0]) > 2)):
            parts, start = [*parts, part], joint.end()
    return [*parts, text[start:]]


def after_joints(text: str) -> list[str]:
    """What follows each "and", "then" or comma, which may be a request of its own."""
    return [text[it.end() :] for it in re.finditer(r",? (?:and then|and|then) |[,.;] ", text)]


def touch(text: str) -> Fields:
    found = _TOUCH.fullmatch(_ENSURING.sub(r"turn \1 \2", without_courtesy(text)))
    assert found
    verb, rest = (found["verb"] or "").lower(), unquoted(found["rest"])
    state = _STATES.get(verb, {"on": True, "off": False}.get(verb.rpartition(" ")[2]))
    if re.fullmatch(_TURN, verb) and (end := re.search(r" (?:to )?(on|off)$", rest, re.I)):
        state, rest = end[1].lower() == "on", rest[: end.start()]
    is_twice = verb and rest.lower().endswith((" twice", " two times"))
    rest = re.sub(r"(?i) (?:twice|two times)$", "", rest) if is_twice else rest
    bare = unquoted(re.sub(r"(?i)^(?:on )?(?:the |that |this )?", "", rest))
    fields = _described(bare.lower())
    if verb.startswith(("play", "watch")) and fields["role"] in ("", "item"):
        fields["role"] = "video"
    is_a_switch = state is not None or verb in ("toggle", "flip")
    if is_a_switch and fields["role"] in ("", "field"):
        fields["role"] = "switch"
    is_double = is_twice or re.match(_DOUBLE, verb)
    gesture = "long" if re.match(_LONG, verb) else "double" if is_double else "tap"
    key = {"enter": "enter", "return": "enter", "back": "back"}.get(fields["words"], "")
    verbatim = (
        (rest, re.sub(r"(?i)^on ", "", rest), bare) if plain(bare) not in ("it", "that") else ()
    )
    distinct = tuple(filter(None, dict.fromkeys(verbatim)))
    return fields | {"verbatim": distinct, "gesture": gesture, "state": state, "key": key}


def _described(text: str) -> Fields:
    fields: Fields = {"role": ""}
    text = _LOOKS.sub("", _WHERE.sub("", text))
    if called := _CALLED.search(text):
        return {"words": unquoted(text[called.end() :]), "role": ""}
    if (of_row := _OF_A_ROW.fullmatch(text)) and (row := place_named(of_row["place"])) is not None:
        return _described(of_row["control"] or of_row["deed"]) | {"row": row}
    text = re.sub(r"^(?:second|2nd|next)[- ](?:to[- ]|from (?:the )?)?last\b", "penultimate", text)
    near = _NEIGHBOUR.search(text)
    if near and (_PLAINLY_NEAR.match(near[0].strip()) or _is_a_thing(text[: near.start()])):
        side = "below" if near["below"] else "above" if near["above"] else "beside"
        fields |= {"neighbour": near["words"], "side": side}
        text = text[: near.start()]
    region = _REGION.search(text)
    if region and (region.start() or _is_a_thing(text[region.end() :], strictly=True)):
        sides = re.split("[- ]", region[1].replace("upper", "top").replace("lower", "bottom"))
        text = f"{text[: region.start()]} {text[region.end() :]}".strip()
        if not region.start() and sides in (["top"], ["bottom"]) and text not in ("button", "icon"):
            fields["place"] = -(sides == ["bottom"])
        else:
            fields["region"] = tuple(sides)
    first, _, others = text.partition(" ")
    if (place := place_named(first)) is not None:
        fields["place"], text = place, others.removesuffix(" down")
    elif numbered := re.fullmatch(r"(?:number|option|item|result|row) (\d+)", plain(text)):
        fields["place"], text = int(numbered[1]) - 1, ""
    if "place" in fields and re.fullmatch(_LISTED, text):
        return fields | {"words": "", "role": "item", "is_listed": True}
    for role, nouns in _ROLES.items():
        noun = re.search(rf"(?:^| )(?:{nouns})$", text)
        # "The profile picture" and "new video" are labels; only with a place are they kinds.
        if noun and (role not in ("video", "picture") or not noun.start()):
            is_listed = role == "picture"
            return fields | {"words": text[: noun.start()], "role": role, "is_listed": is_listed}
    return fields | {"words": text}


def place_named(word: str) -> int | None:
    ordinal = re.fullmatch(r"([1-9]\d*)(?:st|nd|rd|th)", plain(word))
    return int(ordinal[1]) - 1 if ordinal else _PLACES.get(word.lower())


def _is_a_thing(words: str, strictly: bool = False) -> bool:
    """Whether a position may follow or precede them, unlike the "sort" of "sort by date"."""
    nouns = "|".join((*_ROLES.values(), _LISTED))
    if strictly:
        return bool(re.fullmatch(nouns, words))
    return (
        bool(
            re.search(
                rf"(?:^| )(?:{nouns}|arrow|dots|menu|x|star|plus|options|delete|edit)$", words
            )
        )
        or not words
    )


def points_at_a_place(text: str) -> bool:
    """True of "play the first one" and "the third result"."""
    fields = touch(text)
    return fields.get("place") is not None and not fields["words"]


def opens_it(text: str) -> bool:
    """True of "open the second email", which writes none."""
    found = _TOUCH.fullmatch(without_courtesy(text))
    return bool(found and found["verb"])


def names_a_part(text: str) -> bool:
    """True of "go to the timer tab" and "star the first email", which only a screen has."""
    fields = touch(text)
    is_a_control = fields["role"] in ("tab", "button") and opens_it(text)
    return is_a_control or "row" in fields


def switches(text: str) -> bool:
    verbs = rf"enable|disable|{_TURN} (?:on|off)|{_TURN}(?= .* o(?:n|ff)$)"
    text = without_courtesy(text)
    return bool(re.match(rf"(?:{verbs}) ", text, re.IGNORECASE) or _ENSURING.match(text))


def names_a_switch(text: str) -> bool:
    """True of "flip the airplane switch", which is about the screen whatever it switches."""
    return bool(re.match(rf"{_TURN} .*\b(?:switch|toggle)\b", plain(without_courtesy(text))))


def deed(text: str) -> str:
    """The "send" of "send it", which a button may be called. Empty for "do it" and "forget it"."""
    found = re.fullmatch(r"(\w+) (?:it|this|that)(?: now)?", plain(without_courtesy(text)))
    found = found or re.fullmatch(r"(send|continue|proceed|confirm|accept)", plain(text))
    return found[1] if found and found[1] not in ("do", "forget", "leave", "got", "thats") else ""


def may_name_a_control(text: str) -> bool:
    """True of "open Display" and "turn on dark theme", which only an app on the screen explains."""
    opens = re.match(r"(?:open|go (?:in)?to|check) ", without_courtesy(text), re.IGNORECASE)
    return bool(opens) or switches(text)


def names_the_phone(text: str) -> bool:
    """True of "the phone's dark mode" and "the Camera app", which are no labels in this app."""
    return bool(re.search(r"\b(?:(?:my|the) (?:phone|device)s?|system|android|app$)", plain(text)))


def points_here(text: str) -> bool:
    """True of "like this video"."""
    return "this" in plain(text).split()


def names_an_apps_page(text: str) -> bool:
    """The phone has an app of this name, and so has nearly every app a page."""
    return plain(without_courtesy(text)).endswith("settings")


def search_here(text: str, is_a_search: bool) -> str:
    """What "search for paper towels" looks for, unless it says where."""
    words = without_courtesy(text)
    words = re.sub(r"(?i)^find(?: me)? ", "search for ", words) if is_a_search else words
    found = _SEARCH.fullmatch(words)
    return unquoted(found["query"]) if found and not _ELSEWHERE.search(text) else ""


def where_to_search(text: str) -> list[str]:
    """The words that may say which app: those after "on", and those between "search" and "for"."""
    text = without_courtesy(text)
    before = re.match(r"search (?!for )(.+?) for ", text, re.IGNORECASE)
    after = re.search(r".* (?:on|in|with|using|via|through|at|from) (.+)", text, re.IGNORECASE)
    first = re.match(r"search (?!for )(\S+)", text, re.IGNORECASE)
    return [it[1] for it in (before or first, after) if it]


def without_last_joint(text: str) -> str:
    return re.sub(r"(?:,? (?:and then|and|then)|[,.;]) $", "", text)
