"""Plain questions, answered from Wikipedia, and the choice of whether to use such a service."""

import re
from dataclasses import replace

from ..api.action import action
from ..api.paging import START, Position
from ..api.questions import Question, ServiceChoice
from ..api.result import Advice, Call, Offer, Outcome
from ..device import Device
from ..gazetteer import folded
from ..online import consent, wikipedia
from ..online.fetching import ServiceError
from ..online.wikipedia import Article, for_the_ear

_ENOUGH_CHARACTERS = 60
"""A first sentence shorter than this is read with the second."""


@action(roles=("looks_up",))
def answer_question(device: Device, question: Question, position: Position = START) -> Outcome:
    search, home = Call("search", {"query": question.said}), device.records.home
    if not question.subject:
        return Outcome(then=search)
    if not consent.is_allowed("wikipedia", home):
        again = Call("answer_question", {"question": question})
        return replace(consent.without("wikipedia", home, again), then=search)
    try:
        articles = wikipedia.search(question.subject)
    except ServiceError as error:
        return Outcome(say=error.say, values=error.values, then=search)
    found = _fact(question, articles) if question.needs else _about(question, articles, position)
    return found or Outcome(say="utter_wikipedia_lacks_it", then=search)


def _about(question: Question, articles: list[Article], position: int) -> Outcome | None:
    """From the article of that name, or else one that opens by using all the words."""
    subject = folded(question.subject)
    stems = [each.removesuffix("s") for each in subject.split()]
    titled = (
        it for it in articles if folded(it.title).removesuffix("s") == subject.removesuffix("s")
    )
    opening = (
        it
        for it in articles
        if all(each in folded(f"{it.title} {it.sentences[0]}") for each in stems)
    )
    article = next(titled, None) or next(opening, None)
    if not article or position >= len(article.sentences):
        return None
    sentences = [for_the_ear(each, False) for each in article.sentences]
    end = position + (2 if position or len(sentences[0]) < _ENOUGH_CHARACTERS else 1)
    more = Offer(
        "utter_want_more", Call("answer_question", {"question": question, "position": end})
    )
    return Outcome(
        say="utter_wikipedia_goes_on" if position else "utter_wikipedia_says",
        values={"words": " ".join(sentences[position:end])},
        offer=more if end < len(sentences) else None,
        undo=(),
    )


def _fact(question: Question, articles: list[Article]) -> Outcome | None:
    """The first sentence that, with its article's title, has all that the question needs."""
    for article in articles:
        for sentence in (for_the_ear(each, True) for each in article.sentences):
            words = f"{folded(article.title)} {folded(sentence)} {sentence.casefold()}"
            if all(re.search(each, words) for each in question.needs):
                is_named = folded(article.title) in folded(sentence)
                values = {"words": sentence, "title": None if is_named else article.title}
                return Outcome(say="utter_wikipedia_says", values=values, undo=())
    return None


def _advise_choice(choice: ServiceChoice) -> Advice | None:
    if choice.given and consent.is_off(choice.service):
        values = {
            "service": consent.NAMES[choice.service],
            "name": consent.variable(choice.service),
        }
        return Advice("refuse", "utter_service_is_off", values)
    needs_a_yes = choice.given and not choice.informed
    return Advice("confirm", f"utter_ask_consent_{choice.service}") if needs_a_yes else None


@action(advise=_advise_choice)
def choose_service(device: Device, choice: ServiceChoice) -> Outcome:
    with consent.choices(device.records.home).edit() as chosen:
        chosen[choice.service] = choice.given
    if choice.resume:
        return Outcome(then=choice.resume)
    return Outcome(
        say="utter_service_allowed" if choice.given else "utter_service_refused",
        values={"service": consent.NAMES[choice.service]},
        undo=[Call("choose_service", {"choice": ServiceChoice(choice.service, not choice.given)})],
    )
