"""Fits the layout's three perceptrons to the windows that `export layout` wrote."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# These four are as in src/scan/layout/network.rs.
WIDTH = 32
ONE = 2048
FLOOR, RELATIVE_FLOOR = 4.0, 0.015
# Keeps the first layer's sums within 32 bits.
LARGEST_WEIGHT = 3.99
BATCH = 1024


@dataclass(frozen=True)
class Perceptron:
    """A window's shape, and the order that the labels take when it is flipped or transposed."""

    name: str
    shape: tuple[int, int]
    steps: int
    upside_down: tuple[int, ...]
    mirrored: tuple[int, ...]
    transposed: tuple[int, ...] | None


PERCEPTRONS = (
    Perceptron("edges", (20, 8), 9000, (0, 1, 2), (0, 1, 2), None),
    Perceptron("corners", (12, 12), 2000, (1, 0), (1, 0), (0, 1)),
    Perceptron("cells", (16, 16), 4500, (2, 3, 0, 1, 4), (1, 0, 3, 2, 4), (0, 2, 1, 3, 4)),
)


def load(folder: Path, design: Perceptron) -> tuple[Tensor, Tensor]:
    """The windows, normalised as the scanner does it, and their labels."""
    inputs = design.shape[0] * design.shape[1]
    records = np.fromfile(folder / f"{design.name}.i16", "<i2").reshape(-1, inputs + len(design.mirrored))
    windows, labels = torch.from_numpy(records).float().split(inputs, dim=1)
    mean = windows.mean(1, keepdim=True).floor()
    centred = windows - mean
    normalised = centred / (centred.abs().mean(1, keepdim=True) + FLOOR + RELATIVE_FLOOR * mean)
    return normalised.view(-1, *design.shape), labels.contiguous()


def vary(windows: Tensor, labels: Tensor, design: Perceptron) -> None:
    """Puts an equal part of a batch into each orientation, in place."""
    half, quarter = slice(BATCH // 2), slice(BATCH // 4, 3 * BATCH // 4)
    windows[half], labels[half] = windows[half].flip(1), labels[half][:, design.upside_down]
    windows[quarter], labels[quarter] = windows[quarter].flip(2), labels[quarter][:, design.mirrored]
    if design.transposed:
        windows[::2], labels[::2] = windows[::2].transpose(1, 2).clone(), labels[::2][:, design.transposed]


def fit(windows: Tensor, labels: Tensor, design: Perceptron) -> list[nn.Linear]:
    """The three layers, fitted to all but the first twentieth of the windows and measured on that."""
    layers = [nn.Linear(windows[0].numel(), WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, labels.shape[1])]
    network = nn.Sequential(nn.Flatten(), layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=design.steps, pct_start=0.1)
    held = len(windows) // 20
    for _ in range(design.steps):
        chosen = torch.randint(held, len(windows), (BATCH,))
        batch, truth = windows.index_select(0, chosen), labels.index_select(0, chosen)
        vary(batch, truth, design)
        logits = network(batch * torch.empty(BATCH, 1, 1).uniform_(0.8, 1.2))
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(logits, truth.clamp(min=0), (truth >= 0).float()).backward()
        optimiser.step()
        schedule.step()
    said, truth = network(windows[:held]) > 0, labels[:held]
    for output in range(labels.shape[1]):
        yes, no = said[truth[:, output] == 1, output], said[truth[:, output] == 0, output]
        print(f"{design.name} {output}: finds {yes.sum()} of {len(yes)}, and invents {no.sum()} in {len(no)}")
    return layers


def train(work: Path, out: Path) -> None:
    for design in PERCEPTRONS:
        layers = fit(*load(work, design), design)
        rows = [torch.cat([layer.weight.T, layer.bias[None]]).detach().flatten() for layer in layers]
        weights = torch.cat([rows[0].clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT), *rows[1:]]) * ONE
        weights.round().clamp(-32767, 32767).numpy().astype("<i2").tofile(out / f"{design.name}.i16")
