"""Decides whether two stretches of speech are two requests, or one that goes on."""

from dataclasses import dataclass
from itertools import pairwise

from ...english import cues, edits, entries, lists, modifiers, openings, references
from ...english.goods import are_goods
from ...english.time.endings import is_an_ending
from ...parse import FALLBACK, Parse
from ...tokens import plain, tokenize
from ..expectation import Signature, only_tells, slot_for
from ..reader import SETTINGS, Reader, is_complete, is_sure
from ..reading import CHANGES, Control
from ..values.arguments import read_arguments
from ..values.bounds import Stretch, blanked, bounded, is_only_a_manner
from .repairs import find_choices, find_values


@dataclass(frozen=True)
class Join:
    left: str
    right: str
    words: str
    """Such as "and then"; empty if the right side follows at once."""
    pause: str
    """The "," or "." before them."""
    chance: float

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.left, self.words, self.right)))

    @property
    def is_sure(self) -> bool:
        return self.chance >= SETTINGS.sure_join

    @property
    def is_marked(self) -> bool:
        return bool(self.words) or self.pause == "."


def separates(join: Join, reader: Reader) -> bool:
    """The less sure the join, the clearer both sides must be."""
    one, two = reader.parse(join.left), reader.parse(join.right)
    first, second = reader.sure_action(one), reader.sure_action(two)
    opens = second and reader.vocabulary.opens(second.name, openings.opening_verb(join.right))
    is_listed = join.pause != "." and (not join.words or find_choices(join.left, reader))
    is_supposed = openings.supposes(join.left) and not (join.pause or join.words)
    is_supposed = is_supposed or modifiers.only_qualifies(join.right) or _only_waits(join, second)
    if is_supposed or (is_listed and _is_only_a_choice(join.right, reader)):
        return False
    if first and not slot_for(first, "dictation", "text") and openings.negated_verb(join.right):
        return True
    is_a_ban = first and reader.vocabulary.forbids(first.name, join.left)
    if is_a_ban or one.intent.name == Control.LEAVE.value:
        is_another = edits.after_only(join.right) or (opens and reader.is_instruction(join.right))
        return join.is_sure or bool(is_another)
    is_a_topic = not join.words and _is_only_a_topic(join.left, reader)
    is_a_topic = is_a_topic or (
        cues.is_playing(plain(join.left)) and not (join.words or join.pause)
    )
    if is_a_topic or (cues.opens_a_phrase(join.words) and not join.pause):
        return False
    is_within = _is_within_a_name(join, reader) or _cuts_a_misfit(join, first, reader)
    is_within = is_within or _ends_a_place(join, first, second) or _only_names(join, reader)
    if is_within or is_only_a_manner(join.right, first):
        return False
    # What follows "all of them but" is spared.
    spares = cues.contrasts(join.words) and modifiers.is_total(join.left) and not opens
    if spares or ((not join.is_marked or cues.contrasts(join.words)) and _leans(join.right, two)):
        return False
    if first and slot_for(first, "dictation"):
        return _ends_message(join, first, one, reader)
    if _does_more_to_a_list(join, first, reader) or _are_two_events(join, first, reader):
        return True
    is_in_a_list = _is_among_guests(join, reader) or _is_among_items(join, reader)
    if is_in_a_list or _is_one_request(join, bool(opens), reader):
        return False
    ways_to_go_on = (_goes_on_with_times, _is_second_errand, _completes)
    if first and any(goes_on(join, first, reader) for goes_on in ways_to_go_on):
        return False
    if join.is_sure:
        is_a_guess = not join.is_marked and one.intent.name == two.intent.name == FALLBACK
        return bool(first) or not (is_a_guess or _is_within_title(join, reader))
    return _are_plainly_two(join, bool(opens), reader)


def _only_waits(join: Join, second: Signature | None) -> bool:
    """As "automatically when I leave" does, which is no request by itself."""
    wait = next(modifiers.conditions(join.right), None)
    is_all = wait and wait.start and len(tokenize(join.right[: wait.start])) == 1
    return bool(is_all) and not (second or join.words or join.pause)


