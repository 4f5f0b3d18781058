"""The taggers Tagwright is measured against, each set up as a competent user would.

    python -m pip install -e ".[benchmarks]"

Each function but UDPipe's takes tagged sentences and returns ``predict(sentences) -> tag lists``.
Do not weaken these set-ups.
"""

import random
import tempfile
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

Tagged = Sequence[Sequence[tuple[str, str]]]
Predict = Callable[[list[list[str]]], list[list[str]]]


def _columns(corpus: Tagged) -> tuple[list[list[str]], list[list[str]]]:
    return [[w for w, _ in s] for s in corpus], [[t for _, t in s] for s in corpus]


def _shape(word: str) -> str:
    kinds = ("X" if c.isupper() else "d" if c.isdigit() else "x" if c.isalpha() else c for c in word)
    return "".join(kind for kind, _ in groupby(kinds))


def _features(sentence: Sequence[str]) -> list[list[str]]:
    padded = ["<s>", "<s>", *(w.lower() for w in sentence), "</s>", "</s>"]
    rows = []
    for i, word in enumerate(sentence):
        far_left, left, own, right, far_right = padded[i : i + 5]
        rows.append(
            ["b", "w=" + own, "sh=" + _shape(word), "-1=" + left, "+1=" + right]
            + ["-2=" + far_left, "+2=" + far_right, "-1s=" + left[-3:], "+1s=" + right[-3:]]
            + [f"-1w={left} {own}", f"w+1={own} {right}"]
            + [f"s{n}={own[-n:]}" for n in (1, 2, 3, 4)]
            + [f"p{n}={own[:n]}" for n in (1, 2, 3, 4)]
        )
    return rows


def crfsuite(corpus: Tagged) -> Predict:
    """The accuracy baseline: a linear-chain CRF on word, affix, shape and window features."""
    import pycrfsuite

    trainer = pycrfsuite.Trainer(verbose=False)
    for words, tags in zip(*_columns(corpus), strict=True):
        trainer.append(_features(words), tags)
    trainer.set_params({"c1": 0.05, "c2": 0.05, "max_iterations": 100, "feature.possible_transitions": True})
    tagger = pycrfsuite.Tagger()
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "model"))
        trainer.train(path)
        tagger.open(path)
    return lambda sentences: [tagger.tag(_features(s)) for s in sentences]


def rustling_hmm(corpus: Tagged) -> Predict:
    """The speed baseline: a bigram HMM in Rust, with no model of unknown words."""
    from rustling.hmm import HiddenMarkovModel

    words, tags = _columns(corpus)
    model = HiddenMarkovModel(n_states=1, gamma=0.1)
    model.fit(words, tags)
    names = sorted({tag for row in tags for tag in row})
    return lambda sentences: [[names[i] for i in row] for row in model.predict(sentences)]


def nltk_tnt(corpus: Tagged) -> Predict:
    """The HMM baseline: NLTK's trigram tagger with its suffix model (NLTK 3.10 or later)."""
    from nltk.tag.tnt import TnT

    tagger = TnT(C=True)
    tagger.train(corpus)
    return lambda sentences: [[tag for _, tag in tagger.tag(s)] for s in sentences]


def nltk_perceptron(corpus: Tagged) -> Predict:
    """The algorithm behind ``nltk.pos_tag``."""
    from nltk.tag.perceptron import PerceptronTagger

    random.seed(0)
    tagger = PerceptronTagger(load=False)
    tagger.train(corpus)
    return lambda sentences: [[tag for _, tag in tagger.tag(s)] for s in sentences]


def udpipe_model(conllu: str, iterations: int = 10, tokenizer: str = "none") -> bytes:
    """The whole-word baseline: UDPipe 1 with one model for tags and features, and one for lemmas."""
    from ufal.udpipe import InputFormat, Sentence, Sentences, Trainer

    reader, sentences, sentence = InputFormat.newConlluInputFormat(), Sentences(), Sentence()
    reader.setText(conllu)
    while reader.nextSentence(sentence):
        sentences.push_back(sentence)
        sentence = Sentence()
    options = (
        f"models=2;iterations={iterations};templates_1=tagger;use_lemma_1=1;provide_lemma_1=0;"
        "use_xpostag_1=1;provide_xpostag_1=1;use_feats_1=1;provide_feats_1=1;templates_2=lemmatizer;"
        "use_lemma_2=1;provide_lemma_2=1;use_xpostag_2=0;provide_xpostag_2=0;use_feats_2=0;provide_feats_2=0"
    )
    return Trainer.train("morphodita_parsito", sentences, Sentences(), tokenizer, options, "none")


def udpipe(conllu: str, iterations: int = 10) -> Callable[[str], str]:
    """Trains on CoNLL-U text, and returns a function that fills the columns of CoNLL-U text."""
    from ufal.udpipe import Model, Pipeline

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model")
        path.write_bytes(udpipe_model(conllu, iterations))
        model = Model.load(str(path))
    return lambda text: Pipeline(model, "conllu", Pipeline.DEFAULT, Pipeline.NONE, "conllu").process(text)


# A program that turns running text into CoNLL-U with no parser. Its arguments are the model, the text and the output.
UDPIPE_PROGRAM = """
import sys
from ufal.udpipe import Model, Pipeline
model = Model.load(sys.argv[1])
text = open(sys.argv[2], encoding="utf-8").read()
conllu = Pipeline(model, "tokenize", Pipeline.DEFAULT, Pipeline.NONE, "conllu").process(text)
open(sys.argv[3], "w", encoding="utf-8").write(conllu)
"""
