"""From a card to a challenge: what is offered, who helps, and which form is played."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from facilitator.engine import EVERYONE, Move, Offer, Question, line
from facilitator.games.serpentine import clock, friends, memory, polls, roles, supply
from facilitator.games.serpentine.attempt import (
    DARES,
    MOVEMENT,
    ONE_FORM,
    WITS,
    Attempt,
    Challenge,
    Stage,
)
from facilitator.games.serpentine.cards import Suit
from facilitator.games.serpentine.challenges import (
    partners,
    performances,
    puzzles,
    riddles,
    verdicts,
)
from facilitator.games.serpentine.grid import Face
from facilitator.games.serpentine.state import Matter, Tale

_OFFERED = 2
_FEWEST_TO_SWAP = 4


class Form(NamedTuple):
    start: Callable[[Tale], None]
    agenda: Callable[[Tale], Iterator[Question | Offer]]


_PERFORMANCE = Form(performances.start, performances.agenda)
_FORMS = {
    **dict.fromkeys(performances.SCRIPTS, _PERFORMANCE),
    **dict.fromkeys(puzzles.PUZZLES, Form(puzzles.start, puzzles.agenda)),
    **dict.fromkeys(riddles.RIDDLES, Form(riddles.start, riddles.agenda)),
    Challenge.BLINDFOLD: Form(partners.start_blindfold, partners.blindfold_agenda),
    Challenge.MONARCH_CLUBS: Form(partners.start_mimicry, partners.mimicry_agenda),
}


def open_phase(tale: Tale) -> None:
    state, encounter = tale.state, tale.state.facing
    state.attempt, encounter.helper = Attempt(), None
    if encounter.friendly and encounter.card.suit is Suit.HEARTS:
        tale.say(EVERYONE, "friends_already", name=friends.name(state, encounter.card.rank))
        tale.go("succeed")


def settle(tale: Tale) -> None:
    state, denizens = tale.state, roles.denizens(tale)
    if state.attempt.keeper and state.attempt.keeper not in roles.judges(tale):
        start_again(tale)
    attempt = state.attempt
    if attempt.stage is not Stage.CHOOSING:
        if _form(tale) is _PERFORMANCE:
            performances.settle(tale)
        return
    if _needs_helper(tale) and len(denizens) == 1:
        _enlist(tale, Move(state.girl, "helper", denizens[0]))
    # Options are dealt afresh if the players that they need have gone.
    if not _needs_helper(tale) and (not attempt.options or _barred(tale) & {*attempt.options}):
        attempt.options = _deal(tale)
        tale.teach("teach_challenges", remote=tale.venue.remote)


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    state, attempt, girl = tale.state, tale.state.attempt, tale.state.girl
    if attempt.stage is Stage.JUDGING:
        yield from verdicts.agenda(tale)
    elif attempt.stage is not Stage.CHOOSING:
        yield from _form(tale).agenda(tale)
    elif _needs_helper(tale):
        among = roles.denizens(tale)
        asked = line("ask_helper", name=friends.name(state, state.facing.card.rank), among=among)
        yield roles.ask_girl(tale, asked, Offer(girl, "helper", _enlist, among=among))
    else:
        yield from _choice(tale)
    yield from performances.put_downs(tale)


def ring(tale: Tale) -> None:
    tale.say(EVERYONE, "time_up")
    if _form(tale) is _PERFORMANCE:
        verdicts.call_for(tale)
    else:
        verdicts.conclude(tale, won=False)


def start_again(tale: Tale) -> None:
    """Drop the attempt, at no cost."""
    clock.stop(tale)
    clock.hide(tale)
    tale.state.attempt = Attempt()


def swap(tale: Tale) -> None:
    """Other options. An Archetype has but one for each suit, so it lends another suit's."""
    archetype, offered = tale.state.facing.card.archetype, tale.state.attempt.options
    start_again(tale)
    tale.say(EVERYONE, "swapped")
    if archetype and offered:
        own = [Challenge.of(archetype, suit) for suit in Suit]
        tale.state.attempt.options = [own[(own.index(offered[0]) + 1) % len(own)]]


