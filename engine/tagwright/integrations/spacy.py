"""The spaCy component `tagwright`. spaCy imports this module for every pipeline, so it imports little itself."""

import io
import tempfile
import zipfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, chain, groupby
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch

import tagwright
from tagwright.errors import TagwrightError


@Language.factory(
    "tagwright", default_config={"rules": None, "backend": None, "guess": None}, assigns=["token.tag", "token.pos"]
)
class SpacyTagger:
    """Sets `tag_`, and `pos_` when the tagset is UPOS. A saved pipeline holds a copy of the pack."""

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

    @cached_property
    def tagger(self) -> "tagwright.Tagger":
        """Loaded on first use: `spacy.load` makes the component before it hands over the saved copy."""
        if self._archive is None:
            return tagwright.load(**self._settings)
        with tempfile.TemporaryDirectory() as folder:
            try:
                zipfile.ZipFile(io.BytesIO(self._archive)).extractall(folder)
            except zipfile.BadZipFile as error:
                raise TagwrightError(f"the pipeline's pack is damaged ({error}). Save the pipeline again.") from None
            return tagwright.load(folder)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        from tagwright.formats.output import tag_column

        universal = tag_column(self.tagger.tags) == "upos"
        for batch in minibatch(docs, batch_size):  # type: ignore[no-untyped-call]
            sentences = [sentence for doc in batch for sentence in self._sentences(doc)]
            tags = self.tagger.predict([token.text for token in sentence] for sentence in sentences)
            spaces = ((token, "_SP") for doc in batch for token in doc if token.is_space)
            words = zip(chain.from_iterable(sentences), chain.from_iterable(tags), strict=True)
            for token, tag in chain(words, spaces):
                token.tag_ = tag
                if universal:
                    token.pos_ = "SPACE" if token.is_space else tag
            yield from batch

    def _sentences(self, doc: Doc) -> list[list[Token]]:
        """Without white space tokens. Where the pipeline has marked no sentences, the pack's own rules find them."""
        if doc.has_annotation("SENT_START"):
            starts = [sentence.start_char for sentence in doc.sents]
        else:
            starts = []
            for passage in self.tagger.tokenizer.passages([doc.text]):
                firsts = list(accumulate(map(len, passage.words), initial=0))[:-1]
                starts += (passage.spans()[0][firsts] + passage.offset).tolist()
        words = (token for token in doc if not token.is_space)
        return [list(tokens) for _, tokens in groupby(words, lambda token: bisect_right(starts, token.idx))]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The pack, zipped."""
        if self._archive is not None:
            return self._archive
        data = io.BytesIO()
        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(data, "w") as archive:
            self.tagger.save(folder)
            for path in sorted(Path(folder).rglob("*")):
                archive.write(path, path.relative_to(folder))
        return data.getvalue()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._archive = data
        vars(self).pop("tagger", None)
        return self

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        from tagwright.formats.files import atomic_writer

        Path(path).mkdir(exist_ok=True)
        with atomic_writer(Path(path, "pack.zip")) as file:
            file.write(self.to_bytes())

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, "pack.zip").read_bytes())
