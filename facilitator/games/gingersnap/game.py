"""Gingersnap's answers to the game contract: each hands over to the topic that knows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from facilitator.engine import (
    EVERYONE,
    Game,
    Line,
    Move,
    Offer,
    Question,
    Seat,
    Stock,
    line,
    refusal,
)
from facilitator.engine.board import Board, Finale
from facilitator.engine.keepsake import Keepsake
from facilitator.games.gingersnap import (
    board,
    closing,
    courting,
    cup,
    dates,
    disputes,
    flow,
    hearts,
    keepsake,
    naming,
    profiles,
    qualities,
    scenes,
    tales,
    ties,
    views,
    words,
)
from facilitator.games.gingersnap.phases import COURTING, PHASES, SET_UP, Phase
from facilitator.games.gingersnap.state import GingersnapOptions, GingersnapState, Part, Romance

_AGENDAS: dict[Phase, Callable[[Romance], Iterable[Question | Offer]]] = {
    Phase.QUALITIES: qualities.agenda,
    Phase.PROFILES: profiles.questions,
    Phase.CONNECTING: ties.agenda,
    Phase.FRAMING: scenes.framing_agenda,
    Phase.INVITING: scenes.inviting_agenda,
    Phase.SCENE: scenes.scene_agenda,
    Phase.ROLLING: scenes.rolling_agenda,
    Phase.ASKING_OUT: dates.asking_agenda,
    Phase.DATE: dates.agenda,
    Phase.TELLING: partial(tales.agenda, then=flow.settle),
    Phase.CALLING: cup.agenda,
    Phase.DISPUTE: disputes.agenda,
    Phase.NAMING: naming.agenda,
    Phase.FIRST_ATTEMPTS: courting.first_agenda,
    Phase.RETRIES: courting.retry_agenda,
    Phase.ATTEMPT: partial(tales.agenda, then=courting.settle),
    Phase.CLOSING: partial(tales.agenda, then=closing.settle),
}


class Gingersnap(Game[GingersnapState, GingersnapOptions]):
    name = "gingersnap"
    package = __package__
    fewest, most = 2, 8
    lone_phases = (Phase.CLOSING,)
    look = board.LOOK
    phases = PHASES
    state_type = GingersnapState
    options_type = GingersnapOptions

    def begin(self, play: Romance) -> None:
        play.state.order, play.state.open_hearts = list(play.present), play.options.open_hearts
        play.say(EVERYONE, "welcome", players=len(play.present))

    def agenda(self, play: Romance) -> Iterator[Question | Offer]:
        phase = play.state.phase
        if hearts.must_ask(play):
            yield from hearts.agenda(play)
            return
        # A newcomer makes their character between scenes, while the story goes on.
        between_scenes = phase in (Phase.CONNECTING, Phase.FRAMING, Phase.NAMING)
        if between_scenes:
            yield from profiles.questions(play)
        yield from _AGENDAS[phase](play)
        if not between_scenes and phase not in (Phase.PROFILES, Phase.CLOSING):
            yield from profiles.questions(play)
        if play.state.search is None:
            yield from profiles.second_thoughts(play)
        yield from disputes.offers(play)
        yield from profiles.renamings(play)

    def arrive(self, play: Romance, seat: Seat) -> None:
        state = play.state
        if seat not in state.order:
            state.order.append(seat)
        if state.cast and seat not in state.cast:
            if state.declared or state.phase is Phase.CLOSING:
                raise refusal("too_late_to_join")
            if not all(state.decks):
                raise refusal("no_cards_left")
            views.introduce_cast(play, seat)
            profiles.draw_cards(play, seat)
        flow.settle(play)

    def leave(self, play: Romance, seat: Seat) -> None:
        state = play.state
        if state.phase is Phase.CALLING:
            cup.roll_for_the_absent(play)
        if here := state.scene:
            here.cast = [other for other in here.cast if other != seat]
            here.invited = [other for other in here.invited if other != seat]
        if state.phase is Phase.CLOSING:
            closing.settle(play)
        elif len(play.present) < 2 and state.cast and state.phase not in SET_UP:
            closing.begin(play)
        elif state.phase is Phase.DISPUTE:
            disputes.count_if_complete(play)
        elif state.phase is Phase.NAMING:
            naming.start_again(play, seat)
        elif state.phase in (*COURTING, Phase.ATTEMPT):
            courting.settle(play)
        else:
            flow.settle(play)

    def stop(self, play: Romance) -> None:
        closing.end(play)

    def idea(self, play: Romance, seat: Seat) -> None:
        character = play.state.cast.get(seat)
        if character is None:
            qualities.suggest(play, seat)
        elif Part.NAME in character.missing:
            profiles.suggest_names(play, seat)
        else:
            views.prompt(play, seat)

    def swap(self, play: Romance, seat: Seat) -> None:
        proposing = play.state.phase is Phase.QUALITIES
        if not (qualities.restock(play, seat) if proposing else scenes.swap_snag(play)):
            self.idea(play, seat)

    def board(self, play: Romance) -> dict[str, Any]:
        return views.board(play)

    def display(self, play: Romance) -> Board:
        return board.laid_out(play)

    def finale(self, play: Romance) -> Finale:
        return board.finale(play)

    def status(self, play: Romance) -> Iterable[Line]:
        return views.status(play)

    def secrets(self, play: Romance, seat: Seat) -> Iterable[Line]:
        return views.secrets(play, seat)

    def subjects(self, play: Romance) -> Sequence[str]:
        return [seat for seat, character in play.state.cast.items() if character.name]

    def look_up(self, play: Romance, subject: str) -> Iterable[Line]:
        return views.look_up(play, subject)

    def labels(self, play: Romance) -> Mapping[str, str]:
        return views.labels(play)

    def keepsake(self, play: Romance, story: Sequence[Line]) -> Keepsake:
        return keepsake.compose(play, story)

    def stock(self, play: Romance, offer: Offer, asked: Line | None) -> Stock:
        return words.ready_made(play, offer, asked)

    def why_not(self, play: Romance, move: Move) -> Line | None:
        state = play.state
        if move.name in ("maker", "breaker") and move.seat in state.cast:
            character = state.cast[move.seat]
            chosen = Part.BREAKER not in character.missing
            locked = chosen and (state.last_cast is not None or move.name in character.changed)
            return line("choices_locked" if locked else "choices_rule")
        if move.name == "declare":
            return line("no_declaring", already=state.declared)
        if move.name == "enter" and state.scene and move.seat not in state.scene.cast:
            return line("no_entering")
        if move.name == "oppose" and not play.options.opposed:
            return line("no_sides")
        if move.name == "date" and move.seat == state.framer and state.date_declined:
            return line("no_second_date")
        return None
