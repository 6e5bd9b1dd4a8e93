"""The real speaker loop in a thread of its own, beside whatever companions a test gives it."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from facilitator.channels.hub import Hub
from facilitator.channels.speaker.conversation import CHIME, Conversation
from facilitator.channels.speaker.evening import Evening
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.kit import Kit, SharedCaptions
from facilitator.channels.speaker.wake import WakeWord
from facilitator.channels.speaker.welcome import Plan
from facilitator.host import Host
from facilitator.speech.audio import RATE, silence
from facilitator.speech.devices import DeviceFault
from facilitator.store import Store
from tests.players import NAMES
from tests.speaker.table import ScriptEnded, Transcripts, said
from tests.voices import VOICES

PATIENCE = 120
_CHUNK = RATE  # Smaller ones would have it recognise at more of the commas.


class Output:
    """A loudspeaker or an earbud, with the words of each line that was played on it."""

    def __init__(self, table):
        self.lines, self.plugged_in, self._table = [], True, table

    def play(self, samples, stop=None):
        if not self.plugged_in:
            raise DeviceFault("Unplugged.")
        if samples is not CHIME:
            self.lines.append(self._table.rendered)
            self._table.last_output = self
            self._table.while_it_speaks()

    @property
    def text(self):
        return "\n".join(self.lines)


class Screen:
    def __init__(self):
        self.lines = []

    def say(self, text):
        self.lines.append(text)

    def clear(self):
        self.lines.append("(cleared)")

    @property
    def text(self):
        return "\n".join(self.lines)


class MixedTable:
    """With no recogniser, it hears exactly what `say` is given. Only `say` lets time pass."""

    def __init__(self, companions=(), *, earbud=False, host=None, recogniser=None):
        self.host, self.hub = host or Host(Store()), Hub(companions)
        self.loudspeaker, self.screen = Output(self), Screen()
        self.earbud = Output(self) if earbud else None
        self._recogniser = recogniser or Transcripts()
        self._sounds, self._waiting, self._idle = SimpleQueue(), silence(0), 0
        self._call, self._overheard = None, silence(0)

    @contextmanager
    def playing(self, game=None, options=(), *, players=NAMES, table=None):
        """With companions a new game is a lobby, until all are linked or "Referee, start"."""
        plan = Plan(game, tuple(players), tuple(options), seed=1, table=table)
        with ThreadPoolExecutor(1) as thread:
            self._running = thread.submit(self._run, plan)
            try:
                self.settle()
                yield self
            finally:
                self._sounds.put(ScriptEnded)
            self._running.result()

    @property
    def room(self):
        """To do more than look at `room.table`, hold the baton: `with table.hub.baton.held()`."""
        return self.hub.room

    @property
    def table(self):
        return self.room.table

    @property
    def finished(self):
        return self._running.done()

    def say(self, *utterances, voice=VOICES[0]):
        """Each is words, or a number of silent seconds. Returns once all are dealt with."""
        for each in utterances:
            self.settle()
            if isinstance(each, int):
                self._sounds.put(silence(each))
            elif isinstance(self._recogniser, Transcripts):
                self._recogniser.text = each
                self._sounds.put(said("Hello there."))
            else:
                self._sounds.put(said(each, voice))
        self.settle()

    def cut_in(self, line, words):
        """Someone will say these words over the next line that begins so."""
        self._call = line, words

    def while_it_speaks(self):
        if self._call and self.rendered.startswith(self._call[0]):
            self._recogniser.text, self._overheard = self._call[1], said("Hello there.")
            self._call = None

    def settle(self):
        """Returns once the speaker has said all that it has to say."""
        self.until(self._sounds.empty)
        idle = self._idle + 3
        self.until(lambda: self._idle >= idle or self.finished)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.finished:
                self._running.result()
            assert time.monotonic() < deadline, self.screen.text
            time.sleep(0.01)

    def _run(self, plan):
        hearing = Hearing(self._recogniser, WakeWord())
        captions = SharedCaptions(self.screen, self.hub)
        talk = Conversation(hearing, self, self, self.loudspeaker, captions, self.hub.baton)
        evening = Evening(self.host, plan, Kit(self.hub, self.earbud, self.screen.say))
        with self.hub.running():
            with suppress(ScriptEnded):
                while not self._plays_to_the_end(evening, talk):
                    self._wait_for_the_loudspeaker(evening, captions)
            evening.put_away()

    def _plays_to_the_end(self, evening, talk):
        with suppress(DeviceFault):
            evening.play(talk)
            return True
        return False

    def _wait_for_the_loudspeaker(self, evening, captions):
        while not self.loudspeaker.plugged_in:
            evening.wait_for_sound(captions, 0.01)
            self.read(0)

    # The voice and the microphone

    def render(self, text, speed=1.0):
        self.rendered = text
        return silence(0.01)

    def read(self, timeout):
        if not len(self._waiting):
            self._idle += 1
            try:
                self._waiting = self._sounds.get(timeout=0.005)
            except Empty:
                return None
        if self._waiting is ScriptEnded:
            raise ScriptEnded
        chunk, self._waiting = self._waiting[:_CHUNK], self._waiting[_CHUNK:]
        return chunk

    def drain(self):
        overheard, self._overheard, self._waiting = self._overheard, silence(0), silence(0)
        return overheard
