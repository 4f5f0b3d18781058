"""What the 30 best suggested rules do for the unknown words of six African languages. Prints Markdown tables.

    TAGWRIGHT_CORPORA=FOLDER python benchmarks/suggestions.py [LANGUAGE...]

Rules are suggested from MasakhaPOS's training split alone, saved unedited as one file, and scored on its dev split.
The first table has the rules suggested for `unigram` with guessing off, and what they do to the other backends.
The second has each guessing backend with the rules suggested for it.
"""

import sys
import tempfile
from pathlib import Path

from corpora import MASAKHAPOS, read
from reporting import print_table

import tagwright
from tagwright.analysis.evaluation import evaluate
from tagwright.analysis.suggestions import suggest

GUESSERS = ("hmm", "crf")


def measure(language: str, scratch: Path) -> tuple[list[str], list[str]]:
    """One language's cells in the two tables."""
    train, dev = read(language, "train"), read(language, "dev")
    pack, rules = scratch / language, scratch / "suggested.yaml"
    tagwright.train(train).save(pack)

    def suggest_for(**settings: object) -> str:
        found = suggest(tagwright.load(pack, **settings), train, 30)
        rules.write_text(found.yaml, "utf-8")
        return str(len(found.rules))

    def effect(**settings: object) -> list[str]:
        before, after = (evaluate(tagwright.load(pack, rules=given, **settings), dev) for given in (None, rules))
        pairs = ((before.unknown, after.unknown), (before.overall, after.overall))
        return [f"{100 * old.accuracy:.1f} → {100 * new.accuracy:.1f}" for old, new in pairs]

    suggest_for(backend="unigram", guess=False)
    first = effect(backend="unigram", guess=False)[:1] + [cell for name in GUESSERS for cell in effect(backend=name)]
    return first, [cell for name in GUESSERS for cell in (suggest_for(backend=name), *effect(backend=name))]


def main() -> None:
    languages = [MASAKHAPOS[code] for code in sys.argv[1:] or MASAKHAPOS]
    with tempfile.TemporaryDirectory() as scratch:
        results = {language: measure(language, Path(scratch)) for language in languages}
    headings = (
        ["`unigram`, unknown", *(f"`{name}`, {words}" for name in GUESSERS for words in ("unknown", "all"))],
        [f"`{name}`, {column}" for name in GUESSERS for column in ("rules", "unknown", "all")],
    )
    for table, columns in enumerate(headings):
        print_table(["Language", *columns], [[name, *cells[table]] for name, cells in results.items()])


if __name__ == "__main__":
    main()
