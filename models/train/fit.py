"""Training one network on the exported patches."""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import CLASSES, EMPTY, INPUT_SCALE, OTHER, TURNS, Design

# The share of each batch that is turned or mirrored, in a network that tells the turn.
TURNED = 0.22
# How likely the easiest patch is to be shown in an epoch.
LEAST_CHANCE = 0.12
# `Turn::inverse`, by index.
INVERSE = (0, 1, 2, 3, 4, 6, 5, 7)


@dataclass(frozen=True)
class Patches:
    """Inputs as int8, shaped (count, 1, side, side), with the index of each one's class."""

    inputs: Tensor
    classes: Tensor

    @staticmethod
    def load(folder: Path, design: Design) -> "Patches":
        inputs = torch.from_numpy(np.fromfile(folder / f"{design.name}.i8", np.int8))
        classes = torch.from_numpy(np.fromfile(folder / "classes.u8", np.uint8))
        return Patches(inputs.view(-1, 1, design.side, design.side), classes.long())

    def split(self, last: int) -> tuple["Patches", "Patches"]:
        """All but the last few, and the last few."""
        return Patches(self.inputs[:-last], self.classes[:-last]), Patches(self.inputs[-last:], self.classes[-last:])


def turned(inputs: Tensor, turn: int) -> Tensor:
    """`Patch::turned`, for a batch."""
    swapped = inputs.transpose(2, 3) if turn & 4 else inputs
    return swapped.flip([axis for axis, bit in ((3, 1), (2, 2)) if turn & bit])


def add_turns(inputs: Tensor) -> Tensor:
    """Turns the first part of a batch in place. Returns the turn that makes each patch upright."""
    turns = torch.zeros(len(inputs), dtype=torch.long)
    each = round(len(inputs) * TURNED / (TURNS - 1))
    for turn in range(1, TURNS):
        part = slice((turn - 1) * each, turn * each)
        inputs[part] = turned(inputs[part], turn)
        turns[part] = INVERSE[turn]
    return turns


def class_loss(logits: Tensor, classes: Tensor, turns: Tensor) -> Tensor:
    """For each patch; zero if it is turned. There is no label smoothing, since it would cap the confidence."""
    return functional.cross_entropy(
        logits[:, :CLASSES], classes.where(turns == 0, -1), ignore_index=-1, reduction="none"
    )


def digit_loss(logits: Tensor, classes: Tensor) -> Tensor:
    """For each upright patch, with print and handwriting taken as one: the rest of the grid can tell those apart."""
    scores = logits[:, :CLASSES].log_softmax(1)
    twins = torch.tensor([EMPTY, *range(10, 19), *range(1, 10), OTHER])[classes]
    own, twin = (scores.gather(1, column[:, None])[:, 0] for column in (classes, twins))
    return -own.where(twins == classes, own.logaddexp(twin)).clamp(max=0)


def turn_loss(logits: Tensor, classes: Tensor, turns: Tensor) -> Tensor:
    """For each patch, weighted so that upright is no likelier than any other turn. Only digits tell the turn."""
    scores = logits[:, CLASSES:].log_softmax(1)
    is_digit = (classes != EMPTY) & (classes != OTHER)
    losses = -scores.gather(1, turns[:, None])[:, 0].where(is_digit, scores.mean(1))
    return losses * len(turns) / (TURNS * turns.bincount()[turns])


class Sampler:
    """Shuffled batches without end, which mostly skip the patches that the network found easy last time.

    A patch counts for more by as much as it is shown less, so the probabilities learnt stay honest.
    """

    def __init__(self, patches: Patches, design: Design) -> None:
        self.shares = torch.tensor([1, *[design.print_share] * 9, *[design.written_share] * 9, 1])[patches.classes]
        self.chances = torch.ones(len(patches.classes))
        self.batch = design.batch

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        """The indices of each batch, with their weights."""
        while True:
            kept = (torch.rand(len(self.chances)) < self.shares * self.chances).nonzero()[:, 0]
            weights = 1 / (self.chances * (1 / self.chances[kept]).mean())
            for chosen in kept[torch.randperm(len(kept))].split(self.batch)[:-1]:
                yield chosen, weights[chosen]

    def record(self, chosen: Tensor, losses: Tensor) -> None:
        self.chances[chosen] = (LEAST_CHANCE + 3 * losses.sqrt()).clamp(max=1)


