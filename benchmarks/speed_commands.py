"""The sections of speed.py that time `tagwright tag` as a whole process."""

import filecmp
import os
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from corpora import path, read, read_treebank, running_text
from reporting import met, print_table
from timing import TAGWRIGHT, Work, against, process, race, run, seconds

from tagwright.formats.destinations import OUTPUT_FORMATS

COPIES = 10
SHORT = (*TAGWRIGHT, "tag", "--pack", "en", "--text", "The goat sleeps.")


def large_files(folder: str, pack: str) -> Iterator[tuple[str, Path, int]]:
    """A file with no repeated text, then one that repeats it: each with its label and how often to time it."""
    if pack == "en":
        name = "Brown and EWT train"
        text = running_text(read("Brown", "train")) + read_treebank(path("EWT", "train"))[0] + "\n\n"
    else:
        name, text = "HDTB train", running_text(read("HDTB", "train"))
    file = Path(folder, "text.txt")
    for label, copies, repeats in ((name, 1, 3), (f"{name}, repeated {COPIES} times", COPIES, 1)):
        file.write_text(text * copies, "utf-8")
        yield f"{label} ({file.stat().st_size / 1e6:.1f} MB)", file, repeats


def spacy_tokenizing(language: str, file: Path) -> Work:
    import spacy

    tokenizer, paragraphs = spacy.blank(language).tokenizer, file.read_text("utf-8").split("\n\n")
    return lambda: sum(map(len, tokenizer.pipe(paragraphs)))


def files() -> None:
    """`tagwright tag` as a whole process, start-up included, beside spaCy's blank tokenizer alone, already loaded and
    with the text in memory. EWT and HDTB train are the packs' own training text. Repeated files are timed once."""

    def rows(scratch: str) -> Iterator[list[str]]:
        run(*SHORT)
        for pack in ("en", "hi"):
            for label, file, repeats in large_files(scratch, pack):
                commands = (process(*TAGWRIGHT, "tag", "-p", pack, "--output", name, file) for name in OUTPUT_FORMATS)
                theirs, *times = race(partial(spacy_tokenizing, pack, file), *commands, repeats=repeats)
                for name, ours in zip(OUTPUT_FORMATS, times, strict=True):
                    yield [label, f"`{name}`", f"{ours:.2f} s", f"{theirs:.2f} s", *against(theirs / ours, 5)]

    with tempfile.TemporaryDirectory() as scratch:
        print_table(["Text", "Output", "Tagwright", "spaCy", "Ratio", "Target", "Met"], rows(scratch))


def jobs() -> None:
    """`tagwright tag --jobs 2` against one job, each a whole process that writes a file."""

    def rows(scratch: str) -> Iterator[list[str]]:
        run(*SHORT)
        outputs = {count: Path(scratch, f"{count}.txt") for count in "12"}
        for label, file, _ in large_files(scratch, "en"):
            commands = (process(*TAGWRIGHT, "tag", "-p", "en", "-j", n, "-o", out, file) for n, out in outputs.items())
            one, two = race(*commands, repeats=3)
            same = met(filecmp.cmp(*outputs.values(), shallow=False))
            yield [label, f"{one:.2f} s", f"{two:.2f} s", *against(one / two, 1.7), same]

    with tempfile.TemporaryDirectory() as scratch:
        print_table(["Text", "One job", "Two jobs", "Ratio", "Target", "Met", "Same output"], rows(scratch))


def start() -> None:
    """`tagwright tag --text` as a whole process. The first run has an empty NUMBA_CACHE_DIR, and is timed once."""
    run(*SHORT)
    ours, theirs = race(process(*SHORT), process(sys.executable, "-c", "import nltk"))
    with tempfile.TemporaryDirectory() as empty:
        compiling = seconds(partial(run, *SHORT, env=os.environ | {"NUMBA_CACHE_DIR": empty}))
    print_table(
        ["Run", "Time", "Target", "Met"],
        [
            ["Kernels cached", f"{ours:.2f} s", f"no slower than `import nltk`, {theirs:.2f} s", met(ours <= theirs)],
            ["The first", f"{compiling:.1f} s", "under 15 s", met(compiling < 15)],
        ],
    )
