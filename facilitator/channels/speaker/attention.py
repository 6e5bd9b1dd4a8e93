"""Telling what was meant for the referee from all else that is said at a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from facilitator.channels.floor import Floor
from facilitator.channels.speaker import phrases
from facilitator.engine import Seat
from facilitator.host import Room, Route
from facilitator.language import words
from facilitator.language.clauses import text_after
from facilitator.language.words import phrase

WAKE = "Referee"
ANSWER_SECONDS = 8

_WAKE_LIKENESS = 85
_REPAIR_LIKENESS, _REPAIR_MARGIN = 82, 6
_SENTENCE_ENDS = tuple(".!?,…")


@dataclass(frozen=True)
class Addressed:
    seat: Seat
    words: str


class Attention:
    def __init__(self, room: Room, route: Route, floor: Floor) -> None:
        self._room = room
        self._route = route
        self._floor = floor
        self._called = False
        """The last utterance ended on the wake word, so its command comes next."""

    def expected(self, just_asked: bool) -> list[str]:
        asked = self._floor.seat()
        commands = [*phrases.commands(self._room, asked), *phrases.interruptions(self._room, asked)]
        answers = phrases.answers(self._room, self._floor.question()) if just_asked else []
        woken = [f"{WAKE}, {command}" for command in commands]
        pause = self._room.wording.spoken("pause")
        return [*(commands if self._called else answers), *woken[:1], pause, *woken[1:], WAKE]

    def sift(self, heard: str, *, just_asked: bool, just_spoke: bool) -> Addressed | None:
        """The command in an utterance, if it holds one. Story and chatter give None."""
        called, self._called = self._called and just_spoke, False
        found = words.split(heard)
        keys = tuple(word.key for word in found)
        pause = self._room.wording.spoken("pause")
        if f" {' '.join(phrase(pause))} " in f" {' '.join(keys)} ":
            return Addressed(self._floor.seat(), pause)
        wakes = [word for word in found if fuzz.ratio(word.key, WAKE.lower()) >= _WAKE_LIKENESS]
        if wakes:
            # "The referee blew his whistle" is story. Only a call gets told it was not understood.
            before = heard[: wakes[-1].start].strip()
            calling = not before or before.endswith(_SENTENCE_ENDS)
            rest = text_after(heard, wakes[-1]) or ""
            self._called = calling and not phrase(rest)
            return self._command(rest, insist=calling) if phrase(rest) else None
        if called and keys:
            return self._command(heard, insist=True)
        return self._answer(heard) if just_asked and keys else None

    def _command(self, said: str, *, insist: bool) -> Addressed | None:
        said = said.strip(' ."“”')
        readings = [*self._naming_a_seat(said), Addressed(self._floor.seat(), said)]
        for each in readings:
            if self._room.preview(each.seat, each.words, self._route):
                return each
        for each in readings:
            if repaired := _nearest(each.words, phrases.commands(self._room, each.seat)):
                return Addressed(each.seat, repaired)
        return readings[0] if insist else None

    def _naming_a_seat(self, said: str) -> list[Addressed]:
        """An interruption names itself: "Panda bids one to stop"."""
        found = words.split(said)
        likeness = {
            seat: fuzz.ratio(" ".join(name), " ".join(word.key for word in found[: len(name)]))
            for seat in self._room.table.seats
            if 0 < len(name := phrase(seat)) < len(found)
        }
        seat = max(likeness, key=lambda seat: (likeness[seat], len(seat)), default=None)
        if seat is None or likeness[seat] < _REPAIR_LIKENESS:
            return []
        rest = text_after(said, found[len(phrase(seat)) - 1]) or ""
        return [Addressed(seat, rest.removeprefix("says "))]

    def _answer(self, said: str) -> Addressed | None:
        """With no wake word, nothing counts but a whole answer to the question just asked."""
        question = self._floor.question()
        answers = phrases.answers(self._room, question)
        if question is None or not answers:
            return None
        if words.is_numeric(phrase(said)) and not any(offer.among for offer in question.offers):
            return None
        for attempt in filter(None, (said, _nearest(said, answers))):
            move = self._room.preview(question.seat, attempt, self._route)
            if move and move.text is None and any(o.move == move.name for o in question.offers):
                return Addressed(question.seat, attempt)
        return None


def _nearest(said: str, expected: Sequence[str]) -> str | None:
    """The expected phrase that this is a slight mishearing of, if only one is that close."""
    # A number that was heard is never repaired into another.
    numbers = {key for key in _sound(said).split() if words.is_numeric((key,))}
    expected = [each for each in expected if numbers <= set(_sound(each).split())]
    ranked = process.extract(said, expected, scorer=fuzz.ratio, processor=_sound, limit=2)
    scores = [score for _, score, _ in ranked] + [0, 0]
    clear = scores[0] >= _REPAIR_LIKENESS and scores[0] - scores[1] >= _REPAIR_MARGIN
    return ranked[0][0] if clear else None


def _sound(text: str) -> str:
    said = phrase(text)
    return " ".join(key if (n := words.number((key,))) is None else words.spelt(n) for key in said)
