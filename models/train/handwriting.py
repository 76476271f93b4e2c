"""Trains the handwriting model on the patches that `export handwriting` wrote."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import HANDWRITING, INPUT_SCALE
from optimisers import arithmetic, optimisers
from quantise import activations, bias_of, export, fold

# The classes are empty, printed 1 to 9, written 1 to 9, and other.
EMPTY, OTHER = 0, 19
BATCH = 256
# How often a printed digit is shown, compared with any other patch.
PRINT_SHARE = 0.5
# How likely the easiest patch is to be shown in an epoch.
LEAST_CHANCE = 0.12
# The share of the patches that calibrates the model and is not trained on.
CALIBRATION = 0.025


def digit_loss(logits: Tensor, classes: Tensor) -> Tensor:
    """For each patch, with print and handwriting taken as one: the rest of the grid can tell those apart."""
    scores = logits.log_softmax(1)
    twins = torch.tensor([EMPTY, *range(10, 19), *range(1, 10), OTHER])[classes]
    own, twin = (scores.gather(1, column[:, None])[:, 0] for column in (classes, twins))
    return -own.where(twins == classes, own.logaddexp(twin)).clamp(max=0)


class Sampler:
    """Shuffled batches without end, which mostly skip the patches that the network found easy last time.

    A patch counts for more by as much as it is shown less, so the probabilities learnt stay honest.
    """

    def __init__(self, classes: Tensor) -> None:
        self.shares = torch.tensor([1, *[PRINT_SHARE] * 9, *[1] * 10])[classes]
        self.chances = torch.ones(len(classes))

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        """The indices of each batch, with their weights."""
        while True:
            kept = (torch.rand(len(self.chances)) < self.shares * self.chances).nonzero()[:, 0]
            weights = 1 / (self.chances * (1 / self.chances[kept]).mean())
            for chosen in kept[torch.randperm(len(kept))].split(BATCH)[:-1]:
                yield chosen, weights[chosen]

    def record(self, chosen: Tensor, losses: Tensor) -> None:
        self.chances[chosen] = (LEAST_CHANCE + 3 * losses.sqrt()).clamp(max=1)


def fit(inputs: Tensor, classes: Tensor, effort: float) -> nn.Sequential:
    """A trained network, shown `effort` times the design's number of samples."""
    network, steps = HANDWRITING.build(), max(1, round(HANDWRITING.samples * effort / BATCH))
    steppers, sampler = optimisers(network), Sampler(classes)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(stepper, lambda step: min((step + 1) / 100, 1 - step / steps))
        for stepper in steppers
    ]
    for step, (chosen, weights) in zip(range(steps), sampler, strict=False):
        gain = torch.empty(len(chosen), 1, 1, 1).uniform_(0.85, 1.15) * INPUT_SCALE
        with torch.autocast("cpu", torch.bfloat16, enabled=arithmetic() == torch.bfloat16):
            logits = network((inputs.index_select(0, chosen) * gain).to(arithmetic())).float()
        # There is no label smoothing, since it would cap the confidence.
        losses = 0.35 * functional.cross_entropy(logits, classes[chosen], reduction="none")
        losses = losses + 0.65 * digit_loss(logits, classes[chosen])
        sampler.record(chosen, losses.detach())
        (losses * weights).mean().backward()
        for stepper, schedule in zip(steppers, schedules, strict=True):
            stepper.step()
            stepper.zero_grad()
            schedule.step()
        if step % 500 == 0:
            print(f"handwriting: step {step} of {steps}", file=sys.stderr, flush=True)
    return network.eval()


@torch.no_grad()
def calibrate(layers: list[nn.Conv2d], inputs: Tensor, classes: Tensor) -> None:
    """Divides the logits by the temperature that fits unseen patches best, and centres them on zero."""
    logits = torch.cat([activations(layers, part)[-1] for part in inputs.split(BATCH)])
    temperature = min(
        np.arange(0.8, 2, 0.02).tolist(), key=lambda t: functional.cross_entropy(logits / t, classes).item()
    )
    for values in (layers[-1].weight, bias_of(layers[-1])):
        values.sub_(values.mean(0)).div_(temperature)


def train(work: Path, model: Path, effort: float) -> None:
    classes = torch.from_numpy(np.fromfile(work / "handwriting.u8", np.uint8)).long()
    inputs = torch.from_numpy(np.fromfile(work / "handwriting.i8", np.int8)).view(
        -1, 1, HANDWRITING.side, HANDWRITING.side
    )
    kept = round(len(classes) * CALIBRATION)
    layers = fold(fit(inputs[:-kept], classes[:-kept], effort))
    calibrate(layers, inputs[-kept:], classes[-kept:])
    onnx.save(export(layers, HANDWRITING, inputs[-kept:]), model)
