"""`tagwright train`."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NoReturn

import click

from tagwright.cli import options
from tagwright.cli.display import note, progress
from tagwright.document import Document
from tagwright.errors import Place, TagError, TagwrightError
from tagwright.formats.corpus import read_document
from tagwright.formats.files import read_text
from tagwright.formats.tagnames import likeness
from tagwright.packs.folder import find_pack, is_pack, rule_layers
from tagwright.packs.model import Model
from tagwright.packs.saving import check_nothing_is_forgotten, stored_model
from tagwright.packs.taught import Taught, sentence_key
from tagwright.recipes import is_tagged_file, read_raw
from tagwright.rules.reading.loader import load_rules
from tagwright.text.keys import KeyMaker
from tagwright.wording import counted


@click.command("train", cls=options.RawFilesCommand)
@click.option(
    "-o", "folder", required=True, metavar="PACK", type=click.Path(file_okay=False), help="The pack's folder."
)
@options.corpus_options(required=False)
@options.rules_option
@options.raw_option
@options.cutting_options
@options.settings_options
@click.option(
    "--encoder",
    metavar="NAME",
    help="A pretrained encoder to add: its hub name, its folder or a pack that has one. `none` drops the pack's.",
)
@click.option("--teacher", metavar="PACK", help="Also learn from the tags that this pack gives the --raw text.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed and data give the same model.")
@click.option("--replace", is_flag=True, help="Give up the pack's model, even if the corpus lacks what it learned.")
def command(
    folder: str,
    corpus: options.Values,
    rules: tuple[str, ...],
    raw: tuple[str, ...],
    cutting: options.Values,
    settings: options.Values,
    encoder: str | None,
    teacher: str | None,
    seed: int,
    replace: bool,
) -> None:
    """Train a pack from tagged and untagged text.

    If PACK exists, its own rules and word list take part, after any --rules, and so do its settings, its untagged
    text and the sentences that it was taught. Its model moves to lexicons/previous/. With rules and --raw, no corpus
    is needed.

    \b
    Examples:
      tagwright train corpus.conllu -o my-pack
      tagwright train tagged/ -o my-hindi --rules hi --raw news/*.txt
      tagwright train -o my-pack --raw plain.txt
      tagwright train corpus.conllu -o best --encoder FacebookAI/xlm-roberta-base
      tagwright train corpus.conllu -o fast --teacher best --raw plain.txt
    """
    if not (corpus["paths"] or raw):
        raise click.UsageError("give a tagged corpus, or rules and untagged text (--raw).")
    target = Path(folder)
    _check_writable(target)
    document = read_document(**corpus)
    tags = set(filter(None, document.tags))
    sources = _rule_sources(rules, target, tags)
    from tagwright.training.trainer import train

    ruleset = load_rules(rule_layers(sources), tags)
    untagged = given = read_raw(raw, ruleset, corpus["encoding"], document, **cutting)
    old, choices = stored_model(target / "lexicons"), settings
    if old.tags:
        kept = old.options.for_retraining(settings["backend"], bool(old.counts.seen.words), bool(tags))
        choices = kept | {name: value for name, value in choices.items() if value is not None}
    if is_pack(target) and choices.get("backend") != "unigram":
        untagged = _with_more(given, Taught(find_pack(target)).untagged(ruleset, document))
    if not replace:
        words = [*document.all_words[document.tags != ""], *chain.from_iterable(untagged if teacher else ())]
        _check_nothing_is_lost(target, old, words)
    # A pack keeps its encoder, unless it is to become a teacher's fast student.
    same = old.encoder and (encoder == old.encoder.source.name or (encoder is None and teacher is None))
    choices = {
        **choices,
        "encoder": old.encoder if same else None if encoder == "none" else encoder,
        "teacher": teacher,
    }
    _report_data(document, untagged)
    if old.counts.expected.words and not untagged:
        note("The pack's last model also learned from untagged text. To keep that, give --raw again.")
    try:
        with progress("Training") as advance:
            tagger = train(document, rules=sources, raw=untagged, seed=seed, progress=advance, **choices)
    except TagError as error:
        _refuse_at_line(corpus, error)
    tagger.save(target, replace=True)
    taught = Taught(find_pack(target))
    _keep_raw(taught, raw, corpus["encoding"], given, cutting["lines"])
    _report_lookalikes(tagger.model.tags, declared=tagger.ruleset.tags)
    sizes = f"{counted(len(tagger.tags), 'tag')}, {counted(len(tagger.ruleset.rules), 'rule')}"
    if tagger.model.encoder and not tagger.model.encoder.tag_balance.heeds_head:
        note("The encoder brought no clear gain on held-out sentences, so tags are chosen without it.")
    helped = f" with {tagger.model.encoder.source.name}" if tagger.model.encoder else ""
    note(f"Saved {folder}: {tagger.options.backend}{helped}, {sizes}.")
    if taught.batches() and replace:
        note(f"This model lacks the sentences in {taught.folder}. To add them, run: tagwright teach --pack {folder}")
    elif taught.batches():
        from tagwright.training.teaching import teach

        note(f"Taught it the {counted(len(teach(target).taught.words), 'sentence')} in {taught.folder} again.")


def _check_nothing_is_lost(folder: Path, old: Model, words: list[str]) -> None:
    """Taught sentences stay in the pack and are taught again, so the corpus need not have them."""
    if is_pack(folder):
        words = [*words, *Taught(find_pack(folder)).sentences().all_words]
    check_nothing_is_forgotten(folder, old, Counter(map(cache(KeyMaker(old.respellings)), words)))


def _with_more(given: list[list[str]], kept: list[list[str]]) -> list[list[str]]:
    """A text that is given again counts once."""
    keys = set(map(sentence_key, given)) if kept else set()
    return given + [words for words in kept if sentence_key(words) not in keys]


def _keep_raw(taught: Taught, paths: Sequence[str], encoding: str, sentences: list[list[str]], lines: bool) -> None:
    """Running text is kept as it is. A tagged file, a pipe or text that was read by lines is kept as it was cut."""
    if not sentences:
        return
    if not lines and all(Path(path).is_file() and not is_tagged_file(path, encoding) for path in paths):
        for path in paths:
            taught.add_text(Path(path).stem, read_text(path, encoding))
    else:
        taught.add_sentences(Path(paths[0]).stem, sentences)


def _report_data(corpus: Document, raw: Sequence[Sequence[str]]) -> None:
    def size(sentences: Sequence[Sequence[object]]) -> str:
        return f"{counted(len(sentences), 'sentence')}, {counted(sum(map(len, sentences)), 'token')}"

    if corpus.size:
        note(f"Corpus: {size(corpus.words)}, {counted(corpus.tags.tolist().count(''), 'untagged word')}.")
    if raw:
        note(f"Untagged text: {size(raw)}.")


def _refuse_at_line(corpus: options.Values, error: TagError) -> NoReturn:
    # Reading again finds the line, which a pipe does not allow.
    if all(Path(path).is_file() or Path(path).is_dir() for path in corpus["paths"]):
        read_document(**corpus, refused={error.tag: error})
    raise TagwrightError(error.fault, error.advice, Place(", ".join(corpus["paths"])), error.option)


def _report_lookalikes(tags: Iterable[str], declared: Iterable[str]) -> None:
    """With no declared tagset, only the linguist knows whether `N.` and `N` are one tag or two."""
    groups: dict[str, list[str]] = {}
    for tag in sorted(set(tags) - set(declared)):
        groups.setdefault(likeness(tag), []).append(tag)
    if alike := [" and ".join(group) for group in groups.values() if len(group) > 1]:
        note(
            f"These tags look alike but were learned as different tags: {'; '.join(alike)}. "
            "If they are one, correct the corpus or merge them with --tag-map."
        )


def _check_writable(folder: Path) -> None:
    """Better to learn of it before training than after."""
    lexicons = folder.absolute() / "lexicons"
    try:
        tempfile.TemporaryFile(dir=next(path for path in (lexicons, *lexicons.parents) if path.exists())).close()
    except OSError as error:
        raise TagwrightError(
            f"cannot save a pack here ({error.strerror})", "Choose another folder.", Place(str(folder))
        ) from None


def _rule_sources(given: Sequence[str], folder: Path, tags: set[str]) -> list[str | Path]:
    """The given rules, then the pack's own. Saving copies rules into the pack, so a second run must not add them."""
    own = find_pack(folder.absolute()).layers() if is_pack(folder) else []
    if not any(layer.files or layer.word_list for layer in own):
        return list(given)
    layers = [rule_layers(source) for source in given]
    texts = iter(load_rules([*chain.from_iterable(layers), *own], tags).sources)
    wanted = [[next(texts) for _ in group] for group in layers]
    copies = list(texts)
    missing = [
        source
        for source, group in zip(given, wanted, strict=True)
        if not all(_has_copy(copies, files) for files in group)
    ]
    return [*missing, folder]


def _has_copy(layers: list[dict[Path, str]], files: dict[Path, str]) -> bool:
    """Whether one of the pack's layers holds these files already. A copy that has drifted is refused."""
    for layer in layers:
        copies = {(path.name, text) for path, text in layer.items()}
        if {path.name for path in files} <= {name for name, _ in copies}:
            for path, text in files.items():
                if (path.name, text) not in copies:
                    copy = next(copy for copy in reversed(layer) if copy.name == path.name)
                    raise TagwrightError(
                        f"{copy} exists and differs from {path}; nothing was trained",
                        "Leave out --rules to use the pack's copy, or remove that copy.",
                    )
            return True
    return False
