"""`tagwright teach`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tagwright.cli import options
from tagwright.cli.display import note, progress
from tagwright.errors import Place, TagwrightError
from tagwright.formats.corpus import read_document
from tagwright.formats.files import read_text
from tagwright.packs.folder import find_pack
from tagwright.recipes import is_tagged_file
from tagwright.wording import counted

if TYPE_CHECKING:
    from tagwright.training.teaching import Lesson

_MOST_SHOWN = 5


@click.command("teach", cls=options.RawFilesCommand)
@options.pack_option
@options.corpus_options(required=False)
@options.raw_option
def command(pack: str, corpus: options.Values, raw: tuple[str, ...]) -> None:
    """Add corrected sentences to what a pack knows.

    They are kept in PACK/taught/ as CoNLL-U, and untagged text in PACK/texts/. After you edit or remove a file there,
    run the command with no corpus.

    \b
    Examples:
      tagwright teach batch-1.conllu --pack my-pack
      tagwright teach batch-1.conllu --pack my-pack --raw news.txt
      tagwright teach --pack my-pack
    """
    found, batch = find_pack(pack), read_document(**corpus)
    texts = [_plain_text(path, corpus["encoding"]) for path in raw]
    empty = [path for path, text in zip(raw, texts, strict=True) if not text.strip()]
    if empty := empty if batch else [*corpus["paths"], *empty]:
        raise TagwrightError("there are no words here; nothing was taught", place=Place(", ".join(empty)))
    from tagwright.training.teaching import teach

    name = next((Path(path).stem for path in (*corpus["paths"], *raw)), "")
    with progress("Teaching") as advance:
        lesson = teach(found, batch, name=name, texts=texts, progress=advance)
    if lesson.batch:
        note(f"Kept {counted(lesson.added, 'new sentence')} in {lesson.batch}.")
    size = f"{counted(len(lesson.taught.words), 'taught sentence')}, {counted(lesson.taught.size, 'token')}"
    note(f"Saved {pack}: {size}." if lesson.changed else f"Nothing new to learn: {pack} has {size}.")
    if lesson.batch and (later := lesson.tagger.model.counts.later_tags):
        note(f"Tags that the model did not have before teaching: {' '.join(lesson.tagger.model.tags[-later:])}")
    if lesson.changed:
        _report_overruled(lesson)


def _plain_text(path: str, encoding: str) -> str:
    """Of a tagged file, the words alone."""
    if not is_tagged_file(path, encoding):
        return read_text(path, encoding)
    document = read_document(path, encoding=encoding)
    return document.running_text or "\n\n".join(map(" ".join, document.words))


def _report_overruled(lesson: "Lesson") -> None:
    """Firm rules come before the model, so no teaching gets past them."""
    taught, overruled = lesson.taught, Counter[tuple[str, str, str]]()
    found = lesson.tagger.trace(taught.forms)
    wrong = ((found.tags != taught.tags) & (taught.tags != "")).nonzero()[0]
    for at in wrong.tolist():
        for number in (found.fixed_by[at], found.listing[at]):
            if number >= 0 and taught.tags[at] not in found.rules[number].tags:
                overruled[str(found.rules[number].place), taught.all_words[at], taught.tags[at]] += 1
                break
    if widened := [f"{word}/{'|'.join(tags)}" for word, tags in (lesson.tagger.model.taught_tags or {}).items()]:
        shown = " ".join(widened[:_MOST_SHOWN]) + " ..." * (len(widened) > _MOST_SHOWN)
        note(f"{counted(len(widened), 'word')} may now take tags that the word list lacks: {shown}")
    if len(wrong):
        note(f"The pack still tags {len(wrong):,} of the taught words otherwise.")
    for (place, word, tag), count in overruled.most_common(_MOST_SHOWN):
        note(f"{place}: this rule forbids {word}/{tag}, which was taught {counted(count, 'time')}.")
