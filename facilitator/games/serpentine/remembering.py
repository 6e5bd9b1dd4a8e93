"""Offering to keep what somebody has just said of themselves, as a name, a trait or a note."""

from collections.abc import Iterator

from facilitator.engine import Move, Offer, Seat, same_label
from facilitator.games.serpentine import amending, memory, noticing, story
from facilitator.games.serpentine.phases import Phase
from facilitator.games.serpentine.state import Tale

REMEMBER = "remember"


def notice(tale: Tale, move: Move) -> None:
    """A hint lasts until its seat's next line, so the other side's reply does not take it away."""
    state, text = tale.state, move.text or ""
    if state.scene.hint and state.scene.hint.seat == move.seat:
        state.scene.hint = None
    if (who := _played_by(tale, move.seat)) not in memory.people(state):
        return
    known = [*memory.labels(state), *memory.answers(state).values()]
    for naming, words in ((True, noticing.own_name(text)), (False, noticing.own_detail(text))):
        if words and not any(same_label(words, each) for each in known):
            facts = {"naming": naming, "text": words, **memory.title(state, who)}
            state.scene.hint = tale.hint(move.seat, REMEMBER, None, **facts) or state.scene.hint
            return


def offers(tale: Tale) -> Iterator[Offer]:
    if (hint := tale.state.scene.hint) and hint.seat in tale.present:
        yield Offer(hint.seat, REMEMBER, _remember, hint=hint.line)


def may_add_trait(tale: Tale) -> bool:
    state = tale.state
    rank = state.facing.card.rank
    return bool(state.scene.new_traits) and len(state.denizens[rank].traits) < rank


def add_trait(tale: Tale, move: Move) -> None:
    state = tale.state
    traits = state.denizens[state.facing.card.rank].traits
    traits.append(story.keep(tale, move, story.TRAIT))
    state.scene.new_traits -= 1
    story.announce(tale, move, "trait", name=traits[0], text=traits[-1], stocked=False)


def _played_by(tale: Tale, seat: Seat) -> str:
    """In a Scene of Wonder, nothing says which part a Denizen's player has taken."""
    state = tale.state
    if seat == state.girl:
        return memory.GIRL
    meeting = state.phase is Phase.CONVERSATION
    return memory.subject_of(state.facing.card) if meeting else memory.MAZE


def _remember(tale: Tale, move: Move) -> None:
    hint, tale.state.scene.hint = tale.state.scene.hint, None
    assert hint is not None
    facts = hint.line.facts
    kept = Move(move.seat, move.name, facts["who"], facts["text"])
    if facts["naming"]:
        amending.give_name(tale, kept)
    elif facts["who"] != memory.GIRL and may_add_trait(tale):
        add_trait(tale, kept)
        amending.acknowledge(tale, kept)
    else:
        amending.add_note(tale, kept)
