"""Phase one: a backend's candidate tags for each distinct word, and the nodes that it makes of them in a lattice."""

from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, read_only, record, room_for
from tagwright.backends.backend import CRF, HMM, Backend
from tagwright.backends.crf.scoring import (
    CONJUNCTIONS,
    EVERY_FEATURE,
    FEATURES,
    RARE_FEATURES,
    TRAITS,
    CrfWords,
    conjunction_score,
    extract_conjunctions,
    extract_features,
    extract_inputs,
    extract_rare_features,
    extract_traits,
    neighbour_score,
    prefetch_weights,
    slot,
    window,
    word_score,
)
from tagwright.backends.crf.weights import OWN, ROLES
from tagwright.backends.lexicon.lookup import (
    COUNTS,
    EVIDENCE,
    KEYS,
    PROBABILITY,
    RARE,
    ROOTS,
    STEM_PARTS,
    STEMS,
    gather_evidence,
    tag_probabilities,
    word_keys,
)
from tagwright.kernels.compiling import inline, prefetch, stage
from tagwright.kernels.hashing import prefetch_key
from tagwright.lattice.lattice import NONE, REMOVED, Lattice, add_once, prune, removed_by

MOST_CANDIDATES = 16
# P(tag | word) for a tag that is not among the candidates.
RULED_OUT = 0.002
# A candidate is at least this likely beside the word's likeliest tag. A common word's counts can be trusted further.
_LEAST_RATIO, _COMMON, _LEAST_RATIO_IF_COMMON = 0.002, 50, 0.005
# A tag that training never saw has nothing against it: it starts this far below the word's best.
_UNTRAINED_GAP = 1.0
# Waiting for memory is most of the CRF's time, so it is fetched this many tokens before it is needed.
_AHEAD, _QUEUE = 8, 16

# A word's `count` candidates start at `first`. `stem` to `stem_end` is the part of it that a known word shares.
WORD = record(first="i4", count="i2", known="?", log_count="f4", stem="i2", stem_end="i2")
CANDIDATE = record(tag="u4", probability="f4", score="f4")


class Words(NamedTuple):
    """All that a backend knows of a word alone, worked out once for each distinct word. `used` counts `candidates`.

    `keys` [KEYS], `stems` [STEMS], `roots` [ROOTS] and `evidence` [EVIDENCE, tags] are room to describe one word in.
    `queue` holds the tokens whose `conjunctions` [queue, CONJUNCTIONS] wait for their weights to arrive.
    """

    table: Array
    candidates: Array
    used: Array
    crf: CrfWords
    keys: Array
    stems: Array
    roots: Array
    evidence: Array
    queue: Array
    conjunctions: Array


def empty_words(backend: Backend, rows: int, room: int, cached_tags: int = 32) -> Words:
    """For so many words, with `room` candidates for an average one."""
    tags, crf = len(backend.log_prior), backend.kind == CRF
    features = room_for(np.uint32, rows, FEATURES * crf + RARE_FEATURES * backend.crf.rare_words)
    inputs = room_for(np.float32, rows, backend.crf.dense.shape[2])
    return Words(
        table=room_for(WORD, rows),
        candidates=room_for(CANDIDATE, rows * room),
        used=np.zeros(1, np.int64),
        crf=CrfWords(
            traits=room_for(TRAITS, rows),
            features=features,
            inputs=inputs,
            as_neighbour=room_for(np.int16, rows, ROLES - 1, min(tags, cached_tags) * crf),
            shared_features=read_only(features[:0]),
            shared_inputs=read_only(inputs[:0]),
        ),
        keys=np.zeros(KEYS, np.uint64),
        stems=np.zeros(STEMS, STEM_PARTS),
        roots=np.zeros(ROOTS, np.int64),
        evidence=np.zeros((EVIDENCE, tags), np.float32),
        queue=np.zeros(_QUEUE, np.uint32),
        conjunctions=np.zeros((_QUEUE, CONJUNCTIONS), np.uint32),
    )


@inline
def hash_word(backend: Backend, words: Words, key: Array, lower: Array) -> None:
    """The first step for a new word. The lexicon's entries arrive from memory while rules are matched against it."""
    word_keys(backend.lexicon.spelling, key, lower, words.stems, words.keys)
    for i in range(KEYS):
        prefetch_key(backend.lexicon.table, words.keys[i])


