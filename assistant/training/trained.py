"""A project made ready to talk: its actions loaded, its models trained, its dialog built."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...actions.api.action import Action
from ...nlu.clauses import opening_words
from ...nlu.pipeline import Pipeline
from ...nlu.tokens import plain
from ...policies.rasa.dialog import Dialog
from ...policies.skills.policy import SkillPolicy, local_actions
from ...policies.world import Skill
from ..folders import BUILT_IN
from ..project import Project, load_project
from ..project.plugins import load_actions
from ..project.policies import load_policies
from ..project.skills import as_skill, with_actions
from .pipelines import load_pipeline

_ANSWERS = ("affirm", "deny", "cancel")


@dataclass(frozen=True)
class TrainedProject:
    """It holds nothing of any user, so profiles and conversations can share it."""

    project: Project
    pipeline: Pipeline
    dialog: Dialog
    actions: Mapping[str, Action] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    """Ways to say yes, no and stop, for a Rasa project whose plug-ins ask questions."""

    @cached_property
    def skills(self) -> Mapping[str, Skill]:
        return {name: as_skill(action) for name, action in self.actions.items()}

    @cached_property
    def openers(self) -> Mapping[str, set[str]]:
        return opening_words(self.project.training.examples, self.actions)


def load_trained(folder: Path | None = None) -> TrainedProject:
    """Trains whatever is stale or missing."""
    project = load_project(folder)
    actions = load_actions(project)
    if not actions:
        return TrainedProject(
            project, load_pipeline(project), Dialog(project.domain, load_policies(project))
        )
    built_in = project if project.extends_built_in else load_project(BUILT_IN)
    project = with_actions(project, actions, built_in.domain.responses)
    examples = () if project.extends_built_in else built_in.training.examples
    answers = {plain(each.text): each.intent for each in examples if each.intent in _ANSWERS}
    policies = [SkillPolicy(), *load_policies(project)]
    dialog = Dialog(project.domain, policies, local_actions(actions))
    return TrainedProject(project, load_pipeline(project), dialog, actions, answers)
