"""Trains the print model on the patches that `export print` wrote, and measures it on those that were held out."""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import INPUT_SCALE, PRINT
from optimisers import arithmetic, optimisers, take_step
from quantise import bias_of, export, fold

# The groups of outputs in order, as src/ocr/print.rs reads them. The tens are 0 to 4, no sum, and a turned sum.
GROUPS = {"content": 5, "name": 70, "turn": 8, "tens": 7, "units": 10, "wall": 2}
# How much each group counts in the loss.
SHARES = (1.0, 1.3, 0.25, 0.4, 0.5, 0.12)
NOTHING, FOREIGN = 0, GROUPS["name"] - 1
# The exporter's labels for a cell with no name, and for a sum that is not upright.
UNNAMED, TURNED = 255, 99
# How many patches of each kind there are in a batch, and how many of its cells are given each of the seven turns.
BATCH = {"cells": 264, "sums": 104, "walls": 16}
EACH_TURN = 7
# The turn that undoes each turn.
INVERSE = (0, 1, 2, 3, 4, 6, 5, 7)
# How likely the easiest patch is to be shown, against the hardest.
LEAST_CHANCE = 0.15
# A target that does not matter.
ANY = -1


@dataclass(frozen=True)
class Patches:
    """Inputs as int8, and for each patch what every group of outputs should say."""

    inputs: Tensor
    targets: Tensor

    @staticmethod
    def load(folder: Path, name: str) -> "Patches":
        inputs = torch.from_numpy(np.fromfile(folder / f"{name}.i8", np.int8)).view(-1, 1, PRINT.side, PRINT.side)
        labels = torch.from_numpy(np.fromfile(folder / f"{name}.u8", np.uint8)).long().view(len(inputs), -1)
        label, targets = labels[:, 0], torch.full((len(inputs), len(GROUPS)), ANY)
        if name.endswith("cells"):
            targets[:, 0], targets[:, 1] = label, labels[:, 1].where(labels[:, 1] != UNNAMED, ANY)
            targets[:, 2] = torch.where(targets[:, 1] == ANY, ANY, 0)
        elif name.endswith("sums"):
            is_sum = (label > 0) & (label != TURNED)
            targets[:, 3] = torch.where(is_sum, label // 10, torch.where(label == 0, 5, 6))
            targets[:, 4] = (label % 10).where(is_sum, ANY)
        else:
            targets[:, 5] = label
        return Patches(inputs, targets)


class Sampler:
    """Draws patches, mostly skipping those that were easy last time.

    A patch counts for more by as much as it is shown less, so the probabilities learnt stay honest.
    """

    def __init__(self, count: int) -> None:
        self.chances, self.queue, self.scale = torch.ones(count), torch.empty(0, dtype=torch.long), 1.0

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        """Indices, with their weights."""
        while len(self.queue) < count:
            kept = (torch.rand(len(self.chances)) < self.chances).nonzero()[:, 0]
            self.queue, self.scale = kept[torch.randperm(len(kept))], self.chances.mean().item()
        chosen, self.queue = self.queue[:count], self.queue[count:]
        return chosen, self.scale / self.chances[chosen]

    def record(self, chosen: Tensor, losses: Tensor) -> None:
        self.chances[chosen] = (LEAST_CHANCE + 2.5 * losses.sqrt()).clamp(max=1)


def turn_some(inputs: Tensor, targets: Tensor) -> None:
    """Turns the first patches in place, as `Patch::turned` does. Only a foreign symbol keeps its name."""
    for turn in range(1, GROUPS["turn"]):
        part = slice((turn - 1) * EACH_TURN, turn * EACH_TURN)
        swapped = inputs[part].transpose(2, 3) if turn & 4 else inputs[part]
        inputs[part] = swapped.flip([axis for axis, bit in ((3, 1), (2, 2)) if turn & bit]).clone()
        targets[part, 2] = targets[part, 2].where(targets[part, 2] == ANY, INVERSE[turn])
        targets[part, 1] = targets[part, 1].where(targets[part, 1] == FOREIGN, ANY)


def losses(logits: Tensor, targets: Tensor, commonness: Tensor) -> Tensor:
    """For each patch and group.

    How common a name or a turn is in training is added to its logit, so the model learns no preference: only the page
    can say which names to expect. A foreign symbol has no way up.
    """
    parts = (logits + commonness).split(list(GROUPS.values()), 1)
    each = [
        functional.cross_entropy(part, target, ignore_index=ANY, reduction="none")
        for part, target in zip(parts, targets.unbind(1), strict=True)
    ]
    even = -logits.split(list(GROUPS.values()), 1)[2].log_softmax(1).mean(1) - np.log(GROUPS["turn"])
    each[2] = each[2].where(targets[:, 1] != FOREIGN, even)
    return torch.stack(each, 1)


def commonness_of(cells: Patches) -> Tensor:
    names = cells.targets[:, 1]
    counts = [torch.ones(size) for size in GROUPS.values()]
    counts[1] += names[names != ANY].bincount(minlength=GROUPS["name"])
    counts[2][0] = BATCH["cells"] / EACH_TURN - (GROUPS["turn"] - 1)
    return torch.cat([count.log() - count.log().mean() for count in counts])


def fit(kinds: list[Patches], commonness: Tensor, effort: float) -> nn.Sequential:
    network = PRINT.build()
    steppers, steps = optimisers(network), max(1, round(PRINT.samples * effort / sum(BATCH.values())))
    rates, samplers = [stepper.param_groups[0]["lr"] for stepper in steppers], [Sampler(len(it.inputs)) for it in kinds]
    recent = torch.zeros(len(GROUPS))
    for step in range(steps):
        drawn = [sampler.draw(count) for sampler, count in zip(samplers, BATCH.values(), strict=True)]
        inputs = torch.cat([kind.inputs.index_select(0, it) for kind, (it, _) in zip(kinds, drawn, strict=True)])
        targets = torch.cat([kind.targets[chosen] for kind, (chosen, _) in zip(kinds, drawn, strict=True)])
        turn_some(inputs, targets)
        across, down = torch.randint(3, (2,)).tolist()
        shifted = functional.pad(inputs, (1, 1, 1, 1), "replicate")[..., down : down + 32, across : across + 32]
        gain = torch.empty(len(inputs), 1, 1, 1).uniform_(0.85, 1.15) * INPUT_SCALE
        with torch.autocast("cpu", torch.bfloat16, enabled=arithmetic() == torch.bfloat16):
            logits = network((shifted * gain).to(arithmetic())).float()
        each = losses(logits, targets, commonness)
        weighed = each * torch.cat([weights for _, weights in drawn])[:, None]
        means = weighed.sum(0) / (targets != ANY).sum(0).clamp(min=1)
        (means * torch.tensor(SHARES)).sum().backward()
        hardness = (each.detach().sum(1) - each.detach()[:, 2]).split(list(BATCH.values()))
        for sampler, (chosen, _), part in zip(samplers, drawn, hardness, strict=True):
            sampler.record(chosen, part)
        take_step(steppers, rates, step, steps)
        recent += (means.detach() - recent) / min(step + 1, 200)
        if step % 500 == 0:
            print(f"print: step {step} of {steps}, losses {recent.numpy().round(3)}", file=sys.stderr, flush=True)
    return network.eval()


def report(model: Path, work: Path, commonness: Tensor) -> None:
    """Prints how the int8 model reads patches in the typefaces, scripts and pictures that were held out."""
    session = onnxruntime.InferenceSession(model)
    print("| Output | Patches | Right | Above 99% | Wrong among those |\n|---|---|---|---|---|")
    for kind in BATCH:
        patches = Patches.load(work, f"held-out-{kind}")
        (logits,) = session.run(None, {"patches": patches.inputs.numpy()})
        parts = (torch.from_numpy(logits).flatten(1) + commonness).split(list(GROUPS.values()), 1)
        for name, part, truth in zip(GROUPS, parts, patches.targets.unbind(1), strict=True):
            sure, right = part.softmax(1).amax(1)[truth != ANY] > 0.99, (part.argmax(1) == truth)[truth != ANY]
            if len(right) and name != "turn":
                print(
                    f"| {name} | {len(right)} | {right.float().mean():.2%} | {sure.sum()} | {(sure & ~right).sum()} |"
                )


def train(work: Path, model: Path, effort: float) -> None:
    kinds = [Patches.load(work, kind) for kind in BATCH]
    commonness = commonness_of(kinds[0])
    layers = fold(fit(kinds, commonness, effort))
    # A softmax ignores a shift, and centred logits fit the output's range.
    for values in (layers[-1].weight.data, bias_of(layers[-1]).data):
        for group in values.split(list(GROUPS.values())):
            group.sub_(group.mean(0))
    samples = [kind.inputs[torch.randint(len(kind.inputs), (1360,))] for kind in kinds]
    onnx.save(export(layers, PRINT, torch.cat(samples)), model)
    report(model, work, commonness)
