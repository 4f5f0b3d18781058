"""From a corpus to the `text:` settings that cut text as it does. What it shows too little of keeps its default."""

from dataclasses import replace
from typing import Any

from tagwright.document import Document
from tagwright.text.checking import fault_in
from tagwright.text.learning.affixes import learn_affixes
from tagwright.text.learning.marks import learn_abbreviations, learn_clitics, learn_initials, learn_internal
from tagwright.text.learning.multiwords import count_analyses, learn_compounds, learn_contexts, learn_splits, usual
from tagwright.text.learning.patterns import learn_patterns
from tagwright.text.learning.sample import Sample, read_sample
from tagwright.text.learning.sentences import learn_starters, learn_stops, learn_unmarked_ends
from tagwright.text.settings import TextSettings

# More text would cost time, and add little but rare abbreviations.
_ENOUGH_WORDS = 250_000


def learn_cutting(corpus: Document) -> TextSettings | None:
    """None if the corpus shows nothing but the defaults."""
    if not corpus.size:
        return None
    settings = _learn(read_sample(corpus.first(_ENOUGH_WORDS)))
    # A corpus may hold tokens that the settings have no way to write, such as a multiword token with a space.
    tables: dict[str, Any] = {
        name: {key: value for key, value in table.items() if not fault_in(name, key, value)}
        for name, table in vars(settings).items()
        if isinstance(table, dict)
    }
    return None if settings == TextSettings() else replace(settings, **tables)


def _learn(sample: Sample) -> TextSettings:
    abbreviations, before_numbers = learn_abbreviations(sample)
    starters = learn_starters(sample)
    first_words, last_words = learn_unmarked_ends(sample, starters)
    settings = TextSettings(
        starters=starters,
        internal=learn_internal(sample),
        clitics=learn_clitics(sample),
        splits=learn_splits(sample) if sample.has_spacing else {},
        stops=learn_stops(sample),
        first_words=first_words,
        last_words=last_words,
        compounds=learn_compounds(sample),
    )
    # Patterns are learned without the abbreviations, so that many of one shape teach that shape.
    patterns = learn_patterns(sample, settings) + learn_initials(sample)
    settings = replace(settings, shapes=patterns, abbreviations=abbreviations, before_numbers=before_numbers)
    if not sample.multiwords:
        return settings
    analyses = count_analyses(sample)
    listed = {token: " ".join(words) for token, counts in analyses.items() if len(words := usual(counts)) > 1}
    cased, contexts = learn_contexts(sample, analyses)
    affixes, known = learn_affixes(analyses)
    return replace(
        settings,
        multiwords=dict(sorted((listed | cased).items())),
        split_contexts=contexts,
        affixes=affixes,
        known=known,
    )
