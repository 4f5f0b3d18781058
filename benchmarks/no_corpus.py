"""Rules alone, against rules and untagged text with no tagged corpus. Prints a Markdown table.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/no_corpus.py

The untagged text is the training split without its tags. The word lists of `hi` and `en` took their tags from the full
treebanks, which flatters both columns.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from corpora import PACKS, read, words
from reporting import percent, print_table

import tagwright
from tagwright.analysis.new import new_pack


def rows() -> Iterator[list[str]]:
    for name in ("HDTB", "EWT"):
        with tempfile.TemporaryDirectory() as pack:
            new_pack(pack, PACKS[name])
            Path(pack, "lexicons/tagger.model").unlink()
            taggers = tagwright.load(pack), tagwright.train([], rules=pack, raw=words(read(name, "train")))
        yield [f"`{PACKS[name]}`, on {name} dev", *(percent(each.accuracy(read(name, "dev"))) for each in taggers)]


if __name__ == "__main__":
    print_table(["Rules of", "Alone", "With untagged text"], rows())
