"""Between two actions that would do different things, the user says which."""

from dataclasses import replace

from ..english import cues, edits, lists, new_entries, speaking
from ..english.dictation import place_in_list
from ..english.recall import is_a_question
from ..parse import FALLBACK, OUT_OF_SCOPE, Entity, Parse
from ..tokens import plain
from .action_choice import contenders
from .expectation import Expectation, Signature, is_harmless, slot_for
from .reader import SETTINGS, Reader, is_complete
from .reading import Pick, Reading, Start, named
from .requests import read_request
from .values.arguments import read_arguments
from .values.bounds import blanked

_UNSUPPORTED = "unsupported"


def with_doubt(reading: Reading, expectation: Expectation, reader: Reader) -> Reading:
    """A lone request that narrowly beat another, or narrowly failed to, with both readings."""
    parse = reader.parse(reading.parse.text)
    names = contenders(parse)
    names = () if names[:1] == (OUT_OF_SCOPE,) else names
    if not (reading.commands or reading.unused or names or expectation.awaits):
        return _best_guess(parse, expectation, reader) or _as_an_event(parse, reader) or reading
    if not names or names[0] not in reader.actions or expectation.awaits or reading.unused:
        return reading
    action, rival = reader.actions[names[0]], reader.actions.get(names[1])
    if not (rival or names[1].startswith(_UNSUPPORTED)):
        return reading
    match reading.commands:
        case (Start(action=name, replaces=False, words=words),) if name == action.name:
            # An aside may be all that raised the doubt.
            if words and words != parse.text and not contenders(reader.parse(words)):
                return reading
            if not _needs_asking(action, rival, parse, expectation, reader):
                return reading
        case () if rival and reading.parse.is_unknown:
            pass
        case _:
            return reading
    first, second = (_start(each, parse, expectation, reader) for each in (action, rival))
    if first is None or (rival and not second):
        return reading
    if second and second.action == first.action:
        return Reading(named(parse, first.action), (first,))
    return Reading(named(parse, action.name), (replace(first, rivals=(second,) if second else ()),))


def _best_guess(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Rather than a "sorry", the likeliest action is offered, if the words hold all it needs."""
    best = parse.ranking[0] if parse.ranking and parse.intent.name == FALLBACK else None
    action = reader.actions.get(best.name) if best else None
    if not (best and action) or best.confidence < SETTINGS.worth_asking:
        return None
    start = _start(action, parse, expectation, reader)
    if not (start and start.values and is_complete(action, start.values)):
        return None
    start = start if is_harmless(action) else replace(start, rivals=())
    return Reading(named(parse, action.name), (start,))


def _as_an_event(parse: Parse, reader: Reader) -> Reading | None:
    """Told that "the plumber is coming on Friday at ten", Helpr offers to put that down."""
    ranked = (reader.actions.get(each.name) for each in parse.ranking[:3])
    action, text = next(filter(None, ranked), None), parse.text
    if not (parse.is_unknown and action and "adds_events" in action.roles):
        return None
    times, title = reader.moments(text), slot_for(action, "text")
    is_dated = len(times) == 1 and times[0].value.has_day and times[0].value.has_clock
    is_stated = not (is_a_question(text) or cues.negates(text) or cues.is_telling(text))
    name = new_entries.stated_event(blanked(text, times)) if is_dated and is_stated else ""
    if not (name and title):
        return None
    start = text.find(name)
    tagged = replace(parse, entities=(Entity(title.name, name, start, start + len(name)),))
    offer = _start(action, tagged, Expectation(), reader) if start >= 0 else None
    return Reading(named(parse, action.name), (replace(offer, rivals=()),)) if offer else None


def _needs_asking(
    action: Signature,
    rival: Signature | None,
    parse: Parse,
    expectation: Expectation,
    reader: Reader,
) -> bool:
    """Not if it is harmless, will ask something anyway, or goes on with the subject at hand."""
    if not action.subject and not (rival and rival.subject) and rival:
        return False  # A switch or a media key is as quickly put right as asked about.
    if (
        rival
        and rival.name in (action.opposite, action.undo)
        and _is_named(action, rival, parse.text)
    ):
        return False
    if (
        (not rival or lists.creates(parse.text))
        and slot_for(action, "list")
        and (lists.called(parse.text) or lists.named_list(parse.text))
    ):
        return False
    if action.stop and rival and rival.stop:
        return False  # So is the choice of a player.
    if is_harmless(action):
        return False
    at_hand = expectation.action.subject if expectation.action else ""
    is_named = reader.names_subject(action, parse.text)
    if action.subject == at_hand != "" and slot_for(action, "which") and not is_named:
        return False  # A new one would have been called by its noun.
    is_settled = action.subject == at_hand != "" or is_named
    if action.subject in reader.dials or (
        is_settled and not (rival and rival.subject == action.subject)
    ):
        return False
    return not expectation.ringing and is_complete(
        action, read_arguments(action, parse, reader).first
    )


def _is_named(action: Signature, opposite: Signature, text: str) -> bool:
    """The "off" of "switch it off" leaves no doubt."""
    own, other = (it.name.rpartition("_")[2] in plain(text).split() for it in (action, opposite))
    return own and not other


def _start(
    action: Signature | None, parse: Parse, expectation: Expectation, reader: Reader
) -> Start | None:
    """None unless the action could use all of the words."""
    sure = action and replace(named(parse, action.name), ranking=())
    reading = sure and read_request(sure, expectation, reader)
    starts = [it for it in reading.commands if isinstance(it, Start)] if reading else []
    return starts[0] if reading and len(starts) == 1 and not reading.unused else None


def read_decision(parse: Parse, expectation: Expectation) -> Reading | None:
    """To "set an alarm or set a reminder?", the answer "the reminder" or "the first"."""
    words = plain(parse.text).split()
    if len(expectation.rivals) < 2 or len(words) > SETTINGS.short_words:
        return None
    deeds = [speaking.key_words_of_deed(each) for each in expectation.rivals]
    said = [at for at, own in enumerate(deeds) if (own - deeds[1 - at]) & set(words)]
    place = said[0] if len(said) == 1 else place_in_list(parse.text, len(deeds))
    is_denied = edits.corrects(parse.text) and not edits.says_instead(parse.text)
    if place is None or is_denied:
        return None
    return Reading(named(parse, expectation.rivals[place]), (Pick(place),))
