"""Where a table stands, and what a seat can do about it."""

from collections.abc import Iterator
from dataclasses import replace

from facilitator.engine import Line, Move, Offer, Question, Seat, line, motions, prose
from facilitator.engine.prompts import usage, ways_to_answer
from facilitator.engine.table import Table
from facilitator.language import menu
from facilitator.language.wording import Manner, wording_for


def situation(table: Table) -> Iterator[Line]:
    """Why nobody is being asked anything, if nobody is."""
    if not table.begun:
        yield line("lobby", seats=list(table.seats), fewest=table.game.fewest, most=table.game.most)
    elif table.over:
        yield line("game_over")
        yield from [line("can_resume")] if motions.ended_the_game(table) else []
    elif table.short_handed:
        yield line("short_handed")
    elif table.snapshot.paused:
        yield line("is_paused", floor=table.snapshot.floor)


def status(table: Table) -> Iterator[Line]:
    if table.begun:
        yield from table.game.status(table.play)
    if topics := table.snapshot.limits:
        yield line("limits", topics=list(topics))
    yield from situation(table)
    if asked := table.agenda().asked:
        yield line("waiting_for", seats=asked)


def status_asked_for(table: Table, asked: Move) -> list[Line]:
    """Only the lines that bear on a question such as "how many circles?", if any do."""
    wording, lines = wording_for(table.game), list(status(table))
    speech, said = wording.script.speech, prose.words_of(asked.text or "")
    seat = asked.pick or (asked.seat if {*said} & {*speech["ones_own"]} else None)
    theirs = [each for each in lines if seat and each.facts.get("seat") == seat]
    subjects = {*filter(str.isalpha, said)} - {*speech["small_words"], *speech["no_subject"]}
    stems = {*map(prose.stem, subjects)}

    def bears_on_it(each: Line) -> bool:
        return not stems.isdisjoint(map(prose.stem, prose.words_of(wording.render(each, Manner()))))

    if theirs and asked.pick:
        return theirs
    if not subjects.isdisjoint(speech["all_of_it"]):
        return lines
    return [*filter(bears_on_it, theirs)] or [*filter(bears_on_it, lines)] or theirs or lines


def next_step(table: Table, seat: Seat) -> Iterator[Line]:
    """What this seat can answer, or whom the table is waiting for."""
    agenda = table.agenda()
    question = agenda.question(seat)
    if question and question.to.secret:  # Even the names of its answers can give it away.
        yield line("your_private_answer", seat=seat)
    elif question:
        listed = replace(question, offers=_as_listed(table, question))
        yield line("your_answers", seat=seat, offers=ways_to_answer(listed))
    elif agenda.asked:
        yield line("waiting_for", seats=agenda.asked)


def _as_listed(table: Table, question: Question) -> list[Offer]:
    return [replace(offer, among=table.choices(offer)) for offer in question.offers]


def open_moves(table: Table, seat: Seat, shared_input: bool) -> Iterator[Line]:
    agenda = table.agenda()
    question = agenda.question(seat)
    overheard = shared_input and table.venue.aloud
    if question and overheard and all(offer.private for offer in question.offers):
        yield line("your_private_answer", seat=seat)
    elif question and not any(o.numeric or o.text or o.private for o in question.offers):
        entries = menu.entries(_as_listed(table, question))
        options = [{"move": entry.offer.move, "pick": entry.pick} for entry in entries]
        yield line("your_menu", seat=seat, options=options)
    else:
        yield from next_step(table, seat)
    own = {offer.move for offer in agenda.allowed if offer.seat == seat}
    for each in [seat, *(other for other in table.present if other != seat and shared_input)]:
        offers = [offer for offer in agenda.allowed if offer.seat == each]
        if each != seat:
            offers = [offer for offer in offers if offer.move not in own]
        if each != seat or overheard:
            offers = [offer for offer in offers if not offer.private]
        if offers:
            usages = [usage(offer, hide=offer.private or offer.incidental) for offer in offers]
            yield line("also_open", seat=each, asker=each == seat, offers=usages)
