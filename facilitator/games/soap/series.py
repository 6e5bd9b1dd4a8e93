"""Starting an episode, and ending one on a cliffhanger in a serial game."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, line, round_from
from facilitator.games.soap import clock, contest, flow, scoring
from facilitator.games.soap.phases import ON_AIR, TURNS, Phase
from facilitator.games.soap.state import STARTING_TOKENS, Show


def offers(show: Show) -> Iterator[Offer]:
    if show.state.phase not in ON_AIR:
        return
    for seat in show.present:
        if clock.may_call_cliffhanger(show):
            yield Offer(seat, "cliffhanger", _call, grave=True)
        elif clock.needs_cliffhanger(show) and show.state.phase in TURNS:
            yield Offer(seat, "finale", _declare_finale, grave=True)


def closing_agenda(show: Show) -> Iterator[Question]:
    seat = show.state.opener
    assert seat is not None
    offer = Offer(seat, "say", _closing_line, text=Text.STORY)
    yield Question(seat, line("ask_cliffhanger"), [offer], silence=_call)


def roll(show: Show) -> None:
    """The cast is complete. Settle any frozen contest, then play."""
    soap = show.state
    if soap.opener:
        open_with(show, soap.opener)
    if show.options.fresh_purse and soap.episode.number > 1:
        for character in soap.cast.values():
            character.tokens = STARTING_TOKENS
    show.teach("teach_episode", rounds=clock.round_limit(show), minutes=show.options.minutes)
    show.go("roll")
    frozen = soap.contest
    if frozen and {frozen.author, frozen.defender} <= set(show.present):
        frozen.ceilings = {}
        frozen.bid = min(frozen.bid, soap.cast[frozen.author].tokens)
        frozen.defence = min(frozen.defence, soap.cast[frozen.defender].tokens)
        show.say(EVERYONE, "contest_thaws", **frozen.public())
        show.go("aim")
        contest.answer_if_settled(show)
        return
    if frozen:
        show.say(EVERYONE, "contest_dropped")
    soap.contest = soap.scene = None
    flow.move_on(show)


def open_with(show: Show, seat: Seat) -> None:
    """Turn the loop so that it starts here. Who follows whom does not change."""
    soap = show.state
    soap.order = round_from(soap.order, seat)
    soap.opener = None


def freeze(show: Show) -> None:
    """Keep an open contest for the next episode. One that is already paid for is over."""
    if show.state.phase is Phase.REWORDING:
        show.state.contest = None
        show.record(EVERYONE, "harmless")


def call(show: Show, caller: Seat) -> None:
    soap = show.state
    freeze(show)
    show.record(EVERYONE, "to_be_continued", seat=caller, frozen=soap.contest is not None)
    if soap.contest:
        soap.opener = soap.contest.defender
    else:
        loop = round_from(soap.order, caller)
        soap.opener = next((seat for seat in loop if not soap.cast[seat].dead), caller)
    scoring.close_episode(show)


def _call(show: Show, move: Move) -> None:
    call(show, move.seat)


def _closing_line(show: Show, move: Move) -> None:
    show.quote(EVERYONE, "sentence", seat=move.seat, text=move.text)
    call(show, move.seat)


def _declare_finale(show: Show, move: Move) -> None:
    show.state.episode.finale = True
    show.say(EVERYONE, "finale")
