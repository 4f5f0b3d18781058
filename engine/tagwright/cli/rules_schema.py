"""`tagwright rules schema`."""

import click

from tagwright.analysis.new import schema_text


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a rule file, for completion and checking in an editor.

    \b
    Example:
      tagwright rules schema > rules.schema.json
    """
    click.echo(schema_text(), nl=False)
