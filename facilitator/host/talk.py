"""Answers to talk about the game: what a question means, an example, whose turn it is."""

from collections.abc import Iterator

from facilitator.engine import Event, Kind, Line, Move, Question, Seat, Text, aside, line, motions
from facilitator.engine.table import Table
from facilitator.host import ready_words
from facilitator.host.situation import next_step, situation, status_asked_for
from facilitator.language.talk_kinds import Talk
from facilitator.language.wording import wording_for

_EXAMPLES = 3
_WAYS_OUT = ("stock", "quick", "pass")
_ABOUT_THE_QUESTION = (Talk.MEANING, Talk.ALLOWED, Talk.EXAMPLE, Talk.UNSURE)


def answer(table: Table, move: Move) -> list[Event]:
    kind, question = Talk(move.name), _in_hand(table, move.seat)
    # What is said of a secret question is as secret as it is.
    secret = question and question.to.secret and kind in _ABOUT_THE_QUESTION
    to = question.to if question and secret else aside(move.seat)
    return [Event(each, to, Kind.REPLY) for each in _lines(table, kind, move, question)]


def meaning(table: Table, seat: Seat) -> Iterator[Line]:
    """What a seat's question is asking for, if the whole table may know."""
    if (question := _in_hand(table, seat)) and not question.to.secret:
        yield from _meaning(table, question)


def _in_hand(table: Table, seat: Seat) -> Question | None:
    """A follow-up is part of answering the game's question. A motion or a check is not."""
    first = table.agenda().question(seat)
    apart = first and first.line.key in (motions.ASK, "ask_confirm")
    return first if apart else table.game_agenda().question(seat)


def in_case_misread(table: Table, move: Move) -> Iterator[Line]:
    """Talk that was known only by its likeness brings its words, which may have been an answer."""
    question = table.game_agenda().question(move.seat)
    if not (move.text and question) or question.to.secret or table.venue.aloud:
        return
    if question.story():
        # A question about the game is no story, unless a character could be asking it.
        in_character = any(offer.text is Text.SPEECH for offer in question.offers)
        about_the_game = move.name in (
            Talk.TERM,
            Talk.STANDING,
            Talk.WHOSE_TURN,
            Talk.OVERVIEW,
            Talk.LENGTH,
        )
        if not about_the_game or (in_character and move.text[0].isupper()):
            yield line("or_story")
    elif move.name == Talk.CHATTER:
        yield from next_step(table, move.seat)


def public_meaning(table: Table, seat: Seat) -> Iterator[Line]:
    """For a line that was not understood, where the ways to answer would not show what to say."""
    question = table.game_agenda().question(seat)
    if question and not question.to.secret and any(offer.text for offer in question.offers):
        yield from _meaning(table, question)


def _lines(table: Table, kind: Talk, move: Move, question: Question | None) -> Iterator[Line]:
    seat, script = move.seat, wording_for(table.game).script
    match kind:
        case Talk.OVERVIEW:
            yield line("overview")
            yield from situation(table)
        case Talk.LENGTH:
            yield line("length", **table.options.model_dump())
        case Talk.TERM:
            yield line("term" if move.pick in script.terms else "explanation", topic=move.pick)
        case Talk.WHOSE_TURN:
            yield line("whose_turn", seats=table.agenda().asked, asker=seat)
            yield from situation(table)
        case Talk.STANDING:
            yield from status_asked_for(table, move)
        case Talk.THINKING:
            timed = table.ticking and table.alarm() is not None and question is not None
            yield line("take_your_time", timed=timed)
        case Talk.YES_AND_NO:
            yield line("yes_and_no")
        case Talk.CHATTER:
            yield from [line("only_chatter")] if question and question.wanted() else []
        case _ if question is None:
            yield from _with_nothing_asked(table, seat)
        case Talk.ALLOWED:
            yield line("anything_goes")
            yield from _meaning(table, question)
        case Talk.MEANING:
            yield from [line("unseen")] if any(each.private for each in question.offers) else []
            yield from _meaning(table, question)
            yield from _ways_to_answer(table, question)
        case Talk.EXAMPLE:
            yield from list(_examples(table, question)) or _meaning(table, question)
            yield from _ways_to_answer(table, question)
        case Talk.UNSURE:
            moves = [offer.move for offer in question.offers if offer.move in _WAYS_OUT]
            yield line("unsure")
            yield from _meaning(table, question)
            yield from [line("way_out", move=moves[0])] if moves else next_step(table, seat)


def _with_nothing_asked(table: Table, seat: Seat) -> Iterator[Line]:
    """The question that is being put to others may be what puzzles this seat."""
    public = (each for each in table.game_agenda().questions if not each.to.secret)
    if question := next(public, None):
        yield from _meaning(table, question)
    elif not table.begun:
        yield line("overview")
    yield from situation(table)
    yield from next_step(table, seat)


def _meaning(table: Table, question: Question) -> Iterator[Line]:
    script = wording_for(table.game).script
    if question.line.key in script.meanings:
        yield line("meaning", question=question.line.key)
    else:
        yield line("explanation", topic=script.phase_rules[table.phase])


def _examples(table: Table, question: Question) -> Iterator[Line]:
    """An example of a private answer would be taken for the answer, or be used as one."""
    offer = question.wanted()
    if offer and not offer.private:
        stock = table.game.stock(table.play, offer, question.line)
        words = () if stock.whole else ready_words.for_offer(table, wording_for(table.game), offer)
        yield from [line("example", examples=list(words[:_EXAMPLES]))] if words else []


def _ways_to_answer(table: Table, question: Question) -> Iterator[Line]:
    if not question.wanted():
        yield from next_step(table, question.seat)
