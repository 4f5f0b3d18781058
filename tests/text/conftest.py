from functools import cache

import pytest

from tagwright.locations import RULES
from tagwright.rules.reading.loader import load_rules
from tagwright.rules.ruleset import Layer
from tagwright.text.settings import TextSettings
from tagwright.text.tokenizer import Tokenizer


@cache
def _tokenizer(pack):
    if pack is None:
        return Tokenizer(TextSettings())
    return Tokenizer(load_rules([Layer(RULES / pack, (RULES / pack / "text.yaml",))]).text)


@pytest.fixture(scope="session")
def tokenizer():
    """The tokenizer of a bundled pack, or for None the one with no settings."""
    return _tokenizer


@pytest.fixture(scope="session")
def cut():
    """Text as tokens with spaces between them and ¶ between sentences, for a pack's name or for settings."""

    def cut(pack, text, lines=False):
        tokenizer = Tokenizer(pack) if isinstance(pack, TextSettings) else _tokenizer(pack)
        return " ¶ ".join(" ".join(words) for passage in tokenizer.passages([text], lines) for words in passage.words)

    return cut
