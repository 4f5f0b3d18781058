"""Speed on one core, beside the peers in the same run. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/speed.py [SECTION...]

Rivals take turns, and a figure is the median of five repeats (three for training and large files). Every repeat has a
freshly loaded tagger and new strings. A peer is trained once a run and kept. The corpora in memory are hidden from
the garbage collector, for both sides. Use a quiet Linux machine with two free cores.
"""

import one_core  # noqa: F401

# isort: split
import gc
import multiprocessing
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path

from baselines import Predict, train_peer
from corpora import PACKS, Words, first, read, size, words
from mined_rules import MIX, NO_PATTERNS, write_pack
from reporting import met, print_table, run_sections
from speed_commands import files, jobs, start
from speed_survey import survey
from timing import Rival, Tagging, against, peak_megabytes, predicting, race, rate, seconds, tagging

import tagwright
from tagwright.packs.folder import MODEL_FILE, find_pack

# rustling's time grows with the square of the tagset, so with Brown's tags all rivals get only this many tokens.
BROWN_SLICE = 10_000
VERDICT = ["Ratio", "Target", "Met"]


@cache
def trained_peer(peer: str, name: str) -> tuple[Predict, float]:
    """The peer, and the seconds that its training took."""
    corpus, start = read(name, "train"), time.perf_counter()
    return train_peer(peer, corpus), time.perf_counter() - start


def peer_predicting(peer: str, name: str, sentences: Words) -> Rival:
    return tagging(lambda: trained_peer(peer, name)[0], sentences)


def dev_splits() -> Iterator[tuple[str, str, Words]]:
    """Each input: its label, the corpus that both sides were trained on, and its sentences."""
    for name in ("HDTB", "EWT"):
        yield f"{name} dev", name, words(read(name, "dev"))


def all_inputs() -> Iterator[tuple[str, str, Words]]:
    yield from dev_splits()
    yield "Brown dev, the start", "Brown", words(first(read("Brown", "dev"), BROWN_SLICE))
    yield "Brown dev", "EWT", words(read("Brown", "dev"))
    yield "Brown train", "EWT", words(read("Brown", "train"))


def predict() -> None:
    """`predict` with the default backend and rules, beside rustling's HMM trained on the pack's corpus, in million
    tokens a second. The ratio is for `warm=False`. By default, loading works out the commonest words: "warmed" leaves
    that work out, and "with loading" counts it and all the rest of loading."""

    def row(text: str, name: str, sentences: Words) -> list[str]:
        pack, tokens = PACKS[name], size(sentences)
        loading, cold, warmed, theirs = race(
            lambda: partial(tagwright.load, pack),
            predicting(pack, sentences, warm=False),
            predicting(pack, sentences),
            peer_predicting("rustling", name, sentences),
        )
        rates = [rate(tokens, elapsed) for elapsed in (warmed, loading + warmed, cold, theirs)]
        return [text, f"{tokens:,}", f"`{pack}`", *rates, f"{theirs / cold:.2f}"]

    headings = ["Text", "Tokens", "Pack", "Warmed", "With loading", "`warm=False`", "rustling", "Ratio"]
    print_table(headings, (row(*given) for given in all_inputs()))


def hmm() -> None:
    """`predict` with the `hmm` backend, in million tokens a second. The ratio is for the pack's model with no rules."""

    def rows() -> Iterator[list[str]]:
        targets = {"rustling": 1, "TnT": 15}
        for text, name, sentences in all_inputs():
            # TnT would take a minute over the largest input.
            peers = ["rustling"] if text == "Brown train" else list(targets)
            rivals = (peer_predicting(peer, name, sentences) for peer in peers)
            with tempfile.TemporaryDirectory() as bare:
                (rules := Path(bare, "rules")).mkdir()
                (rules / "text.yaml").write_text(f"include: [{PACKS[name]}/text.yaml]")
                (lexicons := Path(bare, "lexicons")).mkdir()
                shutil.copy(find_pack(PACKS[name]).lexicons / MODEL_FILE, lexicons)
                both = (predicting(pack, sentences, backend="hmm") for pack in (PACKS[name], bare))
                ruled, ours, *others = race(*both, *rivals)
            for peer, theirs in zip(peers, others, strict=True):
                rates = [rate(size(sentences), elapsed) for elapsed in (ruled, ours, theirs)]
                yield [text, f"`{PACKS[name]}`", peer, *rates, *against(theirs / ours, targets[peer])]

    print_table(["Text", "Pack", "Peer", "With rules", "No rules", "The peer", *VERDICT], rows())


