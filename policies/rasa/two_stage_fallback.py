"""When unsure: offer the best guess, ask for other words, offer once more, then give up."""

from dataclasses import replace

from ...nlu.parse import FALLBACK, Intent, Parse
from ..effects import Flow, Utter
from ..policy import RunAction
from .domain import ASK_AFFIRMATION, ASK_REPHRASE, DEFAULT_FALLBACK, TWO_STAGE_FALLBACK, Domain
from .events import ActiveLoop, UserReverted, UserUttered
from .responses import render, say
from .slots import extract_slots
from .tracker import Tracker

YES = ("affirm", "yes")
NO = ("out_of_scope", "deny", "no")
MAX_MESSAGES = 4


def two_stage_fallback(domain: Domain, tracker: Tracker, run_action: RunAction) -> Flow[Tracker]:
    if tracker.active_loop != TWO_STAGE_FALLBACK:
        return (
            yield from run_action(ASK_AFFIRMATION, tracker.after(ActiveLoop(TWO_STAGE_FALLBACK)))
        )
    messages = _messages(tracker)
    offered = _guess(messages[-2]) if len(messages) > 1 else None
    if tracker.intent in YES and offered:
        return _clarified(replace(messages[-2], intent=offered), len(messages), domain, tracker)
    if tracker.intent not in (FALLBACK, *NO):
        return _clarified(tracker.latest, len(messages), domain, tracker)
    if len(messages) >= MAX_MESSAGES or tracker.intent == FALLBACK == messages[-2].intent.name:
        # The fallback undoes the last message itself.
        tracker = yield from run_action(DEFAULT_FALLBACK, tracker)
        tracker = tracker.after(*[UserReverted()] * (len(messages) - 1))
        stuck = tracker.active_loop == TWO_STAGE_FALLBACK
        return tracker.after(ActiveLoop(None)) if stuck else tracker
    return (
        yield from run_action(ASK_REPHRASE if tracker.intent in NO else ASK_AFFIRMATION, tracker)
    )


def ask_affirmation(domain: Domain, tracker: Tracker) -> Flow[Tracker]:
    guess = _guess(tracker.latest)
    if guess is None:
        return (yield from say(Utter("utter_ask_rephrase"), domain, tracker))
    question = Utter("utter_ask_affirmation", {"intent": guess.name.replace("_", " ")})
    buttons = (
        {"title": "Yes", "payload": f"/{guess.name}"},
        {"title": "No", "payload": "/out_of_scope"},
    )
    message = render(question, domain, tracker)
    return (yield from say(replace(message, buttons=message.buttons or buttons), domain, tracker))


def _guess(parse: Parse) -> Intent | None:
    if parse.intent.name != FALLBACK:
        return None
    return next((Intent(each.name, 1.0) for each in parse.ranking if each.name != FALLBACK), None)


def _messages(tracker: Tracker) -> list[Parse]:
    """The message that was not understood, and all since."""
    messages: list[Parse] = []
    reached_start = False
    for event in reversed(tracker.events):
        reached_start = reached_start or event == ActiveLoop(TWO_STAGE_FALLBACK)
        if isinstance(event, UserUttered):
            messages.insert(0, event.parse)
            if reached_start:
                break
    return messages


def _clarified(parse: Parse, messages: int, domain: Domain, tracker: Tracker) -> Tracker:
    """Carries on as if the user had said it clearly the first time."""
    tracker = tracker.after(*[UserReverted()] * messages, UserUttered(parse, origin=tracker.origin))
    return tracker.after(*extract_slots(domain, tracker))
