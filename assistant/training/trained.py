"""A project made ready to talk: its actions loaded, its models trained, its dialog built."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ...actions.api.action import Action
from ...nlu.commands.reader import SpeechModels
from ...nlu.pipeline import Pipeline
from ...policies.frames.policy import FramePolicy, local_actions
from ...policies.rasa.dialog import Dialog
from ..folders import BUILT_IN
from ..handoffs.routes import Route
from ..project import Project, load_project
from ..project.hand_offs import read_routes, with_routes
from ..project.pipeline_config import has_fallback
from ..project.plugins import load_actions
from ..project.policies import load_policies
from ..project.skills import with_actions
from ..triggers.actions import ACTIONS as SCHEDULING
from .pipelines import load_encoder, load_pipeline, load_speech_models, side_by_side


@dataclass(frozen=True)
class TrainedProject:
    """It holds nothing of any user, so profiles and conversations can share it."""

    project: Project
    pipeline: Pipeline
    dialog: Dialog
    actions: Mapping[str, Action] = field(default_factory=dict)
    speech: SpeechModels | None = None
    """A Rasa project without Helpr's actions has no use for them."""
    routes: Mapping[str, Route] = field(default_factory=dict)
    """The hand-offs that are turned on. Each is among the actions too."""


def load_trained(folder: Path | None = None, *, strict: bool = False) -> TrainedProject:
    """Trains whatever is stale or missing. With `strict`, a broken plug-in is an error."""
    project = load_project(folder)
    return with_models(project, load_actions(project, strict=strict))


def with_models(project: Project, actions: Mapping[str, Action]) -> TrainedProject:
    routes = read_routes(project, actions)
    if not actions:
        pipeline, policies = load_pipeline(project), load_policies(project)
        dialog = Dialog(project.domain, policies, has_fallback=has_fallback(project))
        return TrainedProject(project, pipeline, dialog)
    actions = {**SCHEDULING, **actions}
    built_in = project if project.extends_built_in else load_project(BUILT_IN)
    project = with_actions(project, actions, built_in.domain.responses)
    # Only the dialog learns of hand-offs, so turning one on retrains nothing.
    every = {**actions, **{name: route.action for name, route in routes.items()}}
    whole = with_routes(project, routes)
    policies = [FramePolicy(), *load_policies(whole)]
    dialog = Dialog(whole.domain, policies, local_actions(every), has_fallback(project))
    with load_encoder().remembering():
        speaking = partial(load_speech_models, project, built_in, actions)
        pipeline, speech = side_by_side([partial(load_pipeline, project), speaking])
    return TrainedProject(whole, pipeline, dialog, every, speech, routes)
