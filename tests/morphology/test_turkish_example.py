from pathlib import Path

import tagwright
from tagwright.analysis.examples import run_examples
from tagwright.document import Document

PACK = Path(__file__).parents[2] / "docs" / "examples" / "turkish"


def test_its_examples_pass():
    report = run_examples(tagwright.load(PACK))
    assert report.passed > 10
    assert report.failures == []


def test_its_rules_save_a_quarter_of_the_lemma_errors_and_a_fifth_of_the_feature_errors(corpora):
    train, dev = (
        Document.of(tagwright.read_corpus(corpora / f"ud/Turkish-IMST/{name}.conllu")) for name in ("train", "dev")
    )
    errors = []
    for rules in (None, PACK):
        done = tagwright.train(train.first(1500), rules=rules).annotate(Document(dev.words, dev.forms))
        errors.append(
            [((done.column(name) != dev.column(name)) & (dev.column(name) != "")).sum() for name in ("lemma", "feats")]
        )
    assert errors[1][0] < 0.75 * errors[0][0]
    assert errors[1][1] < 0.8 * errors[0][1]
