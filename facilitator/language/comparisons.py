"""A line that compares two players: "I'm younger than Ben", "Ben is older than me"."""

from facilitator.engine import Move, Seat, refusal
from facilitator.language import choosing
from facilitator.language.everyday import Words, everyday_for
from facilitator.language.moment import Moment
from facilitator.language.words import Phrase


def stated(now: Moment, said: str) -> Move | None:
    """The move belongs to one of the two, so anyone else is told who can make it."""
    speech = now.wording.script.speech
    offers = filter(None, map(now.offer, [*speech["choosing_by_comparing"], *speech["comparing"]]))
    if (offer := next(offers, None)) is None or now.is_in_character(said):
        return None
    english = everyday_for(now.wording)
    found = english.split(said)
    if english.is_negative(found) or english.is_question(found) or said.endswith("?"):
        return None
    for kind, order in (("compared", 1), ("compared_in_reverse", -1)):
        for start, end in english.phrases(kind).within(found):
            if both := _on_either_side(now, found, start, end):
                seat, other = both[::order]
                if offer.move in speech["choosing_by_comparing"]:
                    return Move(now.seat, offer.move, seat) if {*offer.among} == {*both} else None
                if seat != now.seat:
                    raise refusal("theirs_to_say", seat=seat, move=offer.move, pick=other)
                return Move(seat, offer.move, other)
    return None


def _on_either_side(now: Moment, found: Words, start: int, end: int) -> tuple[Seat, Seat] | None:
    def seat(said: Phrase) -> Seat | None:
        return now.seat if said == ("i",) else now.picks.seat(said)

    named = choosing.mentioned(found, seat)
    before = next((each.value for each in named if each.end == start), None)
    after = next((each.value for each in named if each.start == end), None)
    return (before, after) if before and after and before != after else None
