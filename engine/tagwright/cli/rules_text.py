"""`tagwright rules text`."""

from dataclasses import asdict, replace

import click
import yaml

from tagwright.analysis.check import read_rules
from tagwright.cli.options import pack_option, rules_option
from tagwright.text.merging import in_force


@click.command("text")
@pack_option
@rules_option
def command(pack: str, rules: tuple[str, ...]) -> None:
    """Print how a pack cuts text, as a rule file: what its rules declare, and what its model learned.

    The file stands in for all that was learned, so what you change or delete in it takes effect.

    \b
    Examples:
      tagwright rules text --pack my-pack > text.yaml
      tagwright tag story.txt --pack my-pack --rules text.yaml
    """
    ruleset, model = read_rules(pack, rules)
    settings = asdict(replace(in_force(ruleset.text, model.cutting, ruleset.listed_words), ignore_learned=("all",)))
    click.echo("text:")
    for name, entries in settings.items():
        if entries:
            # A list is filled into lines. A table, or a list of patterns, has one entry a line.
            filled = isinstance(entries, tuple) and name not in ("tokens", "shapes", "breaks")
            text = yaml.safe_dump(
                {name: entries},
                allow_unicode=True,
                sort_keys=False,
                width=110 if filled else 10**6,
                default_flow_style=None if filled else False,
            )
            click.echo("".join("  " + line + "\n" for line in text.rstrip("\n").split("\n")), nl=False)
