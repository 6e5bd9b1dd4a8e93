"""Reading a line when a move is wanted, or nothing is."""

import re
from dataclasses import replace
from itertools import chain

from facilitator.engine import Move, Refusal, refusal
from facilitator.language import (
    choosing,
    look_alikes,
    outside_play,
    second_thoughts,
    story_between_moves,
    talk,
    yes_no,
)
from facilitator.language.acting import acted_on, doubt, outweighs
from facilitator.language.clauses import Clauses
from facilitator.language.everyday import everyday_for, keys, without_emoji, worded
from facilitator.language.loose_answers import LooseAnswers, word_for_word
from facilitator.language.moment import Moment
from facilitator.language.reader import Parse, Reader
from facilitator.language.sense import EncoderSource, Sense
from facilitator.language.talk_kinds import NO, Talk
from facilitator.language.yes_no import Verdict

_NEXT_GAME = ("same_again", "another_game")
_SENTENCE_END = re.compile(r"[.!;]\s+|,? and (?=(?:my |the )?next quality)")


def parse(now: Moment, said: str, encoder: EncoderSource) -> Parse:
    reader = Reader(now)
    if talk.is_still_thinking(now.wording, everyday_for(now.wording).split(said)):
        return Parse([Move(now.seat, Talk.THINKING)])
    if _only_exclaims(now, said):
        return Parse([Move(now.seat, Talk.CHATTER)])
    if _only_acknowledges(now, said):
        return Parse([Move(now.seat, "repeat" if now.question else Talk.CHATTER)])
    if now.draft.over and any(outside_play.says(now.wording, said, kind) for kind in _NEXT_GAME):
        raise Refusal(now.draft.why_not(Move(now.seat, "")))  # It is much like "resume".
    if moves := second_thoughts.plain_moves(now, said):
        return Parse(moves)
    if rethought := second_thoughts.loose_sense(now, said, encoder):
        return acted_on(now, rethought)
    exact = reader.plain(said)
    if exact and exact.clauses[1:]:
        undecided = yes_no.verdict(now.wording, said) is Verdict.UNSURE
        # Neither "no idea" nor "why I need 2?" is two commands.
        exact = None if undecided or said.endswith("?") else exact
    moves = reader.first_moves(exact) if exact else []
    read_in_part = moves and ":" not in said and (moves[0].text or not now.allows(moves[0]))
    if read_in_part and now.answers(moves[0]) and (like := look_alikes.as_talk(now, said, encoder)):
        return acted_on(now, like)
    astray = bool(exact and moves and reader.goes_astray(exact.clauses, moves))
    offer = now.offer(moves[0].name) if moves else None
    meant = word_for_word(now, said) if offer and now.is_pointless(offer) else []
    if meant and now.answers(meant[0]):
        return Parse(meant)  # "Go back" is no return to the table, for one who never left.
    if exact and moves and now.allows(moves[0]) and not astray:
        if said.endswith("?") and _must_be_meant(now, moves[0]):
            raise doubt(moves[0])
        if exact.settled and (both := _with_the_next_answer(now, moves[0])):
            return both
        # In "Truth, I guess", the second command is only padding.
        whole = LooseAnswers(now, said, lambda: None).sense() if exact.clauses[1:] else None
        return Parse(moves) if whole == Sense(moves) else exact
    sense = LooseAnswers(now, said, encoder).sense()
    if sense and (not exact or outweighs(now, sense, exact) or (astray and sense.moves == moves)):
        return _with_its_bid(now, acted_on(now, sense), said)
    if exact := exact or _exact_but_for_padding(now, said):
        return exact
    if not now.asked and now.draft.begun and not now.draft.running:
        raise Refusal(now.draft.why_not(Move(now.seat, "")))
    if told := story_between_moves.parse(now, said, encoder):
        return told
    raise refusal("not_understood", asked=bool(now.asked))


def _only_acknowledges(now: Moment, said: str) -> bool:
    """ "Oh right" neither judges a guess nor takes a turning."""
    english = everyday_for(now.wording)
    return keys(english.split(said)) in english.phrases("acknowledging") and "," not in said


def _only_exclaims(now: Moment, said: str) -> bool:
    """ "Oh no" is no answer, and "oh boy" does not pick the Boy."""
    if now.confirming or any(NO in offer.among for offer in now.asked):
        return False
    english = everyday_for(now.wording)
    found = worded(english.split(said))
    return keys(found[english.phrases("laughs").opening(found) :]) in english.phrases("exclaiming")


def _with_its_bid(now: Moment, parse: Parse, said: str) -> Parse:
    """ "That's against Dolores, 2 tokens on it" opens the bidding as well."""
    leading = [move.name in now.wording.script.speech["before_a_bid"] for move in parse.settled]
    match choosing.numbers(everyday_for(now.wording).split(said)):
        case [bid] if leading == [True] and bid.start > 1:
            return replace(parse, then=f"/bid {bid.value}")
    return parse


def _with_the_next_answer(now: Moment, move: Move) -> Parse | None:
    """ "2, dogs are rare. My quality is cooking" answers the next question as well."""
    english, text = everyday_for(now.wording), move.text or ""
    ends = list(_SENTENCE_END.finditer(text)) if isinstance(move.pick, int) else []
    rest = text[ends[-1].end() :] if ends else ""
    if not (core := english.without_fillers(english.split(rest))):
        return None
    rest = rest[core[0].start :]
    readings = chain.from_iterable(Clauses(now.wording, now.picks).plain(rest))
    if not any(each.text and each.natural and each.move != move.name for each in readings):
        return None
    return Parse([replace(move, text=text[: ends[-1].start()])], then=rest)


def _must_be_meant(now: Moment, move: Move) -> bool:
    """ "Yield?" may be asking what that is. "Two?" is only a shy answer."""
    bare_word = move.pick is None and now.commits(move) and now.offer(move.name) in now.asked
    return move.text is None and (bare_word or now.is_final(move))


def _exact_but_for_padding(now: Moment, said: str) -> Parse | None:
    """Several commands at once, or one that is forbidden, after "hmm, ok"."""
    english, said = everyday_for(now.wording), without_emoji(said)
    core = english.without_fillers(english.split(said))
    return Reader(now).plain(said[core[0].start : core[-1].end]) if core else None
