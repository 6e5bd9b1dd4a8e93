"""Who said some words that were for the referee, and what they mean, misheard as they may be."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from facilitator.channels.speaker import dictated
from facilitator.channels.speaker.hearing import Hearing
from facilitator.engine import Move, Question, Seat
from facilitator.engine.draft import Draft
from facilitator.engine.moves import CONFIRM
from facilitator.engine.table import Table
from facilitator.host import hints, spoken_phrases
from facilitator.host.outlet import SharedOutlet
from facilitator.host.reading import Rehearsal, as_a_set_phrase, offers_after_story, rehearse
from facilitator.language import likeness, outside_play, words
from facilitator.language.clauses import text_after
from facilitator.language.fluency import fluent
from facilitator.language.talk_kinds import TALK, Talk
from facilitator.language.wording import wording_for
from facilitator.language.words import phrase
from facilitator.speech.listener import Heard
from facilitator.speech.transcript import letters

_NAME_LIKENESS = 70
_NEAR_MISS = 60
_LONGEST_REMARK = 8  # Words. Anything longer, with no wake word, is talk among the players.
_ABOUT_THE_QUESTION = {"repeat", Talk.MEANING, Talk.EXAMPLE, Talk.OVERVIEW, Talk.TERM, Talk.UNSURE}


@dataclass(frozen=True)
class Missed:
    """Something that was probably for the referee, and was not understood."""

    seat: Seat
    words: str
    guesses: list[str]
    """Likeliest first."""
    called: bool
    likely: bool = False
    """The words mean the guess or sound like it, but may have been said to another player."""


@dataclass(frozen=True)
class Asking:
    """The table as some words were said. It never changes, so they can be read off the loop."""

    table: Table
    seat: Seat
    """Whose they are, unless they name another."""
    question: Question | None

    @classmethod
    def now(cls, table: Table, outlet: SharedOutlet) -> Self:
        return cls(table, outlet.seat(), outlet.question())


class Interpreter:
    def __init__(self, asking: Asking, hearing: Hearing) -> None:
        self._asking = asking
        self._table = asking.table
        self._wording = wording_for(asking.table.game)
        self._hearing = hearing

    def read(self, seat: Seat, said: str) -> Rehearsal:
        if seat == self._asking.seat:
            seat = hints.speaker_of(self._table, seat, said)
        return rehearse(self._table, seat, said, aloud=True)

    def command(self, heard: Heard, said: str) -> Rehearsal | Missed:
        """Meaning comes after sound, since a misheard word can mean something too."""
        if meant := self.clear_command(heard, said):
            return meant
        readings = self._readings(said)
        for each in readings:
            if meant := dictated.words_in(self._table, each):
                return meant
        # Both the name and the command may be a little off, which is enough only to ask.
        for seat, command in self._naming_a_seat(said, least=_NAME_LIKENESS):
            if near := likeness.nearest(command, self._commands(seat)):
                return Missed(seat, command, [near], called=True)
        seat, command = readings[0].seat, readings[0].words
        # A lone word that is like a command was more likely misheard than loosely put.
        if readings[0].guessed and phrase(command)[1:]:
            return readings[0]
        known = self._commands(seat)
        guesses = [*self._hearing.guesses(heard, known), *likeness.ranked(command, known)]
        return Missed(seat, command, list(dict.fromkeys(guesses)), called=True)

    def clear_command(self, heard: Heard, said: str) -> Rehearsal | None:
        """With no guess at its meaning."""
        plain = self.plain_command(said)
        if _is_set(plain):
            return plain
        if (tidy := fluent(self._wording, said)) and phrase(tidy) != phrase(said):
            core = outside_play.without_hesitation(self._wording, tidy)
            meant = self.plain_command(tidy) or self._by_its_sound(heard, core)
            if _is_set(meant):
                return meant
        # A garbled choice reads as the player's own words: "offer a chalet" for "offer Botticelli".
        if plain and any(move.text for move in plain.moves):
            sounded = self._among_commands(partial(self._hearing.by_sound, heard))
            whole = sounded and sounded.allowed and all(move.pick for move in sounded.moves)
            return sounded if whole else plain
        return plain or self._by_its_sound(heard, said)

    def plain_command(self, said: str) -> Rehearsal | None:
        """With no guess at its meaning or its sound."""
        return self._by_its_words(self._readings(said)) or self._ending_the_story(said)

    def answer(self, heard: Heard, said: str, question: Question) -> Rehearsal | Missed | None:
        """With no wake word, nothing counts but a whole answer, or a doubt about the question."""
        if words.is_numeric(phrase(said)) and not any(offer.among for offer in question.offers):
            return None
        seat, answers = question.seat, spoken_phrases.answers(self._table, question)
        meant = self.read(seat, said)
        brief = len(phrase(said)) <= _LONGEST_REMARK
        if hesitant := self._behind_hesitation(said, answers):
            return self.read(seat, hesitant)
        if _answers(meant, question):
            if self._is_set_answer(meant):
                return meant
            if sounded := self._hearing.by_sound(heard, answers):
                return self.read(seat, sounded)
            return self._in_other_words(meant, answers) if brief else None
        plain = meant.allowed and not meant.guessed
        # Another command is never repaired: "pause" may be a misheard "pass", or may be meant.
        command = plain and not TALK.intersection(_names(meant))
        if not command and (repaired := self._hearing.repair(heard, said, answers)):
            meant = self.read(seat, repaired)
            return meant if _answers(meant, question) else None
        if plain and _ABOUT_THE_QUESTION.issuperset(_names(meant)) and phrase(said)[1:]:
            return meant
        if not plain and (own := dictated.short_answer(self._table, seat, said)):
            return own
        if guesses := self._hearing.guesses(heard, answers):
            return Missed(seat, said, guesses[:1], called=False, likely=True)
        guesses = likeness.ranked(said, answers)
        near = guesses and likeness.likeness(said, guesses[0]) >= _NEAR_MISS
        return Missed(seat, said, guesses, called=False) if near else None

    def _behind_hesitation(self, said: str, answers: list[str]) -> str | None:
        tidy = outside_play.without_hesitation(self._wording, fluent(self._wording, said))
        if phrase(tidy) == phrase(said) or tidy in self._table.seats:
            return None
        # The "here" of "place here" is no padding.
        if outside_play.is_chatter(self._wording, said) or letters(said) in map(letters, answers):
            return None
        exact = (each for each in answers if letters(each) == letters(tidy))
        return next(exact, None) or (likeness.nearest(tidy, answers) if " " in tidy else None)

    def _is_set_answer(self, meant: Rehearsal) -> bool:
        """As "hmm, I'll bid two" is. "Oh no" and "I'll have two" are said at any table."""
        table, wording, said = self._table, self._wording, meant.words
        move, follow_up = meant.moves[0], table.snapshot.follow_ups.get(meant.seat)
        if move.text or as_a_set_phrase(table, meant.seat, said) == move:
            return True
        if outside_play.is_chatter(wording, said):
            return False
        # Whoever is asked "did you mean" has only just spoken to the referee, and is attending.
        if follow_up and follow_up.guessed:
            return True
        core = outside_play.without_hesitation(wording, said)
        parts = [] if core in table.seats else [core]
        parts += phrase(said)[:1] if move.name == CONFIRM else ()  # "Yes, go ahead."
        return any(as_a_set_phrase(table, meant.seat, part) == move for part in parts)

    def _in_other_words(self, meant: Rehearsal, answers: list[str]) -> Missed | None:
        if outside_play.is_chatter(self._wording, meant.words):
            return None
        guess = spoken_phrases.spoken_move(self._wording, meant.moves[0])
        if guess not in answers:  # It is private, or is not on offer.
            return None
        return Missed(meant.seat, meant.words, [guess], called=False, likely=True)

    def _readings(self, said: str) -> list[Rehearsal]:
        attempts = [*self._naming_a_seat(said), (self._asking.seat, said)]
        return [self.read(seat, command) for seat, command in attempts]

    def _by_its_words(self, readings: list[Rehearsal]) -> Rehearsal | None:
        for each in readings:
            if own := spoken_phrases.own_command(self._wording, each.words):
                return Rehearsal(each.seat, self._wording.script.speech[own][0])
        plain = sorted((each for each in readings if not each.guessed), key=lambda r: not r.allowed)
        found = next((each for each in plain if each.allowed or self._is_forbidden(each)), None)
        if found and not found.allowed:
            return dictated.correction_in(self._table, found) or found
        return found

    def _ending_the_story(self, said: str) -> Rehearsal | None:
        """Loose words for "done", or for a move that opens only once the story has been told."""
        question, wording = self._asking.question, self._wording
        if question is None or (story := question.story()) is None:
            return None
        if "done" in outside_play.meanings(wording, said):
            return self.read(question.seat, wording.spoken("done"))
        if not (opened := {offer.move for offer in offers_after_story(self._table, question.seat)}):
            return None
        told = Draft(self._table, self._table.snapshot.running_since or 0)
        told.make(Move(question.seat, story.move))
        meant = rehearse(told, question.seat, said, aloud=True)
        if meant.guessed or not (meant.moves and opened.issuperset(_names(meant))):
            return None
        set_phrases = (spoken_phrases.spoken_move(wording, move) for move in meant.moves)
        return self.read(question.seat, " and ".join(set_phrases))

    def _by_its_sound(self, heard: Heard, said: str) -> Rehearsal | None:
        for seat, command in self._naming_a_seat(said):
            if near := likeness.nearest(command, self._commands(seat)):
                return self.read(seat, near)
        return self._among_commands(partial(self._hearing.repair, heard, said))

    def _among_commands(self, choose: Callable[[list[str]], str | None]) -> Rehearsal | None:
        # The name may be what was misheard, or have run into the next word: "Falcons as stock".
        asked = self._asking.seat
        others = spoken_phrases.interruptions(self._table, asked)
        if chosen := choose([*self._commands(asked), *others]):
            named = self._naming_a_seat(chosen) if chosen in others else []
            return self.read(*(named or [(asked, chosen)])[0])
        return None

    def _commands(self, seat: Seat) -> list[str]:
        return [
            *spoken_phrases.commands(self._table, seat),
            *spoken_phrases.own_commands(self._wording),
        ]

    def _is_forbidden(self, refused: Rehearsal) -> bool:
        """A forbidden move is explained, and never repaired into one that is allowed."""
        if not refused.moves or (move := refused.moves[-1]).name in TALK:
            return False
        known = [*self._table.seats, *self._wording.script.moves[move.name].choices]
        return not isinstance(move.pick, str) or move.pick in known

    def _naming_a_seat(self, said: str, least: int = likeness.CLOSE) -> list[tuple[Seat, str]]:
        """An interruption names itself: "Panda bids one to stop"."""
        found = words.split(said)
        says = self._wording.script.speech["says"]
        scores = {
            seat: likeness.likeness(seat, said[: found[length - 1].end])
            for seat in self._table.seats
            if 0 < (length := len(phrase(seat))) < len(found)
        }
        seat = max(scores, key=lambda seat: (scores[seat], len(seat)), default=None)
        if seat is None:
            return []
        # "Says" shows that the word before it is a name, so that may be further off.
        length = len(phrase(seat))
        reported = found[length].key in says
        if scores[seat] < (_NAME_LIKENESS if reported else least):
            return []
        rest = text_after(said, found[length - 1 + reported])
        return [(seat, rest)] if rest else []


def _is_set(meant: Rehearsal | None) -> bool:
    """It can be done, and has none of the player's own words."""
    return meant is not None and meant.allowed and not any(move.text for move in meant.moves)


def _names(meant: Rehearsal) -> list[str]:
    return [move.name for move in meant.moves]


def _answers(meant: Rehearsal, question: Question) -> bool:
    """Words after a number are talk: "two million people died" is no cost."""
    if not meant.moves or meant.guessed:
        return False
    move = meant.moves[0]
    offers = [offer for offer in question.offers if offer.move == move.name]
    fits = meant.allowed or not isinstance(move.pick, str)
    return fits and any(move.text is None or not offer.among for offer in offers)
