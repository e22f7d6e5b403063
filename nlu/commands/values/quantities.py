"""Gives a request's times, lengths and numbers to its parameters."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ...english import cues, entries, errands, free_text, modifiers, new_entries
from ...english.levels import find_levels
from ...english.numbers import find_numbers
from ...english.time.activities import whole_part
from ...english.time.anchors import find_anchor, find_warning
from ...english.time.combining import list_links, merged
from ...english.time.durations import find_durations, find_shifts
from ...english.time.endings import implied_repeat
from ...english.time.recurrence import is_one_week_only
from ...english.time.stretches import day_ranges, hour_ranges, runs_of_weekdays
from ...english.time.times import meant_moments, suited
from ...grammar import Span, longest
from ...moment import Moment
from ...parse import Entity
from ...tokens import plain, tokenize
from ..expectation import Slot, slot_for
from .bounds import blanked, overlaps
from .ledger import Ledger
from .old_and_new import day_by_day, take_old_and_new, use
from .selection import take_selection


def take_quantities(ledger: Ledger) -> None:
    """Each from the words that those before it have left."""
    _take_calendar(ledger)
    if ledger.slots("which"):
        take_selection(ledger)
        return
    if (lead := slot_for(ledger.action, "lead")) and (warning := find_warning(ledger.text)):
        ledger.trim(warning)
        ledger.give(lead, warning.value, warning)
    if ledger.slots("time", "weekdays"):
        _take_times(ledger)
    else:
        _cut_timing(ledger)
    _take_lengths(ledger)
    if (
        ledger.slots("all_day")
        and "place" not in ledger.texts
        and (at := new_entries.find_venue(ledger.rest) or new_entries.find_video_call(ledger.rest))
    ):
        ledger.texts["place"] = Entity("place", at[1], *at.span(1))
    _take_numbers(ledger)


def _take_calendar(ledger: Ledger) -> None:
    """Neither "my Friday calendar" nor the name of an app is a calendar's name."""
    slot = slot_for(ledger.action, "calendar")
    if slot and (name := entries.find_calendar(ledger.text)):
        words = Span(None, *name.span())
        if not overlaps(words, [*ledger.used, *ledger.reader.moments(ledger.text)]):
            use(ledger, words)
            ledger.values[slot.name] = [name[1]]


def _take_times(ledger: Ledger) -> None:
    slots = ledger.slots("time")
    anchored = _take_anchor(ledger)
    visible = blanked(ledger.text, ledger.used)
    spans = _own_times(ledger, ledger.reader.moments(visible))
    if len(slots) > 1:
        take_old_and_new(ledger, spans)
        return
    naming = [each for each in spans if _is_in_the_name(ledger, each, spans)]
    for each in naming:
        name = ledger.texts["title"]
        start, end = min(each.start, name.start), max(each.end, name.end)
        ledger.texts["title"] = ledger.moved(name, start, end)
    # "Afternoon tea" is still in the afternoon.
    spans = [it for it in spans if it not in naming or not (it.value.has_day or it.value.period)]
    if ledger.slots("all_day"):
        spans = _with_ranges(ledger, spans, visible)
    moments, spare = meant_moments(spans, visible)
    for span in (each for each in spans if each not in (*spare, *naming)):
        use(ledger, span)
    title = ledger.texts.get("title") if any(it.has_clock for it in moments) else None
    if title and (more := errands.find_occasion(ledger.rest, title.end)):
        ledger.texts["title"] = ledger.moved(title, title.start, more.end())
    if anchored:
        moments = tuple(merged(anchored, it) or it for it in moments) or (anchored,)
    if ledger.slots("repeat", "weekdays"):
        moments = _repeating(ledger, moments, spans, visible)
    if ledger.slots("all_day"):
        moments = _lasting_all_day(ledger, moments)
        if new_entries.blocks_out(ledger.text) and not find_durations(ledger.rest):
            moments = tuple(map(whole_part, moments))
    _give_moments(ledger, moments)


