"""Which of the things that a conversation has made do some words name, if any."""

from ..english import entries, mentions, modifiers, openings, references
from ..grammar import Span
from ..tokens import plain
from .expectation import Expectation, Made, slot_for
from .reader import Reader
from .values.bounds import overlaps

Mention = tuple[Made, Span[frozenset[str]]]


def mentioned(text: str, expectation: Expectation, reader: Reader) -> list[Mention]:
    """The best first: of the kind that the words name, with most of its name said, the latest."""

    def fit(mention: Mention) -> tuple[bool, int, bool, bool, int]:
        made, span = mention
        own, opening = mentions.name_words(made.name), plain(made.name).partition(" ")[0]
        is_its_start = bool(mentions.name_words(opening) & span.value)
        is_named = entries.speaks_of(made.subject, text)
        return is_named, len(span.value), own == span.value, is_its_start, -len(own)

    if not expectation.made:
        return []
    verb = openings.opening_verb(text) if reader.asks_for_something(text) else ""
    found = (
        (made, span)
        for made in reversed(expectation.made)
        for span in mentions.mentions(made.name, text, verb)
        if not _is_a_copy(made, text, expectation)
    )
    return sorted(found, key=fit, reverse=True)


def named_entry(text: str, expectation: Expectation, reader: Reader) -> Mention | None:
    """The one entry that the words are about. Of two with one name, the action will ask which."""
    found = mentioned(text, expectation, reader)
    if not found or found[0][0].subject == Made.ITEM:
        return None
    made, span = found[0]
    if any(it != made and not overlaps(at, [span]) for it, at in found):
        return None  # With two things named, it takes the grammar to tell which is meant.
    kinds = {it.subject for it in reader.actions.values() if slot_for(it, "which")}
    is_of_another = any(entries.speaks_of(it, text) for it in kinds - {made.subject})
    is_spared = any(each.start < span.start for each in modifiers.exceptions(text))
    is_spared = is_spared and not mentions.does_without(text)
    is_a_reason = references.pronouns("thing", text[: span.start])
    if (is_of_another and not entries.speaks_of(made.subject, text)) or is_spared or is_a_reason:
        return None
    rivals = (it for it, at in found if at.value == span.value and it.subject == made.subject)
    is_shared = any(each != made for each in rivals)
    return (Made(made.subject, text[span.start : span.end]) if is_shared else made), span


def _is_a_copy(made: Made, text: str, expectation: Expectation) -> bool:
    """A reminder of an event bears its name, but that name alone means the event."""
    own, kept = mentions.name_words(made.name), expectation.made
    namesakes = (
        it for it in kept if it.subject != Made.ITEM and own <= mentions.name_words(it.name)
    )
    is_later = made.subject != Made.ITEM and next(namesakes, made).subject != made.subject
    return is_later and not entries.speaks_of(made.subject, text)
