"""Reads `pipeline:` in config.yml into components and their settings."""

import logging
import pkgutil
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import partial
from typing import Any

from ...nlu.entities.quantities import DIMENSIONS
from . import Project
from .imports import class_name, class_settings, ignored_settings, import_class
from .item import Item, unknown
from .problems import collecting, each_readable

log = logging.getLogger(__name__)

_DEFAULT = {
    "IntentClassifier": "helpr.nlu.intents.classifier",
    "EntityTagger": "helpr.nlu.entities.tagger",
    "LookupExtractor": "helpr.nlu.entities.lookups",
    "QuantityExtractor": "helpr.nlu.entities.quantities",
    "SynonymMapper": "helpr.nlu.entities.synonyms",
}
_PAPERS = {
    "QueryEnrichment": "helpr.nlu.plans.query_enrichment",
    "IntentionRealization": "helpr.nlu.plans.realization",
    "AppPrediction": "helpr.nlu.apps.prediction",
    "HabitMining": "helpr.nlu.habits.noticing",
}
_MODULES = _DEFAULT | _PAPERS | {"RasaServer": "helpr.assistant.training.remote_nlu"}

_CLASSIFIER, _EXTRACTORS = ("IntentClassifier",), ("EntityTagger", "LookupExtractor")
_DUCKLING = ("DucklingEntityExtractor", "DucklingHTTPExtractor")
_STOCK: dict[str, tuple[str, ...]] = {
    "DIETClassifier": (*_CLASSIFIER, *_EXTRACTORS),
    **dict.fromkeys(("FallbackClassifier", "ResponseSelector"), _CLASSIFIER),
    **{f"{kind}IntentClassifier": _CLASSIFIER for kind in ("Sklearn", "Mitie", "Keyword")},
    "LogisticRegressionClassifier": _CLASSIFIER,
    **{f"{kind}EntityExtractor": _EXTRACTORS for kind in ("CRF", "Mitie", "Spacy")},
    "RegexEntityExtractor": ("LookupExtractor",),
    **dict.fromkeys(_DUCKLING, ("QuantityExtractor",)),
    "EntitySynonymMapper": ("SynonymMapper",),
    # Helpr's components do their own tokenizing and featurizing.
    **dict.fromkeys(("SpacyNLP", "MitieNLP"), ()),
    **{f"{kind}Tokenizer": () for kind in ("Whitespace", "Spacy", "Mitie", "Jieba", "ConveRT")},
    **{f"{kind}Featurizer": () for kind in ("Regex", "LexicalSyntactic", "CountVectors")},
    **{f"{kind}Featurizer": () for kind in ("Spacy", "Mitie", "ConveRT", "LanguageModel")},
}
_CARRIED = {
    "FallbackClassifier": ("threshold", "ambiguity_threshold"),
    "RegexEntityExtractor": (
        *("use_lookup_tables", "use_regexes", "case_sensitive", "use_word_boundaries"),
    ),
    **dict.fromkeys(_DUCKLING, ("dimensions", "timezone", "locale")),
}
"""The settings of Rasa's that mean the same to the component that stands in."""
_SWITCHES = ("intent_classification", "entity_recognition")


@dataclass(frozen=True)
class Stage:
    kind: type[Any]
    settings: Any
    entry: Item
    """Where config.yml asks for it."""


def read_stages(project: Project) -> list[Stage]:
    with collecting():
        return _stages(project)


def has_fallback(project: Project) -> bool:
    """A pipeline of Rasa's gives nlu_fallback only if it asks for that."""
    names = [class_name(entry) for entry in Item.top(project.config)["pipeline"].items()]
    return not any(map(_STOCK.__contains__, names)) or bool(
        {"FallbackClassifier", *_CLASSIFIER} & {*names}
    )


def _stages(project: Project) -> list[Stage]:
    section = Item.top(project.config)["pipeline"]
    entries = section.items()
    if not entries:
        names = [*_DEFAULT, *(_PAPERS if project.extends_built_in else ())]
        return [_stage(_shipped(name), {}, section) for name in names]
    stock = [entry for entry in entries if class_name(entry) in _STOCK]
    stages = each_readable(
        partial(_named, project=project), (it for it in entries if it not in stock)
    )
    if stock:
        named = {stage.kind.__name__ for stage in stages}
        wanted = {name for entry in stock for name in _stand_ins(entry)} - named
        added = each_readable(
            partial(_stand_in, stock=stock), filter(wanted.__contains__, _DEFAULT)
        )
        _announce(stock, added)
        stages = _in_order(stages, added)
    return stages