def optimisers(network: nn.Sequential) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers, where it learns in far fewer steps, and AdamW for the rest."""
    hidden = [module.weight for module in network if isinstance(module, nn.Conv2d)][1:-1]
    rest = [parameter for parameter in network.parameters() if all(parameter is not other for other in hidden)]
    return [Muon(hidden, rate=0.02, decay=0.02), torch.optim.AdamW(rest, 4e-3, weight_decay=0.01, fused=True)]


class Muon(torch.optim.SGD):
    """Momentum whose step is made orthogonal (Jordan and others, 2024), for convolution kernels."""

    def __init__(self, kernels: list[Tensor], rate: float, decay: float) -> None:
        super().__init__(kernels, rate, weight_decay=decay)
        self.velocities = [(kernel, torch.zeros_like(kernel)) for kernel in kernels]
        self.register_step_pre_hook(lambda *_: self.replace_gradients())

    @torch.no_grad()
    def replace_gradients(self) -> None:
        for kernel, velocity in self.velocities:
            assert kernel.grad is not None
            velocity.mul_(0.9).add_(kernel.grad)
            step = kernel.grad.add_(velocity, alpha=0.9).permute(0, 2, 3, 1)
            matrix = step.flatten(1).to(arithmetic())
            matrix = matrix / (matrix.norm() + 1e-7)
            for _ in range(4):
                gram = matrix @ matrix.T
                matrix = torch.addmm(
                    matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
                )
            step.copy_(matrix.view(step.shape))


def arithmetic() -> torch.dtype:
    """bfloat16 where the processor has it, which is quicker."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def fit(design: Design, patches: Patches, effort: float) -> nn.Sequential:
    """A trained network, shown `effort` times the design's number of samples."""
    network = design.build()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    steps = max(1, round(design.samples * effort / design.batch))
    steppers = optimisers(network)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(stepper, lambda step: min((step + 1) / 100, 1 - step / steps))
        for stepper in steppers
    ]
    sampler, start, recent = Sampler(patches, design), time.monotonic(), 0.0
    for step, (chosen, weights) in zip(range(1, steps + 1), sampler, strict=False):
        inputs, classes = patches.inputs.index_select(0, chosen), patches.classes[chosen]
        turns = add_turns(inputs) if design.tells_turn else torch.zeros_like(classes)
        gain = torch.empty(len(inputs), 1, 1, 1).uniform_(0.85, 1.15) * INPUT_SCALE
        with torch.autocast("cpu", torch.bfloat16, enabled=arithmetic() == torch.bfloat16):
            logits = network((inputs * gain).to(arithmetic())).float()
        losses = class_loss(logits, classes, turns)
        if not design.tells_turn:
            losses = 0.35 * losses + 0.65 * digit_loss(logits, classes)
        sampler.record(chosen[turns == 0], losses.detach()[turns == 0])
        recent += ((losses * weights).mean().item() - recent) / min(step, 200)
        if design.tells_turn:
            losses = losses + 0.2 * turn_loss(logits, classes, turns)
        (losses * weights).mean().backward()
        for stepper, schedule in zip(steppers, schedules, strict=True):
            stepper.step()
            stepper.zero_grad()
            schedule.step()
        if step % 200 == 0 or step == steps:
            progress = f"step {step} of {steps}, loss {recent:.4f}, {time.monotonic() - start:.0f} s"
            print(f"\rtraining {design.name}: {progress}", end="\n" * (step == steps), file=sys.stderr, flush=True)
    return network.eval()
