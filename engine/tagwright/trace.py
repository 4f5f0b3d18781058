"""What happened to each word of a batch, as flat arrays: the raw material of explanations, training and analyses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from tagwright.arrays import Array, ranges
from tagwright.lattice.lattice import BOUNDARY, NONE, Lattice
from tagwright.rules.matching.arrays import Matches
from tagwright.rules.matching.tables import RuleTables
from tagwright.rules.ruleset import Listing, Rule


@dataclass(frozen=True)
class Trace:
    """Words are numbered through all the sentences, and rules by their place in `rules`.

    For each word: `tags` ("" if untagged), `known`, and the numbers of the word-list entry that made it known
    (`listing`) and of the rule that fixed its tag (`fixed_by`), or -1. Rule `fired_rules[i]` fired on `fired_words[i]`.

    The rest is empty unless probabilities were asked for. The final lattice has tag `node_tags[i]` for `node_words[i]`,
    in word order. `tag_pairs` [tags, tags] holds the expected number of times that one tag follows another.
    """

    rules: Sequence[Rule | Listing]
    tags: Array
    known: Array
    listing: Array
    fixed_by: Array
    fired_words: Array
    fired_rules: Array
    node_words: Array
    node_tags: Array
    node_scores: Array
    node_probabilities: Array
    tag_pairs: Array

    def probabilities(self) -> list[dict[str, float]]:
        """For each word, its possible tags with their probabilities, likeliest first."""
        order = np.lexsort((-self.node_probabilities, self.node_words))
        pairs = list(zip(self.node_tags[order].tolist(), self.node_probabilities[order].tolist(), strict=True))
        bounds = np.searchsorted(self.node_words, np.arange(len(self.tags) + 1)).tolist()
        return [dict(pairs[start:stop]) for start, stop in pairwise(bounds)]


def read_trace(rules: RuleTables, matches: Matches, lattice: Lattice, tag_pairs: Array | None = None) -> Trace:
    """The batch that the lattice holds. Give `tag_pairs` if it has probabilities."""
    tokens, names = lattice.tokens[: lattice.sizes["tokens"][0]], rules.names
    real = tokens["word"] != BOUNDARY
    firings = matches.firings[: matches.sizes["firings"][0]]
    tags, known = lattice.tags[: len(tokens)][real], tokens["known"][real]
    counts = tokens["count"][real] * (tag_pairs is not None)
    node_words = np.repeat(np.arange(len(tags)), counts)
    nodes = lattice.nodes.take(ranges(tokens["first"][real], counts))
    return Trace(
        rules=rules.ranked,
        tags=names[tags],
        known=known,
        listing=np.where(known, matches.words["listing"][tokens["word"][real]], NONE),
        fixed_by=tokens["fixed_by"][real],
        fired_words=(np.cumsum(real) - 1)[firings["token"]],
        fired_rules=firings["rule"].copy(),
        node_words=node_words,
        node_tags=names[np.where(tags[node_words] == lattice.untagged, lattice.untagged, nodes["tag"])],
        node_scores=nodes["score"],
        node_probabilities=np.minimum(nodes["probability"], 1),
        tag_pairs=np.zeros((0, 0)) if tag_pairs is None else tag_pairs,
    )


def join_traces(parts: Sequence[Trace]) -> Trace:
    """One trace of several made with the same rules, their words numbered through. `tag_pairs` is the first one's."""
    if len(parts) == 1:
        return parts[0]
    offsets = accumulate((len(part.tags) for part in parts), initial=0)
    moved = [
        replace(part, fired_words=part.fired_words + offset, node_words=part.node_words + offset)
        for part, offset in zip(parts, offsets, strict=False)
    ]
    names = vars(parts[0]).keys() - {"rules", "tag_pairs"}
    joined: dict[str, Any] = {name: np.concatenate([getattr(part, name) for part in moved]) for name in names}
    return replace(parts[0], **joined)
