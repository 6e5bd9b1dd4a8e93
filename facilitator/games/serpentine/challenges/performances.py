"""Challenges that people play and judge. The referee keeps the turns, the count and the time."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Text, line
from facilitator.games.serpentine import roles, story, supply
from facilitator.games.serpentine.attempt import TASK_SECONDS, Beat, Challenge, Stage
from facilitator.games.serpentine.challenges import verdicts
from facilitator.games.serpentine.state import Tale
from facilitator.games.serpentine.stock import challenges as stock

REASONS = 11
_TREASURE_SECONDS = 120


class Role(Enum):
    GIRL = auto()
    DENIZEN = auto()
    EACH = auto()


class Script(NamedTuple):
    roles: Sequence[Role]
    """Whose turn it is. Each has its own cue in the wording."""
    times: int = 1
    seconds: int = TASK_SECONDS
    ready_made: Sequence[str] = ()
    """What the Denizen's turn may be taken from."""
    personal: bool = False
    """Even when seated, it may draw out something real, so its words are never kept."""


_GIRL, _DENIZEN, _EACH = Role
SCRIPTS = {
    Challenge.TRUTH: Script([_DENIZEN, _GIRL], ready_made=stock.TRUTHS, personal=True),
    Challenge.FALLING: Script([_GIRL, _DENIZEN, _GIRL]),
    Challenge.TALE: Script([_DENIZEN, _GIRL], times=3, ready_made=stock.THINGS),
    Challenge.BOY_HEARTS: Script([_GIRL], personal=True),
    Challenge.BOY_SPADES: Script([_DENIZEN, _GIRL]),
    Challenge.BOY_DIAMONDS: Script([_GIRL, _DENIZEN], times=2, seconds=60),
    Challenge.BOY_CLUBS: Script([_GIRL, _DENIZEN], times=3),
    Challenge.WOMAN_HEARTS: Script([_GIRL], times=REASONS),
    Challenge.WOMAN_SPADES: Script([_GIRL], personal=True),
    Challenge.WOMAN_CLUBS: Script([_GIRL], personal=True),
    Challenge.MONARCH_HEARTS: Script([_DENIZEN, _GIRL], seconds=60, ready_made=stock.DARES),
    Challenge.MONARCH_SPADES: Script([_DENIZEN, _GIRL], ready_made=stock.TITLES),
    Challenge.MONARCH_DIAMONDS: Script([_GIRL, _EACH, _GIRL], personal=True),
    Challenge.LOVED_ONE_HEARTS: Script([_GIRL]),
    Challenge.LOVED_ONE_SPADES: Script([_DENIZEN, _GIRL]),
    Challenge.LOVED_ONE_DIAMONDS: Script([_EACH, _GIRL]),
    Challenge.LOVED_ONE_CLUBS: Script([_GIRL], personal=True),
}
_ALOUD = {
    # Aloud, these two are held for half a minute instead of being counted out.
    Challenge.TALE: Script([_GIRL], seconds=30),
    Challenge.BOY_CLUBS: Script([_GIRL], seconds=30),
}
_ORIGINALS = {
    Challenge.TREASURE: Script([_DENIZEN, _GIRL], seconds=_TREASURE_SECONDS, personal=True),
    Challenge.MONARCH_HEARTS: Script([_DENIZEN, _GIRL], seconds=60, personal=True),
    Challenge.WOMAN_HEARTS: SCRIPTS[Challenge.WOMAN_HEARTS]._replace(personal=True),
}
_ORIGINAL = Script([_DENIZEN, _GIRL], personal=True)


def start(tale: Tale) -> None:
    attempt, script = tale.state.attempt, _script(tale)
    seats = {_GIRL: [tale.state.girl], _DENIZEN: [roles.lead(tale)], _EACH: roles.denizens(tale)}
    turns = [Beat(seat=s, cue=cue) for cue, role in enumerate(script.roles) for s in seats[role]]
    attempt.beats = turns * script.times


