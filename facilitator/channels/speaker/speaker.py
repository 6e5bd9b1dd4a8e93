"""The loop at the middle of the table: speak, listen, act."""

import time
from typing import Protocol

from facilitator.channels.floor import Floor
from facilitator.channels.speaker.attention import ANSWER_SECONDS, WAKE, Attention
from facilitator.engine import Venue, line
from facilitator.host import Reach, Room, Route
from facilitator.language.wording import Manner
from facilitator.language.words import phrase
from facilitator.speech.audio import RATE, Samples, join, silence
from facilitator.speech.recogniser import Recogniser
from facilitator.speech.utterances import Utterances
from facilitator.speech.voice import Voice

VENUE = Venue(aloud=True, privacy=False)
ROUTE = Route("speaker", Reach.SHARED, aloud=True)
MANNER = Manner(wake=WAKE, shared_input=True)

_ECHO_TAIL = 0.25
_POLL = 0.25


class Ears(Protocol):
    def read(self, timeout: float) -> Samples | None: ...
    def discard(self) -> None: ...


class Mouth(Protocol):
    def play(self, samples: Samples) -> None: ...


class Captions(Protocol):
    def say(self, text: str) -> None: ...
    def clear(self) -> None: ...


class Speaker:
    def __init__(
        self,
        room: Room,
        recogniser: Recogniser,
        voice: Voice,
        ears: Ears,
        mouth: Mouth,
        captions: Captions,
    ) -> None:
        self._room = room
        self._recogniser = recogniser
        self._voice = voice
        self._ears = ears
        self._mouth = mouth
        self._captions = captions
        self._floor = Floor(room, ROUTE, MANNER)
        self._attention = Attention(room, ROUTE, self._floor)
        self._utterances = Utterances()
        # Seconds of sound since the referee last spoke, and since anyone did.
        self._since_asking = self._since_speech = 0.0

    def play(self) -> None:
        """Until the game is over."""
        self._introduce()
        self._report()
        while not self._room.table.over:
            if (chunk := self._ears.read(_POLL)) is not None:
                self._listen(chunk)
            # A clock never cuts into what someone is saying.
            if not self._utterances.speaking:
                self._room.tick()
                self._report()
        self._report()

    def _introduce(self) -> None:
        self._say(self._words("speaker_tip", wake=WAKE))
        knows = self._recogniser.knows
        if unknown := [s for s in self._room.table.seats if not all(map(knows, phrase(s)))]:
            self._say(self._words("names_unknown", names=unknown))

    def _listen(self, chunk: Samples) -> None:
        self._since_asking += len(chunk) / RATE
        self._since_speech += len(chunk) / RATE
        for utterance in self._utterances.feed(chunk):
            length = len(utterance) / RATE
            just_asked = self._since_asking - length <= ANSWER_SECONDS
            just_spoke = self._since_speech - length <= ANSWER_SECONDS
            self._since_speech = 0
            heard = self._recogniser.hear(utterance, self._attention.expected(just_asked))
            if meant := self._attention.sift(heard, just_asked=just_asked, just_spoke=just_spoke):
                self._captions.say(self._words("heard", seat=meant.seat, words=meant.words))
                self._room.hear(meant.seat, meant.words, ROUTE)
                self._floor.expect_an_answer()
                self._report()
                return

    def _report(self) -> None:
        self._floor.tell_news(self._say, self._captions.clear)
        self._floor.ask(self._say)

    def _say(self, text: str) -> None:
        began = time.monotonic()
        self._captions.say(text)
        speech = self._voice.render(text, self._room.table.options.speed / 100)
        self._mouth.play(join([speech, silence(_ECHO_TAIL)]))
        # The microphone heard that too, and the referee must never obey its own voice.
        self._ears.discard()
        self._utterances.reset()
        self._since_asking = 0
        self._room.discount(time.monotonic() - began)

    def _words(self, key: str, **facts: object) -> str:
        return self._room.wording.render(line(key, **facts), MANNER)
