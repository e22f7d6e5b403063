"""Dates, repeats, lists and levels, as a whole request gives them."""

import random
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from helpr.nlu.english.levels import Level, find_levels
from helpr.nlu.english.time.durations import find_durations, find_shifts
from helpr.nlu.english.time.times import find_moments, meant_moments, suited
from helpr.nlu.entities.quantities import QuantityExtractor
from helpr.nlu.parse import Context, Parse

NEW_YORK = ZoneInfo("America/New_York")
NOW = datetime(2027, 1, 12, 10, 0, tzinfo=NEW_YORK)  # A Tuesday.


def meant(text, now=NOW, day_first=None):
    return meant_moments(find_moments(text, now, day_first), text)


def moment(text, now=NOW, day_first=None):
    [only], spare = meant(text, now, day_first)
    assert not spare
    return only


def shown(moment, now=NOW):
    assert moment.doubt is None
    return f"{moment.resolve(now):%y-%m-%d %H:%M}"


def words(spans, text):
    return [text[each.start : each.end] for each in spans]


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "remind me on 25/03 at 9 to pay tax": "27-03-25 09:00",
        "on 2/15 at 10 am": "27-02-15 10:00",
        "haircut 19/04 16:30": "27-04-19 16:30",
        "on 23.6.2028": "28-06-23 09:00",
        "2027-08-09T14:20": "27-08-09 14:20",
        "on 6/6": "27-06-06 09:00",
        "in 3 months at 9 am": "27-04-12 09:00",
        "two and a half years from now": "29-07-12 09:00",
        "in a fortnight at noon": "27-01-26 12:00",
        "in three weeks on Thursday": "27-02-04 09:00",
        "a week from Friday": "27-01-22 09:00",
        "two weeks on Saturday": "27-01-30 09:00",
        "three days before Halloween": "27-10-28 09:00",
        "the night before Easter at 8": "27-03-27 20:00",
        "the Tuesday after Labor Day": "27-09-07 09:00",
        "the Thursday after next": "27-01-21 09:00",
        "the second Tuesday of February at 6 pm": "27-02-09 18:00",
        "the last Sunday in October": "27-10-31 09:00",
        "first Monday of the month": "27-02-01 09:00",
        "at the end of the month at 5 pm": "27-01-31 17:00",
        "last day of next month": "27-02-28 09:00",
        "on twenty first at seven pm": "27-01-21 19:00",
        "on twenty second at 3": "27-01-22 15:00",
        "on the first pay the rent": "27-02-01 09:00",
        "January 15 next year": "28-01-15 09:00",
        "February 29": "28-02-29 09:00",
        "on Thanksgiving at 9 am": "27-11-25 09:00",
        "tomorrow at 3 pm London time": "27-01-13 10:00",
        "March 20 at 3 pm London time": "27-03-20 11:00",  # Only New York has changed its clocks.
        "Thursday at 14:00 UTC": "27-01-14 09:00",
        "Friday at 9 Pacific": "27-01-15 12:00",
        "Friday at 8 am Tokyo time": "27-01-14 18:00",
        "tomorrow at 6 pm GMT+5:30": "27-01-13 07:30",
        "oh five hundred": "27-01-13 05:00",
        "at nineteen hundred hours": "27-01-12 19:00",
        "ten to midnight": "27-01-12 23:50",
        "in, uh, twenty minutes": "27-01-12 10:20",
        "this time next week": "27-01-19 10:00",
        "remind me about tomorrow's meeting at ten": "27-01-13 10:00",
        "we're having the neighbours over on Saturday at seven": "27-01-16 19:00",
        "school run at 8": "27-01-13 08:00",
        "dentist today at 9": "27-01-12 21:00",
        "remind me at 9 to pack a lunch": "27-01-12 21:00",
    }.items(),
)
def test_dates(text, expected):
    assert shown(moment(text)) == expected


@pytest.mark.parametrize(
    ("text", "day_first", "expected"),
    [
        ("on 3/4", True, date(2027, 4, 3)),
        ("on 3/4", False, date(2027, 3, 4)),
        ("5.11.2028", True, date(2028, 11, 5)),
        ("on 25/03", False, date(2027, 3, 25)),
        ("2027-03-04", True, date(2027, 3, 4)),
    ],
)
def test_the_locale_decides_only_where_both_orders_exist(text, day_first, expected):
    assert moment(text, day_first=day_first).day == expected


