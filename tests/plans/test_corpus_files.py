import pytest

from helpr.assistant.errors import HelprError
from helpr.assistant.project.corpus import read_tasks
from helpr.assistant.project.yaml_file import read_yaml
from helpr.nlu.tasks import Step

FISHING = """\
tasks:
  - goal: go fishing
    examples: [catch some trout]
    steps:
      - {app: com.waze, action: find_place, said: find a lake, arguments: {place: lakes}}
"""


@pytest.fixture
def read(tmp_path):
    def from_texts(*texts):
        paths = [tmp_path / f"tasks{number}.yml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return read_tasks([read_yaml(path) for path in paths])

    return from_texts


def test_each_wording_is_a_task(read):
    tasks = read(FISHING, "tasks:")
    assert [task.description for task in tasks] == ["go fishing", "catch some trout"]
    assert tasks[1].steps == (Step("com.waze", "find_place", "find a lake", {"place": "lakes"}),)


def test_a_later_file_gives_a_goal_new_steps_and_keeps_its_wordings(read):
    tasks = read(FISHING, "tasks: [{goal: Go fishing, steps: [{app: net.osmand}]}]")
    assert {task.apps for task in tasks} == {("net.osmand",)}
    assert "catch some trout" in [task.description for task in tasks]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("examples", "exmples", r"tasks0.yml:3: unknown key 'exmples'. Did you mean 'examples'"),
        ("go fishing", "' '", r":2: the goal is empty"),
        ("catch some trout", "''", r":3: this example is empty"),
        ("app: com.waze, action: find_place, ", "", r":5: this step does nothing"),
        ("lakes}", "[a, b]}", r":5: "),
    ],
)
def test_faults_name_their_line(read, old, new, message):
    with pytest.raises(HelprError, match=message):
        read(FISHING.replace(old, new))
