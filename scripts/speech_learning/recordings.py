"""The spoken lines, kept in a folder because they are slow to make."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from facilitator.speech.audio import Samples
from scripts.speech_learning.lines import Lines

_QUIET = 0.01


class Recording(NamedTuple):
    line: str
    sound: Samples


def recorded(folder: Path, count: int, speak: Callable[[str, Random], Samples]) -> list[Recording]:
    folder.mkdir(parents=True, exist_ok=True)
    lines, found = Lines(Random(folder.name)), []
    for number in range(count):
        line, file = lines.one(), folder / f"{number}.npz"
        if not file.exists():
            sound = speak(line, Random(number))
            loud = np.flatnonzero(np.abs(sound) > _QUIET * np.abs(sound).max())
            np.savez(file, line=line, sound=sound[loud[0] : loud[-1]].astype(np.float16))
        with np.load(file) as saved:
            found.append(Recording(str(saved["line"]), saved["sound"].astype(np.float32)))
    return found