def _shipped(name: str) -> Any:
    return pkgutil.resolve_name(f"{_MODULES[name]}:{name}")


def _named(entry: Item, project: Project) -> Stage:
    name, settings = class_name(entry), class_settings(entry)
    if name in _MODULES:
        return _stage(_shipped(name), settings, entry)
    if "." not in name:
        fix = "Name your own by its import path, such as my_components.Sentiment."
        raise entry.error(unknown("component", name, [*_MODULES, *_STOCK], fix))
    kind = import_class(entry, project.folder)
    needed = ("Settings", "learns_from", "train", "state", "restore", "parse")
    missing = [each for each in needed if not hasattr(kind, each)]
    if missing or not is_dataclass(kind.Settings):
        lacks = ", ".join(missing) or "a dataclass as its Settings"
        raise entry.error(f"{name} is not a Helpr component. Give it {lacks}.")
    return _stage(kind, settings, entry)


def _stage(kind: Any, settings: dict[str, Any], entry: Item) -> Stage:
    # Checking settings imports pydantic, which a start with none can do without.
    if not settings and not _has_required_fields(kind.Settings):
        return Stage(kind, kind.Settings(), entry)
    alone: Any = settings
    for part in reversed(entry.where):
        alone = {part: alone}
    return Stage(kind, replace(entry.file, data=alone).read_as(kind.Settings, *entry.where), entry)


def _has_required_fields(shape: Any) -> bool:
    return any(each.default is each.default_factory is MISSING for each in fields(shape))


def _stand_ins(entry: Item) -> Sequence[str]:
    unwanted = (
        *(() if entry["intent_classification"].flag(True) else _CLASSIFIER),
        *(() if entry["entity_recognition"].flag(True) else _EXTRACTORS),
    )
    return [name for name in _STOCK[class_name(entry)] if name not in unwanted]


def _stand_in(name: str, stock: Sequence[Item]) -> Stage:
    sources = [entry for entry in stock if name in _STOCK[class_name(entry)]]
    entry = next((each for each in sources if class_name(each) in _CARRIED), sources[0])
    keys = _CARRIED.get(class_name(entry), ())
    settings = {key: entry[key].value for key in keys if entry[key].value is not None}
    if name == "QuantityExtractor":
        settings.setdefault("locale", "en_US")  # As Duckling does.
        asked = entry["dimensions"].texts() or tuple(DIMENSIONS)
        settings["dimensions"] = [each for each in asked if each in DIMENSIONS]
        if lacking := [each for each in asked if each not in DIMENSIONS]:
            entry["dimensions"].notice(
                f"Helpr doesn't find {', '.join(lacking)}; annotate examples."
            )
    return _stage(_shipped(name), settings, entry)


def _in_order(named: Sequence[Stage], added: Sequence[Stage]) -> list[Stage]:
    """Helpr's own in their usual order; any other after them, unless it was listed before all."""
    usual = list(_DEFAULT)
    first_line = min((stage.entry.line for stage in added), default=0)

    def place(stage: Stage) -> int:
        name = stage.kind.__name__
        if name in usual:
            return usual.index(name)
        return -1 if stage.entry.line < first_line else len(usual)

    return sorted([*named, *added], key=place)


def _announce(stock: Sequence[Item], added: Sequence[Stage]) -> None:
    theirs = dict.fromkeys(map(class_name, stock))
    ours = ", ".join(stage.kind.__name__ for stage in added) or "components"
    caveat = " Entities come only from annotated examples, not from spaCy's model."
    ending = caveat if "SpacyEntityExtractor" in theirs else ""
    ending += ignored_settings(stock, lambda name: (*_CARRIED.get(name, ()), *_SWITCHES))
    log.info("Helpr's %s stand in for %s.%s", ours, ", ".join(theirs), ending)
