"""The opening sentences of articles, through MediaWiki's API. Their text is CC BY-SA 4.0."""

import re
from dataclasses import dataclass
from textwrap import shorten

from .fetching import ServiceError, fetch, printable, reading

MOST_CHARACTERS = 400
"""Of one sentence."""
_READ_CHARACTERS = 6000
_SHORTENED = ("Mr", "Mrs", "Ms", "Dr", "St", "Mt", "Jr", "Sr", "No", "Inc", "vs", "ca", "c")
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{each}\.)" for each in (*_SHORTENED, "[A-Z]")) + r"(?<=[.!?]) (?=[A-Z\"])"
)


@dataclass(frozen=True)
class Article:
    title: str
    sentences: tuple[str, ...]


def search(words: str) -> list[Article]:
    """The best first, without pages that only list meanings."""
    query = {
        "action": "query",
        "format": "json",
        "formatversion": 2,
        "generator": "search",
        "gsrsearch": words,
        "gsrlimit": 4,
        "prop": "extracts|pageprops",
        "ppprop": "disambiguation",
        "exintro": 1,
        "explaintext": 1,
    }
    reply = fetch("wikipedia", "https://en.wikipedia.org", "/w/api.php", query)
    with reading("wikipedia"):
        if error := reply.get("error"):  # These come with status 200.
            is_busy = re.search("ratelimited|maxlag|too-busy", error["code"])
            raise ServiceError("wikipedia", "busy" if is_busy else "garbled")
        pages = sorted(reply.get("query", {}).get("pages", ()), key=lambda each: each["index"])
        return [
            Article(printable(each["title"])[:100], _sentences(each["extract"]))
            for each in pages
            if each.get("extract", "").strip() and "disambiguation" not in each.get("pageprops", ())
        ]


def for_the_ear(sentence: str, with_dates: bool) -> str:
    """Without its brackets, which mostly hold pronunciations and other units."""

    def kept(brackets: re.Match[str]) -> str:
        last = brackets[1].rpartition(";")[2].strip()
        is_a_date = with_dates and re.search(r"\d{3,4}(?: BCE?)?$", last)
        return f" \0{last}\1" if is_a_date else ""

    while (shorter := re.sub(r" ?[(\[]([^()\[\]]*)[)\]]", kept, sentence)) != sentence:
        sentence = shorter
    return shorten(sentence.translate({0: "(", 1: ")"}), MOST_CHARACTERS, placeholder="...")


def _sentences(extract: str) -> tuple[str, ...]:
    sentences: list[str] = []
    for piece in _SENTENCE_END.split(printable(extract[:_READ_CHARACTERS])):
        if sentences and sentences[-1].count("(") > sentences[-1].count(")"):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return tuple(sentences)
