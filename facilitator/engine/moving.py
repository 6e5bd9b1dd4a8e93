"""Checking a move against its offer, and then making it, asking for the rest or refusing it."""

from dataclasses import replace

from facilitator.engine import commands, limits, motions
from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.events import Line, line
from facilitator.engine.moves import CANCEL, CONFIRM, Move, Refusal, refusal
from facilitator.engine.offers import SAY, Offer
from facilitator.engine.seats import as_a_name


def carry_out(draft: BaseDraft, move: Move, *, sure: bool, confirmed: bool) -> None:
    if offer := draft.game_agenda().offer(move.seat, move.name):
        _take(draft, offer, move, sure, confirmed)
    elif command := commands.offer(draft, move.seat, move.name):
        if command.grave and not confirmed:
            draft.open_follow_up(move, complete=True)
        else:
            draft.run(command.rule, draft, fitted(draft, command, move))
    else:
        raise Refusal(why_not(draft, move))


def why_not(draft: BaseDraft, move: Move) -> Line:
    if move.name in (CONFIRM, CANCEL):
        motion = draft.snapshot.motion
        return motions.waiting(draft, motion) if motion else line("nothing_to_confirm")
    if not draft.begun:
        return line("not_begun")
    if draft.over:
        return line("game_over")
    if move.seat not in draft.present:
        return line("you_are_away", seat=move.seat)
    if draft.short_handed:
        return line("short_handed")
    if draft.snapshot.paused and draft.snapshot.floor != move.seat:
        return line("is_paused", floor=draft.snapshot.floor)
    return draft.game.why_not(draft.play, move) or line("not_now", seat=move.seat)


def _take(draft: BaseDraft, offer: Offer, move: Move, sure: bool, confirmed: bool) -> None:
    try:
        move = fitted(draft, offer, move)
        complete = _is_complete(draft, offer, move, sure)
        if not complete or (offer.grave and not sure) or (offer.warning and not confirmed):
            draft.open_follow_up(move, complete=complete)
            return
        if draft.snapshot.floor:
            draft.snapshot.paused, draft.snapshot.floor = False, None
        draft.run(offer.rule, draft.play, move)
    except Refusal as refused:
        refused.secret |= offer.private
        if offer.numeric and offer.text and (move.pick in offer.among) != bool(move.text):
            refused.kept = replace(move, pick=None) if move.text else move
        raise
    draft.movers.add(move.seat)
    if offer.incidental and offer.move == SAY:  # The seat's question has waited through it.
        draft.ask_afresh.add(move.seat)
    if offer.hint:
        draft.snapshot.unheeded.get(move.seat, {}).pop(move.name, None)
    if move.text:
        draft.snapshot.worded[move.seat] = draft.snapshot.worded.get(move.seat, 0) + 1
    if not offer.private and (topic := limits.touched(move.text or "", draft.snapshot.limits)):
        draft.reply(move.seat, line("limit_touched", topic=topic))
    draft.snapshot.idle = []
    draft.undoable_as(move, private=offer.private)
    if move.text and offer.text and not (offer.private or offer.among or offer.text.told):
        draft.note_answer(move.text)


def fitted(draft: BaseDraft, offer: Offer, move: Move) -> Move:
    """The move with an obvious pick filled in. Refuses what the offer has no room for."""
    if move.pick is None:
        lone = offer.among[0] if len(offer.among) == 1 else None
        move = replace(move, pick=lone if offer.presumed is None else offer.presumed)
    elif move.pick not in offer.among:
        playing = draft.running and move.seat in draft.present
        reason = draft.game.why_not(draft.play, move) if playing else None
        unfit = "bad_pick" if offer.among else "takes_no_pick"
        raise Refusal(reason or line(unfit, move=move.name, among=draft.choices(offer)))
    if move.text is not None:
        if offer.text is None:
            raise refusal("takes_nothing", move=move.name)
        if not move.text.strip():
            raise refusal("blank_text")
        if len(move.text) > offer.text.longest:
            raise refusal("too_long", most=offer.text.longest)
        if offer.naming:
            move = replace(move, text=as_a_name(move.text))
    return move


def _is_complete(draft: BaseDraft, offer: Offer, move: Move, sure: bool) -> bool:
    told_aloud = offer.text is not None and offer.text.told and draft.play.speaks(move.seat)
    lacks_pick = bool(offer.among) and move.pick is None
    lacks_text = offer.text is not None and move.text is None and not told_aloud
    question = draft.game_agenda().question(move.seat)
    if question and offer in question.offers:
        # There is nothing new to ask, unless a button gave the pick but could give no words.
        if lacks_pick:
            raise refusal("bad_pick", move=move.name, among=draft.choices(offer))
        # Words that came next would otherwise be taken for the answer that is wanted most.
        second = not offer.among and question.wanted() not in (offer, None)
        if lacks_text and (sure or not offer.among) and not second:
            raise refusal("number_kept" if offer.numeric else "blank_text")
    return not (lacks_pick or lacks_text)
