"""What the endpoints share: the model being served, the conversations and the worker threads."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import HTTPConnection

from ...policies.settings import SETTINGS
from ..assistant import Assistant
from ..errors import HelprError
from ..turn import Turn
from .channels import deliver
from .conversations import Conversations, Model, ServedConversation
from .faults import report_crash
from .limits import LIMITS
from .metrics import Metrics
from .redaction import Discretion
from .retraining import fingerprint, retrain
from .storage import AGENDA, LOG, Storage
from .undoing import Undos

if TYPE_CHECKING:
    from ..speech.voices import Voice

log = logging.getLogger(__name__)
T = TypeVar("T")

WATCH_SECONDS = 0.5
DUE_SECONDS = 0.25
TIDY_SECONDS = 600


class Service:
    def __init__(self, assistant: Assistant) -> None:
        self._folder = assistant.project.folder.resolve()
        self.model = Model(assistant, Discretion(assistant.trained), fingerprint(self._folder))
        self._storage = Storage(assistant.home, self._folder)
        self.conversations = Conversations(lambda: self.model, self._storage)
        self.metrics = Metrics()
        self.undos = Undos()
        self.streams = 0
        self.training = False
        self.training_fault: str | None = None
        self._workers = ThreadPoolExecutor(LIMITS.workers, "turn")
        self._voice: Voice | None = None
        self._loading = Lock()

    @property
    def assistant(self) -> Assistant:
        return self.model.assistant

    async def run(self, work: Callable[[], T]) -> T:
        """Anything that may block goes through here, so that the event loop never does."""
        return await asyncio.get_running_loop().run_in_executor(self._workers, work)

    async def converse(self, sender: str, work: Callable[[ServedConversation], T]) -> T:
        """Runs `work` with the sender's conversation to itself, after their earlier requests."""

        def alone() -> T:
            with seat.conversation.lock:
                return work(seat.conversation)

        with self.conversations.seat(sender) as seat:
            async with seat.queue:
                return await self.run(alone)

    def voice(self) -> "Voice":
        """It loads on first use."""
        from ..talk.parts import project_voice
        from ..talk.settings import read_audio_settings

        project = self.assistant.project
        with self._loading:
            self._voice = self._voice or project_voice(project, read_audio_settings(project).voice)
        return self._voice

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = list(
            map(asyncio.create_task, (self._watch_project(), self._watch_due(), self._tidy()))
        )
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            self._workers.shutdown(cancel_futures=True)
            self.assistant.learning.close()
            if self._voice:
                self._voice.close()

    async def _watch_project(self) -> None:
        tried = seen = self.model.id
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            self.undos.expire()
            before, seen = seen, await self.run(lambda: fingerprint(self._folder))
            # Seen twice, so that an editor or a checkout has finished writing.
            if seen == before != tried:
                tried = seen
                await self._swap(seen)

    async def _watch_due(self) -> None:
        # Each in a task of its own, so that one slow action or receiver holds up nobody else.
        async with asyncio.TaskGroup() as tasks:
            while True:
                await asyncio.sleep(DUE_SECONDS)
                now, watcher = self.assistant.clock(), self.assistant.watcher
                ripe = await asyncio.to_thread(watcher.ripe, now)
                for sender in self.conversations.waiting(now.timestamp(), ripe):
                    tasks.create_task(self._carry_out_due(sender))

    async def _carry_out_due(self, sender: str) -> None:
        def work(talk: ServedConversation) -> list[Turn]:
            is_heard = talk.assistant.project.callback or talk.recent.is_followed
            turns = talk.due(may_ask=bool(is_heard))
            deliver(talk, [message for turn in turns for message in turn.messages])
            return turns

        try:
            for turn in await self.converse(sender, work):
                self.metrics.record(turn)
        except Exception as error:  # Others' reminders must still come.
            self._storage.alarms.pop(sender, None)
            report_crash(error)

    async def _swap(self, model_id: str) -> None:
        log.info("The project has changed. Training it...")
        old, self.training = self.assistant, True
        try:
            trained = await retrain(self._folder)
            new = await self.run(lambda: old.retrained(trained))
        except Exception as error:  # Whatever an edit breaks, the next one must be noticed.
            self.training_fault = str(error) if isinstance(error, HelprError) else repr(error)
            log.error("%s The previous model is still serving.", self.training_fault)
        else:
            self.model, self.training_fault = Model(new, Discretion(trained), model_id), None
            log.info("The new model is serving.")
            await self.run(old.learning.close)
        finally:
            self.training = False

    async def _tidy(self) -> None:
        while True:
            self.conversations.evict()
            await self.run(lambda: self._storage.expire(LOG, LIMITS.stored_idle))
            await self.run(lambda: self._storage.expire(AGENDA, SETTINGS.plan_idle))
            await asyncio.sleep(TIDY_SECONDS)


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service
