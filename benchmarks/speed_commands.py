"""The sections of speed.py that time `tagwright tag` as a whole process."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import peers
from corpora import PACKS, first, folder, path, read, running_text, unseen_text
from reporting import print_table
from timing import TAGWRIGHT, peak_of, process, race, run, seconds

from tagwright.cache import Entry

TOKENS = 1_000_000
RELEASE = "5e1eeaf"
SHORT = {"en": "The goat sleeps.", "hi": "बकरी सो रही है।"}


def long_text(name: str) -> str:
    """A million tokens. There is not so much Hindi, so that text comes round two and a half times."""
    if name == "EWT":
        corpus = read("Brown", "train") + read("Brown", "dev")
    else:
        corpus = [[(word, "") for word in words] for words in unseen_text(name)] + read(name, "train")
    return running_text(first(list(islice(cycle(corpus), TOKENS)), TOKENS))


def udpipe_model(name: str) -> bytes:
    """Training takes minutes, so the model is cached. More iterations would change its accuracy, not its speed."""
    if (model := (entry := Entry("peers", "UDPipe", name)).read()) is None:
        file = path(name, "train") if name == "EWT" else folder() / "hindi-hdtb/dev-morphology.conllu"
        conllu = file.read_text("utf-8")
        if name != "EWT":  # It has no running text, so its marks are closed up as in `running_text`.
            conllu = re.sub(r"_(?=\n\d+\t[,.;:?!)।]\t)", "SpaceAfter=No", conllu)
        entry.write(model := peers.udpipe_model(conllu, iterations=2, tokenizer="epochs=1"))
    return model


def whole_job() -> None:
    """A million tokens of running text to CoNLL-U with every column that the pack has, as a whole process, beside
    UDPipe 1's tokenizer and tagger, which are timed once."""

    def rows(scratch: Path) -> Iterator[list[str]]:
        text, model, output = scratch / "text.txt", scratch / "model", scratch / "out.conllu"
        for name in ("EWT", "HDTB"):
            text.write_text(long_text(name), "utf-8")
            model.write_bytes(udpipe_model(name))
            run(*(command := (*TAGWRIGHT, "tag", "--pack", PACKS[name], text, "-o", output)))
            ways = [(), ("--threads", "1"), ("--jobs", "2"), ("--columns", "tag")]
            ours = race(*(process(*command, *options) for options in ways))
            theirs = seconds(partial(run, sys.executable, "-c", peers.UDPIPE_PROGRAM, model, text, output))
            yield [f"`{PACKS[name]}`", f"{theirs:.0f} s", *(f"{each:.2f} s ({theirs / each:.0f}×)" for each in ours)]

    with tempfile.TemporaryDirectory() as scratch:
        headings = ["Pack", "UDPipe 1", "Tagwright", "`--threads 1`", "`--jobs 2`", "Tags alone"]
        print_table(headings, rows(Path(scratch)))


def start() -> None:
    """`tagwright tag --text` as a whole process, beside version 0.1.0 from this clone's history. A first run has an
    empty cache, and is timed once."""
    with tempfile.TemporaryDirectory() as scratch:
        clone, release = Path(__file__).parents[1], Path(scratch, "release")
        subprocess.run(["git", "-C", clone, "archive", "-o", f"{release}.zip", RELEASE], check=True)
        shutil.unpack_archive(f"{release}.zip", release)
        # Both keep their bytecode, as an installed package does.
        shared = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        settings = [
            shared | {"PYTHONPATH": str(root / "engine"), "NUMBA_CACHE_DIR": f"{scratch}/cache-{number}"}
            for number, root in enumerate((clone, release))
        ]

        def row(label: str, pack: str, repeats: int) -> list[str]:
            command = (*TAGWRIGHT, "tag", "--pack", pack, "--text", SHORT[pack])
            ours, theirs = race(*(process(*command, env=each) for each in settings), repeats=repeats)
            return [label, f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.2f}"]

        rows = map(row, ["The first, `en`", "Later ones, `en`", "Later ones, `hi`"], ["en", "en", "hi"], [1, 9, 9])
        print_table(["Run", "Tagwright", "0.1.0", "Ratio"], rows)


def memory() -> None:
    """500 MB of English, the million tokens repeated, to CoNLL-U with every column. It is timed once."""
    with tempfile.TemporaryDirectory() as scratch:
        piece, text = long_text("EWT").encode(), Path(scratch, "text.txt")
        with text.open("wb") as file:
            file.writelines([piece] * -(-500_000_000 // len(piece)))
        elapsed, peak = peak_of(*TAGWRIGHT, "tag", "--pack", "en", "--output", "conllu", text)
        print_table(
            ["File", "Time", "Peak memory"],
            [[f"{text.stat().st_size / 1e6:.0f} MB", f"{elapsed:.0f} s", f"{peak:.0f} MB"]],
        )