def _give_moments(ledger: Ledger, moments: Sequence[Moment]) -> None:
    words = (ledger.text[it.start : it.end] for it in ledger.texts.values())
    activity = " ".join([ledger.action.subject, *words])
    for moment in moments:
        for slot in ledger.slots("time"):
            ledger.values[slot.name].append(suited(moment, activity, ledger.reader.context.now))
        for slot in ledger.slots("weekdays"):
            ledger.values[slot.name].append(moment.weekdays or None)
        for slot in ledger.slots("duration") if moment.length else ():
            ledger.values[slot.name].append(moment.length)


def _repeating(
    ledger: Ledger, moments: tuple[Moment, ...], spans: Sequence[Span[Moment]], text: str
) -> tuple[Moment, ...]:
    """An alarm on "Tuesday and Friday" repeats, unless their week is named. An event doesn't."""
    if (repeat := implied_repeat(text, spans)) and not overlaps(repeat, spans):
        use(ledger, repeat)
        return tuple(merged(it, repeat.value) or it for it in moments)
    is_of_a_week = ledger.slots("repeat") or any(it.period for it in moments)
    if is_of_a_week and is_one_week_only(blanked(text, ledger.texts.values())):
        return tuple(day_by_day(moments, ledger.reader.context.now))
    return moments


def _with_ranges(ledger: Ledger, spans: list[Span[Moment]], text: str) -> list[Span[Moment]]:
    """An event may run from one day to another."""
    now, runs = ledger.reader.context.now, list(day_ranges(spans, text))
    for each in hour_ranges(spans, text, now):
        runs.append(Span(each.value[0], each.start, each.end))
        ledger.values[ledger.slots("duration")[0].name] = [each.value[1]]
    if not any(each.value.has_time for each in spans):
        runs += runs_of_weekdays(spans, text, now.date())
    return list(longest([*runs, *spans]))


def _take_anchor(ledger: Ledger) -> Moment | None:
    """For whatever rings. Beside a time of its own, "before dinner" is part of the errand."""
    action, text = ledger.action, ledger.text
    if not (ledger.slots("time") and slot_for(action, "weekdays", "repeat")):
        return None
    moments = ledger.reader.moments(text)
    if not (found := find_anchor(text, moments)) or overlaps(found, ledger.used):
        return None
    title = ledger.texts.get("title")
    is_within = title and title.start < found.start
    if title and is_within and any(it.value.has_time and it.end <= title.start for it in moments):
        return None
    for name, each in list(ledger.texts.items()):
        if each.start < found.start < found.end < each.end:
            ledger.texts[name] = ledger.moved(each, each.start, found.end)
    use(ledger, found)
    if "title" not in ledger.texts and (errand := errands.find_after(text, found.end)):
        words = text[errand.start : errand.end]
        ledger.texts["title"] = Entity("title", words, errand.start, errand.end)
    anchor, title = found.value.anchor, ledger.texts.get("title")
    if (
        anchor
        and anchor.words is None
        and title
        and errands.names_a_topic(text[: title.start], title.value)
    ):
        at = next((it.value for it in moments if overlaps(it, [title])), None)
        words = " ".join(blanked(text, moments)[title.start : title.end].split())
        return replace(found.value, anchor=replace(anchor, words=words, at=at))
    return found.value


def _own_times(ledger: Ledger, spans: Sequence[Span[Moment]]) -> list[Span[Moment]]:
    """Without those that a title is about, as in "at six to book a table for Saturday"."""
    first = min((it.start for it in ledger.texts.values()), default=len(ledger.text))
    last = max((it.end for it in ledger.texts.values()), default=0)
    outside = [it for it in spans if not overlaps(it, ledger.texts.values())]
    leading = any(it.value.has_time and it.end <= first for it in spans)

    links = zip(spans, spans[1:], list_links(spans, ledger.text)[1:], strict=False)
    listed = [one for one, two, is_listed in links if is_listed and two in outside]

    def is_topic(span: Span[Moment]) -> bool:
        if (span in listed and not leading) or _opens_the_place(ledger, span):
            return False
        if ledger.text.startswith(("'", "\u2019"), span.end - 2):
            return leading and span.start > first
        if span.start < first:
            return False
        is_between = span.end < last and span in outside  # As between a title and a place.
        if is_between and not leading:
            return False
        if span.end < last or (span.start == first and span.end == last):
            return bool(outside)
        is_asked = modifiers.is_being_asked(ledger.text[first : span.start])
        return leading and (is_asked or modifiers.introduces_topic(ledger.text[: span.start]))

    return [each for each in spans if not is_topic(each)]


