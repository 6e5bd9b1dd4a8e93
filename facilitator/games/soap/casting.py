"""Asking for characters. Everyone is asked at once, one part at a time."""

from collections.abc import Iterator

from facilitator.engine import (
    EVERYONE,
    Move,
    Offer,
    Question,
    Seat,
    Text,
    aside,
    fold,
    line,
    only,
    prose,
    refusal,
)
from facilitator.games.soap import characters, series
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import TRAITS, Character, Part, Show

REVIVAL = 3


def questions(show: Show) -> Iterator[Question]:
    for seat in show.present:
        character = show.state.cast[seat]
        if character.died_in is not None and character.died_in < show.state.episode.number:
            yield _ask_the_dead(seat, character)
        elif character.missing:
            yield _ask_part(show, seat, character)


def unlocked_offers(show: Show) -> Iterator[Offer]:
    """What may change until the first opening sentence."""
    if _locked(show):
        return
    for seat in show.present:
        character = show.state.cast[seat]
        fixed = [*character.missing, *character.changed, *([] if character.link else [Part.LINK])]
        if parts := [part.value for part in Part if part not in fixed]:
            yield Offer(seat, "change", _change, among=parts)
        if seat != show.state.order[0] and not character.went_first:
            yield Offer(seat, "first", _go_first)


def renamings(show: Show) -> Iterator[Offer]:
    """A name decides nothing, so it can change at any time."""
    for seat in show.present:
        character = show.state.cast[seat]
        if Part.NAME not in character.missing and not character.dead:
            yield Offer(seat, "rename", _rename, text=Text.LABEL, naming=True, incidental=True)


def roll_if_ready(show: Show) -> None:
    waiting = next(questions(show), None)
    if show.state.phase is Phase.CASTING and not waiting and len(show.present) >= 2:
        series.roll(show)


def suggest(show: Show, seat: Seat) -> None:
    part = show.state.cast[seat].missing[0]
    if characters.is_private(show, part) and not show.has_privacy(seat):
        show.say(EVERYONE, "idea_on_paper", part=part.value)
    else:
        to = only(seat) if characters.is_private(show, part) else aside(seat)
        show.say(to, "idea_part", part=part.value, ideas=characters.draw(show, seat, part, 3))


def restock(show: Show, seat: Seat) -> bool:
    """Replace the parts that last came from stock, if any did and they can still change."""
    character = show.state.cast[seat]
    if not character.stocked or (_locked(show) and not character.missing):
        return False
    if Part.TRAITS in character.stocked:
        character.traits = []
    _supply(show, seat, character.stocked)
    return True


def _locked(show: Show) -> bool:
    return show.state.episode.number > 1 or show.state.episode.last_turn is not None


def _ask_part(show: Show, seat: Seat, character: Character) -> Question:
    part = character.missing[0]
    private = characters.is_private(show, part)
    on_paper = private and not show.has_privacy(seat)
    unwritten = private and not show.writes_privately(seat)
    offers = []
    if not unwritten:
        offers.append(
            Offer(
                seat,
                "trait" if part is Part.TRAITS else part.value,
                _write,
                text=Text.NOTE if part in (Part.GOAL, Part.SECRET) else Text.LABEL,
                naming=part is Part.NAME,
                private=private,
                several=TRAITS - len(character.traits) if part is Part.TRAITS else 1,
            )
        )
    if not on_paper:
        offers.append(Offer(seat, "stock", _take_stock))
    if private:
        offers.append(Offer(seat, "ready", _keep_on_paper))
    elif len(character.missing) > 1:
        offers.append(Offer(seat, "quick", _take_all_stock))
    facts = {
        "name": character.name,
        "hidden": private,
        "on_paper": on_paper,
        "unwritten": unwritten,
    }
    if part is Part.NAME and len(character.missing) == 1:
        facts["renaming"] = True
    if part is Part.TRAITS:
        facts["count"] = TRAITS - len(character.traits)
    if part is Part.GOAL:
        facts["more"] = any(offer.move == "quick" for offer in offers)
    if part is Part.LINK:
        facts["other"] = characters.called(show, characters.link_target(show, seat))
    return Question(seat, line(f"ask_{part}", **facts), offers, silence=_fill_in, to=aside(seat))


