"""The two networks. Every layer is an unpadded convolution, which tract runs on integer kernels."""

from dataclasses import dataclass

from torch import nn

CLASSES = 20
TURNS = 8
EMPTY, FIRST_WRITTEN, OTHER = 0, 10, 19
# The real value of one step of the int8 input; its spread is then about 1.
INPUT_SCALE = 1 / 24


@dataclass(frozen=True)
class Design:
    """A network's shape and how it is trained."""

    name: str
    side: int
    # Channels, kernel size and stride of each hidden layer.
    layers: tuple[tuple[int, int, int], ...]
    tells_turn: bool
    # How many patches it is shown in all, and how many at a time.
    samples: int
    batch: int
    # How often a printed digit is shown, compared with any other patch.
    print_share: float

    def build(self) -> nn.Sequential:
        modules: list[nn.Module] = []
        inputs = 1
        for channels, kernel, stride in self.layers:
            modules += [nn.Conv2d(inputs, channels, kernel, stride, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
            inputs = channels
        return nn.Sequential(*modules, nn.Conv2d(inputs, CLASSES + TURNS * self.tells_turn, 1), nn.Flatten())


SMALL = Design(
    name="digits",
    side=32,
    layers=((16, 4, 2), (32, 3, 2), (80, 3, 2), (128, 3, 1), (96, 1, 1)),
    tells_turn=True,
    samples=9_000_000,
    batch=256,
    print_share=1.0,
)
LARGE = Design(
    name="handwriting",
    side=40,
    layers=((32, 4, 2), (48, 3, 2), (64, 3, 1), (80, 3, 1), (96, 3, 1), (192, 3, 1)),
    tells_turn=False,
    samples=5_000_000,
    batch=256,
    print_share=0.6,
)
