"""`tagwright packs`."""

import click

from tagwright.cli.display import print_json, print_table
from tagwright.cli.options import json_option
from tagwright.packs.catalogue import About, describe
from tagwright.packs.folder import bundled_packs

_COMMERCIAL_USE = {True: "no: non-commercial", False: "allowed"}


@click.command("packs")
@json_option
def command(as_json: bool) -> None:
    """List the bundled packs, with their data and licences.

    \b
    Examples:
      tagwright packs
      tagwright packs --json
    """
    packs = list(map(describe, bundled_packs()))
    if as_json:
        print_json(packs)
        return
    print_table(
        ("Pack", "Language", "Tagset", "Commercial use"),
        [(about.name, about.language, about.tagset, _COMMERCIAL_USE[about.non_commercial]) for about in packs],
    )
    for about in packs:
        click.echo(_details(about))


def _details(about: About) -> str:
    page = click.HelpFormatter()
    with page.section(about.name):
        page.write_dl([("Model licence", about.licence), ("SPDX", about.spdx), ("Notes", about.notes)])
        for one in about.data:
            page.write_paragraph()
            page.write_text(f"{one.name} ({one.use}). By {one.credit}. Licence: {one.licence}.")
            # Wrapping would break a link.
            page.write(f"    {one.source}\n    {one.licence_url}\n")
    return page.getvalue()
