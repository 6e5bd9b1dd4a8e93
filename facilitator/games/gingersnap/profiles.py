"""Making a character from two secret cards. Everyone is asked at once."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, aside, fold, line
from facilitator.engine.events import FORETOLD
from facilitator.games.gingersnap import flow, people, stock
from facilitator.games.gingersnap.state import Character, Part, Romance

_SECRET = (Part.MAKER, Part.BREAKER)


def draw_cards(play: Romance, seat: Seat) -> None:
    """One from each deck, so that nobody holds a duplicate."""
    character = Character(cards=[deck.pop() for deck in play.state.decks])
    play.state.cast[seat] = character
    play.say(people.holders(play, seat), "your_cards", seat=seat, cards=character.cards)
    play.bar_undo()


def questions(play: Romance) -> Iterator[Question]:
    for seat in play.present:
        character = play.state.cast.get(seat)
        if character is None or not character.missing:
            continue
        part, to = character.missing[0], aside(seat)
        if part in _SECRET:
            # The menu leaves out the seat's own cards, so it is as secret as they are.
            choice = _choice(play, seat, part)
            asked = line(f"ask_{part}", among=list(choice.among), **_by_chance(play, seat))
            answers = [choice, Offer(seat, "quick", _fill_in)]
            to = to if play.state.open_hearts else people.holders(play, seat)
        elif part is Part.NAME:
            asked = line("ask_name")
            answers = [
                Offer(seat, "name", _name, text=Text.LABEL, naming=True),
                Offer(seat, "stock", _name),
            ]
        else:
            asked = line("ask_profile", name=character.name)
            answers = [
                Offer(seat, "say", _describe, text=Text.STORY),
                Offer(seat, "stock", _describe),
                Offer(seat, "pass", _describe),
            ]
        yield Question(seat, asked, answers, silence=_fill_in, to=to)


def second_thoughts(play: Romance) -> Iterator[Offer]:
    """A Deal Maker and a Deal Breaker can each change once, until the first scene opens."""
    for seat in play.present if play.state.last_cast is None else ():
        character = play.state.cast.get(seat)
        if character and Part.BREAKER not in character.missing:
            yield from (_choice(play, seat, p) for p in _SECRET if p not in character.changed)


def renamings(play: Romance) -> Iterator[Offer]:
    """A name decides nothing, so it can change at any time."""
    for seat in play.present:
        if seat in play.state.cast and Part.NAME not in play.state.cast[seat].missing:
            yield Offer(seat, "rename", _rename, text=Text.LABEL, naming=True, incidental=True)


def complete(play: Romance, seat: Seat, *, foretold: bool = False) -> None:
    """Fill whatever is missing: at random, or from stock."""
    character, drawn = play.state.cast[seat], _by_chance(play, seat)
    for part, label in drawn.items():
        _set_choice(character, Part(part), label)
    if drawn:
        _confirm_choices(play, seat, **{FORETOLD: foretold})
    character.name = character.name or _stock_name(play)
    character.missing = []
    _introduce(play, seat)


def suggest_names(play: Romance, seat: Seat) -> None:
    play.say(aside(seat), "idea_names", ideas=play.chance.fresh("ideas").sample(stock.NAMES, 3))


def _choice(play: Romance, seat: Seat, part: Part) -> Offer:
    character = play.state.cast[seat]
    barred = [*character.cards, *([character.maker] if part in character.missing else [])]
    labels = [quality.label for quality in play.state.qualities if quality.label not in barred]
    following = Part.BREAKER.value if part is Part.MAKER and part in character.missing else None
    private = not play.state.open_hearts
    return Offer(seat, part.value, _choose, among=labels, private=private, pairs_with=following)


def _by_chance(play: Romance, seat: Seat) -> dict[str, str]:
    """The picks that a seat gets if it leaves them to the referee. Its question may name them."""
    missing = [part for part in _SECRET if part in play.state.cast[seat].missing]
    if not missing:
        return {}
    labels = list(map(str, _choice(play, seat, missing[0]).among))
    drawn = play.chance.fixed(f"heart:{seat}").sample(labels, len(missing))
    return dict(zip(map(str, missing), drawn, strict=True))


def _set_choice(character: Character, part: Part, label: str) -> None:
    setattr(character, part.value, label)
    character.missing = [each for each in character.missing if each is not part]


def _choose(play: Romance, move: Move) -> None:
    character, part = play.state.cast[move.seat], Part(move.name)
    if part not in character.missing:
        character.changed.append(part)
        if move.choice == getattr(character, next(p for p in _SECRET if p is not part)):
            character.maker, character.breaker = character.breaker, character.maker
    _set_choice(character, part, move.choice)
    if Part.BREAKER not in character.missing:
        _confirm_choices(play, move.seat)


def _confirm_choices(play: Romance, seat: Seat, **marks: bool) -> None:
    character = play.state.cast[seat]
    facts = {"seat": seat, "maker": character.maker, "breaker": character.breaker}
    play.say(people.holders(play, seat), "your_choices", **facts, **marks)


def _stock_name(play: Romance) -> str:
    used = {fold(character.name) for character in play.state.cast.values()}
    return play.chance.fresh("name").choice([n for n in stock.NAMES if fold(n) not in used])


def _stock_profile(play: Romance) -> str:
    used = [character.profile for character in play.state.cast.values()]
    unused = [each for each in stock.PROFILES if each not in used]
    return play.chance.fresh("profile").choice(play.within_limits(unused or stock.PROFILES))


def _name(play: Romance, move: Move) -> None:
    character = play.state.cast[move.seat]
    character.name = move.text or _stock_name(play)
    character.missing.remove(Part.NAME)


def _rename(play: Romance, move: Move) -> None:
    character = play.state.cast[move.seat]
    play.record(EVERYONE, "renamed", seat=move.seat, was=character.name, name=move.words)
    character.name = move.words


def _describe(play: Romance, move: Move) -> None:
    character = play.state.cast[move.seat]
    character.profile = _stock_profile(play) if move.name == "stock" else move.text
    character.missing = []
    _introduce(play, move.seat)
    flow.settle(play)


def _fill_in(play: Romance, move: Move) -> None:
    # A shorter prompt leaves out what "quick" would take.
    told = move.name == "quick" and play.access(move.seat).prompts != "shorter"
    complete(play, move.seat, foretold=told)
    flow.settle(play)


def _introduce(play: Romance, seat: Seat) -> None:
    character = play.state.cast[seat]
    play.record(EVERYONE, "cast", seat=seat, name=character.name, profile=character.profile)
