"""What the recogniser should expect to hear, made from the offers."""

from collections.abc import Iterable, Iterator

from facilitator.engine import Offer, Question, Seat
from facilitator.engine import commands as table_commands
from facilitator.host import Room
from facilitator.language import menu, words
from facilitator.language.wording import Wording

_ENQUIRIES = ("help", "status", "repeat", "why", "recap")
_UNSPOKEN = ("set", "join")


def answers(room: Room, question: Question | None) -> list[str]:
    """What needs no wake word just after a question. While story is awaited, nothing."""
    if question is None or question.story():
        return []
    picks = [
        _pick(room.wording, offer.move, pick) for offer in question.offers for pick in offer.among
    ]
    return list(dict.fromkeys([*_spoken(room.wording, question.offers), *picks]))


def commands(room: Room, seat: Seat) -> list[str]:
    """What may follow the wake word, likeliest first."""
    wording, table = room.wording, room.table
    agenda = table.agenda()
    own = agenda.offers_to(seat)
    phrases = [wording.spoken("done")] if any(o.text and o.text.told for o in own) else []
    phrases += _spoken(wording, [*own, *room.offers_after_story(seat)])
    standing = [o.move for o in table_commands.offers(table, seat) if o.move not in _UNSPOKEN]
    phrases += [wording.spoken(move) for move in (*_ENQUIRIES, *standing)]
    for other in table.seats:
        phrases.append(f"{wording.spoken('skip')} {other}")
        theirs = [wording.spoken(move) for move in ("wait", "away", "back")]
        theirs += _spoken(wording, agenda.offers_to(other) if other != seat else [])
        phrases += [f"{other} says {phrase}" for phrase in theirs]
    return list(dict.fromkeys(phrases))


def _spoken(wording: Wording, offers: Iterable[Offer]) -> Iterator[str]:
    sayable = [offer for offer in offers if offer.among or not offer.text or offer.text.told]
    sayable = [offer for offer in sayable if offer.move != "say"]
    for entry in menu.entries(sayable):
        verb = wording.spoken(entry.offer.move)
        yield (
            verb if entry.pick is None else f"{verb} {_pick(wording, entry.offer.move, entry.pick)}"
        )
    yield from (wording.spoken(offer.move) for offer in sayable if offer.among)


def _pick(wording: Wording, move: str, pick: int | str) -> str:
    return words.spelt(pick) if isinstance(pick, int) else wording.choice(move, pick)
