"""How the convolutional networks take their steps."""

import torch
from torch import Tensor, nn


def optimisers(network: nn.Sequential) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers, where it learns in far fewer steps, and AdamW for the rest."""
    hidden = [module.weight for module in network if isinstance(module, nn.Conv2d)][1:-1]
    rest = [parameter for parameter in network.parameters() if all(parameter is not other for other in hidden)]
    return [Muon(hidden, rate=0.02, decay=0.02), torch.optim.AdamW(rest, 4e-3, weight_decay=0.01, fused=True)]


def take_step(steppers: list[torch.optim.Optimizer], rates: list[float], step: int, steps: int) -> None:
    """Each rate rises over the first 100 steps, and then falls evenly to nothing."""
    for stepper, rate in zip(steppers, rates, strict=True):
        stepper.param_groups[0]["lr"] = rate * min((step + 1) / 100, 1 - step / steps)
        stepper.step()
        stepper.zero_grad()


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
