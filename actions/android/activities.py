"""Finding and starting activities, and getting past the lock where one needs the screen."""

from ..device import DeviceError, LockedError, NoHandlerError, UnfinishedError, UnreachableError
from ..intents import Extra, Intent
from .output import Keyguard, Launch, judge_launch, parse_components, parse_keyguard
from .shell import Shell, shell_line

LAUNCHER = ("-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER")
QUERY = ("cmd", "package", "query-activities", "--components")

BEHIND_THE_LOCK = frozenset(
    f"android.intent.action.{name}"
    for name in ("SET_ALARM", "SET_TIMER", "DISMISS_ALARM", "DISMISS_TIMER", "SNOOZE_ALARM", "CALL")
)
"""The clock's and Telecom's handlers check no lock, and leave nothing to look at."""

# Checked on the phone, which saves two round trips. With `grep -q`, dumpsys would complain.
_IS_READY = (
    "! dumpsys window policy | grep -w showing=true >/dev/null"
    " && dumpsys power | grep mWakefulness=Awake >/dev/null"
)
_NOT_READY = "<not ready>"
_POLICY, _POWER = ("dumpsys", "window", "policy"), ("dumpsys", "power")
_WAKE, _DISMISS = ("input", "keyevent", 224), ("wm", "dismiss-keyguard")

_FAULTS = {
    Launch.REFUSED: (DeviceError, "utter_phone_refused"),
    Launch.NO_HANDLER: (NoHandlerError, "utter_no_handler"),
    Launch.FAILED: (DeviceError, "utter_launch_failed"),
    Launch.UNCERTAIN: (UnreachableError, "utter_launch_uncertain"),
    Launch.CHOOSER: (UnfinishedError, "utter_chooser"),
}


def target_arguments(intent: Intent) -> list[str]:
    """The part of an intent that decides who takes it."""
    options = {
        "-a": intent.action,
        "-t": intent.type,
        "-d": intent.data or intent.stream,
        "-p": intent.package,
    }
    return [word for flag, value in options.items() if value for word in (flag, value)]


def intent_arguments(intent: Intent) -> list[str]:
    arguments = target_arguments(intent)
    for key, value in intent.extras.items():
        flag, text = _typed(value)
        arguments += [flag, key, text]
    if intent.stream:
        # A grant covers -d but never an extra, so the URI stands in both.
        arguments += ["--eu", "android.intent.extra.STREAM", intent.stream]
        arguments.append("--grant-read-uri-permission")
    return arguments


def _typed(value: Extra) -> tuple[str, str]:
    match value:
        case bool():
            return "--ez", str(value).lower()
        case int():
            return "--ei" if abs(value) < 2**31 else "--el", str(value)
        case float():
            return "--ef", str(value)
        case str():
            return "--es", value
        case (str(), *_):
            return "--esa", ",".join(str(it).replace(",", "\\,") for it in value)
    return "--eial", ",".join(map(str, value))


def handlers(shell: Shell, intent: Intent) -> list[str]:
    """The packages that take the intent."""
    return list(parse_components(shell.read(*QUERY, *target_arguments(intent))))


def start_activity(shell: Shell, *arguments: str) -> None:
    """Whether the phone is locked or not."""
    _check_launch(shell.read("am", "start", "-W", *arguments))


def start_awake(shell: Shell, *arguments: str) -> None:
    launch = shell_line("am", "start", "-W", *arguments)
    line = f"{_IS_READY} || {shell_line(*_WAKE)} >/dev/null 2>&1; {launch}"
    _check_launch(shell.send(line, moves=True).text)


def start_unlocked(shell: Shell, *arguments: str) -> None:
    launch = shell_line("am", "start", "-W", *arguments)
    output = shell.send(f"{_IS_READY} && {launch} || echo '{_NOT_READY}'", moves=True).text
    # `am` speaks before it starts anything, so nothing is started twice.
    if _NOT_READY in output and "Starting" not in output:
        unlock(shell)
        return start_activity(shell, *arguments)
    return _check_launch(output)


def _check_launch(output: str) -> None:
    if (verdict := judge_launch(output)) in _FAULTS:
        error, say = _FAULTS[verdict]
        raise error(say)


def is_locked(shell: Shell) -> bool:
    keyguard = _keyguard(shell)
    return keyguard.showing and keyguard.secure and not keyguard.trusted


def unlock(shell: Shell) -> None:
    """Wakes the phone and swipes its lock away. Behind a PIN a launch would succeed unseen."""
    shell.ahead(_POLICY, _POWER)
    keyguard, is_awake = _keyguard(shell), "mWakefulness=Awake" in shell.read(*_POWER)
    if keyguard.showing:
        shell.ahead(_WAKE, _DISMISS, _POLICY)
    if keyguard.showing or not is_awake:
        shell.run(*_WAKE)
    if keyguard.showing:
        shell.run(*_DISMISS)
        # A secure lock may still give way, to a face or a trusted place.
        tries = 2 if keyguard.secure else 4
        if not shell.wait_for(lambda: not _keyguard(shell).showing, tries):
            raise LockedError("utter_phone_locked")


def _keyguard(shell: Shell) -> Keyguard:
    return parse_keyguard(shell.read(*_POLICY))
