"""`tagwright tag`."""

import sys
from pathlib import Path
from typing import IO, Any

import click

from tagwright.cli import options
from tagwright.cli.display import note, progress
from tagwright.formats.destinations import ALL_OUTPUT_FORMATS

_BYTES_WORTH_A_BAR = 5_000_000


@click.command("tag")
@click.argument("files", nargs=-1, metavar="[FILE]...", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@options.text_option()
@options.tagger_options
@options.input_option
@click.option("--output", type=click.Choice(ALL_OUTPUT_FORMATS), help="By default slash, or what -o's suffix names.")
@click.option("-o", "destination", type=click.Path(dir_okay=False, readable=False), help="Write to this file.")
@options.encoding_option
@options.cutting_options
@click.option("--column", type=click.Choice(["upos", "xpos"]), help="conllu: by default upos for UD's tags, else xpos.")
@click.option("--columns", metavar="NAMES", help="What to write, such as lemma,feats; tag for the tag alone.")
@click.option("--replace", multiple=True, metavar="COLUMN", help="CoNLL-U input: write over its lemma, feats or xpos.")
@click.option("--probabilities", is_flag=True, help="jsonl: add each tag's probability and its alternatives.")
@click.option("--readings", type=click.IntRange(0), default=0, metavar="N", help="jsonl: add the N best readings.")
@click.option("--jobs", "-j", type=click.IntRange(1), default=1, metavar="N", help="Tag in N processes.")
@click.option("--threads", type=click.IntRange(1), metavar="N", help="With one job: by default, one a core, up to 4.")
def command(
    files: tuple[str, ...],
    text: str | None,
    choice: options.TaggerChoice,
    destination: str | None,
    threads: int | None,
    **formats: Any,
) -> None:
    """Tag files, --text or standard input.

    \b
    Examples:
      tagwright tag --pack en --text "The goat sleeps."
      tagwright tag --pack hi news.txt -o news.conllu --jobs 2
      tagwright tag --pack my-pack news.txt -o news.tsv --columns lemma,feats
      tagwright tag --pack hi-iiit --backend unigram --no-guess news.txt
      tagwright tag --pack en corpus.vrt --input vertical -o tagged.vrt
      tagwright tag --pack en --input tokens --output jsonl --probabilities < words.txt
    """
    from tagwright.streaming import tag_file

    if text is not None and files:
        raise click.UsageError("give files or --text, not both. Put a text of several words in quotes.")
    sources: list[str | IO[bytes]]
    if text is None:
        sources = [sys.stdin.buffer if file == "-" else file for file in files or ["-"]]
    else:
        sources, formats["encoding"] = [options.TextArgument(text)], "utf-8"
    destination = None if destination == "-" else destination
    tagger = choice.load(threads)
    if text is None and not files and sys.stdin.isatty():
        note("Type a line and press Enter; Ctrl-D ends.")
    size = sum(Path(file).stat().st_size for file in files if file != "-")
    shown = size > _BYTES_WORTH_A_BAR and (destination is not None or not sys.stdout.isatty())
    with progress("Tagging", size, shown) as advance:
        tag_file(
            tagger, sources, destination or sys.stdout.buffer, progress=advance, **formats.pop("cutting"), **formats
        )