def _opens_the_place(ledger: Ledger, span: Span[Moment]) -> bool:
    """The tagger may take the hour of "at two, 41 Mill Street" for the start of the address."""
    place = ledger.texts.get("place")
    is_inside = place is not None and span.start <= place.start < span.end
    return is_inside and ledger.text.startswith(",", span.end)


def _is_in_the_name(ledger: Ledger, span: Span[Moment], spans: Sequence[Span[Moment]]) -> bool:
    """True of the "March" of "March Madness on the 19th", and so for "afternoon tea"."""
    title, text, own = ledger.texts.get("title"), ledger.text, span.value
    if not title or own.has_clock or own.offset or own.weekdays or own.irregular:
        return False
    words, others = text[span.start : span.end], [it.value for it in spans if it is not span]
    is_first = span.start <= title.start <= span.end + 1 and span.end < title.end
    is_last = title.start < span.start <= title.end + 1 <= span.end + 1 and any(
        free_text.only_ties(text[span.end : it.start]) for it in spans if it.start > span.end
    )
    if (
        not (is_first or is_last)
        or free_text.ties_a_time(text[: span.start])
        or free_text.ties_a_time(words.partition(" ")[0])
    ):
        return False
    if free_text.is_a_part_of_the_day(words):
        return any(each.has_clock for each in others)
    return any(each.has_day for each in others)


def _lasting_all_day(ledger: Ledger, moments: tuple[Moment, ...]) -> tuple[Moment, ...]:
    """If that is said, or if it is a birthday or a run of days and has no hour."""
    said = new_entries.find_all_day(blanked(ledger.text, ledger.used))
    if said:
        ledger.trim(said)
        ledger.used.append(said)
    is_usual = any(new_entries.lasts_all_day(str(it.value)) for it in ledger.texts.values())
    is_usual = is_usual or any(it.value >= timedelta(1) for it in find_durations(ledger.rest))
    spans, today = ledger.reader.moments(ledger.text), ledger.reader.context.now.date()
    runs = (*day_ranges(spans, ledger.text), *runs_of_weekdays(spans, ledger.text, today))
    ranges = {it.value.period for it in runs}
    lasting = []
    for moment in moments or (Moment(),) * bool(said):
        is_a_run = moment.period in ranges or bool(said and moment.period and not moment.doubt)
        is_all_day = not moment.has_time and bool(said or is_usual or is_a_run)
        for slot in ledger.slots("duration") if is_all_day and is_a_run else ():
            ledger.values[slot.name].append(moment.period[-1] - moment.period[0] + timedelta(1))
        lasting.append(replace(moment, all_day=is_all_day))
    return tuple(lasting)


def _cut_timing(ledger: Ledger) -> None:
    """In "play jazz at eight", the time is no part of what to play."""
    if "looks_up" not in ledger.action.roles and not ledger.action.reads_only and ledger.texts:
        for span in ledger.reader.timing(blanked(ledger.text, ledger.used)):
            ledger.trim(span)
            # To be there by six, the way is wanted now.
            if "place" in ledger.texts and modifiers.is_a_deadline(ledger.text, span):
                ledger.used.append(span)


def _take_lengths(ledger: Ledger) -> None:
    for slot in ledger.slots("shift"):
        for shift in find_shifts(ledger.rest)[:1]:
            ledger.give(slot, shift.value, shift)
    slots = [it for it in ledger.slots("duration") if not ledger.values[it.name]]
    timeless = [it for it in ledger.slots("time") if it.required and not ledger.values[it.name]]
    lengths = find_durations(ledger.rest) if slots or timeless else ()
    if len(slots) == 1 and slots[0].required:
        _take_length_list(ledger, slots[0], lengths)
        return
    if slots and "silences" in ledger.action.roles:
        _take_delay(ledger, slots[0])
        return
    lengths = tuple(each for each in lengths if not _names_a_stage(ledger, each))
    for slot, length in zip(slots, lengths, strict=False):
        ledger.give(slot, length.value, length)
    # "An alarm for twenty minutes" rings in twenty minutes; "run for an hour" is a title.
    wait = next(iter(lengths), None) or new_entries.find_bare_minutes(ledger.rest)
    if timeless and not slots and wait and not ledger.text_before(wait):
        if new_entries.counts_from_something(ledger.text[wait.end :]):
            ledger.used.append(wait)  # The time is asked for.
        else:
            ledger.give(timeless[0], Moment(offset=wait.value), wait)


