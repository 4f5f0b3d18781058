"""Speed beside the peers in the same run, each side with its default threads. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/speed.py [SECTION...]

Rivals take turns, and a figure is the median of five repeats unless its section says otherwise. Kernels and tables
are in the cache, as after a first run. Use a quiet Linux machine.
"""

import json
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median

from baselines import train_peer
from corpora import PACKS, Words, read, size, unseen_text, words
from mined_rules import MIX, NO_PATTERNS, write_pack
from reporting import print_table, run_sections
from speed_commands import memory, start, whole_job
from speed_survey import survey
from timing import REPEATS, Tagging, in_new_process, peak_megabytes, predicting, race, rate, seconds, tagging

import tagwright


def load_and_predict(pack: str, text: Path, settings: dict[str, object]) -> tuple[float, float]:
    """Seconds of each."""
    sentences, begun = json.loads(text.read_bytes()), time.perf_counter()
    tagger = tagwright.load(pack, warm=False, **settings)
    return time.perf_counter() - begun, seconds(partial(tagger.predict, sentences))


def rustling_predict(corpus: Path, text: Path) -> tuple[float, float]:
    predict = train_peer("rustling", json.loads(corpus.read_bytes()))
    return 0.0, seconds(partial(predict, json.loads(text.read_bytes())))


def predict() -> None:
    """One call of `predict` in a new process, with the pack's rules and `warm=False`, beside rustling's HMM trained on
    the pack's corpus, in million tokens a second. Loading is timed apart, and counts only in the last ratio."""
    settings = {"`crf`": {}, "`crf`, one thread": {"threads": 1}, "`hmm`": {"backend": "hmm"}}

    def rows(scratch: Path) -> Iterator[list[str]]:
        corpus, text = scratch / "corpus.json", scratch / "text.json"
        for name in ("EWT", "HDTB"):
            pack, sentences = PACKS[name], unseen_text(name)
            corpus.write_text(json.dumps(read(name, "train")))
            text.write_text(json.dumps(sentences))
            rivals = [partial(load_and_predict, pack, text, each) for each in settings.values()]
            rivals.append(partial(rustling_predict, corpus, text))
            rounds = [list(map(in_new_process, rivals)) for _ in range(1 + REPEATS)][1:]  # The first fills the cache.
            *ours, (_, theirs) = (map(median, zip(*times, strict=True)) for times in zip(*rounds, strict=True))
            for label, (loading, elapsed) in zip(settings, ours, strict=True):
                rates = [rate(size(sentences), each) for each in (elapsed, theirs)]
                ratios = [f"{theirs / each:.2f}" for each in (elapsed, loading + elapsed)]
                yield [f"`{pack}`", f"{size(sentences):,}", label, *rates, *ratios]

    with tempfile.TemporaryDirectory() as scratch:
        print_table(
            ["Pack", "Tokens", "Backend", "Tagwright", "rustling", "Ratio", "With loading"], rows(Path(scratch))
        )


def one_by_one(pack: str) -> Tagging:
    tag = tagwright.load(pack, warm=False).tag
    return lambda sentences: [tag(sentence) for sentence in sentences]


def sentences() -> None:
    """`tag`, one sentence a call, by a newly loaded tagger on the dev split, beside CRFsuite, in million tokens a
    second."""

    def row(name: str) -> list[str]:
        text, peer = words(read(name, "dev")), train_peer("CRFsuite", read(name, "train"))
        ours, theirs = race(tagging(partial(one_by_one, PACKS[name]), text), tagging(lambda: peer, text))
        return [f"`{PACKS[name]}`", rate(size(text), ours), rate(size(text), theirs), f"{theirs / ours:.1f}"]

    print_table(["Pack", "Tagwright", "CRFsuite", "Ratio"], map(row, ("EWT", "HDTB")))


def train_on_ewt(rules: str | None) -> tuple[float, float]:
    """The seconds of training, and the process's peak megabytes."""
    corpus = read("EWT", "train")
    tagwright.train(corpus[:20], rules=rules)
    return seconds(partial(tagwright.train, corpus, rules=rules)), peak_megabytes()


def training() -> None:
    """Training tags on all of EWT, timed once. Memory is the peak of a process that also holds the corpus."""
    theirs = seconds(partial(train_peer, "CRFsuite", read("EWT", "train")))

    def row(name: str, rules: str | None) -> list[str]:
        ours, peak = in_new_process(partial(train_on_ewt, rules))
        return [name, f"{ours:.1f} s", f"{peak:.0f} MB", f"{theirs:.1f} s"]

    print_table(["Rules", "Tagwright", "Memory", "CRFsuite"], map(row, ("none", "those of `en`"), (None, "en")))


def rules() -> None:
    """`predict` by the model of `en` with 10 and with 1,000 rules mined from EWT's training split, on Brown dev, in
    million tokens a second. Changed counts the tags that differ from those given with no rules."""
    mixes = {"A tenth are patterns": MIX, "No patterns": NO_PATTERNS}
    text: Words = words(read("Brown", "dev"))
    with tempfile.TemporaryDirectory() as scratch:

        def row(mix: str) -> list[str]:
            bare, *packs = (write_pack(Path(scratch, mix, str(count)), count, mixes[mix]) for count in (0, 10, 1_000))
            before, *after = (list(chain(*tagwright.load(pack).predict(text))) for pack in (bare, *packs))
            changed = " and ".join(f"{sum(map(str.__ne__, before, tags)):,}" for tags in after)
            few, many = race(*(predicting(pack, text) for pack in packs))
            return [mix, changed, rate(len(before), few), rate(len(before), many)]

        print_table(["Rules", "Changed", "10 rules", "1,000 rules"], map(row, mixes))


if __name__ == "__main__":
    run_sections(__doc__, whole_job, predict, sentences, start, memory, training, rules, survey)
