import json
import sys
from typing import get_args

import numpy as np
import pytest
from click.testing import CliRunner
from support.planning import device, finished

from helpr.assistant.cli.eval import plan as command
from helpr.assistant.evaluation.plans import score
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.encoder import WIDTH
from helpr.nlu.parse import Parse
from helpr.nlu.plans.app_similarity import name_similarity
from helpr.nlu.plans.dynamic import Rarity, TaskIndex
from helpr.nlu.plans.normalisation import lemmas, nouns_and_verbs
from helpr.nlu.plans.query_enrichment import EnrichmentSettings, QueryEnrichment
from helpr.nlu.plans.realization import IntentionRealization
from helpr.nlu.plans.repseq import representative
from helpr.nlu.plans.settings import Method, RealizationSettings
from helpr.nlu.plans.static import Clusters, cluster
from helpr.nlu.training_data import TrainingData

PHOTOS = TrainingData(tasks=(finished("share a picture", ("camera", "")),))


def test_normalisation_keeps_the_lemmas_of_content_words():
    assert lemmas("I took 3 pictures of the children!") == ["take", "picture", "child"]


def test_a_spacy_pipeline_keeps_only_nouns_and_verbs():
    pytest.importorskip("en_core_web_md")
    assert nouns_and_verbs("She quickly took lovely pictures", "en_core_web_md") == [
        "take",
        "picture",
    ]


def test_enrichment_adds_the_near_words_of_the_vocabulary():
    enriched = QueryEnrichment.train(PHOTOS, EnrichmentSettings(), load_encoder()).enrich("photos")
    assert set(enriched) == {"photo", "picture"}


def test_algorithm_1_adds_relatedness_times_count_from_a_word2vec_file(tmp_path):
    pytest.importorskip("gensim")
    path = tmp_path / "vectors.txt"
    path.write_text("3 2\npicture 1 0\nshare 0 1\nphoto 0.8 0.6\n")
    settings = EnrichmentSettings(near_words=1, word2vec=str(path))
    state = QueryEnrichment.train(PHOTOS, settings, load_encoder()).state()
    path.unlink()
    enriched = QueryEnrichment.restore(state, settings, load_encoder()).enrich("photo photo dog")
    assert enriched == pytest.approx({"photo": 2, "picture": 1.6, "dog": 1})


def test_without_gensim_a_word2vec_file_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models", None)
    with pytest.raises(ValueError, match=r"needs gensim.*\[word2vec\]"):
        QueryEnrichment.train(PHOTOS, EnrichmentSettings(word2vec="vectors.bin"), load_encoder())


@pytest.mark.parametrize("setting", ["word2vec", "spacy_pipeline"])
def test_missing_vectors_are_named(setting, tmp_path):
    if setting == "word2vec":
        pytest.importorskip("gensim")
    with pytest.raises(ValueError, match=f"{setting}: .*absent"):
        settings = EnrichmentSettings(**{setting: str(tmp_path / "absent")})
        QueryEnrichment.train(PHOTOS, settings, load_encoder())


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({"abc": 1, "ac": 1, "abd": 1}, "abc"),
        ({"ab": 1, "bc": 1, "ac": 1.5}, "ac"),
        ({"xab": 1, "ab": 1, "aby": 1}, "ab"),
        ({"ab": 1, "ba": 3}, "ba"),
        ({"aba": 2, "ab": 1}, "aba"),
        ({}, ""),
    ],
)
def test_rover_votes_position_by_position(weights, expected):
    assert representative((tuple(each), weights[each]) for each in weights) == tuple(expected)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_gap_statistic_finds_the_number_of_clusters(count):
    centres = np.array([[0, 0], [10, 0], [40, 0]])[:count].repeat(40, axis=0)
    assert len(set(cluster(centres + np.random.default_rng(1).normal(size=centres.shape)))) == count


def test_package_names_are_compared_without_filler_words():
    assert name_similarity("com.lge.music", "com.sec.android.app.music") == 1
    weather = name_similarity("com.accuweather.android", "com.jrdcom.weather")
    assert weather > 0.5 > name_similarity("com.google.android.gm", "com.google.android.keep")


@pytest.fixture
def rows(tmp_path):
    def write(name, *rows):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return str(tmp_path / name)

    return write


def examples():
    for day in ("today", "soon", "later", "early", "late", "quickly", "nearby", "outside"):
        yield {"text": f"share a holiday picture album {day}", "apps": ["Camera", "Mail"]}
        yield {"text": f"book a dinner restaurant table {day}", "apps": ["Yelp", "Calendar"]}


@pytest.mark.parametrize("method", get_args(Method))
def test_eval_scores_each_method(method, rows, tmp_path):
    asked = (
        {"text": "book a restaurant table", "apps": ["Yelp", "Calendar"]},
        {"text": "share a picture"},
    )
    files = ["--train", rows("train", *examples()), "--test", rows("test", *asked)]
    out = tmp_path / "out"
    result = CliRunner().invoke(command, [*files, "--method", method, "--predictions", str(out)])
    assert result.output.startswith(f"{method}: F1 100.0,")
    assert sorted(json.loads(out.read_text().splitlines()[1])) == ["Camera", "Mail"]


@pytest.mark.parametrize("seed", range(12))
def test_static_intentions_do_not_hang_on_the_start_of_k_means(seed, monkeypatch):
    tasks = [finished(row["text"], (row["apps"][0], "")) for row in examples()]
    index = TaskIndex(Rarity.among(tasks)).adding(tasks, np.zeros((len(tasks), WIDTH)))
    monkeypatch.setenv("HELPR_PERTURB", str(seed))
    labels = Clusters.fit(index, ()).labels
    assert not set(labels[::2]) & set(labels[1::2])


@pytest.mark.parametrize("method", get_args(Method))
@pytest.mark.parametrize("models", ["generic", "personal"])
@pytest.mark.parametrize("description", ["check the forecast", "?"])
def test_each_method_works_from_one_task_and_a_restored_state(method, models, description):
    settings, task = RealizationSettings(method, models), finished(description, ("com.waze", ""))
    state = IntentionRealization.train(
        TrainingData(tasks=(task,)), settings, load_encoder()
    ).state()
    restored = IntentionRealization.restore(state, settings, load_encoder()).having_learned([task])
    assert restored.parse(Parse(description), device()).plans[0].apps == ("com.waze",)


def test_order_is_scored_apart_from_the_set():
    scored = score([("a", "b"), ("a", "b"), ()], [("b", "a"), ("a", "b"), ("a",)])
    assert (scored.rows, scored.f1, scored.ordered_f1, scored.exact) == (2, 100, 75, 50)
