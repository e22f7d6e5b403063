"""The default pipeline on small projects, trained for real."""

from datetime import UTC, datetime

import pytest

from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.entities.lookups import LookupExtractor
from helpr.nlu.entities.quantities import QuantityExtractor
from helpr.nlu.entities.synonyms import SynonymMapper
from helpr.nlu.entities.tagger import EntityTagger
from helpr.nlu.intents.classifier import IntentClassifier
from helpr.nlu.parse import FALLBACK, Context, Entity, Parse
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.training_data import TrainingData, parse_example

CONTEXT = Context(datetime(2026, 3, 4, 11, 50, tzinfo=UTC))
CAFE = {
    "greet": ["hello", "hi there", "good morning"],
    "thank": ["thanks", "thank you very much", "👍"],
    "hours": ["when do you open", "what are your opening hours", "are you open on Sunday"],
    "price": ["how much is it", "what does that cost", "what do I owe you"],
    "faq/wifi": ["is there wifi", "do you have internet", "can I get online"],
    "inform": ["[latte](drink)", "[mocha](drink)", "[small](size)"],
    "order": [
        "a [twelve ounce](size) [latte](drink) please",
        "can I get a [small](size) [iced mocha](drink)",
        "I'd like an [espresso](drink)",
        "make me a [big](size:large) [cappuccino](drink)",
        "get me a [sixteen ounce](size) [mocha](drink) to go",
    ],
    "deliver": [
        'take it from [the bar]{"entity": "spot", "role": "from"} to [Ann](name)',
        "deliver it to [Peter](name)",
        "bring it over to [Maria Lopez](name)",
    ],
}
LOOKUPS = {
    "drink": ("latte", "mocha", "iced mocha", "espresso", "cappuccino", "flat", "flat white"),
    "size": ("small", "large", "twelve ounce", "sixteen ounce"),
}


def train(intents, **more):
    examples = [parse_example(text, name) for name, texts in intents.items() for text in texts]
    data = TrainingData(tuple(examples), **more)
    kinds = (IntentClassifier, EntityTagger, LookupExtractor, QuantityExtractor, SynonymMapper)
    components = [kind.train(data, kind.Settings(), load_encoder()) for kind in kinds]
    return Pipeline(components, frozenset(intents))


@pytest.fixture(scope="module")
def cafe():
    pipeline = train(
        CAFE,
        lookups=LOOKUPS,
        synonyms={"cap": "cappuccino"},
        regexes={"voucher": (r"\b[A-Z]{2}\d{4}\b",)},
        entities=("drink", "size", "voucher", "time", "amount-of-money", "email"),
    )
    return lambda text: pipeline.parse(text, CONTEXT)


def values(parse):
    return [(entity.entity, entity.value) for entity in parse.entities]


def test_every_training_sentence_gets_its_intent(cafe):
    for intent, texts in CAFE.items():
        for text in texts:
            assert cafe(parse_example(text, intent).text.upper()).intent.name == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    {
        "good evening": "greet",
        "how expensive is that": "price",
        "what time do you close": "hours",
        "what's the wifi password": "faq/wifi",
        "could I have a large cappuccino": "order",
        "flat white": "inform",
    }.items(),
)
def test_paraphrases(cafe, text, intent):
    assert cafe(text).intent.name == intent


@pytest.mark.parametrize(
    "text",
    ["", "  ", "?!", "asdkjh qwe", "zzz qqq", "who won the world cup in 1998", "x" * 20_000],
    ids=lambda text: text[:20],
)
def test_what_has_no_intent(cafe, text):
    parse = cafe(text)
    assert parse.intent.name == FALLBACK
    assert all(each.confidence < 0.5 for each in (parse.intent, *parse.ranking))


def test_a_project_with_one_intent_still_rejects():
    pipeline = train({"order": CAFE["order"]})
    assert pipeline.parse("can I have a latte", CONTEXT).intent.name == "order"
    assert pipeline.parse("who is the president of Chile", CONTEXT).intent.name == FALLBACK


def test_a_project_without_examples_understands_nothing():
    assert train({}).parse("hello", CONTEXT).intent.name == FALLBACK


def test_case_punctuation_and_digits_change_nothing(cafe):
    typed, heard = cafe("One 12-ounce Latte, thanks!"), cafe("one twelve ounce latte thanks")
    assert typed.ranking == heard.ranking
    assert values(typed) == values(heard) == [("size", "twelve ounce"), ("drink", "latte")]


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "can I get a flat white": [("drink", "flat white")],
        "a big cap please": [("size", "large"), ("drink", "cappuccino")],
        "can I get a small ice mocha": [("size", "small"), ("drink", "iced mocha")],
        "I'd like an expresso": [("drink", "espresso")],
        "a 16 oz moka please": [("size", "sixteen ounce"), ("drink", "mocha")],
        "deliver it to Oluwaseun": [("name", "Oluwaseun")],
        "my voucher is AB1234": [("voucher", "AB1234")],
        "are you open tomorrow at 6 p.m.": [("time", "2026-03-05T18:00:00.000+00:00")],
        "is it $4.50": [("amount-of-money", 4.5)],
        "do you have Jo.B@example.com": [("email", "Jo.B@example.com")],
    }.items(),
)
def test_entities(cafe, text, expected):
    assert values(cafe(text)) == expected


def test_a_near_miss_never_changes_a_number(cafe):
    sizes = [value for name, value in values(cafe("a 13 ounce latte please")) if name == "size"]
    assert not set(sizes) & set(LOOKUPS["size"])


def test_a_title_is_cut_short_where_it_runs_into_the_time():
    text = "water the plants on Friday at six"
    tagged = Parse(text, entities=(Entity("title", text[:26], 0, 26),))
    parse = QuantityExtractor((), ("title",)).parse(tagged, CONTEXT)
    assert values(parse) == [("title", "water the plants")]


def test_roles(cafe):
    entity = cafe("take it from the bar to Peter").entities[0]
    assert (entity.entity, entity.value, entity.role) == ("spot", "the bar", "from")


def test_a_stated_intent_skips_the_components(cafe):
    parse = cafe('/order@0.5{"drink": ["tea", "latte"], "count": 2}')
    assert (parse.intent.name, parse.intent.confidence) == ("order", 0.5)
    assert values(parse) == [("drink", "tea"), ("drink", "latte"), ("count", 2)]
    assert values(cafe("/order{broken")) == []
    assert cafe("/nothing_like_it").intent.name != "nothing_like_it"


def test_a_vector_is_the_same_alone_and_in_company():
    encoder = load_encoder()
    together = encoder.encode(["a much longer sentence " * 60, "Hello, there!", ""])
    assert (together[1] == encoder.encode(["hello there"])[0]).all()
    assert (together**2).sum(axis=1) == pytest.approx(1, abs=1e-5)
