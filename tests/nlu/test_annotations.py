import random

import pytest

from helpr.nlu.tokens import plain
from helpr.nlu.training_data import parse_example


@pytest.mark.parametrize(
    ("annotated", "text", "entities"),
    [
        ("to [Oban](port)", "to Oban", [("port", "Oban", 3, 7, None)]),
        ("😀 [OB](port:Oban)!", "😀 OB!", [("port", "Oban", 2, 4, None)]),
        (
            '[Mull]{"entity": "port", "role": "from"} on',
            "Mull on",
            [("port", "Mull", 0, 4, "from")],
        ),
        (
            '[two][{"entity": "seats", "value": 2}, {"entity": "count"}]',
            "two",
            [("seats", 2, 0, 3, None), ("count", "two", 0, 3, None)],
        ),
        ("to[ Skye ](port)", "to Skye ", [("port", "Skye", 3, 7, None)]),
        (r"open C:\users [sic] (now)", r"open C:\users [sic] (now)", []),
    ],
)
def test_annotations(annotated, text, entities):
    example = parse_example(annotated, "book")
    assert example.text == text
    assert [(e.entity, e.value, e.start, e.end, e.role) for e in example.entities] == entities


@pytest.mark.parametrize(
    ("annotated", "complaint"),
    {
        "to [Oban](port": "never closed",
        "to [Oban]()": "names no entity",
        "to [](port)": "marks no words",
        "to [Oban]{entity: port}": "not JSON",
        'to [Oban]{"value": "x"}': "names no entity",
        'to [Oban]{"entity": "port", "rol": "to"}': "the key 'rol'",
    }.items(),
)
def test_mistakes_are_named(annotated, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_example(annotated, "book")


def test_any_mix_of_brackets_is_read_or_refused():
    pieces = [*"[](){}:, aé", "[a]", "(e)", '{"entity": "e"}', '"entity"', "null"]
    chance, read = random.Random(0), 0
    for _ in range(5000):
        try:
            example = parse_example("".join(chance.choices(pieces, k=8)), "any")
        except ValueError as error:
            assert "Write" in str(error) or "Use" in str(error)
            continue
        for entity in example.entities:
            read += 1
            assert 0 <= entity.start < entity.end <= len(example.text)
    assert read > 100


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("12-ounce", "Twelve ounce."),
        ("I'll be there at 7:30 P.M.!", "i\u2019ll be there at seven thirty p m"),
        ("Café, 50%", "cafe fifty percent"),
        ("the 21st", "the twenty-first"),
        ("1,200", "one thousand two hundred"),
    ],
)
def test_spellings_that_read_the_same(one, other):
    assert plain(one) == plain(other)
