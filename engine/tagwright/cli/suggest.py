"""`tagwright rules suggest`."""

import click

from tagwright.cli import options
from tagwright.cli.display import print_json, progress
from tagwright.formats.corpus import read_document


@click.command("suggest", short_help="Propose new rules from a corpus.")
@options.corpus_options()
@options.tagger_options
@click.option("--top", type=click.IntRange(1), default=30, show_default=True, metavar="N", help="The most rules.")
@options.json_option
def command(corpus: options.Values, choice: options.TaggerChoice, top: int, as_json: bool) -> None:
    """Find rules that mend the pack's mistakes, and print them as YAML. No file is changed.

    The model's own training corpus is cross-validated.

    \b
    Examples:
      tagwright rules suggest train.conllu --pack my-pack > suggested.yaml
      tagwright rules suggest train.conllu --pack my-pack --backend unigram --no-guess
    """
    from tagwright.analysis.suggestions import suggest

    tagger = choice.load()
    sentences = read_document(**corpus, tagset=tagger.tags)
    with progress("Searching") as advance:
        found = suggest(tagger, sentences, top, progress=advance)
    if as_json:
        print_json(found)
    else:
        click.echo(found.yaml, nl=False)
