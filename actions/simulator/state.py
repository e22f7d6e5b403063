"""Everything that the simulated phone holds. A `phone:` in YAML gives any of these keys."""

import calendar
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Literal, TypeAlias

LAUNCHER = "com.google.android.apps.nexuslauncher"

Fault: TypeAlias = Literal[
    "unplugged",
    "unauthorized",
    "offline",
    "hung",
    "unplugs_on_commit",
    "slow_launch",
    "contacts_denied",
    "sms_denied",
    "call_log_denied",
    "input_denied",
    "settings_denied",
    "stuck_switches",
    "clock_ignores_dismissal",
    "no_shutter",
    "no_signal",
    "no_calendar_account",
    "calendar_denied",
    "secure_screen",
    "unreadable_screen",
    "wrong_chat",
    "two_send_buttons",
    "translated",
    "only_searches",
    "two_displays",
]


@dataclass
class Person:
    name: str
    numbers: dict[str, str] = field(default_factory=dict)
    """By label: mobile, home, work."""
    emails: dict[str, str] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)
    birthday: str = ""
    """1990-06-14, or --06-14."""


@dataclass
class Text:
    """An SMS in the inbox."""

    number: str
    text: str
    minutes_ago: float = 0
    read: bool = False


@dataclass
class PastCall:
    number: str
    kind: Literal["missed", "received", "made", "declined"] = "missed"
    minutes_ago: float = 0


@dataclass
class Message:
    app: str
    to: str = ""
    text: str = ""
    subject: str = ""
    attachment: str = ""
    stuck: bool = False
    """Send was pressed without a signal."""
    at: str = field(default="", compare=False)
    """When it was sent, in ISO 8601."""


@dataclass
class Alarm:
    time: str
    """HH:MM."""
    days: list[str] = field(default_factory=list)
    title: str = ""
    due: float = field(default=0, compare=False)
    """Its next ring, in epoch seconds. The phone fills it in."""
    fleeting: bool = field(default=False, compare=False)
    """It is deleted once it has rung, as one that an intent set is."""

    def __post_init__(self) -> None:
        self.time = f"{datetime.strptime(self.time, '%H:%M'):%H:%M}"
        if len(self.weekdays) != len(self.days):
            raise ValueError("days are written like Monday, each once")

    @property
    def weekdays(self) -> list[int]:
        given = [day[:3].title() for day in self.days]
        return [day for day, name in enumerate(calendar.day_abbr) if name in given]


@dataclass
class Timer:
    seconds: int
    title: str = ""
    due: float = field(default=0, compare=False)
    paused_with: float = 0
    """The seconds left, while it is paused."""


@dataclass
class Event:
    title: str
    start: int
    """Epoch milliseconds."""
    end: int
    place: str = ""
    alert: bool = False
    id: int = 0
    calendar: str = ""
    all_day: bool = False
    """Its start and end are then at midnight UTC."""
    rule: str = ""
    """An iCalendar RRULE."""
    skips: str = ""
    """An iCalendar EXDATE."""
    zone: str = ""
    description: str = ""
    warnings: list[int] = field(default_factory=list)
    """Alerts ahead of its start, in minutes."""
    guests: list[str] = field(default_factory=list)
    declined: bool = False
    read_only: bool = False


@dataclass
class Notification:
    app: str
    title: str = ""
    text: str = ""
    ongoing: bool = False
    work: bool = False
    """It is in the work profile."""
    minutes_ago: float | None = None
    category: str = ""
    """Android's, such as msg or missed_call."""
    group: str = ""
    """The group chat that `title` wrote in."""
    earlier: list[str] = field(default_factory=list)
    """The chat's unread messages before `text`, oldest first."""


@dataclass
class Player:
    """The media session."""

    app: str
    title: str = ""
    artist: str = ""
    album: str = ""
    position: float = 0
    """Seconds into the track."""
    skips: int = 10
    """How many seconds fast-forward and rewind move it. With 0, it ignores them."""
    updated: float = field(default=0, compare=False)
    """When it was at that position, in epoch seconds. The phone fills it in."""


