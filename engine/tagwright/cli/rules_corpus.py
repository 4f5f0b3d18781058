"""What `rules coverage` and `rules diff` share: how they read their corpus, and how they show a word in it."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from tagwright.cli.options import Callback, CorpusChoice, corpus_options, lines_option, script_option, tagger_options
from tagwright.formats.tagnames import Sentences

if TYPE_CHECKING:
    from tagwright.analysis.concordance import Line
    from tagwright.tagger import Tagger


class Source(NamedTuple):
    paths: tuple[str, ...]
    read: Callable[["Tagger"], Sentences]


_input_option = click.option(
    "--input",
    "kind",
    type=click.Choice(("corpus", "text", "tokens")),
    help="A tagged corpus, running text, or a sentence of tokens a line. By default, a file with no tags is text.",
)


def measuring_options(callback: Callback) -> Callback:
    """The corpus and the tagger. Gives the parameters `source: Source` and `choice: TaggerChoice`."""

    @corpus_options()
    @_input_option
    @lines_option
    @script_option
    @tagger_options
    @wraps(callback)
    def gather(corpus: CorpusChoice, kind: str | None, lines: bool, check_script: bool, **values: Any) -> Any:
        def read(tagger: "Tagger") -> Sentences:
            from tagwright.analysis.reading import read_sentences

            return read_sentences(tagger=tagger, kind=kind, lines=lines, check_script=check_script, **asdict(corpus))

        return callback(source=Source(corpus.paths, read), **values)

    return gather


def line_headings(tagged: bool) -> tuple[str, ...]:
    return ("sentence", "tag", *(("gold", "verdict") if tagged else ()), "context")


def line_cells(line: "Line", tagged: bool) -> tuple[object, ...]:
    """The context comes last, where a terminal that misjudges the width of its letters upsets no column."""
    tags = " -> ".join(tag or "_" for tag in dict.fromkeys((line.before, line.after)))
    return (line.sentence, tags, *((line.gold or "_", line.verdict) if tagged else ()), line.context)
