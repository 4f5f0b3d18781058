"""`tagwright rules check`."""

import sys

import click

from tagwright.analysis.check import check_rules
from tagwright.cli.display import print_json
from tagwright.cli.options import json_option, pack_option, rules_option
from tagwright.wording import counted


@click.command("check")
@pack_option
@rules_option
@click.option("--strict", is_flag=True, help="Exit with status 1 on a warning too.")
@json_option
def command(pack: str, rules: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Report every mistake in the rule files and the word list, and warn of rules that cannot fire.

    The exit status is 1 if there is a mistake.

    \b
    Example:
      tagwright rules check --pack my-pack
    """
    found = check_rules(pack, rules)
    if as_json:
        print_json(found)
    else:
        for problem in (*found.errors, *found.warnings):
            click.echo(f"{problem}\n")
        summary = counted(len(found.errors), "mistake")
        if found.rules or not found.errors:
            read = f"{counted(found.rules, 'rule')} and {counted(found.listed_words, 'listed word')}"
            summary = f"{read}: {summary}, {counted(len(found.warnings), 'warning')}"
        click.echo(f"{summary}.")
    if found.errors or (strict and found.warnings):
        sys.exit(1)
