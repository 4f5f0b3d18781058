"""Vertical files, as CWB and Sketch Engine keep corpora: one token a line, among lines of XML markup."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import inf

from tagwright import limits
from tagwright.document import Document
from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.annotations import from_rows, headed_columns
from tagwright.formats.cells import NumberedLines
from tagwright.formats.sentence_ends import cut_sentences, sentence_spans
from tagwright.formats.tagnames import PairMaker, check_word
from tagwright.spans import SourceLines

MARKUP = re.compile(r"\s*<(?:[/?!]?[^\W\d]|!--)[^\t]*>\s*")
_SENTENCE_MARK = re.compile(r"<(/?)(?:s|sentence)[\s>]", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"</?(?:p|paragraph|doc|text|div|head|u|seg|file)[\s>]", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\s*<!-- #vrt positional-attributes:(.*)-->")
_NO_LEMMA = "<unknown>"  # As TreeTagger writes it.
_LINES_AT_ONCE = 20_000
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos);")


def unescape(word: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), word)


def _runs(lines: Iterable[str], longest: float = inf) -> Iterator[tuple[list[str], list[int], bool]]:
    """The lines in runs that markup or a blank line ends, with the tokens' indices, and whether inside an <s>."""
    run: list[str] = []
    tokens: list[int] = []
    inside = False
    for line in lines:
        run.append(line)
        if not (MARKUP.fullmatch(line) or cells.is_blank(line)):
            tokens.append(len(run) - 1)
            marks, ends = [], len(tokens) >= longest
        else:
            marks = _SENTENCE_MARK.findall(line)
            ends = not tokens or (not inside and (cells.is_blank(line) or bool(_BLOCK_MARK.search(line))))
        if marks or ends:
            yield run, tokens, inside
            run, tokens, inside = [], [], not marks[-1] if marks else inside
    yield run, tokens, inside


def stream_vertical(lines: Iterable[str], name: str) -> Iterator[Document]:
    """Input for tagging, with the token in the first column. Outside <s>, sentence terminals end sentences too."""
    source, offset, before = SourceLines("vertical", [], []), 0, 0
    sentences: list[list[str]] = []
    for run, tokens, inside in chain(_runs(lines, limits.SENTENCE_LENGTH), [([], [], False)]):
        words = [run[at].partition("\t")[0].strip() for at in tokens]
        for at in {words.index(min(words, key=len)), words.index(max(words, key=len))} if words else ():
            check_word(words[at], Place(name, before + tokens[at] + 1))
        sentences += [words] if inside and words else [words[start:end] for start, end in sentence_spans(words)]
        source.word_lines.extend(len(source.lines) + at for at in tokens)
        source.lines.extend(run)
        before += len(run)
        if len(source.lines) >= (_LINES_AT_ONCE if run else 1):
            text = "".join(source.lines)
            forms = [list(map(unescape, each)) for each in sentences] if "&" in text else sentences
            yield Document(sentences, forms, text=text, offset=offset, source=source)
            source, sentences, offset = SourceLines("vertical", [], []), [], offset + len(text)


def parse_vertical(lines: Sequence[str], name: str, column: str, make_pair: PairMaker) -> Document:
    """A corpus: the word, its tag, and further columns such as the lemma, unless a `#vrt` comment gives the order."""
    word, tag, further = _columns(lines, name, column)

    def cells_of(line: str) -> tuple[str, ...]:
        row = [unescape(field.strip()) for field in line.split("\t")]
        if len(row) <= max(word, tag):
            raise TagwrightError(f"{line[:40]!r} has no tag column", "Write the word, a tab, then its tag.")
        others = ("" if cells.cell(row, at) == _NO_LEMMA else cells.cell(row, at) for at in further.values())
        return (*make_pair(row[word], row[tag]), *others)

    sentences, marked, before = [], False, 0
    for run, tokens, inside in _runs(lines):
        with NumberedLines(enumerate(run), name, before + 1) as numbered:
            wanted = set(tokens)
            sentences.append([cells_of(line) for at, line in numbered if at in wanted and not cells.is_comment(line)])
        marked, before = marked or inside or bool(sentences[-1] and cells.is_blank(run[-1])), before + len(run)
    corpus = from_rows(sentences, list(further), name)
    return corpus if marked else cut_sentences(corpus, name)


def _columns(lines: Sequence[str], name: str, column: str) -> tuple[int, int, dict[str, int]]:
    declared = next(filter(None, map(_ATTRIBUTES.match, lines[: cells.TITLE_LINES])), None)
    names = list(map(cells.heading, declared[1].split())) if declared else []
    word = names.index("word") if "word" in names else 0
    tags = cells.tag_columns(names, column) or ([1] if len(names) < 2 and column in ("upos", "xpos") else [])
    if len(tags) != 1 or tags == [word]:
        raise TagwrightError("which column holds the tags? Give --column its number, from 1.", place=Place(name))
    if len(names) > 1:
        return word, tags[0], headed_columns(names, word, tags[0])
    # A column with no name may hold anything. It holds lemmas if many of its cells are the words themselves.
    at, rows = (
        1 if tags[0] == 2 else 2,
        [line.lower().split("\t") for line in lines[: cells.SAMPLE_LINES] if "\t" in line],
    )
    lemmas = sum(row[0] == cells.cell(row, at).strip() and row[0][:1].isalpha() for row in rows)
    return word, tags[0], {"lemma": at} if lemmas and 10 * lemmas >= len(rows) else {}
