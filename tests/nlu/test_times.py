import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from helpr.nlu.english.numbers import find_money, find_numbers, spoken_digits
from helpr.nlu.english.time.durations import find_durations
from helpr.nlu.english.time.times import combined, find_moments

NEW_YORK = ZoneInfo("America/New_York")
NOW = datetime(2026, 3, 4, 11, 50, tzinfo=NEW_YORK)  # A Wednesday; the clocks change on the 8th.


def moment(text, now=NOW):
    return combined(span.value for span in find_moments(text, now))


def when(text, now=NOW):
    return f"{moment(text, now).resolve(now):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "quarter to eight": "03-04 19:45",
        "wake me at a quarter to eight": "03-05 07:45",
        "seven oh five": "03-04 19:05",
        "wake me up at 7 oh 5": "03-05 07:05",
        "tomorrow at six p m": "03-05 18:00",
        "Tomorrow at 6 p.m.": "03-05 18:00",
        "alarm for one pm": "03-04 13:00",
        "alarm in twenty minutes": "03-04 12:10",
        "in half an hour": "03-04 12:20",
        "two hours from now": "03-04 13:50",
        "set an alarm for 7.30 am": "03-05 07:30",
        "set an alarm for 730": "03-04 19:30",
        "alarm for 1130pm": "03-04 23:30",
        "alarm for 7-30 a.m.": "03-05 07:30",
        "set an alarm for seven thirty five in the morning": "03-05 07:35",
        "set an alarm for 6 tomorrow": "03-05 06:00",
        "set a 6:15 alarm for tomorrow morning": "03-05 06:15",
        "meeting tomorrow at 3": "03-05 15:00",
        "at 07:30": "03-05 07:30",
        "at 18:45": "03-04 18:45",
        "half past six in the evening": "03-04 18:30",
        "at half seven": "03-04 19:30",
        "at ten to eight": "03-04 19:50",
        "twenty five past 9 am": "03-05 09:25",
        "ten minutes to noon": "03-05 11:50",
        "quarter to one": "03-04 12:45",
        "noon": "03-04 12:00",
        "12 am": "03-05 00:00",
        "midnight": "03-05 00:00",
        "friday at midnight": "03-07 00:00",
        "tonight": "03-04 20:00",
        "tonight at 1": "03-05 01:00",
        "nine o'clock tonight": "03-04 21:00",
        "8": "03-04 20:00",
        "dinner on Friday at 7": "03-06 19:00",
        "next Friday": "03-13 09:00",
        "Wednesday at 5pm": "03-04 17:00",
        "on Wednesday at 9am": "03-11 09:00",
        "the day after tomorrow": "03-06 09:00",
        "the 3rd of March": "03-03 09:00",
        "April twenty first at four": "04-21 16:00",
        "on June 5 at 10:15": "06-05 10:15",
        "on the twenty second": "03-22 09:00",
        "2026-05-17": "05-17 09:00",
        "in three days at 4 pm": "03-07 16:00",
        "remind me tomorrow to call the bank at five": "03-05 17:00",
        "remind me at 5 to buy 2 apples": "03-04 17:00",
        "every weekday at 7": "03-05 07:00",
        "from 2 to 3": "03-04 14:00",
    }.items(),
)
def test_times(text, expected):
    assert when(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "a table for 2",
        "book it for four people",
        "set the volume to 5",
        "twelve minute timer",
        "timer for 5 minutes",
        "timer for four and a half hours",
        "navigate to 10 Downing Street",
        "meet at 5 Main Street",
        "call 202 555 0101",
        "good morning",
        "may I have the second one",
        "who I am",
    ],
)
def test_not_times(text):
    assert find_moments(text, NOW) == ()


@pytest.mark.parametrize(
    ("text", "days"),
    {
        "every weekday at 7": (0, 1, 2, 3, 4),
        "at 9 on weekends": (5, 6),
        "every Monday, Wednesday and Friday": (0, 2, 4),
        "Tuesdays at six": (1,),
        "monday through thursday": (0, 1, 2, 3),
        "every day except Sunday": (0, 1, 2, 3, 4, 5),
        "every morning at 6": (0, 1, 2, 3, 4, 5, 6),
        "on Tuesday": (),
        "Friday's meeting": (),
    }.items(),
)
def test_repeats(text, days):
    assert moment(text).weekdays == days


@pytest.mark.parametrize(
    ("text", "start", "minutes"),
    [
        ("tomorrow from 2 to 3", "03-05 14:00", 60),
        ("tomorrow from 11 to 1 pm", "03-05 11:00", 120),
        ("between 9am and 5 on Friday", "03-06 09:00", 480),
        ("Friday 2-3:30pm", "03-06 14:00", 90),
        ("tomorrow 10 to 11", "03-05 10:00", 60),
    ],
)
def test_ranges(text, start, minutes):
    assert (when(text), moment(text).length) == (start, timedelta(minutes=minutes))


