"""Parts a list's items that were said with nothing between them: "eggs oat milk bread"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...english import lists
from ...english.goods import are_goods
from ...parse import Entity
from ...tokens import plain
from ..reader import Reader

_LONGEST_NAME = 3


def run_together(text: str, items: Sequence[Entity]) -> str:
    """One line for each stretch of them, since the tagger often cuts a name in two."""
    between = (text[a.end : b.start] for a, b in pairwise(items))
    gaps = (
        it if it.isspace() or it in (" and ", " of ", " from ", " in ") else "\n" for it in between
    )
    return "".join(f"{it.value}{gap}" for it, gap in zip(items, [*gaps, ""], strict=False))


def parted(words: str, tagged: Sequence[Entity], reader: Reader, said: str = "") -> str:
    """One item a line. Whoever types commas has parted them already."""
    ends = {str(each.value).rpartition(" ")[2] for each in tagged}
    if "," in words or (tagged and "," in said[tagged[0].end : tagged[-1].start]):
        return words
    return "\n".join(part for it in lists.items(words) for part in _parts(it.split(), ends, reader))


def _parts(words: list[str], ends: set[str], reader: Reader) -> Iterator[str]:
    """An item ends after known goods if more goods follow. Other words describe what comes next."""
    sizes = [_goods_at(words[at:]) for at in range(len(words))]
    is_an_errand = (
        not sizes[0]
        and reader.vocabulary.is_verb(plain(words[0]))
        and not lists.is_plural(words[0])
    )
    start = at = 0
    while (
        at < len(words) and not is_an_errand and not lists.is_a_pair(" ".join(words[at : at + 3]))
    ):
        size, at = sizes[at], at + max(sizes[at], 1)
        last = words[at - 1]
        is_whole = (size and any(sizes[at:])) or (lists.is_plural(last) and (size or last in ends))
        if is_whole and at < len(words) and not _goes_on(words[at], last, bool(sizes[at])):
            yield " ".join(words[start:at])
            start = at
    yield " ".join(words[start:])


def _goes_on(word: str, before: str, opens_goods: bool) -> bool:
    """The "boxes" of "juice boxes" is no item by itself."""
    is_its_noun = lists.is_plural(word) and not (opens_goods or lists.is_plural(before))
    return is_its_noun or lists.links(word)


def _goods_at(words: Sequence[str]) -> int:
    """How many of the words make the longest name that they start with."""
    sizes = range(min(_LONGEST_NAME, len(words)), 0, -1)
    return next((it for it in sizes if are_goods(" ".join(words[:it]))), 0)
