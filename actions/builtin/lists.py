"""Lists, which live in the profile, so that they are the same on the phone and the desktop."""

import re
from collections.abc import Sequence

from ..api.action import action
from ..api.entries import Kept
from ..api.paging import AT_ONCE, START, Position, page
from ..api.people import NamedApp, Someone
from ..api.profile import (
    Items,
    LatestList,
    ListCues,
    ListName,
    Lists,
    Profile,
    key_of,
    namesake,
    words_of,
)
from ..api.result import Ask, Call, Outcome
from ..device import Device, DeviceError
from .messages import SEND_SECONDS, hands_over, sending

FIRST_LIST = "shopping"
"""Where an item goes when no list is named and there is none."""
_SHOPPING = (FIRST_LIST, "grocery")
_MOST_UNSAID = 6
"""Words of an item, before Helpr asks whether that is the one to take off."""
_NO_CUES = ListCues()


@action(share="send_list")
def add_to_list(
    profile: Profile,
    item: Items | None = None,
    list: ListName | None = None,
    cues: ListCues = _NO_CUES,
    latest: LatestList | None = None,
) -> Outcome | Ask:
    creates = cues.whole == "create"
    if creates and not list:
        return Ask("list", "utter_ask_new_list")
    if not item and not creates:
        return Ask("item")
    with profile.edit_lists() as lists:
        usual = FIRST_LIST if not lists or namesake(FIRST_LIST, lists) else None
        wanted = list or _implied(cues, lists) or cues.usual or _at_hand(latest, lists) or usual
        if not wanted:
            return _which(lists)
        known = _known(wanted, lists) or _by_its_other_name(wanted, lists)
        name = (namesake(wanted, lists) if creates else known) or wanted
        is_new, held = name not in lists, lists.setdefault(name, [])
        given = {key_of(each): each for each in item or ()}
        there = [given.pop(key) for key in map(key_of, held) if key in given]
        added = tuple(given.values())
        held += added
        moved = _taken_from_others(name, item or (), lists) if cues.moves else {}
    values = {"list": name, "items": added, "there": there, "elsewhere": cues.elsewhere}
    if is_new:
        undo, say = [_removal(name, cues=ListCues("delete"))], "utter_list_started"
    else:
        undo = [_removal(name, item=added)] if added else []
        say = "utter_list_added" if added else "utter_list_has_it" if there else "utter_list_exists"
    if moved:
        say, values = "utter_list_moved", {"list": name, "items": item or (), "lists": [*moved]}
        undo += [_restoring(*each) for each in moved.items()]
    return Outcome(say=say, values=values, produced={"list": name}, undo=undo)


def _taken_from_others(name: str, items: Sequence[str], lists: Lists) -> Lists:
    keys = set(map(key_of, items))
    taken = {it: [each for each in lists[it] if key_of(each) in keys] for it in lists if it != name}
    for other, gone in taken.items():
        lists[other] = [each for each in lists[other] if each not in gone]
    return {other: gone for other, gone in taken.items() if gone}


@action(reads_only=True, share="send_list")
def show_list(
    profile: Profile,
    item: Items | None = None,
    list: ListName | None = None,
    cues: ListCues = _NO_CUES,
    latest: LatestList | None = None,
    position: Position = START,
) -> Outcome | Ask:
    lists = profile.lists()
    if cues.whole == "names" and lists and not list:
        read, offer = page([*lists][::-1], position, "show_list", cues=cues)
        say = (
            "utter_list_more"
            if position
            else "utter_lists"
            if lists.keys() - read[:1]
            else "utter_one_list"
        )
        return Outcome(say=say, values={"count": len(lists), "items": read}, offer=offer)
    name = _meant(list, cues, latest, lists, item or ())
    if isinstance(name, Ask):
        return name
    held, produced = lists[name], {"list": name}
    if item:
        there = [each for wanted in item for each in _matches(wanted, held)]
        missing = [wanted for wanted in item if not _matches(wanted, held)]
        values = {"list": name, "items": there, "missing": missing}
        say = "utter_list_holds" if there else "utter_list_lacks"
        return Outcome(say=say, values=values, produced=produced)
    if cues.place is not None and (one := _at(cues.place, held)):
        return Outcome(say="utter_list_item", values={"items": one}, produced=produced)
    read, offer = page(held, position, "show_list", list=name)
    count = len(held) if len(held) > AT_ONCE else None
    say = "utter_list_empty" if not read else "utter_list_more" if position else "utter_list"
    told = {"list": name, "items": read, "count": count}
    return Outcome(say=say, values=told, produced=produced, offer=offer)


@action(share="send_list", roles=("reacts",))
def remove_from_list(
    profile: Profile,
    item: Items | None = None,
    list: ListName | None = None,
    cues: ListCues = _NO_CUES,
    latest: LatestList | None = None,
    keep: Kept | None = None,
) -> Outcome | Ask:
    if cues.whole == "ticked":
        return Outcome(say="utter_list_no_ticked", undo=())
    with profile.edit_lists() as lists:
        name = _meant(list, cues, latest, lists, item or ())
        if isinstance(name, Ask):
            return name
        held, missing = lists[name], []
        if keep:
            kept = [each for each in held if set() < set(words_of(each)) & set(words_of(keep))]
            missing = [] if kept else [str(keep)]
            gone = [each for each in held if kept and each not in kept]
        elif item:
            found = {wanted: _matches(wanted, held) for wanted in item}
            if question := _which_item(found):
                return question
            missing = [wanted for wanted in item if not found[wanted]]
            gone = [*dict.fromkeys(each for matches in found.values() for each in matches)]
        elif cues.place is not None:
            gone = _at(cues.place, held)
        elif cues.whole in ("clear", "delete"):
            return _emptied(name, lists, cues.whole == "delete")
        else:
            return Ask("item")
        if not gone:
            values = {"list": name, "missing": missing}
            return Outcome("failed", "utter_list_lacks", values)
        lists[name] = [each for each in held if each not in gone]
    return Outcome(
        say="utter_list_removed",
        values={"list": name, "items": gone, "missing": missing},
        produced={"list": name},
        undo=[_restoring(name, gone)],
    )


