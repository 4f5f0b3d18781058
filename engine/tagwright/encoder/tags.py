"""The encoder's evidence for tags. It enters the lattice as votes, so firm rules and the word list still win."""

from collections.abc import Callable, Sequence

import numpy as np

from tagwright.arrays import Array, read_only
from tagwright.backends.backend import CRF, Backend
from tagwright.backends.candidates import Words
from tagwright.encoder.source import require_extra
from tagwright.encoder.stored import Balance, EncoderModel
from tagwright.encoder.vectors import head_scores
from tagwright.kernels.compiling import stage
from tagwright.lattice.lattice import BOUNDARY, ENCODER, Lattice, vote
from tagwright.rules.matching.arrays import Matches, Rules
from tagwright.rules.matching.matcher import may_take
from tagwright.sentences import Sentences, check_words


class TagEvidence:
    """`names` are the tagger's tags, by number. `backend` is the one that was given, with its weight in the balance."""

    def __init__(
        self, model: EncoderModel, names: Sequence[str], key_of: Callable[[str], str], backend: Backend
    ) -> None:
        require_extra()
        numbers = {name: number for number, name in enumerate(names)}
        self._source, self._head, self._key_of = model.source, model.tag_head, key_of
        self._columns = [column for column, label in enumerate(self._head.labels) if label and label in numbers]
        self._tags = np.array([numbers[self._head.labels[column]] for column in self._columns], np.uint32)
        self.backend, self._balance = _weighed(backend, model.tag_balance)

    def scores(self, sentences: Sentences) -> Array:
        """[words, tags that the head knows]. It reads lookup keys, as it did in training."""
        words = check_words(sentences)
        keys = [[self._key_of(word := next(words)) or word for _ in sentence] for sentence in sentences]
        return head_scores(self._source, self._head, keys)[:, self._columns]

    def probabilities(self, words: Sequence[str]) -> list[dict[str, float]]:
        """The head's own opinion of each word: the tags that it gives 1% or more, likeliest first."""
        odds = np.exp((scores := self.scores([words])) - scores.max(1, keepdims=True, initial=-np.inf))
        names = [self._head.labels[column] for column in self._columns]
        return [
            {names[at]: float(shares[at]) for at in np.argsort(-shares) if shares[at] >= 0.01}
            for shares in odds / odds.sum(1, keepdims=True)
        ]

    def write(self, sentences: Sentences | None, lattice: Lattice, words: Words) -> None:
        """Fill `lattice.evidence` for the sentences that it has read, or empty it."""
        if sentences is None:
            lattice.sizes["evidence"] = 0
            return
        rows = lattice.tokens["word"][: lattice.sizes["tokens"][0]]
        positions = np.flatnonzero(rows != BOUNDARY)
        columns, leads = likeliest(self.scores(sentences), lattice.evidence.shape[1])
        weights = np.where(words.table["known"][rows[positions]], self._balance.known, self._balance.unknown)
        lattice.evidence["tag"][positions, : columns.shape[1]] = self._tags[columns]
        lattice.evidence["weight"][positions, : columns.shape[1]] = leads * weights[:, None]
        lattice.sizes["evidence"] = columns.shape[1]


def likeliest(scores: Array, most: int) -> tuple[Array, Array]:
    """The columns of each row's best scores, and their lead over the next. All the others count as that one."""
    order = np.argsort(-scores, axis=1, kind="stable")[:, : most + 1]
    best = np.take_along_axis(scores, order, axis=1)
    return order[:, :most], (best - best[:, -1:])[:, :most]


def _weighed(backend: Backend, balance: Balance) -> tuple[Backend, Balance]:
    """The scores of the HMM and the unigram cannot be scaled, so there the head's are, to the same ratio."""
    weight, crf, chain = balance.backend, backend.crf, backend.chain
    if backend.kind != CRF:
        return backend, Balance(1.0, balance.known / weight, balance.unknown / weight)
    crf = crf._replace(scale=crf.scale * weight, dense_scale=crf.dense_scale * weight, tied=crf.tied * weight)
    return read_only(backend._replace(crf=crf, chain=chain._replace(transitions=chain.transitions * weight))), balance


@stage
def vote_for_evidence(rules: Rules, matches: Matches, lattice: Lattice) -> None:
    """Cast the votes that `TagEvidence.write` left, if any."""
    sizes = lattice.sizes[0]
    for position in range(sizes.tokens if sizes.evidence and not sizes.full else 0):
        token = lattice.tokens[position]
        for i in range(sizes.evidence if token.word != BOUNDARY else 0):
            entry = lattice.evidence[position, i]
            if may_take(rules, matches.words[token.word].listing, entry.tag):
                vote(lattice, token, ENCODER, entry.tag, entry.weight)
