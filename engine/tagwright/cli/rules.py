"""`tagwright rules`: the group, whose commands are each imported only when run."""

from importlib import import_module

import click

_COMMANDS = {
    "check": ("rules_check", "Report every mistake in the rule files."),
    "test": ("rules_test", "Run each rule's examples and counterexamples."),
    "coverage": ("rules_coverage", "Show what each rule matches, mends and breaks in a corpus."),
    "diff": ("rules_diff", "Show the tags that an edit has changed."),
    "suggest": ("suggest", "Propose new rules from a corpus."),
    "schema": ("rules_schema", "Print the JSON Schema of a rule file."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"tagwright.cli.{_COMMANDS[cmd_name][0]}").command if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group("rules", cls=_Commands)
def command() -> None:
    """Check, test, measure and suggest rules.

    \b
    Examples:
      tagwright rules check --pack my-pack
      tagwright rules coverage held-out.conllu --pack my-pack
    """
