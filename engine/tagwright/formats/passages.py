"""Input that is already cut into words, streamed as passages: `tokens`, `conllu` and `vertical`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from tagwright import limits
from tagwright.errors import Place, TagwrightError
from tagwright.formats import vertical
from tagwright.formats.cells import LineError
from tagwright.formats.conllu import COLUMNS, FIELDS, FORM, declared_columns, word_fields
from tagwright.formats.files import count_line_ends
from tagwright.formats.sentence_ends import sentence_spans
from tagwright.formats.tagnames import check_word
from tagwright.text.passage import Passage

INPUT_FORMATS = ("text", "tokens", "conllu", "vertical")

_LINE = re.compile(r"[^\r\n]*+(?:\r{0,2}\n|\r)|[^\r\n]+")
_LATER_IDS = frozenset(map(str, range(2, 200)))
_FULL_SENTENCES = re.compile(rf"(?:(?:\s*+\S++){{{limits.SENTENCE_LENGTH}}}(?=\s))*+")


@dataclass
class LinePassage(Passage):
    """Sentences with the `lines` they came from, line ends and all. `word_lines` has each word's index there."""

    lines: list[str]
    word_lines: list[int]

    def spans(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        line_starts = list(accumulate(map(len, self.lines), initial=0))
        words = list(chain.from_iterable(self.words))
        starts = [
            line_starts[at] + self.lines[at].index(word, self._word_field(self.lines[at]))
            for at, word in zip(self.word_lines, words, strict=True)
        ]
        first = np.array(starts, np.int64)
        return first, first + np.fromiter(map(len, words), np.int64, len(words))

    def _word_field(self, line: str) -> int:
        return 0


class ConlluPassage(LinePassage):
    def _word_field(self, line: str) -> int:
        return line.index("\t")


def _end_of_lines(text: str) -> int:
    """Where the last whole line ends. A closing CR does not count yet: an LF may follow it."""
    return max(text.rfind("\n"), text.rfind("\r", 0, len(text.removesuffix("\r").removesuffix("\r")))) + 1


def token_passages(chunks: Iterable[str], name: str, offset: int = 0, line: int = 1) -> Iterator[Passage]:
    """One sentence a line, split at white space. Only a line too long to hold in memory is cut into several."""
    pending = ""
    cutting = False  # Is `pending` the rest of an overlong line?
    for chunk in chain(chunks, [None]):
        pending += chunk or ""
        whole = len(pending) if chunk is None else _end_of_lines(pending)
        overlong = (cutting and not whole) or len(pending) - whole > limits.TOKENS_LINE_LENGTH
        end = _end_of_sentences(pending, whole) if overlong else whole
        text, pending = pending[:end], pending[end:]
        lines = text.replace("\n\ufeff", "\n").removeprefix("\ufeff").splitlines()
        sentences = list(map(str.split, lines))
        if cutting or overlong or max(map(len, lines), default=0) > limits.TOKEN_LENGTH:
            _check_lengths(text, Place(name, line))
            long = {at for at, each in enumerate(lines) if len(each) > limits.TOKENS_LINE_LENGTH}
            long |= ({0} if cutting else set()) | ({len(lines) - 1} if end > whole else set())
            sentences = [
                part for at, words in enumerate(sentences) for part in (_cut(words) if at in long else [words])
            ]
        if sentences := list(filter(None, sentences)):
            yield Passage(sentences, sentences, text, offset)
        offset, line, cutting = offset + end, line + count_line_ends("", text), overlong


def _end_of_sentences(text: str, start: int) -> int:
    """How much of an unfinished line can go now: whole sentences if possible, else whole tokens."""
    full = _FULL_SENTENCES.match(text, start)
    end = full.end() if full else start
    if len(text) - end <= limits.TOKENS_LINE_LENGTH:
        return end
    unfinished = 0 if text[-1].isspace() else len(text.rsplit(maxsplit=1)[-1])
    return len(text) - (unfinished if unfinished <= limits.TOKEN_LENGTH else 0)


def _cut(words: list[str]) -> list[list[str]]:
    return [words[at : at + limits.SENTENCE_LENGTH] for at in range(0, len(words), limits.SENTENCE_LENGTH)]


def _check_lengths(text: str, start: Place) -> None:
    longest = max(text.split(), key=len, default=" ")
    try:
        check_word(longest)
    except LineError as error:
        line = start.line + count_line_ends("", text[: text.index(longest)])
        raise TagwrightError(f"{Place(start.file, line)}: {error}") from None


def conllu_passages(chunks: Iterable[str], name: str, offset: int = 0, first_line: int = 1) -> Iterator[ConlluPassage]:
    """Whole sentences. Every line is in some passage, so one of closing comments may have no words."""
    lines: list[str] = []
    word_lines: list[int] = []
    sentences: list[list[str]] = []
    sentence: list[str] = []
    before = first_line - 1  # How many lines came before `lines`.
    for batch in _line_batches(chunks, name, before):
        finished = 0  # How many of `lines` belong to `sentences`.
        lines += batch
        for at, line in enumerate(batch, len(lines) - len(batch)):
            # Most lines plainly hold a sentence's next word, and need not be cut into all their fields.
            start = line.split("\t", FORM + 1)
            plain = start[0] in _LATER_IDS and line.count("\t") == FIELDS - 1 and len(line) <= limits.TOKEN_LENGTH
            if plain and (word := start[FORM].strip()):
                sentence.append(word)
                word_lines.append(at)
                continue
            try:
                if declared_columns(line) not in ([], COLUMNS):
                    raise LineError("CoNLL-U Plus is read as a corpus, but not tagged. Keep CoNLL-U's ten columns.")
                fields = word_fields(line)
                if fields is not None and (not fields or (fields[0] == "1" and sentence)):
                    sentences += [sentence] if sentence else []
                    sentence, finished = [], at + (not fields)
                if fields:
                    sentence.append(check_word(fields[FORM].strip()))
                    word_lines.append(at)
            except LineError as error:
                raise TagwrightError(f"{Place(name, before + at + 1)}: {error}") from None
        if finished:
            words, text = len(word_lines) - len(sentence), "".join(lines[:finished])
            yield ConlluPassage(sentences, sentences, text, offset, lines[:finished], word_lines[:words])
            lines, word_lines = lines[finished:], [at - finished for at in word_lines[words:]]
            sentences, offset, before = [], offset + len(text), before + finished
    if lines:
        sentences = [sentence] if sentence else []
        yield ConlluPassage(sentences, sentences, "".join(lines), offset, lines, word_lines)


def vertical_passages(chunks: Iterable[str], name: str, offset: int = 0, first_line: int = 1) -> Iterator[LinePassage]:
    """One token a line, in the first column. Outside <s> elements, sentence terminals end sentences too."""
    lines: list[str] = []
    word_lines: list[int] = []
    sentences: list[list[str]] = []
    run: list[str] = []
    before, inside = first_line - 1, False
    for batch in chain(_line_batches(chunks, name, before), [None]):
        finished = 0  # How many of `lines` belong to `sentences`.
        lines += batch or []
        for at, line in enumerate([""] if batch is None else batch, len(lines) - len(batch or [])):
            marked, bounds = inside, batch is None
            if vertical.is_token(line):
                try:
                    run.append(check_word(line.partition("\t")[0].strip()))
                except LineError as error:
                    raise TagwrightError(f"{Place(name, before + at + 1)}: {error}") from None
                word_lines.append(at)
            elif line:
                bounds, inside = vertical.boundary(line, inside)
            if bounds or len(run) in (0, limits.SENTENCE_LENGTH):
                sentences += [run] if marked and run else [run[start:end] for start, end in sentence_spans(run)]
                run, finished = [], min(at + 1, len(lines))
        if finished:
            words, text = len(word_lines) - len(run), "".join(lines[:finished])
            forms = [list(map(vertical.unescape, each)) for each in sentences] if "&" in text else sentences
            yield LinePassage(sentences, forms, text, offset, lines[:finished], word_lines[:words])
            lines, word_lines = lines[finished:], [at - finished for at in word_lines[words:]]
            sentences, offset, before = [], offset + len(text), before + finished


def _line_batches(chunks: Iterable[str], name: str, count: int) -> Iterator[list[str]]:
    """The lines that each chunk completes, with their line ends. `count` lines came before."""
    pending = ""
    for chunk in chunks:
        pending += chunk
        end = _end_of_lines(pending)
        lines = pending[:end].splitlines(keepends=True)
        if "\r" in pending or len(lines) != pending.count("\n"):  # `splitlines` knows other line ends than ours.
            lines = _LINE.findall(pending, 0, end)
        pending, count = pending[end:], count + len(lines)
        yield lines
        if len(pending) > limits.CONLLU_LINE_LENGTH:
            raise TagwrightError(
                f"{Place(name, count + 1)}: this line has over {limits.CONLLU_LINE_LENGTH:,} characters. "
                "This format has one word a line; for running text use --input text."
            )
    yield _LINE.findall(pending)