@pytest.mark.parametrize(
    ("text", "why", "about"),
    [
        ("on April 31 at 9 am", "impossible", "day"),
        ("the 31st of February", "impossible", "day"),
        ("on 30/02", "impossible", "day"),
        ("13/13", "impossible", "day"),
        ("on the 45th", "impossible", "day"),
        ("the fifth Friday of February", "impossible", "day"),
        ("a week after June 31", "impossible", "day"),
        ("remind me in September to plant bulbs", "unreadable", "day"),
        ("next month at 5", "unreadable", "day"),
        ("on my sister's birthday", "unreadable", "day"),
        ("on 3/4", "ambiguous", "day"),
        ("Monday March 3", "ambiguous", "day"),
        ("tomorrow at 25 o'clock", "impossible", "time"),
        ("at 8:61", "impossible", "time"),
        ("at 4 pm Atlantis time", "unreadable", "time"),
    ],
)
def test_doubts(text, why, about):
    doubt = moment(text).doubt
    assert (doubt.why, doubt.about) == (why, about) and doubt.said in text


@pytest.mark.parametrize(
    ("first", "answer", "expected"),
    [
        ("on 5/6 at 2 pm", "June", "27-06-05 14:00"),
        ("on 5/6 at 2 pm", "I mean the one in May", "27-05-06 14:00"),
        ("on 5/6 at 2 pm", "tomorrow", "27-01-13 14:00"),
        ("June 31 at 2 pm", "the 30th", "27-06-30 14:00"),
        ("in August at 2 pm", "on the ninth", "27-08-09 14:00"),
        ("Friday at 26 o'clock", "6 pm", "27-01-15 18:00"),
        ("October 3 at 2 pm", "no, the 4th", "27-10-04 14:00"),
        ("next week at 2 pm", "Thursday", "27-01-21 14:00"),
        ("tomorrow at 3 pm Paris time", "make it 4", "27-01-13 10:00"),
        ("tomorrow at 3 pm Atlantis time", "Lisbon time", "27-01-13 10:00"),
    ],
)
def test_answers_settle_doubts(first, answer, expected):
    assert shown(moment(first).corrected_by(moment(answer))) == expected


@pytest.mark.parametrize(
    ("first", "answer"),
    [("June 31", "at 5 pm"), ("June 31", "the 31st"), ("on 5/6", "July"), ("Friday", "April 31")],
)
def test_other_answers_leave_a_doubt(first, answer):
    assert moment(first).corrected_by(moment(answer)).doubt


def test_a_time_in_doubt_is_no_entity():
    def times(text, day_first):
        parse = QuantityExtractor(("time",), ()).parse(
            Parse(text), Context(NOW, day_first=day_first)
        )
        return [each.value[:10] for each in parse.entities]

    assert times("on 3/4 at 9", None) == times("on April 31", True) == []
    assert times("on 3/4 at 9", True) == ["2027-04-03"]


@pytest.mark.parametrize(
    ("text", "hour", "expected"),
    [
        ("wake me up tomorrow at 7", 0, "27-01-12 07:00"),
        ("tomorrow I need an alarm for 9", 1, "27-01-12 09:00"),
        ("tomorrow at 7 pm", 1, "27-01-13 19:00"),
        ("Wednesday at 7 am", 1, "27-01-13 07:00"),
        ("tomorrow at 1 am", 2, "27-01-13 01:00"),
        ("tomorrow at 7 am", 5, "27-01-13 07:00"),
    ],
)
def test_tomorrow_after_midnight(text, hour, expected):
    now = NOW.replace(hour=hour, minute=40)
    assert shown(moment(text, now), now) == expected


