import numpy as np
import pytest

from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.echo import without_echo
from tests.voices import VOICES, speak


def decibels(sound, reference):
    return 20 * np.log10(np.std(sound) / np.std(reference))


@pytest.fixture(scope="module")
def line():
    return speak("A cost is one, two or three tokens from the pool, and each needs a reason.")


@pytest.fixture(scope="module")
def echo(line):
    """From the middle of the line, off three walls."""
    walls = np.zeros(RATE // 10)
    walls[[0, 310, 800, 1500]] = 0.5, -0.3, 0.2, 0.1
    return np.convolve(line, walls)[12_345:][: RATE * 5 // 2].astype(np.float32)


def test_its_own_voice_is_taken_out(line, echo):
    assert decibels(without_echo(echo, line), echo) < -15


def test_a_player_who_talks_over_it_is_left_in(line, echo):
    player = join([silence(0.5), speak("Pause the game", VOICES[1]), silence(2)])[: len(echo)]
    player *= np.std(echo) / np.std(player) / 2
    assert decibels(without_echo(echo + player, line) - player, player) < -5


@pytest.mark.parametrize("seconds", [0, 0.01, 1])
def test_silence_stays_silence(line, seconds):
    left = without_echo(silence(seconds), line)
    assert (len(left), left.any()) == (round(seconds * RATE), False)
