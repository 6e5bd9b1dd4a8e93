"""PortAudio picks its devices as it loads, so each test runs in a process of its own."""

import os
import subprocess
import sys
from textwrap import dedent

import numpy as np
import pytest

from tests.speech.sounds import pitch, tone, words
from tests.voices import pulse_room, speak

PRELUDE = """
import sys
import numpy as np
from facilitator.speech.audio import RATE, join
from facilitator.speech.devices import Loudspeaker, Microphone
"""


def start(code, env, folder):
    return subprocess.Popen(
        [sys.executable, "-uc", PRELUDE + dedent(code)],
        env=os.environ | env,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def output(process):
    try:
        return process.communicate(timeout=60)[0]
    finally:
        process.kill()


def test_a_player_in_the_room_is_understood(tmp_path, recogniser):
    listen = """
        from facilitator.speech.utterances import Utterances
        utterances = Utterances()
        with Microphone() as microphone:
            microphone.read(timeout=30)
            print("listening")
            while not (heard := utterances.feed(microphone.read(timeout=30))):
                pass
        np.save("heard", heard[0])
    """
    with pulse_room(tmp_path) as room:
        listener = start(listen, room.env, tmp_path)
        assert listener.stdout.readline() == "listening\n"
        room.play(speak("Referee, against Tiger"))
        assert output(listener) == ""
    heard = recogniser.hear(np.load(tmp_path / "heard.npy"), ["Referee, against Tiger"])
    assert words(heard) == "referee against tiger"


def test_a_sound_is_played_in_full_and_its_echo_can_be_discarded(tmp_path):
    np.save(tmp_path / "tone", tone(440, 1))
    play_twice = """
        def catch_up():
            while (chunk := microphone.read(timeout=0)) is not None:
                yield chunk

        def listen():
            return join(microphone.read(timeout=30) for _ in range(20))

        with Microphone() as microphone:
            Loudspeaker().play(np.load("tone.npy"))
            np.save("kept", join([*catch_up(), listen()]))
            Loudspeaker().play(np.load("tone.npy"))
            microphone.discard()
            np.save("left", listen())
    """
    with pulse_room(tmp_path) as room:
        assert output(start(play_twice, room.env, tmp_path)) == ""
    kept, left = np.load(tmp_path / "kept.npy"), np.load(tmp_path / "left.npy")
    assert pitch(kept) == pytest.approx(440, abs=5)
    seconds_kept, seconds_left = (np.sum(s**2) / np.sum(tone(440, 1) ** 2) for s in (kept, left))
    assert seconds_kept == pytest.approx(1, abs=0.1)
    assert seconds_left < 0.5


def test_a_microphone_that_goes_away_is_a_fault(tmp_path):
    listen = """
        with Microphone() as microphone:
            print("listening")
            while True:
                microphone.read(timeout=0.1)
    """
    with pulse_room(tmp_path) as room:
        listener = start(listen, room.env, tmp_path)
        assert listener.stdout.readline() == "listening\n"
    assert "Fault: The microphone stopped" in output(listener)


@pytest.mark.parametrize(
    ("code", "device"),
    [("with Microphone(): pass", "microphone"), ("Loudspeaker()", "loudspeaker")],
)
def test_no_device_is_a_fault(tmp_path, code, device):
    with pulse_room(tmp_path) as room:
        pass  # Once it has closed, its settings lead to no device at all.
    assert f"Fault: No working {device} was found" in output(start(code, room.env, tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere sounddevice brings PortAudio.")
def test_no_portaudio_is_a_fault(tmp_path):
    code = """
        import ctypes.util
        ctypes.util.find_library = lambda name: None
        Loudspeaker()
    """
    assert "Fault: PortAudio is not installed" in output(start(code, {}, tmp_path))
