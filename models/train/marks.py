"""Trains the model of marks on the patches that `export marks` wrote, and measures it on the first twentieth."""

import math
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import INPUT_SCALE, MARKS
from optimisers import arithmetic, optimisers, take_step
from printing import ANY, Sampler
from quantise import bias_of, export, fold

# The groups of outputs in order, as src/ocr/marks.rs reads them. The glyphs 2 to 5 point up, left, right and down.
GROUPS = {"dot": 3, "glyph": 7, "link": 3, "falling": 3, "rising": 3, "shape": 3, "symbol": 2}
GLYPH, FALLING, RISING = 1, 3, 4
# These two are as in export/marks.rs.
BARE, UNASKED = 0.35, 255
BATCH = 512


def turn(inputs: Tensor, targets: Tensor) -> None:
    """Puts an equal part of a batch into each of the eight orientations, in place."""
    for bit, axis, glyphs in (
        (1, 3, (0, 1, 2, 4, 3, 5, 6)),
        (2, 2, (0, 1, 5, 3, 4, 2, 6)),
        (4, 0, (0, 1, 3, 2, 5, 4, 6)),
    ):
        part = (torch.arange(len(inputs)) & bit).nonzero()[:, 0]
        inputs[part] = inputs[part].flip(axis) if axis else inputs[part].transpose(2, 3)
        targets[part, GLYPH] = torch.tensor((*glyphs, ANY))[targets[part, GLYPH]]
        if axis:
            targets[part, FALLING], targets[part, RISING] = targets[part, RISING], targets[part, FALLING]


def fit(inputs: Tensor, targets: Tensor, effort: float) -> nn.Sequential:
    network, sampler = MARKS.build(), Sampler(len(inputs))
    steppers, steps = optimisers(network), max(1, round(MARKS.samples * effort / BATCH))
    rates, recent = [stepper.param_groups[0]["lr"] for stepper in steppers], 0.0
    for step in range(steps):
        chosen, weights = sampler.draw(BATCH)
        batch, truth = inputs.index_select(0, chosen), targets[chosen]
        turn(batch, truth)
        gain = torch.empty(BATCH, 1, 1, 1).uniform_(0.8, 1.2) * INPUT_SCALE
        with torch.autocast("cpu", torch.bfloat16, enabled=arithmetic() == torch.bfloat16):
            logits = network((batch * gain).to(arithmetic())).float()
        parts = zip(logits.split(list(GROUPS.values()), 1), truth.unbind(1), strict=True)
        each = torch.stack([functional.cross_entropy(*part, ignore_index=ANY, reduction="none") for part in parts]).sum(
            0
        )
        loss = (each * weights).mean()
        loss.backward()
        sampler.record(chosen, each.detach())
        take_step(steppers, rates, step, steps)
        recent += (loss.item() - recent) / min(step + 1, 200)
        if step % 1000 == 0:
            print(f"marks: step {step} of {steps}, loss {recent:.3f}", file=sys.stderr, flush=True)
    return network.eval()


def report(model: Path, inputs: Tensor, targets: Tensor) -> None:
    (logits,) = onnxruntime.InferenceSession(model).run(None, {"patches": inputs.numpy()})
    print("| Output | Signs | Read right | Bare places | Signs invented |\n|---|---|---|---|---|")
    parts = torch.from_numpy(logits).flatten(1).split(list(GROUPS.values()), 1)
    for name, part, truth in zip(GROUPS, parts, targets.unbind(1), strict=True):
        right = part.argmax(1) == truth
        signs, bare = right[truth > 0], right[truth == 0]
        print(f"| {name} | {len(signs)} | {signs.float().mean():.2%} | {len(bare)} | {(~bare).sum()} |")


def train(work: Path, model: Path, effort: float) -> None:
    inputs = torch.from_numpy(np.fromfile(work / "marks.i8", np.int8)).view(-1, 1, MARKS.side, MARKS.side)
    labels = torch.from_numpy(np.fromfile(work / "marks.u8", np.uint8)).long().view(len(inputs), -1)
    targets, held = labels.where(labels != UNASKED, ANY), len(inputs) // 20
    layers = fold(fit(inputs[held:], targets[held:], effort))
    # Places with no sign are commoner on a page than among the patches.
    for group in bias_of(layers[-1]).data.split(list(GROUPS.values()))[:-1]:
        group[0] -= math.log(BARE)
    # A softmax ignores a shift, and centred logits fit the output's range.
    for values in (layers[-1].weight.data, bias_of(layers[-1]).data):
        for group in values.split(list(GROUPS.values())):
            group.sub_(group.mean(0))
    onnx.save(export(layers, MARKS, inputs[torch.randint(len(inputs), (4096,))]), model)
    report(model, inputs[:held], targets[:held])
