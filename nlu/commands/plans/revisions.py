"""Reads changes to a plan: "yes, but skip the calendar", "message first", "and get me a ride"."""

from dataclasses import dataclass, field, replace

from ...english import cues, edits, modifiers, plans
from ...english.dictation import place_in_list
from ...english.plans import Operator, Part
from ...moment import Moment
from ...parse import Parse
from ...tasks import Step
from ...tokens import plain
from ..expectation import Expectation, PlanState, slot_for
from ..reader import SETTINGS, Reader, is_sure
from ..reading import (
    CHANGES,
    CORRECT,
    Control,
    Details,
    Named,
    Reading,
    Revision,
    Start,
    Unused,
    named,
)
from ..requests import read_request
from ..splitting.clauses import without_hesitations
from ..values.bounds import blanked
from ..whole_answers import is_yes
from .details import read_answer, read_details, read_place


def read_revision(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """None if the words are about something else than the plan on offer or under way."""
    if not expectation.plan or parse.text.startswith("/"):
        return None
    text = without_hesitations(parse.text)
    if asked := _aside(text, expectation):
        return Reading(named(parse, CORRECT), (Revision((asked,)),))
    reviser = Reviser(expectation.plan, expectation.awaits, reader)
    if not reviser.read(text):
        return None
    if not (expectation.plan.steps or _is_another_occasion(reviser.revision, parse)):
        return None
    is_about_it = reviser.revision.order is not None or any(
        it.waived or it.asks_for for it in reviser.revision.details
    )
    if reader.vocabulary.control(text) and not is_about_it:
        return None
    intent = Control.CONFIRM.value if reviser.revision.accepts else CORRECT
    return Reading(named(parse, intent), (reviser.revision,), tuple(reviser.unused))


def _is_another_occasion(revision: Revision, parse: Parse) -> bool:
    """A plan that has ended takes nothing but a correction of its time or place."""
    is_news = any(it.time or it.place or it.pick is not None for it in revision.details)
    is_cued = edits.corrects(parse.text) or edits.reconsiders(parse.text)
    is_cued = is_cued or parse.intent.name in CHANGES or plans.answer_in(parse.text)[1]
    return is_news and is_cued and revision.order is None


def _aside(text: str, expectation: Expectation) -> Details | None:
    """Words about the plan that change nothing."""
    if expectation.awaits == "detail" and plans.stalls(text):
        return Details(asks_for="time")
    is_offered = expectation.awaits == "plan"
    return Details(asks_for="steps") if is_offered and plans.asks_for_steps(text) else None


@dataclass
class Reviser:
    """Reads the parts of one utterance in turn. Each may be a yes, an edit or a detail."""

    plan: PlanState
    awaits: str
    reader: Reader
    revision: Revision = field(default_factory=Revision)
    unused: list[Unused] = field(default_factory=list)
    _operator: Operator | None = None
    """That of the part before, for the "the ride" of "skip the calendar and the ride"."""
    _latest: list[int | Start] = field(default_factory=list)

    def read(self, text: str) -> bool:
        """Whether the text is about the plan."""
        parts, strays = list(plans.parts(text)), list[Part]()
        if len(parts) > 1 and self._is_one_name(text):
            return True
        for part in parts:
            if not (
                self._yes(part) or self._edit(part) or self._app(part) or self._new_step(part, text)
            ):
                self._operator = None
                strays += [] if self._detail(part, text) else [part]
        if replace(self.revision, accepts=False) == Revision() and not self.unused:
            return False
        asking = [it for it in strays if not cues.is_remark(it.words)]
        if asking and self.awaits in ("yes", "value"):
            return False  # It may be the wording of a message.
        self.unused += [Unused("request", it.words) for it in asking]
        self.revision = replace(self.revision, accepts=self.revision.accepts and not asking)
        return True

    @property
    def _order(self) -> list[int | Start]:
        order = self.revision.order
        return list(range(len(self.plan.steps)) if order is None else order)

    def _is_one_name(self, text: str) -> bool:
        """True of "Fox and Hound", which has a joint in it."""
        if self.plan.lacks not in ("place", "area"):
            return False
        *_, last = plans.parts(text)
        probe = Reviser(replace(self.plan, lacks=""), "plan", self.reader)
        if probe.read(text[last.start :]) or (
            self.reader.sure_action(self.reader.parse(last.words))
            and self.reader.is_instruction(last.words)
        ):
            return False
        details = read_answer(text, self.plan, self.awaits == "detail", self.reader)
        return self._given(details)

    def _yes(self, part: Part) -> bool:
        if not is_yes(self.reader.parse(part.words), Expectation(), self.reader):
            return False
        self.revision = replace(self.revision, accepts=self.awaits == "plan")
        return True

    def _edit(self, part: Part) -> bool:
        for operator, words, other in plans.operations(part.words):
            if operator == "drop" and self._uninvites(words):
                return True
            steps, anchors = self._steps(words), self._steps(other) if other else []
            if other and not anchors:
                continue
            if not steps and operator not in ("drop", "keep", "swap"):
                steps = [*filter(None, [self._request(words)])]
            if steps:
                return self._arrange(operator, steps, anchors)
            if operator == "drop" and self._is_absent(words):
                self.revision = replace(self.revision, absent=(*self.revision.absent, words))
                return True
        is_listed = self._operator in ("drop", "keep") and not self.reader.is_instruction(
            part.words
        )
        follows = part.joint.endswith("then") and self._operator != "drop"
        if (is_listed or follows) and (steps := self._steps(part.words)):
            operator = self._operator if is_listed and self._operator else "after"
            steps = self._latest + steps if operator == "keep" else steps
            return self._arrange(operator, steps, self._with_searches(self._latest, steps))
        return False

    def _with_searches(
        self, anchors: list[int | Start], moved: list[int | Start]
    ) -> list[int | Start]:
        """In "message first, then the calendar", the place is still found before it is entered."""
        actions = (self.reader.actions.get(it.action) for it in self.plan.steps)
        searches = [at for at, it in enumerate(actions) if it and "finds_places" in it.roles]
        return [*anchors, *(at for at in searches if anchors and at not in moved)]

    def _arrange(
        self, operator: Operator, steps: list[int | Start], beside: list[int | Start]
    ) -> bool:
        rest = [it for it in self._order if it not in steps]
        at = [rest.index(it) for it in beside if it in rest]
        match operator:
            case "drop":
                order = rest
            case "keep":
                order = sorted(steps, key=str)
            case "swap":
                pair = {steps[0]: beside[0], beside[0]: steps[0]}
                order = [pair.get(it, it) if isinstance(it, int) else it for it in self._order]
            case _:
                places = {
                    "first": 0,
                    "before": min(at, default=0),
                    "after": max(at, default=len(rest)) + 1,
                }
                place = places.get(operator, len(rest))
                order = [*rest[:place], *steps, *rest[place:]]
        self.revision = replace(self.revision, order=tuple(order))
        self._operator, self._latest = operator, steps
        return True

    def _steps(self, words: str) -> list[int | Start]:
        """Those that the words name: by their app, by their action, or else by what they mean."""
        reader, steps, gist = self.reader, self.plan.steps, plans.step_words(words)
        apps = {key for it in reader.context.app_names.find(words) if it.whole for key in it.keys}
        by_app = [at for at, it in enumerate(steps) if it.app in apps]
        if plans.is_only_a_rank(gist) and "step" in plain(words):
            return [it for it in [place_in_list(gist, len(steps))] if it is not None]
        if not gist or len(by_app) == 1:
            return [*by_app]
        action = reader.sure_action(reader.parse(words))
        ways = [(at, way) for at, it in enumerate(steps) for way in _ways_to_say(it, reader)]
        vectors = reader.speech.encoder.encode([gist, *(way for _, way in ways)])
        scores = [
            (
                float(closeness)
                + SETTINGS.step_action * bool(action and action.name == steps[at].action),
                -at,
            )
            for (at, _), closeness in zip(ways, vectors[1:] @ vectors[0], strict=True)
            if at in by_app or not by_app
        ]
        best, at = max(scores, default=(0, 0))
        is_just_the_app = by_app and not plain(blanked(gist, reader.context.app_names.find(gist)))
        return [*by_app] if is_just_the_app else [-at] * (best >= SETTINGS.step_closeness)

    def _is_absent(self, words: str) -> bool:
        """It names an app or a deed, so "without the ride" is met by a plan that has none."""
        parse = self.reader.parse(words)
        is_known = self.reader.sure_action(parse) or self.reader.named_app(parse)
        return self.awaits == "plan" and bool(is_known) and not self.reader.moments(words)

    def _uninvites(self, words: str) -> bool:
        """With one guest, "don't text Alex" drops the message and not Alex."""
        names = self.reader.context.contacts.find(words)
        rest = blanked(words, names)
        if not names or (self.plan.guests < 2 and plain(rest) and self._steps(rest)):
            return False
        return self._given(
            Details(uninvited=tuple(Named(words[it.start : it.end]) for it in names))
        )

    def _app(self, part: Part) -> bool:
        parse = self.reader.parse(part.words)
        package = self.reader.named_app(parse)
        if not package or self.awaits in ("yes", "value"):
            return False
        rest = blanked(part.words, self.reader.context.app_names.find(part.words))
        is_added = plans.is_additive(part) and not plans.names_a_means(part.words)
        if is_added or not (
            parse.intent.name in CHANGES or edits.is_bare(rest) or plans.names_a_means(part.words)
        ):
            return False
        self.revision = replace(self.revision, apps=(*self.revision.apps, package))
        return True

    def _request(self, words: str) -> Start | None:
        reader = self.reader
        for text in dict.fromkeys([edits.without_addition(words), plans.without_adding(words)]):
            parse = reader.parse(text)
            action = reader.sure_action(parse)
            reading = (
                action and not action.reads_only and read_request(parse, Expectation(), reader)
            )
            if (
                action
                and reading
                and isinstance(start := next(iter(reading.commands), None), Start)
            ):
                when = slot_for(action, "time")
                if when and (lead := plans.lead_time(text)):
                    # The "before" of "an hour before" is no title.
                    said = {k: v for k, v in start.values.items() if plain(str(v)) not in lead[0]}
                    return replace(start, values={**said, when.name: Moment(offset=-lead[1])})
                self.unused += reading.unused
                return start
        return None

    def _new_step(self, part: Part, text: str) -> bool:
        reader = self.reader
        action = reader.sure_action(reader.parse(edits.without_addition(part.words)))
        is_instead = edits.says_instead(part.words) and self.awaits in ("plan", "")
        goes_there = action and self.awaits == "plan" and action.name not in self._actions
        goes_there = (
            goes_there and any(it.name == "place" for it in action.parameters) if action else False
        )
        is_wanted = plans.is_additive(part) or self.revision.accepts or is_instead
        if not (is_wanted or goes_there) or self._is_bare(part.words) or plans.invites(part.words):
            return False
        unused = len(self.unused)
        if not (start := self._request(edits.without_lead_in(part.words))):
            return False
        same = [
            at
            for at, it in enumerate(self.plan.steps)
            if self._takes_over(start, it.action, is_instead)
        ]
        person = slot_for(reader.actions[start.action], "person")
        only_names = person and set(start.values) == {person.name} and start.action in self._actions
        if only_names or (not is_wanted and "place" in start.values):
            del self.unused[unused:]
            return False
        order = self._order
        if same and same[0] in order:
            order[order.index(same[0])] = replace(start, replaces=True)
        elif start.values or start.action not in self._actions:
            order.append(start)
        self.revision = replace(self.revision, order=tuple(order))
        self._operator, self._latest = None, [start]
        return True

    def _takes_over(self, start: Start, name: str, is_instead: bool) -> bool:
        """One plan plays one kind of music, and an email may be wanted in place of a text."""
        new, old = self.reader.actions[start.action], self.reader.actions[name]
        if new is old:
            return bool(start.values) and (
                is_instead
                or bool(new.stop)
                or (
                    "time" not in {it.hears for it in new.parameters}
                    and bool(slot_for(new, "duration"))
                )
            )
        return is_instead and bool(new.confirm and old.confirm)

    @property
    def _actions(self) -> list[str]:
        return [it.action for it in self.plan.steps]

    def _is_bare(self, words: str) -> bool:
        details, rest = read_details(self.reader.parse(words), self.reader)
        return details != Details() and plans.is_only_filling(rest)

    def _detail(self, part: Part, text: str) -> bool:
        reader, plan, words = self.reader, self.plan, part.words
        parse = reader.parse(words)
        is_asked = self.awaits == "detail"
        has_answered = any(it.place or it.pick is not None for it in self.revision.details)
        answers = plan.lacks and not has_answered and not plans.invites(words)
        if self.awaits != "value" and (title := plans.meal(plans.answer_in(words)[0])):
            return self._given(Details(title=title))
        details = read_answer(words, plan, is_asked, reader) if answers else None
        details = details or self._mentioned(parse)
        if details and details.guests:
            is_more = any(it.guests for it in self.revision.details) or plans.joins_in(text)
            details = replace(details, adds=is_more, invites=plans.invites(words))
        elif not details and self.revision.details and self.revision.details[-1].guests:
            details = read_answer(words, replace(plan, lacks="contact"), True, reader)
            details = details and replace(details, adds=True)
        if details and (waits := list(modifiers.conditions(words))) and not details.waived:
            self.unused.append(Unused("condition", waits[0].written))
        return self._given(details)

    def _mentioned(self, parse: Parse) -> Details | None:
        reader, words = self.reader, parse.text
        if self.awaits == "value" or (self.awaits == "yes" and not self.plan.is_worded):
            return None
        details, rest = read_details(parse, reader)
        if details.place == details.area == "" and (other := read_place(words, self.plan, reader)):
            return other
        if details == Details() or plans.is_question(words):
            return None
        if (
            self.awaits == "yes"
            and details.guests
            and not plans.joins_in(words)
            and not self.revision.details
        ):
            return None  # Another recipient for this one message.
        if plans.is_only_filling(rest):
            return details
        action = reader.sure_action(parse)
        is_its_own = action and action.name in self._actions and self.awaits in ("plan", "detail")
        is_open = self.awaits in ("plan", "detail") and (
            parse.intent.name in CHANGES or not is_sure(parse)
        )
        is_its_own = is_its_own and not (
            action and slot_for(action, "dictation") and len(parse.entities) > len(details.guests)
        )
        return details if is_open or is_its_own else None

    def _given(self, details: Details | None) -> bool:
        if details:
            self.revision = replace(self.revision, details=(*self.revision.details, details))
        return details is not None


def _ways_to_say(step: Step, reader: Reader) -> list[str]:
    app = reader.context.apps.get(step.app)
    ways = (step.said, step.action.replace("_", " "), app.name if app else "")
    return [plans.step_words(it) for it in ways if it]
