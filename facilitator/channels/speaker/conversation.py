"""Taking turns with the room: speaking, listening, and giving way when called."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import ParamSpec, Protocol, TypeVar

from facilitator.channels.speaker.attention import ANSWER_SECONDS
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.rewording import for_the_ear
from facilitator.channels.speaker.talking_over import Cut, TalkingOver
from facilitator.channels.speaker.turn_taking import UNHURRIED
from facilitator.host.changes import cancel
from facilitator.language.words import phrase
from facilitator.speech.audio import Samples, join, silence, tone
from facilitator.speech.devices import DeviceFault
from facilitator.speech.echo import Echo
from facilitator.speech.gaps import without_gaps
from facilitator.speech.link import AudioLink, Output
from facilitator.speech.listener import Expected, Heard, Listener
from facilitator.speech.sentences import sentences

CHIME = tone(880, 0.12)

_ECHO_TAIL = silence(0.25)
_GLANCE = 0.03  # While it speaks, it collects what it has heard this often.
_P = ParamSpec("_P")
_T = TypeVar("_T")


class Voice(Protocol):
    def render(self, text: str, speed: float = 1.0) -> Samples: ...
    def prepare(self, texts: Iterable[str], speed: float = 1.0) -> None: ...


class EarbudFault(Exception):
    """The private output has stopped. The room's devices still work."""


