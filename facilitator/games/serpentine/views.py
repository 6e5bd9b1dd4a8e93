"""What players can look at: the board, where she is, and their own secrets."""

from collections.abc import Iterator
from typing import Any

from facilitator.engine import Line, Seat, line
from facilitator.games.serpentine import (
    adjusting,
    conversation,
    crisis,
    deck,
    friends,
    joker,
    memory,
    places,
    rescue,
    rewards,
    roles,
    stakes,
    wonders,
)
from facilitator.games.serpentine.grid import Face
from facilitator.games.serpentine.phases import Phase
from facilitator.games.serpentine.places import Places
from facilitator.games.serpentine.state import SerpentineState, Tale, Won


def board(tale: Tale) -> dict[str, Any]:
    state, maze = tale.state, tale.state.maze
    return {
        "girl": state.girl,
        "order": list(state.order),
        "age": state.world.age,
        "family": state.world.family(),
        "motifs": list(state.motifs),
        "terrains": list(state.terrains),
        "here": list(maze.here),
        "maze": [
            {
                "at": list(tile.at),
                "face": tile.face.value,
                "card": tile.shown and tile.shown.name,
                "note": tile.note,
            }
            for tile in maze.tiles
        ],
        "doors": [[list(a), list(b)] for a, b in maze.doors],
        "exits": exits(state).facts() if maze.tiles else [],
        "facing": state.encounter and state.encounter.card.name,
        "denizens": [friends.billing(state, rank) for rank in sorted(state.denizens)],
        "discards": [card.name for card in state.discards],
        "refusals": state.refusals,
        "sacrifices": state.sacrifices,
        "track": state.ending and adjusting.track(state.ending),
        **_sheet(state),
    }


def exits(state: SerpentineState) -> Places:
    return Places(state, state.maze.exits())


def choices(tale: Tale) -> Places | None:
    """The places that a question lists, if they are not her ways on.

    They are then the only ones with numbers, on the board and in the picture alike.
    """
    state = tale.state
    if state.phase is not state.opened:
        return None
    match state.phase:
        case Phase.REWARD if choice := rewards.choosing(tale):
            return choice[1]
        case Phase.CRISIS if state.crisis.slot:
            return crisis.spaces(tale)
        case Phase.ADJUSTING if state.finale.sorted:
            return adjusting.turnable(tale)
        case Phase.JOKER if not state.showing:
            return joker.unseen(tale)
        case Phase.MAZE if state.journey.heading is None and not state.maze.exits():
            return Places(state, stakes.free_spaces(tale, state.maze))
    return None


def status(tale: Tale) -> Iterator[Line]:
    state = tale.state
    if not state.maze.tiles:
        yield line("age_order", order=list(state.order), girl=state.girl)
        if family := state.world.family():
            yield line("family", family=family)
        return
    if state.ending:
        yield line("track", track=adjusting.track(state.ending))
    else:
        yield whereabouts(state)
        if choices(tale) is None:
            yield exits(state).line("exits", whole=True)
        if remembered := joker.remembered(tale):
            yield line("status_glimpsed", seen=remembered)
    if state.phase is state.opened:
        yield from _at_hand(tale)
    yield line("status_sheet", last=deck.LAST_CIRCLE, **_sheet(state))
    for rank in sorted(rank for rank, each in state.denizens.items() if each.traits):
        yield line("status_denizen", **friends.billing(state, rank))
    yield line("status_world", motifs=list(state.motifs), titles=dict(state.titles))


def whereabouts(state: SerpentineState) -> Line:
    here = state.maze.tile(state.maze.here)
    landmark, terrain = places.landmark(state, here), wonders.terrain(state)
    return line("status_place", girl=state.girl, landmark=landmark, terrain=terrain)


def secrets(tale: Tale, seat: Seat) -> Iterator[Line]:
    state = tale.state
    for way, cell in Places(state, state.maze.cells(Face.HIDDEN)).cells.items():
        tile = state.maze.tile(cell)
        if tile.card and seat in tile.seen_by:
            yield line("seen", way=way, card=tile.card.name)
    # A puzzle that the referee set has no keeper, and nobody may see its answer.
    held = state.phase is Phase.CHALLENGE and state.attempt.keeper and state.attempt.answer
    if held and state.phase is state.opened and seat in roles.judges(tale):
        yield line("the_answer", answer=list(state.attempt.answer))


def labels(tale: Tale) -> dict[str, str]:
    state = tale.state
    listed = choices(tale) or (exits(state) if state.phase is Phase.MAZE else None)
    return (listed.labels() if listed else {}) | memory.labels(state)


def _sheet(state: SerpentineState) -> dict[str, Any]:
    """A card drawn blind shows only as a ticked circle."""
    return {
        "circles": {slot.value: count for slot, count in deck.circles(state).items()},
        "won": [each.card.name for each in state.slots if each.how is Won.FACE_UP],
        "failed": [each.card.name for each in state.slots if each.how is Won.FAILED],
        "hand": [card.name for card in state.hand],
        "deck": len(state.deck),
        "points": state.points,
    }


def _at_hand(tale: Tale) -> Iterator[Line]:
    """How the present card stands, with the whole of any list that a question cuts short."""
    state = tale.state
    match state.phase:
        case Phase.WONDER if not state.scene.played:
            yield line("status_signals", seats=wonders.awaited(tale))
        case Phase.CONVERSATION:
            yield from conversation.casting(tale)
            yield line("status_signals", seats=conversation.awaited(tale))
        case Phase.FRIENDSHIP:
            yield line("status_bout", step=state.bout.step.word, round=state.bout.round)
        case Phase.RESCUE:
            yield line(
                "status_rescue", total=rescue.total(state.rescue), number=state.rescue.number
            )
        case _ if listed := choices(tale):
            yield listed.line("choices", whole=True)
        case Phase.MAZE if state.journey.may_foreshadow:
            hidden = state.maze.cells(Face.HIDDEN)
            if hidden != state.maze.exits():
                yield Places(state, hidden).line("hidden", whole=True)
