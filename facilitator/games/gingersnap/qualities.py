"""Agreeing the list of Qualities, and dealing from it."""

from collections.abc import Iterator
from math import ceil

from facilitator.engine import (
    EVERYONE,
    Move,
    Offer,
    Question,
    Seat,
    Text,
    aside,
    line,
    refusal,
    same_label,
)
from facilitator.games.gingersnap import hearts, profiles, stock
from facilitator.games.gingersnap.state import Quality, Romance

EACH = 2
COPIES = 2


def listed(play: Romance) -> list[Quality]:
    """Until the deal, an absent player's proposals are off the list."""
    state = play.state
    return [q for q in state.qualities if state.cast or q.proposer in play.present]


def decks(play: Romance) -> list[list[str]]:
    """Each player's first Quality goes in deck A, and their second in deck B."""
    proposers = dict.fromkeys(quality.proposer for quality in listed(play))
    own = [[q.label for q in listed(play) if q.proposer == seat] for seat in proposers]
    return [[labels[deck] for labels in own if deck < len(labels)] for deck in range(EACH)]


def agenda(play: Romance) -> Iterator[Question | Offer]:
    short = [seat for seat in play.present if _owed(play, seat)]
    for seat in short:
        answers = [
            Offer(seat, "quality", _propose, text=Text.LABEL, several=_owed(play, seat)),
            Offer(seat, "stock", _take_stock),
        ]
        asked = line("ask_qualities", count=_owed(play, seat), has=_labels_of(play, seat))
        yield Question(seat, asked, answers, silence=_take_stock, to=aside(seat))
    for seat in play.present:
        if not short:
            labels = [quality.label for quality in listed(play)]
            all_defined = all(quality.meaning for quality in listed(play))
            asked = line("ask_deal", labels=labels, all_defined=all_defined)
            yield Question(seat, asked, [Offer(seat, "deal", _deal)], silence=_deal)
        if own := [q.label for q in listed(play) if q.proposer == seat and q.meaning is None]:
            yield Offer(seat, "define", _define, among=own, text=Text.NOTE)


def suggest(play: Romance, seat: Seat) -> None:
    play.say(aside(seat), "idea_qualities", ideas=_draw(play, 3))


def restock(play: Romance, seat: Seat) -> bool:
    state = play.state
    kept = [q for q in state.qualities if not (q.proposer == seat and q.from_stock)]
    if len(kept) == len(state.qualities):
        return False
    labels = _draw(play, len(state.qualities) - len(kept))
    state.qualities = kept
    _add_stock(play, seat, labels)
    return True


def _owed(play: Romance, seat: Seat) -> int:
    return EACH - sum(quality.proposer == seat for quality in play.state.qualities)


def _labels_of(play: Romance, seat: Seat) -> list[str]:
    return [quality.label for quality in play.state.qualities if quality.proposer == seat]


def _namesake(play: Romance, label: str) -> str | None:
    return next((q.label for q in play.state.qualities if same_label(label, q.label)), None)


def unused_stock(play: Romance) -> list[str]:
    return [label for label in stock.QUALITIES if not _namesake(play, label)]


def _draw(play: Romance, count: int) -> list[str]:
    described = [(label, stock.QUALITIES[label]) for label in unused_stock(play)]
    drawn = play.chance.fresh("qualities").sample(play.within_limits(described, count), count)
    return [label for label, _ in drawn]


def _propose(play: Romance, move: Move) -> None:
    label, _, meaning = (part.strip() for part in move.words.replace("：", ":", 1).partition(":"))
    if not label:
        raise refusal("blank_text")
    if taken := _namesake(play, label):
        raise refusal("quality_repeated", taken=taken)
    play.state.qualities.append(Quality(label=label, meaning=meaning or None, proposer=move.seat))
    _announce(play, move.seat)


def _take_stock(play: Romance, move: Move) -> None:
    _add_stock(play, move.seat, _draw(play, _owed(play, move.seat)))


def _add_stock(play: Romance, seat: Seat, labels: list[str]) -> None:
    for label in labels:
        meaning = stock.QUALITIES[label]
        quality = Quality(label=label, meaning=meaning, proposer=seat, from_stock=True)
        play.state.qualities.append(quality)
    _announce(play, seat)


def _announce(play: Romance, seat: Seat) -> None:
    """A player's Qualities are told together."""
    if not _owed(play, seat):
        own = [[q.label, q.meaning] for q in play.state.qualities if q.proposer == seat]
        play.say(EVERYONE, "proposed_both", seat=seat, qualities=own)


def _define(play: Romance, move: Move) -> None:
    quality = next(quality for quality in listed(play) if quality.label == move.choice)
    quality.meaning = move.words
    play.say(EVERYONE, "defined", label=quality.label, meaning=move.words)


def _deal(play: Romance, move: Move) -> None:
    state, chance = play.state, play.chance.fresh("deal")
    hearts.close_if_possible(play)
    state.qualities = listed(play)
    split = decks(play)
    play.record(EVERYONE, "dealt", decks=split, players=len(play.present))
    for labels in split:
        if play.options.tight_decks:
            labels = chance.sample(labels, ceil(len(labels) / 2))
        state.decks.append(chance.sample(labels * COPIES, len(labels) * COPIES))
    play.teach("teach_cards", open=state.open_hearts)
    for seat in play.present:
        profiles.draw_cards(play, seat)
    play.go("deal")
