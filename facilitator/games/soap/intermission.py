"""Between the episodes of a serial game."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, line
from facilitator.games.soap import casting, flow
from facilitator.games.soap.state import Episode, Show


def agenda(show: Show) -> Iterator[Question]:
    for seat in show.present:
        choices = [Offer(seat, "next", _next_episode), Offer(seat, "finale", _next_episode)]
        yield Question(seat, line("ask_next_episode"), choices, silence=_next_episode)


def _next_episode(show: Show, move: Move) -> None:
    soap = show.state
    soap.episode = Episode(number=soap.episode.number + 1, finale=move.name == "finale")
    for character in soap.cast.values():
        character.turns_out, character.down, character.guessed = 0, False, []
    if soap.contest:
        flow.last_scene(show).held_over = True
    show.record(EVERYONE, "episode_begins", number=soap.episode.number, finale=soap.episode.finale)
    show.go("next_episode")
    casting.roll_if_ready(show)
