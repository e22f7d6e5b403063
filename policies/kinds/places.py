"""The address behind "my office" and "Alex's house"."""

from ...actions.api.result import Ask
from ...nlu.english import facts as wording
from ..request import Scene
from ..world import World
from .people import meant_by


class KnownPlace(str):
    """An address, with the words that stood for it."""

    __slots__ = ("said",)
    said: str


def verbatim(name: str) -> KnownPlace:
    """A restaurant may be called Home."""
    place = KnownPlace(name)
    place.said = name
    return place


def known_place(words: str, scene: Scene) -> str | Ask:
    """The words as they are, unless they are a place that Helpr has an address for."""
    own = None if isinstance(words, KnownPlace) else wording.own_place(words, scene.request.words)
    if own is None:
        return words
    before, subject = own
    address = _address(subject, scene.world)
    if address and subject == wording.CAR and not wording.is_an_address(address):
        return Ask(scene.parameter.name, values={"spot": address}, problem="utter_spot_only")
    owners = [it.key for it in scene.world.context.contacts.match(subject) if it.score == 1]
    if not address and owners and not before and wording.is_a_home(words):
        return Ask(
            scene.parameter.name, values={"contact": owners[0]}, problem="utter_no_address_of"
        )
    if not address:
        # A maps app may have these two saved, but would search the town for "house".
        return before + subject if subject in (wording.HOME, wording.WORK) else words
    place = KnownPlace(before + wording.destination(address))
    place.said = words if before else wording.as_own(words)
    return place


def _address(subject: str, world: World) -> str | None:
    if told := world.told(subject, "place"):
        return told[-1]
    for name in meant_by(subject, world)[:1]:
        matches = [it.key for it in world.context.contacts.match(name) if it.score == 1]
        card = world.book.cards.get(matches[0]) if len(matches) == 1 else None
        if card and card.places:
            return min(card.places, key=lambda it: it.label != "home").address
        if name != subject and (told := world.told(wording.topic(name), "place")):
            return told[-1]
    # "My gym is Puregym" names a place, but "my boss is Greg" and "my car is blue" don't.
    is_other = wording.is_role(subject) or subject in (wording.CAR, wording.HOME, wording.WORK)
    return None if is_other else next(iter(world.told(subject, "is")), None)
