"""The taggers that Tagwright is measured against. Their set-up is a file kept with the corpora, not in this project."""

import os
import runpy
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from corpora import Tagged, Words, folder

Predict = Callable[[Words], Words]

PEERS = {"CRFsuite": "crfsuite", "TnT": "nltk_tnt", "rustling": "rustling_hmm"}


@cache
def _set_ups() -> dict[str, Callable[[Tagged], Predict]]:
    path = Path(os.environ.get("TAGWRIGHT_PEERS") or folder().resolve().parent / "peers.py")
    if not path.is_file():
        sys.exit(
            f"{path}: the peers' set-up is not here. Set TAGWRIGHT_PEERS to a Python file that defines "
            f"{', '.join(PEERS.values())}: each takes tagged sentences and returns predict(sentences) -> tag lists."
        )
    return runpy.run_path(str(path))


def train_peer(name: str, corpus: Tagged) -> Predict:
    """Words with no tag are left out, since a peer would learn the empty tag and give it."""
    tagged = ([pair for pair in sentence if pair[1]] for sentence in corpus)
    return _set_ups()[PEERS[name]](list(filter(None, tagged)))
