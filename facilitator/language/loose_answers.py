"""Making sense of a loose line when a move is wanted, or nothing is."""

from dataclasses import replace
from itertools import chain

from facilitator.engine import Move
from facilitator.language import choosing, spelling, talk, yes_no
from facilitator.language.acting import UNDO
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.ranking import Ranking
from facilitator.language.reader import Reader
from facilitator.language.sense import Certainty, EncoderSource, Sense, meaning_of
from facilitator.language.talk_kinds import CORRECTION, NO, YES, Talk
from facilitator.language.yes_no import Verdict

# The chance at which a line is taken for an answer, for a move that was not asked for, for a move
# in place of an answer, for a correction, and for talk.
_SURE, _SURE_UNASKED, _SURE_INSTEAD, _CORRECTION, _TALK = 0.85, 0.93, 0.99, 0.6, 0.5
# The chance at which a move is asked about, and at which it is though the line began otherwise.
_POSSIBLE, _BELIED = 0.3, 0.7
_LONGEST_BARE_ANSWER = 4

_UNDECIDED = {Verdict.UNSURE: Talk.UNSURE, Verdict.BOTH: Talk.YES_AND_NO}


class LooseAnswers:
    def __init__(self, now: Moment, said: str, encoder: EncoderSource) -> None:
        self._now, self._said, self._encoder = now, said, encoder
        self._english = everyday_for(now.wording)
        self._literal = Literal(now, said)
        self._saying = {Verdict.YES: Reader(now).saying(YES), Verdict.NO: Reader(now).saying(NO)}

    def sense(self) -> Sense | None:
        found: Words = self._english.split(self._said)
        if sense := self._word_for_word(found):
            return sense
        respelt = spelling.respelt(self._now, found, self._encoder)
        if respelt != found and (sense := self._word_for_word(respelt)):
            plain = sense.certainty is Certainty.PLAIN
            return replace(sense, certainty=Certainty.LIKELY) if plain else sense
        return self._by_likeness(respelt) or self._at_a_guess(respelt)

    def _word_for_word(self, found: Words) -> Sense | None:
        if not found:
            return None
        now, weighed = self._now, self._weighed(found)
        undecided = weighed and _UNDECIDED.get(weighed.verdict)
        bare = weighed and keys(found) in self._english.phrases("affirming", "denying")
        choice = self._literal.choice(found)
        picks_plainly = choice is not None and choice[1]
        for move in chain(self._literal.sayings(found), self._literal.sayings_in_pairs(found)):
            if bare and now.changes_nothing(move):  # "Uh huh" is not "huh?".
                continue
            if move.name in ("me", Talk.THINKING) and picks_plainly:
                continue  # "Me, I think" is the youngest.
            if weighed and not undecided and now.offer(move.name) in now.standing:
                continue  # "Sure, let's wrap it up" answers the question.
            if not (undecided and move in self._saying.values()):
                return self._unless_only_asked([move], found)
        if weighed and weighed.plain:
            if undecided:
                return Sense([Move(now.seat, undecided)])
            if answer := self._saying[weighed.verdict]:
                # "Correct! How did you know?" is more than a yes, where both are answers.
                ends = (found[0].key, found[-1].key)
                named = (replace(answer, pick=key) for key in ends if key not in (YES, NO))
                if answer.pick == YES and (more := next(filter(now.allows, named), None)):
                    return Sense([more], Certainty.DOUBTFUL)
                brief = weighed.bare and len(found) <= _LONGEST_BARE_ANSWER
                return Sense([answer]) if brief else self._unless_belied(answer, found)
        if talk.is_chatter(now.wording, found):
            return Sense([Move(now.seat, Talk.CHATTER)])
        hedged = picks_plainly and not any(self._english.phrases("unsure").within(found))
        if undecided and not (hedged and undecided is Talk.UNSURE):  # "Uphold, I guess".
            return None
        asks = self._english.wants_to_know(found) or found[0].key == "is"
        if choice and picks_plainly and not asks:
            return self._unless_only_asked(choice[0], found)
        if joining := self._joins_after_all(found):
            return Sense([joining], Certainty.LIKELY)
        if talk.is_stalling(now.wording, found):
            return Sense([Move(now.seat, Talk.THINKING)])
        return next((Sense([move]) for move in self._literal.sayings_with_words(found)), None)

    def _joins_after_all(self, found: Words) -> Move | None:
        """ "Wasn't going to play, but I'm in". One who has no seat cannot be asked about it."""
        if self._now.draft.begun or self._now.seat in self._now.draft.seats:
            return None
        turns = [end for _, end in self._english.phrases("after_all").within(found[:-1])]
        ending = found[turns[-1] :] if turns else []
        moves = self._literal.sayings(ending) if {"i", "me"} & {*keys(ending)} else ()
        return next((move for move in moves if move.name == "join"), None)

    def _unless_belied(self, answer: Move, found: Words) -> Sense:
        """ "Yeah, bin it" is a vote against, and "no, take it back" is no answer at all."""
        if more := self._adds_to_a_list(answer, found):
            return Sense([answer, *more])
        rethought = [end for _, end in self._english.phrases("second_thoughts").within(found)]
        start = min(max(rethought, default=0), len(found) - 1)
        rest = text_after(self._said, found[start]) or ""
        meaning = meaning_of(rest, self._encoder)
        ranked = Ranking(self._now, rest, meaning, meaning.found).moves[:1] if meaning else []
        for move, chance in ranked:
            playing = self._now.offer(move.name) in self._now.game_offers or move.name == UNDO
            if move != answer and playing and chance >= _BELIED:
                return Sense([move], Certainty.DOUBTFUL)
        return Sense([answer])

    def _adds_to_a_list(self, answer: Move, found: Words) -> list[Move]:
        """ "Yes, and Robin too" invites one more than were offered."""
        moves, plain = self._literal.choice(found) or ([], False)
        adds = plain and answer == self._saying[Verdict.YES] and "and" in keys(found)
        return moves if adds and self._now.wording.script.moves[moves[0].name].listed else []

    def _by_likeness(self, found: Words) -> Sense | None:
        now, meaning = self._now, meaning_of(self._said, self._encoder)
        if meaning is None or not (ranking := Ranking(now, self._said, meaning, found)).moves:
            return None
        move, chance = ranking.moves[0]
        weighed = self._weighed(found)
        if weighed and weighed.verdict in _UNDECIDED:
            if chance < _BELIED or move.name in (Talk.CHATTER, Talk.THINKING, Talk.MEANING):
                return None
            return Sense([move], Certainty.DOUBTFUL if now.commits(move) else Certainty.LIKELY)
        names_an_answer = self._literal.choice(found) and not self._asks(found)
        if ranking.talk >= (_SURE if names_an_answer else _TALK):
            return ranking.as_talk()
        if chance < _POSSIBLE:
            return None
        if move.name == CORRECTION and names_an_answer:  # "Not Ben, Cy" may answer this question.
            return Sense([move], Certainty.DOUBTFUL) if chance >= _BELIED else None
        if self._regrets_the_last_pick(move, found):
            return Sense([Move(now.seat, CORRECTION, text=str(move.pick))], Certainty.DOUBTFUL)
        if now.changes_nothing(move):
            return None if names_an_answer else ranking.as_talk()
        if self._lacks_its_number(found) or (
            chance < _SURE and self._opens_with_another_answer(move, found)
        ):
            return None
        expected = now.answers(move) or now.seat not in now.draft.seats
        needed = _SURE if expected else _SURE_INSTEAD if now.question else _SURE_UNASKED
        sure = chance >= (_CORRECTION if move.name == CORRECTION else needed)
        # Only the words themselves can tell a list: "Ben and Cy can come".
        listed = self._literal.choice(found)
        moves = listed[0] if listed and listed[0][1:] and listed[0][0].name == move.name else [move]
        sure &= not (now.commits(move) and self._wonders(found)) and not now.is_costly(move)
        sure &= ranking.has_a_clear_pick(move) and not self._wants_another(move, found)
        sure &= (
            self._has_regret(found)
            if move.name == CORRECTION
            else not now.goes_against(move, found)
        )
        return Sense(moves, Certainty.LIKELY if sure else Certainty.DOUBTFUL)

    def _wants_another(self, move: Move, found: Words) -> bool:
        """ "Not helping, I'm opposing" is no pass. "The sporty one" leaves nothing to chance."""
        now = self._now
        if move.name in ("stock", "quick"):
            return keys(found[-3:])[::2] == ("the", "one")
        others = (offer.move for offer in now.asked if offer.move != move.name)
        doing = {f"{now.wording.word(other).removesuffix('e')}ing" for other in others}
        named = choosing.mentioned(found, lambda said: " ".join(said) in doing or None)
        return any(keys(found[: each.start][-2:]) == ("i", "am") for each in named)

    def _has_regret(self, found: Words) -> bool:
        """Without such a word, a remark about the last answer is much like a new one."""
        signs = ("thinking_again", "correcting", "replacing", "negators", "withdrawing_a_pick")
        return any(self._english.phrases(*signs, "rethinking").within(found))

    def _regrets_the_last_pick(self, move: Move, found: Words) -> bool:
        """ "Turns out Cy is younger, my bad" is not about who is next youngest."""
        last = self._now.last_move
        again = last and (last.seat, last.name) == (move.seat, move.name) and move.pick is not None
        return bool(again) and any(self._english.phrases("regretting", "correcting").within(found))

    def _lacks_its_number(self, found: Words) -> bool:
        """ "Bid lots" is not the least bid."""
        bids = (o for o in self._now.asked if o.numeric and not o.text and len(o.among) > 1)
        named = (o for o in bids if found[0].key == self._now.wording.word(o.move))
        return any(not self._literal.picks(found, offer) for offer in named)

    def _opens_with_another_answer(self, move: Move, found: Words) -> bool:
        """ "Bid, I suppose" is no way to yield, nor "overturn, obviously" to uphold."""
        offer, first = self._now.offer(move.name), found[0].key
        if offer and first in offer.among and first not in (move.pick, YES, NO):
            return True
        others = (offer.move for offer in self._now.asked if offer.move != move.name)
        return found[0].key in map(self._now.wording.word, others)

    def _at_a_guess(self, found: Words) -> Sense | None:
        """The line names an answer, among words that could mean anything."""
        now, weighed = self._now, self._weighed(found)
        if weighed and weighed.verdict in _UNDECIDED:
            return Sense([Move(now.seat, _UNDECIDED[weighed.verdict])], Certainty.LIKELY)
        if self._english.is_question(found):
            kind = Talk.MEANING if now.question else "help"
            return Sense([Move(now.seat, kind)], Certainty.LIKELY)
        if choice := self._literal.choice(found):
            return Sense(choice[0], Certainty.DOUBTFUL)
        if named := self._named_at_the_start(found) or named_at_the_end(now, found):
            return Sense([named], Certainty.DOUBTFUL)
        answer = weighed and self._saying[weighed.verdict]
        return Sense([answer], Certainty.DOUBTFUL) if answer else None

    def _named_at_the_start(self, found: Words) -> Move | None:
        """ "Pass, I'm scared of wasps" with no comma, or "Rowan accepts, with some blushing"."""
        now = self._now
        own_name = now.picks.seat(keys(found[:1])) == now.seat
        verb = "".join(keys(found[own_name:][:1]))
        simple = (offer.move for offer in now.asked if not (offer.among or offer.text))
        named = (move for move in simple if verb.rstrip("s") == now.wording.word(move).rstrip("s"))
        return next((Move(now.seat, move) for move in named), None)

    def _unless_only_asked(self, moves: list[Move], found: Words) -> Sense:
        asks = self._wonders(found) or (self._said.endswith("?") and self._now.is_final(moves[0]))
        doubtful = (asks or self._denies(moves[0], found)) and self._now.commits(moves[0])
        return Sense(moves, Certainty.DOUBTFUL if doubtful else Certainty.PLAIN)

    def _denies(self, move: Move, found: Words) -> bool:
        """The "no" of "no throw for me" is no padding, as that of "no, throw" is."""
        if found[0].key != NO or not found[1:] or found[1].after_a_pause:
            return False
        padded = choosing.is_padding(self._english, keys(found[1:2]))
        return not padded and self._now.goes_against(move, found)

    def _asks(self, found: Words) -> bool:
        return self._english.is_question(found) or self._said.endswith("?")

    def _wonders(self, found: Words) -> bool:
        """ "Can I pass?" may want only to know. "Can you pick for me?" is a request."""
        core = self._english.without_fillers(found)
        weighing = any(self._english.phrases("weighing_it_up").within(core))
        return weighing or bool(self._english.phrases("wondering").opening(core))

    def _weighed(self, found: Words) -> yes_no.Weighed | None:
        """Only where the question can be answered by yes or no."""
        if not any(self._saying.values()):
            return None
        return yes_no.weigh(self._now.wording, self._said, found)


def named_at_the_end(now: Moment, found: Words) -> Move | None:
    """ "I don't trust him decline". In "I'd hate to decline", the word belongs to its sentence."""
    english = everyday_for(now.wording)
    if not found[1:] or english.is_question(found) or now.picks.is_seat(keys(found[-1:])):
        return None
    ended = english.phrases("ending_a_clause").closing(found[:-1]) and "let" not in keys(found)
    if not (ended or found[-1].after_a_pause):
        return None
    simple = (offer.move for offer in now.asked if not (offer.among or offer.text))
    return next((Move(now.seat, m) for m in simple if now.wording.word(m) == found[-1].key), None)


def plainly(now: Moment, said: str) -> list[Move]:
    """The moves that some words make with no guess at their meaning."""
    moves = Reader(now).offered(said)
    if moves and now.allows(moves[0]):
        return moves
    return word_for_word(now, said)


def word_for_word(now: Moment, said: str) -> list[Move]:
    """The same, by sayings and choices alone."""
    sense = LooseAnswers(now, said, lambda: None).sense()
    plain = sense and sense.certainty is Certainty.PLAIN and sense.moves[0].name != Talk.CHATTER
    return sense.moves if sense and plain else []
