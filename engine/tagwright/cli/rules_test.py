"""`tagwright rules test`."""

import sys

import click

from tagwright.analysis.check import read_rules
from tagwright.cli.display import print_json, print_table
from tagwright.cli.options import json_option, pack_option, rules_option
from tagwright.wording import counted


@click.command("test")
@pack_option
@rules_option
@click.option("--strict", is_flag=True, help="Exit with status 1 if a rule has no example, too.")
@json_option
def command(pack: str, rules: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Run each rule's examples and counterexamples, and list the rules that have no example.

    The exit status is 1 if one fails.

    \b
    Example:
      tagwright rules test --pack my-pack
    """
    ruleset, model = read_rules(pack, rules)
    from tagwright.analysis.examples import ExampleRunner

    report = ExampleRunner(ruleset, model.tags).report()
    if as_json:
        print_json(report)
    else:
        if report.failed:
            rows = [(f"{row.file}:{row.line}", row.rule, row.message, row.example) for row in report.failures]
            print_table(("where", "rule", "outcome", "example"), rows, "Failed")
        if report.untested:
            untested = [(f"{row.file}:{row.line}", row.rule) for row in report.untested]
            print_table(("where", "rule"), untested, "Rules with no example")
        lacking = counted(len(report.untested), "rule")
        click.echo(f"{counted(report.passed, 'example')} passed, {report.failed:,} failed; {lacking} with no example.")
    if report.failed or (strict and report.untested):
        sys.exit(1)
