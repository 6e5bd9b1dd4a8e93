"""The keepsake: the Girl's world, her journey, its epilogues, and a map of the Maze.

Words that the game keeps are read from the state, where any that were struck have been replaced.
The family's problems are left out: they were given unsigned, and may be real.
"""

from collections.abc import Iterator, Sequence

from facilitator.engine import Line, line
from facilitator.engine.keepsake import (
    Block,
    Figure,
    Keepsake,
    Listing,
    Portrait,
    Prose,
    section,
    told_secrets,
)
from facilitator.engine.talk import OVERHEARD
from facilitator.games.serpentine import chapters, deck, drawing, friends, memory, places
from facilitator.games.serpentine.grid import Face, Tile
from facilitator.games.serpentine.state import SerpentineState, Tale
from facilitator.games.serpentine.world import PARTS, Prompt

_LONGEST_IN_A_TITLE = 3
"""In words."""
_APART = (Prompt.BOY_NAME, Prompt.MOTIF)


def compose(tale: Tale, story: Sequence[Line]) -> Keepsake:
    state = tale.state
    home = next((at for at, told in enumerate(story) if told.key == "track"), len(story))
    keys = {told.key for told in story}
    unwritten = keys & {*chapters.OPENINGS} and not keys & {"said", OVERHEARD}
    aloud = [Prose(line("keepsake_aloud"))] if unwritten else []
    blocks = [
        *section(line("tale_world"), _world(state)),
        *section(line("tale_denizens"), _denizens(state)),
        *section(line("tale_journey"), [*aloud, *chapters.journey(state, story[:home])]),
        *section(line("tale_epilogues"), chapters.epilogues(state, story[home:])),
        *section(line("tale_maze"), _maze(tale)),
        *section(line("tale_secrets"), [Listing(told_secrets(story, "seen"))]),
    ]
    return Keepsake(blocks, _title(state), colour="#3d3488")


def _title(state: SerpentineState) -> Line | None:
    motifs = state.world.all(Prompt.MOTIF)
    motif = next((each for each in motifs if len(each.split()) <= _LONGEST_IN_A_TITLE), None)
    name = memory.name(state, memory.GIRL)
    return line("tale_title", name=name, motif=motif) if name or motif else None


def _world(state: SerpentineState) -> Iterator[Block]:
    world, relatives = state.world, state.world.all(Prompt.RELATIVE)
    if relatives:
        name = memory.name(state, memory.GIRL)
        yield Prose(line("tale_girl", name=name, age=world.age, relatives=relatives))
    denizens = friends.picks(state.denizens)
    for who in (each for each in memory.subjects(state) if each not in denizens):
        own = [p for p in PARTS[who] if p not in _APART] if who in memory.ARCHETYPES else []
        prompts = [Prompt.MOTIF] if who == memory.MAZE else own
        details = [
            line("tale_answer", prompt=prompt.value, answers=answers)
            for prompt in prompts
            if (answers := world.all(prompt))
        ]
        details += _notes(state, who)
        if details or (who != memory.GIRL and memory.name(state, who)):
            yield Portrait(line("tale_portrait", **memory.title(state, who)), details)


def _notes(state: SerpentineState, who: str) -> list[Line]:
    return [line("tale_note", text=note) for note in memory.notes(state, who)]


def _maze(tale: Tale) -> Iterator[Block]:
    state, picture = tale.state, drawing.picture(tale)
    if picture is None:
        return
    maze = state.maze
    unmarked = [tile for tile in maze.tiles if tile.face is Face.HIDDEN and not tile.note]
    description = [
        *(_place(state, tile) for tile in maze.tiles if tile not in unmarked),
        line("tale_unturned", cells=[tile.at for tile in unmarked]),
        *(line("tale_door", ends=door) for door in maze.doors),
        line(
            "tale_sheet",
            circles={slot.value: count for slot, count in deck.circles(state).items()},
            hand=[card.name for card in state.hand],
            motifs=state.motifs,
        ),
    ]
    yield Figure(picture, description)


def _place(state: SerpentineState, tile: Tile) -> Line:
    return line(
        "tale_place",
        at=tile.at,
        face=tile.face.value,
        card=tile.shown and tile.shown.name,
        haunt=places.haunt(state, tile),
        note=tile.note,
        here=tile.at == state.maze.here,
    )


def _denizens(state: SerpentineState) -> Iterator[Block]:
    for rank, denizen in sorted(state.denizens.items()):
        if denizen.traits:
            billing = friends.billing(state, rank)
            notes = _notes(state, *friends.picks([rank]))
            details = [line("tale_traits", **billing), *notes, line("tale_standing", **billing)]
            yield Portrait(billing["name"], details)
