"""How an attempt ends: by the referee's count, the Denizens' verdict or her refusal."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, line
from facilitator.games.serpentine import clock, memory, polls, roles, story
from facilitator.games.serpentine.attempt import SOLO, Attempt, Challenge, Stage
from facilitator.games.serpentine.cards import Suit
from facilitator.games.serpentine.state import Matter, Tale

SECOND_TRY = "second_try"


def conclude(tale: Tale, *, won: bool) -> None:
    """Only pass or fail is recorded, since what was said may have been a real secret."""
    state, attempt = tale.state, tale.state.attempt
    _show_answer(tale)
    if attempt.chosen is Challenge.MONTE and not won:
        state.facing.prize = 0
    if attempt.chosen is Challenge.MONARCH_SPADES and won and attempt.given:
        state.titles[state.girl] = attempt.given[0]
    tale.record(EVERYONE, "succeeded" if won else "failed")
    if attempt.chosen in SOLO and not attempt.original:
        them = memory.title(state, memory.opponent(state))
        story.await_telling(tale, roles.lead(tale), "tell_how", won=won, **them)
    state.attempt = Attempt()
    tale.go("succeed" if won else "fail")


def start_clock(tale: Tale, seconds: int) -> None:
    if allowed := clock.start(tale, seconds):
        tale.say(EVERYONE, "clock_starts", seconds=allowed)
        tale.teach("teach_clocks")


def ask(tale: Tale, asked: Line, *offers: Offer) -> Iterator[Question | Offer]:
    """Ask the Girl. A Friend who is helping shares her answers."""
    yield roles.ask_girl(tale, asked, *offers, Offer(tale.state.girl, "refuse", refuse))
    if friend := roles.helper(tale):
        for offer in offers:
            yield Offer(friend, offer.move, offer.rule, offer.among, offer.text)


def refuse(tale: Tale, move: Move) -> None:
    """Declining every form is a refusal. Giving up once she has begun is only a failure."""
    state, attempt = tale.state, tale.state.attempt
    trust = state.facing.card.suit is Suit.SPADES and not state.facing.card.archetype
    others = [each for each in attempt.options if each is not attempt.chosen]
    if attempt.chosen and trust and others:
        _show_answer(tale)
        clock.stop(tale)
        state.attempt = Attempt(options=others)
    elif attempt.chosen and not trust:
        conclude(tale, won=False)
    else:
        _show_answer(tale)
        state.attempt = Attempt()
        count_refusal(tale, move)


def count_refusal(tale: Tale, move: Move) -> None:
    tale.state.refusals += 1
    tale.record(EVERYONE, "refused")
    tale.go("fail")


def call_for(tale: Tale) -> None:
    clock.stop(tale)
    tale.state.attempt.stage = Stage.JUDGING


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    challenge = tale.state.attempt.challenge
    among = [polls.YES, *([SECOND_TRY] if challenge is Challenge.MONTE else []), polls.NO]
    asked = line("ask_verdict", challenge=challenge.value)
    yield from polls.council(tale, Matter.VERDICT, asked, among, judge)


def judge(tale: Tale, pick: str) -> None:
    if pick == SECOND_TRY:
        tale.state.facing.prize = 1
    conclude(tale, won=pick != polls.NO)


def _show_answer(tale: Tale) -> None:
    clock.hide(tale)
    attempt = tale.state.attempt
    if attempt.answer:
        tale.bar_undo()
        tale.say(EVERYONE, "answer_was", answer=attempt.answer, challenge=attempt.challenge.value)