class Conversation:
    def __init__(
        self,
        hearing: Hearing,
        voice: Voice,
        audio: AudioLink,
        caption: Callable[[str], None],
        worker: Executor,
    ) -> None:
        """The worker has one thread, so recognition happens in the order asked."""
        self.hearing = hearing
        self.caption = caption
        self.speed = 1.0
        self.unhurried = False
        """Somebody needs more time, so every pause may be a long one."""
        self.cut_short: str | None = None
        """The line that was interrupted. Nothing more is said aloud until the caller is heard."""
        self._voice = voice
        self._audio = audio
        self._worker = worker
        self._earbud: Output | None = None
        self._source: AudioLink | None = None
        self._listener = Listener(hearing)
        self._heard: deque[Heard] = deque()
        self._unheard: Samples | None = None
        """What was said while it spoke, and is still to be listened to."""
        self._spoke_at = 0.0

    @property
    def now(self) -> float:
        """Seconds spent listening."""
        return self._listener.now

    @property
    def mid_utterance(self) -> bool:
        return self._listener.speaking or bool(self._heard)

    @property
    def quiet(self) -> bool:
        return not (self.mid_utterance or self.cut_short)

    def just_spoke(self, began: float) -> bool:
        """Whether an utterance that began then could be a bare answer."""
        return began - self._spoke_at <= ANSWER_SECONDS

    def expect_no_answer(self) -> None:
        """Its last question is void, and a late reply to that must not answer another."""
        self._spoke_at = -inf

    async def off_the_loop(self, work: Callable[_P, _T], *args: _P.args, **named: _P.kwargs) -> _T:
        """For all that uses the recogniser. It must be given nothing that changes."""
        return await asyncio.wrap_future(self._worker.submit(work, *args, **named))

    @contextmanager
    def in_private(self, earbud: Output, source: AudioLink | None = None) -> Iterator[None]:
        """What is said meanwhile is neither played to the room nor captioned.

        With a `source`, such as the earbud's own microphone, it listens to that and not the room.
        """
        outer = self._earbud, self._source
        self._earbud, self._source = earbud, source
        try:
            yield
        finally:
            self._earbud, self._source = outer
            if source:
                # No whisper may be left to be taken for the room's, nor old talk for an answer.
                self._listener = Listener(self.hearing, self.now)
                self._heard.clear()
                self._unheard = None
                self._audio.drain()

    async def say(self, text: str) -> None:
        if self._earbud is None:
            self.caption(text)
        await self.read_out(text)

    async def read_out(self, text: str) -> None:
        """Say what has been captioned already."""
        if self.cut_short is not None:
            return
        await self.off_the_loop(self._listener.reset)
        self._heard.clear()
        self._unheard = None
        # Anyone in the room could say "got it", and the wearer of the earbud would lose a secret.
        room = TalkingOver(self.hearing, text, skippable=self._earbud is None)
        unsaid = deque(sentences(for_the_ear(text)))
        while unsaid and (cut := await self._speak_until_cut(unsaid, room)):
            if cut is not Cut.ENOUGH:
                self.cut_short = text
                break
            await self.chime()
            while unsaid and not unsaid[0].endswith("?"):  # A question is still asked.
                unsaid.popleft()
            room = TalkingOver(self.hearing, text, skippable=False)
        self._spoke_at = self.now

    def prepare(self, texts: Iterable[str]) -> None:
        """Has these lines ready to be said. They are drawn later, on another thread."""
        self._voice.prepare(map(for_the_ear, texts), self.speed)

    async def chime(self) -> None:
        await self._play(CHIME)

    async def listen(self, expected: Expected) -> Heard | None:
        """The next utterance, or None if none ends within a moment."""
        if not self._heard:
            chunk, self._unheard = self._unheard, None
            if chunk is not None or (chunk := await self._read()) is not None:
                await self.off_the_loop(self._recognise, chunk, expected)
        if self.cut_short is not None and (self._heard or not self._listener.speaking):
            line, self.cut_short = self.cut_short, None
            heard = self._heard.popleft() if self._heard else Heard("", silence(0), self.now)
            return self._without_own_words(heard, line)
        return self._heard.popleft() if self._heard else None

    def put_back(self, heard: Heard) -> None:
        """Leaves an utterance for whoever listens next."""
        self._heard.appendleft(heard)

    def _recognise(self, chunk: Samples, expected: Expected) -> None:
        """The words are kept even if whoever was listening has been cancelled meanwhile."""
        self._listener.least_pause = UNHURRIED if self.unhurried else 0
        heard, private = self._listener.feed(chunk, expected), self._source is not None
        self._heard += [replace(each, for_the_referee=private) for each in heard]

    async def _read(self) -> Samples | None:
        with _as_earbud_fault(self._source):
            return await (self._source or self._audio).read()

    def _drain(self) -> Samples:
        with _as_earbud_fault(self._source):
            return (self._source or self._audio).drain()

    async def _play(self, samples: Samples) -> None:
        with _as_earbud_fault(self._earbud):
            await (self._earbud or self._audio).play(samples)

    async def _speak_until_cut(self, unsaid: deque[str], room: TalkingOver) -> Cut | None:
        """Takes each sentence from `unsaid` as it is begun."""
        speaking, cut = asyncio.create_task(self._speak(unsaid, room)), None
        try:
            while not cut and (room.behind or not speaking.done()):
                await asyncio.wait([speaking], timeout=_GLANCE)
                if not speaking.done():
                    room.add(self._drain())
                if room.behind:
                    cut = await self.off_the_loop(room.listen)
        finally:
            await cancel(speaking)
        if speaking.cancelled():
            room.add(self._drain())
        else:
            speaking.result()
        if cut is Cut.PAUSE:
            pause = Heard(self.hearing.wake.pause, silence(0), self.now, second_look=True)
            self._heard.append(pause)
        elif cut is Cut.CALL:
            self._unheard = await self.off_the_loop(room.call)
        elif cut is None:
            self._unheard = room.early_answer(len(_ECHO_TAIL))
        return cut

    async def _speak(self, unsaid: deque[str], room: TalkingOver) -> None:
        """The next sentence is made while this one plays."""
        coming = self._render(unsaid[0])
        try:
            while unsaid:
                speech, sentence = await coming, unsaid.popleft()
                coming = self._render(unsaid[0]) if unsaid else coming
                calls = self.hearing.wake.alerts(sentence)  # It must never obey its own voice.
                speech = join([speech, _ECHO_TAIL]) if calls or not unsaid else speech
                room.add(self._drain())
                room.now_playing(None if calls else Echo(speech))
                await self._play(speech)
                room.add(self._drain(), last=True)  # At once, since what comes next is the answer.
        finally:
            await cancel(coming)

    def _render(self, sentence: str) -> asyncio.Task[Samples]:
        return asyncio.create_task(asyncio.to_thread(self._voice.render, sentence, self.speed))

    def _without_own_words(self, heard: Heard, line: str) -> Heard:
        """An interruption is mixed with the line that it cut. In doubt, it is only a call."""
        wake = self.hearing.wake
        if wake.pauses(heard.text):
            return heard
        call = wake.possible_call(without_gaps(heard.text))
        theirs = call and not set(phrase(call.command)) <= set(phrase(line))
        if call and theirs:
            return replace(heard, text=f"{wake.word}, {call.command}")
        return replace(heard, text=f"{wake.word}, ", alternatives=())


@contextmanager
def _as_earbud_fault(private: Output | None) -> Iterator[None]:
    try:
        yield
    except DeviceFault:
        if private:
            raise EarbudFault from None
        raise
