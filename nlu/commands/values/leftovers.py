"""Finds what matters among the words that no parameter took, whatever the intent."""

from collections.abc import Iterator, Sequence

from ...english import modifiers
from ...english.numbers import find_numbers
from ...english.repetition import find_count
from ...english.time.durations import find_durations
from ...grammar import Span, longest
from ...parse import Entity
from ...tokens import plain
from ..expectation import Signature, only_tells, slot_for
from ..reader import Reader
from ..reading import Trouble, Unused
from .bounds import Stretch, blanked, overlaps
from .ledger import Ledger

_SURE_ENTITY = 0.5


def left_over(ledger: Ledger) -> Iterator[Unused]:
    """What follows a title or a query is more of it, unless it says when to act."""
    plays = ledger.action.stop and ledger.slots("app") and not ledger.slots("wording")
    for way in modifiers.ways_to_play(ledger.text) if plays else ():
        ledger.trim(way)
        ledger.used.append(way)
        yield Unused("detail", way.written)
    for backdrop in modifiers.backdrops(ledger.text) if plays else ():
        ledger.trim(backdrop)
        ledger.used.append(backdrop)
    is_timed = bool(ledger.slots("time")) or "looks_up" in ledger.action.roles
    foreign = [it for it in ledger.parse.entities if not overlaps(it, [*ledger.used])]
    foreign = [it for it in foreign if not overlaps(it, ledger.texts.values())]
    for left in _leftovers(ledger.action, ledger.rest, foreign, ledger.reader):
        name = ledger.text_before(left)
        fits = is_timed or left.value == "detail"
        if name and fits and _adjoins(ledger, ledger.texts[name], left):
            ledger.texts[name] = ledger.moved(
                ledger.texts[name], ledger.texts[name].start, left.end
            )
        elif left.value in ("detail", "length") and (name := _text_just_after(ledger, left)):
            ledger.texts[name] = ledger.moved(
                ledger.texts[name], left.start, ledger.texts[name].end
            )
        elif not overlaps(left, ledger.texts.values()) or _opens_the_request(ledger, left):
            yield Unused(left.value, _quoted(ledger.text, left))


def _opens_the_request(ledger: Ledger, left: Span[Trouble]) -> bool:
    """No title is in the "once the film ends" that comes before the verb."""
    is_first = not plain(ledger.text[: left.start])
    return is_first and left.value == "condition" and "looks_up" not in ledger.action.roles


def _text_just_after(ledger: Ledger, left: Stretch) -> str | None:
    """As the title follows the "four" of "the four month checkup"."""
    after = (k for k, v in ledger.texts.items() if ledger.text[left.end : v.start] in (" ", "-"))
    return next(after, None) if ledger.slots("time") or "looks_up" in ledger.action.roles else None


def _adjoins(ledger: Ledger, text: Stretch, left: Span[Trouble]) -> bool:
    between = Span(None, text.end, left.start)
    if left.value == "condition" and "looks_up" not in ledger.action.roles:
        # So does "after school", in "delete the reminder to fetch Emma after school".
        if ledger.slots("which") and ledger.reader.names_subject(
            ledger.action, ledger.text[: text.start]
        ):
            return not overlaps(between, ledger.used)
        is_its_own = modifiers.is_within_errand(ledger.text[text.start : left.start])
        is_its_own |= modifiers.is_an_errands_deadline(ledger.text[left.start : left.end])
        is_timed = any(ledger.values[it.name] for it in ledger.slots("time"))
        return is_its_own and is_timed and not overlaps(between, ledger.used)
    return not overlaps(between, ledger.used)


def _leftovers(
    action: Signature, rest: str, entities: Sequence[Entity], reader: Reader
) -> tuple[Span[Trouble], ...]:
    """`rest` has the used words blanked, and `entities` are those that nothing took."""
    if slot_for(action, "gist") and only_tells(action):
        return ()  # A question's "if I leave now" puts nothing off, and its gist has read it.
    found: list[Span[Trouble]] = []
    for finder in (_conditions, _times, _lengths, _counts, _numbers, _names):
        found += finder(action, blanked(rest, found), reader)
    for each in entities:
        words = rest[each.start : each.end]
        is_usual = all(reader.vocabulary.may_keep(action.name, it) for it in plain(words).split())
        if each.confidence >= _SURE_ENTITY and not is_usual:
            found.append(Span("detail", each.start, each.end))
    return longest(found)


def _quoted(text: str, span: Stretch) -> str:
    """The words, with the "at" or "for" before them."""
    return text[modifiers.link_before(text, span.start) : span.end].strip(" ,.")


def _conditions(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    for phrase in longest(each.meaning(each) for each in modifiers.conditions(text)):
        # "When does my timer end" and "how long until it rings" are what these actions answer.
        opening = phrase.value[0].split()[0]
        if opening == "later" and slot_for(action, "shift"):
            continue  # It is the way that something moves.
        is_asked = reader.vocabulary.frames(action.name, opening) or modifiers.asks_how_long(text)
        if not (only_tells(action) and is_asked):
            yield Span("condition", phrase.start, phrase.end)


def _times(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    today = reader.context.now.date()
    for span in reader.moments(text):
        moment = span.value
        is_now = moment.day == today and not moment.has_time
        is_vague = moment.clock is None and moment.offset is None and moment.day in (None, today)
        if not is_now and not (is_vague and only_tells(action) and not moment.weekdays):
            yield Span("detail" if slot_for(action, "time") else "time", span.start, span.end)


def _lengths(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    for span in find_durations(text):
        if not modifiers.is_a_moment(text[span.start : span.end]):
            is_second = slot_for(action, "duration", "time") or action.reads_only
            yield Span("detail" if is_second else "length", span.start, span.end)


def _counts(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    if count := find_count(text, lambda _: False):
        yield Span("detail", count.start, count.end)


def _numbers(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    for span in find_numbers(text):
        if not modifiers.counts_nothing(text[span.start : span.end]):
            yield Span("detail", span.start, span.end)


def _names(action: Signature, text: str, reader: Reader) -> Iterator[Span[Trouble]]:
    context, vocabulary = reader.context, reader.vocabulary
    apps = (each for each in context.app_names.find(text) if each.whole)
    for name in (*context.contacts.find(text), *apps):
        words = plain(text[name.start : name.end]).split()
        if not all(vocabulary.may_keep(action.name, word) for word in words):
            yield Span("detail", name.start, name.end)
