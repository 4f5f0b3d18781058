"""Tagwright: a part-of-speech tagger that a linguist can teach."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tagwright.errors import TagwrightError as TagwrightError

if TYPE_CHECKING:
    from tagwright.formats.corpus import read_corpus as read_corpus
    from tagwright.tagger import Tagger as Tagger
    from tagwright.tagger import load as load
    from tagwright.tokens import Token as Token
    from tagwright.training.teaching import teach as teach
    from tagwright.training.trainer import train as train

# Each name is imported when first used, so that a program which tags nothing never waits for Numba.
_HOMES = {
    "Tagger": "tagger",
    "Token": "tokens",
    "load": "tagger",
    "read_corpus": "formats.corpus",
    "teach": "training.teaching",
    "train": "training.trainer",
}
__all__ = ["TagwrightError", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tagwright' has no attribute {name!r}")
    return getattr(import_module(f"tagwright.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
