"""Counts what each game asks of four newcomers, in each channel. docs/figures.md has the method.

python -m scripts.benchmark_newcomers [--beside CHECKOUT] [--game soap] [--channel aloud]
"""

import argparse
import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from facilitator.games import GAMES
from scripts.newcomers.channels import CHANNELS
from scripts.newcomers.guests import Guests

WORDS_A_MINUTE = 150
OPTIONS = {"soap": ["rounds=4"]}
MEASURES = {
    "inputs": "most inputs from one player before the story",
    "turn": "a plain turn",
    "claim": "a claim",
    "contest": "a contest",
    "prompt": "words in a routine prompt",
}


def measure(game, channel_name):
    channel = CHANNELS[channel_name]()
    with channel.playing(game, OPTIONS.get(game, [])):
        figures = Guests(game, channel).play()
    parts = [f"{name} {figures[key]:g}" for key, name in MEASURES.items() if key in figures]
    if figures["words"]:
        parts.append(f"{figures['words'] / WORDS_A_MINUTE:.1f} minutes to the story")
    return "; ".join(parts)


def measure_beside(checkout, games, channels):
    """These scripts, with the other checkout's package and test helpers."""
    with TemporaryDirectory() as folder:
        Path(folder, "scripts").mkdir()
        for own in (Path(__file__), Path(__file__).with_name("newcomers")):
            Path(folder, "scripts", own.name).symlink_to(own)
        command = [sys.executable, "-m", __spec__.name, "--game", *games, "--channel", *channels]
        path = os.pathsep.join([folder, str(checkout.resolve())])
        subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": path}, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--channel", nargs="+", choices=CHANNELS, default=list(CHANNELS))
    parser.add_argument("--beside", type=Path, help="an older checkout, to measure as well")
    wanted = parser.parse_args()
    for game, channel in product(wanted.game, wanted.channel):
        with (
            TemporaryDirectory() as home
        ):  # Or the guests would be known, and spared their lessons.
            os.environ["FACILITATOR_HOME"] = home
            print(f"{game}, {channel}: {measure(game, channel)}", flush=True)
    if wanted.beside:
        print(f"In {wanted.beside}:", flush=True)
        measure_beside(wanted.beside, wanted.game, wanted.channel)


if __name__ == "__main__":
    main()
