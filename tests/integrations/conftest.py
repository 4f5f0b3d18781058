from pathlib import Path

import pytest

import tagwright

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def pack(tmp_path):
    """A user's pack, in UPOS."""
    corpus = tagwright.read_corpus(FIXTURES / "farm.txt")
    tagwright.train(corpus, rules=FIXTURES / "released/format-1").save(tmp_path / "farm")
    return tmp_path / "farm"