def _names_a_stage(ledger: Ledger, length: Span[timedelta]) -> bool:
    """A "twenty week scan" at ten doesn't last for twenty weeks."""
    title = ledger.texts.get("title")
    is_before = title is not None and ledger.text[length.end : title.start] in (" ", "-")
    return is_before and length.value >= timedelta(weeks=2)


def _take_delay(ledger: Ledger, slot: Slot) -> None:
    """As in "another ten", "in five minutes" and "till quarter past"."""
    now = ledger.reader.context.now
    for until in ledger.reader.moments(ledger.rest)[:1]:
        moment = until.value
        if moment.minutes is not None:
            ledger.give(slot, timedelta(minutes=(moment.minutes - now.minute) % 60), until)
        elif moment.offset or (moment.clock and modifiers.ends_toward(ledger.text[: until.start])):
            ledger.give(slot, moment.resolve(now) - now, until)
    for _, length in list(entries.find_length_changes(ledger.rest, in_minutes=True))[:1]:
        if not ledger.values[slot.name]:
            ledger.give(slot, abs(length.value), length)


def _take_length_list(ledger: Ledger, slot: Slot, lengths: Sequence[Span[timedelta]]) -> None:
    """In "five and ten minutes" and "ten minutes and another for five", the unit is shared."""
    text, now = ledger.text, ledger.reader.context.now
    items = list(lengths)
    for number in (it for it in find_numbers(ledger.rest) if lengths and not overlaps(it, lengths)):
        beside = lengths[0 if number.start < lengths[0].start else -1]
        between = text[min(number.end, beside.end) : max(number.start, beside.start)]
        between = blanked(between, find_numbers(between))
        is_listed = plain(between) and cues.joins_items(between)
        if is_listed and not modifiers.counts_nothing(text[number.start : number.end]):
            unit = tokenize(text[: beside.end])[-1].word
            items += [
                Span(it.value, number.start, number.end)
                for it in find_durations(f"{number.value} {unit}")
            ]
    items.sort(key=lambda each: each.start)
    for at, length in enumerate(items):
        between = text[items[at - 1].end : length.start]
        if not at or cues.joins_items(between):
            ledger.give(slot, length.value, length)
    for until in () if lengths else ledger.reader.moments(ledger.rest)[:1]:
        is_a_number = plain(text[until.start : until.end]).isdecimal()
        if is_a_number and not modifiers.ends_toward(text[: until.start].replace(" to ", " ")):
            ledger.used.append(until)  # "Make it fifteen" is no hour to count down to.
        elif until.value.clock and not until.value.doubt:
            ledger.give(slot, until.value.resolve(now) - now.replace(microsecond=0), until)


def _take_numbers(ledger: Ledger) -> None:
    if ledger.slots("level", "step"):
        for level in find_levels(_without_timing(ledger))[:1]:
            if slot := slot_for(ledger.action, "step" if level.value.relative else "level"):
                ledger.give(slot, level.value.percent, level)
    slots = ledger.slots("number")
    numbers = list(find_numbers(_without_timing(ledger))) if slots else []
    for slot in slots:
        if number := next((it for it in numbers if slot.read(it.value) is not None), None):
            numbers.remove(number)
            ledger.give(slot, number.value, number)


def _without_timing(ledger: Ledger) -> str:
    """A plug-in's plain number may well count minutes, but a level never does."""
    counts = ledger.slots("number")
    return (
        ledger.rest
        if counts
        else blanked(ledger.rest, ledger.reader.timing(ledger.rest, bare=False))
    )
