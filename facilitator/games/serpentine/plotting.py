"""What the Denizens tell one another behind the Girl's back."""

from collections.abc import Iterator

from facilitator.engine import Move, Offer, Text, only
from facilitator.games.serpentine import roles
from facilitator.games.serpentine.phases import ATTEMPTS, Phase
from facilitator.games.serpentine.state import Tale


def offers(tale: Tale) -> Iterator[Offer]:
    """Motives in any Scene of Wonder and, for players who cannot whisper, plans in a challenge."""
    phase = tale.state.phase
    if phase is Phase.WONDER or (tale.venue.remote and phase in (*ATTEMPTS, Phase.RESCUE)):
        for seat in filter(tale.writes_privately, roles.judges(tale)):
            yield Offer(seat, "motive", _confide, text=Text.NOTE, private=True)


def _confide(tale: Tale, move: Move) -> None:
    """The state never holds these words, so no later Girl can be shown them."""
    if fellows := [s for s in roles.judges(tale) if s != move.seat and tale.has_privacy(s)]:
        tale.relay(only(*fellows), "motive", seat=move.seat, text=move.words)
    tale.acknowledge(move.seat, "motive_shared")
