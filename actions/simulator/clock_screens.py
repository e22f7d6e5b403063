"""What the clock app draws: its alarms after a dump of Google's, its timers after a recording."""

import calendar
from collections.abc import Iterator
from datetime import time
from functools import partial

from .clock import switch_alarm, toggle_timer
from .handset import Handset
from .layouts import View
from .state import Timer

_ROWS, _ROWS_A_SWIPE = 5, 2


def clock_views(phone: Handset) -> Iterator[View]:
    own = f"{phone.state.foreground}:id/"
    return _timer_page(phone, own) if phone.clock_tab == "timers" else _alarm_list(phone, own)


def swipe_clock(phone: Handset, *, down: bool) -> None:
    state, is_timers = phone.state, phone.clock_tab == "timers"
    last = len(state.timers) - 1 if is_timers else len(state.alarms + state.alarms_off) - _ROWS
    step = (1 if is_timers else _ROWS_A_SWIPE) * (1 if down else -1)
    phone.clock_scroll = max(0, min(phone.clock_scroll + step, last))


def _alarm_list(phone: Handset, own: str) -> Iterator[View]:
    state = phone.state
    rows = [(it, True) for it in state.alarms] + [(it, False) for it in state.alarms_off]
    rows.sort(key=lambda row: (row[0].time, row[0].weekdays, row[0].title))
    first = max(0, min(phone.clock_scroll, len(rows) - _ROWS))
    yield View("RecyclerView", (0, 220, 1080, 2088), id=f"{own}alarm_recycler_view")
    for row, (alarm, on) in enumerate(rows[first : first + _ROWS]):
        top = 264 + 359 * row
        shown = f"{time.fromisoformat(alarm.time):%I:%M\u200a%p}".lstrip("0")
        days = ", ".join(calendar.day_name[day] for day in alarm.weekdays)
        days = "Every day" if len(alarm.weekdays) == 7 else days
        yield View("ViewGroup", (44, top, 1036, top + 337), id=f"{own}alarm_card_layout")
        if alarm.title:
            yield View("TextView", (88, top, 800, top + 44), alarm.title, id=f"{own}edit_label")
        yield View("TextView", (88, top + 44, 461, top + 205), shown, shown, f"{own}digital_clock")
        yield View("TextView", (88, top + 205, 512, top + 337), days, days, f"{own}days_of_week")
        flip, bounds = (
            partial(switch_alarm, phone, alarm, on=not on),
            (821, top + 205, 975, top + 337),
        )
        yield View("Switch", bounds, id=f"{own}onoff", checked=on, on_tap=flip)


def _timer_page(phone: Handset, own: str) -> Iterator[View]:
    timers = phone.state.timers[::-1]  # The newest is on top.
    if not timers:
        yield View("TextView", (127, 231, 954, 621), "00h 00m 00s", id=f"{own}timer_setup_time")
        return
    timer = timers[min(phone.clock_scroll, len(timers) - 1)]
    left = max(0, round(timer.paused_with or timer.due - phone.clock().timestamp()))
    shown = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}".lstrip("0:") or "0"
    yield View("TextView", (300, 800, 780, 1000), shown, id=f"{own}timer_time_text")
    yield View("TextView", (300, 680, 780, 780), timer.title or "Label", id=f"{own}timer_label")
    delete, toggle = partial(_delete, phone, timer), partial(toggle_timer, phone, timer)
    yield View(
        "Button", (60, 2100, 340, 2260), "Delete", "Delete", f"{own}left_button", on_tap=delete
    )
    label = "Start" if timer.paused_with else "Stop"
    yield View("ImageButton", (460, 2100, 620, 2260), "", label, f"{own}fab", on_tap=toggle)


def _delete(phone: Handset, timer: Timer) -> None:
    phone.state.timers = [each for each in phone.state.timers if each is not timer]
    phone.news.append("deleted a timer")
