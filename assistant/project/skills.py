"""Makes actions part of a project: their sentences, intents, rules and questions."""

import inspect
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, combinations

from ...actions.api.action import Action
from ...nlu.commands.values.arguments import QUANTITIES
from ...nlu.english.speaking import listed
from ...nlu.training_data import Example, parse_example
from ...policies.rasa.domain import Variation
from ...policies.rasa.stories import ActionStep, Story, UserStep
from ..errors import HelprError, did_you_mean
from . import Project
from .problems import each_readable, noting

Responses = Mapping[str, tuple[Variation, ...]]


def with_actions(project: Project, actions: Mapping[str, Action], wording: Responses) -> Project:
    """`wording` is the built-in assistant's responses. The project's own come before them."""
    taught = [action for action in actions.values() if action.examples]
    examples = tuple(chain(*each_readable(lambda action: list(_examples(action)), taught)))
    responses = {**wording, **project.domain.responses}
    for action in actions.values():
        with noting():
            responses = dict(_questions(action, responses, project.domain.slots)) | responses
    domain = replace(
        project.domain,
        intents={action.name: frozenset() for action in taught} | dict(project.domain.intents),
        actions=project.domain.actions | set(actions),
        responses=responses,
    )
    # Of two rules that fit equally well the later wins, so the project's own go last.
    named = project.domain.intents if project.extends_built_in else ()
    asked_for = (name for name, action in actions.items() if action.examples or name in named)
    rules = (Story(name, (UserStep(name), ActionStep(name))) for name in asked_for)
    choices = {
        each.name: each.choices for action in taught for each in action.parameters if each.choices
    }
    training = replace(
        project.training,
        examples=(*project.training.examples, *examples),
        lookups=choices | dict(project.training.lookups),
    )
    return replace(project, domain=domain, training=training, rules=(*rules, *project.rules))


def _examples(action: Action) -> Iterator[Example]:
    names = [each.name for each in action.parameters]
    for sentence in action.examples:
        try:
            example = parse_example(sentence, action.name)
        except ValueError as error:
            raise HelprError(f"{_place(action)}: in the example '{sentence}': {error}") from None
        for unknown in {each.entity for each in example.entities} - {*names, "contact"}:
            hint = did_you_mean(unknown, names) or " Add it, or remove the annotation."
            raise HelprError(f"{_place(action)}: {action.name} has no parameter '{unknown}'.{hint}")
        # The grammar finds quantities by itself, and three examples would only mislead a tagger.
        quantities = {each.name for each in action.parameters if each.hears in QUANTITIES}
        tagged = tuple(each for each in example.entities if each.entity not in quantities)
        yield replace(example, entities=tagged)


def _questions(
    action: Action, responses: Responses, slots: Collection[str]
) -> Iterator[tuple[str, tuple[Variation, ...]]]:
    """A response for each thing that the dialog may say about the action."""
    for each in action.parameters:
        template = "utter_ask_any_choice" if each.choices else f"utter_ask_any_{each.kind.name}"
        generic = _worded(
            responses,
            template if template in responses else "utter_ask_any",
            parameter=each.name.replace("_", " "),
            options=listed(each.choices, "or"),
        )
        shared = responses.get(f"utter_ask_{each.name}")
        yield f"utter_ask_{action.name}_{each.name}", shared or (Variation(generic),)
    names = [each.name for each in action.parameters]
    for unknown in sorted(
        set(re.findall(r"(?<!\{)\{(\w+)\}", str(action.confirm))) - {*names, *slots}
    ):
        hint = did_you_mean(unknown, names) or " Add it, or correct the read-back."
        raise HelprError(f"{_place(action)}: {action.name} has no parameter '{unknown}'.{hint}")
    own = (Variation(action.confirm),) if isinstance(action.confirm, str) else None
    yield (
        f"utter_confirm_{action.name}",
        own or tuple(Variation(text) for text in _read_backs(action, responses)),
    )
    yield f"utter_announce_{action.name}", (Variation(),)
    yield f"utter_step_{action.name}", responses["utter_step_any"]
    for choice in (it for each in action.parameters for it in each.choices):
        yield f"utter_choice_{choice}", (Variation(choice),)


def _read_backs(action: Action, responses: Responses) -> Iterator[str]:
    """One for each set of values that may be given: "Shall I feed Bella with amount 2?"."""
    words = action.name.removeprefix("action_").split("_")
    required = [each.name for each in action.parameters if each.required]
    optional = [each.name for each in action.parameters if not each.required]
    for count in range(len(optional) + 1):
        for chosen in combinations(optional, count):
            given = [*required, *chosen]
            doing = " ".join(f"{{{it}}}" if it in given and it != words[0] else it for it in words)
            details = [f"{it.replace('_', ' ')} {{{it}}}" for it in given if it not in words[1:]]
            template = "utter_confirm_any_with" if details else "utter_confirm_any"
            yield _worded(responses, template, action=doing, details=listed(details))


def _worded(responses: Responses, template: str, **words: str) -> str:
    text = responses[template][0].text
    return re.sub(r"\{(\w+)\}", lambda field: words.get(field[1], field[0]), text)


def _place(action: Action) -> str:
    code = inspect.unwrap(action.function).__code__
    return f"{code.co_filename}:{code.co_firstlineno}"
