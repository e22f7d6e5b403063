"""Home Assistant's conversation API, for "turn off the kitchen lights"."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ...actions.api.hand_off import HandOff, HandOffError, Query
from ...nlu.english import hand_offs
from ...nlu.parse import FALLBACK, OUT_OF_SCOPE, is_unknown
from .posting import field_of, post


class HomeAssistant(HandOff):
    name, title, timeout = "home_assistant", "Home Assistant", 5.0
    intents = ("unsupported/smart_home", OUT_OF_SCOPE, FALLBACK)
    # Its own agent, whatever its default is: a language model there could do anything.
    settings: ClassVar[Mapping[str, str | None]] = {"agent_id": "conversation.home_assistant"}

    def wants(self, words: str, intent: str) -> bool:
        return not is_unknown(intent) or hand_offs.is_about_the_home(words)

    def claims(self, words: str) -> bool:
        return hand_offs.locks_or_arms(words)

    def needs_yes(self, words: str) -> bool:
        return not hand_offs.cannot_let_anyone_in(words)

    def answer(self, query: Query) -> Iterator[str]:
        # With no conversation_id, the words can't mean more than what was read back.
        content = {"text": query.words, "language": query.language, **self.server.settings}
        reply = "".join(post(self.server, "/api/conversation/process", content))
        speech = field_of(reply, "response", "speech", "plain", "speech") or ""
        speech += "." * speech[-1:].isalnum()  # It leaves its sentences open.
        outcome = field_of(reply, "response", "response_type")
        if outcome in (None, "error"):
            raise HandOffError("wrong", speech)
        if field_of(reply, "response", "data", "failed", 0, "name"):
            raise HandOffError("partly")
        yield speech
