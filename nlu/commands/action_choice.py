"""Settles which action a clause asks for, where the classifier alone leaves doubt."""

from dataclasses import replace

from ..english import capitals, cues, entries, lists, modifiers, openings, references
from ..english.dictation import NOTE, TAKE_A_NOTE, spoken_site
from ..parse import FALLBACK, OUT_OF_SCOPE, Entity, Parse
from ..tokens import plain
from .expectation import Expectation, Signature, is_harmless, only_tells, slot_for
from .reader import SETTINGS, Reader
from .reading import Control, named
from .values.arguments import read_arguments


def chosen(
    parse: Parse, expectation: Expectation, reader: Reader
) -> tuple[Parse, Signature | None]:
    parse = _before_its_condition(_looked_up(parse, reader), reader)
    return parse, _action(parse, expectation, reader)


def _action(parse: Parse, expectation: Expectation, reader: Reader) -> Signature | None:
    action = _by_subject(parse, reader) or _by_entry(parse, reader)
    action = action or reader.actions.get(parse.intent.name)
    action = action or _between_twins(parse, reader)
    action = action or _without_a_question(parse, expectation, reader)
    action = action or _despite_doubt(parse, expectation, reader)
    action = action and _by_dial(_by_particle(action, parse, reader), parse, reader)
    if slot_for(action, "result") and entries.counts_down_to_own(parse.text):
        showing = (it for it in reader.actions.values() if "shows" in it.roles)
        return next(
            (it for it in showing if slot_for(it, "aspect") and slot_for(it, "app")), action
        )
    shared = expectation.action and expectation.action.share
    if action and shared and action.confirm and references.passes_it_on(parse.text):
        # What "send it to Alex" sends depends on what came before.
        return reader.actions.get(shared, action)
    return action


def contenders(parse: Parse) -> tuple[str, ...]:
    """The two likeliest intents, if it is surely one of them but not surely which."""
    first, second, *_ = (*parse.ranking, None, None)
    if not (first and second) or parse.intent.name not in (first.name, FALLBACK):
        return ()
    is_close = (
        first.confidence < SETTINGS.sure_change and second.confidence >= SETTINGS.rival_intent
    )
    is_either = first.confidence + second.confidence >= SETTINGS.sure_change
    return (first.name, second.name) if is_close and is_either else ()


def _by_subject(parse: Parse, reader: Reader) -> Signature | None:
    """In doubt, "pause the alarm" is not about the player."""
    rivals = [reader.actions[it] for it in contenders(parse) if it in reader.actions]
    if rivals[1:] and all(slot_for(it, "items") for it in rivals) and lists.creates(parse.text):
        return next((it for it in rivals if not slot_for(it, "exception_name")), None)
    if len(rivals) < 2 or any(slot_for(it, "dictation", "items") for it in rivals):
        return None
    meant = [each for each in rivals if reader.names_subject(each, parse.text)]
    if (way := cues.way_of(parse.text)) and rivals[0].subject == rivals[1].subject:
        meant = [each for each in rivals if each.name.endswith(f"_{way}")] or meant
    if spoken_site(parse.text):  # Nor is "go to weather dot com" about the weather.
        meant = [it for it in rivals if any(slot.name == "site" for slot in it.parameters)] or meant
    return meant[0] if len(meant) == 1 else None


def _by_entry(parse: Parse, reader: Reader) -> Signature | None:
    """Whatever the verb suggests, "snooze the cat reminder" is not about an alarm."""
    one, two, *_ = (*(reader.actions.get(it.name) for it in parse.ranking[:2]), None, None)
    if not (one and two and one.subject and slot_for(two, "which")) or slot_for(one, "text"):
        return None
    is_other = reader.names_subject(two, parse.text) and not reader.names_subject(one, parse.text)
    return two if is_other and one.name == parse.intent.name else None


