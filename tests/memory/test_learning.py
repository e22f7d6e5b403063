"""The live models follow the memory."""

import threading
from contextlib import closing
from dataclasses import replace

import pytest
from support.habits import MAPS, MESSAGES, WHATSAPP, built_in_data, context, routine, texted

from helpr.assistant.memory.learning import Learning
from helpr.assistant.memory.store import Memory
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.prediction import AppPrediction
from helpr.nlu.apps.settings import Settings
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.training_data import TrainingData

CORRECTION = texted("Alex Chen", WHATSAPP, instead_of=MESSAGES)


class Listener:
    """A component that does what a test says when it is taught."""

    def __init__(self, on_learning):
        self.on_learning = on_learning

    def having_learned(self, tasks):
        self.on_learning(tasks)
        return self


def start(home, *others):
    apps = AppPrediction.train(TrainingData(apps=built_in_data().apps), Settings(), load_encoder())
    return closing(Learning(Pipeline([apps, *others]), Memory(home), load_encoder()))


def offer(learning):
    learning.settle()
    apps = learning.pipeline.find(AppPrediction)
    return apps.rank("text Alex", "send_message", context())[0].package


def test_a_correction_counts_at_once_survives_a_restart_and_can_be_forgotten(home):
    with start(home) as learning:
        task_id = learning.remember(CORRECTION)
        assert offer(learning) == WHATSAPP
    with start(home) as learning:
        assert offer(learning) == WHATSAPP
        assert learning.forget([task_id])
        assert offer(learning) == MESSAGES
    assert b"Alex" not in Memory(home).path.read_bytes()


def test_embeddings_are_stored_and_go_with_their_task(home):
    memory, version = Memory(home), load_encoder().version
    with start(home) as learning:
        task_id = learning.remember(CORRECTION)
    assert list(memory.vectors(version, after=0)) == [task_id]
    assert memory.vectors("another encoder", after=0) == {}
    memory.forget([task_id])
    assert memory.vectors(version, after=0) == {}


def test_remembering_does_not_wait_for_the_update(home):
    release = threading.Event()
    with start(home, Listener(lambda tasks: release.wait(30))) as learning:
        before = learning.pipeline
        learning.remember(CORRECTION)
        learning.remember(routine("commute", MAPS))
        assert learning.pipeline is before
        assert [task.description for task in learning.routines()] == ["commute"]
        release.set()
        assert offer(learning) == WHATSAPP


def test_another_process_is_noticed(home):
    taught = threading.Event()
    with start(home, Listener(lambda tasks: taught.set())) as learning:
        Memory(home).add(routine("commute", MAPS))
        assert taught.wait(30)
        [commute] = learning.routines()
        learning.update(replace(commute, description="to work"))
        assert [task.description for task in learning.routines()] == ["to work"]


def test_a_damaged_file_is_reported_once_and_the_conversation_goes_on(home, caplog):
    home.mkdir()
    Memory(home).path.write_bytes(b"rubbish" * 999)
    with start(home) as learning:
        assert learning.remember(CORRECTION) is None
        assert not learning.forget([1])
        assert offer(learning) == MESSAGES
    [warning] = caplog.messages
    assert "damaged" in warning


def test_an_odd_record_never_leaves_a_turn_waiting(home, caplog):
    with start(home) as learning:
        assert learning.remember(replace(CORRECTION, description=7))
        assert offer(learning) == MESSAGES
    assert "learns nothing new" in caplog.text


@pytest.mark.parametrize("restarts", [0, 1])
def test_a_component_that_fails_to_learn_stops_nothing(home, caplog, restarts):
    for _ in range(1 + restarts):
        with start(home, Listener(lambda tasks: 1 / 0)) as learning:
            assert learning.remember(CORRECTION)
    assert "could not be learned" in caplog.text
