"""The Crisis: with nowhere to go, she ticks a circle, fails an Archetype, and the Maze grows."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, line
from facilitator.games.serpentine import deck, memory, roles, story
from facilitator.games.serpentine.cards import Archetype
from facilitator.games.serpentine.grid import Cell
from facilitator.games.serpentine.places import Places
from facilitator.games.serpentine.state import Crisis, Journey, Tale

NEW_CARDS = 2


def open_phase(tale: Tale) -> None:
    tale.record(EVERYONE, "crisis", entrance=tale.state.journey.crisis_due)
    tale.state.crisis, tale.state.journey = Crisis(), Journey()
    if tale.state.deck:
        tale.teach("teach_blind")


def settle(tale: Tale) -> None:
    state = tale.state
    if state.crisis.laid == NEW_CARDS or not state.deck or deck.sheet_is_done(state):
        tale.go("move_on")


def agenda(tale: Tale) -> Iterator[Question]:
    state, girl = tale.state, tale.state.girl
    if state.crisis.slot is None:
        slots = deck.slots_with_room(state)
        slot = Offer(girl, "slot", _draw, among=slots)
        yield roles.ask_girl(tale, line("ask_crisis", slots=slots), slot)
    else:
        places = spaces(tale)
        purpose = "crisis_second" if state.crisis.laid else "crisis_first"
        yield roles.ask_girl(tale, places.line(purpose), places.offer(girl, "place", _lay))


def spaces(tale: Tale) -> Places:
    """The first card goes where she can reach it, if need be by a free door."""
    maze = tale.state.maze
    cells = list(maze.spaces()) if tale.state.crisis.laid else maze.reachable_spaces()
    return Places(tale.state, cells or maze.free_cells())


def _draw(tale: Tale, move: Move) -> None:
    state = tale.state
    state.crisis.slot = Archetype(move.choice)
    deck.draw_blind(tale, state.crisis.slot)
    memory.recall(tale, move.choice)
    story.await_telling(
        tale, roles.lead(tale), "tell_crisis", who=move.choice, **state.world.facts()
    )
    story.await_telling(tale, None, "tell_despair")


def _lay(tale: Tale, move: Move, cell: Cell) -> None:
    state, maze = tale.state, tale.state.maze
    tale.say(EVERYONE, "laid", way=move.choice)
    deck.lay(tale, cell)
    state.crisis.laid += 1
    if not maze.exits():
        maze.doors.append((maze.here, cell))
        tale.say(EVERYONE, "door_made")