def _despite_doubt(parse: Parse, expectation: Expectation, reader: Reader) -> Signature | None:
    """A likely action that only shows, is read back first, or goes on with the last one."""
    is_open = parse.is_unknown and parse.ranking and not any(modifiers.conditions(parse.text))
    if expectation.awaits or not is_open:
        return None
    if cues.names_a_relation(parse.text) and reader.context.contacts.find(parse.text):
        ranked = (reader.actions.get(each.name) for each in parse.ranking[:3])
        return next((each for each in ranked if slot_for(each, "sentence")), None)
    if references.asks_to_be_taken(parse.text):
        ranked = (reader.actions.get(each.name) for each in parse.ranking[:2])
        return next((it for it in ranked if it and it.name == "navigate"), None)
    if lists.called(parse.text) or (
        lists.framed_items(parse.text) and lists.named_list(parse.text)
    ):
        ranked = (reader.actions.get(each.name) for each in parse.ranking[:3])
        return next((each for each in ranked if slot_for(each, "items")), None)
    best, latest = parse.ranking[0], expectation.action
    verb = openings.opening_verb(parse.text)
    people = reader.context.contacts.find(parse.text) if verb in reader.actions else ()
    is_to_someone = any(plain(parse.text[: it.start]).endswith(verb) for it in people)
    is_to_someone = is_to_someone and any(it.name == verb for it in parse.ranking[:2])
    if verb in reader.actions and (verb in contenders(parse) or is_to_someone):
        return reader.actions[verb]  # It is asked for by its very name, as by "navigate".
    opening = openings.without_preamble(parse.text).partition(" ")[0]
    if parse.intent.name == FALLBACK and best.name == OUT_OF_SCOPE and parse.ranking[1:]:
        best = parse.ranking[1] if cues.asks_about_the_world(parse.text) else best
    action, share = reader.actions.get(best.name), best.confidence
    if action and "looks_up" in action.roles and cues.is_question_word(opening):
        # A question is on some subject that no example holds, so it also looks out of scope.
        share += sum(it.confidence for it in parse.ranking if it.name == OUT_OF_SCOPE)
        is_of_the_world = cues.asks_about_the_world(parse.text)
        rivals = sum(
            it.confidence for it in parse.ranking if it.name not in (best.name, OUT_OF_SCOPE)
        )
        share = 1 - rivals if is_of_the_world and best.confidence > 2 * rivals else share
    action = action if share >= SETTINGS.likely_intent else None
    if action is None or (latest and action.subject and action.subject == latest.subject):
        return action
    if slot_for(action, "which") and references.has_prop_word(parse.text):
        return action  # It acts only on something of that very name.
    return action if is_harmless(action) or _is_plainly_made(action, parse, reader) else None


def _is_plainly_made(action: Signature, parse: Parse, reader: Reader) -> bool:
    """An order for something with a name, which is said back and can be undone."""
    leads = parse.ranking[0].confidence >= 2 * sum(it.confidence for it in parse.ranking[1:2])
    is_named = any(it.entity == "title" for it in parse.entities)
    is_ordered = reader.vocabulary.opens(action.name, openings.opening_verb(parse.text))
    return bool(action.undo and action.subject) and leads and is_named and is_ordered


def _without_a_question(parse: Parse, expectation: Expectation, reader: Reader) -> Signature | None:
    """With nothing to agree to, "now call her" is a request."""
    if expectation.awaits or parse.intent.name not in (
        Control.CONFIRM.value,
        Control.UNCLEAR.value,
    ):
        return None
    action = reader.actions.get(openings.opening_verb(parse.text))
    return (
        action if action and action.confirm and references.pronouns("person", parse.text) else None
    )


def by_its_opening(parse: Parse, reader: Reader) -> Parse:
    """After "take a note," any words may follow, however little they sound like a request."""
    if (title := capitals.title_to_play(parse.text)) and not _plays(parse, reader):
        other = reader.parse(capitals.with_a_plain_title(parse.text, title))
        if _plays(other, reader):
            return replace(parse, intent=other.intent, ranking=other.ranking, entities=())
    head, _, words = parse.text.partition(", ")
    if tagged := next((it for it in parse.entities if it.entity == "message" and it.start), None):
        head, words = parse.text[: tagged.start].strip(" ,"), parse.text[tagged.start :]
    elif (note := NOTE.match(parse.text)) and parse.is_unknown:
        head, words = TAKE_A_NOTE, parse.text[note.end() :]
    action = reader.sure_action(reader.parse(head)) if parse.is_unknown and plain(words) else None
    slot = slot_for(action, "dictation")
    if not (action and slot) or action.confirm or reader.parse(head).entities:
        return parse
    message = Entity(slot.name, words, len(parse.text) - len(words), len(parse.text))
    return replace(parse, intent=reader.parse(head).intent, entities=(message,))


