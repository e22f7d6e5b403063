"""Any server with OpenAI's chat completions API, such as Ollama or llama.cpp, for questions."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ...actions.api.hand_off import HandOff, HandOffError, Query
from ...nlu.english import hand_offs
from ...nlu.parse import FALLBACK, OUT_OF_SCOPE, is_unknown
from .posting import field_of, post

PROMPT = (
    "You answer questions for a voice assistant. Answer in at most three short sentences of plain"
    " text, in the language of the question. You can't operate anything or look anything up, so"
    " never say that you have. If you don't know, say so."
)
MAX_TOKENS = 1024
"""Room for a model that reasons first. Speech is cut off well before."""


class LanguageModel(HandOff):
    name, title, acts, timeout = "language_model", "the language model", False, 15.0
    intents = ("answer_question", OUT_OF_SCOPE, FALLBACK)
    settings: ClassVar[Mapping[str, str | None]] = {"model": None, "prompt": PROMPT}

    def wants(self, words: str, intent: str) -> bool:
        return not is_unknown(intent) or hand_offs.asks(words)

    def answer(self, query: Query) -> Iterator[str]:
        return _without_thoughts(self._pieces(query))

    def _pieces(self, query: Query) -> Iterator[str]:
        """It is offered no tools, and nothing but its text is read."""
        turns = [("system", self.server.settings["prompt"])]
        for asked, answered in query.recent:
            turns += [("user", asked), ("assistant", answered)]
        messages = [{"role": who, "content": it} for who, it in (*turns, ("user", query.words))]
        content = {"model": self.server.settings["model"], "messages": messages, "stream": True}
        others, has_ended = [], False
        for line in post(self.server, "/chat/completions", {**content, "max_tokens": MAX_TOKENS}):
            if not line.startswith("data:"):
                others.append(line)
                continue
            data = line.removeprefix("data:").strip()
            if data == "[DONE]":
                return
            if field_of(data, "error", "message") or field_of(data, "error"):
                raise HandOffError("wrong")
            has_ended |= bool(field_of(data, "choices", 0, "finish_reason"))
            yield field_of(data, "choices", 0, "delta", "content") or ""
        # Some servers answer all at once, whatever they were asked.
        whole = field_of("".join(others), "choices", 0, "message", "content")
        if not (whole or has_ended):
            raise HandOffError("wrong")
        yield whole or ""


def _without_thoughts(pieces: Iterator[str]) -> Iterator[str]:
    """A reasoning model may open with <think>...</think>."""
    opening = ""
    for piece in pieces:
        opening = (opening + piece).lstrip()
        _, has_thought, answer = opening.partition("</think>")
        if has_thought or not "<think>".startswith(opening[: len("<think>")]):
            yield answer if has_thought else opening
            break
        yield ""  # So that it can be stopped meanwhile.
    yield from pieces
