"""`helpr learn`: from a usage dump to episodes, recurring sequences and routines."""

from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from support.habits import CAMERA, MAPS, SPOTIFY, WHATSAPP, YELP

from helpr.actions.android.usage import app_visits, parse_events
from helpr.assistant.cli.learn import command
from helpr.assistant.errors import HelprError
from helpr.assistant.memory.episodes import cut_episodes
from helpr.assistant.memory.findings import findings
from helpr.assistant.memory.store import Memory

NOON = int(datetime(2026, 5, 4, 12, tzinfo=UTC).timestamp())
LAUNCHER = "com.google.android.apps.nexuslauncher"


def event(second, package, kind="ACTIVITY_RESUMED"):
    return f"    time={(NOON + second) * 1000} type={kind} package={package} class=X flags=0x0\n"


def dump(*episodes):
    """A synthetic dump with an hour between the episodes."""
    return "".join(
        event(3600 * hour + 20 * place, app)
        for hour, apps in enumerate(episodes)
        for place, app in enumerate(apps)
    )


def episodes_of(text):
    """Those of several apps."""
    episodes = cut_episodes(app_visits(parse_events(text)))
    return [episode.apps for episode in episodes if len(episode.apps) > 1]


DUMPS = {
    "launchers, system screens and repeats": (
        dump(["a", LAUNCHER, "a", "com.android.systemui", "com.miui.home", "b", "b"]),
        [("a", "b")],
    ),
    "just under three minutes": (event(0, "a") + event(179, "b"), [("a", "b")]),
    "three idle minutes": (event(0, "a") + event(180, "b") + event(190, "c"), [("b", "c")]),
    "time in an app is not idle": (
        event(0, "a") + event(900, "a", "ACTIVITY_PAUSED") + event(905, "b"),
        [("a", "b")],
    ),
    "time after leaving it is": (
        event(0, "a")
        + event(9, "a", "ACTIVITY_PAUSED")
        + event(900, "android", "SCREEN_NON_INTERACTIVE")
        + event(905, "b"),
        [],
    ),
    "overlapping dumps": (dump("abc") + dump("abc"), [("a", "b", "c")]),
    "a clone profile": ("user=0\n" + dump("ab") + "user=999\n" + dump("cd"), [("a", "b")]),
    "times that mean never": (event(-NOON, "a") + event(5 - NOON, "b") + event(10**18, "c"), []),
    "Android 9": (
        'time="2021-05-20 14:13:27" type=MOVE_TO_FOREGROUND package=a\r\n'
        'time="2021-05-20 14:14:00" type=MOVE_TO_FOREGROUND package=b\r\n',
        [("a", "b")],
    ),
}


@pytest.mark.parametrize(("text", "expected"), DUMPS.values(), ids=DUMPS)
def test_episodes(text, expected):
    assert episodes_of(text) == expected


@pytest.mark.parametrize(
    ("name", "first_app", "episodes"),
    [
        ("huawei", "com.zhihu.android", 1),
        ("xiaomi_android14", "com.termux", 3),
        ("xiaomi_two_users", "com.android.vending", 2),
        ("lg_android9_excerpt", "com.google.android.youtube", 0),
    ],
)
def test_real_captures(shared, name, first_app, episodes):
    text = (shared / f"android/captures/usagestats_{name}.txt").read_text(encoding="utf-8")
    apps = [visit.package for visit in app_visits(parse_events(text))]
    assert apps[0] == first_app
    assert not [app for app in apps if "launcher" in app or app == "com.miui.home"]
    assert len(episodes_of(text)) == episodes


@pytest.mark.parametrize(
    ("episodes", "expected"),
    [
        (["abc", "xabc", "abcy"], {"abc": 3}),
        (["abc", "abc", "ab", "ab"], {"ab": 4, "abc": 2}),
        (["ab"] * 9 + ["abx", "xy"] * 2 + ["xy"] * 7, {"ab": 11, "xy": 9}),
        (["abc", "axbc", "bac", "y", "z"], {"abc": 3}),
        (["ababab", "cd"], {}),
        (["abab", "abab"], {"ab": 2}),
        (["abcdefgh"] * 2, {"abcdefgh": 2}),
    ],
)
def test_recurring_sequences(home, learn, episodes, expected):
    learn(dump(*episodes))
    found = findings(Memory(home))
    assert {"".join(finding.apps): finding.times for finding in found} == expected


@pytest.fixture
def learn(tmp_path):
    def run(text, answers=""):
        (tmp_path / "dump").write_text(text)
        arguments = ["--file", str(tmp_path / "dump")]
        return CliRunner().invoke(command, arguments, answers, catch_exceptions=False).stdout

    return run


WEEK = [[YELP, MAPS]] * 4 + [[CAMERA, WHATSAPP]] * 3 + [[SPOTIFY, MAPS]] * 2


def test_each_sequence_is_named_discarded_or_left_and_asked_only_until_decided(home, learn):
    memory = Memory(home)
    assert "Yelp, then Maps (4 times)" in learn(dump(*WEEK), "eating out\ndiscard\n")
    [kept] = memory.routines()
    assert (kept.description, kept.apps) == ("eating out", (YELP, MAPS))
    assert [finding.apps for finding in findings(memory)] == [(SPOTIFY, MAPS)]
    before = memory.tasks()
    assert "9 read, 0 new. Sequences to review: 1" in learn(dump(*WEEK), "Eating out\n")
    assert memory.tasks() == before


def test_without_answers_no_routine_is_made(home, learn):
    learn(dump(*WEEK))
    assert Memory(home).routines() == ()
    assert len(findings(Memory(home))) == 3


def test_a_later_dump_adds_only_what_is_new_and_forgotten_usage_stays_forgotten(home, learn):
    learn(dump(*WEEK[:4]))
    Memory(home).forget([1, 2])
    assert "9 read, 5 new" in learn(dump(*WEEK) + event(30, SPOTIFY))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Can't find service: usagestats", "no usage events"),
        ('time="03/09/2017 21:18" type=MOVE_TO_FOREGROUND package=a', "day and month"),
    ],
)
def test_an_unreadable_dump_is_explained(learn, text, message):
    with pytest.raises(HelprError, match=message):
        learn(text)


def test_a_phone_is_read_over_its_shell(home, tmp_path):
    usage = "".join(
        f"    - {{app: {app}, at: '{datetime.now(UTC):%Y-%m-%d}T00:{minute:02}:00+00:00'}}\n"
        for minute, app in [(0, YELP), (1, MAPS), (30, YELP), (31, MAPS)]
    )
    (tmp_path / "phone.yml").write_text(f"phone:\n  apps: [{YELP}, {MAPS}]\n  usage:\n{usage}")
    arguments = ["--device", f"sim:{tmp_path / 'phone.yml'}"]
    CliRunner().invoke(command, arguments, "eating out\n", catch_exceptions=False)
    assert [routine.apps for routine in Memory(home).routines()] == [(YELP, MAPS)]
