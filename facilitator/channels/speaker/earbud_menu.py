"""A private question by ear. Its answer is a number, which tells the room nothing, or a whisper."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from secrets import SystemRandom
from typing import TypeVar

from facilitator.channels.speaker.questions import Questions
from facilitator.channels.speaker.rewording import reworded
from facilitator.channels.speaker.whispers import Whispers
from facilitator.engine import Move, Offer, Question, Seat
from facilitator.engine.in_advance import InAdvance, Instruction
from facilitator.engine.moves import CANCEL
from facilitator.host import Room
from facilitator.language import menu

T = TypeVar("T")

_FEWEST_NUMBERS = 9


class EarbudMenu:
    def __init__(self, room: Room, questions: Questions, whispers: Whispers | None) -> None:
        self._room = room
        self._questions = questions
        self._whispers = whispers
        self._practised: set[Seat] = set()

    async def answer(self, question: Question) -> list[Move]:
        if paired := next((offer for offer in question.offers if offer.pairs_with), None):
            return await self._two_picks(question, paired)
        return [await self._one_answer(question)]

    async def _two_picks(self, question: Question, offer: Offer) -> list[Move]:
        """The numbers stay as they are for the second, in case it comes after a pause."""
        seat, say, following = question.seat, self._questions.words, str(offer.pairs_with)
        firsts = _numbered(self._moves(question.offers))
        seconds = {
            number: (name, replace(move, name=following) if move.name == offer.move else move)
            for number, (name, move) in firsts.items()
        }
        answers: dict[tuple[int, ...], list[Move]] = {
            (number,): [move] for number, (_, move) in firsts.items()
        }
        for one, other in permutations(firsts, 2):
            if firsts[one][1].name == offer.move:
                answers[one, other] = [firsts[one][1], seconds[other][1]]
        asked = self._with_numbers(say(f"earbud_{offer.move}"), firsts, practised=True)
        moves = await self._questions.choose_numbers(asked, answers)
        if [move.name for move in moves] != [offer.move]:
            return moves
        rest = {number: each for number, each in seconds.items() if firsts[number][1] != moves[0]}
        return [*moves, (await self._ask(seat, say(f"earbud_{following}"), rest))[1]]

    async def _one_answer(self, question: Question) -> Move:
        asked = question.event().line
        worded = reworded(self._questions.words(asked.key, **asked.facts), "for_the_earbud")
        moves, wanted = self._moves(question.offers), question.wanted()
        if not (self._whispers and wanted):
            return await self._confirmed(question.seat, worded, moves)
        instead = [move.name for _, move in moves if move.pick is None]
        again = (self._questions.words("whisper_again"), None)
        while True:  # Numbers go to the room's microphone, so they serve if this one is dead.
            move = await self._whispers.take(worded, wanted, instead)
            if move := move or await self._confirmed(question.seat, worded, [*moves, again]):
                return move

    async def confide(self, offer: Offer) -> list[Move]:
        assert self._whispers is not None
        asked = self._questions.words("whisper_unasked", move=offer.move)
        move = await self._whispers.take(asked, offer, [CANCEL])
        return [move] if move and move.name != CANCEL else []

    async def change(self, seat: Seat, offers: Sequence[Offer]) -> list[Move]:
        """No move keeps things as they are."""
        say, keep = self._questions.words, (self._questions.words("earbud_keep"), None)
        if sum(bool(offer.among) for offer in offers) > 1:
            named = [(self._room.wording.label(offer.move), offer) for offer in offers]
            _, chosen = await self._ask(seat, say("earbud_change_which"), _numbered([*named, keep]))
            if chosen is None:
                return []
            offers = [chosen]
        move = await self._confirmed(seat, say("earbud_change_to"), [*self._moves(offers), keep])
        return [move] if move else []

    async def instruction(self, seat: Seat, ahead: InAdvance) -> Instruction | None:
        """None leaves the question until it comes."""
        say = self._questions.words
        named = [(say(each.name.key, **each.name.facts), each) for each in ahead.instructions]
        asked = say(ahead.line.key, **ahead.line.facts)
        return await self._confirmed(seat, asked, [*named, (say("earbud_later"), None)])

    def _moves(self, offers: Iterable[Offer]) -> list[tuple[str, Move]]:
        """Questions use the names that the players coined, so their answers do too."""
        table, wording = self._room.table, self._room.wording
        coined = {pick: word for word, pick in table.game.labels(table.play).items()}
        return [
            (
                wording.label(entry.offer.move)
                if entry.pick is None
                else coined.get(str(entry.pick), wording.choice(entry.offer.move, entry.pick)),
                Move(entry.offer.seat, entry.offer.move, entry.pick),
            )
            for entry in menu.entries(offer for offer in offers if offer.text is None)
        ]

    async def _confirmed(self, seat: Seat, asked: str, options: Sequence[tuple[str, T]]) -> T:
        numbered = _numbered(options)
        while True:
            name, value = await self._ask(seat, asked, numbered)
            if await self._questions.agree(self._questions.words("earbud_check", name=name)):
                self._practised.add(seat)
                return value

    async def _ask(
        self, seat: Seat, asked: str, numbered: dict[int, tuple[str, T]]
    ) -> tuple[str, T]:
        question = self._with_numbers(asked, numbered, practised=seat in self._practised)
        answers: dict[tuple[int, ...], tuple[str, T]] = {
            (number,): option for number, option in numbered.items()
        }
        return await self._questions.choose_numbers(question, answers)

    def _with_numbers(
        self, asked: str, numbered: dict[int, tuple[str, T]], *, practised: bool
    ) -> str:
        listed = [{"number": number, "name": name} for number, (name, _) in numbered.items()]
        facts = {"question": asked, "options": listed, "practised": practised}
        return self._questions.words("earbud_question", **facts)


def _numbered(options: Sequence[T]) -> dict[int, T]:
    """Drawn afresh, so that a number tells the room neither the choice nor how many there were."""
    pool = range(1, max(_FEWEST_NUMBERS, len(options)) + 1)
    drawn = dict(zip(SystemRandom().sample(pool, len(options)), options, strict=True))
    return {number: drawn[number] for number in sorted(drawn)}
