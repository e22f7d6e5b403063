"""The live models follow the memory."""

import random
import shutil
import threading
from contextlib import closing
from dataclasses import dataclass, replace

import pytest
from support.habits import MAPS, MESSAGES, WHATSAPP, built_in_data, context, did, routine, texted

from helpr.assistant.memory import embeddings
from helpr.assistant.memory.learning import Learning
from helpr.assistant.memory.store import RECENT, Memory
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


@dataclass(frozen=True)
class Tally:
    """A component that knows exactly what it was taught."""

    tasks: tuple = ()

    def having_learned(self, tasks):
        return Tally((*self.tasks, *tasks))


def searches(count):
    return [did("search", f"ferry number {number}", MAPS) for number in range(count)]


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


@pytest.mark.parametrize("seed", range(3))
def test_the_models_know_just_what_the_file_holds_whatever_happens(home, seed):
    other, chance = Memory(home), random.Random(seed)
    with start(home, Tally()) as learning:
        for number in range(40):
            for _ in range(chance.randint(1, 3)):
                tasks = other.tasks()
                task = chance.choice(tasks[-chance.choice([1, 5, 500]) :] or [None])
                match chance.choice(["add", "import", "forget", "forget", "update"]):
                    case "forget" if task:
                        other.forget([task.id])
                    case "update" if task:
                        other.update(replace(task, description=f"changed {number}"))
                    case "import":
                        other.add_missing(searches(chance.choice([10, 70, 160])))
                    case _:
                        other.add(CORRECTION)
            learning.forget([])  # Has it look now, rather than at its next poll.
            learning.settle()
            assert learning.pipeline.find(Tally).tasks == other.tasks()


def test_forgetting_a_recent_task_relearns_only_the_recent_ones(home):
    Memory(home).add_missing(searches(6 * RECENT))
    taught = []
    with start(home, Listener(taught.extend)) as learning:
        taught.clear()
        task_id = learning.remember(CORRECTION)
        assert offer(learning) == WHATSAPP
        learning.forget([task_id])
        assert offer(learning) == MESSAGES
    assert len(taught) <= RECENT + 1


def test_a_large_import_is_read_behind_the_start_and_an_interruption_keeps_it(home, monkeypatch):
    monkeypatch.setattr(embeddings, "AT_ONCE", RECENT)
    monkeypatch.setattr(embeddings, "BATCH", 20)
    memory, encoder = Memory(home), load_encoder()
    memory.add_missing([routine("commute", MAPS), *searches(300), CORRECTION])
    encode, batches, stalled, release = encoder.encode, [], threading.Event(), threading.Event()

    def stalling(texts):
        if threading.current_thread().name == "embeddings":
            batches.append(texts)
            if len(batches) == 3:
                stalled.set()
                release.wait(30)
        return encode(texts)

    monkeypatch.setattr(encoder, "encode", stalling)
    with start(home, Tally()) as learning:
        assert stalled.wait(30)
        assert offer(learning) == WHATSAPP
        assert learning.pipeline.find(Tally).tasks[0].description == "commute"
        # What a kill would leave at this moment.
        killed = home.with_name("killed")
        shutil.copytree(home, killed)
        release.set()
    read = set(Memory(killed).vectors(encoder.version, after=0))
    assert read == set(range(303 - 2 * RECENT - 2 * 20, 303))
    batches[:] = [[]] * 3
    with start(killed, Tally()) as learning:
        learning.finish_reading()
        assert learning.pipeline.find(Tally).tasks == memory.tasks()
    assert sum(map(len, batches)) == 301 - len(read) - RECENT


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