@pytest.mark.parametrize(
    ("first", "correction", "expected"),
    [
        ("tomorrow at 7 pm", "make it 7:30", "03-05 19:30"),
        ("tomorrow at 6 am", "make it six thirty", "03-05 06:30"),
        ("tomorrow at 11 am", "make it 1", "03-05 13:00"),
        ("tomorrow at 7 pm", "no, on Saturday", "03-07 19:00"),
        ("tomorrow at 7 am", "no, p.m.", "03-05 19:00"),
        ("tomorrow at 7 pm", "in the morning", "03-05 07:00"),
        ("tomorrow at 7 pm", "in ten minutes", "03-04 12:00"),
    ],
)
def test_corrections(first, correction, expected):
    corrected = moment(first).corrected_by(moment(correction))
    assert f"{corrected.resolve(NOW):%m-%d %H:%M}" == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "in three hours": "03-08 03:00",
        "tomorrow at 7 am": "03-08 07:00",
        "at 2:30 am": "03-08 03:30",
    }.items(),
)
def test_the_night_that_the_clocks_go_forward(text, expected):
    assert when(text, datetime(2026, 3, 7, 23, 0, tzinfo=NEW_YORK)) == expected


def test_the_repeated_hour_is_never_in_the_past():
    now = datetime(2026, 11, 1, 1, 10, tzinfo=NEW_YORK, fold=1)
    assert moment("1:30 am").resolve(now).timestamp() - now.timestamp() == 20 * 60


@pytest.mark.parametrize(
    ("text", "seconds"),
    {
        "an hour and a half": 5400,
        "twelve minute timer": 720,
        "a 12-minute timer": 720,
        "4 and a half hours": 16200,
        "1 1/2 hours": 5400,
        "1.5 hours": 5400,
        "a minute and 45": 105,
        "ten minutes and thirty seconds": 630,
        "1 hour, 5 minutes and 10 seconds": 3910,
        "1h30": 5400,
        "set a half hour timer": 1800,
        "half a minute": 30,
        "three quarters of an hour": 2700,
        "an hour and a quarter": 4500,
        "a thirty second timer": 30,
        "a hundred and twenty seconds": 120,
        "set a second timer for 5 mins": 300,
        "a couple of minutes": 120,
        "five more minutes": 300,
    }.items(),
)
def test_durations(text, seconds):
    assert [span.value.total_seconds() for span in find_durations(text)] == [seconds]


@pytest.mark.parametrize(
    ("text", "numbers"),
    {
        "two hundred and five or 1,200.50": [205, 1200.5],
        "seven thirty": [7, 30],
        "one point five": [1.5],
        "two and a half": [2.5],
        "3 million": [3_000_000],
        "two hundred thousand three hundred and one": [200_301],
        "minus four to 3-5": [-4, 3, 5],
        "the second one": [1],
        "50%": [50],
    }.items(),
)
def test_numbers(text, numbers):
    assert [span.value for span in find_numbers(text)] == numbers


def test_money():
    found = find_money("$5.20, ten dollars and five cents, or 2k euros")
    assert [(span.value.amount, span.value.unit) for span in found] == [
        (5.2, "$"),
        (10.05, "$"),
        (2000, "EUR"),
    ]


@pytest.mark.parametrize(
    ("text", "digits"),
    {
        "call two oh two, triple five, oh one double nine": "2025550199",
        "+1 (202) 555-0101": "+12025550101",
        "202.555.0101": "2025550101",
        "nine one one": "911",
        "one eight hundred five five five twelve twelve": "18005551212",
        "call Mom at 5": None,
    }.items(),
)
def test_dictated_digits(text, digits):
    assert spoken_digits(text) == digits


def test_any_mix_of_time_words_gives_ordered_spans_that_resolve():
    words = (
        "at from to past half quarter a an and oh 0 1 5 12 24 30 60 730 2400 7.30 7:05 9999 1e9 ٣ "
        "999999999999999 am pm p.m. noon midnight tonight next every friday weekends the 31st of "
        "feb may in ago hours minutes days weeks hundred million twenty second - , $ double ½"
    )
    chance = random.Random(0)
    for _ in range(1500):
        text = " ".join(chance.choices(words.split(), k=chance.randint(1, 7)))
        moments = find_moments(text, NOW)
        for spans in (moments, find_durations(text), find_numbers(text), find_money(text)):
            edges = [edge for span in spans for edge in (span.start, span.end)]
            assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges), text
        for span in moments:
            if span.value.day is None and span.value.offset is None:
                assert span.value.resolve(NOW) > NOW, text
