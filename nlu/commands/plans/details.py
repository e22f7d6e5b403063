"""Reads who, where and when, which all the steps of a plan share."""

from dataclasses import dataclass, replace
from typing import Any

from ...english import cues, edits, plans
from ...english.dictation import place_in_list
from ...grammar import Span
from ...names import NameIndex
from ...parse import Entity, Parse
from ...tokens import plain, tokenize
from ..corrections import bare_quantity
from ..expectation import PlanState
from ..reader import SETTINGS, Reader, is_sure
from ..reading import CONTROLS, Details, Named
from ..values.arguments import read_mentions
from ..values.bounds import CONTACT, Stretch, blanked, overlaps

_LONGEST_NAME = 8


@dataclass(frozen=True)
class _Slot:
    name: str
    hears: str
    required: bool = False
    choices: tuple[str, ...] = ()

    def read(self, heard: Any) -> Any:
        return heard


_TIME = _Slot("time", "time")
_SLOTS = (_Slot("place", "text"), _TIME, _Slot("length", "duration"), _Slot("day", "all_day"))


def read_details(parse: Parse, reader: Reader) -> tuple[Details, str]:
    """What "dinner with Alex and Jo at Kiln on Friday" mentions, and the words that are left."""
    text = parse.text
    people = _people(parse, reader)
    places = _places(parse, people, reader)
    people = [it for it in people if not overlaps(it, places)]
    visible = blanked(text, people)
    found = read_mentions(_SLOTS, Parse(visible, entities=tuple(places[:1])), reader)
    place = str(found.first.get("place", ""))
    link = plans.link_before(text, text.find(place)) if place else ""
    name = plans.as_name(place)
    honoured = [it for it in people if plans.link_before(text, it.start) == "about"]
    honoured += [it for it in people if text.startswith(("'s", "\u2019s"), it.end)]
    details = Details(
        guests=tuple(Named(it.value) for it in people if it not in honoured),
        about=plans.as_name(honoured[0].value) if honoured else "",
        place=name if link == "place" else "",
        area=name if link == "area" else "",
        destination=name if link not in ("place", "area") else "",
        time=found.first.get("time"),
        length=found.first.get("length"),
    )
    return details, found.rest


def _people(parse: Parse, reader: Reader) -> list[Span[str]]:
    """Contacts as they are spelt, whomever else the tagger found, and the rest of their list."""
    text, is_ordinary = parse.text, reader.vocabulary.is_ordinary
    tagged = [it for it in parse.entities if it.entity == CONTACT]
    listed = list(plans.company(blanked(text, reader.moments(text))))
    known = [
        it
        for it in reader.context.contacts.find(text)
        if overlaps(it, [*tagged, *listed]) or not is_ordinary(text[it.start : it.end])
    ]
    people: list[Stretch] = [*known, *(it for it in tagged if not overlaps(it, known))]
    apps = reader.context.app_names.find(text)
    if any(overlaps(it, people) for it in listed):
        strangers = (it for it in listed if not overlaps(it, people) and " " not in it.value)
        people += [it for it in strangers if not is_ordinary(it.value)]
    spans = (Span(text[it.start : it.end], it.start, it.end) for it in people)
    wanted = (it for it in spans if overlaps(it, known) or not overlaps(it, apps))
    return sorted((it for it in wanted if not plans.is_a_group(it.value)), key=lambda it: it.start)


def _places(parse: Parse, people: list[Span[str]], reader: Reader) -> list[Entity]:
    """The "Luigi" of "at Luigi's" is no guest, and an app is no place."""
    text, apps = parse.text, reader.context.app_names
    found: list[Stretch] = [*filter(None, [plans.named_place(text)])]
    for each in people:
        if plans.link_before(text, each.start) in ("place", "area"):
            found.append(replace(each, end=plans.end_of_name(text, each.end)))
    tagged = (it for it in parse.entities if it.entity == "place" and not overlaps(it, people))
    found += [it for it in tagged if plans.link_before(text, it.start) in ("place", "area", "to")]
    near = plans.surroundings(blanked(text, reader.moments(text)))
    found += [near] if near and not overlaps(near, found) else []
    named = (Entity("place", text[it.start : it.end], it.start, it.end) for it in found)
    return [it for it in named if not any(each.score == 1 for each in apps.match(str(it.value)))]