@pytest.mark.parametrize(
    ("text", "days"),
    {
        "7 am on weekdays except Friday": (0, 1, 2, 3),
        "weekdays, apart from Wednesdays": (0, 1, 3, 4),
        "weekdays at 7 but not Monday": (1, 2, 3, 4),
        "every day other than Tuesday or Thursday at 6 am": (0, 2, 4, 5, 6),
        "daily at 8, never on the weekend": (0, 1, 2, 3, 4),
        "Tue-Sat at 6 am": (1, 2, 3, 4, 5),
        "every week on Thursday at 5 pm": (3,),
        "every Monday at 8 am Tokyo time": (6,),
    }.items(),
)
def test_a_repeat_and_its_exceptions_are_one_span(text, days):
    [span] = find_moments(text, NOW)
    assert (span.value.weekdays, span.value.irregular, words([span], text)) == (days, "", [text])


def test_an_exception_further_on():
    assert moment("every weekday remind me to stretch, except Monday").weekdays == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("text", "said"),
    {
        "7 am every other day": "every other day",
        "remind me every 2 hours to drink": "every 2 hours",
        "remind me monthly to pay": "monthly",
        "on the 3rd of each month": "the 3rd of each month",
        "every day at 7 except tomorrow": "except tomorrow",
        "every morning until Friday": "until Friday",
    }.items(),
)
def test_repeats_that_weekdays_cannot_hold(text, said):
    assert moment(text).irregular == said


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "set alarms for 6 and 6:30 am": "Wed 06:00, Wed 06:30",
        "7, 7:10 and 7:20 am": "Wed 07:00, Wed 07:10, Wed 07:20",
        "wake me at six six ten and six twenty": "Wed 06:00, Wed 06:10, Wed 06:20",
        "Friday at 9, 10:30 and 11": "Fri 09:00, Fri 10:30, Fri 11:00",
        "at 11 and 1 pm on Thursday": "Thu 11:00, Thu 13:00",
        "at 11 am and 3 pm": "Tue 11:00, Tue 15:00",
        "7 am on weekdays and 9 am on weekends": "Wed 07:00, Sat 09:00",
        "at 9 pm and tomorrow at 7 am": "Tue 21:00, Wed 07:00",
        "tomorrow and Friday at 5 pm": "Wed 17:00, Fri 17:00",
        "the 3rd and 5th of May at noon": "Mon 12:00, Wed 12:00",
        "remind me tomorrow to call at five": "Wed 17:00",
    }.items(),
)
def test_lists(text, expected):
    moments, spare = meant(text)
    assert (", ".join(f"{each.resolve(NOW):%a %H:%M}" for each in moments), spare) == (expected, ())


@pytest.mark.parametrize(
    ("text", "spare"),
    {
        "at 3, no, 4": "4",
        "at 5 or 6": "6",
        "tomorrow at 8 to pack for Friday": "Friday",
        "wake me at 7 except Sunday": "Sunday",
        "move my 3 pm to 4": "4",
    }.items(),
)
def test_what_contradicts_is_spare(text, spare):
    assert words(meant(text)[1], text) == [spare]


@pytest.mark.parametrize(
    ("activity", "said", "hour"),
    [
        ("I'm having people over", "Friday at seven", 19),
        ("drinks with Jo", "Friday at 9", 21),
        ("breakfast", "Friday at 6", 6),
        ("see the vet", "at 9", 9),
        ("dinner", "Friday at 9 am", 9),
        ("water the plants", "at 9", 21),
    ],
)
def test_an_activity_said_earlier_settles_am_or_pm(activity, said, hour):
    assert suited(moment(said), activity, NOW).resolve(NOW).hour == hour


def test_each_request_has_its_own_activity():
    spans = find_moments("wake me at 7 and put dinner with Jo in for 8", NOW)
    assert [each.value.resolve(NOW).hour for each in spans] == [7, 20]


@pytest.mark.parametrize(
    "text",
    [
        *("play 9 to 5", "room 12", "volume to 30", "may I", "one more", "call April"),
        *("buy 1/2 gallon of milk", "is it open 24/7", "play Last Christmas", "volume to 7/10"),
        *("send the monthly report", "play my daily mix", "brightness from 10 to 20"),
        *("on the 2nd floor", "navigate to 7-11", "this may take a moment", "what time is it"),
        *("how many days in a year", "turn it up by 10", "version 1.2.3", "on second thought"),
    ],
)
def test_no_moment(text):
    assert find_moments(text, NOW) == ()


