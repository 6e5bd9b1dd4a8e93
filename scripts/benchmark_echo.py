"""Compares the speaker's echo removal with two libraries', by the calls understood after each.

pip install livekit pyaec
python -m scripts.benchmark_echo KITCHEN_NOISE
"""

import argparse
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
from livekit import rtc
from pyaec import Aec

from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.talking_over import TalkingOver
from facilitator.language.wake import WAKE
from facilitator.speech.audio import RATE, join, pcm16, read_audio, silence
from facilitator.speech.echo import Echo
from facilitator.speech.voice import Voice
from scripts.benchmark_speech import CALLS, LINE, REPORTED_VOICES
from scripts.speech_trials import LOUDNESS, in_a_room
from tests.voices import speak

FRAME = RATE // 100
LOOK, ROOM = 20 * FRAME, 40 * FRAME


def webrtc():
    module = rtc.AudioProcessingModule(echo_cancellation=True)

    def cancel(heard, played):
        module.process_reverse_stream(rtc.AudioFrame(played, RATE, 1, FRAME))
        module.process_stream(frame := rtc.AudioFrame(heard, RATE, 1, FRAME))
        return frame.data

    return cancel


def speex():
    canceller = Aec(FRAME, ROOM, RATE, enable_preprocess=False)
    return lambda *sounds: canceller.cancel_echo(*(np.frombuffer(each, "<i2") for each in sounds))


class LibraryEcho:
    """At its best: it has already heard the same line in the same room, with the same delay."""

    def __init__(self, cancel, played, rehearsal):
        self._cancel = cancel
        for heard in (rehearsal, rehearsal, silence(0)):
            self._played = join([played, silence(5)])
            self.removed_from(heard)

    def removed_from(self, fresh, *, last=False):
        others = []
        for heard in fresh[: len(fresh) // FRAME * FRAME].reshape(-1, FRAME):
            played, self._played = self._played[:FRAME], self._played[FRAME:]
            others.append(np.array(self._cancel(pcm16(heard), pcm16(played)), np.float32) / 32768)
        return join(others)


def is_understood(hearing, echo, heard):
    room = TalkingOver(hearing, LINE, skippable=False)
    room.now_playing(echo)
    for start in range(0, len(heard), LOOK):
        room.add(heard[start : start + LOOK])
        if room.listen():
            return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kitchen", type=Path)
    kitchen, chance = read_audio(parser.parse_args().kitchen), np.random.default_rng(0)
    hearing, understood = Hearing.load("moonshine", WAKE, print), Counter()
    with Voice() as voice:
        line = voice.render(LINE)
    calls = [speak(" ".join(call).strip(), voice) for call in CALLS for voice in REPORTED_VOICES]
    for decibels, call in product((6, 0, -6), calls):
        echo = in_a_room(join([silence(0.07), np.tanh(line)]), kitchen, chance)
        echo *= LOUDNESS / echo.std()
        player = join([silence(1.3), call * LOUDNESS / call.std() * 10 ** (decibels / 20)])
        heard = echo + join([player, silence(10)])[: len(echo)]
        removers = {each.__name__: LibraryEcho(each(), line, echo) for each in (webrtc, speex)}
        for name, remover in {"least squares": Echo(line), **removers}.items():
            understood[name, decibels] += is_understood(hearing, remover, heard)
    for (name, decibels), count in sorted(understood.items()):
        print(f"{name}, {decibels:+} dB over the referee: {count} of {len(calls)}")


if __name__ == "__main__":
    main()
