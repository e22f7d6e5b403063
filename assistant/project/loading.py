"""Puts a project together from its files, layered over the built-in one if it extends that."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...nlu.training_data import TrainingData
from ...policies.rasa.domain import DEFAULT_INTENTS, Domain, base_name
from ...policies.rasa.rules import contradictions, overruled
from ...policies.rasa.stories import Story
from ...policies.rasa.story_graph import Node
from ..errors import HelprError
from ..folders import BUILT_IN
from .catalogue import read_catalogue
from .corpus import read_tasks
from .domain_file import DECLARE, DomainParts, build_domain
from .endpoints import Endpoint, read_action_endpoint, read_callback
from .files import ProjectFiles, is_project, language_of, read_files
from .item import Item, unknown
from .nlu_file import read_speech, read_training_data
from .problems import Mistakes, collecting, noting, read_or
from .story_file import StoryReader
from .yaml_file import YamlFile

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Project:
    folder: Path
    config: YamlFile
    """Its `data` is always a dict, and includes the sections inherited through `extends`."""
    domain: Domain
    training: TrainingData
    rules: tuple[Story, ...]
    stories: tuple[Story, ...]
    action_endpoint: Endpoint | None
    extends_built_in: bool
    """True for the built-in project too."""
    data_files: tuple[YamlFile, ...]
    domain_files: tuple[YamlFile, ...] = ()
    """Its own, without those of a project that it extends."""
    callback: Endpoint | None = None
    """Where `helpr serve` posts the callback channel's messages."""

    @property
    def language(self) -> str:
        return language_of(self.config)

    def files_with(self, key: str) -> tuple[YamlFile, ...]:
        """The files under data/ that have this top-level key, the built-in ones first."""
        return _files_with(self.data_files, key)


def load_project(folder: Path | None = None) -> Project:
    """With no folder: the current one if it is a project, else the built-in assistant."""
    with collecting():
        return _load(folder or (Path.cwd() if is_project(Path.cwd()) else BUILT_IN))


def _load(folder: Path) -> Project:
    own = read_files(folder)
    layers = [read_files(BUILT_IN), own] if "extends" in own.config.data else [own]
    data = tuple(file for layer in layers for file in layer.data)
    training = _training_data(data)
    action_endpoint = read_or(lambda: read_action_endpoint(folder), None)
    _require_domain(layers)
    domain = _domain(layers, training)
    stories = _read(data, "stories", StoryReader(domain, "story"))
    rules = tuple(rule for layer in layers for rule in _rules(layer, domain))
    with noting():
        _check_stories(stories, rules, domain)
    return Project(
        folder,
        _config(layers),
        domain,
        training,
        rules,
        stories,
        action_endpoint,
        layers[0].config.data.get("assistant_id") == "helpr",
        data,
        own.domain,
        read_callback(folder),
    )


def _require_domain(layers: Sequence[ProjectFiles]) -> None:
    """Without it, every name in every rule would be reported as unknown."""
    own = layers[-1]
    if not own.is_whole:
        raise Mistakes("Rules and stories are checked once that is mended.")
    has_dialog = _files_with(own.data, "rules") or _files_with(own.data, "stories")
    if has_dialog and not any(file.data for layer in layers for file in layer.domain):
        raise own.domain[0].error(
            (), "the domain is empty. Declare the intents and responses that the rules use."
        )


def _files_with(files: Sequence[YamlFile], key: str) -> tuple[YamlFile, ...]:
    return tuple(file for file in files if key in (file.data or {}))


def _config(layers: Sequence[ProjectFiles]) -> YamlFile:
    sections = (section for layer in layers for section in layer.config.data.items())
    return replace(layers[-1].config, data={k: v for k, v in sections if v is not None})


def _training_data(files: Sequence[YamlFile]) -> TrainingData:
    return replace(
        read_training_data(Item.top(file)["nlu"] for file in files),
        speech=read_speech(Item.top(file)["speech"] for file in _files_with(files, "speech")),
        misfits=read_training_data(
            Item.top(file)["misfits"] for file in _files_with(files, "misfits")
        ).examples,
        tasks=read_or(lambda: read_tasks(_files_with(files, "tasks")), ()),
        apps=read_or(lambda: read_catalogue(_files_with(files, "apps")), ()),
    )


def _domain(layers: Sequence[ProjectFiles], training: TrainingData) -> Domain:
    parts = DomainParts()
    for layer in layers:
        parts.add_layer(layer.domain, layer.data)
    declared = {*map(base_name, parts.sections["intents"]), *DEFAULT_INTENTS}
    for file in layers[-1].data:
        with suppress(HelprError):  # Reading the examples has noted it.
            for block in Item.top(file)["nlu"].items():
                if "intent" in block and base_name(name := block["intent"].text()) not in declared:
                    block.notice(unknown("intent", name, declared, DECLARE))
    return build_domain(parts, {example.intent for example in training.examples})


def _read(files: Sequence[YamlFile], key: str, reader: StoryReader) -> tuple[Story, ...]:
    return tuple(story for file in files for story in reader.read(Item.top(file)[key]))


def _rules(layer: ProjectFiles, domain: Domain) -> tuple[Story, ...]:
    rules = _read(layer.data, "rules", StoryReader(domain, "rule"))
    for clash in contradictions(rules, domain):
        with noting():
            policies = Item.top(layer.config)["policies"].items()
            if all(each["check_for_contradictions"].flag(True) for each in policies):
                raise HelprError(_describe_clash("rule", *clash))
            log.warning("%s", _describe_clash("rule", *clash))
    return rules


def _check_stories(stories: Sequence[Story], rules: Sequence[Story], domain: Domain) -> None:
    reached = {name for story in stories for name in story.ends_at}
    for story in stories:
        for name in sorted(story.starts_at - reached):
            problem = unknown("checkpoint", name, reached, "End another story with it.")
            log.warning("%s:%d: %s", story.file, story.line, problem)
    try:
        for clash in overruled(stories, rules, domain):
            log.warning("%s", _describe_clash("story", *clash))
    except ValueError as error:
        raise HelprError(f"{error}. Use fewer `or` steps that set slots.") from None


def _describe_clash(kind: str, rule: Node, other: Node) -> str:
    story = other.story
    return (
        f"{story.file}:{story.line}: the {kind} '{story.name}' goes on with {other.then} where the "
        f"rule {rule.story} goes on with {rule.then}. Remove one, or give the rule a condition."
    )
