import multiprocessing
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

import tagwright
from tagwright.pack import bundled_packs

SENTENCES = [["the", "yak", "brushed", "77", "घर", "."], ["hello"]]


@pytest.mark.parametrize("bundled", bundled_packs(), ids=lambda pack: pack.name)
def test_a_bundled_model_travels_by_name(bundled):
    tagger = tagwright.load(bundled.name, warm=False)
    pickled = pickle.dumps(tagger)
    assert len(pickled) < len(pickle.dumps(tagger.ruleset)) + 2000
    assert pickle.loads(pickled).predict(SENTENCES) == tagger.predict(SENTENCES)


def test_a_spawned_process_tags_alike_without_the_packs_folder(pack, tmp_path):
    (tmp_path / "bare" / "rules").mkdir(parents=True)
    (tmp_path / "bare" / "rules" / "a.yaml").write_text("patterns: [{match: '\\d+', tag: NUM}]")
    taggers = [
        tagwright.load(pack),
        tagwright.load(pack, backend="hmm", order=1, guess=False),
        tagwright.load(tmp_path / "bare"),
        tagwright.load("hi-iiit", backend="unigram", warm=False),
    ]
    shutil.rmtree(tmp_path)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for tagger in taggers:
            assert pool.submit(tagger.probabilities, SENTENCES).result() == tagger.probabilities(SENTENCES)
        with pytest.raises(tagwright.TagwrightError, match="position 0"):
            pool.submit(taggers[0].tag, [""]).result()
        (tmp_path / "bad").mkdir(parents=True)
        (tmp_path / "bad" / "a.yaml").write_text("sufixes: {}")
        with pytest.raises(tagwright.TagwrightError, match="suffixes"):
            pool.submit(tagwright.load, "hi-iiit", rules=tmp_path / "bad").result()


def test_other_libraries_are_not_imported_unless_used(pack):
    code = f"""
import sys, tagwright
assert "numba" not in sys.modules
tagwright.load({str(pack)!r}).tag_text("the goat")
print(sorted(sys.modules.keys() & {{"spacy", "nltk", "dask", "nicegui"}}))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
