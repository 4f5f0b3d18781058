"""`tagwright explain`."""

from dataclasses import replace

import click

from tagwright.cli import options
from tagwright.cli.display import print_json
from tagwright.formats.inputs import Reader


@click.command("explain")
@options.text_option(required=True)
@options.tagger_options
@click.option("--input", type=click.Choice(["text", "tokens"]), default="text", help="tokens: cut at spaces only.")
@options.cutting_options
@click.option("--readings", type=click.IntRange(0), default=0, metavar="N", help="Also show the N best readings.")
@options.json_option
def command(
    text: str, choice: options.TaggerChoice, input: str, cutting: options.Values, readings: int, as_json: bool
) -> None:
    """Show why each word got its tag.

    For each word: known or unknown, the backend's candidates, each rule that fired or was overruled, and what decided.

    \b
    Examples:
      tagwright explain --pack hi --text "झील में नावें हैं।"
      tagwright explain --pack en --text "Time flies." --readings 3 --json
    """
    tagger = choice.load()
    reader = Reader(tagger.tokenizer, tagger.ruleset.script, input, **cutting)
    sentences = []
    for document in reader.documents(options.TextArgument(text)):
        for words, forms in zip(document.words, document.forms, strict=True):
            explanation = tagger.explain(forms, readings)
            # The user's own characters, where a pack looks a token up under another spelling.
            explanation[:] = [replace(reason, word=word) for reason, word in zip(explanation, words, strict=True)]
            sentences.append(explanation)
    if as_json:
        print_json([{"words": each, "readings": [one._asdict() for one in each.readings]} for each in sentences])
        return
    for explanation in sentences:
        click.secho(" ".join(f"{reason.word}/{reason.tag}" for reason in explanation), bold=True)
        click.echo(f"\n{explanation}\n")
