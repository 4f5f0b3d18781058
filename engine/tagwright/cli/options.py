"""Options that several commands share. A group of them reaches its command as one object.

Nothing here imports Numba until a tagger is loaded.
"""

import io
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, fields
from functools import wraps
from itertools import filterfalse, pairwise
from typing import TYPE_CHECKING, Any

import click

from tagwright.backends.options import BACKENDS, ORDERS, SMOOTHINGS
from tagwright.formats.corpus import CORPUS_FORMATS, read_corpus_files
from tagwright.formats.tagnames import Sentences

if TYPE_CHECKING:
    from tagwright.tagger import Tagger

Callback = Callable[..., Any]
Decorator = Callable[[Callback], Callback]


@dataclass(frozen=True)
class Settings:
    """The backend and its settings, as `load` and `train` take them. None leaves the choice to the pack."""

    backend: str | None = None
    guess: bool | None = None
    order: int | None = None
    smoothing: str | None = None
    unknown: str | None = None


@dataclass(frozen=True)
class TaggerChoice:
    pack: str
    rules: tuple[str, ...] = ()
    settings: Settings = Settings()

    def load(self) -> "Tagger":
        from tagwright.tagger import load

        return load(self.pack, rules=self.rules, warm=False, **asdict(self.settings))


@dataclass(frozen=True)
class CorpusChoice:
    paths: tuple[str, ...]
    format: str | None
    column: str
    tag_map: str | None
    encoding: str

    def read_files(self, tagset: Iterable[str] = (), split: str = "train") -> dict[str, Sentences]:
        """Each file's sentences. Give `tagger.tags`, so that tags take the pack's letter case."""
        return read_corpus_files(**asdict(self), tagset=tagset, split=split)

    def read(self, tagset: Iterable[str] = ()) -> Sentences:
        return [sentence for sentences in self.read_files(tagset).values() for sentence in sentences]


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


def _group(name: str, kind: Any, *options: Decorator) -> Decorator:
    """Adds `options` to a command, which gets their values as one `kind` in its parameter `name`."""

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        def gather(*arguments: Any, **values: Any) -> Any:
            group = kind(**{field.name: values.pop(field.name) for field in fields(kind)})
            return callback(*arguments, **values, **{name: group})

        command: Callback = gather
        for option in reversed(options):
            command = option(command)
        return command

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
lines_option = click.option("--lines", is_flag=True, help="In running text, every line end ends a sentence.")
script_option = click.option(
    "--no-script-check", "check_script", flag_value=False, default=True, help="Accept running text in any script."
)
raw_option = click.option(
    "--raw",
    multiple=True,
    metavar="FILE...",
    type=click.Path(exists=True, dir_okay=False),
    help="Untagged running text to learn from as well.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")

# Gives the parameter `settings: Settings`.
settings_options = _group(
    "settings",
    Settings,
    click.option("--backend", type=click.Choice(BACKENDS), help="The statistics of phase one."),
    click.option("--guess/--no-guess", default=None, help="Guess at unknown words that no rule tags, or leave them."),
    click.option("--order", type=click.Choice(ORDERS), help="hmm: how many earlier tags count."),
    click.option("--smoothing", type=click.Choice(SMOOTHINGS), help="hmm: how unseen tag sequences are scored."),
    click.option("--unknown", metavar="HOW", help="hmm, unigram: guesser, hapax, or a tag and probability (NN:0.11)."),
)

# Gives the parameter `choice: TaggerChoice`.
tagger_options = _group("choice", TaggerChoice, pack_option, rules_option, settings_options)


def corpus_options(required: bool = True) -> Decorator:
    """The argument CORPUS... and how to read it. Gives the parameter `corpus: CorpusChoice`."""
    return _group(
        "corpus",
        CorpusChoice,
        click.argument(
            "paths",
            nargs=-1,
            required=required,
            type=click.Path(readable=False),
            metavar="CORPUS..." if required else "[CORPUS]...",
        ),
        click.option(
            "--format", type=click.Choice(CORPUS_FORMATS), help="Of the corpus; by default its content decides."
        ),
        click.option(
            "--column", default="upos", help="Where the tags are: upos (the default), xpos, a heading or a number."
        ),
        click.option("--tag-map", type=click.Path(readable=False), help="A table that renames the corpus's tags."),
        encoding_option,
    )
