"""Trains a head on the vectors of a frozen encoder."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from tagwright.arrays import Array
from tagwright.encoder.stored import Head

_UNITS, _DROPOUT, _HIDDEN_DROPOUT = 256, 0.4, 0.25
_PASSES, _FEWEST_STEPS, _MOST_STEPS = 10, 300, 24_000
_SMALL_BATCH, _BATCH, _SMALL_CORPUS = 64, 128, 5000
_RATE, _RATE_FROM_BASE, _DECAY, _SMOOTHING = 2e-3, 5e-4, 0.05, 0.05
_MASKS, _SAMPLE = 1024, 20_000


def train_head(
    vectors: Array,
    rows: Array,
    gold: Sequence[str],
    seed: int,
    base: Head | None = None,
    also: Sequence[str] = (),
    quick: bool = False,
) -> Head:
    """Learn that `vectors[rows]` have the labels `gold`: tags, or a tag and its features with a space between.

    Features are chosen among those of the word's own tag, and bundles share the weights of their single features.
    Training starts from `base`, and keeps what that knows of the labels in `also`. A `quick` head takes fewer steps.
    """
    labels = sorted({*gold, *also})
    numbers = {label: number for number, label in enumerate(labels)}
    targets, random = torch.tensor([numbers[label] for label in gold]), torch.Generator().manual_seed(seed % 2**63)
    parts, rivals = _parts(labels), _rivals(labels)
    start = _start(vectors[rows[:: len(rows) // _SAMPLE + 1]], labels, parts.shape[0], base, random)
    mean, spread = torch.from_numpy(start.mean), torch.from_numpy(start.spread)
    weights = [
        torch.tensor(part, dtype=torch.float32, requires_grad=True)
        for layer in (start.hidden, start.output)
        for part in (layer[:-1], layer[-1])
    ]
    hidden, hidden_bias, output, output_bias = weights
    # Drawing a new mask for every word would take longer than the step itself.
    masks = [
        (torch.rand(_MASKS, size, generator=random) >= rate) / (1 - rate)
        for size, rate in zip(hidden.shape, (_DROPOUT, _HIDDEN_DROPOUT), strict=True)
    ]
    masks[0] /= spread
    size = _SMALL_BATCH if len(rows) < _SMALL_CORPUS else _BATCH
    steps = max(min(_PASSES * len(rows) // size, _MOST_STEPS) // (1 + quick), _FEWEST_STEPS)
    optimizer = torch.optim.AdamW(weights, weight_decay=_DECAY, fused=True)
    table, order = torch.from_numpy(vectors), torch.from_numpy(rows)
    shuffled = torch.cat([torch.randperm(len(rows), generator=random) for _ in range(steps * size // len(rows) + 1)])
    with torch.enable_grad():
        for step, batch in enumerate(shuffled[: steps * size].view(steps, size)):
            optimizer.param_groups[0]["lr"] = (_RATE_FROM_BASE if base else _RATE) * (1 - step / steps)
            outer, inner = (stock[torch.randint(_MASKS, (size,), generator=random)] for stock in masks)
            units = torch.addmm(hidden_bias, (table[order[batch]] - mean) * outer, hidden).relu() * inner
            scores = torch.addmm(output_bias, units, output)
            scores, allowed = torch.sparse.mm(parts.T, scores.T).T, rivals[targets[batch]]
            logs = functional.log_softmax(scores.masked_fill(~allowed, -1e4), 1)
            smoothed = -((logs * allowed).sum(1) / allowed.sum(1)).mean()
            loss = (1 - _SMOOTHING) * functional.nll_loss(logs, targets[batch]) + _SMOOTHING * smoothed
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
    layers = torch.vstack(weights[:2]), torch.vstack(weights[2:]) @ parts.to_dense()
    return Head(labels, start.mean, start.spread, *(layer.detach().half().numpy() for layer in layers))


def _parts(labels: list[str]) -> torch.Tensor:
    """[parts, labels]: 1 where a label has a part. Each label is a part of its own, and those come first."""
    numbers = {label: number for number, label in enumerate(labels)}
    cells = [(number, number) for number in range(len(labels))]
    for number, label in enumerate(labels):
        for feature in filter(None, label.partition(" ")[2].split("|")):
            cells.append((numbers.setdefault(f" {feature}", len(numbers)), number))
    parts = torch.zeros(len(numbers), len(labels))
    parts[tuple(torch.tensor(cells).T)] = 1
    return parts.to_sparse()


def _rivals(labels: list[str]) -> torch.Tensor:
    """[labels, labels]: those that a label is chosen among."""
    groups = np.unique([label.rpartition(" ")[0] for label in labels], return_inverse=True)[1]
    return torch.from_numpy(groups[:, None] == groups)


def _start(sample: Array, labels: list[str], parts: int, base: Head | None, random: torch.Generator) -> Head:
    """The weights to start from, with a column of `output` for each part."""
    if base:
        output = np.zeros((len(base.output), parts), np.float32)
        for column, label in enumerate(labels):
            output[:, column] = base.output[:, base.labels.index(label)] if label in base.labels else 0
        return Head(labels, base.mean, base.spread, base.hidden, output)
    width, sample = sample.shape[1], sample.astype(np.float32)
    hidden = (torch.randn(width + 1, _UNITS, generator=random) * (3 * width) ** -0.5).numpy()
    spread = sample.std(0)
    return Head(labels, sample.mean(0), spread + 0.1 * spread.mean() + 1e-3, hidden, np.zeros((_UNITS + 1, parts)))
