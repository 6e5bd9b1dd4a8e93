"""Compares the speaker's echo removal with WebRTC's, by the calls that are understood after each.

pip install livekit
python -m scripts.benchmark_echo KITCHEN_NOISE
"""

import argparse
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
from livekit import rtc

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
LOOK = 20 * FRAME


class WebRtcEcho:
    """At its best: it has already heard the same line in the same room, with the same delay."""

    def __init__(self, played, rehearsal):
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)
        for heard in (rehearsal, rehearsal, silence(0)):
            self._played = join([played, silence(5)])
            self.removed_from(heard)

    def removed_from(self, fresh, *, last=False):
        others = []
        for heard in fresh[: len(fresh) // FRAME * FRAME].reshape(-1, FRAME):
            played, self._played = self._played[:FRAME], self._played[FRAME:]
            self._module.process_reverse_stream(rtc.AudioFrame(pcm16(played), RATE, 1, FRAME))
            frame = rtc.AudioFrame(pcm16(heard), RATE, 1, FRAME)
            self._module.process_stream(frame)
            others.append(np.array(frame.data, np.float32) / 32768)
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
        for name, remover in (("Speex", Echo(line)), ("WebRTC", WebRtcEcho(line, echo))):
            understood[name, decibels] += is_understood(hearing, remover, heard)
    for (name, decibels), count in sorted(understood.items()):
        print(f"{name}, {decibels:+} dB over the referee: {count} of {len(calls)}")


if __name__ == "__main__":
    main()
