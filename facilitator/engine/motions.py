"""What no player may do alone: end the game, or take back another's move.

The others are asked while play goes on. Those who have left are not asked, and those who stay
silent are not counted once they have had time to answer, so a deserted table can still close.
"""

from collections.abc import Iterator
from math import ceil

from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.base_table import BaseTable
from facilitator.engine.events import EVERYONE, Event, Line, line
from facilitator.engine.moves import CANCEL, CONFIRM, Move, Refusal, refusal
from facilitator.engine.offers import Offer, Question
from facilitator.engine.seats import Seat
from facilitator.engine.snapshot import Motion

END, UNDO = "end", "undo"
ASK = "ask_motion"
_ABOUT_A_STEP = ("seat", "move", "pick", "called")
_LONGEST_WAIT = 24 * 3600
"""Even for a seat that is never timed."""


def end(draft: BaseDraft, move: Move) -> None:
    _propose(draft, move.seat, END)


def undo(draft: BaseDraft, move: Move) -> None:
    if not draft.history:
        raise refusal("nothing_to_undo")
    if draft.has_moved:
        raise refusal("undo_alone")
    if move.seat in _owners(draft.history[-1].label):
        _take_back(draft)
    else:
        _propose(draft, move.seat, UNDO)


def ended_the_game(table: BaseTable) -> bool:
    """Whether the last thing that the table did was to end, which can be taken back."""
    return bool(table.history) and table.history[-1].label.facts["move"] == END


def questions(table: BaseTable) -> Iterator[Question]:
    if motion := table.snapshot.motion:
        step = table.history[-1].label.facts if motion.name == UNDO else None
        undoing = step and {fact: step[fact] for fact in _ABOUT_A_STEP if fact in step}
        asked = line(ASK, by=motion.by, undoing=undoing)
        for seat in _awaited(table, motion):
            answers = [Offer(seat, CONFIRM, _vote), Offer(seat, CANCEL, _vote)]
            yield Question(seat, asked, answers, silence=_vote)


def offers(table: BaseTable) -> Iterator[Offer]:
    if motion := table.snapshot.motion:
        yield Offer(motion.by, CANCEL, _withdraw)


def waiting(draft: BaseDraft, motion: Motion) -> Line:
    """Whom a motion waits for, and how long until it need not."""
    seconds = ceil(_seconds_left(draft, motion))
    return line("motion_waits", move=motion.name, seats=_awaited(draft, motion), seconds=seconds)


def settle(draft: BaseDraft, movers: set[Seat]) -> None:
    """Count again after a message. To play on is to say no."""
    motion = draft.snapshot.motion
    if motion is None:
        return
    outdated = draft.has_moved or draft.undone is not None
    if motion.by in movers or (outdated if motion.name == UNDO else draft.over):
        _drop(draft, "motion_lapsed")
        return
    motion.votes |= {seat: False for seat in _awaited(draft, motion) if seat in movers}
    _count(draft, motion)


def _propose(draft: BaseDraft, seat: Seat, name: str) -> None:
    """To ask for what is being voted on is to vote for it."""
    motion = draft.snapshot.motion
    if motion is None or motion.name != name:
        new = Motion(name=name, by=seat, since=draft.now, revision=draft.snapshot.revision)
        if _is_carried(draft, _cast(draft, new, seat)):
            _carry(draft, new)
        elif motion and name == UNDO:
            raise Refusal(waiting(draft, motion))
        else:
            if motion:
                _drop(draft, "motion_lapsed")
            draft.snapshot.motion = new
            draft.reply(seat, waiting(draft, new))
        return
    before = dict(motion.votes)
    _cast(draft, motion, seat)
    if motion.votes != before:
        _count(draft, motion, voter=seat)
    elif _seconds_left(draft, motion) > 0:
        raise Refusal(waiting(draft, motion))
    elif 2 * sum(motion.votes.values()) > len(motion.votes):
        draft.say("motion_unanswered", seats=_awaited(draft, motion))
        _carry(draft, motion)
    else:
        _drop(draft, "motion_lost")


def _cast(draft: BaseDraft, motion: Motion, seat: Seat) -> Motion:
    """At a shared keyboard or microphone, one voice is that of everyone in the room."""
    room = [each for each in draft.seats if each not in draft.venue.distant]
    motion.votes |= dict.fromkeys([seat, *(room if draft.shared_input else ())], True)
    return motion


