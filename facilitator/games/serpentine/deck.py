"""Drawing cards, and putting them on the Girl's sheet. The deck is never reshuffled."""

from facilitator.engine import EVERYONE
from facilitator.games.serpentine.cards import JOKER, Archetype, Card
from facilitator.games.serpentine.grid import Cell, Face
from facilitator.games.serpentine.state import SerpentineState, Slotted, Tale, Won

CIRCLES = 3
ALL_CIRCLES = CIRCLES * len(Archetype)
LAST_CIRCLE = 9


def draw_face_down(tale: Tale) -> Card:
    card = tale.state.deck.pop()
    if not tale.state.deck:
        tale.say(EVERYONE, "deck_empty")
    return card


def draw_face_up(tale: Tale) -> Card | None:
    """A joker is discarded and replaced. None if the deck runs out first."""
    while tale.state.deck:
        tale.bar_undo()
        card = draw_face_down(tale)
        if card.rank != JOKER:
            return card
        tale.state.discards.append(card)
        tale.say(EVERYONE, "joker_discarded")
    return None


def lay(tale: Tale, cell: Cell) -> None:
    tale.state.maze.lay(cell, draw_face_down(tale))


def lift(tale: Tale) -> Card:
    """Take the card that she stands on, and leave a sideways one in its place."""
    tile = tale.state.maze.tile(tale.state.maze.here)
    card = tile.card
    assert card is not None
    tile.card = draw_face_down(tale) if tale.state.deck else None
    tile.face = Face.SIDEWAYS if tile.card else Face.BLANK
    return card


def circles(state: SerpentineState) -> dict[Archetype, int]:
    ticked = [slotted.circle for slotted in state.slots]
    return {archetype: ticked.count(archetype) for archetype in Archetype}


def slots_with_room(state: SerpentineState) -> list[str]:
    return [archetype.value for archetype, count in circles(state).items() if count < CIRCLES]


def sheet_is_done(state: SerpentineState) -> bool:
    return len(state.slots) >= LAST_CIRCLE


def collect(tale: Tale, card: Card, how: Won) -> None:
    """An Archetype's card counts for it even when another slot's circle must be ticked."""
    ticked, own = circles(tale.state), card.archetype
    assert own is not None
    circle = own if ticked[own] < CIRCLES else min(ticked, key=ticked.__getitem__)
    _tick(tale, Slotted(card=card, circle=circle, how=how), own)


def draw_blind(tale: Tale, slot: Archetype) -> None:
    _tick(tale, Slotted(card=draw_face_down(tale), circle=slot, how=Won.BLIND), slot)


def _tick(tale: Tale, slotted: Slotted, slot: Archetype) -> None:
    tale.state.slots.append(slotted)
    tale.say(
        EVERYONE,
        "slotted",
        slot=slot.value,
        how=slotted.how.value,
        circles=len(tale.state.slots),
        last=LAST_CIRCLE,
    )
    tale.teach("teach_slots", last=LAST_CIRCLE)
