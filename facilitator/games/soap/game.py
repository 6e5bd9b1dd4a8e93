"""Soap's answers to the game contract: each hands over to the topic that knows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from facilitator.engine import EVERYONE, Game, Line, Move, Offer, Question, Seat, Stock
from facilitator.engine.board import Board, Finale
from facilitator.engine.keepsake import Keepsake
from facilitator.games.soap import (
    absence,
    board,
    casting,
    characters,
    contest,
    dialogue,
    disputes,
    guesses,
    intermission,
    keepsake,
    refusals,
    scoring,
    series,
    time_up,
    turns,
    views,
    words,
)
from facilitator.games.soap.phases import PHASES, TURNS, Phase
from facilitator.games.soap.state import Show, SoapOptions, SoapState

_AGENDAS: dict[Phase, Callable[[Show], Iterable[Question | Offer]]] = {
    Phase.CASTING: casting.questions,
    Phase.OPENING: turns.agenda,
    Phase.SENTENCE: turns.agenda,
    Phase.SCENE: turns.scene_agenda,
    Phase.CONTEST: contest.agenda,
    Phase.REWORDING: contest.rewording_agenda,
    Phase.INVITATION: dialogue.invitation_agenda,
    Phase.DIALOGUE: dialogue.agenda,
    Phase.AUCTION: dialogue.auction_agenda,
    Phase.WIND_DOWN: dialogue.agenda,
    Phase.GUESS: guesses.agenda,
    Phase.DISPUTE: disputes.agenda,
    Phase.CLIFFHANGER: series.closing_agenda,
    Phase.INTERMISSION: intermission.agenda,
}


class Soap(Game[SoapState, SoapOptions]):
    name = "soap"
    package = __package__
    fewest, most = 2, 8
    look = board.LOOK
    phases = PHASES
    state_type = SoapState
    options_type = SoapOptions

    def begin(self, play: Show) -> None:
        for seat in play.present:
            characters.add(play, seat)
        play.say(EVERYONE, "welcome", few=len(play.present) == self.fewest)

    def agenda(self, play: Show) -> Iterator[Question | Offer]:
        phase = play.state.phase
        if phase in TURNS:
            # A newcomer makes their character between scenes, while the story goes on.
            yield from casting.questions(play)
        yield from _AGENDAS[phase](play)
        if phase not in (*TURNS, Phase.CASTING, Phase.INTERMISSION):
            yield from casting.questions(play)
        yield from casting.unlocked_offers(play)
        yield from disputes.offers(play)
        yield from series.offers(play)
        yield from casting.renamings(play)

    def arrive(self, play: Show, seat: Seat) -> None:
        if seat not in play.state.cast:
            views.introduce_cast(play, seat)
            characters.add(play, seat)
        casting.roll_if_ready(play)

    def leave(self, play: Show, seat: Seat) -> None:
        absence.leave(play, seat)

    def stop(self, play: Show) -> None:
        scoring.close_series(play)

    def idea(self, play: Show, seat: Seat) -> None:
        play.state.cast[seat].stocked = []  # from here, a swap asks for another idea
        if play.state.cast[seat].missing:
            casting.suggest(play, seat)
        else:
            views.prompt(play, seat)

    def swap(self, play: Show, seat: Seat) -> None:
        if not casting.restock(play, seat):
            self.idea(play, seat)

    def alarm(self, play: Show) -> float | None:
        alarms = [time_up.alarm(play), dialogue.alarm(play)]
        return min((alarm for alarm in alarms if alarm is not None), default=None)

    def ring(self, play: Show) -> None:
        if time_up.alarm(play) == self.alarm(play):
            time_up.ring(play)
        else:
            dialogue.ring(play)

    def board(self, play: Show) -> dict[str, Any]:
        return views.board(play)

    def display(self, play: Show) -> Board:
        return board.laid_out(play)

    def finale(self, play: Show) -> Finale:
        return board.finale(play)

    def status(self, play: Show) -> Iterable[Line]:
        return views.status(play)

    def secrets(self, play: Show, seat: Seat) -> Iterable[Line]:
        return views.secrets(play, seat)

    def keepsake(self, play: Show, story: Sequence[Line]) -> Keepsake:
        return keepsake.compose(play, story)

    def tells_story(self, told: Line) -> bool:
        return told.key in keepsake.NARRATION

    def subjects(self, play: Show) -> Sequence[str]:
        return [seat for seat, character in play.state.cast.items() if character.name]

    def look_up(self, play: Show, subject: str) -> Iterable[Line]:
        return views.look_up(play, subject)

    def strikes(self, told: Line) -> bool:
        return super().strikes(told) or keepsake.struck_by(told) is not None

    def as_it_stands(self, story: Sequence[Line]) -> Sequence[Line]:
        return keepsake.as_it_stands(story)

    def stock(self, play: Show, offer: Offer, asked: Line | None) -> Stock:
        return words.ready_made(play, offer, asked)

    def why_not(self, play: Show, move: Move) -> Line | None:
        return refusals.why_not(play, move)

    def labels(self, play: Show) -> Mapping[str, str]:
        return views.labels(play)
