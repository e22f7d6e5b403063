"""A turn with the reasons behind it, as the console shows them."""

from typing import TYPE_CHECKING, Any

from ...nlu.parse import Neighbour
from ...policies.frames.stack import Agenda, Offering, Run
from ..turn import Turn
from .decision import decision

if TYPE_CHECKING:
    from .conversations import ServedConversation

SHOWN = 5
"""Of the intents and of the past tasks."""


def trace(turn: Turn, conversation: "ServedConversation") -> dict[str, Any]:
    """What `helpr say --json` prints, and more. Call it before the conversation moves on."""
    parse, agenda = turn.parse, conversation.tracker.agenda
    data = {
        "messages": [vars(message) for message in turn.messages if any(vars(message).values())],
        "slots": dict(conversation.tracker.slots),
        "intent_ranking": [vars(intent) for intent in parse.ranking[:SHOWN]],
        "enriched": {word: round(float(weight), 3) for word, weight in parse.enriched.items()},
        "neighbours": [_neighbour(each) for each in parse.neighbours[:SHOWN]],
        "apps": [{**vars(app), "score": round(float(app.score), 3)} for app in parse.apps],
        "steps": _steps(agenda),
        "number": conversation.recent.number,
        "question": conversation.question,
        "decision": None,
    }
    # Silence is no turn of the conversation's.
    if (world := conversation.latest_world) and world.reading.parse is parse:
        data["decision"] = decision(turn, agenda, world, conversation.assistant.project.domain)
    return turn.as_json() | data


def _neighbour(neighbour: Neighbour) -> dict[str, Any]:
    task = neighbour.task
    return {
        "description": task.description,
        "source": task.source,
        "apps": task.apps,
        "closeness": round(float(neighbour.closeness), 3),
    }


def _steps(agenda: Agenda) -> list[dict[str, Any]]:
    """The plan on offer or under way."""
    if isinstance(agenda.top, Offering):
        offered = ((it.app.package if it.app else "", it.action) for it in agenda.top.run.requests)
        return [{"app": app, "action": action, "state": "offered"} for app, action in offered]
    if not (run := agenda.running or agenda.find(Run)):
        return []
    done = [step.action for step in run.done]
    steps = []
    for place, request in enumerate(run.requests):
        state = "due" if place == run.position else "waiting" if place > run.position else "skipped"
        if state == "skipped" and done[:1] == [request.action]:
            state, done = "done", done[1:]
        app = request.app.package if request.app else ""
        steps.append({"app": app, "action": request.action, "state": state})
    return steps
