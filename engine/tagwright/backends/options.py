"""The choice of backend and its settings."""

import re
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from tagwright.errors import TagwrightError

BACKENDS = ("unigram", "hmm", "crf")
SMOOTHINGS = ("interpolation", "kneser-ney", "add-one", "none")
ORDERS = (1, 2)
_CHOICES: dict[str, tuple[object, ...]] = {"backend": BACKENDS, "order": ORDERS, "smoothing": SMOOTHINGS}
_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)([eE]-?\d+)?")
_IGNORED = {"crf": ("order", "smoothing", "unknown"), "unigram": ("order", "smoothing"), "hmm": ()}


@dataclass(frozen=True)
class Options:
    """`order` and `smoothing` are the HMM's; `unknown` is the HMM's and the unigram's.

    `unknown` is "guesser", "hapax" (the tags of words seen once), or a tag and its probability, such as "NN:0.11".
    With `guess` off, an unknown word that no rule tags stays untagged.
    """

    backend: str = "crf"
    order: int = 2
    smoothing: str = "interpolation"
    unknown: str = "guesser"
    guess: bool = True

    def __post_init__(self) -> None:
        for option in fields(self):
            name, value, kind = option.name, getattr(self, option.name), type(option.default)
            if type(value) is not kind and not (kind is str and isinstance(value, str)):
                raise TypeError(f"{name} must be {kind.__name__}, not {type(value).__name__}")
            choices = _CHOICES.get(name, (value,))
            if value not in choices:
                raise TagwrightError(f"{name} {value!r} does not exist; choose from {', '.join(map(str, choices))}")
        self.fixed_unknown()

    def fixed_unknown(self) -> tuple[str, float] | None:
        """The one tag for unknown words and P(word | tag), if that is the choice."""
        if self.unknown in ("guesser", "hapax"):
            return None
        tag, _, number = self.unknown.rpartition(":")
        if not (tag and _NUMBER.fullmatch(number) and 0 < float(number) <= 1):
            raise TagwrightError(
                f"unknown {self.unknown!r} is not understood; write guesser, hapax, or a tag and a probability: NN:0.11"
            )
        return tag, float(number)

    def in_force(self) -> dict[str, Any]:
        """The choices that the backend heeds, as `load` and `train` take them."""
        return {name: value for name, value in asdict(self).items() if name not in _IGNORED[self.backend]}

    def for_retraining(self, backend: str | None, had_corpus: bool, has_corpus: bool) -> dict[str, Any]:
        """What `train` should be told so that a model with these options keeps them, unless another backend is chosen.

        A model of untagged text alone is an HMM by need and not by choice, so a first corpus gets the default backend.
        """
        if not has_corpus:
            backend = backend or "hmm"
        elif not had_corpus and self == Options("hmm", guess=self.guess):
            backend = backend or "crf"
        return replace(self, backend=backend or self.backend).in_force()

    def updated(self, **choices: Any) -> "Options":
        """These options with every choice that is not None. A choice that the backend would ignore is refused."""
        made = {name: value for name, value in choices.items() if value is not None}
        options = replace(self, **made)
        if name := next((name for name in _IGNORED[options.backend] if name in made), None):
            raise TagwrightError(f"{name} has no effect on the {options.backend} backend; choose the hmm backend too")
        return options
