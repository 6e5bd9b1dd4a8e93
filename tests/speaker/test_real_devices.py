"""The command itself on a real sound server, where its own voice reaches its microphone."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import pairwise

from facilitator.store import Store
from tests.speaker.table import said
from tests.voices import PROMPTLY, moonshine_folder, pulse_room

PATIENCE = 90
_IGNORED = 25
"""After this many seconds a player supposes that they were not heard."""
_BETWEEN_SENTENCES = 1

# The start of each question, and the answer. Its own lines hold "stock", "done" and "cost 1".
EVENING = [
    ("What shall we play?", "Char Gen."),
    ("First player", "Robert."),
    ("I heard: Robert", "Yes."),
    ("Next player?", "Call sign."),
    ("Next player?", "That's everyone."),
    ("Any house rules?", "No thanks."),
    ("Shall I write down", "No thanks."),
    ("Robert, name any quality", "Referee, stock."),
    ("Tiger, tell us why", "Cost three."),
    ("Tiger, next quality", "She can talk to bees. Referee, done."),
    ("Robert, tell us why", "Referee, cost three."),
    ("Robert, next quality", "Referee, stock."),
    ("Tiger, tell us why", "Three."),
    ("Tiger, next quality", "Referee, done."),
    ("Robert, tell us why", "Cost one."),
    ("What is this character called?", "Referee, done."),
    ("So what game was this?", "Referee, done."),
    ("Another game?", "No thanks."),
]


class Program:
    def __init__(self, process, log):
        self.process, self._log, self._read, self._heard = process, log, 0, 0

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def expect(self, text):
        assert self._comes(lambda: self._has_said(text), PATIENCE), self.output
        self._read = self.output.index(text, self._read) + len(text)

    def answer(self, room, question, reply, then):
        """A busy machine loses sound, so the player tries again until the referee goes on."""
        called = reply if "Referee" in reply else f"Referee, {reply}"
        first, again = said(reply), said(called)
        self.expect(question)
        self._comes(room.sounding, _IGNORED)
        tries = 0

        def went_on():
            return self._has_said(then) if then else self._ended()

        for sound in (first, *[again] * 4):
            self._comes(lambda: not self._comes(room.sounding, _BETWEEN_SENTENCES), PATIENCE)
            if tries and went_on():  # It was only slow, and this would answer its next question.
                break
            room.play(sound)
            tries += 1
            if self._comes(went_on, _IGNORED):
                break
        assert went_on(), self.output
        before, self._heard = self._heard, self.output.count("\nHeard ")
        sentences = tries * len(reply.split(". "))  # Each may be heard by itself.
        assert self._heard - before <= sentences, f"it obeyed its own voice:\n{self.output}"

    def _has_said(self, text):
        return text in self.output[self._read :]

    def _ended(self):
        return self.process.poll() is not None

    def _comes(self, condition, seconds):
        deadline = time.monotonic() + seconds
        while not condition():
            if self._ended() or time.monotonic() > deadline:
                return condition()
            time.sleep(0.1)
        return True


@contextmanager
def speaker(room, folder, *arguments):
    brief = ["--option", "speed=200", "--option", "lessons=off"]
    command = [*PROMPTLY, sys.executable, "-m", "facilitator", "speaker", *brief, *arguments]
    env = os.environ | room.env | {"FACILITATOR_MOONSHINE_MODEL": str(moonshine_folder())}
    env["FACILITATOR_VOSK_MODEL"] = os.environ.get("FACILITATOR_TEST_VOSK", "")
    log = folder / "output"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        yield Program(process, log)
    finally:
        process.kill()
        process.wait()


def test_a_game_from_its_choice_to_its_end_with_no_keyboard(tmp_path):
    with pulse_room(tmp_path) as room, speaker(room, tmp_path) as program:
        for (question, reply), (then, _) in pairwise([*EVENING, (None, None)]):
            program.answer(room, question, reply, then)
        assert program.process.wait(PATIENCE) == 0
    assert re.findall(r"^\d\. .*, cost (\d)\.$", program.output, re.MULTILINE) == list("3331")
    (saved,) = Store().summaries()
    assert (saved.game, saved.seats, saved.over) == ("chargen", ["Robert", "Tiger"], True)
    assert {file.suffix for file in (tmp_path / "home").rglob("*.*")} <= {
        *(".db", ".db-wal", ".db-shm", ".lock", ".md", ".html")
    }, "no sound is kept"


def test_a_device_that_is_unplugged_and_plugged_back_in_loses_no_game(tmp_path):
    with pulse_room(tmp_path) as room:
        pass
    arguments = ("chargen", "--players", "Tiger,Panda", "--engine", "moonshine", "--no-transcribe")
    with speaker(room, tmp_path, *arguments) as program:
        assert program.process.wait(PATIENCE) == 1
    assert "No working loudspeaker was found" in program.output
    assert Store().summaries() == []

    with ExitStack() as running:
        with pulse_room(tmp_path) as room:
            program = running.enter_context(speaker(room, tmp_path, *arguments))
            program.answer(room, "Tiger, name any quality", "Referee, stock.", "From stock")
        program.expect("Nothing is lost")
        with pulse_room(tmp_path):
            program.expect("Panda, tell us why")
            program.process.send_signal(signal.SIGINT)
            assert program.process.wait(PATIENCE) == 0
    (saved,) = Store().summaries()
    assert f"facilitator speaker --table {saved.id}" in program.output
