import pytest
from click.testing import CliRunner

import tagwright
from tagwright.cli import commands

CORPUS = "the/DET goat/NOUN sleeps/VERB ./PUNCT\nthe/DET dog/NOUN runs/VERB ./PUNCT\n" * 3


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, input=None):
        result = CliRunner().invoke(commands, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session")
def goat_corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "goats.txt"
    path.write_text(CORPUS)
    return path


@pytest.fixture(scope="session")
def goat_pack(goat_corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("goats")
    rules = folder / "main.yaml"
    rules.write_text("script: Latin\nsuffixes:\n  ing: VERB\n")
    tagwright.train(tagwright.read_corpus(goat_corpus), rules=rules, backend="hmm").save(folder / "pack")
    return folder / "pack"
