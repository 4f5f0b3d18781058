"""Damages small files of every format at random, and reports any reader that fails with other than our error.

    python benchmarks/fuzz_corpora.py [--runs N] [--seed N]

Whatever still reads as a corpus is also written in each output format, and must read back alike or be refused.
"""

import argparse
import io
import random
import sys
import tempfile
import traceback
import unicodedata
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from tagwright.document import Document
from tagwright.errors import TagwrightError, TagwrightWarning
from tagwright.formats.conllu_output import render_conllu
from tagwright.formats.corpus import CORPUS_FORMATS, read_corpus
from tagwright.formats.files import read_text
from tagwright.formats.inputs import Reader
from tagwright.formats.jsonl_output import render_jsonl
from tagwright.formats.plain_output import render_slash, render_tsv
from tagwright.formats.tables import parse_word_list, read_tag_map
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer

TOKENIZER = Tokenizer(TextSettings())
WRITERS = {
    "slash": render_slash,
    "tsv": partial(render_tsv, first_sentence=1),
    "conllu": partial(render_conllu, first_sentence=1, column="upos"),
    "jsonl": render_jsonl,
}
SEEDS = [
    "word,tag,lemma,feats\ngoats,NOUN,goat,Number=Plur\n",
    "the/DET goat/NOUN ,/, 1/2/NUM\nबकरी/N_NN\n",
    "<Sentence id=1>\nthe_DET goat_\n</Sentence>\n<s>a_X</s>\n",
    "the\tDET\n\"\tPUNCT\n\n'=1+1\tSYM\n",
    "the DET\n# SYM\n\ngoat NOUN\n",
    'Goats,,\nsentence,word,tag\n1,the,DET\n1,",",PUNCT\n2,goat,NOUN\n',
    "ID\tValue\ns1\tthe\\DM goat\\N_NN\n",
    "<Sentence id='1'>\n1\t((\tNP\n1.1\tgoat\tNN\t<fs>\n\t))\n</Sentence>\n",
    "<!-- #vrt positional-attributes: word pos -->\n<s>\nthe\tDET\n<g/>\n&lt;\tSYM\n</s>\n",
    "# global.columns = ID FORM UPOS\n1\tgoat\tNOUN\n\n",
    "1\tthe\tDET\n2\t.\tPUNCT\n1\tgoat\tNOUN\n",
    "from;to\nNN;NOUN\n;\nVB;VERB\n",
    "# text = a\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n1\ta\t_\tX\tx\t_\t_\t_\t_\t_\n2\tb\t_\tX\t_\t_\t_\t_\t_\t_\n\n",
    '{"tokens":[{"text":"a","tag":"X"},{"text":"b c","tag":""}]}\n',
]
SPLINTERS = [
    *"\t\n\r \"',;/_#<>=+-@|{}[]\\01a\x0c\x1a\x1c\x85\u00a0\u0301\u200b\u2028\ufeff²",
    *["\n\n", "word", "tag", "POS", "# ", "</s>", "<s>", "null", "\\ud800", "\\u0000", "\\n", "sep=;"],
]


def damage(chance: random.Random) -> bytes:
    text = chance.choice(SEEDS)
    for _ in range(chance.randint(1, 5)):
        at = chance.randint(0, len(text))
        splinter = chance.choice([chance.choice(SPLINTERS), chance.choice(SPLINTERS), "", text[at // 2 : at]])
        text = text[:at] + splinter + text[at + chance.choice([0, 0, 1, 3, 20]) :]
    data = text.encode(chance.choice(["utf-8"] * 8 + ["utf-16", "utf-16-le"]))
    return data[:-1] if chance.random() < 0.05 else data


def round_trip(path: Path, chance: random.Random) -> None:
    corpus = read_corpus(path)
    if (whole := Document.of(corpus)).text:
        whole.spans()
    document, format = Document.of(corpus), chance.choice(list(WRITERS))
    text = WRITERS[format](replace(document, text=" ".join(document.all_words), multiwords={})) if document else ""
    path.with_name("output").write_bytes(text.encode())
    if format == "conllu":
        corpus = [[(unicodedata.normalize("NFC", word), tag) for word, tag in sentence] for sentence in corpus]
    try:
        again = read_corpus(path.with_name("output"), format=format)
    except TagwrightError as error:
        raise AssertionError(f"{format} output {text!r} is unreadable: {error}") from None
    assert again == corpus, f"{format} output {text!r} reads back as {again}, not {corpus}"


def tag_stream(data: bytes, chance: random.Random) -> None:
    reader = Reader(TOKENIZER, format=chance.choice(["tokens", "conllu", "vertical"]))
    for document in filter(None, reader.documents(io.BytesIO(data))):
        chance.choice(list(WRITERS.values()))(document.with_columns(tag=np.full(document.size, "X", object)))


def checks(path: Path, data: bytes, chance: random.Random) -> list[Callable[[], object]]:
    return [
        lambda: round_trip(path, chance),
        lambda: read_corpus(path, format=chance.choice(CORPUS_FORMATS), column=chance.choice(["xpos", "2", "3"])),
        lambda: parse_word_list(read_text(path), "words"),
        lambda: read_tag_map(path),
        lambda: tag_stream(data, chance),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warnings.simplefilter("ignore", TagwrightWarning)
    chance, finds = random.Random(options.seed), 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(options.runs):
            data, path = damage(chance), Path(folder, "input" + chance.choice([".txt", ".tsv", ".csv", ".conllu"]))
            path.write_bytes(data)
            for check in checks(path, data, chance):
                try:
                    with suppress(TagwrightError):
                        check()
                except Exception:
                    finds += 1
                    print(data, traceback.format_exc(limit=-1), sep="\n")
    print(f"{options.runs:,} damaged files, {finds} finds")
    return int(finds > 0)


if __name__ == "__main__":
    sys.exit(main())
