"""A pipeline component that asks a running Rasa server for the intent and the entities."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...nlu.component import State
from ...nlu.encoder import Encoder
from ...nlu.parse import FALLBACK, Context, Parse
from ...nlu.training_data import TrainingData
from ...policies.rasa.rasa_json import parse_from_json
from ..errors import HelprError


@dataclass(frozen=True)
class RasaServerSettings:
    url: str = "http://localhost:5005"
    token: str = ""
    """What the server was given as --auth-token."""
    timeout: float = 5.0
    """Seconds."""

    def __post_init__(self) -> None:
        if not self.url.startswith(("http://", "https://")):
            raise ValueError("url must start with http:// or https://")


class RasaServer:
    Settings = RasaServerSettings
    learns_from: ClassVar[tuple[str, ...]] = ()

    def __init__(self, settings: RasaServerSettings) -> None:
        import httpx2

        self._settings = settings
        # No proxy from the environment: what the user says goes to the named server alone.
        self._client = httpx2.Client(timeout=settings.timeout, trust_env=False)

    @classmethod
    def train(cls, data: TrainingData, settings: RasaServerSettings, encoder: Encoder) -> Self:
        return cls(settings)

    def state(self) -> State:
        return {}

    @classmethod
    def restore(cls, state: State, settings: RasaServerSettings, encoder: Encoder) -> Self:
        return cls(settings)

    def parse(self, parse: Parse, context: Context) -> Parse:
        remote = self._ask(parse.text)
        return replace(
            parse,
            intent=remote.intent,
            ranking=tuple(each for each in remote.ranking if each.name != FALLBACK),
            entities=(*parse.entities, *remote.entities),
        )

    def _ask(self, text: str) -> Parse:
        import httpx2

        url, token = self._settings.url.rstrip("/"), self._settings.token
        try:
            response = self._client.post(
                f"{url}/model/parse", json={"text": text}, params={"token": token} if token else {}
            )
            return parse_from_json(response.raise_for_status().json())
        except httpx2.HTTPStatusError as error:
            problem = f"answered HTTP {error.response.status_code}"
        except (httpx2.HTTPError, httpx2.InvalidURL):
            problem = "did not answer"
        except (ValueError, TypeError, AttributeError):
            problem = "did not answer with a parse"
        raise HelprError(
            f"The Rasa server at {url} {problem}. Start it with `rasa run --enable-api`, "
            "and check the url and token in config.yml."
        )
