"""`am`, and what the phone's apps do with the intents that it starts."""

from collections.abc import Callable
from urllib.parse import parse_qsl, unquote, urlsplit

from ..android.shell import Reply
from .clock import CLOCK_EFFECTS, EXTRA
from .handset import Handset, complaint, printed, thrown, unknown_command
from .packages import CHOOSER, TELECOM, Request, component_of, preferred, read_request, resolve
from .recorded import reopen
from .state import LAUNCHER, Message, Notification, Player

_EMERGENCY = ("112", "911")
_CHATS = ("sms", "messaging", "email")


def activity_manager(phone: Handset, arguments: list[str]) -> Reply:
    match arguments:
        case ["kill", _]:  # Only a process that is doing nothing.
            return Reply()
        case [("force-stop" | "stop-app") as how, package] if (
            how == "force-stop" or phone.state.android >= 13
        ):
            state = phone.state
            state.notifications = [
                it for it in state.notifications if not (it.ongoing and it.app == package)
            ]
            state.playing &= not (state.player and state.player.app == package)
            if phone.state.foreground == package:
                phone.bring_up(LAUNCHER)
            phone.news.append(f"closed {phone.name_of(package)}")
            return Reply()
        case [("start" | "broadcast") as command, *rest]:
            try:
                request = read_request(rest)
                return _start(phone, request) if command == "start" else _broadcast(phone, request)
            except ValueError as error:
                return thrown(command, f"IllegalArgumentException: {error}")
    return unknown_command(" ".join(arguments[:1]))


def _broadcast(phone: Handset, request: Request) -> Reply:
    path = request.data.removeprefix("file://")
    if request.action.endswith("MEDIA_SCANNER_SCAN_FILE") and path in phone.files:
        phone.state.pictures.append(path.removeprefix("/sdcard/"))
    return printed(f"Broadcasting: {request}", "Broadcast completed: result=0")


def _start(phone: Handset, request: Request) -> Reply:
    starting = f"Starting: {request}"
    waits = "-W" in request.switches
    takers = resolve(phone, request)
    if not takers:
        error = f"Error: Activity not started, unable to resolve {request}"
        if request.component:
            error = f"Error type 3\nError: Activity class {{{request.component}}} does not exist."
        code = int(phone.state.android >= 15)
        if waits:
            return printed(starting, error, code=code)
        return Reply(printed(starting).stdout, complaint(error, code).stderr, code)
    package = preferred(phone, takers)
    lines = [starting]
    if package == phone.state.foreground and not request.data:
        lines.append(
            "Warning: Activity not started, its current task has been brought to the front"
        )
    if package:
        _deliver(phone, package, request)
    else:
        phone.news.append("asked which app to use")
    status = "timeout" if "slow_launch" in phone.state.faults else "ok"
    activity = component_of(package) if package else CHOOSER
    return printed(*lines, *((f"Status: {status}", f"Activity: {activity}", "Complete") * waits))


def _deliver(phone: Handset, package: str, request: Request) -> None:
    if package == TELECOM:
        return _call(phone, unquote(request.data.removeprefix("tel:")))
    verb = request.action.rpartition(".")[2]
    if not request.extras.get(f"{EXTRA}SKIP_UI") and verb != "DISMISS_TIMER":
        phone.bring_up(package, unquote(request.data) or str(request.extras.get("query", "")))
        reopen(phone)
    if verb in _EFFECTS:
        deed = _EFFECTS[verb](phone, request)
    elif request.data and phone.kind_of(package) in _CHATS:
        deed = _open_chat(phone, request)
    else:
        if request.data.startswith("google.navigation:") or "navigate=yes" in request.data:
            _guide(phone, package)
        showing = f" at {phone.state.showing}" if phone.state.showing else ""
        deed = f"opened {phone.name_of(package)}{showing}"
    return phone.news.append(deed)


def _guide(phone: Handset, package: str) -> None:
    turn = Notification(package, "Head north", "", ongoing=True, category="navigation")
    phone.state.notifications += [turn] * (turn not in phone.state.notifications)


def _video_camera(phone: Handset, request: Request) -> str:
    phone.state.showing = "video"
    return "opened the video camera"


def _call(phone: Handset, number: str) -> None:
    dialler = next((app for app in phone.state.apps if phone.kind_of(app) == "dialer"), LAUNCHER)
    phone.bring_up(dialler, f"tel:{number}")
    if number in _EMERGENCY or phone.state.airplane or "no_signal" in phone.state.faults:
        phone.news.append(f"could not call {number}")
    else:
        phone.connect(number)
        phone.committed(f"called {phone.person_at(number)}")


def _open_chat(phone: Handset, request: Request) -> str:
    link = urlsplit(request.data)
    query = dict(parse_qsl(link.query))
    to = query.get("phone") or unquote((link.fragment or link.path).rpartition("/")[2])
    text = request.extras.get("sms_body") or query.get("text") or query.get("body", "")
    to = f"+{to}" if link.netloc and to.isdecimal() else to
    app = phone.state.foreground
    phone.state.draft = Message(app, to, text, query.get("subject", ""))
    phone.state.showing = ""
    return f"opened a draft to {phone.person_at(to)} in {phone.name_of(app)}"


def _share(phone: Handset, request: Request) -> str:
    stream = request.extras.get("android.intent.extra.STREAM", "")
    app = phone.state.foreground
    if stream and not (
        "--grant-read-uri-permission" in request.switches and request.data == stream
    ):
        return f"gave {phone.name_of(app)} a picture that it may not read"
    text, subject = (
        request.extras.get(f"android.intent.extra.{it}", "") for it in ("TEXT", "SUBJECT")
    )
    to = "".join(request.extras.get("android.intent.extra.EMAIL", [])[:1])
    phone.state.draft = Message(app, to, text, subject, attachment=stream)
    phone.is_picking = bool(stream) and phone.kind_of(app) in ("sms", "messaging")
    return f"handed {'a picture' if stream else 'some text'} to {phone.name_of(app)}"


def _draft_event(phone: Handset, request: Request) -> str:
    phone.state.draft = Message(phone.state.foreground, subject=request.extras.get("title", ""))
    return "opened a new event, not yet saved"


def _play(phone: Handset, request: Request) -> str:
    state = phone.state
    if "only_searches" in state.faults:
        return f"searched for {state.showing} in {phone.name_of(state.foreground)}"
    state.playing, state.player = True, Player(state.foreground, state.showing)
    return f"played {state.showing} in {phone.name_of(state.foreground)}"


_EFFECTS: dict[str, Callable[[Handset, Request], str]] = {
    "SEND": _share,
    "VIDEO_CAMERA": _video_camera,
    "INSERT": _draft_event,
    **CLOCK_EFFECTS,
    "MEDIA_PLAY_FROM_SEARCH": _play,
}
