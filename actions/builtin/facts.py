"""What the user tells Helpr about their people, places and things."""

from collections.abc import Sequence

from ..api.action import action
from ..api.paging import AT_ONCE, START, Position, page
from ..api.profile import Asked, Fact, Profile, Told, Unwanted
from ..api.result import Advice, Ask, Call, Outcome
from ..device import Device


@action(undo="forget_fact")
def remember_fact(device: Device, profile: Profile, fact: Told) -> Outcome:
    if fact.fit == "undo":
        device.keep_private()
    with profile.edit_facts() as facts:
        new = [each for each in fact.found if each not in facts]
        old = [it for it in facts if any(each.displaces(it) for each in new)]
        facts[:] = [*(each for each in facts if each not in old), *new]
    undo = [Call("forget_fact", {"fact": Unwanted(tuple(new), "undo")})] if new else []
    return Outcome(
        say="utter_fact_replaced" if old and device.is_locked() else "utter_fact_kept",
        values=_named(fact.found) | {"earlier": [each.sentence for each in old]},
        produced=_mentioned(fact.found),
        undo=[_restoring(old)] if old else undo,
    )


@action(reads_only=True)
def recall_fact(device: Device, fact: Asked, position: Position = START) -> Outcome:
    device.keep_private()
    if fact.contact:
        wanted = {"contact": fact.contact, "detail": fact.detail}
        return Outcome(then=Call("show_contact", wanted))
    if not fact.found:
        return Outcome(say="utter_no_facts" if fact.fit == "all" else "utter_no_such_fact")
    read, offer = page(fact.found, position, "recall_fact", fact=fact)
    sentences = " ".join(f"{it.sentence[:1].upper()}{it.sentence[1:]}." for it in read)
    say = "utter_near_facts" if fact.fit == "near" and not position else "utter_facts"
    return Outcome(say=say, values={"facts": sentences}, produced=_mentioned(read), offer=offer)


def _advise_forgetting(fact: Unwanted) -> Advice | None:
    is_sweeping = len(fact.found) > 1 and fact.fit == "all"
    values = {"count": len(fact.found)}
    return Advice("confirm", "utter_confirm_all_facts", values) if is_sweeping else None


@action(advise=_advise_forgetting)
def forget_fact(device: Device, profile: Profile, fact: Unwanted) -> Outcome | Ask:
    if fact.fit != "undo":
        device.keep_private()
    if fact.fit == "near":
        options = {Unwanted((each,)): each.sentence for each in fact.found}
        return Ask("fact", "utter_ask_which_fact", options=options)
    with profile.edit_facts() as facts:
        gone = [each for each in facts if each in fact.found]
        facts[:] = [each for each in facts if each not in gone]
    if not gone:
        return Outcome("failed", "utter_no_facts" if fact.fit == "all" else "utter_no_such_fact")
    return Outcome(say="utter_fact_forgotten", values=_named(gone), undo=[_restoring(gone)])


def _named(facts: Sequence[Fact]) -> dict[str, object]:
    more = len(facts[AT_ONCE:]) or None
    return {"facts": [each.sentence for each in facts[:AT_ONCE]], "more": more}


def _restoring(facts: Sequence[Fact]) -> Call:
    return Call("remember_fact", {"fact": Told(tuple(facts), "undo")})


def _mentioned(facts: Sequence[Fact]) -> dict[str, str]:
    """For "call him" and "take me there". By their subject, which is looked up again."""
    topics = {"place": "place", "is": "contact", "nickname": "contact"}
    if len(facts) != 1 or facts[0].kind not in topics:
        return {}
    return {topics[facts[0].kind]: f"my {facts[0].subject}"}
