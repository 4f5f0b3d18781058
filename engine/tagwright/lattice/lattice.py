"""The lattice: for each word of a batch, the tags that it may take, with their scores.

A batch is one row of tokens, with a boundary before, between and after its sentences. Word 0 and tag 0 are that
boundary. Rules write votes; a backend turns its candidates and the votes into nodes; Viterbi picks one path.
"""

from typing import Any, NamedTuple

import numpy as np

from tagwright.arrays import Array, record, room_for
from tagwright.kernels.compiling import inline

BOUNDARY = 0
NONE = -1
# The weight of a vote that takes a tag away, and a rule number after all others.
REMOVED, KEPT = -1e30, 2**31 - 1
# In a vote, in place of a rule's number.
ENCODER = -2

# `word` is a row in the tables of distinct words, and the token's `count` nodes start at `first`. `tag` is on the best
# path. `votes` is its latest vote, and `fixed_by` the rule whose tags are the only ones left to it. It is `undecided`
# until Viterbi has seen its present nodes, and `withheld` if its tag would be a guess and guessing is off.
TOKEN = record(
    word="u4", first="u4", count="i2", tag="u2", votes="i4", fixed_by="i4", known="?", undecided="?", withheld="?"
)
NODE = record(tag="u4", score="f4", probability="f4")
# A rule's weight for one tag of a token. `next` is the token's vote before this one.
VOTE = record(rule="i4", tag="u4", weight="f4", next="i4")
# An encoder's votes for a token, before they are cast. `sizes.evidence` says how many each token has.
EVIDENCE, _MOST_EVIDENCE = record(tag="u4", weight="f4"), 6
# One cell of the trellis; see `viterbi.best_path`.
STATE = record(best="f8", total="f8", probability="f8", node="u4", row="u4", back="u4", source="u4", source_end="u4")
# How much of each array is in use. A step that lacks room sets `full`, later steps do nothing, and the caller starts
# again with a larger lattice.
SIZES = record(tokens="i8", nodes="i8", votes="i8", states="i8", last_states="i8", evidence="i8", full="?")


class Lattice(NamedTuple):
    """`tags` [tokens] is the result so far: the tag on the best path, or `untagged` where that is withheld.

    `states` is the trellis of the last stretch that Viterbi ran over.
    """

    tokens: Array
    nodes: Array
    votes: Array
    states: Array
    tags: Array
    sizes: Array
    untagged: int
    evidence: Array


class RareHistories(NamedTuple):
    """Rows of a chain that keep only the tags that were seen after them, so that a large tagset takes little memory.

    Row n has `scores` for the `tags` from `starts[n]` on. Any other tag scores `backoffs[n]` more than it does in row
    `lasts[n]` of `shorter` [tags, tags].
    """

    starts: Array = np.empty(0, np.int64)
    tags: Array = np.empty(0, np.int32)
    scores: Array = np.empty(0, np.float32)
    backoffs: Array = np.empty(0, np.float32)
    lasts: Array = np.empty(0, np.int32)
    shorter: Array = np.empty((0, 0), np.float32)


class Chain(NamedTuple):
    """Scores of tag sequences: `transitions` [histories, tags], and further rows in `rare`.

    At order 1 a tag is its own history. At order 2, `histories` [tags, tags] gives the row for the last two tags.
    """

    order: int
    transitions: Array
    histories: Array = np.empty((0, 0), np.int32)
    rare: RareHistories = RareHistories()


@inline
def step_score(chain: Chain, row: int, tag: int) -> float:
    """The score of a tag after the history that has this row."""
    if row < len(chain.transitions):
        return chain.transitions[row, tag]
    rare, number = chain.rare, row - len(chain.transitions)
    for i in range(rare.starts[number], rare.starts[number + 1]):
        if rare.tags[i] == tag:
            return rare.scores[i]
    if tag >= len(rare.shorter):  # Only rules know the tag, so no history bears on it.
        return chain.transitions[0, tag]
    return rare.backoffs[number] + rare.shorter[rare.lasts[number], tag]


def first_order(transitions: Array, size: int) -> Chain:
    """A chain over `size` tags. Those beyond the table score 0."""
    padded = np.pad(transitions.astype(np.float32), (0, size - len(transitions)))
    return Chain(1, padded)


def empty_lattice(tokens: int, room: int, tags: int, most_votes: int = -1, most_states: int = -1) -> Lattice:
    """For so many tokens, with `room` nodes among them, and by default as many votes and states."""
    sized = zip((room, most_votes, most_states), (NODE, VOTE, STATE), strict=True)
    nodes, votes, states = (room_for(kind, room if size < 0 else size) for size, kind in sized)
    sizes, evidence = np.zeros(1, SIZES), np.empty((tokens, _MOST_EVIDENCE), EVIDENCE)
    return Lattice(np.zeros(tokens, TOKEN), nodes, votes, states, np.zeros(tokens, np.uint16), sizes, tags, evidence)


@inline
def vote(lattice: Lattice, token: Any, rule: int, tag: int, weight: float) -> None:
    sizes = lattice.sizes[0]
    if sizes.votes == len(lattice.votes):
        sizes.full = True
        return
    entry = lattice.votes[sizes.votes]
    entry.rule, entry.tag, entry.weight, entry.next = rule, tag, weight, token.votes
    token.votes = sizes.votes
    sizes.votes += 1


@inline
def removed_by(lattice: Lattice, token: Any, tag: int) -> int:
    """The first rule that takes a tag away from the token, or KEPT."""
    first, link = KEPT, token.votes
    while link != NONE:
        entry, link = lattice.votes[link], lattice.votes[link].next
        if entry.tag == tag and entry.weight < REMOVED / 2:
            first = min(first, entry.rule)
    return first


@inline
def add_once(tags: Array, count: int, tag: int) -> int:
    """Add a tag to the first `count`, unless it is among them. Returns their number."""
    for i in range(count):
        if tags[i] == tag:
            return count
    tags[count] = tag
    return count + 1


@inline
def make_boundary(token: Any) -> None:
    """Node 0 is the boundary's, and all boundaries share it."""
    token.first, token.count, token.tag = 0, 1, BOUNDARY


@inline
def sentence_end(lattice: Lattice, start: int) -> int:
    """The position of the boundary that closes the sentence after the boundary at `start`."""
    stop = start + 1
    while lattice.tokens[stop].word != BOUNDARY:
        stop += 1
    return stop


@inline
def prune(nodes: Array, token: Any, least: float) -> None:
    """Keep a token's nodes that score at least so much."""
    first, kept = np.uint64(token.first), np.uint64(0)
    for i in range(token.count):
        node, place = nodes[first + np.uint64(i)], nodes[first + kept]
        score = node.score
        place.tag, place.score = node.tag, score
        kept += np.uint64(not score < least)
    token.count = kept