def one_by_one(tag: Callable[[list[str]], object]) -> Tagging:
    return lambda sentences: [tag(sentence) for sentence in sentences]


def crfsuite() -> None:
    """The default backend with rules beside CRFsuite, which takes one sentence a call, in million tokens a second."""

    def rows(text: str, name: str, sentences: Words) -> Iterator[list[str]]:
        batch, single, theirs = race(
            predicting(PACKS[name], sentences),
            tagging(lambda: one_by_one(tagwright.load(PACKS[name]).tag), sentences),
            peer_predicting("CRFsuite", name, sentences),
        )
        for call, ours, target in (("`predict`", batch, 12), ("`tag`, one sentence a call", single, 10)):
            rates = [rate(size(sentences), elapsed) for elapsed in (ours, theirs)]
            yield [text, call, *rates, *against(theirs / ours, target)]

    table = chain.from_iterable(rows(*given) for given in dev_splits())
    print_table(["Text", "Call", "Tagwright", "CRFsuite", *VERDICT], table)


def train_on_ewt(rules: str | None) -> tuple[float, float]:
    """In a new process: the seconds of training, and the process's peak megabytes."""
    corpus = read("EWT", "train")
    tagwright.train(corpus[:20], rules=rules)
    return seconds(partial(tagwright.train, corpus, rules=rules)), peak_megabytes()


def training() -> None:
    """Training on all of EWT. CRFsuite is timed once. Memory is the peak of a process that also holds the corpus."""
    theirs = trained_peer("CRFsuite", "EWT")[1]

    def row(name: str, rules: str | None) -> list[str]:
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            times, peaks = zip(*pool.map(train_on_ewt, [rules] * 3, chunksize=1), strict=True)
        ours, peak = statistics.median(times), max(peaks)
        memory = [f"{peak:.0f} MB", "under 1 GB", met(peak < 1000)]
        return [name, f"{ours:.1f} s", f"{theirs:.1f} s", *against(theirs / ours, 3), *memory]

    headings = ["Rules", "Tagwright", "CRFsuite", *VERDICT, "Memory", "Target", "Met"]
    print_table(headings, map(row, ("none", "those of `en`"), (None, "en")))


def rules() -> None:
    """`predict` by the model of `en` with 10 and with 1,000 rules mined from EWT's training split, in million tokens a
    second. Changed counts the tags that differ from those given with no rules."""
    mixes = {"A tenth are patterns": MIX, "No patterns": NO_PATTERNS}
    with tempfile.TemporaryDirectory() as scratch:

        def row(mix: str, name: str) -> list[str]:
            folder = Path(scratch, mix, name)
            bare, *packs = (write_pack(folder / str(count), count, mixes[mix]) for count in (0, 10, 1_000))
            sentences = words(read(name, "dev"))
            before, *after = (list(chain(*tagwright.load(pack).predict(sentences))) for pack in (bare, *packs))
            changed = " and ".join(f"{sum(map(str.__ne__, before, tags)):,}" for tags in after)
            few, many = race(*(predicting(pack, sentences) for pack in packs))
            rates = [rate(len(before), elapsed) for elapsed in (few, many)]
            return [mix, f"{name} dev", changed, *rates, f"{many / few:.2f}", "at most 1.5", met(many / few <= 1.5)]

        headings = ["Rules", "Text", "Changed", "10 rules", "1,000 rules", "Times slower", "Target", "Met"]
        print_table(headings, (row(mix, name) for mix in mixes for name in ("EWT", "Brown")))


if __name__ == "__main__":
    for corpus in PACKS:
        read(corpus, "train"), read(corpus, "dev")
    gc.freeze()
    run_sections(__doc__, predict, hmm, crfsuite, training, rules, files, jobs, start, survey)
