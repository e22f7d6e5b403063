"""Runs one conversation's hand-offs, and keeps its recent questions, in RAM only."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from ...actions.api.hand_off import Query
from ...actions.api.result import Ask, Outcome
from ...policies.effects import Act, Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ..execution import Execution
from ..turn import ActionRecord
from .routes import WORDS, Route
from .stream import Stream

RECENT_QUESTIONS = 4
RECENT_FOR = timedelta(minutes=5)


@dataclass(frozen=True)
class Asked:
    name: str
    at: datetime
    stream: Stream


@dataclass
class Calls:
    recent: deque[Asked] = field(default_factory=lambda: deque(maxlen=RECENT_QUESTIONS))
    outlasting: Stream | None = None
    """The answer that was still arriving when the latest turn ended."""

    def ask(self, route: Route, words: str, language: str, now: datetime, cut: str) -> Stream:
        """`cut` is said if the answer fails midway."""
        name = route.hand_off.name
        answered = (it for it in self.recent if it.stream.given and not it.stream.error)
        recent = tuple(
            (it.stream.question, " ".join(it.stream.given))
            for it in answered
            if it.name == name and now - it.at <= RECENT_FOR
        )
        stream = Stream(route.hand_off, Query(words, language, recent), cut)
        self.recent.append(Asked(name, now, stream))
        return stream


@dataclass(kw_only=True)
class HandOffExecution(Execution):
    """A hand-off touches no device, and its answer may outlast the turn."""

    calls: Calls
    clock: Callable[[], datetime]
    streams: bool = False
    """Nothing else is to be said in this turn, so it may end at the answer's first sentence."""
    rest: Stream | None = None

    def _act(self, act: Act) -> Outcome | Ask:
        route = self.trained.routes.get(act.action)
        if route is None:
            return super()._act(act)
        outcome = self._hand_off(route, act.arguments.get(WORDS, ""))
        said = {"words": act.arguments.get(WORDS, "")}
        self.actions.append(ActionRecord(act.action, None, outcome.status, arguments=said))
        return outcome

    def _hand_off(self, route: Route, words: str) -> Outcome:
        if not words:  # They are never stored, so a restart loses them.
            return Outcome("failed", "utter_hand_off_lost")
        hand_off = route.hand_off
        values = {"system": hand_off.title, "seconds": f"{hand_off.server.timeout:g}"}
        cut = render(
            Utter("utter_hand_off_cut", values), self.trained.project.domain, Tracker()
        ).text
        stream = self.calls.ask(route, words, self.trained.project.language, self.clock(), cut)
        streams = self.streams and not hand_off.acts
        text = stream.take(wait=True) if streams else stream.rest()
        if text and (streams or not stream.error):
            self.rest = stream if streams else None
            return Outcome(text=text, undo=None if hand_off.acts else ())
        if hand_off.acts and not stream.error:
            return Outcome(say="utter_hand_off_done", values=values)
        fault = stream.error.fault if stream.error else "wrong"
        if text := text or (stream.error.text if stream.error else ""):
            return Outcome("failed", "utter_hand_off_says", {**values, "words": text})
        may_have_acted = hand_off.acts and fault in ("slow", "wrong")
        return Outcome("failed", f"utter_hand_off_{fault}{'_unsure' * may_have_acted}", values)
