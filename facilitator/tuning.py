"""What this project has learnt on top of a published model."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float32]


def changes(weights: Traversable) -> Iterator[tuple[Matrix, Matrix]]:
    """What to add to each of the model's matrices, in the order that it uses them.

    Each change is the product of two narrow matrices, as in LoRA (Hu and others, 2021).
    """
    with weights.open("rb") as file, np.load(file) as saved:
        for at in range(sum(name.startswith("down_") for name in saved)):
            yield saved[f"down_{at}"].astype(np.float32), saved[f"up_{at}"].astype(np.float32)
