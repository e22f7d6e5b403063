"""`dumpsys` and `getprop`."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from ..android.shell import Reply
from .clock import expired_timers, firing_alarms
from .handset import Handset, complaint, printed
from .links import LINK_DUMPS
from .packages import component_of
from .people import call_state, notification_records
from .player import sessions

_LONGEST_VISIT = timedelta(minutes=1)
"""The log holds only when an app came up, so it is taken to have stayed at most this long."""


def dumpsys(phone: Handset, arguments: list[str]) -> Reply:
    state = phone.state
    match arguments:
        case ["activity", *_]:
            key = "topResumedActivity=" if state.android >= 13 else "mResumedActivity: "
            record = f"ActivityRecord{{8079d7e u0 {component_of(state.foreground)} t42}}"
            return printed(
                "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)", f"    {key}{record}"
            )
        case ["window", *_]:
            showing, secure = (
                str(it).lower() for it in (state.lock != "none", state.lock == "pin")
            )
            return printed(
                "    KeyguardServiceDelegate", f"      showing={showing}", f"      secure={secure}"
            )
        case ["power"]:
            return printed(
                "Power Manager State:", f"  mWakefulness={'Awake' if state.awake else 'Asleep'}"
            )
        case ["telephony.registry"]:
            return printed("last known state:", "  Phone Id=0", *call_state(phone))
        case ["telecom"]:
            call = f"    [Call id=TC@{phone.calls_placed}, state=ACTIVE, handle=tel:********]"
            held = "    [Call id=TC@0, state=ON_HOLD, handle=tel:********]"
            calls = [call] * bool(state.call) + [held] * bool(state.held)
            return printed("CallsManager:", "  mCalls:", *calls, "  mState:")
        case ["display"]:
            return printed("Display Power Controller:", *_display(phone))
        case ["media_session"]:
            return printed("MEDIA SESSION SERVICE (dumpsys media_session)", *sessions(phone))
        case ["battery"]:
            status = f"  status: {2 if state.charging else 3}"
            return printed(
                "Current Battery Service state:",
                f"  AC powered: {str(state.charging).lower()}",
                "  USB powered: false",
                "  Wireless powered: false",
                status,
                f"  level: {state.battery}",
                "  scale: 100",
            )
        case [service] if service in LINK_DUMPS:
            return printed(*LINK_DUMPS[service](state))
        case ["notification", *options]:
            return printed(*_notifications(phone, redact="--noredact" not in options))
        case ["usagestats", *options]:
            return printed(*_usage(phone, options))
    return complaint(f"Can't find service: {''.join(arguments[:1])}", 0)


def getprop(phone: Handset, arguments: list[str]) -> Reply:
    android = phone.state.android
    properties = {
        "ro.product.model": phone.state.model,
        "ro.product.manufacturer": "Helpr",
        "ro.serialno": "SIMULATED-" + phone.state.model.replace(" ", "-"),
        "ro.build.version.release": android,
        "ro.build.version.sdk": android + (20 if android >= 13 else 19),
        "persist.sys.timezone": _zone_name(phone.clock()),
    }
    if arguments:
        return printed(str(properties.get(arguments[0], "")))
    return printed(*(f"[{key}]: [{value}]" for key, value in properties.items()))


def _zone_name(now: datetime) -> str:
    hours = (now.utcoffset() or timedelta()) // timedelta(hours=1)
    return getattr(now.tzinfo, "key", None) or (f"Etc/GMT{-hours:+}" if hours else "UTC")


def _display(phone: Handset) -> Iterator[str]:
    """Android 11 turned the brightness into a fraction, and 14 renamed it."""
    state = phone.state
    if state.android < 11:
        yield f"  mScreenBrightnessRangeMaximum={state.brightest}"
    else:
        key = "mCurrentScreenBrightness" + ("Setting" if state.android < 14 else "")
        yield "  mScreenBrightnessRangeMaximum=1.0"
        yield f"  {key}={state.brightness / 100}"


def _notifications(phone: Handset, redact: bool) -> Iterator[str]:
    yield "Current Notification Manager state:"
    if phone.state.notifications or phone.state.ringing:
        yield "  Notification List:"
    yield from _clock_notifications(phone)
    yield from notification_records(phone, redact)


def _clock_notifications(phone: Handset) -> Iterator[str]:
    """After DeskClock's AlarmNotifications and TimerNotificationBuilder."""
    clock = next((app for app in phone.state.apps if phone.kind_of(app) == "clock"), "android")
    for due, category, buttons in (
        (firing_alarms(phone), " category=alarm", ("Snooze", "Dismiss")),
        (expired_timers(phone), "", ("Stop", "Add 1 min")),
    ):
        if due:
            yield f"    NotificationRecord(0x0: pkg={clock}: Notification(flags=0x162{category}))"
            yield "            fullscreenIntent=PendingIntent{8d8d397}"
            for place, label in enumerate(buttons):
                yield f'                [{place}] "{label}" -> PendingIntent{{7a1b56d}}'


def _usage(phone: Handset, options: list[str]) -> Iterator[str]:
    """Without `file`, only 24 hours. Android 9 knows no `file`, and prints the usual dump."""
    old = phone.state.android < 10
    stored = options[:1] == ["file"] and not old
    now = phone.clock()
    since = now - timedelta(days=10 if stored else 1)
    kinds = (
        ("MOVE_TO_FOREGROUND", "MOVE_TO_BACKGROUND")
        if old
        else ("ACTIVITY_RESUMED", "ACTIVITY_PAUSED")
    )
    yield "user=0 "
    yield "    events" if stored else '  Last 24 hour events (timeRange="")'
    for app, *times in _visits(phone):
        for kind, at in zip(kinds, times, strict=True):
            if since <= at <= now:
                exact = stored or "-c" in options
                time = int(at.timestamp() * 1000) if exact else f'"{at:%Y-%m-%d %H:%M:%S}"'
                yield f"    time={time} type={kind} package={app} class={app}.Main flags=0x0 "
    yield "  In-memory daily stats"


def _visits(phone: Handset) -> Iterator[tuple[str, datetime, datetime]]:
    now = phone.clock()
    uses = [(at, use.app) for use in phone.state.usage for at in use.times(now)]
    uses.sort(key=lambda use: use[0])
    for place, (at, app) in enumerate(uses):
        following = [later for later, _ in uses[place + 1 : place + 2]]
        yield app, at, min([at + _LONGEST_VISIT, *following])
