"""Telling talk and loose moves from a player's own words, when those are what is wanted.

The benefit of the doubt goes to the player's words, and the more so when story is wanted.
"""

from itertools import chain
from typing import TYPE_CHECKING

from facilitator.engine import Move, Offer, Text, prose
from facilitator.engine.moves import LIMIT
from facilitator.language import lists, spelling, talk
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.kept_words import is_a_long_sentence
from facilitator.language.literal import Literal
from facilitator.language.moment import Moment
from facilitator.language.ranking import Ranking
from facilitator.language.sense import Certainty, EncoderSource, Sense
from facilitator.language.talk_kinds import CORRECTION, NO, OWN_WORDS, YES, Talk

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning

PASS, ACCESS = "pass", "access"

_IN_CHARACTER, _SPEECH, _STORY, _ANSWER = 0.01, 0.14, 0.2, 0.6
"""The chance of being the player's own words at which each of these is kept."""
_LEAD = 1.4
"""They are also kept if they are this many times as likely as anything else."""
_NOT_STORY, _NOT_AN_ANSWER = 0.2, 0.25
"""The chance below which the player is not even asked whether they are."""
_SURE, _CORRECTION, _POSSIBLE = 0.93, 0.6, 0.4
_UNLIKE = 0.15
"""A line of regret is asked about if, by likeness alone, it has less chance of being own words."""
_UNMISTAKABLE = 0.7
"""A move with this chance by likeness alone is asked about, however the line is written."""
_SHORTEST_PLAIN_STORY = 6
_FEWEST_CAPITALS = 2
"""These make a title of "Pass the Gavel". A question needs one more."""
_LONGEST_TOPIC = 3
_LONGEST_LABEL = 4
_LONGEST_CHECK = 8
_LONGEST_HEDGED = 3
"""In words. "Night owl?" is a shy answer, and "like a job or what?" is none."""


