"""A hint is put as a question, so a yes takes it and a no lets it go."""

from facilitator.engine import Move
from facilitator.language import outside_play, yes_no
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader
from facilitator.language.talk_kinds import NO, YES, Talk
from facilitator.language.yes_no import Verdict


def answer(now: Moment, said: str) -> Move | None:
    """Never where the game's own question, or a character, could be what is being answered."""
    offer = next((each for each in now.game_offers if each.hint), None)
    if offer is None or now.is_in_character(said) or now.confirming or now.voting:
        return None
    # "Yes, and I guess Ben" is more than a yes.
    verdict = yes_no.verdict(now.wording, said, bare=True)
    if verdict not in (Verdict.YES, Verdict.NO) or any(map(Reader(now).saying, (YES, NO))):
        return None
    # "Ok" says only that the hint was seen.
    taken = verdict is Verdict.YES and not outside_play.is_chatter(now.wording, said)
    return Move(now.seat, offer.move if taken else Talk.CHATTER)
