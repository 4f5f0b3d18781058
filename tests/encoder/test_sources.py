"""Finding, loading and caching: what a user meets when something is missing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import tagwright
from tagwright import TagwrightError
from tagwright.encoder import source, vectors
from tagwright.encoder.source import find_source
from tagwright.errors import TagwrightWarning

CORPUS = [[("a", "X"), ("b", "Y")]]


@pytest.fixture
def copy(tiny, tmp_path):
    return Path(shutil.copytree(tiny, tmp_path / "copy"))


@pytest.fixture
def encoded(tiny, tmp_path, monkeypatch):
    """The sentences that reach the network, from an empty cache on."""
    monkeypatch.setenv("TAGWRIGHT_ENCODER_CACHE", str(tmp_path / "cache"))
    met, encode = [], vectors._encode
    monkeypatch.setattr(vectors, "_encode", lambda at, sentences: met.extend(sentences) or encode(at, sentences))
    return met


def test_pytorch_is_not_imported_without_need():
    code = (
        "import sys, tagwright; tagwright.load('en', warm=False).tag(['a']);"
        "tagwright.train([[('a', 'X')]], backend='hmm'); assert not {'torch', 'transformers'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_missing_extra_gets_one_line(run, data, monkeypatch):
    monkeypatch.setattr(source, "find_spec", lambda name: None)
    for command in (
        ["tag", "-p", "xx", "--text", "Not cached"],
        ["train", data / "dev.conllu", "-o", "p", "--encoder", "e"],
    ):
        assert 'pip install ".[encoder]"' in run(*command, status=2).stderr.splitlines()[-1]


def test_a_download_is_announced_and_asks_for_no_code(tiny, monkeypatch, capsys):
    def download(name, *, revision, allow_patterns, local_files_only=False, dry_run=False, tqdm_class=None):
        assert not any(Path(file).match(pattern) for file in ("a.py", "a.bin") for pattern in allow_patterns)
        if local_files_only:
            raise FileNotFoundError
        if tqdm_class:
            tqdm_class(name="huggingface_hub.snapshot_download", total=7e6, unit_scale=True, disable=None).close()
            tqdm_class(total=6).close()
        return [SimpleNamespace(filename="model.safetensors", file_size=7e6, will_download=True)] if dry_run else tiny

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    with pytest.warns(TagwrightWarning, match=r"some/encoder \(7 MB\)"):
        assert find_source("some/encoder").revision == tiny.name
    shown = capsys.readouterr().err
    assert "/7.00M" in shown
    assert "/6" not in shown


@pytest.mark.filterwarnings("error")
def test_files_that_a_pack_has_fetched_are_not_announced_again(tiny, monkeypatch):
    def download(name, *, revision, allow_patterns, local_files_only=False, dry_run=False):
        if local_files_only:
            raise FileNotFoundError
        return [SimpleNamespace(filename="model.safetensors", file_size=7e6, will_download=False)] if dry_run else tiny

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    assert find_source("some/encoder").revision == tiny.name


def test_an_encoder_that_cannot_be_had_is_named(tiny, monkeypatch):
    def offline(*_, **__):
        raise ConnectionError("a long\nstory")

    monkeypatch.setattr("huggingface_hub.snapshot_download", offline)
    with pytest.raises(TagwrightError, match=r"^cannot fetch the encoder some/encoder\. [^\n]*$"):
        tagwright.train(CORPUS, encoder="some/encoder")
    with pytest.raises(TagwrightError, match="neither a folder nor a name"):
        tagwright.train(CORPUS, encoder="./no/such/folder")
    with pytest.raises(TagwrightError, match="the pack en has no encoder"):
        tagwright.train(CORPUS, encoder="en")
    with pytest.raises(TagwrightError, match="learns from tagged words"):
        tagwright.train([], raw=[["a"]], rules="en", encoder=tiny)


def test_pickled_weights_are_refused(copy):
    (copy / "model.safetensors").rename(copy / "pytorch_model.bin")
    with pytest.raises(TagwrightError, match="Pickled weights"):
        tagwright.train(CORPUS, encoder=copy)


def test_an_encoders_own_code_is_never_run(copy):
    (copy / "own.py").write_text(f"open({str(copy / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (copy / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(TagwrightError, match="cannot be loaded as an encoder"):
        tagwright.train(CORPUS, encoder=copy)
    assert not (copy / "ran").exists()


def test_an_encoder_without_its_vocabulary_is_refused(copy):
    for path in copy.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(TagwrightError, match="cannot be loaded as an encoder"):
        tagwright.train(CORPUS, encoder=copy)


def test_a_changed_or_moved_folder_is_noticed(copy):
    stored = find_source(str(copy))
    (copy / "config.json").write_text("{}")
    with pytest.raises(TagwrightError, match="has changed"):
        source.folder_of(stored)
    shutil.rmtree(copy)
    with pytest.raises(TagwrightError, match="no longer here"):
        source.folder_of(stored)


def test_folds_and_rule_edits_do_not_encode_again(tiny, corpus, encoded):
    tagger = tagwright.train(corpus, encoder=tiny)
    tagger.reloaded().annotate(corpus)
    assert sorted(encoded) == sorted(corpus.words)


def test_the_cache_keeps_to_its_bound(tiny, encoded, tmp_path, monkeypatch):
    monkeypatch.setenv("TAGWRIGHT_ENCODER_CACHE_MB", "1")
    sentences, at = [[f"{number}", *"a" * 99] for number in range(120)], find_source(str(tiny))
    for start in range(0, 120, 10):
        vectors.word_vectors(at, sentences[start : start + 10])
    assert sum(path.stat().st_size for path in (tmp_path / "cache").iterdir()) < 1.2e6
    vectors.word_vectors(at, [sentences[0], sentences[-1]])
    assert encoded[120:] == [sentences[0]]


def test_a_damaged_or_unwritable_cache_only_costs_time(tiny, encoded, tmp_path, monkeypatch):
    at = find_source(str(tiny))
    wanted = vectors.word_vectors(at, [["a", "b"]])
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(b"damaged" * 999)
    assert np.array_equal(vectors.word_vectors(at, [["a", "b"]]), wanted)
    monkeypatch.setenv("TAGWRIGHT_ENCODER_CACHE", str(file / "below a file"))
    assert np.array_equal(vectors.word_vectors(at, [["a", "b"]]), wanted)
    assert len(encoded) == 3