class LooseWords:
    def __init__(self, now: Moment, wanted: Offer, said: str, encoder: EncoderSource) -> None:
        self._now, self._wanted, self._said, self._encoder = now, wanted, said, encoder
        self._english = everyday_for(now.wording)
        self._literal = Literal(now, said)
        self._found = self._english.split(said)
        self._told = not now.wants_few_words
        self._capitalised = said[0].isupper()

    def is_plainly_story(self) -> bool:
        """A long, finished sentence that is said to nobody, and uses none of the game's words.

        Most lines are, and no likeness would outweigh that, so they are spared the encoder.
        """
        now, found = self._now, self._found
        finished = self._capitalised and self._said.endswith(".")
        if not (self._told and finished and len(found) >= _SHORTEST_PLAIN_STORY):
            return False
        signs = self._english.phrases("addressing", "about_the_game", "fillers", "second_thoughts")
        moves = {now.wording.word(offer.move) for offer in now.game_offers}
        return not (
            any(signs.within(found))
            or self._english.is_question(found)
            or moves.intersection(keys(found))
            or talk.named_term(now.wording, found)
        )

    def word_for_word(self) -> Sense | None:
        return self._word_for_word(self._found, Certainty.PLAIN)

    def by_likeness(self, meaning: "Meaning | None", answer: str) -> Sense | None:
        """A doubtful sense whose move is the wanted one asks whether to keep the words."""
        now = self._now
        if self._is_a_name() or self._is_titled() or self._is_a_full_list():
            return None
        if self._wanted.text is not Text.SPEECH and self._is_for_another():
            return Sense([Move(now.seat, Talk.CHATTER)], Certainty.LIKELY)
        found = spelling.respelt(now, self._found, self._encoder)
        if found != self._found and (sense := self._word_for_word(found, Certainty.LIKELY)):
            return sense
        ranking = Ranking(now, self._said, meaning, found) if meaning else None
        sense = self._best(ranking, answer) if ranking else None
        if sense is None and self._only_asks(answer):
            return Sense([Move(now.seat, Talk.MEANING)], Certainty.LIKELY)
        if sense is None and meaning and self._regrets_too_late(meaning):
            return Sense([Move(now.seat, self._wanted.move)], Certainty.DOUBTFUL)
        if sense is None and ranking and (self._is_no_narration(ranking) or self._rambles(answer)):
            return Sense([Move(now.seat, self._wanted.move)], Certainty.DOUBTFUL)
        return sense

    def _regrets_too_late(self, meaning: "Meaning") -> bool:
        """ "ok i lied, its right" can no longer change a verdict, and is no story either."""
        if self._only_picks_again():
            return True
        signs = ["taking_back", *([] if self._wanted.text is Text.SPEECH else ["thinking_again"])]
        if self._capitalised or not any(self._english.phrases(*signs).within(self._found)):
            return False
        kinds = list(meaning.scores)
        return sum(meaning.chance(kind, kinds) for kind in OWN_WORDS) < _UNLIKE

    def _only_picks_again(self) -> bool:
        """ "Ah no sorry, uphold", when the vote is over."""
        lead, script = self._found[:-1], self._now.wording.script
        regrets = self._english.phrases("thinking_again", "fillers", "withdrawing_a_pick")
        regretful = sum(end - start for start, end in regrets.within(lead)) == len(lead)
        if not (self._told and lead[1:] and regretful) or self._found[-1].key in (YES, NO):
            return False
        return any(self._found[-1].key in script.moves[m].choices for m in script.speech["final"])

    def _rambles(self, answer: str) -> bool:
        """ "nobody name theirs after me" is too long for a name or a trait."""
        items = lists.items(self._now.wording, answer, self._wanted.several)
        long = any(len(item.split()) > _LONGEST_LABEL for item in items)
        plain = answer.islower() or answer == answer.capitalize()
        chatty = any(self._english.phrases("addressing").within(self._english.split(answer)))
        unfit = self._wanted.naming or (chatty and not self._now.wants_a_thought)
        return self._wanted.text is Text.LABEL and long and plain and unfit and ":" not in answer

    def _is_no_narration(self, ranking: Ranking) -> bool:
        """ "are you still there" is like no talk that we know, and is hardly a sentence either."""
        if self._checks_back():
            return True
        if self._wanted.text is not Text.STORY or self._capitalised or self._quotes_somebody():
            return False
        english, core = self._english, self._english.without_fillers(self._found)
        short = len(core) < _SHORTEST_PLAIN_STORY
        to_us = short and english.phrases("to_the_referee").opening(core)
        return bool(to_us) and not ranking.own_words.opens_with_a_character

    def _checks_back(self) -> bool:
        """ "so i just stop in the middle"."""
        short = len(self._found) <= _LONGEST_CHECK and self._told and not self._capitalised
        checks = self._english.phrases("checking_back").opening(self._found)
        return short and checks > 0 and not self._now.is_a_free_dialogue

    def _is_for_another(self) -> bool:
        """ "Priya can go first", "Ben should be called Max"."""
        first = keys(self._found[:1])
        offering = self._english.phrases("giving_way").opening(self._found[1:])
        one_clause = not self._english.clauses(self._found)[1:]
        return bool(offering) and one_clause and self._now.picks.is_player(first)

    def _best(self, ranking: Ranking, answer: str) -> Sense | None:
        now = self._now
        as_story = self._told or is_a_long_sentence(self._said, self._found)
        kept, dropped = (_STORY, _NOT_STORY) if as_story else (_ANSWER, _NOT_AN_ANSWER)
        if self._is_in_character():
            kept = _IN_CHARACTER
        elif self._told and self._may_be_speech():
            kept = _SPEECH
        if not ranking.moves:
            return None
        move, chance = ranking.moves[0]
        finished = self._capitalised and self._said.endswith(".")
        if as_story and finished and move.name == Talk.CHATTER:
            kept = _IN_CHARACTER  # "Trust me." is written as story is, and asks nothing of us.
        if ranking.none >= kept:
            unmistakable = self._is_unmistakable(ranking, move)
            return Sense([move], Certainty.DOUBTFUL) if unmistakable else None
        if ranking.none >= _LEAD * chance or self._quotes_somebody():
            return None
        if ranking.talk > chance or now.changes_nothing(move):
            if self._told and ranking.own_words.opens_with_a_character:
                return None
            if ranking.none < dropped or self._only_asks(answer):
                return ranking.as_talk()
        elif chance >= _POSSIBLE:
            return self._as_a_move(move, chance if ranking.has_a_clear_pick(move) else _POSSIBLE)
        return Sense([Move(now.seat, self._wanted.move)], Certainty.DOUBTFUL)

    def _may_be_speech(self) -> bool:
        """A character's question is put to "you". "How do we end this?" is a player's."""
        puzzled = self._english.is_question(self._found) and "you" not in keys(self._found)
        return self._wanted.text is Text.SPEECH and not puzzled

    def _is_unmistakable(self, ranking: Ranking, move: Move) -> bool:
        """ "That concludes my little speech." is written like a line, but it answers the game."""
        now = self._now
        if not (self._told and now.offer(move.name) in now.game_offers) or self._sets_a_scene(move):
            return False
        narrated = ranking.own_words.opens_with_a_character or self._quotes_somebody()
        return ranking.unaided(move) >= _UNMISTAKABLE and not narrated

    def _quotes_somebody(self) -> bool:
        """Whoever it is may well be saying "undo that". A question may quote the referee."""
        asks = self._english.is_question(self._found) or self._said.endswith("?")
        narrated = self._told and self._capitalised and not asks
        quoted = narrated and prose.unquoted(self._said) != self._said
        return quoted or (self._told and self._reports_speech())

    def _reports_speech(self) -> bool:
        """As "…, Rex asks" and "…, thinks Rex, …" do, and "I like what Rex says" does not."""
        said, is_seat = keys(self._found), self._now.picks.is_seat
        for start, end in self._english.phrases("reporting").within(self._found):
            named_first = end == len(said) and is_seat(said[start - 1 : start])
            if named_first and said[start - 2 : start - 1] != ("what",):
                return True
            if start and is_seat(said[end : end + 1]) and self._found[start].after_a_pause:
                return True
        return False

    def _only_asks(self, answer: str) -> bool:
        """A question is never a name or a goal. "How about Rex?" holds one."""
        found = self._english.split(answer)
        whole = len(found) >= len(self._english.without_fillers(self._found))
        marked = self._said.endswith("?") and whole and len(found) > _LONGEST_HEDGED
        marked &= not self._english.phrases("hedging").closing(self._found)
        asks = self._english.is_question(found) or self._english.wants_to_know(self._found)
        return not self._told and (marked or asks)

    def _as_a_move(self, move: Move, chance: float) -> Sense | None:
        # Words that were typed as a secret must not be put to the table as something else.
        if self._wanted.private and move.text:
            return Sense([move], Certainty.DOUBTFUL)
        if self._sets_a_scene(move):
            return None
        if move.name == CORRECTION:
            sure = chance >= (_SURE if self._told else _CORRECTION)
        else:  # Story may sound like "undo that" or "pause", and its teller was asked for neither.
            unasked = self._told and self._now.offer(move.name) in self._now.standing
            # A remark is often like a pass, which would cost its teller their turn.
            unasked |= self._told and move.name == PASS and PASS not in keys(self._found)
            # "Can I do a scene with just Ben?" is not yet a date.
            unasked |= self._told and self._now.commits(move) and self._wonders()
            risky = unasked or self._is_in_character() or self._now.is_costly(move)
            sure = chance >= _SURE and not (risky or self._now.goes_against(move, self._found))
        return Sense([move], Certainty.LIKELY if sure else Certainty.DOUBTFUL)

    def _wonders(self) -> bool:
        core = self._english.without_fillers(self._found)
        return bool(self._english.phrases("wondering").opening(core))

    def _sets_a_scene(self, move: Move) -> bool:
        """ "A date with Rowan at the aquarium" is kept, and the game then offers the date."""
        offered_next = move.name in self._now.wording.script.speech["offered_after_story"]
        return offered_next and any(self._english.phrases("placing").within(self._found))

    def _word_for_word(self, found: Words, certainty: Certainty) -> Sense | None:
        now = self._now
        if self._is_in_character():  # "I'm blind" may be the player's news. "I'm blind!" is not.
            needs = [move for move in self._literal.sayings(found) if move.name == ACCESS]
            plain = needs and needs[0].pick and self._said[-1].isalnum()
            return Sense(needs[:1], Certainty.DOUBTFUL) if plain else None
        if self._is_a_name():
            return None
        sayings = self._literal.sayings(found)
        if not spelling.strange(now, found):
            sayings = chain(sayings, self._literal.sayings_in_pairs(found))
        for move in sayings:
            if self._may_mean(move.name) and self._may_be_aimed(move):
                risky = now.is_costly(move) or self._may_be_told(move)
                return Sense([move], Certainty.DOUBTFUL if risky else certainty)
        if self._english.phrases("asking_as_whom").opening(found) and "or" in keys(found):
            return Sense([Move(now.seat, Talk.MEANING)])
        if talk.is_chatter(now.wording, found):
            return Sense([Move(now.seat, Talk.CHATTER)])
        waits = talk.is_still_thinking(now.wording, found) or talk.is_stalling(now.wording, found)
        if waits and not (self._told and (self._capitalised or self._wanted.text is Text.SPEECH)):
            return Sense([Move(now.seat, Talk.THINKING)])
        for move in self._literal.sayings_with_words(found):
            if self._may_bring_words(move):
                return Sense([move], certainty)
        return None

    def _is_in_character(self) -> bool:
        """In a dialogue, "What do you mean?" is a line. "What is a Snag?" is not."""
        if self._wanted.text is not Text.SPEECH or not self._capitalised:
            return False
        if self._now.is_out_of_place(self._said):
            return False
        wording, found = self._now.wording, self._found
        about_the_game = any(self._english.phrases("about_the_game").within(found))
        asks = self._english.is_question(found) or self._said.endswith("?")
        about_the_game |= asks and talk.named_term(wording, found) is not None
        return not (about_the_game or talk.term_asked_about(wording, self._said, found))

    def _may_be_told(self, move: Move) -> bool:
        """ "Wait for me!" may be the story, whose teller was not asked about a pause."""
        wished = self._told and self._found[0].key == "i"
        if wished and move.name in self._now.wording.script.speech["said_in_character"]:
            return True
        if self._wanted.text is Text.SPEECH and self._is_an_order():
            return True
        exclaimed = self._told and self._capitalised and self._said.endswith("!")
        return exclaimed and self._now.offer(move.name) in self._now.standing

    def _is_an_order(self) -> bool:
        core = self._english.without_fillers(self._found)
        return keys(core) in self._english.phrases("ordering_a_character")

    def _is_a_name(self) -> bool:
        """Such as "Big Idea". A phone capitalises only the first word."""
        several = len(self._said.split()) > 1 and not self._said.endswith("?")
        return self._wanted.text is Text.LABEL and several and self._said.istitle()

    def _is_a_full_list(self) -> bool:
        """As many single words as are wanted, with commas between them."""
        items = self._said.split(",")
        single = all(item.strip().isalpha() for item in items)
        return single and 1 < len(items) == self._wanted.several and not self._is_padded()

    def _is_padded(self) -> bool:
        return len(self._english.without_fillers(self._found)) < len(self._found)

    def _is_titled(self) -> bool:
        """ "Rita?" is a shy answer, and "Once, Again" a title. Talk like them has a saying."""
        marked = self._said.endswith("?") or len(self._found) > 1
        asks = self._english.is_question(self._found)
        large = [word for word in self._found if word.key not in self._english.small_words]
        capitals = all(self._said[word.start].isupper() for word in large)
        headed = capitals and len(large) >= _FEWEST_CAPITALS + asks and not self._said.isupper()
        return not self._told and (headed or (marked and self._said.istitle() and not asks))

    def _may_mean(self, move: str) -> bool:
        offer = self._now.offer(move)
        return offer is None or not (offer is self._wanted or (offer.text and not offer.among))

    def _may_be_aimed(self, move: Move) -> bool:
        """ "Dolores is away" is story, and "Rex is next" may be."""
        now = self._now
        return move.pick not in now.draft.seats or now.offer(move.name) not in now.standing

    def _may_bring_words(self, move: Move) -> bool:
        offer = self._now.offer(move.name)
        if move.name == LIMIT:  # "Can we avoid the police, asks Rex" is story.
            return len(move.words.split()) <= _LONGEST_TOPIC
        if offer is None or offer is self._wanted or offer not in self._now.game_offers:
            return False
        if self._wanted.private:  # A secret is kept whole, and never read as a public move.
            return False
        if offer.incidental and not offer.among:
            return True
        return offer in self._now.asked or not (self._told and self._capitalised)
