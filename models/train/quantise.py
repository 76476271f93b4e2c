"""From a trained network to an int8 ONNX file.

tract runs integer kernels only for QLinearConv with signed bytes, and fastest with one scale a tensor.
"""

from itertools import pairwise
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from networks import INPUT_SCALE, Design

# The logits' step and zero point. They span -16 to 32, so no probability is capped.
LOGIT_SCALE, LOGIT_ZERO = 3 / 16, -43
# The share of a layer's activations that may saturate.
SATURATED = 2e-6


def bias_of(layer: nn.Conv2d) -> Tensor:
    assert layer.bias is not None
    return layer.bias


def fold(network: nn.Sequential) -> list[nn.Conv2d]:
    """The convolutions, with batch normalisation folded in."""
    convolutions = [module for module in network if isinstance(module, nn.Conv2d)]
    norms = [module for module in network if isinstance(module, nn.BatchNorm2d)]
    return [convolutions[0], *map(fuse_conv_bn_eval, convolutions[1:], norms), convolutions[-1]]


def equalise(layers: list[nn.Conv2d]) -> None:
    """Rescales channels between neighbouring layers, so that one scale suits all of a layer's weights."""
    for first, second in [*pairwise(layers)] * 2:
        factor = (second.weight.abs().amax((0, 2, 3)) / first.weight.abs().amax((1, 2, 3))).sqrt()
        factor = (factor / factor.median()).clamp(0.25, 4)
        first.weight.mul_(factor.view(-1, 1, 1, 1))
        bias_of(first).mul_(factor)
        second.weight.div_(factor.view(1, -1, 1, 1))


def activations(layers: list[nn.Conv2d], inputs: Tensor) -> list[Tensor]:
    """The output of each layer; the last is the logits."""
    outputs = [inputs * INPUT_SCALE]
    for layer in layers[:-1]:
        outputs.append(layer(outputs[-1]).relu())
    return [*outputs[1:], layers[-1](outputs[-1]).flatten(1)]


def ceiling(values: Tensor) -> float:
    """The largest activation that is kept apart from the others."""
    return values.flatten().topk(1 + int(values.numel() * SATURATED)).values[-1].item()


@torch.no_grad()
def export(layers: list[nn.Conv2d], design: Design, samples: Tensor) -> onnx.ModelProto:
    """Folded layers as int8, with ranges that suit these patches."""
    equalise(layers)
    hidden = activations(layers, samples[:4096])[:-1]
    # With its zero point at the bottom of the range, saturation is the ReLU.
    ranges = [(INPUT_SCALE, 0), *((ceiling(values) / 255, -128) for values in hidden), (LOGIT_SCALE, LOGIT_ZERO)]
    constants: list[TensorProto] = []

    def constant(value: Any, kind: type) -> str:
        constants.append(numpy_helper.from_array(np.asarray(value).astype(kind), f"constant{len(constants)}"))
        return str(constants[-1].name)

    def scaling(scale: float, zero: int) -> list[str]:
        return [constant(scale, np.float32), constant(zero, np.int8)]

    nodes, source = [], "patches"
    for index, layer in enumerate(layers):
        step = layer.weight.abs().max().item() / 127
        weights = constant((layer.weight / step).round().contiguous(), np.int8)
        bias = constant((bias_of(layer) / (step * ranges[index][0])).round(), np.int32)
        inputs = [source, *scaling(*ranges[index]), weights, *scaling(step, 0), *scaling(*ranges[index + 1]), bias]
        source = f"layer{index}"
        nodes.append(
            helper.make_node(
                "QLinearConv", inputs, [source], source, kernel_shape=layer.kernel_size, strides=layer.stride
            )
        )
    nodes.append(helper.make_node("DequantizeLinear", [source, *scaling(*ranges[-1])], ["logits"], "logits"))
    graph = helper.make_graph(
        nodes,
        design.name,
        [helper.make_tensor_value_info("patches", TensorProto.INT8, ["N", 1, design.side, design.side])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["N", layers[-1].out_channels, 1, 1])],
        constants,
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    onnx.checker.check_model(model)
    return model
