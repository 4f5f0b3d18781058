"""A sentence's tags depend on the sentence alone."""

import gc
import multiprocessing
import os
import random
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import tagwright


def word_table(tagger):
    (workspace,) = tagger._pool.idle
    return workspace.arrays.words.table


@pytest.fixture(scope="module")
def text(farm, untagged):
    chance = random.Random(0)
    words = [word for sentence in farm for word, _ in sentence] + [word for words in untagged for word in words]
    words += ["".join(chance.choices("aedlysZ9", k=5)) for _ in range(300)]
    return [chance.choices(words, k=chance.randrange(12)) for _ in range(400)]


@pytest.fixture
def fresh(taught, backend):
    return lambda **options: tagwright.load(taught, backend=backend, **options)


def test_order_batch_size_and_warming_change_nothing(fresh, text):
    wanted = fresh().probabilities(text)
    backwards = fresh().reloaded()  # It starts with no word worked out.
    assert [backwards.probabilities([words])[0] for words in reversed(text)] == wanted[::-1]
    assert [[tag for _, tag in backwards.tag(words)] for words in text] * 20 == fresh().predict(text * 20)


def test_the_number_of_threads_changes_nothing(fresh, text):
    several = fresh(threads=3)
    assert several.predict(text * 30) == fresh(threads=1).predict(text) * 30


def test_threads_outgrow_the_table_that_they_share(fresh, text, monkeypatch):
    flood = [[f"w{number}ed" for number in range(start, start + 10)] for start in range(0, 60_000, 10)] + text
    wanted = fresh(threads=1).predict(flood)
    tagger = fresh(threads=3)
    monkeypatch.setattr("tagwright.workspace._ROWS", 20_000)
    tagger = tagger.reloaded()
    assert (tagger.threads, len(word_table(tagger))) == (3, 20_000)
    assert tagger.predict(flood) == wanted
    assert tagger.predict(text) == wanted[-len(text) :]


def test_a_bad_word_among_threads_is_named_and_leaves_the_tagger_whole(fresh, text):
    tagger = fresh(threads=3)
    with pytest.raises(tagwright.TagwrightError, match=f"position 1 of sentence {15 * len(text)} "):
        tagger.predict([*text * 15, ["goat", ""], *text * 15])
    assert tagger.predict(text) == fresh().predict(text)


@pytest.mark.parametrize(("copies", "threads", "started"), [(30, 2, True), (30, 1, False), (3, 2, False)])
def test_threads_start_only_for_a_large_input_and_if_allowed(taught, text, monkeypatch, copies, threads, started):
    starts, start = [], threading.Thread.start
    tagger = tagwright.load(taught, threads=threads)
    monkeypatch.setattr(threading.Thread, "start", lambda thread: (starts.append(thread), start(thread)))
    tagger.predict(text * copies)
    assert bool(starts) == started


def test_threads_may_share_a_tagger(fresh, text):
    def work(tagger, words):
        return tagger.tag(words), tagger.explain(words), tagger.readings(words), tagger.tag_text(" ".join(words))

    alone, shared = fresh(), fresh(warm=False)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda words: work(shared, words), text[:120]))
    assert found == [work(alone, words) for words in text[:120]]


def test_more_distinct_words_than_are_remembered_change_nothing(fresh, text):
    tagger = fresh(threads=1)
    wanted, rows = tagger.probabilities(text), len(word_table(tagger))
    flood = [[f"w{number}ed" for number in range(start, start + 10)] for start in range(0, rows + 5000, 10)]
    table = word_table(tagger)
    tags = tagger.predict(flood + text)
    assert word_table(tagger) is not table, "the table filled and started afresh"
    assert len(word_table(tagger)) == rows
    assert tagger.probabilities(text) == wanted
    assert tags[len(flood) - 600 :] == fresh().predict(flood[-600:] + text)


def test_one_sentence_may_have_more_distinct_words_than_are_remembered(fresh):
    tagger = fresh()
    numbers = list(map(str, range(100, len(word_table(tagger)) + 5000)))
    assert tagger.predict([["hello", *numbers]]) == [["INTJ"] + ["NUM"] * len(numbers)]


def test_a_failed_call_leaves_the_tagger_whole(fresh, text):
    tagger = fresh(warm=False)
    with pytest.raises(tagwright.TagwrightError):
        tagger.predict([*text, ["goat", ""]])
    assert tagger.probabilities(text) == fresh().probabilities(text)


def test_an_explanation_tells_what_happened(fresh, text):
    tagger = fresh()
    for words, tags, shares in zip(text[:60], tagger.predict(text), tagger.probabilities(text), strict=False):
        explanation = tagger.explain(words, readings=1)
        assert [reason.tag for reason in explanation] == explanation.readings[0].tags == tags
        assert [reason.probability for reason in explanation] == list(map(dict.get, shares, tags))


@pytest.fixture
def busy(fresh, monkeypatch):
    """A tagger that another thread is in the middle of using, and stays so until the test ends."""
    tagger, inside, released = fresh(), threading.Event(), threading.Event()
    key_of = tagger._rules.key_of

    def wait_at_a_new_word(keys):
        if "stalling" in keys:
            inside.set()
            released.wait()
        return key_of(keys)

    monkeypatch.setattr(tagger._rules, "key_of", wait_at_a_new_word)
    with ThreadPoolExecutor(1) as pool:
        stalled = pool.submit(tagger.tag, ["the", "stalling", "goat"])
        assert inside.wait(60)
        yield tagger
        released.set()
        assert stalled.result() == fresh().tag(["the", "stalling", "goat"])


def test_a_thread_does_not_wait_for_another(busy, fresh, text):
    assert busy.predict(text) == fresh().predict(text)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_child_forked_while_a_thread_tags_can_tag(busy):
    child = multiprocessing.get_context("fork").Process(target=lambda: os._exit(busy.tag(["the"]) != [("the", "DET")]))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_a_tagger_is_freed_without_the_garbage_collector(taught):
    tagger = tagwright.load(taught)
    tagger.explain(["the", "goat"])
    workspace = weakref.ref(tagger._pool.idle[0])
    gc.disable()
    try:
        del tagger
        assert workspace() is None
    finally:
        gc.enable()
