"""Reads one clause as a request for an action."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..english import cues, edits, entries, lists, mentions, modifiers, references
from ..english.dictation import place_in_list
from ..english.levels import find_levels
from ..english.speaking import listed
from ..grammar import Span
from ..moment import Doubt, Moment
from ..parse import OUT_OF_SCOPE, Entity, Parse
from ..tokens import plain, tokenize
from .action_choice import chosen
from .expectation import Expectation, Signature, only_tells, slot_for
from .reader import SETTINGS, Reader, is_sure, lacking
from .reading import CHANGES, HOW_TO, Control, Named, Reading, Set, Start, Unused, named
from .splitting.repairs import find_values
from .usual import with_usual
from .values.arguments import Arguments, read_arguments
from .values.bounds import Stretch, blanked, bounded, overlaps
from .values.selection import pointing_back, with_old_time

_RIVALS = 6
_REASONS = 3


def read_request(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """None unless the clause is about one of the actions."""
    said = parse.text
    parse = with_subject(parse, _subject(expectation, reader), reader)
    parse, action = chosen(parse, expectation, reader)
    if action is None:
        return None
    is_forbidden = reader.vocabulary.forbids(action.name, parse.text) and not action.reads_only
    if is_forbidden and not (slot_for(action, "which") and mentions.does_without(parse.text)):
        return Reading(named(parse, Control.LEAVE.value), (Control.LEAVE,))
    if not only_tells(action) and reader.vocabulary.only_asks_about(action.name, parse.text):
        return Reading(named(parse, HOW_TO))
    action, arguments = best_fit(action, named(parse, action.name), reader)
    reading = started(action, arguments, parse, expectation, reader)
    return pointing_back(reading, action, said, expectation)


def _subject(expectation: Expectation, reader: Reader) -> str:
    """After "how bright is it", that is the level which was asked about."""
    dials = (it for it in expectation.values.values() if isinstance(it, str) and it in reader.dials)
    return (expectation.action.subject or next(dials, "")) if expectation.action else ""


def started(
    action: Signature, arguments: Arguments, parse: Parse, expectation: Expectation, reader: Reader
) -> Reading:
    private = is_private(action, arguments, parse, reader)
    refers = dict(_references(action, arguments, expectation))
    items = slot_for(action, "items")
    if items and items.name in expectation.values and lists.points_at_items(arguments.rest):
        meant = {items.name: expectation.values[items.name]}
        arguments = replace(arguments, each=tuple({**meant, **it} for it in arguments.each))
    if guests := _guests_meant(action, arguments, expectation, reader):
        each = tuple({**it, **guest} for it in arguments.each for guest in guests)
        arguments = replace(arguments, each=each)
        refers = {k: v for k, v in refers.items() if k not in guests[0]}
    starts = tuple(
        Start(action.name, values, parse.text, "" if private else arguments.kept, private, refers)
        for values in arguments.each
    )
    starts = tuple(_spelt_out(each, action, expectation, reader) for each in starts)
    starts = tuple(with_usual(_on_that_day(each, action), action) for each in starts)
    return Reading(named(parse, action.name), starts, arguments.unused)


def _guests_meant(
    action: Signature, arguments: Arguments, expectation: Expectation, reader: Reader
) -> list[dict[str, Named]]:
    """After "lunch with Ann and Bo", "tell them" makes a message for each."""
    own, earlier = slot_for(action, "person"), slot_for(expectation.action, "person")
    if not (own and earlier and action.confirm) or own.name in arguments.first:
        return []
    is_plural = any(it[0] == "them" for it in references.pronouns("person", arguments.rest))
    guests = expectation.values.get(earlier.name)
    names = lists.items(getattr(guests, "words", None) or getattr(guests, "name", ""))
    return [{own.name: Named(each)} for each in names] if is_plural and names[1:] else []


def _spelt_out(start: Start, action: Signature, expectation: Expectation, reader: Reader) -> Start:
    """When a reminder to "call her" or "buy them" rings, nobody will know who or what."""
    title, person = slot_for(action, "text"), slot_for(expectation.action, "person")
    if not ("reminds" in action.roles and title and title.name in start.values):
        return start
    words = start.values[title.name]
    if person and person.name in expectation.values and expectation.names:
        words = references.with_person(words, expectation.names[0])
    slot = slot_for(expectation.action, "items") or slot_for(expectation.action, "text")
    thing = expectation.values.get(slot.name, "") if slot and slot.name in ("item", "title") else ""
    thing = thing if isinstance(thing, str) else listed(thing)
    is_an_errand = expectation.action and "reminds" in expectation.action.roles
    if thing and not (is_an_errand or reader.is_instruction(thing)):
        words = references.with_thing(words, thing)
    return replace(start, values={**start.values, title.name: words})


def _on_that_day(start: Start, action: Signature) -> Start:
    """The day is the one that was spoken of. If none was, it is asked for."""
    when, title = slot_for(action, "time"), slot_for(action, "text")
    moment, day = when and start.values.get(when.name), references.that_day(start.words)
    is_open = isinstance(moment, Moment) and not moment.has_day
    is_new = (
        title and (title.required or slot_for(action, "weekdays")) and not slot_for(action, "which")
    )
    if not (when and title and is_new and day and moment and is_open):
        return start
    values = {**start.values, when.name: replace(moment, doubt=Doubt("unreadable", day))}
    if isinstance(words := values.get(title.name), str):
        values[title.name] = words.removesuffix(day).rstrip() or words
    return replace(start, values=values, refers={**start.refers, when.name: None})


def is_private(action: Signature, arguments: Arguments, parse: Parse, reader: Reader) -> bool:
    """A message can be taken for anything, so whatever sounds like one is treated as one."""
    if slot_for(action, "dictation"):
        return True
    has_a_name = bool(reader.context.contacts.find(parse.text))
    is_for_someone = cues.is_telling(parse.text) or reader.context.contacts.find(arguments.rest)
    return cues.is_telling(arguments.rest) or bool(
        slot_for(action, "text") and has_a_name and is_for_someone
    )


def without_rejected(parse: Parse, reader: Reader) -> tuple[Parse, tuple[Span[str], ...]]:
    """The clause without its "not Spotify"; and those words, with the kind of value they name."""
    text, action = parse.text, reader.actions.get(parse.intent.name)
    cued = list(modifiers.exceptions(text))
    if not cued or parse.intent.name == OUT_OF_SCOPE or slot_for(action, "sentence"):
        return parse, ()
    if parse.is_unknown and cues.is_question_word(plain(text).partition(" ")[0]):
        return parse, ()  # "What can I use instead of butter" rejects nothing.
    entities = bounded(action, parse, reader).entities if action else parse.entities
    free = [it for it in entities if it.entity in ("message", "subject", "title", "query")]
    if action and action.confirm and not slot_for(action, "dictation", "photo"):
        free = []
    # A name that ends in "not" has taken in the start of an exception.
    ends = {cue.end for cue in cued}
    taken: list[Stretch] = [*(it for it in free if it.end not in ends), *reader.moments(text)]
    if any(map(modifiers.is_never_a_title, cued)) and action and action.stop:
        taken = [*reader.moments(text)]
    rejected: list[Span[str]] = []
    values = find_values(text, reader)
    for cue in (it for it in cued if not overlaps(it, taken) or _contrasts(it, values, free, text)):
        if not overlaps(cue, rejected):
            rejected.append(_rejection(text, cue.start, cue.end, modifiers.is_strict(cue), reader))
    rest = " ".join(blanked(text, rejected).replace(" ,", " ").split()).strip(" ,")
    if not (rejected and plain(rest)):
        return parse, ()
    # "Clear everything" says less than "clear everything but the milk" did.
    is_vague = reader.parse(rest).is_unknown and reader.sure_action(parse)
    intent = parse.intent if is_vague else reader.parse(rest).intent
    return replace(reader.parse(rest), intent=intent), tuple(rejected)


def _contrasts(cue: Stretch, values: list[Span[str]], free: list[Entity], text: str) -> bool:
    """True in "tell Mom, not Dad, that...", however much was taken for the message."""
    before = [it for it in values if it.end <= cue.start and not plain(text[it.end : cue.start])]
    after = [it for it in values if it.start >= cue.end and edits.is_bare(text[cue.end : it.start])]
    is_pair = before and after and before[0].value == after[0].value in ("person", "app")
    return bool(is_pair and not overlaps(before[0], free))


def with_exception(start: Start, words: str, reader: Reader) -> Start | None:
    """The request with what it is to spare, if its action can spare anything."""
    action, moments = reader.actions[start.action], reader.moments(words)
    slot, by_name = slot_for(action, "exception"), slot_for(action, "exception_name")
    if slot_for(action, "items") and not modifiers.is_total(start.words):
        return None
    if by_name and not moments and (name := entries.spared_name(words)):
        return replace(start, values={**start.values, by_name.name: name})
    if not slot or len(moments) != 1 or not moments[0].value.has_clock:
        return None
    return replace(start, values={**start.values, slot.name: moments[0].value})


def without_the_unwanted(
    reading: Reading, rejected: tuple[Span[str], ...], text: str, reader: Reader
) -> Reading:
    """The reading with its exception among its values, or else among the unused words."""
    match reading.commands, rejected:
        case (Start() as start,), (Span("strict", begins, ends),):
            if sparing := with_exception(start, text[begins:ends], reader):
                return replace(reading, commands=(sparing,))
        case (Start() as start,), (Span(_, begins, ends),):
            if moving := with_old_time(start, text[begins:ends], reader):
                return replace(
                    reading, parse=named(reading.parse, moving.action), commands=(moving,)
                )
    return replace(reading, unused=(*reading.unused, *_unhonoured(rejected, text, reading, reader)))


def _unhonoured(
    rejected: tuple[Span[str], ...], text: str, reading: Reading, reader: Reader
) -> Iterator[Unused]:
    """Leaving a value out is honoured by having another in its place."""
    starts = [each for each in reading.commands if isinstance(each, Start)]
    changes = any(isinstance(each, Set) for each in reading.commands)
    for span in (it for it in rejected if changes and it.value == "strict"):
        yield Unused("exception", text[span.start : span.end].strip(" ,."))
    for span in rejected if starts else ():
        action = reader.actions[starts[0].action]
        slot = slot_for(action, {"clock": "time", "day": "time"}.get(span.value, span.value))
        is_replaced = slot is None or slot.name in starts[0].values
        words, wanted = text[span.start : span.end], slot_for(action, "text")
        # No other value stands in for the bridge to avoid, or for the band to leave out.
        if wanted and wanted.name in ("query", "place") and not span.value and edits.avoids(words):
            yield Unused("detail", words.strip(" ,."))
        if span.value == "strict" or modifiers.is_total(reading.parse.text) or not is_replaced:
            yield Unused("exception", text[span.start : span.end].strip(" ,."))


def _rejection(text: str, start: int, after: int, strict: bool, reader: Reader) -> Span[str]:
    if strict:
        return Span("strict", start, len(text))
    words = [it for it in tokenize(text) if it.start >= after]
    head = next((it for it in words if it.word not in cues.BEFORE_NOUNS), words[-1])
    value = next((it for it in find_values(text, reader) if overlaps(it, [head])), None)
    if modifiers.is_gerund(head.word):  # As in "without touching the sound".
        return Span("", start, text.find(",", after) % (len(text) + 1))
    end, comma = value.end if value else head.end, text.find(",", after)
    if end <= comma and len(tokenize(text[end:comma])) <= 2:
        end = comma + 1
    return Span(value.value if value else "", start, end)


def with_subject(parse: Parse, subject: str, reader: Reader) -> Parse:
    """After the brightness, "turn it down" is about that, and after a timer, "pause it"."""
    own = reader.actions.get(parse.intent.name)
    is_open = parse.is_unknown or (own and own.subject != subject and not own.confirm)
    is_open = (is_open and not slot_for(own, "result")) or parse.intent.name in CHANGES
    is_long = len(tokenize(cues.without_remark(parse.text))) > 2 * SETTINGS.short_words
    if not (subject and is_open) or is_long:
        return parse
    text = references.with_noun(parse.text, subject)
    is_clear = references.has_prop_word(parse.text) or not _has_free_text(parse)
    if text == parse.text and subject not in reader.dials:
        text, is_clear = references.with_object(text, subject), is_clear or parse.is_unknown
    if text == parse.text or not is_clear:
        return parse
    spelt_out = reader.parse(text)
    # Doubt about how to turn a dial is no reason to turn another.
    likeliest = reader.actions.get(spelt_out.ranking[0].name) if subject in reader.dials else None
    action = reader.sure_action(spelt_out) or likeliest
    if own and subject not in reader.dials and _is_another_deed(own, parse, spelt_out, reader):
        return parse
    return spelt_out if action and action.subject == subject else parse


def _is_another_deed(own: Signature, parse: Parse, spelt_out: Parse, reader: Reader) -> bool:
    """No reminder is turned down, though the classifier will make something of that."""
    is_a_dial = own.subject in reader.dials and parse.intent.confidence >= SETTINGS.sure_whole
    is_turned = is_a_dial and references.is_turned(parse.text)
    # "Back off" is the way back for a switch, and a timer has none.
    is_turned = is_turned or (own.opposite is not None and edits.puts_back(parse.text))
    return is_turned or (is_sure(parse) and spelt_out.intent.confidence < SETTINGS.sure_change)


def without_its_reason(parse: Parse, reader: Reader) -> Parse:
    """Where a remark that the segmenter let pass is all that makes the words unclear."""
    set_off = len(cues.without_remark(parse.text))
    for at in (set_off, *cues.reasons(parse.text)[:_REASONS]) if parse.is_unknown else ():
        text, remark = parse.text[:at].rstrip(), parse.text[at:]
        is_torn = any(it.start < at < it.end for it in modifiers.conditions(parse.text))
        if not remark or is_torn or reader.timing(remark) or modifiers.is_total(remark):
            continue
        action = reader.sure_action(bare := reader.parse(text))
        # Without a pause, the whole must lean the same way, and nothing may turn on the rest.
        is_plain = action and any(each.name == action.name for each in parse.ranking[:1])
        is_plain = is_plain and not (slot_for(action, "text") or any(modifiers.conditions(remark)))
        if action and not slot_for(action, "dictation") and (at == set_off or is_plain):
            return bare
    return parse


def _has_free_text(parse: Parse) -> bool:
    return any(each.entity not in ("level", "setting") for each in parse.entities)


def best_fit(action: Signature, parse: Parse, reader: Reader) -> tuple[Signature, Arguments]:
    """Of the actions on one subject, one that uses every word: "volume up 20" sets no level."""
    arguments = read_arguments(action, parse, reader)
    is_open = lacking(action, arguments.first)  # As after "turn the volume way down".
    levels = find_levels(parse.text) if slot_for(action, "step") and not arguments.first else ()
    wanted = ("level",) if levels else ("level", "step")  # No step goes "all the way up".
    if (arguments.unused or is_open or levels) and slot_for(action, "level", "step"):
        for rival in filter(None, (reader.actions.get(it.name) for it in parse.ranking[:_RIVALS])):
            is_its_way = rival.name.rpartition("_")[2] in cues.particles(parse.text)
            is_said = arguments.unused or levels or is_its_way
            if is_said and rival.subject == action.subject and slot_for(rival, *wanted):
                other = read_arguments(rival, parse, reader)
                if not other.unused and not lacking(rival, other.first):
                    return rival, other
    return action, arguments


def _references(
    action: Signature, arguments: Arguments, expectation: Expectation
) -> Iterator[tuple[str, int | None]]:
    place = place_in_list(arguments.rest, expectation.listed)
    given = {name for name, it in arguments.first.items() if getattr(it, "words", None) != ""}
    for slot in (each for each in action.parameters if each.name not in given):
        is_a_thing = slot.hears == "photo" or (slot.choices and slot.required)
        topic = "thing" if is_a_thing else slot.name if slot.hears == "text" else slot.hears
        is_at_hand = topic == "place" and _is_about_the_journey(action, expectation)
        if place is not None and topic in ("person", "place"):
            yield slot.name, place
        elif is_at_hand or slot.hears == "result" or references.pronouns(topic, arguments.rest):
            yield slot.name, None


def _is_about_the_journey(action: Signature, expectation: Expectation) -> bool:
    """On the way somewhere, "what's my ETA" needs no place."""
    is_a_route, was_a_route = (
        any(each.name == "origin" for each in it.parameters) if it else False
        for it in (action, expectation.action)
    )
    return is_a_route and not was_a_route and expectation.has_run and "place" in expectation.values


def inherited(start: Start, values: Mapping[str, object], reader: Reader) -> Start:
    """With what the request that it replaces had, and it doesn't say again."""
    slots = (each for each in reader.actions[start.action].parameters if each.hears != "app")
    kept = {each.name: values[each.name] for each in slots if each.name in values}
    return replace(start, values={**kept, **start.values})


def replacing(reading: Reading) -> Reading:
    first, *others = reading.commands or (None,)
    if not isinstance(first, Start):
        return reading
    return replace(reading, commands=(replace(first, replaces=True), *others))
