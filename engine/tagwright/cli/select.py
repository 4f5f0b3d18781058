"""`tagwright select`."""

import sys
from pathlib import Path

import click

from tagwright.cli import options
from tagwright.cli.display import note, print_json, progress
from tagwright.errors import Place, TagwrightError
from tagwright.formats.corpus import read_document
from tagwright.formats.destinations import named_format
from tagwright.formats.files import atomic_writer
from tagwright.formats.inputs import Reader
from tagwright.wording import counted


@click.command("select")
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(exists=True, dir_okay=False, allow_dash=True)
)
@options.tagger_options
@click.option("--tokens", type=click.IntRange(1), metavar="N", help="Choose at most N tokens; by default 1,000.")
@click.option("--sentences", type=click.IntRange(1), metavar="N", help="Choose at most N sentences.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="CORPUS",
    type=click.Path(readable=False),
    help="Skip the sentences of this tagged corpus. May be repeated.",
)
@options.input_option
@click.option("-o", "destination", type=click.Path(dir_okay=False, readable=False), help="Write to this new file.")
@options.encoding_option
@options.cutting_options
@options.json_option
def command(
    files: tuple[str, ...],
    choice: options.TaggerChoice,
    tokens: int | None,
    sentences: int | None,
    exclude: tuple[str, ...],
    input: str | None,
    destination: str | None,
    encoding: str,
    cutting: options.Values,
    as_json: bool,
) -> None:
    """Choose the untagged sentences most worth annotating, and write them pre-tagged as CoNLL-U.

    Correct the tags, above all where MISC says Doubtful=Yes, and teach them. Taught sentences are skipped.

    \b
    Examples:
      tagwright select news.txt --pack my-pack -o batch-1.conllu
      tagwright select news.txt --pack my-pack --sentences 50 -o batch-2.conllu
    """
    from tagwright.analysis.selection import as_conllu, select

    destination = None if destination == "-" else destination
    if as_json and destination:
        raise click.UsageError("-o writes CoNLL-U and --json prints JSON; give one of them.")
    if destination:
        named_format(destination, "conllu")
        if Path(destination).is_file() and Path(destination).stat().st_size:
            raise TagwrightError(f"{destination} exists, and may hold corrected tags or input", "Give -o a new name.")
    done = read_document(exclude, encoding=encoding, split=None)
    tagger = choice.load()
    reader = Reader(tagger.tokenizer, tagger.ruleset.script, input, encoding, **cutting)
    with progress("Reading", sum(Path(file).stat().st_size for file in files if file != "-") or None) as advance:
        pool = (part for file in files for part in reader.documents(sys.stdin.buffer if file == "-" else file, advance))
        selection = select(tagger, pool, tokens=tokens, sentences=sentences, exclude=done.words)
    if not selection.sentences:
        cause = "no sentence is that short; raise --tokens" if selection.pool else "there is no new sentence; add text"
        raise TagwrightError(f"nothing to select: {cause}.", place=Place(", ".join(files)))
    if as_json:
        print_json(selection)
        return
    conllu = as_conllu(selection, tagger.tags).encode()
    if destination:
        with atomic_writer(destination) as stream:
            stream.write(conllu)
    else:
        click.echo(conllu, nl=False)
    doubtful = sum(len(sentence.doubts) for sentence in selection.sentences)
    note(
        f"Chose {len(selection.sentences):,} of {counted(selection.read, 'sentence')}: "
        f"{counted(selection.tokens, 'token')}, {doubtful:,} of them doubtful."
    )
