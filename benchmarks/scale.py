"""Time and peak memory of `tagwright tag`, on a file of usual size and on one ten times as large.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/scale.py [--full]

The larger files have 20 MB. With --full, ordinary text has 500 MB, and the next two kinds 50 MB. Times include
start-up, with kernels cached. Ordinary text draws EWT's training sentences at random, so its words recur more than a
real text's do; distinct words are the other extreme. Needs Linux.
"""

import argparse
import os
import random
import re
import string
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from timing import TAGWRIGHT, peak_of

MB = 1_000_000
# Neither far word ever comes, so a matcher that scanned from each target would be quadratic.
GAP_RULES = """
context:
  - any -> probably NOUN / "zzleft" ... _
  - any -> probably VERB / _ ... "zzright"
"""


def ordinary(sentences: list[str], size: int) -> Iterator[str]:
    chance = random.Random(0)
    while True:
        yield " ".join(chance.choices(sentences, k=5)) + "\n\n"


def unbroken(sentences: list[str], size: int) -> Iterator[str]:
    return (" ".join(re.findall("[A-Za-z]+", paragraph)) + " " for paragraph in ordinary(sentences, size))


def distinct(sentences: list[str], size: int) -> Iterator[str]:
    for number, letters in enumerate(product(string.ascii_lowercase, repeat=7), 1):
        yield "".join(reversed(letters)) + (" " if number % 20 else ".\n\n")


def long_sentences(sentences: list[str], size: int) -> Iterator[str]:
    """About 25 lines whatever the size, so that it is the sentences that grow. A line is under a million characters."""
    length = 0
    for words in unbroken(sentences, size):
        length += len(words)
        if length > size // 25:
            length, words = 0, words + "\n"
        yield words


def write(path: Path, pieces: Iterator[str], size: int) -> None:
    with path.open("wb") as file:
        while size > 0:
            size -= file.write(next(pieces).encode())


def measure(*arguments: str | Path) -> tuple[float, float]:
    return peak_of(*TAGWRIGHT, "tag", "--pack", "en", *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--full", action="store_true", help="use files of up to 500 MB")
    full = parser.parse_args().full
    if "TAGWRIGHT_CORPORA" not in os.environ:
        parser.error("set TAGWRIGHT_CORPORA to the folder of public corpora")
    with Path(os.environ["TAGWRIGHT_CORPORA"], "english-ewt/train.conllu").open(encoding="utf-8") as treebank:
        sentences = [line.removeprefix("# text = ").strip() for line in treebank if line.startswith("# text = ")]

    with tempfile.TemporaryDirectory() as folder:
        text, rules = Path(folder, "text.txt"), Path(folder, "gaps.yaml")
        rules.write_text(GAP_RULES)
        gaps = partial(measure, "--input", "tokens", "--rules", rules)
        kinds = [
            ("Ordinary text", ordinary, 50 if full else 2, measure),
            ("No line break or punctuation", unbroken, 5 if full else 2, measure),
            ("Every word distinct", distinct, 5 if full else 2, measure),
            ("Gap rules, sentences of a 25th of the file", long_sentences, 2, gaps),
        ]
        measure("--text", "This fills the cache of kernels.")
        print("| Input | File, MB | Seconds | Peak memory, MB |\n|---|---|---|---|")
        for name, pieces, usual, run in kinds:
            for megabytes in (usual, 10 * usual):
                write(text, pieces(sentences, megabytes * MB), megabytes * MB)
                seconds, peak = run(text)
                print(f"| {name} | {megabytes} | {seconds:.1f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main()
