"""Char. Gen.'s answers to the game contract."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from facilitator.engine import EVERYONE, Game, Line, Move, Offer, Question, Seat, Stock, aside, line
from facilitator.engine.board import Board, Finale
from facilitator.engine.keepsake import Keepsake
from facilitator.games.chargen import board, challenges, keepsake, sheet, turns, words
from facilitator.games.chargen.phases import PHASES, Phase
from facilitator.games.chargen.state import POOL, CharGenOptions, CharGenState, Round

_AGENDAS = {
    Phase.NAMING: turns.agenda,
    Phase.PRICING: turns.agenda,
    Phase.CHALLENGE: challenges.explanation_agenda,
    Phase.VOTE: challenges.vote_agenda,
    Phase.CLOSING: sheet.closing_agenda,
}


class CharGen(Game[CharGenState, CharGenOptions]):
    name = "chargen"
    package = __package__
    fewest, most = 2, 12
    lone_phases = (Phase.CLOSING,)
    look = board.LOOK
    phases = PHASES
    state_type = CharGenState
    options_type = CharGenOptions

    def begin(self, play: Round) -> None:
        play.state.order, play.state.turn = list(play.present), play.present[0]
        play.say(EVERYONE, "welcome", pool=POOL)

    def agenda(self, play: Round) -> Iterator[Question | Offer]:
        yield from _AGENDAS[play.state.phase](play)
        yield from challenges.offers(play)
        yield from sheet.namings(play)

    def arrive(self, play: Round, seat: Seat) -> None:
        if seat not in play.state.order:
            play.state.order.append(seat)
        for each in sheet.lines(play):
            play.say(aside(seat), each.key, **each.facts)
        if play.state.phase in (Phase.NAMING, Phase.PRICING):
            turns.settle_the_turn(play)

    def leave(self, play: Round, seat: Seat) -> None:
        match play.state.phase:
            case Phase.NAMING | Phase.PRICING:
                turns.settle_the_turn(play)
            case Phase.CHALLENGE if seat == play.state.sheet[-1].price.pricer:
                challenges.explain(play, Move(seat, "away"))
            case Phase.VOTE:
                challenges.count_if_complete(play)

    def stop(self, play: Round) -> None:
        sheet.close(play)

    def idea(self, play: Round, seat: Seat) -> None:
        # Only ever a question: a suggested genre or price would decide the game for the table.
        state = play.state
        named = [entry.quality.name for entry in state.sheet if entry.quality.name]
        if not named:
            play.say(aside(seat), "idea_cost" if state.unpriced else "idea_quality")
            return
        key = "idea_cost_beside" if state.unpriced else "idea_quality_after"
        play.say(aside(seat), key, earlier=play.chance.fresh("idea").choice(named))

    def swap(self, play: Round, seat: Seat) -> None:
        if not turns.restock(play):
            self.idea(play, seat)

    def board(self, play: Round) -> dict[str, Any]:
        return sheet.board(play)

    def display(self, play: Round) -> Board:
        return board.laid_out(play)

    def finale(self, play: Round) -> Finale:
        return board.finale(play)

    def status(self, play: Round) -> Iterable[Line]:
        return sheet.lines(play)

    def keepsake(self, play: Round, story: Sequence[Line]) -> Keepsake:
        return keepsake.compose(play, story)

    def stock(self, play: Round, offer: Offer, asked: Line | None) -> Stock:
        return words.ready_made(play, offer)

    def why_not(self, play: Round, move: Move) -> Line | None:
        state = play.state
        if move.name == "object":
            return line("no_challenge")
        if move.name != "cost" or not state.unpriced:
            return None
        if move.seat != turns.mover(play):
            return line("own_quality") if move.seat == state.unpriced.namer else None
        if not isinstance(move.pick, int) or not 0 < abs(move.pick) <= turns.DEAREST:
            return line("bad_cost")
        if move.pick > 0:
            return line("too_dear", pool=state.pool)
        spent = POOL - state.pool
        if -move.pick > spent:
            return line("too_cheap", spent=spent)
        return line("refunds_over", count=turns.LAST_REFUND)
