"""`tagwright rules`: the group, whose commands are each imported only when run."""

import click

from tagwright.cli.groups import LazyGroup

_COMMANDS = {
    "check": ("rules_check", "Report every mistake in the rule files."),
    "test": ("rules_test", "Run each rule's examples and counterexamples."),
    "coverage": ("rules_coverage", "Show what each rule matches, mends and breaks in a corpus."),
    "diff": ("rules_diff", "Show the tags that an edit has changed."),
    "suggest": ("suggest", "Propose new rules from a corpus."),
    "schema": ("rules_schema", "Print the JSON Schema of a rule file."),
}


@click.group("rules", cls=LazyGroup, modules=_COMMANDS)
def command() -> None:
    """Check, test, measure and suggest rules.

    \b
    Examples:
      tagwright rules check --pack my-pack
      tagwright rules coverage held-out.conllu --pack my-pack
    """
