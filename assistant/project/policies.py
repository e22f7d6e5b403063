"""Builds the policies that config.yml lists."""

import logging
from dataclasses import replace

from ...policies.policy import Policy
from ...policies.rasa.memoization import MemoizationPolicy, MemoizationSettings
from ...policies.rasa.rules import RulePolicy, RuleSettings
from .imports import class_name, class_settings, ignored_settings, import_class
from .item import Item, unknown
from .loading import Project
from .problems import collecting, each_readable, read_or

log = logging.getLogger(__name__)

STORY_POLICIES = ("MemoizationPolicy", "AugmentedMemoizationPolicy", "TEDPolicy")
STOCK = ("RulePolicy", *STORY_POLICIES, "UnexpecTEDIntentPolicy")
_KEPT = {
    "RulePolicy": (*vars(RuleSettings()), "check_for_contradictions"),
    **dict.fromkeys(STORY_POLICIES[:2], ("max_history",)),
}


def load_policies(project: Project) -> list[Policy]:
    """Rules, then stories, then the project's own: the order in which ties are won."""
    with collecting():
        entries = Item.top(project.config)["policies"].items()
        stock = {class_name(entry): entry for entry in entries if class_name(entry) in STOCK}
        _announce(stock)
        for_rules = read_or(lambda: _rule_settings(stock, project), None)
        for_stories = read_or(lambda: _story_settings(stock), None)
        own = (entry for entry in entries if class_name(entry) not in STOCK)
        return [
            RulePolicy(project.domain, project.rules, for_rules),
            MemoizationPolicy(project.domain, project.stories, for_stories),
            *each_readable(lambda entry: _own(entry, project), own),
        ]


def _announce(stock: dict[str, Item]) -> None:
    ignored = ignored_settings(list(stock.values()), lambda name: _KEPT.get(name, ()))
    if replaced := [name for name in stock if name not in ("RulePolicy", "MemoizationPolicy")]:
        log.info(
            "Helpr's tolerant story matching stands in for %s.%s", ", ".join(replaced), ignored
        )
    elif ignored:
        log.info("Helpr runs the policies its own way.%s", ignored)


def _rule_settings(stock: dict[str, Item], project: Project) -> RuleSettings:
    settings, entry = RuleSettings(), stock.get("RulePolicy")
    if entry is None:
        return settings
    training_only = ("restrict_rules", "check_for_contradictions", "use_nlu_confidence_as_score")
    entry.allow("name", "priority", *vars(settings), *training_only)
    action = entry["core_fallback_action_name"]
    if action.value is not None:
        name = action.choice(project.domain.action_names, "action", "Add it to the domain.")
        settings = replace(settings, core_fallback_action_name=name)
    return replace(
        settings,
        core_fallback_threshold=entry["core_fallback_threshold"].number(
            settings.core_fallback_threshold
        ),
        enable_fallback_prediction=entry["enable_fallback_prediction"].flag(True),
    )


def _story_settings(stock: dict[str, Item]) -> MemoizationSettings:
    memoizers = [entry for name, entry in stock.items() if name.endswith("MemoizationPolicy")]
    for entry in memoizers:
        entry.allow("name", "priority", "max_history", "enable_feature_string_compression")
    lengths = [int(entry["max_history"].number(0)) for entry in memoizers]
    # With no policies listed, Rasa would train TED.
    return MemoizationSettings(max(lengths, default=0) or None, "TEDPolicy" in stock or not stock)


def _own(entry: Item, project: Project) -> Policy:
    name = class_name(entry)
    if "." not in name:
        fix = "Name your own by its import path, such as my_policies.Quiet."
        raise entry.error(unknown("policy", name, STOCK, fix))
    kind = import_class(entry, project.folder)
    try:
        policy = kind(project.domain, **class_settings(entry))
    except Exception as error:
        raise entry.error(f"{name} can't be built: {error}. Check its settings.") from None
    if not isinstance(policy, Policy):
        raise entry.error(f"{name} is not a Helpr policy. Give it predict(tracker, world).")
    return policy
