"""Between cards: choosing a way, turning what is there, and knowing when Part 2 is over."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Text, line
from facilitator.games.serpentine import deck, friends, joker, places, roles, stakes, story, supply
from facilitator.games.serpentine.cards import JOKER, PACK, WONDERS, Card
from facilitator.games.serpentine.grid import ENTRANCE, OPENING, Cell, Face, beyond_the_border
from facilitator.games.serpentine.places import Places
from facilitator.games.serpentine.state import Encounter, Journey, Tale
from facilitator.games.serpentine.stock import world as stock
from facilitator.games.serpentine.world import Prompt

_CARDS_BEFORE_HINT = 5


def open_phase(tale: Tale) -> None:
    state = tale.state
    roles.seat_newcomers(tale)
    if not state.maze.tiles:
        state.deck = tale.chance.fresh("deck").sample(PACK, len(PACK))
        for cell in OPENING:
            deck.lay(tale, cell)
        state.journey.heading = ENTRANCE
        tale.record(EVERYONE, "maze_begins", girl=state.girl, terrain=state.terrains[0])


def settle(tale: Tale) -> None:
    state, journey = tale.state, tale.state.journey
    if journey.heading is not None:
        if not _needs_terrain(tale):
            _arrive(tale, journey.heading)
        return
    stuck = not state.maze.exits()
    if deck.sheet_is_done(state):
        _leave(tale, "circles")
    elif not state.deck and (journey.last_move or stuck):
        _leave(tale, "deck" if journey.last_move else "stranded")
    elif journey.crisis_due:
        tale.go("despair")
    elif stuck and state.points and not journey.has_shopped:
        tale.go("spend")
    elif stakes.is_stuck(tale, state.maze):
        tale.go("despair")
    elif state.turned >= _CARDS_BEFORE_HINT:
        tale.teach("teach_homeward")
    elif state.turned > 1:
        tale.teach("teach_memory")
    else:
        tale.teach("teach_map")


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    state, girl = tale.state, tale.state.girl
    if state.journey.heading is not None:
        lead = roles.lead(tale)
        answers = [Offer(lead, "answer", _cross, text=Text.LABEL), Offer(lead, "stock", _cross)]
        yield Question(lead, line("ask_new_terrain"), answers, silence=_cross)
        return
    if exits := state.maze.exits():
        ways = Places(state, exits)
        asked = ways.line("go", remembered=joker.remembered(tale), dead_end=stakes.dead_end(tale))
        yield roles.ask_girl(tale, asked, ways.offer(girl, "go", _set_out))
    else:
        spaces = Places(state, stakes.free_spaces(tale, state.maze))
        yield roles.ask_girl(tale, spaces.line("free"), spaces.offer(girl, "place", _lay_free))
    if state.points:
        yield Offer(girl, "spend", lambda tale, move: tale.go("spend"))
    if state.journey.may_foreshadow and (hidden := state.maze.cells(Face.HIDDEN)):
        ahead = Places(state, hidden)
        for seat in roles.players(tale):
            yield ahead.offer(seat, "foreshadow", _foreshadow, Text.LABEL)


def _leave(tale: Tale, reason: str) -> None:
    tale.record(EVERYONE, "part_2_ends", reason=reason)
    tale.go("leave")


def _lay_free(tale: Tale, move: Move, cell: Cell) -> None:
    # Having nowhere to go after a failure brings no Wandering Challenge.
    tale.state.journey.wanderer_due = False
    deck.lay(tale, cell)
    tale.say(EVERYONE, "laid", way=move.choice)


def _foreshadow(tale: Tale, move: Move, cell: Cell) -> None:
    tale.state.journey.may_foreshadow = False
    tale.state.maze.tile(cell).note = note = story.keep(tale, move, story.NOTE)
    story.announce(tale, move, "foreshadowed", way=move.choice, text=note)


def _set_out(tale: Tale, move: Move, cell: Cell) -> None:
    state = tale.state
    state.newcomers = [seat for seat in state.newcomers if seat not in state.order]
    wanderer = deck.draw_face_up(tale) if state.journey.wanderer_due else None
    state.journey = Journey(last_move=not (wanderer or state.deck))
    if wanderer:
        tale.record(EVERYONE, "wanderer", way=move.choice)
        _face(tale, wanderer, wandering=True)
        return
    route = state.maze.routes()[cell]
    crossed = [state.maze.tile(each) for each in route[1:]]
    wonders = [tile for tile in crossed if tile.shown and tile.shown.rank in WONDERS]
    if wonders:
        tale.say(EVERYONE, "aftermath", places=[places.landmark(state, tile) for tile in wonders])
    state.maze.came_from, state.journey.heading = route[-1], cell


def _needs_terrain(tale: Tale) -> bool:
    heading = tale.state.journey.heading
    return heading is not None and beyond_the_border(heading) and len(tale.state.terrains) == 1


def _cross(tale: Tale, move: Move) -> None:
    written = move.text and story.keep(tale, move, Prompt.TERRAIN)
    terrain = written or supply.one(tale, "beyond", stock.BEYOND)
    tale.state.terrains.append(terrain)
    story.announce(tale, move, "new_terrain", terrain=terrain)


def _arrive(tale: Tale, cell: Cell) -> None:
    state, tile = tale.state, tale.state.maze.tile(cell)
    assert tile.card is not None
    state.maze.here, state.journey.heading, tile.face = cell, None, Face.UP
    tile.met = tile.card
    tale.bar_undo()
    if tile.note:
        tale.say(EVERYONE, "as_foreshadowed", text=tile.note)
    _face(tale, tile.card, wandering=False)


def _face(tale: Tale, card: Card, *, wandering: bool) -> None:
    state = tale.state
    state.turned += 1
    state.homeward_asked = False
    if card.rank == JOKER:
        tale.go("glimpse")
    elif card.rank in WONDERS and not wandering:
        tale.go("wonder")
    else:
        friendly = card.rank in friends.current(state)
        state.encounter = Encounter(card=card, wandering=wandering, friendly=friendly)
        if friendly and not wandering:
            state.hand.append(deck.lift(tale))
        tale.go("meet")
