"""What a pack has been taught: its batches as CoNLL-U, its untagged texts, and the model that teaching began from."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tagwright.document import COLUMNS, Document, flatten
from tagwright.errors import Place, TagwrightError
from tagwright.formats.conllu_output import render_conllu, tag_column
from tagwright.formats.corpus import read_document
from tagwright.formats.files import read_text
from tagwright.packs.folder import MODEL_FILE, Pack
from tagwright.packs.model import Model
from tagwright.packs.model_file import model_bytes, read_model
from tagwright.packs.saving import PREVIOUS, write_together
from tagwright.rules.ruleset import RuleSet
from tagwright.text.hyphenation import on_one_line
from tagwright.text.keys import nfc
from tagwright.text.learning.learner import learn_cutting
from tagwright.text.merging import in_force
from tagwright.text.tokenizer import Tokenizer

TAUGHT, TEXTS = "taught", "texts"
_START, _RECORD = "start.model", "record.json"
# Untagged text that came already cut: a sentence a line, with tabs between its words.
_CUT = ".tokens"
_HAS_UPOS = re.compile(r"^\d+\t[^\t]*\t[^\t]*\t(?!_\t)", re.MULTILINE)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _file_name(name: str) -> str:
    return re.sub(r'[\0-\x20<>:"/\\|?*]+', "-", name)[:60].strip("-.") or "batch"


def sentence_key(words: Iterable[str]) -> str:
    """The same for one sentence however it is cut into words."""
    return nfc("".join(on_one_line("".join(words)).split()))


def _keyed(corpus: Document) -> dict[str, int]:
    """Each different sentence's last number. Multiword tokens count as they are written."""
    pieces = corpus.all_words.tolist()
    for first, (count, token) in corpus.multiwords.items():
        pieces[first : first + count] = [token] + [""] * (count - 1)
    return {sentence_key(words): at for at, words in enumerate(corpus.by_sentence(pieces)) if words}


def latest(corpus: Document) -> Document:
    """Of the versions of one sentence, only the last."""
    return corpus.take(sorted(_keyed(corpus).values()))


def without_sentences(corpus: Document, others: Document) -> Document:
    unwanted = _keyed(others)
    return corpus.take(sorted(at for key, at in _keyed(corpus).items() if key not in unwanted))


def _annotated(corpus: Document) -> list[tuple[tuple[str, ...], ...]]:
    """Each sentence as its file would hold it, where a missing value is `_`."""
    columns = ([nfc(value) or "_" for value in values] for values in (corpus.all_words, *map(corpus.column, COLUMNS)))
    return list(map(tuple, corpus.by_sentence(list(zip(*columns, strict=True)))))


