"""Serpentine's answers to the game contract: each hands over to the topic that knows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from facilitator.engine import EVERYONE, Game, Line, Move, Offer, Question, Seat, Stock
from facilitator.engine.board import Board, Finale
from facilitator.engine.keepsake import Keepsake
from facilitator.engine.offers import Rule
from facilitator.engine.pictures import Picture
from facilitator.games.serpentine import (
    board,
    chart,
    drawing,
    epilogue,
    flow,
    friends,
    ideas,
    keepsake,
    memory,
    refusals,
    roles,
    setup,
    views,
    words,
)
from facilitator.games.serpentine.options import SerpentineOptions
from facilitator.games.serpentine.phases import PART_2, PHASES, Phase
from facilitator.games.serpentine.state import SerpentineState, Tale


class Serpentine(Game[SerpentineState, SerpentineOptions]):
    name = "serpentine"
    package = __package__
    fewest, most = 3, 8
    lone_phases = (Phase.EPILOGUE,)
    pauses_when_idle = True
    look = board.LOOK
    phases = PHASES
    state_type = SerpentineState
    options_type = SerpentineOptions

    def begin(self, play: Tale) -> None:
        setup.begin(play)
        flow.settle(play)

    def agenda(self, play: Tale) -> Iterator[Question | Offer]:
        for item in flow.agenda(play):
            if isinstance(item, Offer):
                yield _settling(item)
            else:
                offers = [*map(_settling, item.offers)]
                yield Question(item.seat, item.line, offers, _then_settle(item.silence), item.to)

    def arrive(self, play: Tale, seat: Seat) -> None:
        state = play.state
        if seat not in (*state.order, *state.newcomers):
            state.newcomers.append(seat)
            if state.phase in PART_2 and state.phase is not Phase.MAZE and not state.ending:
                play.say(EVERYONE, "newcomer_waits", seat=seat)
            else:
                roles.seat_newcomers(play)
        self._regroup(play, seat)

    def leave(self, play: Tale, seat: Seat) -> None:
        self._regroup(play, seat)

    def _regroup(self, play: Tale, seat: Seat) -> None:
        if len(play.present) < (1 if play.state.phase in self.lone_phases else self.quorum):
            return
        if len(roles.players(play)) < self.quorum:
            roles.seat_newcomers(play)
        if play.state.girl not in play.present:
            play.state.poll = None
            roles.excuse_girl(play, Move(seat, "away"))
        flow.settle(play)

    def stop(self, play: Tale) -> None:
        epilogue.stop(play)
        flow.settle(play)

    def idea(self, play: Tale, seat: Seat) -> None:
        ideas.offer(play, seat)

    def swap(self, play: Tale, seat: Seat) -> None:
        ideas.swap(play, seat)
        flow.settle(play)

    def alarm(self, play: Tale) -> float | None:
        return flow.alarm(play)

    def ring(self, play: Tale) -> None:
        flow.ring(play)

    def board(self, play: Tale) -> dict[str, Any]:
        return views.board(play)

    def display(self, play: Tale) -> Board:
        return board.laid_out(play)

    def finale(self, play: Tale) -> Finale:
        return board.finale(play)

    def status(self, play: Tale) -> Iterable[Line]:
        return views.status(play)

    def picture(self, play: Tale) -> Picture | None:
        return drawing.picture(play)

    def secrets(self, play: Tale, seat: Seat) -> Iterable[Line]:
        return views.secrets(play, seat)

    def keepsake(self, play: Tale, story: Sequence[Line]) -> Keepsake:
        return keepsake.compose(play, story)

    def stock(self, play: Tale, offer: Offer, asked: Line | None) -> Stock:
        return words.ready_made(play, offer, asked)

    def why_not(self, play: Tale, move: Move) -> Line | None:
        return refusals.why_not(play, move)

    def subjects(self, play: Tale) -> Sequence[str]:
        return [*memory.subjects(play.state), *([chart.MAP] if play.state.maze.tiles else [])]

    def look_up(self, play: Tale, subject: str) -> Iterable[Line]:
        if subject == chart.MAP and play.state.maze.tiles:
            return chart.lines(play)
        return memory.look_up(play.state, subject)

    def labels(self, play: Tale) -> Mapping[str, str]:
        return views.labels(play)

    def listed_as(self, play: Tale) -> Mapping[str, str]:
        """A Denizen is picked by its rank, and known by its name."""
        ranks = [rank for rank, each in play.state.denizens.items() if each.traits]
        return dict(zip(friends.picks(ranks), friends.named(play.state, ranks), strict=True))


def _then_settle(rule: Rule) -> Rule:
    def settled(tale: Tale, move: Move) -> None:
        rule(tale, move)
        flow.settle(tale)

    return settled


def _settling(offer: Offer) -> Offer:
    return replace(offer, rule=_then_settle(offer.rule))
