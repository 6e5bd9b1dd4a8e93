"""What scenes and dates have in common: lines of story, and characters walking in."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Seat, Text
from facilitator.games.gingersnap import noticing, people
from facilitator.games.gingersnap.flow import scene
from facilitator.games.gingersnap.state import Romance


def lines_for(play: Romance, seat: Seat) -> list[Offer]:
    """Lines that are spoken need no move. A seat with a device of its own may write one too."""
    only_speaks = play.speaks(seat) and seat not in play.venue.linked
    return [] if only_speaks else [Offer(seat, "say", _line, text=Text.SPEECH)]


def meanwhile(play: Romance) -> Iterator[Offer]:
    """Those in a scene may tell what they do about its Snag, until the dice are rolled."""
    for seat in scene(play).cast:
        if not play.speaks(seat):
            yield Offer(seat, "say", _tell, text=Text.STORY, incidental=True)


def _tell(play: Romance, move: Move) -> None:
    play.quote(EVERYONE, "story", seat=move.seat, text=move.text)


def entrances(play: Romance) -> Iterator[Offer]:
    here = scene(play)
    for seat in people.others(play, [*here.cast, *here.invited, *here.turned_away]):
        yield Offer(seat, "enter", _walk_in, text=Text.STORY)


def _walk_in(play: Romance, move: Move) -> None:
    here = scene(play)
    here.cast.append(move.seat)
    here.walk_ins.append(move.seat)
    here.reasons[move.seat] = move.text
    play.quote(EVERYONE, "story", seat=move.seat, text=move.text, about="entrance")
    play.say(EVERYONE, "comes", name=people.names(play, move.seat)[0])


def _line(play: Romance, move: Move) -> None:
    here = scene(play)
    here.cast.sort(key=lambda seat: seat == move.seat)
    here.quiet, here.last_line = [], move.text
    problem = not here.date and noticing.states_a_problem(move.text or "")
    here.hint = play.hint(move.seat, "problem", None, text=move.text) if problem else None
    play.quote(EVERYONE, "story", seat=move.seat, text=move.text)
