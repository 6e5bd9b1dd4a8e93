"""What this project has learnt on top of a published model."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray


def changes(weights: Traversable) -> Iterator[NDArray[np.float32]]:
    """What to add to each of the model's matrices, in the order that it uses them.

    Each is saved as the product of two narrow ones, as in LoRA (Hu and others, 2021).
    """
    with weights.open("rb") as file, np.load(file) as saved:
        for at in range(sum(name.startswith("down_") for name in saved)):
            yield saved[f"down_{at}"].astype(np.float32) @ saved[f"up_{at}"].astype(np.float32)
