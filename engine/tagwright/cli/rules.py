"""`tagwright rules`, with those of its commands that need no corpus."""

import sys

import click

from tagwright.analysis.check import check_rules, read_rules
from tagwright.analysis.new import schema_text
from tagwright.cli import rules_coverage, rules_diff, rules_text, suggest
from tagwright.cli.display import print_json, print_table
from tagwright.cli.options import json_option, pack_option, rules_option
from tagwright.wording import counted


@click.group("rules", commands=[rules_coverage.command, rules_diff.command, rules_text.command, suggest.command])
def command() -> None:
    """Check, test, measure and suggest rules.

    \b
    Examples:
      tagwright rules check --pack my-pack
      tagwright rules coverage held-out.conllu --pack my-pack
    """


@command.command("check", short_help="Report every mistake in the rule files.")
@pack_option
@rules_option
@click.option("--strict", is_flag=True, help="Exit with status 1 on a warning too.")
@json_option
def check_command(pack: str, rules: tuple[str, ...], strict: bool, as_json: bool) -> None:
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


@command.command("test", short_help="Run each rule's examples and counterexamples.")
@pack_option
@rules_option
@click.option("--strict", is_flag=True, help="Exit with status 1 if a rule has no example, too.")
@json_option
def test_command(pack: str, rules: tuple[str, ...], strict: bool, as_json: bool) -> None:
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


@command.command("schema", short_help="Print the JSON Schema of a rule file.")
def schema_command() -> None:
    """Print the JSON Schema of a rule file, for completion and checking in an editor.

    \b
    Example:
      tagwright rules schema > rules.schema.json
    """
    click.echo(schema_text(), nl=False)
