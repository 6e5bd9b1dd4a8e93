"""Free talk in character, which each speaker ends by signalling heart or fist."""

from collections.abc import Iterator, Sequence

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, line
from facilitator.games.serpentine import clock, remembering, roles, story
from facilitator.games.serpentine.state import Scene, Tale

SCENE_SECONDS, CLOSING_SECONDS = 300, 60
SCENE_LINES = 20
HEART, FIST = "heart", "fist"


def start(tale: Tale) -> None:
    tale.state.scene = Scene()
    clock.start(tale, SCENE_SECONDS)


def questions(
    tale: Tale, seats: Sequence[Seat], signals: Sequence[str], *, girl_signals: bool = True
) -> Iterator[Question | Offer]:
    """The sides take turns to be first, so that a shared keyboard follows the talk."""
    scene, girl = tale.state.scene, tale.state.girl
    her_turn = bool(scene.speakers) and scene.speakers[-1] != girl

    def turn(seat: Seat) -> tuple[bool, int]:
        last_spoke = scene.speakers.index(seat) if seat in scene.speakers else -1
        return (seat == girl) != her_turn, last_spoke

    for seat in sorted(seats, key=turn):
        own = list(signals) if girl_signals or seat != girl else []
        offers = [Offer(seat, signal, _signal) for signal in own]
        offers.append(Offer(seat, "say", _speak, text=Text.SPEECH, talk=story.overhear))
        asked = line("ask_line", signals=own, closing=scene.closing)
        yield Question(seat, asked, offers, silence=_signal)
    yield from remembering.offers(tale)


def ring(tale: Tale) -> None:
    """First ask for closing lines; then take everyone to have signalled."""
    scene = tale.state.scene
    if scene.closing:
        scene.signals += [seat for seat in tale.state.order if seat not in scene.signals]
    else:
        scene.closing = True
        clock.start(tale, CLOSING_SECONDS)
        tale.say(EVERYONE, "closing_lines")


def _speak(tale: Tale, move: Move) -> None:
    scene = tale.state.scene
    story.quote(tale, move)
    remembering.notice(tale, move)
    scene.speakers = [*(seat for seat in scene.speakers if seat != move.seat), move.seat]
    scene.lines += 1
    scene.last_lines[roles.side(tale, move.seat)] = move.text
    if scene.closing:
        scene.signals.append(move.seat)
    elif scene.lines >= SCENE_LINES and not clock.runs(tale):
        ring(tale)


def _signal(tale: Tale, move: Move) -> None:
    tale.state.scene.signals.append(move.seat)
    if move.name in (HEART, FIST):
        tale.say(EVERYONE, "signalled", seat=move.seat, signal=move.name)
