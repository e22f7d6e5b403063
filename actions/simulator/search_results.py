"""The invented places that the simulated phone's apps find."""

import re
from collections.abc import Iterator

_NAMED = {
    r"coffee|cafe|brunch": ("The Daily Grind", "Moka", "Bluebird Cafe", "Press Room", "Crumb"),
    r"bars?\b|pub": ("The Anchor", "Copper Still", "Murphy's", "Night Owl", "Taproom 9"),
    r"sushi|japanese": ("Sakura", "Umi", "Maki House", "Hinoki", "Blue Fin"),
    r"italian|pizza": ("Luigi's", "Trattoria Roma", "Forno", "Basilico", "Nonna's Table"),
    r"restaurant|lunch|food|takeout": ("Luigi's", "Saffron", "Kiln", "El Patio", "Green Fig"),
}
_STREETS = ("Riverside", "Oak Street", "Hillcrest", "Old Town", "Lakeview")
_QUERY = re.compile(r"[?&](?:q|query|find_desc|term)=([^&]+)")


def rows(link: str) -> Iterator[str]:
    """What a screen reader says for each result of the search link, an advert first."""
    if not (asked := _QUERY.search(link)):
        return
    sought = asked[1].replace("+", " ").partition(" in ")[0].lower()
    sort = re.sub(r"(?<=ch)es$|(?<!s)s$", "", re.sub(r"ies$", "y", sought)).title()
    usual = tuple(f"{street} {sort}" for street in _STREETS)
    names = next((it for words, it in _NAMED.items() if re.search(words, sought)), usual)
    yield f"Sponsored, Budget {sort}, 3.4 stars, 41 reviews"
    for rank, name in enumerate(names):
        yield f"{name}, 4.{7 - rank} stars, {412 - 63 * rank} reviews, {0.3 + rank / 2:.1f} mi"
