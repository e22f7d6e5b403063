"""`helpr eval app`, and the methods that it scores."""

import json

import pytest
from click.testing import CliRunner

from helpr.assistant.cli.eval import command
from helpr.assistant.errors import HelprError
from helpr.assistant.evaluation.apps import Score, score
from helpr.assistant.evaluation.rows import Row, read_rows

TRAIN = [
    {"text": f"{words} {number}", "apps": [app], "user": user}
    for number in range(8)
    for words, app, user in [
        ("play a song", "music", "ann"),
        ("play a song", "video", "bob"),
        ("directions to the station", "maps", "ann"),
        ("directions to the station", "maps", "bob"),
    ]
]
TEST = [
    {"text": "directions to the station", "apps": ["maps"], "user": "ann"},
    {"text": "play a song", "apps": ["music"], "user": "ann", "opens": True},
    {"text": "play a song", "apps": ["video"], "user": "bob"},
]


@pytest.fixture
def evaluate(tmp_path):
    def run(train, test, *options):
        for name, rows in (("train", train), ("test", test)):
            (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        files = [f"--{name}={tmp_path / name}" for name in ("train", "test", "predictions")]
        result = CliRunner().invoke(command, ["app", *files, *options], catch_exceptions=False)
        lines = (tmp_path / "predictions").read_text().splitlines()
        return result.stdout, [json.loads(line) for line in lines]

    return run


@pytest.mark.parametrize(
    ("method", "accuracy"),
    [
        ("mle", "33.3"),
        ("mlr", "66.7"),
        ("bpr", "66.7"),
        ("mlr-personal", "100.0"),
        ("mlr+bpr-personal", "100.0"),
        ("default", "100.0"),
    ],
)
def test_only_personal_methods_tell_users_apart(evaluate, method, accuracy):
    output, rankings = evaluate(TRAIN, TEST, "--method", method)
    assert f"all turns: accuracy {accuracy}" in output
    assert "opening turns" in output
    assert all(sorted(ranking) == ["maps", "music", "video"] for ranking in rankings)


def test_predictions_owe_nothing_to_the_test_labels(evaluate):
    output, blind = evaluate(TRAIN, [{**row, "apps": []} for row in TEST])
    assert blind == evaluate(TRAIN, TEST)[1]
    assert "no score" in output


@pytest.mark.parametrize("method", ["default", "mlr+bpr"])
@pytest.mark.parametrize("train", [TRAIN[:1], TRAIN[:2], [{"text": "", "apps": ["a", "b"]}]])
def test_very_little_data_still_ranks_every_app(evaluate, train, method):
    _, rankings = evaluate(train, [*TEST, {"text": ""}], "--method", method)
    assert {frozenset(each) for each in rankings} == {
        frozenset(app for row in train for app in row["apps"])
    }


def test_the_two_measures():
    rows = [Row("", ("a",)), Row("", ("b",)), Row("", ("b", "unranked")), Row("")]
    assert score(rows, [["a", "b"]] * 4) == Score(3, pytest.approx(100 / 3), pytest.approx(175 / 3))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no rows"),
        (b'\n{"text": "a", "apps": "b"}', ":2: apps: "),
        (b'{"apps": ["b"]}', ":1: 'text' is missing"),
        (b'{"text": "a"}', ":1: 'apps' is missing or empty"),
        (b'[{"text": "a"}]', ":1: not a JSON object"),
        (b"[" * 5000, ":1: not a JSON object"),
        (b'\n{"text": "caf\xe9"}', ":2: not UTF-8"),
    ],
)
def test_bad_rows_are_refused_with_their_line(tmp_path, content, message):
    (tmp_path / "rows").write_bytes(content)
    with pytest.raises(HelprError, match=message):
        read_rows(tmp_path / "rows", labelled=True)


def test_the_default_meets_its_target_on_public_dialogs(shared, evaluate):
    train, test = (
        [json.loads(line) for line in (shared / f"data/apps/sgd/{name}.jsonl").open("rb")]
        for name in ("train_small", "dev")
    )
    _, rankings = evaluate(train, test[:400])
    assert (
        sum(ranking[:1] == row["apps"] for ranking, row in zip(rankings, test, strict=False)) > 348
    )
