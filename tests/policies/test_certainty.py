import pytest

from helpr.nlu.parse import FALLBACK, Intent, Parse
from helpr.policies.skills.certainty import torn_lookup


@pytest.mark.parametrize(
    ("shares", "expected"),
    [
        ({"weather": 0.5, "search": 0.48}, "weather"),
        ({"search": 0.52, "find_place": 0.45}, "search"),
        ({"weather": 0.3, "search": 0.3}, None),
        ({"search": 0.5, "out_of_scope": 0.48}, None),
        ({"call": 0.5, "send_message": 0.48}, None),
        ({}, None),
    ],
)
def test_only_doubt_between_two_lookups_is_settled(shares, expected):
    ranking = tuple(Intent(*each) for each in shares.items())
    assert torn_lookup(Parse("", Intent(FALLBACK, 0.6), ranking)) == expected
