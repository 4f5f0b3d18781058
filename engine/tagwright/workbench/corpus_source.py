"""Where the open corpus came from, so that it can be read again with another column or a tag map."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from tagwright.document import Document
from tagwright.formats.corpus import parse_corpus
from tagwright.formats.files import unify_line_ends
from tagwright.formats.tables import read_tag_map
from tagwright.formats.tagnames import PairMaker


@dataclass(frozen=True)
class CorpusSource:
    """`read` takes the `column`, `tag_map` and `tagset` of `read_document`. The default has no corpus."""

    name: str = ""
    read: Callable[..., Document] | None = None
    column: str = "upos"
    tag_map: Mapping[str, str] | str | None = None
    map_name: str = ""


def reader_of(name: str, text: str) -> Callable[..., Document]:
    """For an uploaded file, which is kept in memory."""

    def read(column: str, tag_map: Mapping[str, str] | str | None, tagset: Iterable[str]) -> Document:
        tag_map = read_tag_map(tag_map) if isinstance(tag_map, str) else tag_map
        return parse_corpus(unify_line_ends(text), name, None, column, PairMaker(tag_map, tagset))

    return read
