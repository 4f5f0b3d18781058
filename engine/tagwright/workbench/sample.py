"""The text that the page opens with."""

from contextlib import suppress

from tagwright.errors import TagwrightError
from tagwright.packs.catalogue import describe
from tagwright.packs.folder import Pack
from tagwright.tagger import Tagger

_EXAMPLES = 8
_WORDS = 30


def sample_text(tagger: Tagger, pack: Pack) -> str:
    """The pack's own sample, or else its longest rule examples, or else some of its words."""
    with suppress(TagwrightError):
        if sample := describe(pack).sample:
            return str(sample)
    ruleset = tagger.ruleset
    own = ruleset.own_files
    examples = {example.words: None for rule in ruleset.rules if rule.place.file in own for example in rule.examples}
    if examples:
        return "\n\n".join(map(" ".join, sorted(examples, key=len, reverse=True)[:_EXAMPLES]))
    listed = ruleset.listed_words
    seen = tagger.model.counts.seen
    commonest = [seen.words[word] for word in (-seen.by_word()).argsort(kind="stable")[:_WORDS]]
    # Figures pass the check for any script.
    return " ".join([*listed, *commonest][:_WORDS]) or "1, 2, 3."
