"""What the table has written about each of its people, and how their last meeting went.

A subject is the Girl, an Archetype, a Denizen's rank, another relative, or the Maze itself.
"""

from collections.abc import Iterator
from typing import Any

from facilitator.engine import EVERYONE, Line, line
from facilitator.games.serpentine import friends
from facilitator.games.serpentine.cards import Archetype, Card
from facilitator.games.serpentine.state import Meeting, Outcome, SerpentineState, Side, Tale
from facilitator.games.serpentine.stock import names
from facilitator.games.serpentine.world import PARTS, Prompt

GIRL, MAZE = "girl", "maze"
ARCHETYPES = [each.value for each in Archetype]
_RECALLED = 2
"""How many details a meeting brings back. The next meeting brings others."""
_NOT_DETAILS = (Prompt.LOVED_ONE, Prompt.BOY_NAME, Prompt.MOTIF)
_SINGLE = (*PARTS["loved_one"][1:], Prompt.USE, Prompt.GAIN, Prompt.TERRAIN)
_SEVERAL = (Prompt.RELATIVE, Prompt.HOPE, Prompt.FEAR, Prompt.BOY)


def people(state: SerpentineState) -> list[str]:
    loved = state.world.one(Prompt.LOVED_ONE)
    archetypes = [who for who in ARCHETYPES if loved or who != Archetype.LOVED_ONE]
    denizens = friends.picks(rank for rank, each in sorted(state.denizens.items()) if each.traits)
    relatives = [each for each in state.world.all(Prompt.RELATIVE) if each != loved]
    return list(dict.fromkeys([GIRL, *archetypes, *denizens, *relatives]))


def subjects(state: SerpentineState) -> list[str]:
    return list(dict.fromkeys([*people(state), MAZE]))


def subject_of(card: Card) -> str:
    return card.archetype.value if card.archetype else names.DENIZENS.get(card.rank, MAZE)


def opponent(state: SerpentineState) -> str:
    """Who sets the challenge. A Friend is on her side, so then the Maze does."""
    return MAZE if state.facing.friendly else subject_of(state.facing.card)


def name(state: SerpentineState, who: str) -> str | None:
    if rank := _rank(state, who):
        return friends.name(state, rank)
    if who == Archetype.BOY:
        return state.world.one(Prompt.BOY_NAME)
    return state.world.names.get(_filed_under(state, who))


def rename(state: SerpentineState, who: str, called: str | None) -> None:
    world = state.world
    if rank := _rank(state, who):
        state.denizens[rank].traits[0] = called or names.DENIZENS[rank]
    elif who == Archetype.BOY:
        world.answers[Prompt.BOY_NAME] = [called or names.BOY]
    elif called:
        world.names[_filed_under(state, who)] = called
    else:
        world.names.pop(_filed_under(state, who), None)


def notes(state: SerpentineState, who: str) -> list[str]:
    return list(state.world.notes.get(_filed_under(state, who), ()))


def keep_notes(state: SerpentineState, who: str, kept: list[str]) -> None:
    state.world.notes[_filed_under(state, who)] = kept


def labels(state: SerpentineState) -> dict[str, str]:
    named = {called: who for who in people(state) if (called := name(state, who))}
    if loved := state.world.one(Prompt.LOVED_ONE):
        named.setdefault(loved, Archetype.LOVED_ONE.value)
    return named


def answers(state: SerpentineState) -> dict[str, str]:
    """The words that can be changed. Each goes by its question, or by itself if it has fellows."""
    world = state.world
    single = {prompt.value: text for prompt in _SINGLE if (text := world.one(prompt))}
    several = [
        *(text for prompt in _SEVERAL for text in world.all(prompt)),
        *(state.motifs if Prompt.MOTIF not in world.todo else world.all(Prompt.MOTIF)),
        *state.terrains[1:],
        *(trait for each in state.denizens.values() for trait in each.traits[1:]),
        *(note for kept in world.notes.values() for note in kept),
    ]
    return {names.in_brief(text): text for text in several} | single


