"""Meeting a Denizen or an Archetype, and the talk that leads up to its challenge."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Seat, Text, line
from facilitator.games.serpentine import (
    clock,
    friends,
    memory,
    remembering,
    roles,
    setup,
    signals,
    stakes,
    story,
    supply,
)
from facilitator.games.serpentine.cards import DENIZENS, Suit
from facilitator.games.serpentine.state import Denizen, Tale

FIRST_TRAITS, LATER_TRAITS = 2, 3


def open_phase(tale: Tale) -> None:
    state, encounter = tale.state, tale.state.facing
    card = encounter.card
    signals.start(tale)
    facts: dict[str, str | None] = {"card": card.name, "suit": card.suit.value}
    if card.archetype:
        who = card.archetype.value
        facts |= {"who": who, "name": memory.name(state, who)}
        tale.record(EVERYONE, "archetype", **facts, **state.world.facts())
    elif card.rank not in DENIZENS:
        tale.record(EVERYONE, "maze_itself", **facts)
    elif card.rank in state.denizens:
        taken = encounter.friendly and not encounter.wandering
        tale.record(EVERYONE, "denizen", taken=taken, **facts, **friends.billing(state, card.rank))
        tale.teach("teach_denizens")
        state.scene.new_traits = LATER_TRAITS
    else:
        state.denizens[card.rank] = Denizen()
        clock.stop(tale)
        tale.record(EVERYONE, "new_denizen", **facts)
    memory.recall(tale, memory.subject_of(card))
    if state.scene.new_traits and card.rank > len(state.denizens[card.rank].traits):
        tale.teach("teach_traits")
    if title := state.titles.get(state.girl):
        tale.say(EVERYONE, "title_reminder", seat=state.girl, title=title)
    _cast(tale)
    if card.archetype:
        setup.call_for(tale, card.archetype)


def settle(tale: Tale) -> None:
    encounter = tale.state.facing
    hearts = encounter.card.suit is Suit.HEARTS
    if stranger(tale):
        return
    if (hearts or not encounter.wandering) and awaited(tale):
        tale.teach("teach_conversation")
        return
    if not (tale.state.deck or (hearts and encounter.friendly)):  # There may be no rescue.
        tale.say(EVERYONE, "stakes", **stakes.of_failure(tale))
    if hearts and not (encounter.card.archetype or encounter.friendly):
        tale.go("throw")
    else:
        tale.go("challenge")


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    state, lead = tale.state, roles.lead(tale)
    if new := stranger(tale):
        answers = [
            Offer(lead, "answer", _describe, text=Text.LABEL, naming=not new.traits),
            Offer(lead, "stock", _describe),
        ]
        asked = line("ask_trait", name=next(iter(new.traits), None))
        yield Question(lead, asked, answers, silence=_describe)
        return
    talking = awaited(tale)
    yield from signals.questions(tale, talking, [signals.HEART, signals.FIST])
    for seat in roles.players(tale):
        may_reopen = roles.side(tale, seat) not in state.facing.reopened and not state.scene.closing
        if seat not in talking and may_reopen:
            yield Offer(seat, "withdraw", _reopen)
    if remembering.may_add_trait(tale):
        for seat in roles.denizens(tale):
            yield Offer(seat, "trait", remembering.add_trait, text=Text.LABEL)


def awaited(tale: Tale) -> list[Seat]:
    """One Denizen's signal serves for them all."""
    quiet = {roles.side(tale, seat) for seat in tale.state.scene.signals}
    return [seat for seat in roles.players(tale) if roles.side(tale, seat) not in quiet]


def stranger(tale: Tale) -> Denizen | None:
    """The Denizen that she is facing, while it still lacks its name or first trait."""
    denizen = tale.state.denizens.get(tale.state.facing.card.rank)
    return denizen if denizen and len(denizen.traits) < FIRST_TRAITS else None


def casting(tale: Tale) -> Iterator[Line]:
    """Who plays whoever she has met, if there is to be any talk."""
    encounter, seats = tale.state.facing, roles.denizens(tale)
    talk = encounter.card.suit is Suit.HEARTS or not encounter.wandering
    if talk and seats and not stranger(tale):
        them = memory.title(tale.state, memory.subject_of(encounter.card))
        yield line("cast_as", seats=seats, **them)


def _cast(tale: Tale) -> None:
    for each in casting(tale):
        tale.say(EVERYONE, each.key, **each.facts)


def _describe(tale: Tale, move: Move) -> None:
    traits = tale.state.denizens[tale.state.facing.card.rank].traits
    if move.text:
        traits.append(story.keep(tale, move, story.TRAIT))
    else:
        stocked = supply.unused_denizen(tale, "denizens")[len(traits) :]
        traits += [supply.with_motif(tale, trait) for trait in stocked]
    newest = traits[-1] if traits[1:] else None
    story.announce(tale, move, "trait", name=traits[0], text=newest, stocked=not move.text)
    if len(traits) == FIRST_TRAITS:
        signals.start(tale)
        _cast(tale)


def _reopen(tale: Tale, move: Move) -> None:
    state, side = tale.state, roles.side(tale, move.seat)
    state.facing.reopened.append(side)
    state.scene.signals = [
        seat for seat in state.scene.signals if roles.side(tale, seat) is not side
    ]
    tale.say(EVERYONE, "signal_withdrawn", seat=move.seat, side=side.value)
