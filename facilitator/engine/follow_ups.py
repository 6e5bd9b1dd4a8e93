"""The table's own questions: the missing part of a move, or whether it was really meant."""

from collections.abc import Iterator
from dataclasses import replace

from facilitator.engine import commands, moving
from facilitator.engine.base_draft import BaseDraft
from facilitator.engine.base_table import BaseTable
from facilitator.engine.events import EVERYONE, Event, Kind, Line, aside, line, only
from facilitator.engine.moves import ALTOGETHER, CANCEL, CONFIRM, Move
from facilitator.engine.offers import QUOTE, Offer, Question
from facilitator.engine.seats import Seat


def questions(table: BaseTable) -> Iterator[Question]:
    for seat, follow_up in table.snapshot.follow_ups.items():
        move = follow_up.move
        offer = table.game_agenda().offer(seat, move.name)
        if offer is None and commands.offer(table, seat, move.name) is None:
            continue  # a change of venue has closed it
        own = table.game_agenda().question(seat)
        # At a secret question, even which move some words were like can give the answer away.
        hidden = follow_up.guessed and own and (own.to.secret or any(o.private for o in own.offers))
        hidden = hidden or (follow_up.instead is not None and _last_was_private(table))
        # Words sent in private may have been a secret, and a guess would quote them.
        quoting = follow_up.guessed and bool((follow_up.instead or move).text)
        hidden = hidden or (quoting and follow_up.on_device)
        openly = aside(seat) if follow_up.on_device else EVERYONE
        to = only(seat) if hidden or (offer and offer.private) else openly
        facts: dict[str, object] = {"move": move.name, "pick": move.pick}
        if own and offer in own.offers and own.line.facts.get(QUOTE) and not own.to.secret:
            facts[QUOTE] = own.line.facts[QUOTE]
        cancel = Offer(seat, CANCEL, _cancel)
        if instead := follow_up.instead:
            asked = _ask_correction(table, instead, or_kept=follow_up.otherwise is not None)
            if hidden and not _last_was_private(table):  # The new words may be meant as a secret.
                asked = line(asked.key, in_public=True, **asked.facts)
            answers = [Offer(seat, CONFIRM, _confirm)]
        elif follow_up.complete:
            facts |= {"called": _coinage(table, move), "words": move.text}
            if follow_up.guessed:
                facts["or_kept"] = follow_up.otherwise is not None
            wanted = own and own.wanted()
            answering = move.text and wanted and wanted.move == move.name
            doubt = "ask_is_it_the_answer" if answering else "ask_meant"
            asked = line(doubt if follow_up.guessed else "ask_confirm", **facts)
            answers = [Offer(seat, CONFIRM, _confirm)]
        elif offer is None:
            continue
        elif offer.among and move.pick is None:
            kept = move.text is not None
            asked = line("ask_pick", among=table.choices(offer), kept=kept, **facts)
            answers = [offer]
        else:
            asked = line("ask_text", **facts)
            answers = [replace(offer, among=()), *([offer] if offer.numeric else [])]
        yield Question(seat, asked, [*answers, cancel], silence=_cancel, to=to)


def _ask_correction(table: BaseTable, new: Move, *, or_kept: bool) -> Line:
    facts = {"move": new.name, "pick": new.pick, "called": _coinage(table, new), "words": new.text}
    return line("ask_correction", or_kept=or_kept, **facts)


def _last_was_private(table: BaseTable) -> bool:
    return not (table.history and table.history[-1].label.facts["move"])


def drop_lapsed(draft: BaseDraft, before: BaseTable, answered: set[Seat], *, moved: bool) -> None:
    """A half-made move lapses with its offer, and any move outdates a table's confirmation.

    Its maker is told, however it came to be dropped, unless they `answered` it themselves.
    """
    earlier, pending = before.snapshot.follow_ups, draft.snapshot.follow_ups
    for seat, follow_up in list(pending.items()):
        name = follow_up.move.name
        standing = commands.offer(draft, seat, name) and not (seat in earlier and moved)
        if not (draft.game_agenda().offer(seat, name) or standing):
            del pending[seat]
    for seat, begun in earlier.items():
        now = pending.get(seat)
        # A guess at what a seat meant gives way to its next words.
        replaced = now is not None and (begun.guessed or now.move.name == begun.move.name)
        if not replaced and seat not in answered:
            draft.announcer.events += _dropped(before, seat)


def _dropped(table: BaseTable, seat: Seat) -> Iterator[Event]:
    """Word that a move will not be made after all, as private as the question about it was."""
    move = table.snapshot.follow_ups[seat].move
    for question in questions(table):
        if question.seat == seat:
            facts = {"move": move.name, "pick": move.pick, "called": _coinage(table, move)}
            said = line("dropped", seat=seat, words=move.text, **facts)
            yield Event(said, question.to if question.to.secret else aside(seat), Kind.REPLY)


def _coinage(table: BaseTable, move: Move) -> str | None:
    """The players' own word for a pick. In the table's commands, a seat goes by its own name."""
    about_a_player = move.pick in table.seats and commands.offer(table, move.seat, move.name)
    labels = table.game.labels(table.play) if table.begun and not about_a_player else {}
    return next((word for word, pick in labels.items() if pick == move.pick), None)


def _confirm(draft: BaseDraft, move: Move) -> None:
    follow_up = draft.close_follow_up(move.seat)
    # At one keyboard, the seat that was asked need not be the one whose answer is changed.
    new = follow_up.instead
    for each in (replace(follow_up.move, seat=new.seat), new) if new else (follow_up.move,):
        moving.carry_out(draft, each, sure=True, confirmed=each is not new)


def _cancel(draft: BaseDraft, move: Move) -> None:
    follow_up = draft.close_follow_up(move.seat)
    if follow_up.otherwise and move.pick != ALTOGETHER:
        moving.carry_out(draft, follow_up.otherwise, sure=True, confirmed=False)
    else:
        draft.say("cancelled", seat=move.seat)
        if follow_up.guessed:
            draft.ask_afresh.add(move.seat)
