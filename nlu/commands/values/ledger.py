"""The account of one request's words: which have gone to a parameter, and which are left."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from ...english import cues, modifiers
from ...parse import Entity, Parse
from ..expectation import Signature, Slot
from ..reader import Reader
from .bounds import Stretch, blanked


class Ledger:
    def __init__(self, action: Signature, parse: Parse, reader: Reader) -> None:
        self.action, self.parse, self.reader, self.text = action, parse, reader, parse.text
        self.values: dict[str, list[Any]] = defaultdict(list)
        self.used: list[Stretch] = []
        self.private: list[Stretch] = []
        self.texts: dict[str, Entity] = {}
        """Titles, places and queries, whose ends may still move."""

    @property
    def rest(self) -> str:
        return blanked(self.text, [*self.used, *self.texts.values()])

    def slots(self, *heard: str) -> list[Slot]:
        return [each for each in self.action.parameters if each.hears in heard]

    def give(self, slot: Slot, heard: Any, where: Stretch) -> None:
        if (value := slot.read(heard)) is not None:
            self.values[slot.name] += [] if value in self.values[slot.name] else [value]
            self.used.append(where)

    def trim(self, span: Stretch) -> None:
        """Takes words off the end or the start of the free text that has them."""
        for name, each in list(self.texts.items()):
            if each.start < span.start < each.end <= span.end:
                words = modifiers.without_trailing_link(self.text[each.start : span.start])
                self.texts[name] = self.moved(each, each.start, each.start + len(words))
            elif span.start <= each.start and each.end <= span.end:
                del self.texts[name]

    def cut_out(self, name: str, span: Stretch) -> None:
        """What follows the words in that free text stays, unless it is a reason or only links."""
        text = self.texts[name]
        before = modifiers.without_trailing_link(self.text[text.start : span.start])
        after = self.text[span.end : text.end]
        self.texts[name] = self.moved(text, text.start, text.start + len(before))
        if not (cues.is_remark(after) or cues.links_to_more(after) or self.reader.moments(after)):
            self.texts[name] = replace(text, value=f"{before.rstrip(', ')} {after.lstrip(', ')}")

    def moved(self, entity: Entity, start: int, end: int) -> Entity:
        return replace(entity, value=self.text[start:end], start=start, end=end)

    def text_before(self, span: Stretch) -> str | None:
        before = (name for name, it in self.texts.items() if it.end <= span.start)
        return max(before, key=lambda name: self.texts[name].end, default=None)
