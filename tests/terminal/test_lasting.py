"""A game outlasts its process, and the program outlasts its checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from random import Random

from tests.terminal.program import Conversation, run

CHECKOUT = Path(__file__).parents[2]


def test_kill_nine_at_any_moment_loses_no_answered_move():
    chance, answered, sent = Random(9), [], 0
    arguments = ("play", "soap", "--players", "Ana,Ben", "--option", "rounds=1000")
    with Conversation(*arguments) as game:
        for seat in ("Ana", "Ben"):
            game.send(f"{seat}: quick")
            game.read()
    for _ in range(6):
        with Conversation("resume") as game:
            for _ in range(chance.randrange(3)):
                game.take_first_offer(words := f"Sentence {(sent := sent + 1)}.")
                assert game.read()["ok"]
                answered.append(words)
            # Several moves at once, so that the kill falls before, in and after a save.
            first = game.report["offers"][0]["seat"]
            order = [first, {"Ana": "Ben", "Ben": "Ana"}[first]] * 4
            batch = [f"Sentence {(sent := sent + 1)}." for _ in order]
            game.send(
                "\n".join(f"{seat}: {words}" for seat, words in zip(order, batch, strict=True))
            )
            time.sleep(chance.uniform(0, 0.04))
            game.process.kill()
            answers = [line for line in game.process.stdout if line.endswith("\n")]
            assert all(json.loads(answer)["ok"] for answer in answers)
            answered += batch[: len(answers)]
    with Conversation("resume") as game:
        game.send("Ana: recap")
        recap = game.read()["said"][0]["text"]
    assert answered
    assert [recap.count(words) for words in answered] == [1] * len(answered)


def test_a_wheel_installed_outside_the_checkout_plays_soap(tmp_path):
    def python(*arguments, executable=sys.executable):
        subprocess.run([executable, *arguments], check=True, capture_output=True, cwd=tmp_path)

    python("-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", CHECKOUT)
    python("-m", "venv", "--without-pip", "env")
    (wheel,) = (tmp_path / "dist").iterdir()
    python("-m", "pip", "--python", "env/bin/python", "install", "--no-deps", "--no-index", wheel)
    # The dependencies are borrowed. A folder named in a .pth file does not bring its own .pth
    # files along, so the editable install of the checkout stays out of reach.
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    where = {"cwd": tmp_path, "env": env}
    found = "import facilitator; print(facilitator.__file__)"
    assert str(packages) in run("-c", found, command=[tmp_path / "env/bin/python"], **where).stdout

    command = [tmp_path / "env/bin/facilitator"]
    with Conversation("play", "soap", "--players", "Ana,Ben", command=command, **where) as game:
        for turn in range(100):
            if not game.report["over"]:
                game.take_first_offer(f"words {turn}")
                assert game.read()["ok"]
        assert game.report["board"]["winners"] == ["Ana", "Ben"]
