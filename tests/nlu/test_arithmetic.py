"""The numbers under the models: the same on another processor, and as the plain formulas give."""

import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest
from scipy.sparse import csr_array

from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.encoder import WIDTH
from helpr.nlu.intents.sentences import Sentences, pack_sentences
from helpr.nlu.ridge import solve

# Sums begin to differ beyond 16 pieces.
DIGEST = """
import hashlib
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.intents.sentences import Sentences, pack_sentences

words = ("tell the plumber that the upstairs radiator is leaking again and ask whether he could "
    "come round before the weekend because my parents are arriving from Lisbon on Saturday").split()
texts, encoder = [" ".join(words[at:]) for at in range(12)], load_encoder()
vectors = encoder.encode(texts)
cosines = Sentences(pack_sentences(vectors)[0]).cosines(vectors[0])
for numbers in (vectors, cosines, *map(encoder.encode_words, texts)):
    print(hashlib.sha256(numbers.tobytes()).hexdigest())
"""


@pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"), reason="needs qemu-user"
)
def test_a_processor_with_only_avx2_gives_the_same_bits():
    here, there = (
        subprocess.run([*emulator, sys.executable, "-c", DIGEST], capture_output=True, check=True)
        for emulator in ([], ["qemu-x86_64", "-cpu", "Haswell"])
    )
    assert here.stdout == there.stdout != b""


def test_a_perturbed_encoder_moves_vectors_slightly_under_another_version(monkeypatch):
    encoders = []
    for seed in ("", "7"):
        monkeypatch.setenv("HELPR_PERTURB", seed)
        encoders.append(load_encoder.__wrapped__())
    usual, moved = (each.encode(["feed the goldfish"]) for each in encoders)
    assert 0.02 < np.linalg.norm(usual - moved) < 0.1
    assert encoders[0].version != encoders[1].version


def test_sentences_kept_as_bytes_give_their_cosines():
    vectors = load_encoder().encode(["feed the goldfish", "the fish are hungry", "sell my shares"])
    state, rounded = pack_sentences(vectors)
    extremes = np.eye(WIDTH, dtype=np.float32)[0] * [[1], [-1]]
    for vector in (*vectors, *extremes):
        assert Sentences(state).cosines(vector) == pytest.approx(rounded @ vector, abs=2e-4)
    assert rounded == pytest.approx(vectors, abs=1e-3)


def test_a_row_left_out_scores_as_if_the_ridge_had_been_solved_without_it():
    chance = np.random.default_rng(1)
    dense, sparse, targets = (chance.random((20, width), np.float32) for width in (4, 6, 2))
    solution = solve(lambda a, b: dense[a] @ dense[b].T, csr_array(sparse), targets, 0.5)
    first, *others = np.hstack([dense, sparse])
    rest = np.array(others)
    weights = np.linalg.solve(rest.T @ rest + 0.5 * np.eye(10), rest.T @ targets[1:])
    assert solution.left_out(np.array([0]))[0] == pytest.approx(first @ weights, abs=1e-3)
