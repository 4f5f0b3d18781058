"""`tagwright train`."""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from tagwright.cli import options
from tagwright.cli.display import counted, note, progress
from tagwright.errors import TagwrightError
from tagwright.formats.files import read_text
from tagwright.formats.tagnames import Sentences
from tagwright.pack import find_pack, is_pack, rule_layers
from tagwright.rules.ruleset import Layer


@click.command("train", cls=options.RawFilesCommand)
@click.option(
    "-o", "folder", required=True, metavar="PACK", type=click.Path(file_okay=False), help="The pack's folder."
)
@options.corpus_options(required=False)
@options.rules_option
@options.raw_option
@options.lines_option
@options.script_option
@options.settings_options
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed and data give the same model.")
def command(
    folder: str,
    corpus: options.CorpusChoice,
    rules: tuple[str, ...],
    raw: tuple[str, ...],
    lines: bool,
    check_script: bool,
    settings: options.Settings,
    seed: int,
) -> None:
    """Train a pack from tagged and untagged text.

    If PACK exists, its own rules and word list take part, after any --rules, and its model is replaced. With rules
    and --raw, no corpus is needed.

    \b
    Examples:
      tagwright train corpus.conllu -o my-pack
      tagwright train tagged/ -o my-hindi --rules hi --raw news/*.txt
      tagwright train -o my-pack --raw plain.txt
    """
    if not (corpus.paths or raw):
        raise click.UsageError("give a tagged corpus, or rules and untagged text (--raw).")
    target = Path(folder)
    _check_writable(target)
    sources = _rule_sources(rules, target)
    sentences = corpus.read()
    from tagwright.recipes import read_raw
    from tagwright.rules.loader import load_rules
    from tagwright.training.trainer import train

    ruleset = load_rules(rule_layers(sources), {tag for sentence in sentences for _, tag in sentence if tag})
    untagged = read_raw(raw, ruleset, encoding=corpus.encoding, lines=lines, check_script=check_script)
    report_data(sentences, untagged)
    with progress("Training") as advance:
        tagger = train(sentences, rules=sources, raw=untagged, seed=seed, progress=advance, **asdict(settings))
    tagger.save(target)
    sizes = f"{counted(len(tagger.tags), 'tag')}, {counted(len(tagger.ruleset.rules), 'rule')}"
    note(f"Saved {folder}: {tagger.options.backend}, {sizes}.")


def report_data(corpus: Sentences, raw: Sequence[Sequence[str]]) -> None:
    def size(sentences: Sequence[Sequence[object]]) -> str:
        return f"{counted(len(sentences), 'sentence')}, {counted(sum(map(len, sentences)), 'token')}"

    if corpus:
        untagged = sum(not tag for sentence in corpus for _, tag in sentence)
        note(f"Corpus: {size(corpus)}, {counted(untagged, 'untagged word')}.")
    if raw:
        note(f"Untagged text: {size(raw)}.")


def _check_writable(folder: Path) -> None:
    """Better to learn of it before training than after."""
    lexicons = folder.absolute() / "lexicons"
    try:
        tempfile.TemporaryFile(dir=next(path for path in (lexicons, *lexicons.parents) if path.exists())).close()
    except OSError as error:
        raise TagwrightError(f"{folder}: cannot save a pack here ({error.strerror}). Choose another folder.") from None


def _rule_sources(given: Sequence[str], folder: Path) -> list[str | Path]:
    """The given rules, then the pack's own. Saving copies rules into the pack, so a second run must not add them."""
    own = [layer for layer in find_pack(folder.absolute()).layers() if _files(layer)] if is_pack(folder) else []
    if not own:
        return list(given)
    return [*(source for source in given if not all(_has_copy(own, layer) for layer in rule_layers(source))), folder]


def _files(layer: Layer) -> list[Path]:
    return [*layer.files, *filter(None, [layer.word_list])]


def _has_copy(own: list[Layer], given: Layer) -> bool:
    """Whether one of the pack's layers holds these files already. A copy that has drifted is refused."""
    for layer in own:
        # Saving puts a file that includes others one level down, in a folder of its name.
        nested = {file.name: layer.root / file.stem / file.name for file in layer.files}
        copies = {file.name: file for file in _files(layer)} | {name: at for name, at in nested.items() if at.exists()}
        if all(file.name in copies for file in _files(given)):
            for file in _files(given):
                if read_text(file) != read_text(copies[file.name]):
                    raise TagwrightError(
                        f"{copies[file.name]} exists and differs from {file}; nothing was trained. "
                        "Leave out --rules to use the pack's copy, or remove that copy."
                    )
            return True
    return False
