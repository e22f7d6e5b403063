"""Gives a clause the verb or the unit that it leaves out, from the request before it."""

from ..english import cues, edits, modifiers, openings, references
from ..english.numbers import find_numbers
from ..english.time.durations import find_durations
from ..parse import START_TASK, Parse
from ..tokens import plain, tokenize
from .expectation import Expectation, Signature, slot_for
from .reader import Reader, is_complete, is_sure, lacking
from .reading import ALSO, CHANGES, CORRECT, FORGET_FACT, Start, named
from .splitting.repairs import find_values
from .values.arguments import read_arguments
from .values.bounds import Stretch, blanked


def after_request(parse: Parse, latest: Start, reader: Reader, *, is_whole: bool) -> Parse:
    """What a clause asks for, given the request just before it in the same breath."""
    action = reader.actions[latest.action]
    if references.passes_it_on(parse.text) and (action.share or slot_for(action, "dictation")):
        return named(parse, action.share or CORRECT)  # After a message, "it" is no photo.
    if is_whole or not _lacks_a_verb(parse, action, reader):
        return parse
    return _completed(parse, latest, action, reader)


def _completed(parse: Parse, latest: Start, action: Signature, reader: Reader) -> Parse:
    """With the verb before it; but "and again at eight" needs that request's values too."""
    whole = elliptical(parse.text, latest.words, action, reader)
    is_whole = whole and is_complete(action, read_arguments(action, whole, reader).first)
    times = reader.moments(parse.text) if reader.moments(latest.words) else ()
    is_vague = parse.is_unknown or reader.sure_action(parse) is action
    is_a_time = times and is_vague and edits.is_bare(blanked(parse.text, times))
    is_again = edits.repeats(parse.text)
    is_only_again = is_again and times and edits.is_bare(blanked(parse.text, times), but="again")
    if is_only_again or ((is_again or is_a_time) and not is_whole):
        return named(parse, ALSO)
    return whole if whole and (is_whole or parse.intent.name not in CHANGES) else parse


def _lacks_a_verb(parse: Parse, earlier: Signature, reader: Reader) -> bool:
    text = parse.text
    action, verb = reader.sure_action(parse), openings.opening_verb(text)
    apps = reader.context.app_names.find(text) if len(earlier.parameters) == 1 else ()
    if apps and slot_for(earlier, "app") and edits.is_only_listing(blanked(text, apps)):
        return True
    is_a_time = edits.is_bare(blanked(text, reader.moments(text)))
    if action is earlier and (is_a_time or not reader.vocabulary.opens(earlier.name, verb)):
        return not is_complete(earlier, read_arguments(earlier, parse, reader).first)
    if action:
        return not verb and not reader.names_subject(action, text)
    removes = slot_for(earlier, "which") or earlier.name == FORGET_FACT
    if edits.corrects(text) or (removes and cues.has_its_own_subject(text)):
        return False
    is_vague = parse.is_unknown or parse.intent.name in (CORRECT, ALSO, START_TASK)
    is_another = edits.without_another(text) != text
    return is_another or (is_vague and references.with_noun(text, "") == text)


def elliptical(text: str, earlier: str, action: Signature, reader: Reader) -> Parse | None:
    """The clause with the verb that it shares with the one before: "...and at six to eat"."""
    values: list[Stretch] = [*find_values(earlier, reader), *reader.parse(earlier).entities]
    counts = (it for it in values if modifiers.counted(earlier[it.start : it.end]) and not it.start)
    values = [it for it in values if it not in set(counts)]
    head = modifiers.without_trailing_link(earlier[: min((it.start for it in values), default=0)])
    if slot_for(action, "sentence") and cues.is_sentence(text):
        head = openings.opening_verb(earlier)  # A second fact shares no more than "remember".
    text = _with_unit(edits.without_another(edits.without_addition(text)), earlier)
    for verb in filter(None, (head, action.name.replace("_", " ") * bool(lacking(action, {})))):
        whole = reader.parse(f"{verb} {text}")
        is_same = whole.intent.name == action.name and is_sure(whole)
        if is_same and (
            verb == head or is_complete(action, read_arguments(action, whole, reader).first)
        ):
            return whole
    return None


def with_implied_unit(parse: Parse, expectation: Expectation, reader: Reader) -> Parse:
    """After a timer for ten minutes, "and an egg timer for four" is in minutes too."""
    latest, numbers = expectation.action, find_numbers(parse.text)
    is_a_length = slot_for(latest, "duration") and not slot_for(latest, "time")
    if not (latest and is_a_length):
        return parse
    numbers = tuple(it for it in numbers if not edits.is_pronoun(parse.text, it))
    is_another = references.with_noun(parse.text, "") != parse.text and edits.adds(parse.text)
    if not (numbers and (is_another or reader.names_subject(latest, parse.text))):
        return parse
    before, after = parse.text[: numbers[0].start], parse.text[numbers[0].end :]
    is_bare = modifiers.says_when(parse.text, len(before)) and not plain(after)
    return reader.parse(_with_unit(parse.text, expectation.words)) if is_bare else parse


def _with_unit(text: str, earlier: str) -> str:
    """After "twenty minutes for the rice", "eight for the beans" is in minutes too."""
    lengths = find_durations(earlier)
    numbers = [each for each in find_numbers(text) if not edits.is_pronoun(text, each)]
    if not lengths or len(numbers) != 1 or find_durations(text):
        return text
    unit = tokenize(earlier[: lengths[-1].end])[-1].word
    return f"{text[: numbers[0].end]} {unit}{text[numbers[0].end :]}"
