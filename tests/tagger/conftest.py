from pathlib import Path

import pytest

import tagwright

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(params=["unigram", "hmm", "crf"])
def backend(request):
    return request.param


@pytest.fixture(scope="session")
def farm():
    return tagwright.read_corpus(FIXTURES / "farm.txt")


@pytest.fixture(scope="session")
def untagged():
    return [line.split() for line in (FIXTURES / "farm-untagged.txt").read_text("utf-8").splitlines()]


@pytest.fixture(scope="session")
def plain(farm):
    """A CRF with no rules."""
    return tagwright.train(farm)


@pytest.fixture(scope="session")
def taught(farm, untagged, tmp_path_factory):
    """The folder of a pack that has every kind of rule, a word list and untagged text."""
    folder = tmp_path_factory.mktemp("taught")
    tagwright.train(farm, rules=FIXTURES / "released/format-1", raw=untagged).save(folder)
    return folder


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write
