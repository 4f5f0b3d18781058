"""What `rules coverage` and `rules diff` share: how they read their corpus, and how they show a word in it."""

from typing import TYPE_CHECKING

import click

from tagwright.cli.options import Callback, Values, corpus_options, cutting_options, group, tagger_options

if TYPE_CHECKING:
    from tagwright.analysis.concordance import Line

_input_option = click.option(
    "--input",
    "kind",
    type=click.Choice(("corpus", "text", "tokens")),
    help="A tagged corpus, running text, or a sentence of tokens a line. By default, a file with no tags is text.",
)


def measuring_options(callback: Callback) -> Callback:
    """Gives the parameters `choice` and `source`, which is for `read_tagged_or_not`."""

    def merged(corpus: Values, kind: str | None, cutting: Values) -> Values:
        return corpus | cutting | {"kind": kind}

    options = corpus_options(), _input_option, cutting_options, tagger_options
    return group("source", merged, "corpus kind cutting", *options)(callback)


def line_headings(tagged: bool) -> tuple[str, ...]:
    return ("sentence", "tag", *(("gold", "verdict") if tagged else ()), "context")


def line_cells(line: "Line", tagged: bool) -> tuple[object, ...]:
    """The context comes last, where a terminal that misjudges the width of its letters upsets no column."""
    tags = " -> ".join(tag or "_" for tag in dict.fromkeys((line.before, line.after)))
    return (line.sentence, tags, *((line.gold or "_", line.verdict) if tagged else ()), line.context)
