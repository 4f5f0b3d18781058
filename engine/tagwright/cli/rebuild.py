"""`tagwright rebuild`."""

import click

from tagwright.cli.display import note, progress
from tagwright.cli.options import complete_pack
from tagwright.packs.folder import bundled_packs, find_pack


@click.command("rebuild")
@click.argument("names", nargs=-1, metavar="[PACK]...", shell_complete=complete_pack)
@click.option(
    "--corpora",
    required=True,
    envvar="TAGWRIGHT_CORPORA",
    show_envvar=True,
    type=click.Path(exists=True, file_okay=False),
    help="The folder of corpora; `tagwright packs --json` lists the files that each recipe needs.",
)
def command(names: tuple[str, ...], corpora: str) -> None:
    """Train packs again by the recipes in their about.yaml: those named, or all the bundled ones.

    Only the model file is replaced.

    \b
    Examples:
      tagwright rebuild --corpora corpora
      tagwright rebuild hi-iiit om --corpora corpora
    """
    from tagwright.recipes import rebuild

    for pack in list(map(find_pack, names)) or bundled_packs():
        with progress(f"Training {pack.name}") as advance:
            path = rebuild(pack, corpora, advance)
        note(f"Rebuilt {pack.name}: {path} ({path.stat().st_size:,} bytes).")
