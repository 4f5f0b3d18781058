"""Runs the examples of docs/api.md and docs/ecosystem.md."""

import doctest
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nltk
import pytest

import tagwright
from tagwright.streaming import tag_file

ROOT = Path(__file__).parent.parent.parent


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", ["api.md", "ecosystem.md"])
def test_the_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(nltk.data, "path", list(nltk.data.path))
    Path("corpus").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "farm.txt", "corpus")
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted and not failed


def test_the_dask_recipe_tags_a_folder_on_a_real_cluster(tmp_path):
    (recipe,) = blocks("ecosystem.md", "python")
    (tmp_path / "tag_folder.py").write_text(recipe)
    (tmp_path / "texts").mkdir()
    for number in range(5):
        (tmp_path / "texts" / f"{number}.txt").write_text("बकरी सो रही है। " * number, "utf-8")
    run = subprocess.run([sys.executable, "tag_folder.py"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stdout) == (0, "10 sentences in 5 files\n"), run.stderr
    tagger = tagwright.load("hi", warm=False)
    for number in range(5):
        tag_file(tagger, tmp_path / "texts" / f"{number}.txt", tmp_path / "wanted.conllu")
        assert (tmp_path / "tagged" / f"{number}.conllu").read_bytes() == (tmp_path / "wanted.conllu").read_bytes()