def _vote(draft: BaseDraft, move: Move) -> None:
    motion = draft.snapshot.motion
    assert motion is not None
    if motion.name == UNDO and draft.has_moved:
        raise refusal("undo_alone")
    motion.votes[move.seat] = move.name == CONFIRM
    draft.ask_afresh.add(move.seat)
    _count(draft, motion, voter=move.seat)


def _withdraw(draft: BaseDraft, move: Move) -> None:
    _drop(draft, "motion_withdrawn")


def _count(draft: BaseDraft, motion: Motion, voter: Seat | None = None) -> None:
    awaited = _awaited(draft, motion)
    hoped_for = motion.model_copy(update={"votes": motion.votes | dict.fromkeys(awaited, True)})
    if _is_carried(draft, motion):
        _carry(draft, motion)
    elif not _is_carried(draft, hoped_for):
        _drop(draft, "motion_lost")
    elif voter:
        draft.say("motion_vote", seat=voter, agrees=motion.votes[voter], seats=awaited)


def _is_carried(table: BaseTable, motion: Motion) -> bool:
    voters = _voters(table, motion)
    ayes = {seat for seat, agrees in motion.votes.items() if agrees}
    owners = _owners(table.history[-1].label) if motion.name == UNDO else set()
    return bool(ayes & owners) or 2 * len(ayes.intersection(voters)) > len(voters)


def _voters(table: BaseTable, motion: Motion) -> list[Seat]:
    """A seat that another has just called away keeps its vote, or anyone could clear the table."""
    called_away = table.snapshot.called_away
    kept = [s for s, when in called_away.items() if motion.since < when + _patience(table, s)]
    return [seat for seat in table.seats if seat in (*table.present, *kept, motion.by)]


def _awaited(table: BaseTable, motion: Motion) -> list[Seat]:
    return [seat for seat in _voters(table, motion) if seat not in motion.votes]


def _patience(table: BaseTable, seat: Seat) -> float:
    return min(table.access(seat).allowance(table.options.time_to_vote), _LONGEST_WAIT)


def _seconds_left(draft: BaseDraft, motion: Motion) -> float:
    """By the wall, since the game's clock stands still at a table that is paused or deserted."""
    longest = max((_patience(draft, seat) for seat in _awaited(draft, motion)), default=0)
    return max(0, motion.since + longest - draft.now)


def _owners(label: Line) -> set[Seat]:
    """Who may take a step back unasked: its author, and whoever it skipped or called away."""
    facts = label.facts
    done_to = [facts["pick"]] if facts["move"] in ("skip", "away") else []
    return {facts["seat"], *done_to, *facts.get("owners", ())}


def _drop(draft: BaseDraft, key: str) -> None:
    motion, draft.snapshot.motion = draft.snapshot.motion, None
    assert motion is not None
    draft.say(key, move=motion.name, seat=motion.by)


def _carry(draft: BaseDraft, motion: Motion) -> None:
    if motion.name == UNDO:
        _take_back(draft)
    else:
        _stop(draft, motion)


def _take_back(draft: BaseDraft) -> None:
    if draft.snapshot.motion and draft.snapshot.motion.name == UNDO:
        draft.snapshot.motion = None
    past = draft.history.pop()
    draft.go_back(past)
    # Words that are taken back do not go into the journal again.
    facts = {name: fact for name, fact in past.label.facts.items() if name != "words"}
    draft.announcer.events.append(Event(line(past.label.key, **facts), EVERYONE))


def _stop(draft: BaseDraft, motion: Motion) -> None:
    snapshot, announcer = draft.snapshot, draft.announcer
    snapshot.paused, snapshot.floor, snapshot.motion = False, None, None
    barred = announcer.undo_barred
    draft.stop_game()
    if barred:
        return
    # What an early ending shows bars the steps before it, but is less harm than a lost evening.
    if announcer.undo_barred:
        draft.history, announcer.undo_barred = [], False
    # Only those who were outvoted need the table's leave to carry on.
    owners = [seat for seat in draft.seats if motion.votes.get(seat, True)]
    draft.undo_label = line("undone", seat=motion.by, move=END, pick=None, owners=owners)
    draft.say("can_resume")