@dataclass
class Use:
    """An app came to the screen."""

    app: str
    at: str
    """ISO 8601; without an offset, in the phone's zone. With `days`, HH:MM."""
    days: list[str] = field(default_factory=list)
    """It did so on these days of the past week, whatever the date."""

    def __post_init__(self) -> None:
        if self.days:
            Alarm(self.at, self.days)  # They are written alike.
        else:
            datetime.fromisoformat(self.at)

    def times(self, now: datetime) -> list[datetime]:
        if not self.days:
            at = datetime.fromisoformat(self.at)
            return [at.astimezone(now.tzinfo) if at.tzinfo else at.replace(tzinfo=now.tzinfo)]
        weekly = Alarm(self.at, self.days)
        today = datetime.combine(now, time.fromisoformat(weekly.time), now.tzinfo)
        week = (today - timedelta(days=back) for back in range(8))
        # Nobody is punctual, so each day runs a few minutes late.
        late = (it + timedelta(minutes=it.day * 7 % 11) for it in week)
        return [it for it in late if it.weekday() in weekly.weekdays and (now - it).days < 7]


@dataclass
class Visit:
    """The user's way through a recorded app. A screen is known by its digest."""

    trail: list[str] = field(default_factory=list)
    """The back stack, with the screen in view last."""
    previous: str = ""
    focus: str = ""
    """The bounds of the field that takes text."""
    edits: dict[str, str] = field(default_factory=dict)
    """By their bounds, the fields on this screen whose text has changed."""
    flipped: list[str] = field(default_factory=list)
    swaps: dict[str, str] = field(default_factory=dict)
    """What was typed in place of the recording's own text."""


@dataclass
class PhoneState:
    model: str = "Simulated phone"
    android: Literal[9, 10, 11, 12, 13, 14, 15] = 14
    connection: Literal["usb", "wifi"] = "usb"
    lock: Literal["none", "swipe", "pin"] = "none"
    """What stands before the home screen now."""
    locks_with: Literal["none", "swipe", "pin"] = "swipe"
    """What stands there once the phone has been put to sleep."""
    awake: bool = True
    faults: list[Fault] = field(default_factory=list)

    apps: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    """The name in a package's APK."""
    handles: dict[str, list[str]] = field(default_factory=dict)
    """Intent actions and URI prefixes that a package takes, beyond the catalogue's."""
    contacts: list[Person] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    """Paths under /sdcard, oldest first."""
    notifications: list[Notification] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    calls: list[PastCall] = field(default_factory=list)
    incoming: str | None = None
    """The number of a call that is ringing."""
    usage: list[Use] = field(default_factory=list)
    calendars: list[str] = field(default_factory=lambda: ["me@example.com"])
    """The accounts, each of which has a primary calendar."""

    wifi: bool = True
    bluetooth: bool = True
    airplane: bool = False
    dnd: bool = False
    alarms_silenced: bool = False
    volume: int = 50
    ring_volume: int = 70
    alarm_volume: int = 85
    brightness: int = 50
    brightest: int = 255
    """The top of the maker's scale for the brightness setting."""
    battery: int = 80
    charging: bool = False
    network: str = ""
    """The Wi-Fi network in reach, which it joins while Wi-Fi is on."""
    networks: list[str] = field(default_factory=list)
    """The others that it has saved."""
    connected: list[str] = field(default_factory=list)
    """The Bluetooth devices in reach."""
    paired: list[str] = field(default_factory=list)
    """The others that it knows."""
    settings: dict[str, str] = field(default_factory=dict)
    """Whatever else `settings put` wrote, as "table/key"."""

    foreground: str = LAUNCHER
    showing: str = ""
    """The link or query that the app in front was opened with."""
    screen: str = ""
    """The path of a uiautomator dump to show."""
    recordings: list[str] = field(default_factory=list)
    """The paths of recorded apps."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """Where each of those apps has got to. The phone fills it in."""
    tapped: list[str] = field(default_factory=list)
    """The labels of what was tapped in them, oldest first."""
    notes: list[str] = field(default_factory=list)
    call: str | None = None
    held: str | None = None
    """The number of a call that is on hold."""
    speaker: bool = False
    call_muted: bool = False
    filming: bool = False
    playing: bool = False
    track: int = 1
    player: Player | None = None
    draft: Message | None = None
    sent: list[Message] = field(default_factory=list)
    alarms: list[Alarm] = field(default_factory=list)
    alarms_off: list[Alarm] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    ringing: bool = False
    events: list[Event] = field(default_factory=list)

    @property
    def previous_app(self) -> str:
        """The one that was in front before this one."""
        opened = [each.app for each in self.usage if not each.days]
        return opened[-2] if len(opened) > 1 else LAUNCHER

    def __post_init__(self) -> None:
        if not all(0 <= level <= 100 for level in (self.volume, self.brightness, self.battery)):
            raise ValueError("volume, brightness and battery must be from 0 to 100")
        if self.brightest < 255:
            raise ValueError("brightest must be 255 or more")
