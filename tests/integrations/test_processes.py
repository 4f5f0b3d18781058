import io
import multiprocessing
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from types import SimpleNamespace

import pytest

import tagwright
from tagwright.packs.folder import bundled_packs
from tagwright.streaming import tag_file

SENTENCES = [["the", "yak", "brushed", "77", "घर", "."], ["hello"]]


@pytest.mark.parametrize("bundled", bundled_packs(), ids=lambda pack: pack.name, indirect=True)
def test_a_bundled_model_travels_by_name(bundled):
    tagger = tagwright.load(bundled.name, warm=False)
    pickled = pickle.dumps(tagger)
    assert len(pickled) < len(pickle.dumps(tagger.ruleset)) + 50_000  # A model has over 500,000 bytes.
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


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_jobs_need_no_main_guard(pack, tmp_path, method):
    (tmp_path / "text.txt").write_text("the goat sleeps. " * 10_000)
    (tmp_path / "script.py").write_text(f"""
import multiprocessing, tagwright
from tagwright.streaming import tag_file
multiprocessing.set_start_method({method!r}, force=True)
print("started", flush=True)
print(tag_file(tagwright.load({str(pack)!r}), "text.txt", "tagged.txt", jobs=2), __spec__)
""")
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stdout) == (0, "started\n10000 None\n"), run.stderr
    assert (tmp_path / "tagged.txt").read_text() == "the/DET goat/NOUN sleeps/VERB ./PUNCT\n" * 10_000


def test_windows_gets_no_more_workers_than_it_allows(pack, monkeypatch):
    asked, tagger = [], tagwright.load(pack)

    def small_pool(jobs, **options):
        asked.append(jobs)
        monkeypatch.undo()
        return ProcessPoolExecutor(1, **options)

    monkeypatch.setattr("tagwright.workers.ProcessPoolExecutor", small_pool)
    monkeypatch.setattr("tagwright.workers.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    assert tag_file(tagger, io.BytesIO(b"the goat sleeps. " * 10_000), io.BytesIO(), jobs=100) == 10_000
    assert asked == [61]
