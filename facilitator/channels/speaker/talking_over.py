"""Listening while the referee speaks, for a call or for "got it"."""

from collections import deque
from enum import Enum, auto
from itertools import groupby

import numpy as np

from facilitator.channels.speaker.hearing import Hearing
from facilitator.language.wording import wording_for
from facilitator.speech.audio import RATE, Samples, join, silence
from facilitator.speech.echo import Echo
from facilitator.speech.transcript import letters
from facilitator.speech.utterances import Utterances

_LONGEST_CALL = round(1.8 * RATE)
_SHORTEST_CALL = round(0.65 * RATE)  # With the quiet before it.
_LONG_LINE = 100  # Letters. A shorter line is over before anyone could tire of it.


class Cut(Enum):
    CALL = auto()
    PAUSE = auto()
    ENOUGH = auto()


class TalkingOver:
    """For one line. Sound is added on the loop, and listened to off it."""

    def __init__(self, hearing: Hearing, line: str, *, skippable: bool) -> None:
        self._hearing = hearing
        self._utterances = Utterances()
        self._echo: Echo | None = None
        self._waiting: deque[tuple[Echo, Samples, bool]] = deque()
        self._latest = silence(0)
        enough = wording_for(None).script.speech["heard_enough"]
        long = skippable and len(line) >= _LONG_LINE
        self._enough = [each for each in enough if long and letters(each) not in letters(line)]

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

    def now_playing(self, echo: Echo | None) -> None:
        """With no echo to remove, it does not listen."""
        self._echo = echo

    def add(self, fresh: Samples, *, last: bool = False) -> None:
        """`last` is the end of a sentence."""
        if self._echo and (len(fresh) or last):
            self._waiting.append((self._echo, fresh, last))

    def listen(self) -> Cut | None:
        said = self._utterances.feed(self._take())
        said += [self._utterances.so_far()] if self._utterances.speaking else []
        for sound in said:
            latest = sound[-_LONGEST_CALL:]
            if len(latest) >= _SHORTEST_CALL and not np.array_equal(latest, self._latest):
                self._latest = latest
                if cut := self._cut_in(latest):
                    return cut
        return None

    def call(self) -> Samples:
        """The call that cut the line short, and all that has been heard since."""
        self.add(silence(0), last=True)
        return join([self._latest, self._utterances.since_so_far(), self._take()])

    def early_answer(self, samples: int) -> Samples | None:
        """The end of what was heard, if someone was speaking then who was not the referee."""
        return self._echo.end_unless_echo(samples) if self._echo and self._speaking else None

    @property
    def _speaking(self) -> bool:
        return self._utterances.speaking and not self._utterances.quiet

    def _take(self) -> Samples:
        waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
        others = []
        for echo, parts in groupby(waiting, key=lambda part: part[0]):
            _, sounds, lasts = zip(*parts, strict=True)
            others.append(echo.removed_from(join(sounds), last=any(lasts)))
        return join(others)

    def _cut_in(self, sound: Samples) -> Cut | None:
        wake = self._hearing.wake
        said = self._hearing.over_the_voice(sound, self._enough)
        if said is None:
            return None
        return Cut.PAUSE if wake.pauses(said) else Cut.CALL if wake.alerts(said) else Cut.ENOUGH