def read_answer(text: str, plan: PlanState, is_asked: bool, reader: Reader) -> Details | None:
    """The words as the detail that the plan lacks. Unless it `is_asked` now, they need a cue."""
    if plans.leaves_open(text, plan.lacks):
        return Details(waived=plan.lacks)
    words, is_cued = plans.answer_in(text)
    if (place := _option(words, plan, reader)) is not None:
        return Details(pick=place)
    if plan.lacks == "place":
        return _place(text, is_asked, plan, reader)
    if not is_asked or not words:
        return None
    if plan.lacks == "time":
        time = None if reader.moments(text) else bare_quantity(_TIME, words, None, reader)
        return Details(time=time) if time else None
    if not _is_a_name(words, is_cued, reader) or reader.moments(words):
        return None
    if plan.lacks == "area":
        return Details(area=plans.as_name(plans.without_link(words)))
    names = reader.context.contacts.find(words := plans.without_link(words))
    others = [it.strip() for it in blanked(words, names).split("  ") if plain(it)]
    guests = (*(words[it.start : it.end] for it in names), *others)
    is_short = all(len(tokenize(it)) < SETTINGS.short_words for it in others)
    return Details(guests=tuple(map(Named, guests))) if is_short else None


def read_place(text: str, plan: PlanState, reader: Reader) -> Details | None:
    """Another place than the one that was chosen: "make it Saffron instead"."""
    words, is_cued = plans.answer_in(text)
    # "Make it the third" is a day of the month.
    is_a_date = is_cued and plans.is_only_a_rank(words) and words == plans.without_prop(words)
    is_a_time = is_a_date or edits.lone_number(words)
    if not is_a_time and (place := _option(words, plan, reader)) is not None:
        return Details(pick=place)
    is_tagged = any(it.entity == "place" for it in reader.parse(text).entities)
    is_one = is_cued and is_tagged and _is_a_name(words, is_cued, reader)
    return Details(place=plans.as_name(words)) if is_one and not reader.moments(words) else None


def _place(text: str, is_asked: bool, plan: PlanState, reader: Reader) -> Details | None:
    if plan.options and plans.leaves_it_to_us(text):
        return Details(pick=plan.page)
    if plan.options and is_asked and plans.compares(text):
        return Details(asks_for="best")
    if plans.wants_another(text) or (is_asked and plans.wants_more(text)):
        return Details(asks_for="another" if plans.wants_another(text) else "more")
    details, _ = read_details(parse := reader.parse(text), reader)
    timed = [it for it in reader.moments(text) if plans.ends_an_answer(text, it)]
    company = [it for it in plans.company(text) if details.guests]
    words, is_cued = plans.answer_in(plans.before(text, [*timed, *company]))
    more = Details(guests=details.guests * bool(company), time=details.time if timed else None)
    if (place := _option(words, plan, reader)) is not None:
        return replace(more, pick=place)
    if timed and not words:
        return more
    action = reader.sure_action(parse)
    sought = next((str(it.value) for it in parse.entities if it.entity == "place"), "")
    if action and "finds_places" in action.roles and not is_cued and reader.is_instruction(text):
        return Details(sought=sought) if sought else None
    if (is_asked or is_cued) and (sought := plans.sort_of_place(words)):
        return replace(more, sought=sought)
    is_a_guest = details.guests and reader.context.contacts.match(words) and "'" not in words
    if (is_asked or is_cued) and _is_a_name(words, is_cued, reader) and not is_a_guest:
        return replace(more, place=plans.as_name(words))
    return None


def _option(words: str, plan: PlanState, reader: Reader) -> int | None:
    if not plan.options or not words or edits.only_denies(words):
        return None
    if plans.is_only_a_rank(words):
        shown = len(plan.options[plan.page : plan.page + plan.page_size])
        count = edits.lone_number(words)
        place = (
            count - 1
            if count
            else place_in_list(
                words, len(plan.options) if plan.page == 0 and "last" not in plain(words) else shown
            )
        )
        return (
            plan.page + place
            if place is not None and plan.page + place < len(plan.options)
            else None
        )
    names = NameIndex({str(place): [name] for place, name in enumerate(plan.options)})
    matches = names.match(plans.without_prop(words))
    is_clear = len(matches) == 1 or (matches and matches[0].score > matches[1].score)
    return int(matches[0].key) if is_clear else None


def _is_a_name(words: str, is_cued: bool, reader: Reader) -> bool:
    """Almost any words may be one, but not a request, a remark or a word to the dialog."""
    parse, is_ordinary = reader.parse(words), reader.vocabulary.is_ordinary(words)
    if not 0 < len(tokenize(words)) <= _LONGEST_NAME or plans.points(words):
        return False
    if plans.is_own_place(words):
        return True
    if plans.has_a_speaker(words) and not is_cued:
        return False
    if cues.is_sentence(words) or plans.is_question(words) or edits.only_denies(words):
        return False
    action, verb = reader.sure_action(parse), cues.leading_verb(words)
    if action and len(tokenize(words)) > 1 and reader.is_instruction(words):
        return not reader.vocabulary.opens(action.name, verb)
    takes_places = action and any(it.name == "place" for it in action.parameters)
    is_known = is_sure(parse) and (parse.intent.name in CONTROLS or is_ordinary)
    return (
        not is_known or bool(takes_places and is_cued) or bool(reader.context.contacts.find(words))
    )
