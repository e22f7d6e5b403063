"""`@action`: one typed function with a few example sentences is a whole skill."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, get_type_hints, overload

from ..device import Device
from .parameters import Parameter, describe_parameter
from .profile import Supplied
from .result import Advice, Ask, Outcome

Function: TypeAlias = Callable[..., Outcome | Ask | str | None]
Adviser: TypeAlias = Callable[..., Advice | None]

Role: TypeAlias = Literal[
    "opens",
    "looks_up",
    "shows",
    "silences",
    "hushes",
    "skips",
    "resumes",
    "reads_on",
    "on_screen",
    "watches",
    "reminds",
    "schedules",
    "unschedules",
    "lists_schedules",
    "finds_places",
    "finds_events",
    "adds_events",
    "invites",
    "reacts",
    "adds_up",
]
"""What the dialog may use an action for; docs/actions.md explains each."""

DEFAULT_TIMEOUT = 12.0


@dataclass(frozen=True)
class Action:
    name: str
    function: Function
    parameters: tuple[Parameter, ...] = ()
    """What is asked of the user, in order. The device is not among them."""
    examples: tuple[str, ...] = ()
    """Sentences with Rasa's annotations: "weather in [Oslo](city)"."""
    confirm: bool | str = False
    """Whether it needs a yes; as a string, the question, with {placeholders}."""
    reads_only: bool = False
    """It changes nothing, so it may run before the speaker has surely finished."""
    needs_phone: bool = False
    advise: Adviser | None = None
    """Takes any of the function's arguments by name, and does no I/O."""
    undo: str | None = None
    """The action that takes this one back, when the user corrects a finished request."""
    timeout: float = DEFAULT_TIMEOUT
    """Seconds until it is reported as hung."""
    subject: str = ""
    """The noun that "it" stands for afterwards, such as "volume"."""
    stop: str | None = None
    """The action that "stop" runs afterwards."""
    share: str | None = None
    """The action that "send it" runs afterwards."""
    opposite: str | None = None
    """The action that ends this one after "for an hour" or "cancel", if it has no undo."""
    roles: tuple[Role, ...] = ()
    device_parameter: str | None = None
    supplied: Mapping[str, type] = field(default_factory=dict, compare=False)
    """The other parameters that Helpr fills, such as the `Profile`."""

    def takes(self, heard: str) -> Parameter | None:
        """The first parameter that listens for that."""
        return next((each for each in self.parameters if each.hears == heard), None)

    @property
    def is_repeatable(self) -> bool:
        """False of a one-off such as a sum, and of a reaction such as "snooze" or "hang up"."""
        is_about_an_entry = self.takes("entry") and "shows" not in self.roles
        reacts = {"reacts", "silences", "skips", "on_screen"} & {*self.roles}
        return not (is_about_an_entry or reacts or self.takes("sentence") or self.takes("hand_off"))

    def parameter(self, name: str) -> Parameter:
        return next(each for each in self.parameters if each.name == name)

    def __call__(self, *args: Any, **kwargs: Any) -> Outcome | Ask | str | None:
        return self.function(*args, **kwargs)


@overload
def action(function: Function, /) -> Action: ...
@overload
def action(
    *,
    examples: Sequence[str] = (),
    confirm: bool | str = False,
    reads_only: bool = False,
    needs_phone: bool = False,
    advise: Adviser | None = None,
    undo: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    subject: str = "",
    stop: str | None = None,
    share: str | None = None,
    opposite: str | None = None,
    roles: tuple[Role, ...] = (),
) -> Callable[[Function], Action]: ...
def action(
    function: Function | None = None, /, *, examples: Sequence[str] = (), **options: Any
) -> Action | Callable[[Function], Action]:
    """Makes a function an action, under the function's name. `Action` describes the options."""
    if isinstance(examples, str):
        raise TypeError("examples must be a list of sentences")

    def define(function: Function) -> Action:
        if not inspect.isfunction(function) or inspect.iscoroutinefunction(function):
            raise TypeError("put @action or @action(examples=[...]) on a plain 'def' function")
        hints = get_type_hints(function)
        declared = inspect.signature(function).parameters
        device = next((name for name in declared if _is_a(Device, hints.get(name))), None)
        supplied = {name: hints[name] for name in declared if _is_a(Supplied, hints.get(name))}
        parameters = tuple(
            describe_parameter(parameter, hints.get(name))
            for name, parameter in declared.items()
            if name != device and name not in supplied
        )
        return Action(
            function.__name__,
            function,
            parameters,
            tuple(examples),
            device_parameter=device,
            supplied=supplied,
            **options,
        )

    return define if function is None else define(function)


def _is_a(base: type, hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, base)
