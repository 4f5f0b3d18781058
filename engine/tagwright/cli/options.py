"""Options that several commands share. A group of them reaches its command as one object.

Nothing here imports Numba until a tagger is loaded.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce, wraps
from itertools import filterfalse, pairwise
from typing import TYPE_CHECKING, Any, cast

import click

from tagwright.backends.options import BACKENDS, ORDERS, SMOOTHINGS
from tagwright.formats.corpus import CORPUS_FORMATS
from tagwright.formats.inputs import INPUT_FORMATS

if TYPE_CHECKING:
    from tagwright.tagger import Tagger

Callback = Callable[..., Any]
Decorator = Callable[[Callback], Callback]
# The values of a group of options, named as the function that they are passed to names its keywords.
Values = dict[str, Any]


@dataclass(frozen=True)
class TaggerChoice:
    pack: str
    rules: tuple[str, ...]
    settings: Values

    def load(self, threads: int | None = None) -> "Tagger":
        from tagwright.tagger import load

        return load(self.pack, rules=self.rules, warm=False, threads=threads, **self.settings)


class TextArgument(io.BytesIO):
    """The value of --text, to be read as a file is."""

    name = "--text"

    def __init__(self, text: str) -> None:
        super().__init__(text.encode())


class RawFilesCommand(click.Command):
    """Lets `--raw` take several files, as a shell pattern gives them; click's options take one value each."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        for argument in args:
            if spread[-2:-1] == ["--raw"] and not argument.startswith("-"):
                spread.append("--raw")
            spread.append(argument)
        rest = super().parse_args(ctx, spread)
        # In `--raw plain.txt gold.conllu`, with no corpus elsewhere, the corpus has strayed behind the option.
        raw, named = ctx.params["raw"] or (), {name for option, name in pairwise(args) if option == "--raw"}
        if not ctx.params["paths"] and not any(map(_is_named_like_a_corpus, named)):
            ctx.params["paths"] = tuple(filter(_is_named_like_a_corpus, raw))
            ctx.params["raw"] = tuple(filterfalse(_is_named_like_a_corpus, raw))
        return rest


def _is_named_like_a_corpus(name: str) -> bool:
    return name.lower().endswith((".conllu", ".csv", ".jsonl", ".pos", ".tsv"))


def group(name: str, kind: Callable[..., Any], keys: str, *options: Decorator) -> Decorator:
    """Adds `options` to a command, which gets the values of their `keys` as one `kind`, in its parameter `name`."""

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        def gather(*arguments: Any, **values: Any) -> Any:
            gathered = kind(**{key: values.pop(key) for key in keys.split()})
            return callback(*arguments, **values, **{name: gathered})

        return reduce(lambda command, option: option(command), reversed(options), cast(Callback, gather))

    return decorate


def complete_pack(ctx: click.Context, parameter: click.Parameter, start: str) -> list[Any]:
    """For the shell: the bundled packs that begin so, or else folders."""
    from click.shell_completion import CompletionItem

    from tagwright.packs.folder import bundled_packs

    return [pack.name for pack in bundled_packs() if pack.name.startswith(start)] or [CompletionItem(start, "dir")]


def _check_text(ctx: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    try:
        return text and text.encode().decode()
    except UnicodeError:
        raise click.BadParameter("it is not valid UTF-8. Set your terminal to UTF-8, or use a file.") from None


def text_option(required: bool = False) -> Decorator:
    return click.option("--text", required=required, callback=_check_text, help="The text itself.")


pack_option = click.option(
    "--pack",
    "-p",
    required=True,
    metavar="PACK",
    shell_complete=complete_pack,
    help="A bundled pack's name (see `tagwright packs`) or a pack's folder.",
)
rules_option = click.option(
    "--rules",
    multiple=True,
    type=click.Path(readable=False),
    help="A rule file, folder or pack whose rules come before the pack's own. May be repeated.",
)
encoding_option = click.option(
    "--encoding", default="utf-8", show_default=True, metavar="NAME", help="Of input with no byte-order mark."
)
_lines_option = click.option("--lines", is_flag=True, help="In running text, every line end ends a sentence.")
_script_option = click.option(
    "--no-script-check", "check_script", flag_value=False, default=True, help="Accept running text in any script."
)
raw_option = click.option(
    "--raw",
    multiple=True,
    metavar="FILE...",
    type=click.Path(exists=True, dir_okay=False),
    help="Untagged running text to learn from as well.",
)
input_option = click.option(
    "--input", type=click.Choice(INPUT_FORMATS), help="By default text, unless it is CoNLL-U or .vrt."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")

# For `load` and `train`. None leaves the choice to the pack.
settings_options = group(
    "settings",
    dict,
    "backend guess order smoothing unknown",
    click.option("--backend", type=click.Choice(BACKENDS), help="The statistics of phase one."),
    click.option("--guess/--no-guess", default=None, help="Guess at unknown words that no rule tags, or leave them."),
    click.option("--order", type=click.Choice(ORDERS), help="hmm: how many earlier tags count."),
    click.option("--smoothing", type=click.Choice(SMOOTHINGS), help="hmm: how unseen tag sequences are scored."),
    click.option("--unknown", metavar="HOW", help="hmm, unigram: guesser, hapax, or a tag and probability (NN:0.11)."),
)

# For `Reader`: how running text is read.
cutting_options = group("cutting", dict, "lines check_script", _lines_option, _script_option)
tagger_options = group("choice", TaggerChoice, "pack rules settings", pack_option, rules_option, settings_options)


def corpus_options(required: bool = True) -> Decorator:
    """The argument CORPUS... and how to read it. Gives the parameter `corpus`, for `read_document`."""
    name, path = "CORPUS..." if required else "[CORPUS]...", click.Path(readable=False)
    return group(
        "corpus",
        dict,
        "paths format column tag_map encoding",
        click.argument("paths", nargs=-1, required=required, type=path, metavar=name),
        click.option("--format", type=click.Choice(CORPUS_FORMATS), help="By default the corpus's content decides."),
        click.option("--column", default="upos", help="The tags' column: upos (default), xpos, a heading or a number."),
        click.option("--tag-map", type=path, help="A table that renames the corpus's tags."),
        encoding_option,
    )