def _does_more_to_a_list(join: Join, first: Signature | None, reader: Reader) -> bool:
    """As in "take tea off the list and add coffee", where the second half is vague by itself."""
    is_after_one = slot_for(first, "items") and lists.named_list(join.left) and join.words
    return bool(
        is_after_one and reader.is_instruction(join.right) and lists.naming_the_list(join.right)
    )


def _are_two_events(join: Join, first: Signature | None, reader: Reader) -> bool:
    """As in "put yoga on Monday at six and choir on Friday at seven"."""
    if not (slot_for(first, "all_day") and join.words == "and"):
        return False
    titles = [
        it.start for it in reader.parse(join.text).entities if it.entity in ("title", "contact")
    ]
    sides = (reader.moments(each) for each in (join.left, join.right))
    are_timed = all(any(it.value.has_clock for it in each) for each in sides)
    return are_timed and bool(titles) and titles[0] < len(join.left) < titles[-1]


def _is_one_request(join: Join, opens: bool, reader: Reader) -> bool:
    """As "set a tea | timer for five minutes" is, though each side could pass for a request."""
    if join.pause:
        return False
    one, two = map(reader.parse, (join.left, join.right))
    first, second = map(reader.sure_action, (one, two))
    if join.chance >= SETTINGS.plain_join and (first or join.words):
        return False
    action = reader.sure_action(whole := reader.parse(join.text))
    if not action or whole.intent.confidence < SETTINGS.sure_lookup:
        return False
    if join.words and second is action and one.intent.confidence < SETTINGS.sure_change:
        return not one.entities and cues.awaits_its_noun(join.left)  # "Take a quick | and dirty..."
    if join.words:
        # A question's condition may go on: "...if I leave at six and take the motorway".
        shares = second and {it.name for it in second.parameters} <= {
            it.name for it in action.parameters
        }
        is_a_question = first is action and slot_for(action, "gist")
        return bool(is_a_question and shares and any(modifiers.conditions(join.left)))
    if not (first or reader.opens_a_request(openings.opening_verb(join.left))):
        return False  # A remark is better left out.
    is_other = second is not action or (join.is_sure and second is not first)
    is_apart = opens and is_other and two.intent.confidence >= SETTINGS.sure_whole
    is_apart = is_apart and (join.is_sure or not slot_for(first, "sentence"))
    if first and is_apart and is_complete(first, read_arguments(first, one, reader).first):
        return False
    return not read_arguments(action, whole, reader).unused


def _is_within_a_name(join: Join, reader: Reader) -> bool:
    """As in "snooze the bins | reminder for an hour", though both sides pass for requests."""
    noun, before = plain(join.right).partition(" ")[0], plain(join.left).split()[-3:-1]
    is_a_subject = any(noun == each.subject for each in reader.actions.values())
    is_open = any(each in cues.OWNERS for each in before) and not (join.words or join.pause)
    return is_a_subject and is_open and not find_values(join.left, reader)


def _ends_a_place(join: Join, first: Signature | None, second: Signature | None) -> bool:
    """As in "the cash | and carry", where one more word asks for nothing."""
    text = slot_for(first, "text")
    is_one_more = join.words == "and" and not (join.pause or second or tokenize(join.right)[1:])
    return bool(text and text.name in ("place", "query") and is_one_more)


def _only_names(join: Join, reader: Reader) -> bool:
    """As in "for the ribs | set a timer", "a timer | call it ribs" and "Mill | Close, Leeds"."""
    first = reader.sure_action(one := reader.parse(join.left))
    if slot_for(first, "text") and slot_for(first, "time", "duration"):
        return bool(entries.new_name(join.right)) and not one.entities
    if first:
        is_weak = join.chance < SETTINGS.likely_join and not join.pause
        is_idle = reader.parse(join.right).is_unknown and not cues.is_sentence(join.right)
        is_open = (is_weak or is_idle) and slot_for(first, "text") and not join.words
        return bool(is_open) and _is_within_title(join, reader)
    if not cues.opens_a_phrase(plain(join.left).partition(" ")[0]) or join.words:
        return False
    whole = reader.parse(join.text)
    is_tagged = any(it.entity == "title" and it.end <= len(join.left) for it in whole.entities)
    return is_tagged and bool(reader.sure_action(whole))


