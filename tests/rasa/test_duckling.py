"""QuantityExtractor against what Duckling itself read in the same texts."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from support.bots import write_project

from helpr.assistant.assistant import Assistant
from helpr.nlu.entities.quantities import DIMENSIONS, QuantityExtractor
from helpr.nlu.parse import Context, Parse

NOW = datetime(2027, 2, 10, 9, 30, tzinfo=ZoneInfo("Europe/London"))
ROWS = (Path(__file__).parent / "recorded/duckling.jsonl").read_bytes().splitlines()
# Where Duckling's reading is not what anyone means, with the starts of Helpr's values.
OTHERWISE = {
    "25/12/2027": ["2027-12-25T00"],
    "between 3 and 5 March": ["2027-03-03T00", "2027-03-06T00"],
    "between the 10th and the 14th of April": ["2027-04-10T00", "2027-04-15T00"],
    "since Monday": ["2027-02-08T00"],
    "since January": ["2027-01-01T00"],
    "tomorrow at 3": ["2027-02-11T15"],
    "a table for 4 on Friday at 7pm": ["2027-02-12T19"],
    "20 bucks": ["20"],
    "two hundred bucks": ["200"],
}


def found(text, *dimensions):
    extractor = QuantityExtractor(dimensions, (), locale="en_US")
    return extractor.parse(Parse(text), Context(NOW)).entities


def bare(info):
    return {key: value for key, value in info.items() if key not in ("values", "holidayBeta")}


@pytest.mark.parametrize("row", list(map(json.loads, ROWS)), ids=lambda row: row["text"])
def test_values_grains_and_units_are_ducklings(row):
    ours = [bare(each.additional_info) for each in found(row["text"], row["dimension"])]
    if row["text"] not in OTHERWISE:
        assert ours == list(map(bare, row["found"]))
        return
    (info,) = ours
    points = [info[end] for end in ("from", "to") if end in info] or [info]
    assert [str(each["value"])[:13] for each in points] == OTHERWISE[row["text"]]


def test_an_open_interval_has_both_keys_as_in_rasa():
    (entity,) = found("anything after Friday", "time")
    assert entity.value == {"from": "2027-02-12T00:00:00.000+00:00", "to": None}


@pytest.mark.parametrize(
    "text",
    ["9999 years ago", "the next 9999 years", "30 to 31 February", "in 1900 until 0", "$" * 99],
)
def test_what_is_off_the_calendar_raises_nothing(text):
    assert all(0 <= it.start < it.end <= len(text) for it in found(text, *DIMENSIONS))


def test_the_timezone_and_locale_of_config_yml_are_honoured(tmp_path):
    config = (
        "pipeline: [{name: DucklingEntityExtractor, timezone: Pacific/Honolulu, locale: en_GB}]"
    )
    write_project(tmp_path, {"config.yml": config, "domain.yml": "intents: [pay]"})
    with Assistant(tmp_path, device="sim", clock=lambda: NOW) as assistant:
        times = [assistant.parse(text).entities[0].value for text in ("today", "on 3/4")]
    assert times == ["2027-02-09T00:00:00.000-10:00", "2027-04-03T00:00:00.000-10:00"]
