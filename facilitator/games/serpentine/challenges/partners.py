"""Two challenges that the referee judges, but that need a Denizen's words."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Text, line, only
from facilitator.games.serpentine import roles, story, supply
from facilitator.games.serpentine.attempt import TASK_SECONDS, Stage
from facilitator.games.serpentine.challenges import puzzles, verdicts
from facilitator.games.serpentine.state import Tale
from facilitator.games.serpentine.stock import challenges as stock

ROUTE_TURNS = 4
MOST_REMARKS = 5
"""With no clock, she could otherwise put off her try for ever."""


def start_blindfold(tale: Tale) -> None:
    attempt, chance = tale.state.attempt, tale.chance.fresh("puzzle")
    guides = [s for s in (roles.lead(tale), *roles.judges(tale)) if tale.has_privacy(s)]
    # The table may have moved to a speaker since this was offered.
    if not guides:
        attempt.stage, attempt.chosen, attempt.options = Stage.CHOOSING, None, []
        return
    attempt.stage, attempt.keeper = Stage.SETTING, guides[0]
    attempt.answer = chance.choices(stock.TURNS, k=ROUTE_TURNS)
    tale.say(only(guides[0]), "the_answer", answer=attempt.answer)
    tale.bar_undo()


def blindfold_agenda(tale: Tale) -> Iterator[Question | Offer]:
    attempt, guide = tale.state.attempt, tale.state.attempt.keeper
    assert guide is not None
    if attempt.stage is Stage.SETTING:
        guidance = Offer(guide, "say", _guide, text=Text.STORY)
        yield Question(guide, line("ask_guidance"), [guidance], silence=_guide)
    else:
        turn = Offer(tale.state.girl, "guess", _turn, among=stock.TURNS)
        asked = line("ask_turn", turn=len(attempt.given) + 1, quote=attempt.cue)
        yield from verdicts.ask(tale, asked, turn)


def _guide(tale: Tale, move: Move) -> None:
    if set(puzzles.words(move.text or "")) & set(stock.TURNS):
        tale.say(EVERYONE, "route_given_away")
        start_blindfold(tale)
    else:
        story.quote(tale, move)
        tale.state.attempt.stage, tale.state.attempt.cue = Stage.ACTING, move.text
        verdicts.start_clock(tale, TASK_SECONDS)


def _turn(tale: Tale, move: Move) -> None:
    tale.bar_undo()
    puzzles.follow(tale, move.choice)


def start_mimicry(tale: Tale) -> None:
    tale.state.attempt.stage = Stage.SETTING
    tale.state.attempt.left = len(roles.denizens(tale))
    verdicts.start_clock(tale, TASK_SECONDS)


def mimicry_agenda(tale: Tale) -> Iterator[Question | Offer]:
    attempt, denizens = tale.state.attempt, roles.denizens(tale)
    if attempt.stage is Stage.SETTING:
        seat = denizens[attempt.count % len(denizens)]
        offers = [Offer(seat, "say", _declaim, text=Text.SPEECH), Offer(seat, "stock", _declaim)]
        yield Question(seat, line("ask_absurdity"), offers, silence=_declaim)
    else:
        echo = Offer(tale.state.girl, "say", _repeat, text=Text.SPEECH)
        asked = line("ask_echo", line=attempt.count + 1, quote=attempt.cue)
        yield from verdicts.ask(tale, asked, echo)


def _declaim(tale: Tale, move: Move) -> None:
    attempt, text = tale.state.attempt, move.text
    story.quote(tale, move)
    if move.name != "say":
        text = supply.one(tale, "absurdities", stock.ABSURDITIES)
        tale.say(EVERYONE, "stocked", text=text)
    attempt.stage, attempt.choices, attempt.cue = Stage.ACTING, [text] if text else [], text


def _repeat(tale: Tale, move: Move) -> None:
    """Written lines are compared word for word. Spoken ones are left to the Denizens."""
    attempt = tale.state.attempt
    # What was taken down from speech holds mishearings, and whatever else the table said.
    checked = bool(move.text and attempt.choices) and not tale.speaks(move.seat)
    remark = checked and not _is_a_try_at(attempt.choices[0], move.words)
    if remark and attempt.remarks < MOST_REMARKS:
        attempt.remarks += 1
        tale.acknowledge(move.seat, "not_the_line", last=attempt.remarks == MOST_REMARKS)
        return
    story.quote(tale, move)
    attempt.stage, attempt.count = Stage.SETTING, attempt.count + 1
    if checked and puzzles.words(move.words) != puzzles.words(attempt.choices[0]):
        verdicts.conclude(tale, won=False)
    elif attempt.count == attempt.left and checked:
        verdicts.conclude(tale, won=True)
    elif attempt.count == attempt.left:
        verdicts.call_for(tale)


def _is_a_try_at(cue: str, said: str) -> bool:
    """A remark may share a word or two with the line. A try shares at least half."""
    wanted, given = set(puzzles.words(cue)), set(puzzles.words(said))
    return 2 * len(wanted & given) >= max(len(wanted), len(given))