@inline
def describe_word(
    backend: Backend, words: Words, word: int, key: Array, lower: Array, tags: Array, listed_count: int, seen_too: bool
) -> None:
    """After `hash_word`: fill in the word's row. So many of `tags` are listed for it, and perhaps those seen too."""
    lexicon, row, evidence = backend.lexicon, words.table[word], words.evidence
    count, stem = gather_evidence(lexicon, lower, words.keys, words.roots, evidence)
    for tag in range(evidence.shape[1] if seen_too else 0):
        if evidence[COUNTS, tag] > 0:
            listed_count = add_once(tags, listed_count, tag)
    listed = tags[:listed_count]
    tag_probabilities(lexicon, listed, count, evidence)
    row.known = count > 0 or len(listed) > 0
    row.log_count = np.log(count if count > 0 else lexicon.unknown_count)
    row.stem, row.stem_end = (words.stems[stem].start, words.stems[stem].stop) if stem >= 0 else (0, 0)
    row.first = words.used[0]
    least = (_LEAST_RATIO if count < _COMMON else _LEAST_RATIO_IF_COMMON) * lexicon.smoothed
    found = _likeliest_tags(evidence[PROBABILITY], least, words.candidates[row.first :])
    candidates = words.candidates[row.first : row.first + found]
    if backend.kind == CRF:
        extract_traits(words.crf, word, candidates, count, len(listed) > 0)
        extract_features(lexicon, words.crf, word, key, lower, words.keys)
        if backend.crf.rare_words and count < RARE and not len(listed):
            extract_rare_features(lexicon, words.crf, word, lower, words.roots)
        prefetch_weights(backend.crf, words.crf, word)
        extract_inputs(backend.crf, lexicon, words.keys, evidence, words.crf.inputs[word])
    best = -np.inf
    for candidate in candidates:
        candidate.score = _emission(backend, words, word, candidate.tag, candidate.probability)
        best = max(best, candidate.score)
    row.count = 0
    for candidate in candidates:
        if not candidate.score < best - backend.beams[0]:
            kept = candidates[row.count]
            kept.tag, kept.probability, kept.score = candidate.tag, candidate.probability, candidate.score
            row.count += 1
    words.used[0] += row.count


@inline
def _likeliest_tags(probabilities: Array, least: float, found: Array) -> int:
    """Write them to `found` [MOST_CANDIDATES + 1], best first, and return their number."""
    most = np.float32(0)
    for tag in range(1, len(probabilities)):
        most = max(most, probabilities[tag])
    count = 0
    for tag in range(1, len(probabilities)):
        if probabilities[tag] > least * most:
            place = count
            while place > 0 and found[place - 1].probability < probabilities[tag]:
                found[place].tag, found[place].probability = found[place - 1].tag, found[place - 1].probability
                place -= 1
            found[place].tag, found[place].probability = tag, probabilities[tag]
            count = min(count + 1, MOST_CANDIDATES)
    if count == 0:
        found[0].tag, found[0].probability = 1, 1
    return max(count, 1)


@inline
def _emission(backend: Backend, words: Words, word: int, tag: int, probability: float) -> float:
    """A tag's score from the word alone. `probability` is the lexicon's P(tag | word)."""
    if backend.kind == CRF and tag < backend.crf.dense.shape[1]:
        return word_score(backend.crf, words.crf, word, tag, probability, EVERY_FEATURE)
    score: float = np.log(np.float32(probability))
    if backend.kind == HMM:
        score += words.table[word].log_count - backend.log_tokens - backend.log_prior[tag]
    return score


@stage
def propose(backend: Backend, words: Words, lattice: Lattice) -> None:
    """Give each undecided token its nodes: its word's candidates, as the votes on it change them, scored in context."""
    tokens, nodes, sizes = lattice.tokens, lattice.nodes, lattice.sizes[0]
    first, size, waiting = sizes.nodes, 0 if sizes.full else sizes.tokens, 0
    for position in range(size):
        if waiting == len(words.queue) or position == size - 1:  # The last token is a boundary.
            for i in range(waiting):
                _add_conjunctions(backend, nodes, tokens[words.queue[i]], words.conjunctions[i])
            waiting = 0
        token, coming = tokens[position], tokens[np.uint64(min(position + _AHEAD, size - 1))]
        prefetch(words.table, tokens[np.uint64(min(position + 2 * _AHEAD, size - 1))].word)
        if coming.undecided:
            prefetch(words.candidates, words.table[coming.word].first)
            prefetch(words.crf.traits, coming.word)
            prefetch(words.crf.as_neighbour, coming.word)
            prefetch(words.crf.as_neighbour[coming.word], 2)
            prefetch(words.crf.as_neighbour, coming.word + 1)
        if not token.undecided:
            continue
        if first + len(backend.log_prior) > len(nodes):
            sizes.full = True
            return
        row = words.table[token.word]
        token.first, token.count = first, row.count
        for i in range(row.count):
            node, candidate = nodes[np.uint64(first + i)], words.candidates[np.uint64(row.first + i)]
            node.tag, node.score = candidate.tag, candidate.score
        if token.votes != NONE:
            _count_votes(backend, words, lattice, token)
        if backend.kind == CRF and token.count > 1:
            words.queue[waiting] = position
            waiting += _add_neighbours(backend, words, lattice, position, words.conjunctions[waiting])
        token.tag = nodes[np.uint64(first)].tag
        first += token.count
    sizes.nodes = first


