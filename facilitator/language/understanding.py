"""The one step from a player's words to moves, for typed and spoken lines in every channel.

Exact phrasings are tried first, then the sayings word for word, then meaning. A line that is none
of these is the player's own words if those are wanted, and is otherwise not understood.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from facilitator.engine import Move, Refusal, Seat, refusal
from facilitator.engine.moves import CANCEL, CONFIRM
from facilitator.language import (
    amendments,
    comparisons,
    confirming,
    corrections,
    disclosures,
    figures,
    hint_answers,
    likewise,
    literal,
    move_wanted,
    outside_play,
    replacing,
    second_thoughts,
    settings,
    sides,
    substitutions,
    two_moves,
    votes,
    words,
    words_wanted,
    yes_no,
)
from facilitator.language.acting import UNDO, doubt
from facilitator.language.clauses import QUOTES, Clause
from facilitator.language.mere_mentions import MereMentions
from facilitator.language.moment import Moment
from facilitator.language.reader import DONE, Parse, Reader
from facilitator.language.regrets import Regrets
from facilitator.language.sense import EncoderSource
from facilitator.language.talk_kinds import YES, Talk


class Understanding:
    """Reads one line from one seat. Make each move before taking the next: offers change."""

    def __init__(
        self, look: Callable[[Seat], Moment], seat: Seat, said: str, encoder: EncoderSource
    ) -> None:
        self._look, self._seat, self._encoder = look, seat, encoder
        self._said = words.with_plain_slashes(words.well_formed(said))
        self.guessed = False
        """Whether a move so far has rested on a likeness."""

    def __iter__(self) -> Iterator[Move]:
        now, said = self._look(self._seat), self._said
        literally = said.startswith(("/", *QUOTES))
        if now.voting and not (literally or now.delivery.field) and (vote := votes.vote(now, said)):
            MereMentions(now, said).check(vote)
            return iter([vote])
        new = None if literally else corrections.replacement(now, said)
        if new and self._answers_yes_or_no(now, said) and self._answers_yes_or_no(now, new):
            return self._moves(now, said)
        if new and now.confirming:
            return self._moves(now, new)
        if not (new or literally) and (amended := amendments.hinted_at(now, said)):
            return self._corrected(now, *amended)
        if not (new or literally) and disclosures.gives_a_secret_away(now, said):
            refused = refusal("may_be_a_secret")
            refused.exposed = True
            raise refused
        return self._corrected(now, new) if new else self._moves(now, said)

    def _moves(self, now: Moment, said: str, *, alone: bool = True) -> Iterator[Move]:
        """Words are not `alone` if a move came before them, as in "change my link to her ex"."""
        reader = Reader(now)
        head, trailing = reader.without_trailing_commands(said)
        parse = self._parse_or_regret(now, head, alone=alone and not trailing)
        self.guessed |= parse.guessed
        if new := parse.correction:
            # A likeness does not show that the words are about the answer that they would replace.
            others = now.last_move and now.last_move.seat != now.seat
            swaps = parse.guessed and substitutions.names_wrong_words(now, said)
            if swaps and now.last_answers[1:]:
                raise refusal("not_in_the_last_answer")
            unseen = now.last_move and not now.last_move.name  # Nobody would notice a mistake.
            if swaps or (parse.guessed and (others or unseen)):
                parse = replace(parse, doubt=parse.doubt or doubt(Move(now.seat, UNDO)))
            yield from self._corrected(now, new, parse.doubt)
            return
        first, clauses = parse.settled, [*parse.clauses, *trailing]
        # Story told aloud is never heard. Whatever its teller says next shows that it was told.
        if not first and now.story and _comes_after_story(reader, clauses[0]):
            first = [Move(now.seat, now.story.move)]
        made = bool(first)
        yield from first
        if parse.then:
            yield from self._moves(self._look(now.seat), parse.then, alone=False)
        while clauses:
            reader = Reader(self._look(now.seat)) if made else reader
            # "Bid 2 against Ben" names its steps in the wrong order, so take whichever fits.
            clause = next((each for each in clauses if reader.on_offer(each)), clauses[0])
            clauses.remove(clause)
            if moves := reader.on_offer(clause):
                yield from moves
            elif not (made and any(reading.move == DONE for reading in clause)):
                yield reader.doomed(clause)
            made = True

    def _parse_or_regret(self, now: Moment, said: str, *, alone: bool) -> Parse:
        regrets = Regrets(now, said, self._encoder)
        whole = alone and said == self._said and not said.startswith(("/", *QUOTES))
        if not (whole and regrets.are_possible()):
            parse = self._parse(now, said, alone=alone)
            if whole and (further := regrets.too_late(parse)):
                raise doubt(further)
            return parse
        try:
            parse = self._parse(now, said, alone=alone)
        except Refusal as refused:
            if correction := regrets.in_place_of(refused):
                return correction
            raise
        return regrets.in_place_of(parse) or parse

    def _parse(self, now: Moment, said: str, *, alone: bool) -> Parse:
        reader = Reader(now)
        if said.startswith("/"):
            return reader.slashed(said) or self._misspelt_command(now, said[1:])
        mentions = MereMentions(now, said)
        try:
            parse = self._parse_words(now, said, alone=alone)
        except Refusal as refused:
            raise (refused.proposed and mentions.opposite(refused.proposed)) or refused from None
        for move in reader.first_moves(parse)[:1]:
            figures.check(now, said, move)
            mentions.check(move)
        return parse

    def _parse_words(self, now: Moment, said: str, *, alone: bool) -> Parse:
        if now.confirming and (reply := confirming.reply(now, said)):
            return reply
        if not (now.delivery.field or said.startswith(QUOTES)):
            if answer := votes.loose_answer(now, said, self._encoder):
                return Parse([answer])
            if _lets_it_stand(now, said):
                return Parse([Move(now.seat, Talk.CHATTER)])
            if answer := hint_answers.answer(now, said):
                return Parse([answer])
            if setting := settings.asked_for(now, said):
                return Parse([setting])
            if compared := comparisons.stated(now, said):
                return Parse([compared])
            if sided := sides.vote(now, said):
                raise doubt(sided)
            if now.question and (same := likewise.same_move(now, said)):
                return Parse([same])
            if reworded := second_thoughts.reworded(now, said):
                return Parse(reworded)
            if alone and (both := two_moves.parse(now, said, self._encoder)):
                return both
        if now.wanted and not Reader(now).gives_a_new_number(said):
            return words_wanted.parse(now, now.wanted, said, self._encoder, alone=alone)
        # Words before a slash command are no talk, and must not be dropped for being like some.
        return move_wanted.parse(now, said, self._encoder if alone else lambda: None)

    def _misspelt_command(self, now: Moment, said: str) -> Parse:
        """It is still a command, and so neither the player's own words nor chatter."""
        parse = move_wanted.parse(now, said, self._encoder)
        if any(move.name == Talk.CHATTER for move in parse.settled):
            raise refusal("not_understood", asked=bool(now.asked))
        return parse

    def _answers_yes_or_no(self, now: Moment, said: str) -> bool:
        """ "No, I mean yes" corrects itself, and no earlier move."""
        reader = Reader(now)
        return not now.voting and bool(
            yes_no.verdict(now.wording, said) and reader.offered("yes") + reader.offered("no")
        )

    def _corrected(self, now: Moment, new: str, asking: Refusal | None = None) -> Iterator[Move]:
        if now.follow_up and not now.follow_up.complete:  # That is the move in hand.
            yield from self._moves(now, new, alone=False)
            return
        last = replacing.move_to_replace(now, new)
        new, listed = substitutions.within_the_last_words(now, new), now.last_answers[1:]
        yield Move(last.seat, UNDO)
        then = self._look(last.seat)
        try:
            moves = self._in_place_of(last, then, new)
            first = next(moves)
        except Refusal as refused:
            if refused.proposed is None or refused.proposed.name == UNDO:
                raise asking or refused from None
            first, asking = refused.proposed, asking or doubt(Move(now.seat, UNDO))
        again = replace(first, pick=last.pick) if first.pick is None else first
        if again == last and not listed:
            kept = asking and asking.otherwise
            raise doubt(kept) if kept else refusal("corrected_already")
        if first.name == UNDO:  # The new words were like a correction too.
            raise asking or doubt(Move(now.seat, UNDO))
        if replacing.is_risky(then, last, first, guessed=self.guessed):
            asking = asking or doubt(Move(now.seat, UNDO))
        if asking is None:
            yield from chain([first], moves)
            return
        # The question is put as privately as the last move was made.
        if (offer := then.offer(first.name)) and offer.private == (not last.name):
            asking.instead, asking.exposed = first, offer.private
        raise asking

    def _in_place_of(self, last: Move, then: Moment, new: str) -> Iterator[Move]:
        if repicked := literal.with_pick(then, last, new):
            yield repicked
            return
        for move in self._moves(then, new):
            replacing.check(then, last, move)
            yield move


def _comes_after_story(reader: Reader, clause: Clause) -> bool:
    """A yes or a no cannot answer a question that is still to be asked."""
    return not (reader.on_offer(clause) or clause[0].move in ("yes", "no", CONFIRM, CANCEL))


def _lets_it_stand(now: Moment, said: str) -> bool:
    """ "No objection" is no objection. Where a yes is wanted, it is one."""
    stands = outside_play.says(now.wording, said, "letting_it_stand")
    return stands and not (Reader(now).saying(YES) or now.is_in_character(said))
