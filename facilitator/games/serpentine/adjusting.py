"""Part 3 begins: the cards on her sheet set each Archetype's place on the track."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, line
from facilitator.games.serpentine import friends, polls, rewards, roles
from facilitator.games.serpentine.cards import Archetype, Card, Standing
from facilitator.games.serpentine.grid import Cell, Face
from facilitator.games.serpentine.phases import PART_2
from facilitator.games.serpentine.places import Places
from facilitator.games.serpentine.state import Ending, Matter, Scene, SerpentineState, Tale, Won

USUAL_ORDER = (Archetype.WOMAN, Archetype.LOVED_ONE, Archetype.MONARCH, Archetype.BOY)


def offers(tale: Tale) -> Iterator[Offer]:
    """Anyone may propose leaving the Maze early, once for each card."""
    state = tale.state
    if state.phase in PART_2 and not (state.ending or state.poll or state.homeward_asked):
        yield from (Offer(seat, "homeward", _propose) for seat in roles.players(tale))


def go_home(tale: Tale, pick: str) -> None:
    if pick == polls.YES:
        tale.state.tellings = []
        tale.record(EVERYONE, "part_2_ends", reason="agreed")
        tale.go("leave")


def open_phase(tale: Tale) -> None:
    state = tale.state
    if state.encounter and state.encounter.wandering:
        rewards.put_away_wanderer(tale)
    state.encounter, state.points, state.scene = None, 0, Scene()
    roles.seat_newcomers(tale)
    track = {}
    for archetype in USUAL_ORDER:
        wins = _count(state, archetype, Won.FACE_UP)
        head_start = 0 if tale.options.every_win_counts else 1
        track[archetype] = Standing.FOE.moved(max(wins - head_start, 0))
    state.ending = Ending(track=track, unsettled=list(USUAL_ORDER))
    tale.teach("teach_ending", every_win=tale.options.every_win_counts)


def settle(tale: Tale) -> None:
    ending = tale.state.finale
    if not ending.sorted and not (saved(tale.state) and _improvable(ending)):
        sort(tale)
    if ending.sorted and not (ending.turns and _face_down(tale)):
        tale.record(EVERYONE, "track", track=track(ending))
        tale.go("face")


def agenda(tale: Tale) -> Iterator[Question]:
    state, ending, girl = tale.state, tale.state.finale, tale.state.girl
    if ending.sorted:
        cards = turnable(tale)
        yield roles.ask_girl(tale, cards.line("turn"), cards.offer(girl, "place", _turn))
    else:
        failed = {each.value: _count(state, each, Won.FAILED) for each in ending.track}
        asked = line("ask_improve", saved=len(saved(state)), track=track(ending), failed=failed)
        improve = Offer(girl, "improve", _improve, among=_improvable(ending))
        yield roles.ask_girl(tale, asked, improve, Offer(girl, "pass", lambda tale, _: sort(tale)))


def saved(state: SerpentineState) -> list[Card]:
    return [card for card in state.hand if card.archetype]


def spend_saved(state: SerpentineState) -> None:
    card = saved(state)[0]
    state.hand.remove(card)
    state.discards.append(card)


def track(ending: Ending) -> dict[str, str]:
    return {archetype.value: step.word for archetype, step in ending.track.items()}


def turnable(tale: Tale) -> Places:
    return Places(tale.state, _face_down(tale))


def sort(tale: Tale) -> None:
    """Turn over the face-down cards. Failures count before anything that lifts a track."""
    state, ending = tale.state, tale.state.finale
    for archetype in ending.track:
        _move(ending, archetype, -_count(state, archetype, Won.FAILED))
    blind = [slotted.card for slotted in state.slots if slotted.how is Won.BLIND]
    lucky = [card.archetype for card in blind if card.archetype]
    if tale.options.lucky_finds:
        for archetype in lucky:
            _move(ending, archetype, 1)
    else:
        ending.lucky_rounds = len(lucky)
    ending.turns = sum(card.rank in friends.current(state) for card in blind)
    ending.sorted = True
    if blind:
        tale.bar_undo()
        tale.say(
            EVERYONE,
            "sorted",
            cards=[card.name for card in blind],
            lucky=len(lucky),
            rounds=ending.lucky_rounds,
            turns=ending.turns,
        )


def _propose(tale: Tale, move: Move) -> None:
    tale.state.homeward_asked = True
    polls.call(tale, Matter.HOMEWARD, roles.players(tale)).seal(move.seat, polls.YES)


def _count(state: SerpentineState, archetype: Archetype, how: Won) -> int:
    return sum(each.how is how and each.card.archetype is archetype for each in state.slots)


def _move(ending: Ending, archetype: Archetype, steps: int) -> None:
    ending.track[archetype] = ending.track[archetype].moved(steps)


def _improvable(ending: Ending) -> list[str]:
    return [each.value for each, step in ending.track.items() if step < Standing.BEFRIENDED]


def _face_down(tale: Tale) -> list[Cell]:
    return tale.state.maze.cells(Face.HIDDEN, Face.SIDEWAYS)


def _improve(tale: Tale, move: Move) -> None:
    spend_saved(tale.state)
    _move(tale.state.finale, Archetype(move.choice), 1)


def _turn(tale: Tale, move: Move, cell: Cell) -> None:
    state, tile = tale.state, tale.state.maze.tile(cell)
    card, tile.card, tile.face = tile.card, None, Face.BLANK
    assert card is not None
    state.discards.append(card)
    state.finale.turns -= 1
    if card.archetype:
        _move(state.finale, card.archetype, 1)
    tale.bar_undo()
    tale.say(EVERYONE, "turned_over", card=card.name, who=card.archetype and card.archetype.value)