def consent(tale: Tale, pick: str) -> None:
    tale.state.attempt.original = pick == polls.YES
    _start(tale)


def _form(tale: Tale) -> Form:
    attempt = tale.state.attempt
    return _PERFORMANCE if attempt.original else _FORMS[attempt.challenge]


def _needs_helper(tale: Tale) -> bool:
    return tale.state.facing.friendly and roles.helper(tale) is None


def _enlist(tale: Tale, move: Move) -> None:
    tale.state.facing.helper = move.choice
    tale.say(EVERYONE, "helper_joins", seat=move.choice)


def _barred(tale: Tale) -> set[Challenge]:
    """What cannot be played at this table now."""
    judges = roles.judges(tale)
    barred = set() if judges else {*riddles.RIDDLES}
    if not any(map(tale.has_privacy, judges)):
        barred.add(Challenge.BLINDFOLD)
    if len(tale.state.maze.cells(Face.UP)) < _FEWEST_TO_SWAP:
        barred.add(Challenge.SWAPPED_CARDS)
    return barred


def _pool(tale: Tale) -> list[Challenge]:
    """What the Denizens choose among."""
    card = tale.state.facing.card
    pool = {Suit.SPADES: DARES, Suit.CLUBS: MOVEMENT}.get(card.suit, WITS)
    barred = _barred(tale)
    return [] if card.archetype else [each for each in pool if each not in barred]


def _deal(tale: Tale) -> list[Challenge]:
    card, pool = tale.state.facing.card, _pool(tale)
    if card.archetype:
        return [Challenge.of(card.archetype, card.suit)]
    if card.suit is Suit.SPADES:
        return [Challenge.TRUTH, supply.one(tale, "dare", pool)]
    return supply.several(tale, card.suit.value, pool, _OFFERED)


def _choice(tale: Tale) -> Iterator[Question | Offer]:
    state, girl, options = tale.state, tale.state.girl, tale.state.attempt.options
    card, picks = state.facing.card, [each.value for each in options]
    asked = line(
        "ask_challenge", options=picks, suit=card.suit.value, archetype=bool(card.archetype)
    )
    offers = [Offer(girl, "try", _try, among=picks), Offer(girl, "refuse", verdicts.refuse)]
    yield roles.ask_girl(tale, asked, *offers)
    originals = [each.value for each in options if each not in ONE_FORM]
    if originals and not tale.venue.remote:
        yield Offer(girl, "original", _opt_in, among=originals)
    others = [each.value for each in _pool(tale) if each not in options]
    if others and len(options) == _OFFERED:
        yield from (Offer(seat, "offer", _offer, among=others) for seat in roles.judges(tale))


def _offer(tale: Tale, move: Move) -> None:
    """The Denizens' own choice pushes out the older option. Truth always stays."""
    attempt = tale.state.attempt
    stays = attempt.options[0 if attempt.options[0] is Challenge.TRUTH else 1]
    attempt.options = [stays, Challenge(move.choice)]


def _try(tale: Tale, move: Move) -> None:
    tale.state.attempt.chosen = Challenge(move.choice)
    _start(tale)


def _opt_in(tale: Tale, move: Move) -> None:
    tale.state.attempt.chosen = Challenge(move.choice)
    tale.say(EVERYONE, "original", challenge=move.choice, rank=tale.state.facing.card.value)
    polls.call(tale, Matter.CONSENT, roles.players(tale))


def _start(tale: Tale) -> None:
    state = tale.state
    state.attempt.stage = Stage.ACTING
    them = memory.title(state, memory.opponent(state))
    challenge = state.attempt.challenge.value
    motif = supply.motif_at_hand(tale)
    tale.record(EVERYONE, "challenge_set", challenge=challenge, motif=motif, **them)
    _form(tale).start(tale)
