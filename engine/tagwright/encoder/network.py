"""Runs the lower layers of a Transformers encoder, and makes one vector of each word's pieces."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer

from tagwright.arrays import Array
from tagwright.encoder.source import Source, folder_of
from tagwright.errors import TagwrightError

# The middle layers know most about grammar, so those above are never loaded. As shares of the depth: the last layer
# that is run, and the first that goes into each half of a word's vector.
_DEPTH, _FOR_ALL_PIECES, _FOR_LAST_PIECE = 7 / 12, 2 / 12, 5 / 12
_BATCH_PIECES = 1024
# A longer sentence is read in windows, each with context on both sides of the words that it is read for.
_WINDOW, _WORD_PIECES = 256, 16

if hasattr(os, "register_at_fork"):
    # PyTorch's threads do not survive a fork, and a child that waited for them would hang.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class _Window(NamedTuple):
    """`pieces` are read together. Words from number `first` on lie between the `bounds` in them."""

    pieces: list[int]
    first: int
    bounds: Array


class Network:
    """Read-only once it is made, so threads may share it."""

    def __init__(self, source: Source) -> None:
        folder = folder_of(source)
        safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
        # Where the processor has no such arithmetic, bfloat16 is emulated and many times slower.
        native = any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16")))
        try:
            with _quietly():
                config = transformers.AutoConfig.from_pretrained(folder, **safely)
                if config.is_encoder_decoder:
                    raise ValueError("it has a decoder too")
                depth = config.num_hidden_layers
                config.num_hidden_layers = max(round(depth * _DEPTH), 1)
                dtype = torch.bfloat16 if native else torch.float32
                self._model = transformers.AutoModel.from_pretrained(
                    folder, config=config, use_safetensors=True, dtype=dtype, **safely
                ).eval()
                tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder, **safely)
            # Transformers makes up an empty vocabulary if the files have none.
            if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
                raise ValueError("it has no vocabulary")
            self._tokenizer: Tokenizer = tokenizer.backend_tokenizer
            self._tokenizer.no_truncation()
            self._tokenizer.no_padding()
            marked = self._tokenizer.encode("a")
            inside = [at for at, sequence in enumerate(marked.sequence_ids) if sequence is not None]
            self._opening, self._closing = marked.ids[: inside[0]], marked.ids[inside[-1] + 1 :]
        except Exception as error:  # Transformers, Tokenizers and Safetensors each raise classes of their own.
            reason = str(error).strip().partition("\n")[0][:200]
            raise TagwrightError(f"{source.name}: this cannot be loaded as an encoder ({reason})") from None
        self._unknown, self._padding = tokenizer.unk_token_id or 0, tokenizer.pad_token_id or 0
        self._layers = round(depth * _FOR_ALL_PIECES), round(depth * _FOR_LAST_PIECE)
        self._room = min(_WINDOW, getattr(config, "max_position_embeddings", _WINDOW) - 4)
        self._width = 2 * config.hidden_size

    def encode(self, sentences: Sequence[Sequence[str]]) -> Array:
        """[words, width]: the mean of a word's pieces, then its last piece, which holds most inflection."""
        windows = sorted(self._windows(sentences), key=lambda window: -len(window.pieces))
        vectors, start = np.zeros((sum(map(len, sentences)), self._width), np.float16), 0
        while batch := windows[start : start + 1]:
            batch = windows[start : start + max(_BATCH_PIECES // len(batch[0].pieces), 1)]
            for (_, first, bounds), wide, high in zip(batch, *self._run(batch), strict=True):
                means = np.add.reduceat(wide[: bounds[-1]], bounds[:-1]) / np.diff(bounds)[:, None]
                vectors[first : first + len(means)] = np.hstack([means, high[bounds[1:] - 1]])
            start += len(batch)
        return vectors

    def _run(self, batch: list[_Window]) -> list[Array]:
        lengths = torch.tensor([len(window.pieces) for window in batch])
        mask = torch.arange(int(lengths.max())) < lengths[:, None]
        pieces = torch.full(mask.shape, self._padding)
        pieces[mask] = torch.tensor([piece for window in batch for piece in window.pieces])
        with torch.inference_mode():
            layers = self._model(input_ids=pieces, attention_mask=mask.long(), output_hidden_states=True).hidden_states
            return [torch.stack(layers[first:]).mean(0).float().numpy() for first in self._layers]

    def _windows(self, sentences: Sequence[Sequence[str]]) -> Iterator[_Window]:
        margin, done = self._room // 8, 0
        pieces_of = {word: self._pieces(word) for word in set(chain.from_iterable(sentences))}
        for sentence in sentences:
            words = list(map(pieces_of.__getitem__, sentence))
            pieces, bounds, first = list(chain.from_iterable(words)), np.cumsum([0, *map(len, words)]), 0
            while first < len(words):
                start = max(bounds[first] - margin, 0)
                stop = start + self._room
                end = int(np.searchsorted(bounds, stop - margin * (stop < len(pieces)), "right")) - 1
                marked = [*self._opening, *pieces[start:stop], *self._closing]
                yield _Window(marked, done + first, bounds[first : end + 1] - start + len(self._opening))
                first = end
            done += len(words)

    def _pieces(self, word: str) -> list[int]:
        """At least one. Of a very long word, the two ends. Byte-level vocabularies need the space before a word."""
        pieces = self._tokenizer.encode(" " + word.encode(errors="replace").decode(), add_special_tokens=False).ids
        half = max(min(_WORD_PIECES, self._room // 2) // 2, 1)
        return [*islice(pieces, half), *pieces[half:][-half:]] or [self._unknown]


@lru_cache(maxsize=2)
def network_of(source: Source) -> Network:
    return Network(source)


@contextmanager
def _quietly() -> Iterator[None]:
    """Transformers would list every weight of the layers that are left out."""
    logging: Any = transformers.logging
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
