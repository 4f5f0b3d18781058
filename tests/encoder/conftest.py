"""Most tests use a tiny encoder that is made here, and knows the kinds of some invented words."""

import random
from itertools import product

import pytest
from click.testing import CliRunner

import tagwright
from tagwright.cli import commands
from tagwright.formats.corpus import read_document

LETTERS = "abcdefghijklmnopqrstuvwxyz."
KINDS = [("NOUN", "Number=Sing"), ("NOUN", "Number=Plur"), ("VERB", "_"), ("ADJ", "_")]
# Nothing in a word's spelling shows its kind, which is its number modulo 4. Only the encoder knows.
WORDS = [
    "cow",
    "cows",
    "graze",
    "brown",
    *map("".join, random.Random(0).sample(list(product("abcdefgh", repeat=5)), 4000)),
]


def conllu(sentences, seed):
    draw, lines = random.Random(seed), []
    for _ in range(sentences):
        for number, word in enumerate(draw.sample(range(4, len(WORDS)), 6), 1):
            tag, feats = KINDS[word % 4]
            lines.append(f"{number}\t{WORDS[word]}\t_\t{tag}\t_\t{feats}\t_\t_\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    reason = "install the encoder extra"
    torch, transformers = (pytest.importorskip(name, reason=reason) for name in ("torch", "transformers"))
    folder = tmp_path_factory.mktemp("tiny")
    pieces = [*WORDS, "[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *LETTERS, *(f"##{letter}" for letter in LETTERS)]
    transformers.BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "max_position_embeddings": 128}
    torch.manual_seed(0)
    model = transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), num_hidden_layers=4, **sizes))
    model.get_input_embeddings().weight.data[: len(WORDS)] += 0.1 * torch.randn(4, 32).repeat(len(WORDS) // 4, 1)
    model.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for seed, name in enumerate(("train", "dev")):
        (folder / f"{name}.conllu").write_text(conllu(60, seed))
    return folder


@pytest.fixture(scope="session")
def corpus(data):
    return read_document(data / "train.conllu")


@pytest.fixture(scope="session")
def dev(data):
    return read_document(data / "dev.conllu")


@pytest.fixture(scope="session")
def tagger(tiny, corpus):
    return tagwright.train(corpus, encoder=tiny)


@pytest.fixture(scope="session")
def pack(tagger, tmp_path_factory):
    tagger.save(folder := tmp_path_factory.mktemp("pack"))
    return folder


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
