"""`tagwright evaluate`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from tagwright.analysis.scores import Score
from tagwright.cli import options
from tagwright.cli.display import note, percent, print_json, print_table, progress
from tagwright.document import Document
from tagwright.formats.corpus import read_corpus_files
from tagwright.wording import counted

if TYPE_CHECKING:
    from tagwright.analysis.evaluation import Evaluation
    from tagwright.tagger import Tagger

# The Hindi paper's Table 4, whose "recall" is the share of words that got any tag.
_SCORE_HEADINGS = ("Words", "Tagged", "Correct", "Precision", "Accuracy", "Recall (tagged share)")


@click.command("evaluate", cls=options.RawFilesCommand)
@options.tagger_options
@options.corpus_options()
@click.option(
    "--folds", type=click.IntRange(2), metavar="K", help="Cross-validate: train K times, with the pack's rules."
)
@click.option("--split", is_flag=True, help="Train on 80% of the sentences; hold out 10% as dev and 10% as test.")
@click.option("--seed", type=int, help="Picks --split's held-out stretches.  [default: 0]")
@click.option("--from-text", is_flag=True, help="Cut the treebank's running text too: the CoNLL 2018 figures.")
@options.raw_option
@options.cutting_options
@click.option("--top", type=click.IntRange(0), default=10, show_default=True, help="How many confusions to print.")
@options.json_option
def command(
    choice: options.TaggerChoice,
    corpus: options.Values,
    folds: int | None,
    split: bool,
    seed: int | None,
    from_text: bool,
    raw: tuple[str, ...],
    cutting: options.Values,
    top: int,
    as_json: bool,
) -> None:
    """Measure a pack against a tagged corpus.

    \b
    Examples:
      tagwright evaluate dev.conllu --pack en
      tagwright evaluate dev.conllu --pack my-pack --from-text
      tagwright evaluate news.pos --pack hi-iiit --folds 5 --backend unigram --no-guess
      tagwright evaluate corpus.tsv --pack my-pack --split --raw plain.txt --json
    """
    if folds and split:
        raise click.UsageError("choose --folds or --split, not both.")
    if from_text and (folds or split):
        raise click.UsageError("--from-text scores the pack as it is; leave out --folds and --split.")
    if raw and not (folds or split):
        raise click.UsageError("--raw is for training, so it needs --folds or --split.")
    if seed is not None and not split:
        raise click.UsageError("--seed needs --split: nothing else here is random.")
    from tagwright.analysis.evaluation import cross_validate, evaluate, evaluate_split
    from tagwright.recipes import read_raw

    tagger = choice.load()
    files = read_corpus_files(**corpus, tagset=tagger.tags, split="train" if folds or split else "dev")
    if from_text:
        _print_from_text(tagger, Document.join(list(files.values())), as_json)
        return
    untagged = read_raw(raw, tagger.ruleset, corpus["encoding"], **cutting)
    with progress("Training", shown=bool(folds or split)) as advance:
        if folds:
            result = cross_validate(tagger, files, folds, raw=untagged, progress=advance)
        elif split:
            result = evaluate_split(tagger, files, seed or 0, raw=untagged, progress=advance)
        else:
            result = evaluate(tagger, files)
    if as_json:
        print_json(result)
    else:
        _print_tables(result, top, "test words" if split else "all words")
    _print_cautions(result)


def _print_from_text(tagger: "Tagger", corpus: Document, as_json: bool) -> None:
    from tagwright.analysis.from_text import evaluate_from_text

    results = evaluate_from_text(tagger, corpus)
    if as_json:
        print_json(results)
    else:
        rows = [(name, *map(percent, (each.precision, each.recall, each.f1))) for name, each in results.items()]
        print_table(("Measure", "Precision", "Recall", "F1"), rows)


def _print_scores(heading: str, scores: Mapping[str, Score]) -> None:
    rows = [
        (name, s.words, s.tagged, s.correct, *map(percent, (s.precision, s.accuracy, s.tagged_share)))
        for name, s in scores.items()
    ]
    print_table((heading, *_SCORE_HEADINGS), rows)


def _print_tables(result: "Evaluation", top: int, scored: str) -> None:
    _print_scores("", {scored: result.overall, "known": result.known, "unknown": result.unknown})
    if result.parts:
        _print_scores("Held out", result.parts)
    if result.columns:
        rows = [
            (
                name,
                s.overall.words,
                *(percent(each.accuracy) for each in (s.overall, s.known, s.unknown, *s.parts.values())),
            )
            for name, s in result.columns.items()
        ]
        print_table(("Column", "Words", "Accuracy", "Known", "Unknown", *result.parts), rows)
    if len(result.files) > 1:
        _print_scores("File", result.files)
    print_table(
        ("Tag", "Gold", "Predicted", "Precision", "Recall", "F1"),
        [(t.tag, t.gold, t.predicted, *map(percent, (t.precision, t.recall, t.f1))) for t in result.tags],
    )
    if mistakes := result.confusions[:top]:
        print_table(("Gold", "Tagged as", "Words"), [(m.gold, m.predicted or "(untagged)", m.count) for m in mistakes])


def _print_cautions(result: "Evaluation") -> None:
    if result.unscored:
        note(f"Not scored: {counted(result.unscored, 'word')} with no tag in the corpus.")
    if foreign := result.foreign_tags:
        shown = ", ".join(f"{tag} ({count:,})" for tag, count in list(foreign.items())[:10])
        note(
            f"The pack does not have {counted(len(foreign), 'tag')} of the corpus: {shown}. --tag-map can rename tags."
        )
    if result.training_data:
        note(
            "The model has seen every word and tag of this corpus: it seems to be training data, so these figures "
            "are too high for new text. Use --folds, --split or another corpus."
        )
