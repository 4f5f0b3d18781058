"""The decoder against a listing of every path."""

import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

import tagwright
from tagwright.backends.hmm import transitions as hmm
from tagwright.backends.options import SMOOTHINGS
from tagwright.lattice.lattice import step_score

# Shrinking keeps the tagger of every failing example alive, which can exhaust memory.
UNSHRUNK = settings(phases=[Phase.generate])
EDGE = "#"
corpora = st.lists(
    st.lists(
        st.tuples(st.sampled_from(["pa", "ta", "ka", "mi", "ni"]), st.sampled_from("ABC")), min_size=1, max_size=5
    ),
    min_size=1,
    max_size=8,
)
sentences = st.lists(st.sampled_from(["pa", "ta", "ka", "mi", "ni", "zi"]), min_size=1, max_size=4)
OPTIONS = [{"backend": "unigram"}, {"backend": "crf"}]
OPTIONS += [{"backend": "hmm", "order": order, "smoothing": kind} for order in (1, 2) for kind in SMOOTHINGS]
RULES = """
tags: [A, B, C, D]
suffixes: {i: probably B|D}
context:
  - any -> probably C / A _
  - any "ta" -> A|B / _ <end>
"""


def lattice_paths(tagger, words):
    """The score of every path through the final lattice."""
    trace, chain = tagger.trace([words], probabilities=True), tagger._backend.chain
    numbers = {EDGE: 0} | {tag: number for number, tag in enumerate(tagger.tags, 1)}
    columns = [{} for _ in words]
    for word, tag, score in zip(trace.node_words, trace.node_tags, trace.node_scores, strict=True):
        columns[word][tag] = float(score)

    def step(first, second, tag):
        row = numbers[second] if chain.order == 1 else chain.histories[numbers[first], numbers[second]]
        return float(step_score(chain, row, numbers[tag]))

    return {
        path: sum(map(dict.get, columns, path)) + sum(map(step, (EDGE, EDGE, *path), (EDGE, *path), (*path, EDGE)))
        for path in product(*columns)
    }


def ngrams(tags, order):
    padded = [EDGE] * order + list(tags) + [EDGE]
    return [tuple(padded[start : start + order + 1]) for start in range(len(tags) + 1)]


def textbook_paths(corpus, words, order, smoothing, unknown):
    """Log P(words, tags) of every possible path, straight from the counts."""
    pairs = Counter(pair for sentence in corpus for pair in sentence)
    seen, tags = (Counter(pair[side] for pair in pairs.elements()) for side in (0, 1))
    grams = Counter(gram for sentence in corpus for gram in ngrams([tag for _, tag in sentence], order))
    histories = Counter(gram[:-1] for gram in grams.elements())

    def transition(gram):
        if smoothing == "add-one":
            return (grams[gram] + 1) / (histories[gram[:-1]] + len(tags) + 1)
        return grams[gram] and grams[gram] / histories[gram[:-1]]

    def emission(word, tag):
        if word in seen:
            return pairs[word, tag] / tags[tag]
        if unknown == "hapax":
            return sum(pairs[rare, tag] for rare in seen if seen[rare] == 1) / tags[tag]
        return 0.11 * (tag == "A")

    joint = {
        path: math.prod(map(emission, words, path)) * math.prod(map(transition, ngrams(path, order)))
        for path in product(tags, repeat=len(words))
    }
    return {path: math.log(probability) for path, probability in joint.items() if probability}