@action(confirm=True, advise=hands_over, timeout=SEND_SECONDS)
def send_list(
    device: Device,
    profile: Profile,
    list: ListName | None = None,
    contact: Someone | None = None,
    app: NamedApp | None = None,
    cues: ListCues = _NO_CUES,
    latest: LatestList | None = None,
) -> Outcome | Ask:
    lists = profile.lists()
    name = _meant(list, cues, latest, lists, ())
    if isinstance(name, Ask):
        return name
    if not lists[name]:
        return Outcome("failed", "utter_list_empty", {"list": name})
    text = f"{name[0].upper()}{name[1:]} list: {', '.join(lists[name])}"
    is_mail_app = app and device.catalogue.describe(app).kind == "email"
    by_email = is_mail_app or (not app and (cues.by_email or not device.is_phone))
    return sending(contact, text, app, bool(by_email))


def _meant(
    said: str | None, cues: ListCues, latest: str | None, lists: Lists, items: Sequence[str]
) -> str | Ask:
    """The list that was named, else the one that has the items, else the one at hand."""
    if not lists:
        raise DeviceError("utter_no_lists", list=said)
    said = said or (None if items or _implied(cues, lists) else cues.usual)
    if said:
        if name := _known(said, lists) or _by_its_other_name(said, lists):
            return name
        raise DeviceError("utter_no_such_list", list=said, lists=[*lists][: -AT_ONCE - 1 : -1])
    holding = {k: v for k, v in lists.items() if any(_matches(each, v) for each in items)}
    among = holding or lists
    fallback = next(iter(among)) if items and not holding else None
    return _implied(cues, among) or _at_hand(latest, among) or fallback or _which(among)


def _known(said: str, lists: Lists) -> str | None:
    """The list of that name, or the only one that has those words in its name."""
    close = [it for it in lists if set(words_of(said)) <= set(words_of(it))]
    return namesake(said, lists) or (close[0] if len(close) == 1 else None)


def _by_its_other_name(said: str, lists: Lists) -> str | None:
    is_for_shopping = key_of(said) in map(key_of, _SHOPPING)
    return _implied(ListCues(usual=FIRST_LIST), lists) if is_for_shopping else None


def _implied(cues: ListCues, lists: Lists) -> str | None:
    names = _SHOPPING if cues.usual == FIRST_LIST else (cues.usual,)
    return next(filter(None, (namesake(each, lists) for each in names if each)), None)


def _at_hand(latest: str | None, lists: Lists) -> str | None:
    return latest if latest in lists else next(iter(lists)) if len(lists) == 1 else None


def _which(lists: Lists) -> Ask:
    names = [*lists][: -AT_ONCE - 2 : -1]
    return Ask("list", "utter_ask_which_list", options={name: name for name in names})


def _matches(wanted: str, held: Sequence[str]) -> list[str]:
    """The item itself, or else each that has its words, as "oat milk" has "milk"."""
    exact = [each for each in held if key_of(each) == key_of(wanted)]
    words = set(words_of(wanted)) - set(words_of("my our a an the"))
    wider = [each for each in held if set() < words <= set(words_of(each))]
    # As in "butter in the fridge", which names the item and says where it is.
    head = re.split(r" (?:in|at|on|from) ", wanted)[0]
    return exact or wider or [each for each in held if key_of(each) == key_of(head)]


def _which_item(found: dict[str, list[str]]) -> Ask | None:
    for wanted, matches in found.items():
        # A long one may be several that were said in one breath.
        is_a_small_part = any(
            len(it.split()) > len(wanted.split()) + _MOST_UNSAID for it in matches
        )
        if is_a_small_part or len(set(map(key_of, matches))) > 1:
            others = tuple(each for each in found if each != wanted)
            options = {(each, *others): each for each in matches[: AT_ONCE + 1]}
            return Ask("item", None if matches[1:] else "utter_ask_whole_item", options=options)
    return None


def _at(place: int, held: Sequence[str]) -> list[str]:
    return [held[place]] if held and place < len(held) else []


def _emptied(name: str, lists: Lists, deleting: bool) -> Outcome:
    held, lists[name] = lists[name], []
    if deleting:
        del lists[name]
    elif not held:
        return Outcome(say="utter_list_empty", values={"list": name}, undo=())
    return Outcome(
        say="utter_list_deleted" if deleting else "utter_list_cleared",
        values={"list": name, "items": held[:AT_ONCE], "more": len(held[AT_ONCE:]) or None},
        produced={"list": name},
        undo=[_restoring(name, held)],
    )


def _removal(name: str, **arguments: object) -> Call:
    return Call("remove_from_list", {"list": name, **arguments})


def _restoring(name: str, items: Sequence[str]) -> Call:
    return Call("add_to_list", {"list": name, "item": tuple(items), "cues": ListCues("create")})
