"""A vote that is given by taking a player's side: "I'm with Ana on this", "Ben is wrong"."""

from facilitator.engine import Move
from facilitator.engine.sealed import ABSTAIN, OVERTURN, UPHOLD
from facilitator.language import choosing
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment


def vote(now: Moment, said: str) -> Move | None:
    """It is only likely, since the player who is named may be no party to the dispute."""
    facts = now.question.line.facts if now.question else {}
    challenged = next(map(facts.get, now.wording.script.speech["challenged"]), None)
    if not (challenged and now.offer("vote") in now.asked):
        return None
    english = everyday_for(now.wording)
    found = english.split(said)
    named = [m for m in choosing.mentioned(found, now.picks.seat) if m.value != now.seat]
    outright = {UPHOLD, OVERTURN, ABSTAIN} & {*keys(found)}
    if len(named) != 1 or english.is_question(found) or outright:
        return None
    before, after = english.clauses(found[: named[0].start + 1])[-1][:-1], found[named[0].end :]

    def takes(side: str) -> bool:
        leads, follows = (english.phrases(f"{place}_{side}") for place in ("before", "after"))
        return bool(leads.closing(before) or follows.opening(after))

    # With no comma, there is no telling what the "not" of "I can't lie Ana is right" is about.
    if takes("an_ally") == takes("an_opponent") or english.is_negative(before):
        return None
    upholds = takes("an_ally") == (named[0].value == challenged)
    return Move(now.seat, "vote", UPHOLD if upholds else OVERTURN)