def rewrite(state: SerpentineState, old: str, new: str) -> None:
    """Change these words wherever the game holds them."""
    world = state.world
    kept_as_given = (Prompt.PROBLEM, Prompt.BOY_NAME)
    written = [each for prompt, each in world.answers.items() if prompt not in kept_as_given]
    for texts in (*written, *world.notes.values(), state.motifs, state.terrains):
        texts[:] = [new if text == old else text for text in texts]
    for denizen in state.denizens.values():
        denizen.traits[1:] = [new if text == old else text for text in denizen.traits[1:]]
    state.rank_motifs = {r: new if text == old else text for r, text in state.rank_motifs.items()}
    if new in world.all(Prompt.RELATIVE):
        world.names = {new if who == old else who: each for who, each in world.names.items()}
        world.notes = {new if who == old else who: each for who, each in world.notes.items()}


def close_meeting(state: SerpentineState, outcome: Outcome) -> None:
    who = subject_of(state.facing.card)
    earlier = state.meetings.get(who)
    state.meetings[who] = Meeting(
        count=earlier.count + 1 if earlier else 1,
        outcome=outcome,
        parting=state.scene.last_lines.get(Side.DENIZENS),
    )


def recall(tale: Tale, who: str) -> None:
    """Bring back a little of what was written about someone who has just appeared."""
    state = tale.state
    met = state.meetings.get(who)
    details = [*reversed(_noted(state, who)), *_answered(state, who)]
    start = _RECALLED * met.count if met and not notes(state, who) else 0
    chosen = [details[(start + at) % len(details)] for at in range(len(details[:_RECALLED]))]
    if met and met.count % 2 and len(details) <= _RECALLED and not notes(state, who):
        chosen = []  # There is nothing else to bring, and these were heard last time.
    if chosen or met:
        tale.say(EVERYONE, "recalled", details=chosen, last=_last_meeting(state, who))


def look_up(state: SerpentineState, who: str) -> Iterator[Line]:
    world, rank = state.world, _rank(state, who)
    yield line(
        "looked_up",
        **title(state, who),
        age=world.age,
        player=state.girl,
        relatives=world.all(Prompt.RELATIVE),
        problem=world.family().get(_filed_under(state, who)),
        denizen=rank and friends.billing(state, rank),
        terrains=list(state.terrains),
        motifs=list(state.motifs),
    )
    details, last = [*_answered(state, who), *_noted(state, who)], _last_meeting(state, who)
    if details or last:
        yield line("recalled", details=details, last=last, whole=True)


def title(state: SerpentineState, who: str) -> dict[str, Any]:
    """The facts from which the `called` line says who someone is."""
    return {"who": who, "name": name(state, who), "loved": state.world.one(Prompt.LOVED_ONE)}


def _answered(state: SerpentineState, who: str) -> list[dict[str, Any]]:
    prompts = (p for p in PARTS[who] if p not in _NOT_DETAILS) if who in ARCHETYPES else ()
    details = []
    for prompt in prompts:
        texts = state.world.all(prompt)
        # Hopes are a word each, and make one detail. What is told of the Boy makes several.
        groups = [[text] for text in texts] if prompt is Prompt.BOY else filter(None, [texts])
        details += [{"prompt": prompt.value, "answers": group} for group in groups]
    return details


def _noted(state: SerpentineState, who: str) -> list[dict[str, Any]]:
    return [{"prompt": "note", "answers": [note]} for note in notes(state, who)]


def _last_meeting(state: SerpentineState, who: str) -> dict[str, Any] | None:
    met = state.meetings.get(who)
    return met.model_dump(mode="json") if met else None


def _rank(state: SerpentineState, who: str) -> int | None:
    return next((rank for rank in state.denizens if names.DENIZENS[rank] == who), None)


def _filed_under(state: SerpentineState, who: str) -> str:
    """What was written of a relative stays theirs when they become the Loved One."""
    return (who == Archetype.LOVED_ONE and state.world.one(Prompt.LOVED_ONE)) or who