def assert_agrees(tagger, words, scores):
    best = max(scores.values())
    total = best + math.log(sum(math.exp(score - best) for score in scores.values()))
    assert scores[tuple(tagger.predict([words])[0])] == pytest.approx(best, abs=1e-3)

    for position, found in enumerate(tagger.probabilities([words])[0]):
        wanted = Counter()
        for path, score in scores.items():
            wanted[path[position]] += math.exp(score - total)
        assert all(found.get(tag, 0) == pytest.approx(wanted[tag], abs=1e-3) for tag in {*found, *wanted})
        assert list(found.values()) == sorted(found.values(), reverse=True)

    ranked = sorted(scores.values(), reverse=True)[:12]
    readings = tagger.readings(words, len(ranked))
    assert len({tuple(reading.tags) for reading in readings}) == len(ranked)
    assert readings[0].tags == tagger.predict([words])[0]
    for reading, score in zip(readings, ranked, strict=True):
        assert [reading.score, scores[tuple(reading.tags)]] == pytest.approx([score, score], abs=1e-3)
        assert reading.probability == pytest.approx(math.exp(score - total), abs=1e-3)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "rules.yaml"
    path.write_text(RULES)
    return tagwright.train([[("pa", "A")]], backend="unigram", rules=path).ruleset


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: "-".join(map(str, options.values())))
@settings(UNSHRUNK, max_examples=15)
@given(corpora, st.lists(sentences, min_size=3, max_size=3), st.booleans())
def test_best_path_probabilities_and_readings_match_every_path(rules, options, corpus, tests, with_rules):
    tagger = tagwright.train(corpus, rules=rules if with_rules else None, **options)
    for words in tests:
        scores = lattice_paths(tagger, words)
        assert_agrees(tagger, words, scores)
        assert len(tagger.readings(words, 1000)) == len(scores)


@pytest.mark.parametrize("unknown", ["hapax", "A:0.11"])
@pytest.mark.parametrize("smoothing", ["none", "add-one"])
@pytest.mark.parametrize("order", [1, 2])
@settings(UNSHRUNK, max_examples=20)
@given(corpora, st.lists(sentences, max_size=4))
def test_the_hmm_is_the_textbook_hmm(order, smoothing, unknown, corpus, tests):
    corpus = [*corpus, [("once", "A")]]
    tagger = tagwright.train(corpus, backend="hmm", order=order, smoothing=smoothing, unknown=unknown)
    trained = [word for word, _ in corpus[0]]
    for words in [trained, ["zi"], ["zi", *trained[1:]], *tests]:
        if scores := textbook_paths(corpus, words, order, smoothing, unknown):
            assert_agrees(tagger, words, scores)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", [1, 2])
@settings(UNSHRUNK, max_examples=10)
@given(corpora)
def test_what_can_follow_a_history_adds_up_to_one(order, smoothing, corpus):
    transitions = tagwright.train(corpus, backend="hmm", order=order, smoothing=smoothing)._backend.chain.transitions
    for total in (sum(map(math.exp, row)) for row in transitions.tolist()):
        assert total == pytest.approx(1, abs=1e-4) or (smoothing == "none" and total == 0)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@settings(UNSHRUNK, max_examples=10)
@given(corpora, sentences)
def test_a_history_scores_the_same_outside_the_table(smoothing, corpus, words):
    wanted = tagwright.train(corpus, backend="hmm", smoothing=smoothing).readings(words)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hmm, "_TABLE_CELLS", 0)
        tagger = tagwright.train(corpus, backend="hmm", smoothing=smoothing)
    assert len(tagger._backend.chain.transitions) == len(tagger.tags) + 2
    assert [each.score for each in tagger.readings(words)] == pytest.approx([each.score for each in wanted], abs=1e-3)


@settings(UNSHRUNK, max_examples=30)
@given(corpora)
def test_the_unigram_gives_the_most_frequent_tag(corpus):
    pairs = Counter(pair for sentence in corpus for pair in sentence)
    assume(len(pairs) > 1)
    for word, tag in tagwright.train(corpus, backend="unigram").tag([word for word, _ in pairs]):
        assert pairs[word, tag] == max(pairs[word, other] for other in "ABC")


@pytest.mark.parametrize("order", [1, 2])
def test_a_sentence_with_no_possible_path_still_gets_sensible_tags(order):
    corpus = [[("the", "DET"), ("goat", "NOUN"), ("sleeps", "VERB")]] * 3
    tagger = tagwright.train(corpus, backend="hmm", order=order, smoothing="none", unknown="hapax")
    words = ["sleeps", "sleeps", "the", "yak", "sleeps", "the"]
    assert tagger.predict([words]) == [["VERB", "VERB", "DET", "NOUN", "VERB", "DET"]]
    assert [sum(shares.values()) for shares in tagger.probabilities([words])[0]] == pytest.approx([1] * 6, abs=1e-3)
