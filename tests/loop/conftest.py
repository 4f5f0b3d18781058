import pytest
from click.testing import CliRunner

import tagwright
from tagwright.cli import commands

TAGS = "tags: [DET, NOUN, VERB, ADJ, ADV, PUNCT]\n"
TRAIN = """\
the/DET goat/NOUN sleeps/VERB ./PUNCT
a/DET hen/NOUN sings/VERB loudly/ADV ./PUNCT
the/DET old/ADJ ox/NOUN waits/VERB ./PUNCT
a/DET calf/NOUN runs/VERB quickly/ADV ./PUNCT
the/DET red/ADJ fox/NOUN hides/VERB ./PUNCT
"""
HELD_OUT = """\
the/DET goat/NOUN sleeps/VERB soundly/ADV ./PUNCT
the/DET filly/NOUN waits/VERB ./PUNCT
a/DET butterfly/NOUN hides/VERB ./PUNCT
the/DET yak/NOUN sleeps/VERB ./PUNCT
a/DET yak/NOUN grazes/VERB ./PUNCT
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    """The working folder, with train.txt and held-out.txt in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "train.txt").write_text(TRAIN)
    (tmp_path / "held-out.txt").write_text(HELD_OUT)
    return tmp_path


@pytest.fixture
def held_out(here):
    return tagwright.read_corpus("held-out.txt")


@pytest.fixture
def pack(here):
    """Writes pack/rules/rules.yaml, whose first line is the tagset, and loads the pack with its small HMM."""
    tagwright.train(tagwright.read_corpus("train.txt"), backend="hmm").save("pack")

    def write(rules="", words=None, load=True, **settings):
        (here / "pack/rules/rules.yaml").write_text(TAGS + rules, encoding="utf-8")
        if words is not None:
            (here / "pack/lexicons/words.tsv").write_text(words, encoding="utf-8")
        return tagwright.load("pack", warm=False, **settings) if load else None

    return write


@pytest.fixture
def run(here):
    def run(line, status=0):
        result = CliRunner().invoke(commands, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