@pytest.mark.parametrize(
    ("text", "seconds"),
    {
        "one and three quarter hours": 6300,
        "one and three quarters hours": 6300,
        "a third of an hour": 1200,
        "two thirds of a minute": 40,
        ".5 minutes": 30,
        "point five hours": 1800,
        "1,5 hours": 5400,
        "1,500 seconds": 1500,
        "3/4 of an hour": 2700,
        "2 1/4 hours": 8100,
        "2½ minutes": 150,
        "1:30 minutes": 90,
        "one half hour": 1800,
        "a fortnight": 14 * 86_400,
    }.items(),
)
def test_fractions(text, seconds):
    sentence = f"timer for {text} please"
    spans = find_durations(sentence)
    assert ([each.value.total_seconds() for each in spans], words(spans, sentence)) == (
        [seconds],
        [text],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "make it half an hour later": [("half an hour later", 30)],
        "wake me up ten minutes earlier": [("ten minutes earlier", -10)],
        "push my 7 am alarm back 15 minutes": [("back 15 minutes", 15)],
        "bring it forward 15 minutes": [("forward 15 minutes", -15)],
        "move it up by 10 minutes": [("up by 10 minutes", -10)],
        "delay it by an hour": [("delay it by an hour", 60)],
        "postpone my 3 pm call by 20 minutes": [("20 minutes", 20)],
        "go back 10 seconds": [],
        "set up a 10 minute timer": [],
        "put it back on in 10 minutes": [],
    }.items(),
)
def test_shifts(text, expected):
    spans = find_shifts(text)
    minutes = [each.value.total_seconds() / 60 for each in spans]
    assert list(zip(words(spans, text), minutes, strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "level"),
    {
        "to 40": Level(40),
        "up to 90": Level(90),
        "turn it down to 30": Level(30),
        "change the volume from 50 to 30": Level(30),
        "set the volume to 7 out of 10": Level(70),
        "brightness to 20 at 11": Level(20),
        "half brightness": Level(50),
        "three quarters": Level(75),
        "volume to a third": Level(33),
        "max volume": Level(100),
        "turn it all the way down": Level(0),
        "zero": Level(0),
        "lower the volume by 20 percent": Level(20, relative=True),
        "up 20": Level(20, relative=True),
        "10 percent louder": Level(10, relative=True),
        "increase the brightness 25%": Level(25, relative=True),
        "down two notches": Level(30, relative=True),
        **dict.fromkeys(("turn it up a bit", "call Max", "room 12", "one more", "alarm at 7")),
    }.items(),
)
def test_levels(text, level):
    assert [each.value for each in find_levels(text)] == ([level] if level else [])


def test_any_mix_of_date_words_gives_ordered_spans_that_resolve_and_combine():
    vocabulary = (
        "on|the|of|in|at|and|,|or|to|from|by|except|but not|until|every|every day|weekdays|other|a|"
        "next|last|this|second|twenty|31st|0th|3/4|30/02|0/0|1.2.2027|9999-99-99|0001|999|2199|0|7|"
        "25|7:30|7:75|am|pm|oh|hundred|hours|days|week|fortnight|month|years|half|a third|before|"
        "after|ago|end|Friday|sat|tomorrow|tonight|May|February|Easter|my birthday|London time|UTC|"
        "+14|-3|my time|percent|volume|out of|back|push|later|uh|¾|1,5|.5|slash|alarms|dinner"
    )
    chance, before = random.Random(0), moment("March 3 at 5 pm")
    for _ in range(3000):
        text = " ".join(chance.choices(vocabulary.split("|"), k=chance.randint(1, 8)))
        found = find_moments(text, NOW, chance.choice((None, True, False)))
        for spans in (found, find_durations(text), find_shifts(text), find_levels(text)):
            edges = [edge for span in spans for edge in (span.start, span.end)]
            assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges), text
        for each in meant_moments(found, text)[0]:
            for result in (each, before.corrected_by(each), each.corrected_by(before)):
                assert result.resolve(NOW).tzinfo is NEW_YORK, text
            before = each
