"""Joining, leaving, coming back and being skipped."""

from math import inf

from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.events import aside
from facilitator.engine.lettering import tidy
from facilitator.engine.moves import Move, refusal
from facilitator.engine.offers import unskippable
from facilitator.engine.seats import LONGEST_NAME, Seat, fold, is_usable_name, namesake


def join(draft: BaseDraft, move: Move) -> None:
    if move.text and draft.venue.remote and not draft.venue.aloud:
        raise refusal("join_yourself")
    # A channel may already have tied a route to the mover's own name, so that is left as it is.
    name = (tidy(move.text) if move.text else " ".join(move.seat.split())).removeprefix("@")
    if not is_usable_name(name):
        raise refusal("bad_name", most=LONGEST_NAME)
    absent = (seat for seat in draft.seats if seat not in draft.present)
    if returning := next((seat for seat in absent if fold(seat) == fold(name)), None):
        back(draft, Move(move.seat, "back", returning))
        return
    if taken := namesake(name, draft.seats):
        raise refusal("name_taken", seat=taken)
    if draft.game.most and len(draft.seats) >= draft.game.most:  # an old game may have more
        raise refusal("table_full", most=draft.game.most)
    draft.seats.append(name)
    # An earlier position has no place for the newcomer.
    draft.announcer.undo_barred = True
    draft.say("joined", seat=name)
    if draft.begun:
        draft.game.arrive(draft.play, name)


def start(draft: BaseDraft, move: Move) -> None:
    if len(draft.seats) < draft.game.fewest:
        raise refusal("too_few", fewest=draft.game.fewest, seated=len(draft.seats))
    draft.snapshot.position.state = draft.game.state_type(phase=draft.game.phases.first)
    draft.game.begin(draft.play)
    draft.say("offer_limits", unseen=draft.venue.remote or bool(draft.venue.linked))
    if topics := draft.snapshot.limits:
        draft.say("limits", topics=list(topics))


def away(draft: BaseDraft, move: Move) -> None:
    seat = move.choice
    if seat not in draft.present:
        raise refusal("already_away", seat=seat)
    draft.say("left", seat=seat, begun=draft.begun)
    draft.snapshot.follow_ups.pop(seat, None)
    if not draft.begun:
        draft.seats.remove(seat)
        return
    if draft.snapshot.floor == seat:
        draft.snapshot.paused, draft.snapshot.floor = False, None
    draft.snapshot.position.away.append(seat)
    phase = draft.phase
    draft.game.leave(draft.play, seat)
    draft.snapshot.called_away.pop(seat, None)
    if seat != move.seat and (seat in draft.venue.distant or not draft.shared_input):
        # Some games close when too few are left, and no player may close a game alone.
        if draft.over or (len(draft.present) < draft.game.quorum and draft.phase != phase):
            raise refusal("would_end", seat=seat)
        draft.snapshot.called_away[seat] = draft.now
    draft.undoable_as(move)
    if draft.short_handed:
        draft.say("short_handed")


def back(draft: BaseDraft, move: Move) -> None:
    seat = move.choice
    if seat in draft.present:
        raise refusal("already_here", seat=seat)
    draft.snapshot.position.away.remove(seat)
    draft.say("returned", seat=seat)
    draft.game.arrive(draft.play, seat)
    draft.undoable_as(move)


def skip(draft: BaseDraft, move: Move) -> None:
    seat = move.choice
    if not draft.game_agenda().question(seat):
        raise refusal("not_awaited", seat=seat)
    wait = draft.snapshot.waits.get(seat)
    out_of_sight = seat in draft.venue.distant if draft.venue.aloud else draft.venue.remote
    if out_of_sight and seat != move.seat and wait:
        if draft.grace(seat) == inf:
            raise refusal("never_timed", seat=seat)
        if wait.nudged is None:
            _nudge(draft, seat)
            draft.say("nudged", seat=seat, grace=round(draft.grace(seat)))
            return
        left = wait.nudged + draft.grace(seat) - draft.snapshot.position.elapsed
        if left > 0 and draft.venue.timed:
            raise refusal("grace_left", seat=seat, seconds=max(1, round(left)))
    _pass_over(draft, seat)
    draft.undoable_as(move)


def lose_patience(draft: BaseDraft, seat: Seat) -> None:
    """A deadline has run out: one reminder, then the game's default for silence."""
    if draft.snapshot.waits[seat].nudged is None:
        _nudge(draft, seat)
    else:
        _pass_over(draft, seat)
        draft.undoable_as(Move(seat, "skip", seat))
        idle = draft.snapshot.idle = list(dict.fromkeys([*draft.snapshot.idle, seat]))
        if draft.game.pauses_when_idle and draft.running and set(draft.present) <= set(idle):
            _pause(draft)


def _pause(draft: BaseDraft) -> None:
    draft.snapshot.paused, draft.snapshot.idle = True, []
    draft.say("paused")


def _nudge(draft: BaseDraft, seat: Seat) -> None:
    draft.snapshot.waits[seat].nudged = draft.snapshot.position.elapsed
    draft.announcer.say(aside(seat), "nudge", seat=seat)


def _pass_over(draft: BaseDraft, seat: Seat) -> None:
    question = draft.game_agenda().question(seat)
    assert question is not None
    if question.silence is unskippable:
        draft.say("unskippable", seat=seat)
        draft.snapshot.waits = {}
        _pause(draft)
        return

    draft.say("skipped", seat=seat)
    draft.snapshot.waits.pop(seat, None)
    draft.snapshot.follow_ups.pop(seat, None)
    question.silence(draft.play, Move(seat, "skip"))
