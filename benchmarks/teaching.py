"""Teaching a pack, set against training it again with the same sentences. Prints a Markdown table.

TAGWRIGHT_CORPORA=FOLDER python benchmarks/teaching.py
"""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import Tagged, first, folder, read
from reporting import percent, print_table

import tagwright
from tagwright.analysis.new import new_pack
from tagwright.recipes import recipe_corpus, recipe_raw


def split(corpus: Tagged, tokens: int) -> tuple[Tagged, Tagged]:
    shuffled = random.Random(0).sample(corpus, len(corpus))
    batch = first(shuffled, tokens)
    return batch, shuffled[len(batch) :]


def row(
    name: str, start: tagwright.Tagger, corpus: Tagged, raw: list[list[str]], new: Tagged, tokens: int
) -> list[str]:
    """`start` was trained on `corpus` and `raw`. It is taught so many tokens of `new`, and tags the rest."""
    batch, rest = split(new, tokens)
    with TemporaryDirectory() as pack:
        new_pack(pack, start.pack.name) if start.pack else start.save(Path(pack))
        began = time.process_time()
        taught = tagwright.teach(pack, batch).tagger
        seconds = time.process_time() - began
    together = tagwright.train(corpus + batch, rules=start.ruleset, raw=raw)
    scores = [*(tagger.accuracy(rest) for tagger in (start, taught, together)), taught.accuracy(batch)]
    return [name, *map(percent, [*scores, taught.accuracy(corpus[:2000])]), f"{seconds:.1f}"]


def rows() -> Iterator[list[str]]:
    hindi = tagwright.load("hi")
    assert hindi.pack
    data = recipe_corpus(hindi.pack, folder()), recipe_raw(hindi.pack, folder())
    pud = tagwright.read_corpus(folder() / "hindi-pud/dev.conllu")
    yield row("`hi`, 2,000 tokens of PUD", hindi, *data, pud, 2000)
    yield row("`hi`, 300 tokens of HDTB dev", hindi, *data, read("HDTB", "dev"), 300)
    small = split(read("EWT", "train"), 2000)[0]
    yield row("2,000 tokens of EWT, 2,000 of its dev", tagwright.train(small), small, [], read("EWT", "dev"), 2000)


if __name__ == "__main__":
    print_table(["pack, batch", "before", "taught", "trained again", "the batch", "first corpus", "CPU s"], rows())
