"""The section of speed.py that times every feature once, to show where the worst gap is."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from corpora import Tagged, Words, first, folder, read, running_text, size, words
from reporting import print_table
from timing import TAGWRIGHT, UNRELATED, fresh, run, seconds

import tagwright
from tagwright.backends.options import BACKENDS
from tagwright.formats.destinations import OUTPUT_FORMATS

SMALL = 500
SLOW = ("tag_text, a sentence a call", "readings", "explain")
HEADINGS = ["Small", "Large", "Large, tokens", "Large, microseconds a token"]
Call = Callable[[tagwright.Tagger, Words, str], object]

CALLS: dict[str, Call] = {
    "predict": lambda tagger, sentences, _: tagger.predict(sentences),
    "tag_sents": lambda tagger, sentences, _: tagger.tag_sents(sentences),
    "tag": lambda tagger, sentences, _: list(map(tagger.tag, sentences)),
    "tag_text": lambda tagger, _, text: tagger.tag_text(text, check_script=False),
    "tag_text, a sentence a call": lambda tagger, sentences, _: [
        tagger.tag_text(" ".join(words), check_script=False) for words in sentences
    ],
    "probabilities": lambda tagger, sentences, _: tagger.probabilities(sentences),
    "readings": lambda tagger, sentences, _: list(map(tagger.readings, sentences)),
    "explain": lambda tagger, sentences, _: list(map(tagger.explain, sentences)),
}


def cells(times: list[float], tokens: int) -> list[str]:
    return [*(f"{1000 * elapsed:,.1f} ms" for elapsed in times), f"{tokens:,}", f"{1e6 * times[1] / tokens:.2f}"]


def pack_texts() -> dict[str, Tagged]:
    oromo = tagwright.load("om").tag_text((folder() / "oromo/ntrex.txt").read_text("utf-8"))
    hindi, english = read("HDTB", "dev"), read("Brown", "dev")
    pairs = [[(token.text, "") for token in sentence] for sentence in oromo]
    return {"hi": hindi, "hi-iiit": hindi, "en": english, "en-brown": english, "om": pairs}


def call_seconds(pack: str, backend: str, call: Call, corpus: Tagged) -> float:
    tagger = tagwright.load(pack, backend=backend)
    call(tagger, UNRELATED, " ".join(UNRELATED[0]))
    return seconds(partial(call, tagger, fresh(words(corpus)), running_text(corpus)))


def call_rows() -> Iterator[list[str]]:
    """`predict` for each pack and backend, and the other calls for the default backend of two packs."""
    for pack, corpus in pack_texts().items():
        others = [(name, "crf") for name in CALLS if name != "predict" and pack in ("hi", "en")]
        for name, backend in [*(("predict", backend) for backend in BACKENDS), *others]:
            large = first(corpus, 20 * SMALL) if name in SLOW else corpus
            times = [call_seconds(pack, backend, CALLS[name], part) for part in (first(corpus, SMALL), large)]
            yield [f"`{name}`", f"`{pack}`", f"`{backend}`", *cells(times, size(large))]


def loading_rows() -> Iterator[list[str]]:
    for pack in pack_texts():
        times = (seconds(partial(tagwright.load, pack, backend=backend)) for backend in BACKENDS)
        yield [f"`{pack}`", *(f"{1000 * elapsed:.0f} ms" for elapsed in times)]


def write_inputs(place: Path, corpus: Tagged) -> dict[str, Path]:
    """The files that the commands name in capitals."""
    conllu = (
        "".join(f"{at}\t{word}\t_\t{tag}" + "\t_" * 6 + "\n" for at, (word, tag) in enumerate(sentence, 1)) + "\n"
        for sentence in corpus
    )
    texts = {
        "TEXT.txt": running_text(corpus),
        "TOKENS.txt": "".join(" ".join(sentence) + "\n" for sentence in words(corpus)),
        "CORPUS.conllu": "".join(conllu),
        "RULES.yaml": "suffixes: {ish: ADJ}\n",
    }
    place.mkdir()
    for name, text in texts.items():
        (place / name).write_text(text, "utf-8")
    return {Path(name).stem: place / name for name in texts} | {"PACK": place / "pack"}


def command_rows(scratch: Path) -> Iterator[list[str]]:
    corpus = read("EWT", "dev")
    inputs = [write_inputs(scratch / "small", first(corpus, SMALL)), write_inputs(scratch / "large", corpus)]
    commands = [
        *(f"tag -p en TEXT --output {name}" for name in OUTPUT_FORMATS),
        "tag -p en TOKENS --input tokens",
        "tag -p en CORPUS --input conllu --output conllu",
        "tag -p en TEXT --output jsonl --probabilities",
        "tag -p en TEXT --output jsonl --readings 3",
        *(f"train CORPUS -o PACK --backend {backend}" for backend in BACKENDS),
        "train CORPUS -o PACK --rules en --raw TEXT",
        "evaluate -p en CORPUS",
        "rules coverage -p en CORPUS",
        "rules diff -p en CORPUS --rules RULES --against en",
        "rules suggest -p en CORPUS",
        "select -p en TEXT",
    ]
    for command in commands:
        # A diff that finds changes ends with 1.
        start = partial(run, *TAGWRIGHT, allowed=(0, 1) if "diff" in command else (0,))
        times = [seconds(partial(start, *(paths.get(part, part) for part in command.split()))) for paths in inputs]
        yield [f"`{command}`", *cells(times, size(corpus))]
    for command in ("explain -p en --text Goats", "rules check -p en", "rules test -p en", "rules schema", "packs"):
        yield [f"`{command}`", f"{1000 * seconds(partial(run, *TAGWRIGHT, *command.split())):,.1f} ms", "", "", ""]


def survey() -> None:
    """Every feature, timed once on 500 tokens and once on more. Calls get a freshly loaded
    tagger and HDTB dev, Brown dev or Oromo news (untagged training text of `om`). Commands are whole processes, on
    EWT dev."""
    print_table(["Call", "Pack", "Backend", *HEADINGS], call_rows())
    print_table(["`load`", *(f"`{backend}`" for backend in BACKENDS)], loading_rows())
    with tempfile.TemporaryDirectory() as scratch:
        print_table(["Command", *HEADINGS], command_rows(Path(scratch)))