def _cuts_a_misfit(join: Join, action: Signature | None, reader: Reader) -> bool:
    """As in "mute this | email thread"."""
    if action is None or join.words or join.pause:
        return False
    return any(it.start < len(join.left) < it.end for it in _misfits(join.text, action, reader))


def _misfits(text: str, action: Signature, reader: Reader) -> list[Stretch]:
    return [each for each in reader.misfits(text, action) if each.value >= SETTINGS.likely_misfit]


def _goes_on_with_times(join: Join, action: Signature, reader: Reader) -> bool:
    """As "at six on weekdays | and eight at the weekend" does."""
    is_a_day = slot_for(action, "which") and not any(
        it.value.has_clock for it in reader.moments(join.right)
    )
    rings = slot_for(action, "weekdays") or "reminds" in action.roles
    is_listing = rings or (is_a_day and reader.moments(join.right))
    if join.words != "and" or not is_listing or not reader.moments(join.left):
        return False
    rest = blanked(join.text, reader.moments(join.text))[len(join.text) - len(join.right) :]
    return edits.is_bare(rest)


def _is_among_guests(join: Join, reader: Reader) -> bool:
    """As the "and" of "add tennis with Ann and Bo on Friday at ten" is."""
    if join.words != "and" or join.pause or reader.moments(join.left):
        return False
    whole = reader.parse(join.text)
    people = [each for each in whole.entities if each.entity == "contact"]
    is_between = any(
        one.end == len(join.left) and join.text[two.start :] == join.right
        for one, two in pairwise(people)
    )
    return is_between and bool(slot_for(reader.sure_action(whole), "all_day"))


def _is_among_items(join: Join, reader: Reader) -> bool:
    """As the "and" of "put rice and dish soap on the list" is, with one verb and one list."""
    framed, whole = lists.framed_items(join.text), reader.parse(join.text)
    is_listed = join.words == "and" or (join.pause == "," and not join.words)
    is_inside = framed and framed.start < len(join.left) < framed.end and is_listed
    first = reader.sure_action(reader.parse(join.left)) if is_inside else None
    is_whole = first and reader.vocabulary.opens(first.name, openings.opening_verb(join.left))
    is_whole = is_whole and not slot_for(first, "items")
    is_its_own = reader.is_instruction(join.right) and (lists.framed_items(join.right) or is_whole)
    if is_inside and framed and not (is_its_own or lists.named_list(join.left[framed.start :])):
        return True
    action = reader.sure_action(whole)
    slot = slot_for(action, "list")
    if not (slot and slot_for(action, "items")):
        return False
    names, right = [it for it in whole.entities if it.entity == slot.name], reader.parse(join.right)
    if lists.announced(join.text):
        is_first = not lists.announced(join.left)
        return is_first or (_is_an_errand(right, reader) and not cues.changes_topic(join.words))
    if len(names) == 1 and whole.entities[0] is names[0] and join.pause != ".":
        # With the list named first, all the rest is items, though chores read as vague requests.
        return right.is_unknown or right.intent.confidence < SETTINGS.sure_whole
    if reader.is_instruction(join.right):
        return False
    is_tagged = whole.entities and whole.entities[-1].start > len(join.left)
    is_idle = right.is_unknown or are_goods(
        lists.items(join.right)[-1] if lists.items(join.right) else ""
    )
    if is_tagged and join.words.endswith("and") and is_idle and lists.fragment(join.right):
        return True  # As in "put rice on the list, and soup".
    return (
        reader.sure_action(right) is action and len(names) == 1 and names[0].start > len(join.left)
    )


def _is_an_errand(parse: Parse, reader: Reader) -> bool:
    """Whether it could be the user's own to do, as "call Mom" is, and no message or timer is."""
    action = reader.sure_action(parse)
    if action is None or parse.intent.confidence < SETTINGS.sure_whole:
        return True
    return bool(action.confirm) and all(each.entity != "message" for each in parse.entities)


