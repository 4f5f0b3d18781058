"""`tagwright workbench`."""

from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

import click

from tagwright.cli.options import Values, corpus_options, pack_option
from tagwright.errors import TagwrightError
from tagwright.formats.corpus import read_document


@click.command("workbench")
@pack_option
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port.")
@corpus_options(required=False)
@click.option(
    "--corpus",
    "named",
    multiple=True,
    type=click.Path(readable=False),
    help="A tagged corpus to measure edits on; the same as CORPUS.",
)
@click.option("--no-browser", is_flag=True, help="Print the page's address without opening it.")
def command(pack: str, port: int, corpus: Values, named: tuple[str, ...], no_browser: bool) -> None:
    """Correct tags, teach a pack and edit its rules in a browser.

    \b
    Examples:
      tagwright workbench --pack hi
      tagwright workbench --pack my-pack --corpus held-out.conllu
    """
    if not find_spec("nicegui"):
        raise TagwrightError(
            'the workbench is not installed. In your clone of Tagwright, run: python -m pip install ".[workbench]"'
        )
    import webbrowser
    from tempfile import TemporaryDirectory

    from tagwright.packs.folder import find_pack
    from tagwright.workbench.bench import Bench
    from tagwright.workbench.corpus_source import CorpusSource
    from tagwright.workbench.server import listen, serve
    from tagwright.workbench.working_pack import WorkingPack

    def announce(address: str) -> None:
        click.echo(f"The workbench is at {address} (Ctrl+C stops it)", err=True)
        if not no_browser:
            # Anyone can read a browser's command line, so it gets a file that only this user can, not the secret.
            opener = Path(cleanup.enter_context(TemporaryDirectory(prefix="tagwright-")), "workbench.html")
            opener.write_text(f'<meta http-equiv="refresh" content="0; url={address}">', "utf-8")
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[opener.as_uri()], daemon=True).start()

    found, corpus = find_pack(pack), corpus | {"paths": (*named, *corpus["paths"])}
    with listen(port) as listener, ExitStack() as cleanup:
        bench = Bench(WorkingPack(found, Path.cwd()))
        if names := ", ".join(Path(path).name or path for path in corpus["paths"]):
            tag_map, read = corpus["tag_map"], partial(read_document, **corpus)
            bench.take_corpus(CorpusSource(names, read, corpus["column"], tag_map, Path(tag_map or "").name))
        serve(bench, listener, announce)