def settle(tale: Tale) -> None:
    state, attempt = tale.state, tale.state.attempt
    if attempt.stage is Stage.JUDGING:
        return
    if attempt.count == len(attempt.beats):
        verdicts.call_for(tale)
        return
    beat = attempt.beats[attempt.count]
    if beat.seat not in tale.present:
        beat.seat = roles.lead(tale)
    # The Denizens' preparation is not on her clock.
    if beat.seat == state.girl and state.due is None:
        verdicts.start_clock(tale, _script(tale).seconds)


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    state, attempt, script = tale.state, tale.state.attempt, _script(tale)
    beat = attempt.beats[attempt.count]
    offers = [Offer(beat.seat, "say", _play, text=Text.SPEECH)]
    if attempt.original and script.times == 1:
        offers.insert(0, Offer(beat.seat, "done", _play))
    if beat.seat == state.girl:
        yield from verdicts.ask(tale, _cue(tale, beat), *offers)
    else:
        offers += [Offer(beat.seat, "stock", _take_stock)] if script.ready_made else []
        silence = _take_stock if script.ready_made else _play
        yield Question(beat.seat, _cue(tale, beat), offers, silence=silence)
    if attempt.chosen is Challenge.MONARCH_HEARTS and attempt.count and not attempt.vetoed:
        yield Offer(state.girl, "veto", _veto)


def put_downs(tale: Tale) -> Iterator[Offer]:
    """These stay open while the Denizens judge, so that the last reason can be called too."""
    if tale.state.attempt.chosen is Challenge.WOMAN_HEARTS and tale.state.attempt.count:
        yield from (Offer(seat, "putdown", _reset) for seat in roles.judges(tale))


def _script(tale: Tale) -> Script:
    attempt = tale.state.attempt
    if attempt.original:
        return _ORIGINALS.get(attempt.challenge, _ORIGINAL)
    counted_out = len(attempt.beats) > 1 if attempt.beats else not tale.speaks(tale.state.girl)
    return (None if counted_out else _ALOUD.get(attempt.challenge)) or SCRIPTS[attempt.challenge]


def _cue(tale: Tale, beat: Beat) -> Line:
    attempt, script = tale.state.attempt, _script(tale)
    if attempt.original and script.times == 1:
        return Line("cue_original", variant=beat.cue)
    if script is _ALOUD.get(attempt.challenge):
        return line("cue_aloud", challenge=attempt.challenge.value)
    facts = {"round": attempt.count // len(script.roles) + 1, "rounds": script.times}
    facts |= {"own": attempt.original, "later": attempt.count > 0}
    about = {"quote": attempt.cue, **tale.state.world.facts()}
    return Line(f"cue_{attempt.challenge}", {**facts, **about}, beat.cue)


def _play(tale: Tale, move: Move) -> None:
    if _script(tale).personal:
        story.relay(tale, move)
        if move.text:
            tale.teach("teach_unrecorded")
    else:
        story.quote(tale, move)
    tale.state.attempt.cue = None if _script(tale).personal else move.text
    _advance(tale, move.text)


def _take_stock(tale: Tale, move: Move) -> None:
    challenge = tale.state.attempt.challenge
    text = supply.themed(tale, challenge.value, _script(tale).ready_made)
    tale.say(EVERYONE, "stocked", text=text)
    tale.state.attempt.cue = text
    _advance(tale, text)


def _advance(tale: Tale, text: str | None) -> None:
    attempt = tale.state.attempt
    if attempt.chosen is Challenge.MONARCH_SPADES and not (attempt.count or attempt.original):
        attempt.given = [text or stock.SPOKEN_TITLE]
    attempt.count += 1


def _reset(tale: Tale, move: Move) -> None:
    tale.state.attempt.count, tale.state.attempt.stage = 0, Stage.ACTING
    tale.say(EVERYONE, "put_down")


def _veto(tale: Tale, move: Move) -> None:
    tale.state.attempt.count, tale.state.attempt.vetoed, tale.state.due = 0, True, None
    tale.say(EVERYONE, "vetoed")