def _ask_the_dead(seat: Seat, character: Character) -> Question:
    offers = [Offer(seat, "recast", _recast)]
    affordable = character.tokens >= REVIVAL
    if affordable:
        offers.append(Offer(seat, "revive", _revive, text=Text.STORY))
    asked = line("ask_revival", name=character.name, price=REVIVAL, affordable=affordable)
    return Question(seat, asked, offers, silence=_recast_from_stock)


def _write(show: Show, move: Move) -> None:
    character = show.state.cast[move.seat]
    part = character.missing[0]
    if part is Part.TRAITS and fold(move.words) in map(fold, character.traits):
        raise refusal("trait_repeated")
    if part is Part.LINK:
        other = show.state.cast[characters.link_target(show, move.seat)].name
        if set() < set(prose.words_of(move.words)) <= set(prose.words_of(other)):
            raise refusal("link_is_a_name", name=character.name, other=other)
    character.stocked = []
    characters.set_part(show, move.seat, part, move.words)
    _announce_if_ready(show, move.seat)


def _keep_on_paper(show: Show, move: Move) -> None:
    character = show.state.cast[move.seat]
    character.stocked = []
    characters.set_part(show, move.seat, character.missing[0], None)
    _announce_if_ready(show, move.seat)


def _take_stock(show: Show, move: Move) -> None:
    _supply(show, move.seat, show.state.cast[move.seat].missing[:1])


def _take_all_stock(show: Show, move: Move) -> None:
    missing = show.state.cast[move.seat].missing
    private = show.has_privacy(move.seat)
    _supply(
        show,
        move.seat,
        [part for part in missing if private or not characters.is_private(show, part)],
    )


def _fill_in(show: Show, move: Move) -> None:
    character = show.state.cast[move.seat]
    for part in list(character.missing):
        if characters.is_private(show, part) and not show.has_privacy(move.seat):
            characters.set_part(show, move.seat, part, None)
    _supply(show, move.seat, list(character.missing))


def _supply(show: Show, seat: Seat, parts: list[Part]) -> None:
    character = show.state.cast[seat]
    supplied: dict[str, object] = {}
    for part in parts:
        count = TRAITS - len(character.traits) if part is Part.TRAITS else 1
        drawn = characters.draw(show, seat, part, count)
        for words in drawn:
            characters.set_part(show, seat, part, words)
        if characters.is_private(show, part):
            show.say(only(seat), f"your_{part}", name=character.name, text=drawn[0])
        else:
            supplied[part.value] = drawn
    character.stocked = [Part(part) for part in supplied]
    if supplied and character.missing:
        show.say(aside(seat), "supplied", parts=supplied)
    _announce_if_ready(show, seat)


def _announce_if_ready(show: Show, seat: Seat) -> None:
    if not show.state.cast[seat].missing:
        show.record(EVERYONE, "cast", **characters.billing(show, seat))
        roll_if_ready(show)


def _change(show: Show, move: Move) -> None:
    character, part = show.state.cast[move.seat], Part(move.choice)
    character.missing = [each for each in Part if each is part or each in character.missing]
    character.stocked = []
    character.changed.append(part)
    if part is Part.TRAITS:
        character.traits = []
    _reopen_casting(show)


def _rename(show: Show, move: Move) -> None:
    character = show.state.cast[move.seat]
    show.record(EVERYONE, "renamed", seat=move.seat, was=character.name, name=move.words)
    character.name = move.words
    character.stocked = [part for part in character.stocked if part is not Part.NAME]


def _go_first(show: Show, move: Move) -> None:
    show.state.cast[move.seat].went_first = True
    series.open_with(show, move.seat)
    show.say(EVERYONE, "goes_first", seat=move.seat)
    _reopen_casting(show)
    roll_if_ready(show)


def _reopen_casting(show: Show) -> None:
    if show.state.phase is Phase.OPENING:
        show.state.episode.next_turn = None
        show.go("recast")


def _recast(show: Show, move: Move) -> None:
    characters.add(show, move.seat)


def _recast_from_stock(show: Show, move: Move) -> None:
    characters.add(show, move.seat)
    _fill_in(show, move)


def _revive(show: Show, move: Move) -> None:
    character = show.state.cast[move.seat]
    character.tokens -= REVIVAL
    character.died_in, character.exposed = None, False
    character.secret, character.missing = None, [Part.SECRET]
    character.stocked = []
    show.quote(EVERYONE, "sentence", seat=move.seat, text=move.text)
    show.record(EVERYONE, "revived", seat=move.seat, name=character.name, has=character.tokens)
