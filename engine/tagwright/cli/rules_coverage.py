"""`tagwright rules coverage`."""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from tagwright.cli.display import note, percent, print_json, print_table, progress
from tagwright.cli.options import TaggerChoice, Values, json_option
from tagwright.cli.rules_corpus import line_cells, line_headings, measuring_options
from tagwright.rules.problems import suggest
from tagwright.wording import counted

if TYPE_CHECKING:
    from tagwright.analysis.coverage import Coverage, RuleCoverage

_LINES, _LINES_OF_ONE_RULE, _UNREACHED = 3, 20, 20


@click.command("coverage", short_help="Show what each rule matches, mends and breaks in a corpus.")
@measuring_options
@click.option("--rule", "ids", multiple=True, metavar="ID", help="Show this rule alone, at length. May be repeated.")
@click.option(
    "--show",
    type=click.IntRange(0),
    metavar="N",
    help=f"Concordance lines a rule. [default: {_LINES}, or {_LINES_OF_ONE_RULE} with --rule]",
)
@click.option(
    "--unreached",
    type=click.IntRange(0),
    default=_UNREACHED,
    show_default=True,
    metavar="N",
    help="How many unknown words that no rule reached to print. JSON has them all.",
)
@click.option("--cross-validate/--no-cross-validate", default=True, help="On the model's training data. [default: yes]")
@click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    help="Exit with status 1 if rules reach less than this share of the unknown words.",
)
@json_option
def command(
    source: Values,
    choice: TaggerChoice,
    ids: tuple[str, ...],
    show: int | None,
    unreached: int,
    cross_validate: bool,
    fail_under: float | None,
    as_json: bool,
) -> None:
    """Show what each rule matches and decides, and what it mends and breaks against the tagger without it.

    CORPUS is tagged or untagged. On the model's own training data, the figures are cross-validated.

    \b
    Examples:
      tagwright rules coverage held-out.conllu --pack my-pack
      tagwright rules coverage news.txt --pack my-pack --rule suffix:ly
    """
    from tagwright.analysis.coverage import coverage
    from tagwright.analysis.reading import read_tagged_or_not

    tagger = choice.load()
    known = [rule.id for rule in tagger.ruleset.rules]
    for name in ids:
        if name not in known:
            advice = suggest(name, known, "Run the command without --rule to see the ids.")
            raise click.BadParameter(f"there is no rule {name!r}. {advice}", param_hint="--rule")
    sentences = read_tagged_or_not(tagger=tagger, **source)
    shown = show if show is not None else _LINES_OF_ONE_RULE if ids else _LINES
    with progress("Measuring") as advance:
        found = coverage(tagger, sentences, lines=shown, cross_validate=cross_validate, progress=advance)
    if ids:
        rules = [rule for rule in found.rules if rule.id in ids]
        found = replace(found, rules=rules, dead=[name for name in found.dead if name in ids])
    if as_json:
        print_json(found)
    else:
        _print(found, bool(ids), 0 if ids else unreached)
    if found.note:
        note(found.note)
    if fail_under is not None and (fault := found.shortfall(fail_under)):
        note(fault)
        sys.exit(1)


def _print(found: "Coverage", chosen: bool, unreached: int) -> None:
    """The longest parts come first, so that what needs doing is left on the screen."""
    tagged = found.accuracy is not None
    live = sorted((rule for rule in found.rules if rule.matched), key=lambda rule: -rule.matched)
    for rule in live:
        if rule.lines and (chosen or rule.changed):
            rows = [line_cells(line, tagged) for line in rule.lines]
            print_table(line_headings(tagged), rows, f"{rule.id}, at {rule.file}:{rule.line}")
    if weakened := [rule for rule in found.rules if rule.weakened and (chosen or rule.matched)]:
        click.secho("Rules that training weakened", bold=True)
        for rule in sorted(weakened, key=lambda rule: rule.weight or 0):
            click.echo(f"  {rule.id}: {rule.weakened}")
        click.echo(
            "  Narrow a rule so that it leaves those words alone, or give it a `weight:`, which training keeps.\n"
        )
    if dead := [(f"{rule.file}:{rule.line}", rule.id) for rule in found.rules if rule.id in found.dead]:
        print_table(("where", "rule"), dead, "Dead rules, which matched nothing")
    if live:
        measures = ("right", "mended", "broken", "precision") if tagged else ("changed",)
        print_table(("matched", "decided", *measures, "force", "rule"), [_row(rule, tagged) for rule in live], "Rules")
    _print_columns(found.rules, chosen)
    if words := found.unreached[:unreached]:
        rows = [(word.count, word.tag or "_", *[word.gold or "_"] * tagged, word.word) for word in words]
        title = f"Unknown words that no rule reached ({len(words):,} of {len(found.unreached):,})"
        print_table(("count", "tag", *["gold"] * tagged, "word"), rows, title)
    for rule in live:
        if edit := rule.edit:
            click.secho(f"{edit.file}:{edit.line}: the firm rule {rule.id} does harm", bold=True)
            click.echo(f"  It mends {rule.mended:,} and breaks {rule.broken:,}. {edit.advice}")
            click.echo(f"  - {edit.before}\n  + {edit.after}\n" if edit.after else "")
    summary = f"{counted(found.words, 'word')}, {found.unknown:,} unknown; rules reached {found.reached:,} of those"
    accuracy = f" Accuracy {percent(found.accuracy)}." if tagged else ""
    click.echo(f"{summary} ({percent(found.share)}).{accuracy}")


def _print_columns(rules: "list[RuleCoverage]", chosen: bool) -> None:
    effects = [(name, effect, rule) for rule in rules for name, effect in rule.columns.items()]
    for name, effect, rule in effects if chosen else ():
        if effect.lines:
            tagged = effect.mended is not None
            rows = [line_cells(line, tagged) for line in effect.lines]
            print_table(("sentence", name, *line_headings(tagged)[2:]), rows, f"{rule.id}: {name}")
    if effects:
        rows = [
            (each.changed, *("-" if count is None else count for count in (each.mended, each.broken)), name, rule.id)
            for name, each, rule in sorted(effects, key=lambda row: -row[1].changed)
        ]
        print_table(("changed", "mended", "broken", "column", "rule"), rows, "Features and lemmas")


def _row(rule: "RuleCoverage", tagged: bool) -> tuple[object, ...]:
    measures = (rule.right, rule.mended, rule.broken, percent(rule.precision)) if tagged else (rule.changed,)
    return (rule.matched, rule.decided, *measures, "firm" if rule.firm else f"probable {rule.weight:.2f}", rule.id)