def _are_plainly_two(join: Join, opens: bool, reader: Reader) -> bool:
    one, two = reader.parse(join.left), reader.parse(join.right)
    first, second = reader.sure_action(one), reader.sure_action(two)
    is_in_a_title = first and _ends_in_title(first, one)
    is_in_a_new_title = is_in_a_title and not slot_for(first, "which")
    are_sure = min(one.intent.confidence, two.intent.confidence) >= SETTINGS.sure_whole
    least = SETTINGS.possible_join if are_sure and is_in_a_title else SETTINGS.likely_join
    is_likely = join.words and join.chance >= least and not is_in_a_new_title
    if is_likely and first and second not in (None, first) and reader.is_instruction(join.right):
        return True
    if is_in_a_title and not (join.pause and opens):
        return (
            bool(join.words)
            and opens_with_a_time(join.right, reader)
            and bool(reader.moments(join.left))
        )
    if (
        not first
        and second
        and join.words
        and all(map(reader.is_instruction, (join.left, join.right)))
    ):
        # As "cancel lunch" is, however unsure, before "and let him know".
        guess = reader.actions.get(one.ranking[0].name) if one.ranking else None
        return guess not in (None, second) and len(tokenize(join.left)) > 1
    is_other = second not in (None, first) and two.intent.confidence >= SETTINGS.sure_whole
    opens = opens or bool(join.words and is_other and not slot_for(first, "text"))
    if not (first and opens and (join.words or reader.is_instruction(join.right))):
        return not first and bool(second) and _is_only_a_remark(join, reader)
    is_done = is_complete(first, read_arguments(first, one, reader).first)
    return is_done and not any(it.start == 0 for it in two.entities)


def opens_with_a_time(text: str, reader: Reader) -> bool:
    """And goes on to say what for."""
    first = next(iter(reader.moments(text)), None)
    return bool(
        first and edits.is_bare(text[: first.start]) and len(tokenize(text[first.end :])) > 1
    )


def _is_only_a_remark(join: Join, reader: Reader) -> bool:
    is_a_remark = cues.is_remark(join.left) or cues.is_sentence(join.left)
    return is_a_remark and join.chance >= SETTINGS.likely_join and reader.is_instruction(join.right)


def _is_only_a_choice(text: str, reader: Reader) -> bool:
    choices = find_choices(text, reader)
    return bool(choices) and edits.is_only_listing(blanked(text, choices))


def _leans(right: str, parse: Parse) -> bool:
    """Without a joining word, "with the message..." and "92 percent" start nothing new."""
    first = tokenize(right)[0] if tokenize(right) else None
    return (
        not first
        or cues.opens_a_phrase(first.word)
        or (first.kind == "number" and parse.is_unknown)
    )


def _is_within_title(join: Join, reader: Reader) -> bool:
    whole, at = reader.parse(join.text), len(join.left)
    spanning = (it for it in whole.entities if it.start < at < it.end and it.start)
    return bool(reader.sure_action(whole)) and any(spanning)


def _is_only_a_topic(text: str, reader: Reader) -> bool:
    """True of "when I land", "at six" and "the brightness", which belong to what follows."""
    if any(
        modifiers.opens_with(it) and cues.has_a_subject(it.written)
        for it in modifiers.conditions(text)
    ):
        return not text.endswith("?")
    if is_an_ending(text) or lists.is_only_a_name(text):
        return True
    values = [it for it in find_values(text, reader) if it.value in ("clock", "day", "dial")]
    topics: list[Stretch] = [*values, *(it for it in reader.moments(text) if it.value.irregular)]
    return bool(topics) and edits.is_bare(blanked(text, topics))


