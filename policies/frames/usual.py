"""What the user may say about a usual value: take it, turn it down, ask for it, forget it."""

from dataclasses import replace

from ...actions.api.action import Action
from ...actions.api.result import Ask
from ...nlu.commands.reading import AboutUsual, Control, Named
from ...nlu.tasks import Task
from ..effects import Erase, Flow, Utter
from ..request import Request, utter
from ..world import World
from .requests import ask, ask_for
from .runs import carry_out
from .stack import Agenda, Asking, Suggesting, Unlearning
from .steps import stored_values
from .usual_values import guess, main_parameter, sharing, usual_person


def use_usual(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    return carry_out(replace(agenda.on(Asking).request, usual="asked"), agenda, world)


def take_suggestion(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    return carry_out(agenda.on(Suggesting).agreed, agenda, world)


def refuse_suggestion(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Suggesting)
    if question.agreed.others.get(question.parameter):  # Taken up again, it lists the namesakes.
        return carry_out(question.request, agenda, world)
    return ask_for(Ask(question.parameter), question.request, agenda, world)


def about(command: AboutUsual, agenda: Agenda, world: World) -> Flow[Agenda]:
    if not command.forget:
        yield _telling(command, world)
        return agenda
    if not (ids := tuple(task.id for task in _evidence(command, world) if task.id)):
        yield Utter("utter_no_usual")
        return agenda
    prompt = Utter("utter_confirm_forget_usual", {"what": command.words, "count": len(ids)})
    return (yield from ask(Unlearning(prompt, ids), agenda))


def unlearn(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    is_gone = yield Erase(agenda.on(Unlearning).ids)
    yield Utter("utter_usual_forgotten" if is_gone else "utter_memory_failed")
    return agenda.with_top(None).wiped()


def _telling(command: AboutUsual, world: World) -> Utter:
    if person := usual_person([Named(each) for each in command.people], "", world):
        return utter("utter_usual_is", {"value": person.latest.value.words}, world)
    for action in _actions(command, world):
        main = main_parameter(action)
        found = main and guess(Request(action.name, usual="asked"), Ask(main.name), world)
        if found and (why := found.request.guessed[found.parameter]):
            return why
    return Utter("utter_no_usual")


def _evidence(command: AboutUsual, world: World) -> list[Task]:
    if not command.people:
        return [it for each in _actions(command, world) for it in world.requests.get(each.name, ())]
    return [
        task
        for action in world.actions.values()
        for task in world.requests.get(action.name, ())
        for value in stored_values(task.steps[0], action.parameters).values()
        if isinstance(value, Named) and value.words in command.people
    ]


def _actions(command: AboutUsual, world: World) -> list[Action]:
    if not (command.actions or command.people):
        return sharing("place", world)
    return [it for name in command.actions if main_parameter(it := world.actions[name])]
