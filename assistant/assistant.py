"""The assistant of one user: a trained project, their device and their memory."""

from collections.abc import Callable
from contextlib import ExitStack
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Self

from ..nlu.apps.prediction import AppPrediction
from ..nlu.commands.completeness import Completeness
from ..nlu.commands.reader import Reader
from ..nlu.commands.routines.names import name_fault
from ..nlu.english.mishearings import Either
from ..nlu.habits.noticing import HabitMining
from ..nlu.parse import Context, Parse
from ..policies.effects import Utter
from ..policies.rasa.responses import has_placeholder, render
from ..policies.rasa.tracker import Tracker
from ..policies.world import World
from .clock import local_now
from .conversation import Conversation, checked
from .devices.choice import open_devices
from .directory import Directory
from .folders import home_folder
from .locale import day_first
from .memory.learning import Learning
from .memory.phone_usage import UsageReader
from .memory.profile import StoredProfile
from .memory.store import Memory
from .project import Project, load_project
from .project.plugins import load_actions
from .training.pipelines import load_encoder
from .training.trained import TrainedProject, with_models
from .triggers.store import Schedules
from .triggers.watcher import Watcher
from .turn import Draft, Turn

if TYPE_CHECKING:
    from .speech.hearing import Hearing


class Assistant:
    """Use it in a `with` block, or call `close`.

    `project` is a project's folder; by default the current one if it holds a domain, else the
    built-in assistant. `device` is "auto", "desktop", "sim", "sim:FILE" or a phone's serial.
    `home` is the profile's folder, and `clock` gives the time with its zone.
    """

    def __init__(
        self,
        project: TrainedProject | Path | str | None = None,
        *,
        device: str = "auto",
        home: Path | str | None = None,
        clock: Callable[[], datetime] = local_now,
    ) -> None:
        if isinstance(project, TrainedProject):
            files, actions = project.project, project.actions
        else:
            files = load_project(None if project is None else Path(project))
            actions = load_actions(files, strict=False)
        self.clock = clock
        self.home = home_folder() if home is None else Path(home)
        # A project without actions has no use for a phone, so none is looked for.
        idle = device == "auto" and not actions
        # First, so that the phone's apps and contacts are read while the models load.
        self.devices = open_devices("desktop" if idle else device, files, self.home, clock)
        with ExitStack() as on_failure:
            on_failure.callback(self.devices.close)
            project = (
                project if isinstance(project, TrainedProject) else with_models(files, actions)
            )
            on_failure.pop_all()
        self.trained = project
        self.learning = Learning(project.pipeline, Memory(self.home), load_encoder())
        self.usage = UsageReader(self.devices, self.learning)
        self.profile = self.devices.profile = StoredProfile(self.learning.memory)
        self.watcher = self.devices.watcher = Watcher(Schedules(self.learning.memory), self.devices)
        self._directory = Directory().of(self.devices.snapshot(), self.profile.facts())
        self._catalogue = {each.package: each for each in self.project.training.apps}
        self._hearing: Hearing | None = None
        self._loading = Lock()
        self._conversation = self.conversation()

    @property
    def project(self) -> Project:
        return self.trained.project

    def conversation(self, tracker: Tracker | None = None) -> Conversation:
        """A new conversation, with its own questions, plan and context."""
        return Conversation(self, tracker or Tracker())

    def say(self, turn: str | Path) -> Turn:
        """One turn of the assistant's own conversation: text, or the path of a recording."""
        self.settle()
        talk = self._conversation
        return talk.hear(turn) if isinstance(turn, Path) else talk.turn(turn)

    def settle(self) -> None:
        """Waits for what is being learned in the background."""
        self.usage.wait()
        self.learning.settle()

    def due(self, *, may_ask: bool = True) -> list[Turn]:
        """Carries out what the phone or the clock has made due, and returns those turns."""
        return self._conversation.due(may_ask=may_ask)

    @property
    def is_waiting(self) -> bool:
        """Whether this conversation waits for something. Schedules wait without one."""
        return self._conversation.is_waiting

    def parse(self, said: str | Path) -> Parse:
        """What the words or the recording mean. Nothing is run, and no conversation hears them."""
        if isinstance(said, Path):
            draft = self.hearing().hear(said, self._parsed_only)
            return draft.parse if draft else Parse("")
        return self.learning.pipeline.parse(checked(said), self.context())

    def context(self, history: tuple[str, ...] = ()) -> Context:
        known = self._directory = self._directory.of(self.devices.snapshot(), self.profile.facts())
        names = known.contacts, known.app_names, known.apps
        return Context(self.clock(), *names, history, day_first(), self.devices.device.is_phone)

    def world(self, history: tuple[str, ...] = ()) -> World:
        context, actions = self.context(history), self.trained.actions
        world = World(
            context,
            actions,
            self._directory.addresses,
            self._directory.snapshot.contacts_problem,
            self.learning.routines(),
            lambda action, arguments: self.devices.advise(actions[action], arguments),
            facts=self._directory.facts,
            book=self._directory.snapshot.book,
            catalogue=self._catalogue,
            name_fault=partial(name_fault, reader=self.reader(context)),
            schedules=self.watcher.schedules(),
            running_notice=self.watcher.notice,
            words=self.words,
            requests=self.learning.pipeline.requests,
            says=partial(has_placeholder, self.project.domain),
            habits=self.learning.pipeline.find(HabitMining),
            is_verb=self.reader(context).is_instruction,
        )
        if apps := self.learning.pipeline.find(AppPrediction):
            return replace(
                world,
                rank_apps=lambda said, action, who: apps.rank(said, action, context, who or None),
                next_app=lambda used: apps.next_app(replace(context, history=used)),
            )
        return world

    def reader(self, context: Context) -> Reader:
        return Reader(self.learning.pipeline, self.trained.speech, self.trained.actions, context)

    def hearing(self) -> "Hearing":
        """The recognisers, which load on first use."""
        from .speech.hearing import load_hearing

        with self._loading:
            self._hearing = self._hearing or load_hearing(self.project, self.context)
        return self._hearing

    def retrained(self, trained: TrainedProject) -> Self:
        """A successor on the same device and profile. This one can still finish its turns."""
        new = copy(self)
        new.trained, new._hearing = trained, None
        if self._hearing:
            new.hearing()
        new.learning = Learning(trained.pipeline, Memory(self.home), load_encoder())
        new.usage = UsageReader(new.devices, new.learning)
        new.profile = new.devices.profile = StoredProfile(new.learning.memory)
        new.watcher.store = Schedules(new.learning.memory)
        new._conversation = new.conversation()
        return new

    def close(self) -> None:
        self.usage.wait()
        self.learning.close()
        self.devices.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def words(self, utter: Utter) -> str:
        domain = self.project.domain
        return render(utter, domain, Tracker()).text if utter.response in domain.responses else ""

    def _parsed_only(self, text: str | Either) -> Draft:
        parse = self.parse(text if isinstance(text, str) else text.texts[0])
        return Draft(
            parse, "", Completeness.COMPLETE, not parse.is_unknown, exact_words_matter=True
        )
