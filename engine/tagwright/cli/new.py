"""`tagwright new`."""

import shlex

import click

from tagwright.analysis.new import new_pack
from tagwright.cli.display import note, print_json
from tagwright.cli.options import complete_pack, json_option


@click.command("new")
@click.argument("folder", type=click.Path(readable=False))
@click.option("--from", "source", metavar="PACK", shell_complete=complete_pack, help="Copy this pack, with its model.")
@json_option
def command(folder: str, source: str | None, as_json: bool) -> None:
    """Start a pack for a new language, or copy a pack to edit it.

    \b
    Examples:
      tagwright new indonesian
      tagwright new my-hindi --from hi
    """
    made = new_pack(folder, source)
    if as_json:
        print_json(made)
        return
    click.echo("\n".join([f"{made.folder}:", *(f"  {file}" for file in made.files)]))
    if made.included:
        note(f"It includes these bundled files: {', '.join(made.included)}")
    note(f"Edit the files in rules/ and lexicons/, then run: tagwright rules test --pack {shlex.quote(made.folder)}")
