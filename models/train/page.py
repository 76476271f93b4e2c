"""Fits the models that compare a page's marks, to the measurements that `export page` and `export twins` wrote."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

BATCH = 512
# One page in this many is kept out of the fit, to measure it.
HELD_OUT = 8
# The share of the values at either end of a measurement's range that count as lying at that end.
OUTLYING = 0.0005
# The noise that is added to every measurement, in its standard deviations. It keeps the fit from leaning on habits of
# the renderer.
NOISE = 0.06
# The same for the model of twins, which has to heed small differences.
TWINS_NOISE = 0.01
# Twins whose shapes differ by more than this, which is a pair's first measurement, are left out.
SPOILT = 0.1
ROLES = ("nothing", "print", "pen", "cancelled", "hidden")


@dataclass(frozen=True)
class Records:
    """For each mark or pair: its page's number, whether that is real, its labels and its measurements."""

    pages: Tensor
    real: Tensor
    labels: Tensor
    inputs: Tensor

    @staticmethod
    def load(path: Path, labels: int) -> "Records":
        numbers = torch.from_numpy(np.fromfile(path, "<f4"))
        table = numbers.view(-1, int(numbers[0]))
        return Records(table[:, 1].long(), table[:, 2] == 1, table[:, 3 : 3 + labels], table[:, 3 + labels :])

    def part(self, chosen: Tensor) -> "Records":
        return Records(self.pages[chosen], self.real[chosen], self.labels[chosen], self.inputs[chosen])


# The loss of each record, given the network's outputs.
Loss = Callable[[Tensor, Records], Tensor]


def role_logits(outputs: Tensor, records: Records) -> Tensor:
    """The network corrects the print model's own word, which is the first measurements."""
    return outputs + records.inputs[:, : len(ROLES)]


def role_loss(outputs: Tensor, records: Records) -> Tensor:
    return functional.cross_entropy(role_logits(outputs, records), records.labels[:, 0].long(), reduction="none")


def pair_loss(outputs: Tensor, records: Records) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(outputs, records.labels.clamp(min=0), reduction="none")
    return (losses * (records.labels >= 0)).sum(1)


def fit(
    records: Records, width: int, outputs: int, loss: Loss, steps: int, out: Path, noise: float = NOISE
) -> Callable[[Records], Tensor]:
    """Fits a perceptron, writes it as src/scan/perceptron.rs reads it, and returns it as a function."""
    low, high = torch.from_numpy(np.quantile(records.inputs[::7].numpy(), [OUTLYING, 1 - OUTLYING], axis=0)).float()
    mean, spread = records.inputs.mean(0), records.inputs.std(0) + 1e-3
    layers = [nn.Linear(len(mean), width), nn.Linear(width, width), nn.Linear(width, outputs)]
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])

    def standard(records: Records) -> Tensor:
        return (records.inputs.clamp(low, high) - mean) / spread

    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.05)
    # A small grid has few records, and counts for more than their number.
    weights = records.pages.bincount()[records.pages].float() ** -0.6
    for chosen in torch.multinomial(weights, steps * BATCH, replacement=True).view(steps, BATCH):
        batch = records.part(chosen)
        optimiser.zero_grad()
        loss(network(standard(batch) + noise * torch.randn_like(batch.inputs)), batch).mean().backward()
        optimiser.step()
        schedule.step()
    network.requires_grad_(False)
    first = torch.cat([(layers[0].weight / spread).T, (layers[0].bias - layers[0].weight @ (mean / spread))[None]])
    rest = [torch.cat([layer.weight.T, layer.bias[None]]) for layer in layers[1:]]
    torch.cat([part.flatten() for part in (low, high, first, *rest)]).numpy().astype("<f4").tofile(out)
    return lambda records: network(standard(records))


def print_row(name: str, right: Tensor, confidence: Tensor) -> None:
    sure = confidence > 0.99
    figures = f"{(~right).sum()} | {(1 - confidence).sum():.0f} | {sure.sum()} | {(sure & ~right).sum()}"
    print(f"| {name} | {len(right)} | {figures} |")


def train(work: Path, out: Path) -> None:
    print("| Question | Cases | Wrong | Expected | Above 99% | Wrong among those |\n|---|---|---|---|---|---|")
    marks = Records.load(work / "marks.records", 1)
    roles = fit(marks.part(marks.pages % HELD_OUT > 0), 48, len(ROLES), role_loss, 32_000, out / "roles.f32")
    held = marks.part(marks.pages % HELD_OUT == 0)
    alone = held.inputs[:, : len(ROLES)]
    for name, logits in (("the print model alone", alone), ("with the page", role_logits(roles(held), held))):
        confidence, role = logits.softmax(1).max(1)
        print_row(f"Role, {name}", role == held.labels[:, 0], confidence)

    pairs = Records.load(work / "pairs.records", 2)
    # Twins that are nothing like each other have been spoilt by a blot or a slip of the mesh, and teach nothing of type.
    pairs.labels[(pairs.labels[:, 0] == 1) & (pairs.inputs[:, 0] > np.log(SPOILT)), 0] = -1
    compare = fit(pairs.part(pairs.pages % HELD_OUT > 0), 32, 2, pair_loss, 20_000, out / "pairs.f32")
    held = pairs.part(pairs.pages % HELD_OUT == 0)
    for output, name in enumerate(("One symbol", "One style")):
        asked = held.part(held.labels[:, output] >= 0)
        odds = compare(asked)[:, output]
        print_row(name, (odds > 0) == (asked.labels[:, output] == 1), odds.abs().sigmoid())


def train_twins(work: Path, out: Path) -> None:
    pairs = Records.load(work / "twins.records", 1)
    compare = fit(pairs.part(pairs.pages % HELD_OUT > 0), 32, 1, pair_loss, 80_000, out / "twins.f32", TWINS_NOISE)
    held = pairs.part(pairs.pages % HELD_OUT == 0)
    odds = compare(held)[:, 0]
    print_row("Twins", (odds > 0) == (held.labels[:, 0] == 1), odds.abs().sigmoid())
