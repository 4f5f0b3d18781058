"""The plain taggers that Tagwright is measured against. peers.py sets them up."""

from collections.abc import Callable

import peers
from corpora import Tagged, Words

Predict = Callable[[Words], Words]

PEERS = {"CRFsuite": peers.crfsuite, "TnT": peers.nltk_tnt, "rustling": peers.rustling_hmm}


def train_peer(name: str, corpus: Tagged) -> Predict:
    """Words with no tag are left out, since a peer would learn the empty tag and give it."""
    tagged = ([pair for pair in sentence if pair[1]] for sentence in corpus)
    return PEERS[name](list(filter(None, tagged)))
