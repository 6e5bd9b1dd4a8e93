"""Shorter and fuller questions. The mark travels with the line, so every channel honours it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from facilitator.engine.access import Access
from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.events import aside
from facilitator.engine.offers import Offer, Question
from facilitator.engine.seats import Seat

SHORTER = "without_hints"
FULLER = "ways_to_answer"
"""The facts that mark a line."""


def fitted(question: Question, access: Access) -> Question:
    if access.prompts == "usual":
        return question
    mark: dict[str, Any] = {SHORTER: True}
    if access.prompts == "fuller":
        mark = {FULLER: ways_to_answer(question)}
    return replace(question, line=replace(question.line, facts={**question.line.facts, **mark}))


def brief(draft: BaseDraft, asked: Iterable[Seat]) -> None:
    """Give a seat that wants fuller prompts each rule, when it is first asked under it."""
    for seat in asked:
        earlier = draft.snapshot.briefed.get(seat, [])
        if draft.access(seat).prompts == "fuller" and draft.phase not in earlier:
            draft.snapshot.briefed[seat] = [*earlier, draft.phase]
            facts = {"seat": seat, "phase": draft.phase, "earlier": earlier}
            draft.announcer.say(aside(seat), "briefing", **facts)


def ways_to_answer(question: Question) -> list[dict[str, Any]]:
    """A bare answer needs no command word: the player's own words, or the only pick there is."""
    picking = [each for each in question.offers if each.among and each.presumed is None]
    first = list(question.offers[:1])
    return [
        usage(offer, hide=offer.presumed is not None and offer not in first)
        | {"bare": offer is question.wanted(), "by_pick": picking == [offer] == first}
        for offer in question.offers
    ]


def usage(offer: Offer, *, hide: bool = False) -> dict[str, Any]:
    """How to take an offer. Choices that could betray their seat are hidden."""
    return {
        "move": offer.move,
        "among": [] if hide else list(offer.among),
        "words": offer.text is not None,
        "told": offer.text is not None and offer.text.told,
    }