def _ends_message(join: Join, action: Signature, parse: Parse, reader: Reader) -> bool:
    """After one instruction to the reader, a second is for the reader too."""
    slot, second = slot_for(action, "dictation"), reader.sure_action(reader.parse(join.right))
    entities = bounded(action, parse, reader).entities
    body = next((str(it.value) for it in entities if slot and it.entity == slot.name), "")
    is_for_another = second is action and any(reader.context.contacts.find(join.right))
    is_for_another = is_for_another and len(reader.parse(join.right).entities) > 1
    least = SETTINGS.possible_join if is_for_another else SETTINGS.likely_join
    if edits.reconsiders(join.right) and references.passes_it_on(join.right):
        return True  # "...Actually, send that to Bo" is no part of what is sent.
    if is_for_another and join.words and cues.opens_by_telling(join.right):
        return not reader.is_instruction(body)
    if join.chance < (least if join.words else SETTINGS.sure_join):
        return False
    if not body:
        return bool(openings.negated_verb(join.right) or (second and join.is_marked))
    is_plain = reader.is_instruction(join.right) or (join.is_sure and not join.words)
    if (
        not second
        or cues.speaks_to_reader(join.right)
        or cues.lacks_its_subject(join.right)
        or not (is_plain or join.chance >= SETTINGS.sure_whole)
    ):
        return False
    if reader.is_instruction(body):
        return cues.changes_topic(join.words)
    return join.is_marked or len(tokenize(body)) > 2 or cues.is_sentence(body)


def _is_second_errand(join: Join, action: Signature, reader: Reader) -> bool:
    """As in "remind me at six to buy milk and call Mom"."""
    one = reader.parse(join.left)
    if not _ends_in_title(action, one) or cues.changes_topic(join.words):
        return False
    if slot_for(action, "which") and not reader.is_instruction(str(one.entities[-1].value)):
        return False  # The "lunch" of "cancel lunch" is no errand.
    two = reader.parse(join.right)
    second, times = reader.sure_action(two), reader.moments(join.right)
    is_errand = join.words == "and" and "reminds" in action.roles
    if (
        is_errand
        and times
        and not reader.moments(join.left)
        and not slot_for(second, "time", "duration")
    ):
        return not plain(join.right[times[-1].end :])  # One time at the end is for both.
    if second and slot_for(second, "dictation") and len(two.entities) > 1:
        return False
    is_errand = is_errand and reader.is_instruction(join.right) and not _can_be_done(two, reader)
    is_errand = is_errand or (bool(second.confirm) if second else two.is_unknown)
    return is_errand and join.pause != "." and not times


def _can_be_done(parse: Parse, reader: Reader) -> bool:
    """False of "open an account" and "turn the water on", however much they sound like requests."""
    action = reader.sure_action(parse)
    if not action or parse.intent.confidence < SETTINGS.plain_join:
        return False
    values = read_arguments(action, parse, reader).first
    is_no_app = "opens" in action.roles and not reader.named_app(parse)
    return is_complete(action, values) and not (is_no_app or _misfits(parse.text, action, reader))


def _ends_in_title(action: Signature, parse: Parse) -> bool:
    title = slot_for(action, "text")
    ends = (it for it in parse.entities if it.end >= len(parse.text.rstrip(" .,")))
    is_an_entry = title and slot_for(action, "time") and not only_tells(action)
    return bool(title and is_an_entry and any(it.entity == title.name for it in ends))


def _completes(join: Join, action: Signature, reader: Reader) -> bool:
    """Whether the right side is no request, and the two together are one."""
    two, verb = reader.parse(join.right), openings.opening_verb(join.right)
    is_leaning = cues.opens_a_phrase(join.words or plain(join.right).partition(" ")[0])
    is_other = is_sure(two) and two.intent.name not in (action.name, *CHANGES)
    is_leaning = is_leaning or cues.states_a_value(join.right)
    if not is_leaning and (
        is_other or (reader.vocabulary.opens(action.name, verb) and is_sure(two))
    ):
        return False
    alone = read_arguments(action, reader.parse(join.left), reader).first
    if is_complete(action, alone) and (join.words or not reader.moments(join.right)):
        return False
    whole = reader.parse(join.text)
    together = read_arguments(action, whole, reader)
    is_whole = all(is_complete(action, each) for each in together.each) and not together.unused
    return whole.intent.name == action.name and is_whole
