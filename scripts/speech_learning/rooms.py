"""What a throat, a room and a microphone do to a line. No recording of the benchmark's is used."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from facilitator.speech.audio import RATE, Samples, join, silence

_PEAK = 0.5  # As the recogniser scales what it hears.


def retold(sound: Samples, chance: Generator) -> Samples:
    """By a larger or a smaller speaker, and cut from the stream as an utterance is."""
    length = round(len(sound) * chance.uniform(0.87, 1.15))
    stretched = np.fft.irfft(np.fft.rfft(sound), length).astype(np.float32)
    return join([silence(chance.uniform(0.05, 0.35)), stretched, silence(chance.uniform(0, 0.2))])


def heard(sound: Samples, others: Sequence[Samples], chance: Generator) -> Samples:
    """`others` are the voices that may be talking elsewhere in the room."""
    sound = sound * _wavering(len(sound), 5, 3, chance)
    if chance.random() < 0.55:
        sound = _reverberating(sound, chance)
    if chance.random() < 0.75:
        noise = _noise(len(sound), others, chance)
        sound = sound + noise * np.std(sound) / np.std(noise) / 10 ** (chance.uniform(6, 32) / 20)
    sound = _through_a_microphone(sound, chance)
    if chance.random() < 0.15:
        sound = np.tanh(chance.uniform(1, 4) * sound / np.abs(sound).max())
    return (sound * _PEAK / np.abs(sound).max()).astype(np.float32)


def _wavering(length: int, turns: int, decibels: float, chance: Generator) -> Samples:
    levels = chance.normal(0, decibels, turns)
    return 10 ** (np.interp(np.linspace(0, turns - 1, length), range(turns), levels) / 20)


def _reverberating(sound: Samples, chance: Generator) -> Samples:
    length = round(chance.uniform(0.15, 0.7) * RATE)
    response = chance.normal(size=length) * 10 ** (-3 * np.arange(length) / length)
    response *= np.sqrt(chance.uniform(0.05, 1.2) / np.sum(response**2))
    response[0] = 1
    size = 1 << (len(sound) + length).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]


def _noise(length: int, others: Sequence[Samples], chance: Generator) -> Samples:
    """A hum or a hiss, with some of: distant talk, and things being put down."""
    spectrum = np.fft.rfft(chance.normal(size=length))
    spectrum *= np.arange(20, len(spectrum) + 20) ** -chance.uniform(0, 1.1)
    noise = np.fft.irfft(spectrum * _wavering(len(spectrum), 24, 4, chance), length)
    noise *= _wavering(length, 8, 3, chance) / np.std(noise)
    if chance.random() < 0.35:
        for _ in range(chance.integers(2, 6)):
            voice = np.resize(others[chance.integers(len(others))], length)
            noise += np.roll(voice, chance.integers(length)) / (np.std(voice) + 1e-6)
    for _ in range(chance.integers(4) * (chance.random() < 0.4)):
        start = chance.integers(length)
        seconds = np.arange(length - start) / RATE
        ring = np.sin(2 * np.pi * chance.uniform(800, 6000) * seconds)
        knock = ring + chance.random() * chance.normal(size=len(seconds))
        noise[start:] += chance.uniform(2, 10) * knock * np.exp(-seconds * chance.uniform(15, 120))
    return noise


def _through_a_microphone(sound: Samples, chance: Generator) -> Samples:
    spectrum, hertz = np.fft.rfft(sound), np.fft.rfftfreq(len(sound), 1 / RATE)
    gain = _wavering(len(spectrum), 12, chance.uniform(0, 6), chance)
    if chance.random() < 0.3:  # A headset that is also playing has the range of a telephone.
        gain /= 1 + (hertz / chance.uniform(3300, 4200)) ** 40
    if chance.random() < 0.3:
        gain *= 1 - 1 / (1 + (hertz / chance.uniform(80, 400)) ** 4)
    return np.fft.irfft(spectrum * gain, len(sound))
