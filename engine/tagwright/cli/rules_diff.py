"""`tagwright rules diff`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tagwright.cli.display import note, print_json, print_table
from tagwright.cli.options import TaggerChoice, Values, json_option
from tagwright.cli.rules_corpus import line_cells, line_headings, measuring_options
from tagwright.packs.folder import find_pack
from tagwright.wording import counted

if TYPE_CHECKING:
    from tagwright.analysis.diff import Change, Diff

_SENTENCES, _SENTENCE_WIDTH = 10, 100


@click.command("diff", short_help="Show the tags that an edit has changed.")
@measuring_options
@click.option(
    "--against",
    type=click.Path(readable=False),
    metavar="OLD",
    help="Compare with an older version of the rules: a pack, a folder of rule files, or a copy of one file.",
)
@click.option(
    "--snapshot",
    type=click.Path(readable=False),
    help="The accepted output. [default: snapshots/CORPUS.snapshot in the pack]",
)
@click.option("--accept", "accepting", is_flag=True, help="Make the current output the accepted one.")
@json_option
def command(
    source: Values, choice: TaggerChoice, against: str | None, snapshot: str | None, accepting: bool, as_json: bool
) -> None:
    """Show each tag, lemma or feature that differs from the accepted snapshot, or from other rules.

    With --rules and no snapshot named, the comparison is with the pack alone. The exit status is 1 if anything differs
    and is not accepted.

    \b
    Examples:
      tagwright rules diff held-out.conllu --pack my-pack --accept
      tagwright rules diff held-out.conllu --pack my-pack
      tagwright rules diff held-out.conllu --pack my-pack --against old-rules/
      tagwright rules diff held-out.conllu --pack hi --rules mine.yaml
    """
    two_versions = against or (choice.rules and not snapshot)
    if two_versions and (snapshot or accepting):
        advice = "Leave out --against." if against else "To keep the output of --rules, name a file with --snapshot."
        raise click.UsageError(f"Two versions of the rules are compared without a snapshot. {advice}")
    from tagwright.analysis.diff import accept, diff, diff_snapshot, with_old_rules
    from tagwright.analysis.reading import read_tagged_or_not

    tagger = choice.load()
    sentences = read_tagged_or_not(tagger=tagger, **source)
    path = Path(snapshot or _default_snapshot(choice.pack, source["paths"]))
    if two_versions:
        old = with_old_rules(tagger, against) if against else replace(choice, rules=()).load()
        found = diff(old, tagger, sentences)
    elif not accepting:
        found = diff_snapshot(tagger, sentences, path)
    else:
        found = accept(tagger, sentences, path)
    if as_json:
        print_json(found)
    elif found.changes or found.other_changes or not accepting:
        _print(found)
    if accepting:
        note(f"Accepted the tags of {counted(sentences.size, 'word')} in {path}.")
    elif not found.same:
        if not two_versions:
            note(f"If these changes are meant, add --accept to keep them in {path}.")
        sys.exit(1)


def _default_snapshot(name: str, paths: tuple[str, ...]) -> Path:
    pack = find_pack(name)
    file = "+".join(Path(path).resolve().stem for path in paths[:3]) + ".snapshot"
    # A bundled pack's folder is not the user's to write in.
    return Path("snapshots", f"{name}-{file}") if pack.bundled else Path(name, "snapshots", file)


def _print(found: "Diff") -> None:
    tagged = any(change.gold for change in found.changes)
    columns: dict[str, list[Change]] = {}
    for change in (*found.changes, *found.other_changes):
        columns.setdefault(change.column, []).append(change)
    for name, changes in columns.items():
        has_gold = any(change.gold for change in changes)
        first, _, *headings, context = line_headings(has_gold)
        rows = [
            (*cells[:-1], change.cause, cells[-1]) for change in changes for cells in [line_cells(change, has_gold)]
        ]
        print_table((first, name, *headings, "cause", context), rows)
    for title, sentences in (("not in the snapshot", found.added), ("no longer in the corpus", found.removed)):
        if sentences:
            starts = [(sentence[:_SENTENCE_WIDTH],) for sentence in sentences[:_SENTENCES]]
            print_table(("sentence",), starts, f"{counted(len(sentences), 'sentence')} {title}")
    verdicts = f": {found.mended:,} mended, {found.broken:,} broken" if tagged else ""
    others = "".join(f" Changes of {name}: {len(changes):,}." for name, changes in columns.items() if name != "tag")
    model = " The model or its settings have changed too." if found.model_changed and columns else ""
    click.echo(f"{found.changed:,} of {counted(found.words, 'tag')} changed{verdicts}.{others}{model}")
