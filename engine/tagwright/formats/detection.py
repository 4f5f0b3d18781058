"""Telling a corpus's format from its first lines."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from tagwright.errors import Place, TagwrightError
from tagwright.formats import cells
from tagwright.formats.conllu import declared_columns
from tagwright.formats.inline import is_markup, split_tokens
from tagwright.formats.vertical import MARKUP

SEPARATORS = {"slash": "/", "backslash": "\\", "underscore": "_"}
_CONLLU_LINE = re.compile(r"\d[\d.-]*(?:\t[^\t]*){7}|1 +\S+ +\S+ +[A-Z_]+(?: +\S+){6}\s*$")
_SSF_LINE = re.compile(r"\d+(?:\.\d+)*\t[^\t]+\t\S")
_TOOLBOX_LINE = re.compile(r"\\_?[A-Za-z]\w*(?:\s|$)")
_JSON_LINE = re.compile(r'\s*\{\s*"\w+"\s*:.*\}\s*$')


class UntaggedError(TagwrightError):
    """A file in which no tags are found. It may be running text."""


def detect_format(lines: Sequence[str], name: str) -> str:
    """The content decides. The file's suffix only settles what the content leaves open."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    if declared_columns(next(filter(str.strip, lines), "")):
        return "conllu"
    opening = cells.sample_lines(lines)
    markup = {line for line in opening if MARKUP.fullmatch(line) and (is_markup(line) or "<" not in line.lstrip()[1:])}
    if not any(line.startswith("</") for line in markup):
        markup = {line for line in markup if "\t" not in line}  # In a table, `<s>` and a tab is an untagged word.
    sample = [line for line in opening if line not in markup]
    if not sample:
        return "conllu" if suffix == ".conllu" else "columns"
    if any(map(_JSON_LINE.match, sample if suffix == ".jsonl" else sample[:1])):
        return "jsonl"
    rows = [line for line in sample if not line.startswith("#")]
    if any(map(_CONLLU_LINE.match, rows if suffix == ".conllu" else rows[:1])):
        return "conllu"
    place = Place(name, lines.index(sample[0]) + 1)
    if len(sample) > 1 and all(map(_TOOLBOX_LINE.match, sample[:2])):
        raise TagwrightError(
            "this is a Toolbox (Shoebox) file, whose fields start with markers such as \\lx",
            "Export its words and their parts of speech as a table with the columns `word` and `tag`.",
            place,
        )
    if suffix in (".vrt", ".vert") or any("#vrt" in line for line in markup):
        return "vertical"
    has_sentences = any(line.lstrip().lower().startswith("<sentence") for line in markup)
    numbered = 2 * sum(map(bool, map(_SSF_LINE.match, sample))) > len(sample)
    if suffix == ".ssf" or (has_sentences and numbered) or any(re.match(r"[\d.]+\t\(\(\t", row) for row in rows[:1]):
        return "ssf"
    tokens = {
        form: [token for line in sample for token in split_tokens(line[: cells.SAMPLE_WIDTH], mark)]
        for form, mark in SEPARATORS.items()
    }
    shares = {form: _share(tokens[form], mark) for form, mark in SEPARATORS.items()}
    inline = max(shares, key=shares.__getitem__)
    delimiter = cells.find_delimiter(sample)
    if inline == "backslash" and shares[inline] > 0.5 and any(split_tokens(line, "\\")[1:] for line in sample):
        return inline
    if _is_table([line[: cells.SAMPLE_WIDTH] for line in sample], suffix, delimiter, inline, shares[inline]):
        headed = opening[0] not in markup and cells.WORD_HEADINGS & set(map(cells.heading, opening[0].split()))
        return "vertical" if delimiter == "\t" and markup and not headed else "columns"
    if suffix in (".conllu", ".jsonl") and shares[inline] <= 0.5:
        return suffix[1:]
    if shares[inline] < 0.2:
        raise UntaggedError(
            f"found no tags in {sample[0].strip()[:40]!r}",
            "A corpus is CoNLL-U, SSF, word/TAG, word_TAG, word\\TAG, or one word and its tag a line. If it is one "
            "of these, name it with --format.",
            place,
        )
    mark = SEPARATORS[inline]
    doubled = re.compile("{0}[A-Z]+{0}[^{0}]+$".format(re.escape(mark)))
    if len(set(filter(doubled.search, tokens[inline]))) > max(3, len(set(tokens[inline])) / 2):
        raise TagwrightError(
            f"most tokens have {mark} twice, so it is not clear where a word ends",
            f"Put words and tags in columns, or pass --format {inline} to cut at the last {mark}.",
            place,
        )
    return inline


def _share(tokens: Sequence[str], mark: str) -> float:
    """How many of the tokens could be a word, the mark and a tag."""
    return sum(mark in token[1:] for token in tokens) / max(len(tokens), 1)


def _is_table(sample: list[str], suffix: str, delimiter: str, inline: str, share: float) -> bool:
    mark = SEPARATORS[inline]
    if delimiter == "\t":
        rows = [line.strip().partition("\t") for line in sample]
        return min(_share([row[0] for row in rows], mark), _share([row[2] for row in rows if row[2]], mark)) <= 0.5
    if delimiter != " ":
        # A tag such as N_NN looks like word_TAG, but only once a line.
        single = all(len(line.split()) == 1 for line in sample)
        return share <= 0.5 or suffix == ".csv" or (single and inline == "underscore")
    if share <= 0.5 and suffix in (".tsv", ".csv"):
        return True
    widths = [len(cells.split_cells(line, " ")) for line in sample]
    usual = max(set(widths), key=widths.count)
    first_tagged = 2 * sum(mark in "".join(line.split()[:1])[1:] for line in sample) > len(sample)
    return 2 <= usual <= 5 and widths.count(usual) >= 0.6 * len(widths) and share <= 0.5 and not first_tagged
