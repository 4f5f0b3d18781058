import pytest

from tagwright.rules.reading.loader import RuleError, load_rules
from tagwright.rules.ruleset import Layer

TAGS = ("NOUN", "VERB", "ADJ", "ADV", "ADP", "DET", "INTJ", "NUM", "SYM", "NN", "JJ", "DT", "NP$", "--", ":", "#", "?")


@pytest.fixture
def make_layer(tmp_path):
    """Writes a pack from {file name: text or bytes}; a lone text is its rules.yaml."""

    def make(files, name="pack"):
        root = tmp_path / name / "rules"
        word_list = tmp_path / name / "lexicons" / "words.tsv"
        files = files if isinstance(files, dict) else {"rules.yaml": files}
        root.mkdir(parents=True, exist_ok=True)
        for file, content in files.items():
            path = word_list if file == "words.tsv" else root / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Layer(root, tuple(sorted(root.glob("*.yaml"))), word_list if "words.tsv" in files else None)

    return make


@pytest.fixture
def load(make_layer):
    def load(*layers, tags=TAGS):
        return load_rules([make_layer(files, f"pack{number}") for number, files in enumerate(layers)], tags)

    return load


@pytest.fixture
def problems(load):
    def problems(*layers, **options):
        with pytest.raises(RuleError) as caught:
            load(*layers, **options)
        return caught.value.problems

    return problems
