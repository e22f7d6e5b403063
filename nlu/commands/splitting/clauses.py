"""Cuts an utterance into its requests, each without its fillers, asides and repairs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from ...english import (
    cues,
    edits,
    free_text,
    lists,
    modifiers,
    new_entries,
    openings,
    references,
)
from ...english.capitals import titles
from ...english.dictation import QUOTED, is_typed_out
from ...english.goods import are_goods
from ...english.numbers import find_digits
from ...english.time.durations import find_durations, find_shifts
from ...grammar import Span
from ...parse import Parse
from ...tokens import plain, tokenize
from ..expectation import Signature, slot_for
from ..reader import SETTINGS, Reader, is_sure
from ..reading import CALLING_OFF, CHANGES, CONTROLS, Control
from ..values.bounds import Stretch, blanked, bounded, overlaps
from .errands import apart_by_errand
from .joins import Join, opens_with_a_time, separates
from .marks import marked_words
from .repairs import Repair, find_values, repaired, restarted
from .segmenter import Word
from .sharing import unshared, with_its_volume, with_namesakes

_FREE = ("dictation", "text")


@dataclass(frozen=True)
class Clause:
    text: str
    whole: str
    """With its asides, in case they hold what the request lacks."""
    asides: tuple[str, ...] = ()
    edit: str = ""
    """The "no, wait" by which it takes the place of the clause before."""
    first: bool = False
    """It was said later, but "first"."""
    is_added: bool = False
    """An "and" or the like comes before it."""


def clauses(text: str, reader: Reader) -> list[Clause]:
    if len(tokenize(text)) > SETTINGS.most_words or is_typed_out(text):
        return [Clause(text, text)]
    if len(each := apart_by_errand(text, reader)) > 1:
        return [clause for errand in each for clause in clauses(errand, reader)]
    text = with_namesakes(edits.without_stutters(references.without_prop_word(text)), reader)
    text = with_its_volume(lists.with_words_apart(text), reader)
    digits = [it for it in find_digits(text) if len(it.value) > 3]
    pairs = references.noun_pairs(reader.dials, text)
    quotes = (Span(None, *it.span()) for it in QUOTED.finditer(text))
    # A condition stays with the words before it, as far as the word after its "when".
    waits = (
        Span(None, it.start - 1, min(it.start + len(it.written.split()[0]) + 2, it.end))
        for it in modifiers.conditions(text)
    )
    cued = (it for it in modifiers.exceptions(text) if not it[0].endswith("not"))
    spared = (Span(None, it.start - 1, it.end + 2) for it in cued)
    times: list[Stretch] = [*reader.moments(text), *find_durations(text)]
    # Nothing but a pause or an "and" can part a title from the words that lead up to it.
    named = (Span(None, it.start - cues.leads_on(text[: it.start]), it.end) for it in titles(text))
    splitter = _Splitter(
        text,
        reader,
        (*digits, *pairs, *quotes, *waits, *spared, *times, *find_shifts(text), *named),
    )
    found = splitter.clauses(marked_words(text, digits, times, reader))
    return [each for it in found for each in _apart(it, reader)] or [Clause(text, text)]


def _apart(clause: Clause, reader: Reader) -> list[Clause]:
    first, *others = unshared(clause.text, reader)
    own = replace(clause, text=first, whole=first) if others else clause
    return [own, *(Clause(each, each) for each in others)]


def without_hesitations(text: str) -> str:
    for token in reversed(tokenize(text)):
        if token.word in openings.HESITATIONS:
            before, after = text[: token.start].rstrip(" ,"), text[token.end :].lstrip(" ,.")
            text = f"{before} {after}".strip()
    return text


@dataclass(frozen=True)
class _Splitter:
    text: str
    reader: Reader
    whole: Sequence[Stretch]
    """What no cut may go through, such as "an hour and a half"."""

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        cuts = [at for at in range(1, len(words)) if self._may_cut(words, at)]
        cuts = sorted(sorted(cuts, key=lambda at: -words[at].join)[: SETTINGS.most_requests])
        found: list[Clause] = []
        start, lead = 0, ""
        for number, cut in enumerate(cuts):
            opening = self._opening(words, cut)
            ends = [at for at in cuts[number + 1 :] if at > opening] + [len(words)]
            sure_end = next(at for at in ends if at == len(words) or self._is_sure(words[at]))
            if start < cut and opening < len(words):
                left = self._repaired_clauses(words[start:cut])
                rights = (
                    self._repaired_clauses(words[opening:end]) for end in {ends[0]: 0, sure_end: 0}
                )
                joint = " ".join(each.token.word for each in words[cut:opening])
                pause = cues.pause_after(self.text[: words[cut].token.start])
                joins = (
                    Join(left[-1].text, it[0].text, joint, pause, words[cut].join)
                    for it in rights
                    if left and it
                )
                if any(separates(each, self.reader) for each in joins):
                    found += _after(lead, left)
                    start, lead = opening, joint
        return found + _after(lead, self._repaired_clauses(words[start:]))

    def _may_cut(self, words: Sequence[Word], at: int) -> bool:
        word, before = words[at], words[at - 1]
        if before.label in ("join", "edit") or any(
            it.start < word.token.start < it.end for it in self.whole
        ):
            return False
        said = self.text[: word.token.start]
        if openings.negated_verb(said) and self._goes_on(said, self.text[word.token.end :]):
            return False
        if (
            word.label == before.label == "aside"
            and word.token.word == "and"
            and lists.lacked(said)
        ):
            return False
        is_joint = cues.is_joint(word.token.word) and not cues.is_joint(before.token.word)
        opening = self._opening(words, at)
        verb = words[opening].token.word if opening < len(words) else ""
        if cues.opens_a_name(said) or (verb and self._is_quoted(words[opening:])):
            return False
        is_after_a_ban = openings.negated_verb(said) and at > 2 and not cues.breaks_off(said)
        is_after_a_ban = is_after_a_ban and self.reader.vocabulary.is_verb(verb)
        is_likely = (is_joint or is_after_a_ban) and self.reader.opens_a_request(verb)
        following = [each.token.word for each in words[at : at + 2]]
        is_likely = is_likely or (
            edits.opens_a_ban(following) and before.token.word != "but" and at > 2
        )
        if is_joint and opening < len(words):  # As in "...to pack, and on Friday to leave".
            rest = self.text[words[opening].token.start :]
            is_likely = is_likely or opens_with_a_time(rest, self.reader)
        return word.join >= SETTINGS.possible_join or bool(is_likely)

    def _goes_on(self, before: str, after: str) -> bool:
        return cues.ends_in_subject(before) or cues.awaits_a_noun(before, after)

    def _opening(self, words: Sequence[Word], at: int) -> int:
        while at < len(words) and (
            words[at].label == "join" or cues.is_joint(words[at].token.word)
        ):
            at += 1
        return at

    def _is_sure(self, word: Word) -> bool:
        return word.join >= SETTINGS.sure_join

    def _repaired_clauses(self, words: Sequence[Word]) -> list[Clause]:
        """One clause, or several where the speaker starts again."""
        found: list[Clause] = []
        text, whole, asides, edit = "", "", [], ""
        undone: int | None = None
        pending: Repair | None = None
        for label, said, run in self._runs(words):
            if label == "edit" and (plain(text) or pending):
                if pending:
                    text, edit = self._apply_repair(pending, text, edit, found)
                # The "not" of "no, not Mark, Tom" belongs to what follows.
                denial = run[-1].token if edits.denies(run[-1].token.word) else None
                rest = said[denial.start - run[0].token.start :] if denial else ""
                pending, text, undone = Repair(text, said.removesuffix(rest), undone), rest, None
            elif not label and undone is not None:
                text, undone = restarted(text, said, undone, self.reader) or text + said, None
            elif label == "aside" and self._is_aside(said, text, run[-1] is words[-1]):
                asides.append(said)
            elif label != "filler" or (self._is_quoted(run) and plain(text)):
                undone = (len(text) if undone is None else undone) if label == "undone" else None
                text += said
            if label in ("aside", "filler") and self._parts_time_and_length(text, run):
                text = modifiers.before_a_length(text)
            whole += said
        if pending:
            text, edit = self._apply_repair(pending, text, edit, found)
        text, whole = _trimmed(without_hesitations(text)), _trimmed(without_hesitations(whole))
        if plain(text) or edit or asides:
            clause = Clause(text, text if pending else whole, tuple(asides), edit)
            found.append(clause if pending else self._with_free_text_whole(clause, words))
        return found

    def _parts_time_and_length(self, before: str, run: Sequence[Word]) -> bool:
        """Without the "it's about" of "at four it's about 45 minutes", that would be 4:45."""
        after = self.text[run[-1].token.end :]
        is_a_length = any(not plain(after[: it.start]) for it in find_durations(after))
        is_a_remark = cues.is_sentence(self.text[run[0].token.start : run[-1].token.end])
        return is_a_length and is_a_remark and cues.ends_in_a_number(before)

    def _runs(self, words: Sequence[Word]) -> Iterator[tuple[str, str, list[Word]]]:
        """Each stretch of one label, with the punctuation and the space after it."""
        tokens = tokenize(self.text)
        following = {one.start: two.start for one, two in pairwise(tokens)}
        for label, group in groupby(
            words, lambda it: "" if it.label in ("join", "opening") else it.label
        ):
            run = list(group)
            start = 0 if run[0].token == tokens[0] else run[0].token.start
            yield label, self.text[start : following.get(run[-1].token.start, len(self.text))], run

    def _is_quoted(self, run: Sequence[Word]) -> bool:
        return self.text.count('"', 0, run[0].token.start) % 2 == 1

    def _is_aside(self, aside: str, before: str, is_last: bool) -> bool:
        """No remark is a request, a mere time or half a phrase, however the segmenter took it."""
        reader, verb = self.reader, openings.opening_verb(aside)
        is_a_remark = cues.has_a_subject(aside) or cues.is_sentence(aside)
        goes_on = cues.ends_in_subject(aside) or (is_a_remark and cues.awaits_a_time(aside))
        if goes_on and not (is_last or cues.pause_after(aside)):
            return False
        if cues.breaks_off(before) and not (is_a_remark or cues.pause_after(before)) and is_last:
            return False  # Nothing else would follow the "on" of "...on a smart TV".
        items = lists.items(aside)
        is_listed = not cues.is_sentence(aside) if items[1:] else not is_a_remark
        if edits.dropped_thing(aside) or (is_listed and any(map(are_goods, items))):
            return False
        if reader.opens_a_request(verb) and reader.is_instruction(aside):
            parse = reader.parse(_trimmed(aside))
            if reader.sure_action(parse) and parse.entities:
                return False
        values: list[Stretch] = [*self._values(aside), *reader.moments(aside)]
        values += filter(None, [new_entries.find_all_day(aside)])
        if values and edits.is_bare(blanked(aside, values), but="like"):
            return False
        if not is_last and openings.LINKS.issuperset(plain(aside).split()):
            return False
        is_embedded = before.rstrip()[-1:].isalnum() and not is_last and "," not in aside
        if is_embedded and not cues.is_sentence(aside):
            return False
        return is_a_remark or not reader.timing(aside)

    def _apply_repair(
        self, pending: Repair, after: str, edit: str, found: list[Clause]
    ) -> tuple[str, str]:
        """The text to go on with, and the edit that it follows if it starts afresh."""
        reader, before, cue = self.reader, pending.before, pending.after
        earlier = reader.sure_action(reader.parse(edits.without_addition(_trimmed(before))))
        if earlier and self._opens_message(earlier, before, after):
            return before + cue + after, edit
        if slot_for(earlier, "dictation") and self._only_apologises(before, cue, after):
            return before + cue + after, edit
        is_a_reason = cues.is_sentence(after) and cues.is_remark(after) and not self._values(after)
        is_withdrawn = is_a_reason and edits.calls_off(cue)
        after = "" if is_withdrawn else after
        if plain(after) and (text := repaired(replace(pending, after=after), reader)):
            return text, edit
        if not plain(after) and not self._calls_off(cue) and not edits.withdraws(cue):
            return before + cue * bool(slot_for(earlier, "dictation")), edit
        is_free = slot_for(earlier, *_FREE) and pending.undone is None
        if is_free and plain(after) and reader.parse(_trimmed(after)).is_unknown:
            return before + cue + after, edit
        found.append(Clause(_trimmed(before), _trimmed(before), edit=edit))
        return after, cue

    def _only_apologises(self, before: str, cue: str, after: str) -> bool:
        """In the middle of a message, a "sorry" before nothing like its last words is sent."""
        reader = self.reader
        has_begun = any(it.entity == "message" for it in reader.parse(_trimmed(before)).entities)
        if not (has_begun and edits.is_only_sorry(cue) and plain(after)) or self._values(after):
            return False
        is_said_again = plain(after).split()[0] in plain(before).split()[-SETTINGS.short_words :]
        is_a_slip = is_said_again or not tokenize(after)[1:] or edits.corrects(after)
        return not (is_a_slip or reader.sure_action(reader.parse(_trimmed(after))))

    def _calls_off(self, words: str) -> bool:
        parse = self.reader.parse(_trimmed(words))
        return CONTROLS.get(parse.intent.name) in (*CALLING_OFF, Control.LEAVE) and is_sure(parse)

    def _values(self, text: str) -> list[Span[str]]:
        return find_values(text, self.reader)

    def _opens_message(self, action: Signature, before: str, after: str) -> bool:
        """In "text Ann, sorry, I can't come", the sorry is Ann's."""
        named = [it for it in self._values(before) if it.value in ("person", "app")]
        named = named or [it.meaning("person") for it in references.pronouns("person", before)]
        if not (slot_for(action, "dictation") and named and plain(after)):
            return False
        parse = self.reader.parse(_trimmed(after))
        is_renamed = any(edits.is_bare(after[: it.start]) for it in self._values(after)[:1])
        is_other = self.reader.sure_action(parse) or parse.intent.name in CHANGES
        is_other = is_other and not cues.is_news(after)
        is_denial = edits.denies(plain(after).split()[0])
        is_called_off = self._calls_off(after) and edits.calls_off_dictation(after)
        return not (
            plain(before[named[-1].end :]) or is_renamed or is_other or is_denial or is_called_off
        )

    def _with_free_text_whole(self, clause: Clause, words: Sequence[Word]) -> Clause:
        """A reason at the end of a message is part of it, and a song may be called "Okay"."""
        if plain(clause.text) == plain(clause.whole) or not plain(clause.text):
            return clause
        if self._states_an_entry(clause):
            return Clause(clause.whole, clause.whole)
        parse = self.reader.parse(clause.text)
        action = self.reader.actions.get(parse.intent.name)
        if action and (text := self._with_detail(clause, action, parse)):
            return replace(clause, text=text, asides=clause.asides[:-1])
        wanted = slot_for(action, "dictation") or slot_for(action, "text")
        if not action or not wanted or (slot_for(action, "which") and is_sure(parse)):
            return clause
        has_it = any(
            it.entity == wanted.name for it in bounded(action, parse, self.reader).entities
        )
        if wanted.hears == "text" and has_it:
            return clause
        begun = next((at for at, it in enumerate(words) if it.label not in ("aside", "filler")), 0)
        spoken = [
            replace(it, label="" if self._is_content(it, words[at - 1]) else it.label)
            if at > begun
            else it
            for at, it in enumerate(words)
        ]
        kept = [(label, said) for label, said, _ in self._runs(spoken)]
        text = _trimmed(
            without_hesitations("".join(it for label, it in kept if label in ("", "undone")))
        )
        again = self.reader.parse(text)
        if again.intent.name != action.name or not any(
            it.entity == wanted.name for it in again.entities
        ):
            return clause
        return Clause(text, clause.whole, tuple(it for label, it in kept if label == "aside"))

    def _with_detail(self, clause: Clause, action: Signature, parse: Parse) -> str:
        """ "It's about the loan" is more of a title, and "the unsalted kind" of the last item."""
        last, text = clause.asides[-1] if clause.asides else "", clause.text.rstrip(".")
        items = [it for it in parse.entities if it.entity == "item"]
        kind = "" if free_text.may_name_the_list(text, last) else free_text.kind_in(last)
        if items and slot_for(action, "items") and kind:
            return f"{text[: items[-1].start]}{kind} {text[items[-1].start :]}"
        is_an_entry = slot_for(action, "repeat") and not slot_for(action, "which")
        topic = free_text.topic_in(last) if is_an_entry and parse.entities else ""
        return f"{text} {topic}" if topic and not self._values(topic) else ""

    def _states_an_entry(self, clause: Clause) -> bool:
        """In "at five I've got a massage", what sounds like a remark is the event."""
        reader, whole = self.reader, clause.whole
        if not clause.asides or clause.edit or not reader.moments(whole):
            return False
        parse = reader.parse(whole)
        action = reader.actions.get(parse.ranking[0].name) if parse.ranking else None
        asides = [
            Span(None, at := whole.find(it.strip(" ,.")), at + len(it)) for it in clause.asides
        ]
        is_named = any(it.entity == "title" and overlaps(it, asides) for it in parse.entities)
        is_new = slot_for(action, "all_day") and not slot_for(action, "which")
        is_the_rest = new_entries.only_puts_it_in(clause.text) or not (
            reader.is_instruction(clause.text)
            or any(cues.pause_after(it) for it in clause.asides if not whole.endswith(it.strip()))
        )
        return bool(is_new and is_named and is_the_rest)

    def _is_content(self, word: Word, before: Word) -> bool:
        if word.label == "filler" and not cues.is_a_verb_after(word.token.word, before.token.word):
            return (
                word.token.word not in cues.EMPTY_WORDS
                and word.token.word != before.token.word
                and not self._is_stutter(word)
            )
        return True

    def _is_stutter(self, word: Word) -> bool:
        later = [it.word for it in tokenize(self.text) if it.start > word.token.start]
        return word.token.word in [it for it in later if it not in openings.HESITATIONS][:1]


def _after(joint: str, found: list[Clause]) -> list[Clause]:
    is_added = any(map(cues.is_joint, joint.split()))
    return [replace(each, first=cues.puts_first(joint), is_added=is_added) for each in found]


def _trimmed(text: str) -> str:
    return text.strip().lstrip(",.;!? ").rstrip(",; ")