class Taught:
    """The folders `taught/` and `texts/` of a pack. Batches count in the order of their names."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.root = pack, pack.rules.parent
        self.folder, self._model = self.root / TAUGHT, pack.lexicons / MODEL_FILE

    def _files(self, folder: str, pattern: str) -> list[Path]:
        found = [] if self.pack.bundled else (self.root / folder).glob(pattern)
        return sorted((path for path in found if not path.name.startswith(".")), key=lambda path: path.name)

    def batches(self) -> list[Path]:
        return self._files(TAUGHT, "*.conllu")

    def texts(self) -> list[Path]:
        return self._files(TEXTS, "*.txt")

    def read_texts(self) -> Iterable[str]:
        return map(read_text, self.texts())

    def untagged(self, rules: RuleSet, corpus: Document) -> list[list[str]]:
        """All its untagged sentences. Running text is cut as a pack that is trained on `corpus` will cut it."""
        lines = (line for path in self._files(TEXTS, f"*{_CUT}") for line in read_text(path).split("\n"))
        sentences = [words for line in lines if (words := list(filter(None, line.split("\t"))))]
        if self.texts():
            passages = Tokenizer(in_force(rules.text, learn_cutting(corpus), rules.listed_words)).passages
            sentences += flatten(passage.forms for text in self.read_texts() for passage in passages([text]))
        return sentences

    def sentences(self) -> Document:
        return latest(read_document(self.batches(), format="conllu"))

    def news(self, batch: Document) -> Document:
        """The sentences that have a tag, and that the pack does not hold just so."""
        batch, held = latest(batch), set(_annotated(self.sentences()))
        tagged = map(any, batch.by_sentence(batch.tags.tolist()))
        rows = enumerate(zip(_annotated(batch), tagged, strict=True))
        return batch.take([at for at, (sentence, has_tags) in rows if has_tags and sentence not in held])

    def add(self, batch: Document, name: str, tagset: Iterable[str], append: bool = False) -> Path:
        """Write a new batch. With `append`, the last batch grows instead if it has this name."""
        self.check_own()
        batches, name = self.batches(), _file_name(name)
        column = "upos" if batch.column("xpos").any() else tag_column([*tagset, *batch.tags])
        number = max((int(found[0]) for path in batches if (found := re.match(r"\d+", path.name))), default=0) + 1
        path, before = self.folder / f"{number:04}-{name}.conllu", ""
        if append and batches and batches[-1].stem.partition("-")[2] == name:
            text = read_text(batches[-1])
            if bool(_HAS_UPOS.search(text)) == (column == "upos"):
                path, before = batches[-1], (text.rstrip("\n") + "\n\n").lstrip("\n")
        text = batch.running_text or " ".join(batch.tokens()[0])
        added = render_conllu(replace(batch, text=text, source=None), before.count("# sent_id") + 1, column)
        write_together(self.root, {path: (before + added).encode()})
        return path

    def add_text(self, name: str, text: str, suffix: str = ".txt") -> Path | None:
        """Keep an untagged text, unless the pack has it already."""
        self.check_own()
        texts = self._files(TEXTS, f"*{suffix}")
        if any(read_text(path).split() == text.split() for path in texts):
            return None
        names = (f"{_file_name(name)}{f'-{n}' * (n > 1)}{suffix}" for n in range(1, len(texts) + 2))
        path = next(path for name in names if not (path := self.root / TEXTS / name).exists())
        write_together(self.root, {path: text.encode()})
        return path

    def add_sentences(self, name: str, sentences: Iterable[Iterable[str]]) -> Path | None:
        """The same for a text that is cut already."""
        return self.add_text(name, "".join("\t".join(words) + "\n" for words in sentences), _CUT)

    def check_own(self) -> None:
        if self.pack.bundled:
            name = self.pack.name
            raise TagwrightError(
                f"the pack {name} comes with Tagwright and is never changed",
                f"Teach a copy: tagwright new my-{name} --from {name}",
            )

    def _record(self) -> dict[str, str]:
        """For each model that teaching has made from the present start, the digest of what it was taught."""
        path = self.folder / _RECORD
        if not path.exists():
            return {}
        with suppress(ValueError):
            if isinstance(record := json.loads(read_text(path)), dict):
                return record
        raise TagwrightError("this record is damaged", "Restore it, or delete it and train again.", Place(str(path)))

    def _model_digest(self) -> str:
        return _digest(self._model.read_bytes()) if self._model.exists() else ""

    def digest(self) -> str:
        """Changes with the batches, the texts, the rules and the word list, but not with their line ends."""
        rules = [path for layer in self.pack.layers() for path in (*layer.files, layer.word_list) if path]
        contents = map(Path.read_bytes, [*self.batches(), *self.texts(), *self._files(TEXTS, f"*{_CUT}"), *rules])
        return _digest(b"\0".join(contents).replace(b"\r", b""))

    def is_learned(self) -> bool:
        """Does the model reflect the batches as they are now?"""
        learned = self._record().get(self._model_digest())
        return not self.batches() if learned is None else learned == self.digest()

    def start(self) -> Model:
        """The model before any teaching. One that teaching did not make, as after `train`, is a new start."""
        if self._model.exists() and self._model_digest() not in self._record():
            return self.pack.model()
        return read_model(path) if (path := self.folder / _START).exists() else Model()

    def save(self, model: Model, digest: str) -> None:
        """Put in place the model that was made from `start` and the files of this `digest`."""
        record, before = self._record(), self._model.read_bytes() if self._model.exists() else b""
        files = {self.pack.lexicons / PREVIOUS / MODEL_FILE: before} if before else {}
        if before and _digest(before) not in record:
            record, files[self.folder / _START] = {}, before
        content = model_bytes(model) if model.tags else b""
        record |= {_digest(content): digest} if content else {}
        files[self.folder / _RECORD] = json.dumps(record, indent=1).encode() + b"\n"
        write_together(self.root, files | ({self._model: content} if content else {}))
        if not content:
            self._model.unlink(missing_ok=True)
