"""The spaCy component `tagwright`. spaCy imports this module for every pipeline, so it imports little itself."""

import io
import json
import tempfile
import zipfile
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc, Token
from spacy.training import Example
from spacy.util import minibatch

import tagwright
from tagwright.errors import TagwrightError

ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]


@Language.factory(
    "tagwright",
    default_config={"rules": None, "backend": None, "guess": None},
    assigns=["token.tag", "token.pos", "token.morph", "token.lemma"],
    default_score_weights={"tag_acc": 1.0, "pos_acc": 0.0},
)
class SpacyTagger:
    """Sets `tag_`, and `pos_`, `morph` and `lemma_` if the pack has them. A saved pipeline holds the pack."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        pack: str,
        rules: str | list[str] | None,
        backend: str | None,
        guess: bool | None,
    ) -> None:
        self._settings: dict[str, Any] = {"pack": pack, "rules": rules, "backend": backend, "guess": guess}
        self._archive: bytes | None = None
        self.name = name
        self._error_handler: ErrorHandler = nlp.default_error_handler

    @cached_property
    def tagger(self) -> "tagwright.Tagger":
        """Loaded on first use: `spacy.load` makes the component before it hands over the saved copy."""
        if self._archive is None:
            return tagwright.load(**self._settings)
        with _unzipped(self._archive) as folder:
            return tagwright.load(folder)

    @property
    def labels(self) -> tuple[str, ...]:
        try:
            return tuple(self.tagger.tags)
        except TagwrightError:
            # spaCy asks before it hands over the saved copy, when the pack's folder may be gone.
            return ()

    @property
    def _universal(self) -> bool:
        from tagwright.formats.conllu_output import tag_column

        return tag_column(self.tagger.tags) == "upos"

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self._error_handler = error_handler

    def get_error_handler(self) -> ErrorHandler:
        return self._error_handler

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        examples = list(examples)
        columns, scores = self.tagger.columns, Scorer.score_token_attr(examples, "tag")
        for attribute, is_set in {"pos": self._universal, "lemma": "lemma" in columns}.items():
            scores |= Scorer.score_token_attr(examples, attribute) if is_set else {}
        if "feats" in columns:
            scores |= Scorer.score_token_attr(examples, "morph", getter=lambda token, _: hash(token.morph))
        return scores

    def __call__(self, doc: Doc) -> Doc:
        return self._tag([doc])[0]

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):  # type: ignore[no-untyped-call]
            try:
                tagged = self._tag(batch)
            except Exception:
                tagged = []
            yield from tagged or self._one_by_one(batch)

    def _one_by_one(self, docs: list[Doc]) -> Iterator[Doc]:
        """So that a bad document does not take the rest of its batch with it."""
        for doc in docs:
            try:
                self(doc)
            except Exception as error:
                self._error_handler(self.name, self, [doc], error)
            else:
                yield doc

    def _tag(self, docs: list[Doc]) -> list[Doc]:
        from tagwright.document import Document

        sentences = [sentence for doc in docs for sentence in self._sentences(doc)]
        words = [[token.text for token, _ in sentence] for sentence in sentences]
        found = self.tagger.annotate(Document(words, [[form for _, form in sentence] for sentence in sentences]))
        universal, columns = self._universal, self.tagger.columns
        # As in spaCy's own pipelines, `tag_` is the language's tag and `pos_` the universal one.
        fine = found.column("xpos" if universal and "xpos" in columns else "tag")
        values = zip(chain(*sentences), found.tags, fine, found.column("feats"), found.column("lemma"), strict=True)
        for (token, _), tag, xpos, feats, lemma in values:
            token.tag_ = xpos or tag
            if universal:
                token.pos_ = tag
            if feats:
                token.set_morph(feats)  # type: ignore[attr-defined]
            if lemma:
                token.lemma_ = lemma
        for token in (token for doc in docs for token in doc if token.is_space):
            token.tag_ = "_SP"
            if universal:
                token.pos_ = "SPACE"
            if "lemma" in columns:
                token.lemma_ = token.text
        return docs

    def _sentences(self, doc: Doc) -> list[list[tuple[Token, str]]]:
        """Tokens other than white space, with the forms to look up. The pack finds sentences if spaCy has not."""
        marked, quotes = doc.has_annotation("SENT_START"), self.tagger.tokenizer.settings.quotes
        starts = [sentence.start_char for sentence in doc.sents] if marked else []
        forms: dict[tuple[int, str], str] = {}
        for passage in self.tagger.tokenizer.passages([doc.text]) if quotes or not marked else ():
            offsets = (passage.spans()[0] + passage.offset).tolist()
            if not marked:
                starts += [offsets[first] for first in passage.bounds[:-1]]
            if quotes:
                forms.update(zip(zip(offsets, chain(*passage.words), strict=True), chain(*passage.forms), strict=True))
        words = ((token, forms.get((token.idx, token.text), token.text)) for token in doc if not token.is_space)
        return [list(group) for _, group in groupby(words, lambda word: bisect_right(starts, word[0].idx))]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The pack, zipped."""
        return _zipped(self.tagger) if self._archive is None else self._archive

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._archive = data
        vars(self).pop("tagger", None)
        return self

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        from tagwright.formats.files import atomic_writer

        Path(path).mkdir(exist_ok=True)
        for name, content in (("pack.zip", self.to_bytes()), ("settings.json", json.dumps(self._settings).encode())):
            with atomic_writer(Path(path, name)) as file:
                file.write(content)

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> Self:
        """Settings that differ from those saved are overrides, from `spacy.load(config=)` or an edited config.cfg."""
        archive, record = Path(path, "pack.zip").read_bytes(), Path(path, "settings.json")
        saved = json.loads(record.read_bytes()) if record.exists() else self._settings
        changed = {key: value for key, value in self._settings.items() if value != saved[key]}
        if "pack" in changed or None in changed.values() or ("rules" in changed and saved["rules"]):
            # The copy cannot shed what it was saved with.
            archive = _zipped(tagwright.load(**self._settings, warm=False))
        elif changed:
            with _unzipped(archive) as folder:
                archive = _zipped(tagwright.load(folder, **changed, warm=False))
        return self.from_bytes(archive)


def _zipped(tagger: "tagwright.Tagger") -> bytes:
    data = io.BytesIO()
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(data, "w") as archive:
        tagger.save(folder)
        for path in sorted(filter(Path.is_file, Path(folder).rglob("*"))):
            # A bare ZipInfo has a fixed date, so the same pack always gives the same bytes.
            archive.writestr(zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return data.getvalue()


@contextmanager
def _unzipped(archive: bytes) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        except zipfile.BadZipFile as error:
            raise TagwrightError(f"the pipeline's pack is damaged ({error})", "Save the pipeline again.") from None
        yield folder