def _plays(parse: Parse, reader: Reader) -> bool:
    action = reader.sure_action(parse)
    return bool(action and slot_for(action, "text") and (action.stop or only_tells(action)))


def _before_its_condition(parse: Parse, reader: Reader) -> Parse:
    """In "turn off Wi-Fi when I reach the ferry", the ferry is not what is asked about."""
    wait = next(modifiers.conditions(parse.text), None)
    is_a_question = slot_for(reader.actions.get(parse.intent.name), "gist")
    if not wait or not wait.start or not (is_a_question or parse.intent.name == FALLBACK):
        return parse
    before = reader.parse(parse.text[: wait.start].strip(" ,"))
    head = reader.sure_action(before)
    if head and not is_a_question and head.name == parse.ranking[0].name:
        return replace(parse, intent=before.intent, entities=before.entities)
    is_a_deed = head and not slot_for(head, "gist") and head.undo
    return named(parse, head.name) if head and is_a_question and is_a_deed else parse


def _looked_up(parse: Parse, reader: Reader) -> Parse:
    """To "look up the weather in Bergen" is to ask for it."""
    query = next((each for each in parse.entities if each.entity == "query"), None)
    action = reader.actions.get(parse.intent.name)
    if not (query and action and "looks_up" in action.roles) or len(parse.entities) > 1:
        return parse
    inner = reader.parse(str(query.value))
    meant = reader.sure_action(inner)
    is_named = meant and "looks_up" in meant.roles and meant.name in plain(inner.text).split()
    return inner if is_named and inner.entities and meant is not action else parse


def _by_particle(action: Signature, parse: Parse, reader: Reader) -> Signature:
    """In doubt between an action and its opposite, the "on" or "off" that was said decides."""
    opposite = reader.actions.get(action.opposite or action.undo or "")
    if not opposite or parse.intent.confidence >= SETTINGS.sure_whole:
        return action
    own, other = (each.name.rpartition("_")[2] for each in (action, opposite))
    said = cues.particles(parse.text)
    return opposite if other in said and own not in said else action


def _by_dial(action: Signature, parse: Parse, reader: Reader) -> Signature:
    """If only the brightness is named, it is not the volume that turns."""
    said = reader.dials & set(plain(parse.text).split())
    if action.subject not in reader.dials - said or len(said) != 1:
        return action
    return reader.actions.get(action.name.replace(action.subject, min(said)), action)


def _between_twins(parse: Parse, reader: Reader) -> Signature | None:
    """The likelier of two actions, when the only doubt is which and either would serve."""
    one, two = ([reader.actions.get(it.name) for it in parse.ranking[:2]] + [None, None])[:2]
    together = sum(each.confidence for each in parse.ranking[:2])
    if not (one and two and parse.intent.name == FALLBACK and together >= SETTINGS.sure_lookup):
        return None
    if one.subject == two.subject and one.subject in reader.dials:
        # Between "set" and "down", a level that was said decides.
        setter = next((each for each in (one, two) if slot_for(each, "level")), None)
        if setter and read_arguments(setter, parse, reader).first:
            return setter
        return one if setter is two and slot_for(one, "step") else None
    harmless = (it for it in (one, two) if {"looks_up", "opens"} & set(it.roles))
    is_alike = slot_for(one, "app") and slot_for(two, "app") and not (one.confirm or two.confirm)
    return (
        next(harmless, None)
        if is_alike and not any(slot_for(it, "time") for it in (one, two))
        else None
    )