@inline
def _count_votes(backend: Backend, words: Words, lattice: Lattice, token: Any) -> None:
    """Make a node for each tag that has a vote, or leave only those of the rule that fixed it. Then add the weights."""
    nodes = lattice.nodes
    if token.fixed_by != NONE:
        token.count = 0
    link = token.votes
    while link != NONE:
        vote, link = lattice.votes[link], lattice.votes[link].next
        node = _find_node(nodes, token, vote.tag)
        if node == token.first + token.count and (token.fixed_by == NONE or token.fixed_by == vote.rule):
            nodes[node].tag, nodes[node].score = vote.tag, _score_of_any_tag(backend, words, token.word, vote.tag)
            token.count += 1
    link, removes = token.votes, False
    while link != NONE:
        vote, link = lattice.votes[link], lattice.votes[link].next
        node = _find_node(nodes, token, vote.tag)
        if vote.weight < REMOVED / 2:
            removes = True
        elif node < token.first + token.count:
            nodes[node].score += vote.weight
    if removes:
        _remove(lattice, token)


@stage
def _remove(lattice: Lattice, token: Any) -> None:
    """Drop the nodes that rules take away. If that is all of them, the last removal is not made."""
    nodes, last = lattice.nodes[token.first : token.first + token.count], 0
    for node in nodes:
        last = max(last, removed_by(lattice, token, node.tag))
    token.count = 0
    for node in nodes:
        if removed_by(lattice, token, node.tag) == last:
            nodes[token.count].tag, nodes[token.count].score = node.tag, node.score
            token.count += 1


@inline
def _find_node(nodes: Array, token: Any, tag: int) -> int:
    """The token's node for a tag, or the place after its last."""
    node = np.int64(token.first)
    while node < token.first + token.count and nodes[node].tag != tag:
        node += 1
    return node


@inline
def _score_of_any_tag(backend: Backend, words: Words, word: int, tag: int) -> float:
    """The emission of a tag that need not be among the word's candidates."""
    row = words.table[word]
    for i in range(row.first, row.first + row.count):
        if words.candidates[i].tag == tag:
            return words.candidates[i].score
    if tag < backend.crf.dense.shape[1]:
        return _emission(backend, words, word, tag, RULED_OUT)
    best = words.candidates[row.first]
    return best.score - _UNTRAINED_GAP + backend.log_prior[best.tag] - backend.log_prior[tag]


@inline
def _add_neighbours(backend: Backend, words: Words, lattice: Lattice, position: int, conjunctions: Array) -> bool:
    """Add the neighbours' feature scores and prune. If a choice is left, prefetch the conjunctions' weights."""
    token, around, best = lattice.tokens[position], window(lattice.tokens, position), np.float32(-np.inf)
    for i in range(token.count):
        node = lattice.nodes[np.uint64(token.first + i)]
        node.score += neighbour_score(backend.crf, words.crf, around, node.tag, EVERY_FEATURE)
        best = max(best, node.score)
    prune(lattice.nodes, token, best - backend.beams[1])
    if token.count == 1:
        return False
    extract_conjunctions(words.crf.traits, around, conjunctions)
    for i in range(CONJUNCTIONS):
        prefetch(backend.crf.sparse, slot(backend.crf, conjunctions[i], OWN, lattice.nodes[token.first].tag))
    return True


@inline
def _add_conjunctions(backend: Backend, nodes: Array, token: Any, conjunctions: Array) -> None:
    best = np.float32(-np.inf)
    for i in range(token.count):
        node = nodes[np.uint64(token.first + i)]
        node.score += conjunction_score(backend.crf, conjunctions, node.tag, EVERY_FEATURE)
        best = max(best, node.score)
    prune(nodes, token, best - backend.beams[2])
    token.tag = nodes[token.first].tag
