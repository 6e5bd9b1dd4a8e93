"""A plain answer is kept at once and said back in passing. A "no" straight after it mends it."""

from dataclasses import replace

from facilitator.channels.speaker import dictated, dictation
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.questions import Questions
from facilitator.channels.speaker.story import awaits_story
from facilitator.engine import Move, Refusal
from facilitator.engine.draft import Draft
from facilitator.engine.table import Table
from facilitator.host import Room
from facilitator.host.outlet import SharedOutlet
from facilitator.language import choosing, lists, outside_play, yes_no
from facilitator.language.everyday import everyday_for
from facilitator.language.words import phrase
from facilitator.language.yes_no import Verdict

_LONGEST_CORRECTION, _LONGEST_LEAD_IN = 8, 3  # Words.


class SayingBack:
    def __init__(
        self, room: Room, outlet: SharedOutlet, questions: Questions, hearing: Hearing
    ) -> None:
        self._room = room
        self._outlet = outlet
        self._questions = questions
        self._hearing = hearing
        self._last: tuple[Table, Move, int] | None = None
        """The table before the last answer, that answer, and the revision which it made."""

    def unconfirmed(self, table: Table, move: Move, said: str) -> Move | None:
        """The move as it will be kept, if it needs no yes: it is no remark, and can be undone."""
        question = table.agenda().question(move.seat)
        offer = question.wanted() if question and not question.story() else None
        if not (offer and move.text):
            return None
        if offer.move != move.name or offer.private or not _can_be_undone(table, move):
            return None
        written = dictation.as_written(table, self._hearing, move)
        return written if self._is_no_remark(said, written.words, offer.several) else None

    async def tell(self, before: Table, move: Move) -> None:
        """After the move. It is not said back if the news or the next question repeats it."""
        outlet, first = self._outlet, self._last is None
        self._last = before, move, self._room.table.snapshot.revision
        question = outlet.next_question()
        coming = [*map(outlet.words, outlet.news())]
        if question and question.seat == move.seat and not question.to.secret:
            coming.append(str(list(question.line.facts.values())))
        repeated = set(phrase(move.words)) <= {"and", *phrase(" ".join(coming))}
        teach = first and self._room.table.options.lessons
        text = move.words[:1].upper() + move.words[1:]
        if teach or not repeated:
            await self._questions.tell("said_back", text=None if repeated else text, teach=teach)

    def can_be_mended(self) -> bool:
        """In story, "no" is anyone's word."""
        question, revision = self._outlet.question(), self._room.table.snapshot.revision
        fresh = self._last is not None and self._last[2] == revision
        return fresh and not (question and awaits_story(question))

    def objects(self, said: str) -> bool:
        wording = self._room.wording
        if outside_play.new_words(wording, said):
            return len(phrase(said)) <= _LONGEST_CORRECTION
        if outside_play.is_chatter(wording, said):
            return False
        denied = yes_no.verdict(wording, said, bare=True) is Verdict.NO
        return denied or "undo" in outside_play.meanings(wording, said)

    async def mended(self, said: str) -> Move | None:
        """What is to take the last answer's place."""
        assert self._last is not None
        before, old, _ = self._last
        new = outside_play.new_words(self._room.wording, said)
        answer = dictated.as_an_answer(before, old.seat, new) if new else None
        move = answer.moves[0] if answer else replace(old, text=None)
        return self.unconfirmed(before, move, new or said) or await dictation.take(
            before, self._questions, self._hearing, move, invited=False, again=True
        )

    def _is_no_remark(self, said: str, text: str, wanted: int) -> bool:
        """One telling word for each thing that is wanted, or a name such as "Dolores Vane"."""
        wording, words = self._room.wording, set(phrase(said))
        items = lists.items(wording, text, wanted) if wanted > 1 else [text]
        to_a_player = any(words.issuperset(phrase(seat)) for seat in self._room.table.seats)
        if to_a_player or said.endswith("?") or len(items) != wanted:
            return False
        if any(choosing.is_padding(everyday_for(wording), phrase(item)[:1]) for item in items):
            return False
        # The recogniser's own capitals show a name, as in "I'll be Dolores".
        if text.istitle() and said.endswith(text) and "," not in said:
            return len(phrase(said.removesuffix(text))) <= _LONGEST_LEAD_IN
        return len(phrase(text)) <= wanted + ("and" in words) and words <= {"and", *phrase(text)}


def _can_be_undone(table: Table, move: Move) -> bool:
    draft = Draft(table, table.snapshot.running_since or 0)
    try:
        draft.make(move)
    except Refusal:
        return False
    return not draft.announcer.undo_barred
