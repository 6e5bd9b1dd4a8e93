"""Tuning a published model by adding the product of two narrow matrices to each of its own.

The method is LoRA (Hu and others, 2021). `facilitator.tuning` reads what is saved.
"""

import torch
from torch import Tensor, nn

HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class _Tuned(nn.Module):
    def __init__(self, fixed: nn.Linear, rank: int) -> None:
        super().__init__()
        self.fixed = fixed
        self.down = nn.Linear(fixed.in_features, rank, bias=False)
        self.up = nn.Linear(rank, fixed.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, vectors: Tensor) -> Tensor:
        return self.fixed(vectors) + self.up(self.down(vectors))


def make_tunable(model: nn.Module, rank: int) -> None:
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear):
            model.set_submodule(name, _Tuned(layer, rank))


def tuning(model: nn.Module) -> dict[str, Tensor]:
    tuned = [layer for layer in model.modules() if isinstance(layer, _Tuned)]
    return {
        **{f"down_{at}": layer.down.weight.T for at, layer in enumerate(tuned)},
        **{f"up_{at}": layer.up.weight.T for at, layer in enumerate(tuned)},
    }
