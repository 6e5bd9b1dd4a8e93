import numpy as np
import pytest

from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.echo import Echo
from tests.voices import VOICES, speak


def without_echo(heard, played):
    echo = Echo(played)
    chunks = (heard[at : at + 500] for at in range(0, len(heard), 500))
    return join([*map(echo.removed_from, chunks), echo.removed_from(silence(0), last=True)])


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
    alone = without_echo(player, silence(0))  # The canceller also filters out the lowest notes.
    assert decibels(alone, player) > -4
    assert decibels(without_echo(echo + player, line) - alone, alone) < -5


@pytest.mark.parametrize("slip", [-2000, 2000])
def test_it_recovers_when_the_sound_device_slips(line, slip):
    heard = 0.5 * join([silence(0.2), line[:RATE], line[RATE + slip :]])
    assert decibels(without_echo(heard, line)[3 * RATE :], heard[3 * RATE :]) < -15


@pytest.mark.parametrize("seconds", [0, 0.01, 1])
def test_silence_stays_silence(line, seconds):
    left = without_echo(silence(seconds), line)
    assert (len(left), left.any()) == (round(seconds * RATE), False)


def test_what_the_canceller_leaves_after_a_line_is_not_taken_for_a_voice(line):
    played = join([line[: 2 * RATE], silence(0.25)])
    echo = Echo(played)
    echo.removed_from(0.3 * played, last=True)
    assert echo.end_unless_echo(RATE // 4) is None
