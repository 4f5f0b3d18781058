"""Teaching a copy of a bundled pack, set against training it again with the same sentences. Prints Markdown tables.

TAGWRIGHT_CORPORA=FOLDER python benchmarks/teaching.py
"""

import random
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from corpora import Tagged, first, folder, path, read
from reporting import percent, print_table

import tagwright
from tagwright.analysis.evaluation import evaluate
from tagwright.analysis.new import new_pack
from tagwright.recipes import recipe_raw

SMALL_BATCHES = 10


def split(corpus: Tagged, tokens: int, seed: int = 0) -> tuple[Tagged, Tagged]:
    shuffled = random.Random(seed).sample(corpus, len(corpus))
    batch = first(shuffled, tokens)
    return batch, shuffled[len(batch) :]


def taught(name: str, batch: Tagged) -> tuple[tagwright.Tagger, float]:
    """A copy of the pack that has learned the batch, and the CPU seconds that teaching took."""
    with TemporaryDirectory() as pack:
        new_pack(pack, name)
        began = time.process_time()
        return tagwright.teach(pack, batch).tagger, time.process_time() - began


def scores(tagger: tagwright.Tagger, corpus: Tagged) -> dict[str, float]:
    found = evaluate(tagger, corpus)
    columns = {name: each.overall for name, each in found.columns.items()}
    return {name: score.accuracy or 0 for name, score in {"tag": found.overall, **columns}.items()}


def rows(title: str, name: str, corpus: Tagged, tokens: int) -> Iterator[list[str]]:
    """One for each column. The pack is taught so many tokens of the corpus, and tags the rest."""
    small = [split(corpus, 300, seed)[0] for seed in range(SMALL_BATCHES)]
    held = [scores(taught(name, batch)[0], batch) for batch in small]
    batch, rest = split(corpus, tokens)
    tagger, seconds = taught(name, batch)
    before, held = scores(tagwright.load(name), rest), [*held, scores(tagger, batch)]
    for at, (column, after) in enumerate(scores(tagger, rest).items()):
        cells = [percent(before[column]) if column in before else "-", percent(after)]
        worst = percent(min(each[column] for each in held))
        yield [
            "" if at else f"`{name}`, {tokens:,} tokens of {title}",
            column,
            *cells,
            worst,
            "" if at else f"{seconds:.1f}",
        ]


def main() -> None:
    pud, ewt = map(tagwright.read_corpus, (folder() / "hindi-pud/dev.conllu", path("EWT", "dev")))
    runs = [("PUD", "hi", pud, 2000), ("HDTB dev", "hi", read("HDTB", "dev"), 300), ("EWT dev", "en", ewt, 2000)]
    headings = ["pack, batch", "column", "before", "taught", "worst batch", "CPU s"]
    print_table(headings, [row for run in runs for row in rows(*run)])

    hindi, (batch, rest) = tagwright.load("hi"), split(pud, 2000)
    assert hindi.pack
    both = read("HDTB", "train") + list(map(list, batch))
    together = tagwright.train(both, rules=hindi.ruleset, raw=recipe_raw(hindi.pack, folder()))
    cells = [together.accuracy(rest), taught("hi", batch)[0].accuracy(read("HDTB", "dev"))]
    print_table(
        ["trained on HDTB and the PUD batch: rest of PUD", "taught that batch: HDTB dev"], [map(percent, cells)]
    )


if __name__ == "__main__":
    main()
