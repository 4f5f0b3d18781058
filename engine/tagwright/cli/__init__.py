"""The `tagwright` command. Each subcommand is the `command` of its own module, imported only when it is run."""

import gc
import io
import os
import signal
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from tagwright.errors import TagwrightError, TagwrightWarning

_COMMANDS = {
    "tag": "Tag text, tokens or CoNLL-U.",
    "train": "Train a pack from tagged and untagged text.",
    "teach": "Add corrected sentences to what a pack knows.",
    "evaluate": "Measure a pack against a tagged corpus.",
    "explain": "Show why each word got its tag.",
    "packs": "List the bundled packs, with their data and licences.",
    "rebuild": "Train the bundled packs again from public corpora.",
    "new": "Start a pack for a new language.",
    "rules": "Check, test, measure and suggest rules.",
    "select": "Choose the sentences most worth tagging by hand.",
    "workbench": "Edit rules in a browser and see their effect.",
}
_BAD_INPUT = 2
# What a shell reports for a program that Ctrl-C or a closed pipe has stopped.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__package__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                with warnings.catch_warnings(action="default", category=TagwrightWarning):
                    warnings.showwarning = lambda message, *_, **__: click.echo(message, err=True)
                    return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            _drop_output()
            ctx.exit(_PIPE_CLOSED)
        except TagwrightError as error:
            message = str(error)
        except OSError as error:
            _drop_output()
            message = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        click.echo(f"Error: {message}", err=True)
        ctx.exit(_BAD_INPUT)


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group("tagwright", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tagwright", message="%(prog)s %(version)s")
def commands() -> None:
    """A part-of-speech tagger that a linguist can teach.

    \b
    Examples:
      tagwright tag --pack hi --text "बारिश हुई।"
      tagwright train corpus.conllu -o my-pack
      tagwright evaluate held-out.conllu --pack my-pack
      tagwright tag --help
    """


def main() -> None:
    """Set up the process, then run a command."""
    # The matrices here are small: a pool of threads costs more to start than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and tagging make a great many objects and almost no cycles.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Unwinding removes half-written files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        commands(prog_name="tagwright")
    finally:
        gc.freeze()  # Spares the last collection, which only delays the exit.
