"""Whose hint a word takes, where players share a keyboard or a microphone."""

from facilitator.engine import Offer, Seat
from facilitator.engine.table import Table
from facilitator.host.reading import rehearse
from facilitator.language import yes_no
from facilitator.language.wording import Wording, wording_for
from facilitator.language.words import phrase
from facilitator.language.yes_no import Verdict


def speaker_of(table: Table, asked: Seat, said: str) -> Seat:
    """The next player has been asked by then, but a hint's own word needs no name in front."""
    wording, agenda = wording_for(table.game), table.agenda()
    # Aloud, the same word may end what the asked seat has just told.
    own = agenda.offers_to(asked) if table.venue.aloud else []
    for offer in (*own, *agenda.hinted):
        if phrase(said) in map(phrase, ways_to_take(wording, offer)):
            return offer.seat
    # So does a yes, if the seat that is asked has no use for it.
    agrees = agenda.hinted and yes_no.verdict(wording, said, bare=True) is Verdict.YES
    if agrees and not rehearse(table, asked, said, aloud=table.venue.aloud).allowed:
        return agenda.hinted[0].seat
    return asked


def ways_to_take(wording: Wording, offer: Offer) -> list[str]:
    names = (wording.spoken(offer.move), wording.word(offer.move))
    picked = [f"{name} {offer.presumed}" for name in names if offer.presumed is not None]
    return list(dict.fromkeys([*names, *picked]))
