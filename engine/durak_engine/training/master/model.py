"""One of the nets in PyTorch, with its optimisers."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

import torch

from durak_engine.bots.learnt.features import Bits
from durak_engine.bots.learnt.network import Array, Network

_OUTPUTS = ("holds", "score", "ending")
_WEIGHT_DECAY = 0.05


class Model(Network):
    """Computes with copies of `exact` at a lower precision, which is twice as fast."""

    def __init__(self, layers: Mapping[str, tuple[int, int]], seed: int, precision: str) -> None:
        generator = torch.Generator().manual_seed(seed)
        self.precision = getattr(torch, precision)
        self.exact = {}
        for name, (inputs, outputs) in layers.items():
            spread = (0.1 if name in _OUTPUTS else 1.4) / sqrt(inputs)
            self.exact[name] = spread * torch.randn(inputs, outputs, generator=generator)
            self.exact[f"{name}_bias"] = torch.zeros(outputs)
        hidden = [name for name in layers if name not in _OUTPUTS]
        self._optimisers = [
            torch.optim.Muon(
                [self.exact[name] for name in hidden],
                weight_decay=_WEIGHT_DECAY,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([self.exact[name] for name in self.exact if name not in hidden]),
        ]
        self._copy_weights()

    def tensor(self, bits: Bits) -> Array:
        return torch.from_numpy(bits).to(self.precision)

    def step(self, rate: float) -> None:
        """Follow the gradients that have gathered since the last step."""
        for name, exact in self.exact.items():
            exact.grad = self.weights[name].grad.float()
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self._copy_weights()

    def state(self) -> dict[str, Any]:
        return {"exact": self.exact, "optimisers": [each.state_dict() for each in self._optimisers]}

    def restore(self, state: dict[str, Any]) -> None:
        for name, exact in self.exact.items():
            exact.copy_(state["exact"][name])
        for optimiser, stored in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(stored)
        self._copy_weights()

    def _copy_weights(self) -> None:
        self.weights = {
            name: exact.to(self.precision, copy=True).requires_grad_()
            for name, exact in self.exact.items()
        }

    def _linear(self, layer: str, inputs: Array) -> Array:
        return torch.addmm(self.weights[f"{layer}_bias"], inputs, self.weights[layer])

    def _relu(self, values: Array) -> Array:
        return values.relu_()

    def _rows(self, values: Array, rows: Array) -> Array:
        return values.index_select(0, rows)
