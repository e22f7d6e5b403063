"""The places in a Rasa project where Helpr behaves otherwise on purpose, as docs/rasa.md lists."""

from ...policies.rasa.domain import DEFAULT_FALLBACK, TWO_STAGE_FALLBACK
from ..folders import BUILT_IN
from .imports import class_name
from .item import Item
from .loading import Project
from .pipeline_config import has_fallback

_BY_CLASS = {
    "TEDPolicy": "nothing is trained: stories match tolerantly, and what none fits falls back.",
    "UnexpecTEDIntentPolicy": "this has no effect: action_unlikely_intent is never predicted.",
    "MemoizationPolicy": "a story also matches when it is repeated, or has an extra entity.",
    "AugmentedMemoizationPolicy": "a story also matches when it has an extra entity.",
    "FallbackClassifier": "Helpr's confidences run lower than DIET's, so check the threshold.",
    "SpacyEntityExtractor": "spaCy's entities are found only where examples annotate them.",
    "DucklingEntityExtractor": "no server is asked. Helpr's own grammar reads English only.",
}


def note_differences(project: Project) -> None:
    if project.folder == BUILT_IN:
        return
    if not project.extends_built_in:
        _in_config(project)
    for top in (Item.top(file) for file in (*project.domain_files, *project.data_files)):
        if top.file.path.is_relative_to(project.folder):
            _in_domain(top, project)


def _in_config(project: Project) -> None:
    config = Item.top(project.config)
    for entry in (*config["pipeline"].items(), *config["policies"].items()):
        if difference := _BY_CLASS.get(class_name(entry)):
            entry.differs(difference)
    if not has_fallback(project):
        config["pipeline"].differs(
            "there is no FallbackClassifier, but what is not understood is nlu_fallback all the "
            "same, unless a form or a story expects its likeliest intent."
        )
    domain = project.domain
    if "utter_default" not in domain.responses and DEFAULT_FALLBACK not in domain.actions:
        Item.top(project.domain_files[0])["responses"].differs(
            "there is no utter_default, so the fallback apologises in English. Rasa says nothing."
        )


def _in_domain(top: Item, project: Project) -> None:
    for name, response in top["responses"].entries().items():
        plain = [it for it in project.domain.responses[name] if not (it.condition or it.channel)]
        if len(plain) > 1:
            response.differs("its variations take turns. Rasa picks one at random.")
            break
    for name, form in top["forms"].entries().items():
        if f"validate_{name}" in project.domain.actions:
            form.differs("if its validator fails, it stops. Rasa may submit it unchecked.")
    if top.file in project.domain_files and top["actions"].value:
        seconds = f"{project.action_endpoint.timeout:g}" if project.action_endpoint else "10"
        top["actions"].differs(
            f"a custom action that fails, or takes over {seconds} s, stops its rule. Rasa goes on."
        )
    for rule in top["rules"].items():
        for step in rule["steps"].items():
            if step["action"].value == TWO_STAGE_FALLBACK:
                step.differs("its guess can also be answered with affirm and deny, or yes and no.")
