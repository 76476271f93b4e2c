"""The three networks. Every layer is an unpadded convolution, which tract runs on integer kernels."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

# The real value of one step of the int8 input; its spread is then about 1.
INPUT_SCALE = 1 / 24


class Convolution(nn.Conv2d):
    """Trains as a matrix product where that is several times quicker: on one channel, or with one output place."""

    def forward(self, input: Tensor) -> Tensor:
        (size, _), (stride, _) = self.kernel_size, self.stride
        if self.in_channels == 1:
            windows = input[:, 0].unfold(1, size, stride).unfold(2, size, stride).flatten(3)
        elif input.shape[2] == size:
            windows = input.permute(0, 2, 3, 1).reshape(len(input), 1, 1, -1)
        else:
            return super().forward(input)
        return functional.linear(windows, self.weight.permute(0, 2, 3, 1).flatten(1), self.bias).permute(0, 3, 1, 2)


@dataclass(frozen=True)
class Design:
    """A network's shape and how it is trained."""

    name: str
    side: int
    # Channels, kernel size and stride of each hidden layer.
    layers: tuple[tuple[int, int, int], ...]
    outputs: int
    # How many patches it is shown in all.
    samples: int

    def build(self) -> nn.Sequential:
        (inputs, kernel, stride), *rest = self.layers
        # The input is normalised already, so the first layer needs no batch normalisation.
        modules: list[nn.Module] = [Convolution(1, inputs, kernel, stride), nn.ReLU()]
        for channels, kernel, stride in rest:
            modules += [
                Convolution(inputs, channels, kernel, stride, bias=False),
                nn.BatchNorm2d(channels),
                nn.ReLU(True),
            ]
            inputs = channels
        network = nn.Sequential(*modules, Convolution(inputs, self.outputs, 1), nn.Flatten())
        network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        return network


PRINT = Design(
    name="print",
    side=32,
    layers=((16, 4, 2), (32, 3, 2), (64, 3, 1), (128, 3, 2), (192, 2, 1)),
    outputs=102,
    samples=11_000_000,
)
HANDWRITING = Design(
    name="handwriting",
    side=40,
    layers=((16, 4, 2), (48, 3, 2), (64, 3, 1), (80, 3, 1), (96, 3, 1), (192, 3, 1)),
    outputs=20,
    samples=3_000_000,
)
MARKS = Design(
    name="marks",
    side=24,
    layers=((24, 4, 2), (48, 3, 2), (80, 3, 1), (160, 3, 1)),
    outputs=24,
    samples=6_000_000,
)
