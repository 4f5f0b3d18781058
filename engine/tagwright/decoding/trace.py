"""Reads out of the decoder, as flat arrays, what happened to each word of a batch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from tagwright.decoding.decoder import Decoder
from tagwright.decoding.sentences import Sentences, each_batch
from tagwright.kernels.arrays import BOUNDARY, NONE
from tagwright.kernels.hashing import Array
from tagwright.rules.ruleset import Listing, Rule


@dataclass(frozen=True)
class Trace:
    """Words are numbered through all the sentences, and rules by their place in `rules`.

    For each word: `tags` ("" if untagged), `known`, and the numbers of the word-list entry that made it known
    (`listing`) and of the rule that fixed its tag (`fixer`), or -1. Rule `fired_rules[i]` fired on `fired_words[i]`.
    The final lattice has tag `node_tags[i]` for `node_words[i]`, in word order, with `node_scores[i]` and the
    probability `node_shares[i]`. The nodes are read only if probabilities were asked for.
    """

    rules: Sequence[Rule | Listing]
    tags: Array
    known: Array
    listing: Array
    fixer: Array
    fired_words: Array
    fired_rules: Array
    node_words: Array
    node_tags: Array
    node_scores: Array
    node_shares: Array


def ranges(starts: Array, counts: Array) -> Array:
    """The numbers in each range, one range after another."""
    return np.repeat(starts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())  # type: ignore[no-any-return]


def read_trace(decoder: Decoder, weighed: bool) -> Trace:
    """The batch that the decoder ran last."""
    work, words = decoder.engine.work, decoder.engine.words
    tokens = work.tokens[: work.sizes["tokens"][0]]
    real = tokens["word"] != BOUNDARY
    firings = work.firings[: work.sizes["firings"][0]]
    tag, known, word, fixer = (tokens[name][real] for name in ("tag", "known", "word", "fixer"))
    counts = tokens["count"][real] * weighed
    node_words = np.repeat(np.arange(len(tag)), counts)
    nodes = work.nodes.take(ranges(tokens["first"][real], counts))
    untagged = len(decoder.names) - 1
    return Trace(
        rules=decoder.rules.ranked,
        tags=decoder.names[tag],
        known=known,
        listing=np.where(known, words.table["listing"][word], NONE),
        fixer=fixer,
        fired_words=(np.cumsum(real) - 1)[firings["token"]],
        fired_rules=firings["rule"].copy(),
        node_words=node_words,
        node_tags=decoder.names[np.where(tag[node_words] == untagged, untagged, nodes["tag"])],
        node_scores=nodes["score"],
        node_shares=np.minimum(nodes["share"], 1),
    )


def trace(
    decoder: Decoder, sentences: Iterable[Iterable[str]], probabilities: bool = False, flows: Array | None = None
) -> Trace:
    """Tag any number of sentences. With `probabilities`, those of tag pairs are also added to `flows`."""

    def trace_batch(batch: Sentences) -> Trace:
        with decoder.lock:
            decoder.run(batch)
            if probabilities:
                decoder.weigh(len(batch), flows)
            return read_trace(decoder, probabilities)

    return join_traces(each_batch(trace_batch, sentences) or [trace_batch([])])


def join_traces(parts: Sequence[Trace]) -> Trace:
    """One trace of several made with the same rules, their words numbered through."""
    if len(parts) == 1:
        return parts[0]
    offsets = accumulate((len(part.tags) for part in parts), initial=0)
    moved = [
        replace(part, fired_words=part.fired_words + offset, node_words=part.node_words + offset)
        for part, offset in zip(parts, offsets, strict=False)
    ]
    names = vars(parts[0]).keys() - {"rules"}
    return Trace(parts[0].rules, **{name: np.concatenate([getattr(part, name) for part in moved]) for name in names})


def trace_given(decoder: Decoder, words: Sequence[str], tags: Sequence[str], known: Sequence[bool]) -> Trace:
    """One sentence, in which rules see these tags ("" for none) and take these words as known: how examples are run."""
    numbers = {name: number for number, name in enumerate(decoder.names)}
    with decoder.lock:
        decoder.run([words])
        tokens = decoder.engine.work.tokens[1 : len(words) + 1]
        tokens["seen"], tokens["known"] = [numbers.get(tag, numbers[""]) for tag in tags], known
        decoder.decode(given=True)
        return read_trace(decoder, weighed=False)
