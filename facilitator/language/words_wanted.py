"""Reading a line when a player's own words are wanted: story, a name, a secret."""

import re
from dataclasses import replace

from facilitator.engine import Move, Offer, Refusal, Text
from facilitator.engine.offers import SAY
from facilitator.language import (
    afterthoughts,
    closing_moves,
    kept_words,
    look_alikes,
    puzzle_answers,
    retellings,
    second_thoughts,
    short_answers,
    suggestions,
    table_talk,
    talk,
)
from facilitator.language.acting import acted_on, doubt, outweighs
from facilitator.language.clauses import QUOTES
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.loose_words import LooseWords
from facilitator.language.moment import Moment
from facilitator.language.own_words import written
from facilitator.language.reader import Parse, Reader
from facilitator.language.sense import Certainty, EncoderSource, meaning_of
from facilitator.language.talk_kinds import NO, YES, Talk
from facilitator.language.words import phrase

_CRIED = re.compile(r"(?:no{3,}|ye+s{3,})!*", re.IGNORECASE)
_DECIDED = ((YES,), (NO,))


def parse(now: Moment, wanted: Offer, said: str, encoder: EncoderSource, *, alone: bool) -> Parse:
    """A line is not `alone` if slash commands came after it, which shows that it is no talk."""
    reader = Reader(now)
    if now.is_asked("taking_yes_or_no") and keys(everyday_for(now.wording).split(said)) in _DECIDED:
        return _as_own_words(now, wanted, said, said)
    if wanted.text is not Text.SPEECH and _CRIED.fullmatch(said):
        return Parse([Move(now.seat, Talk.CHATTER)])
    clauses = reader.commands_among_words(said, wanted)
    moves = reader.on_offer(clauses[0]) if clauses else []
    if any(map(reader.on_offer, clauses)) and not (moves and reader.goes_astray(clauses, moves)):
        if moves and _may_be_story(now, wanted, moves[0], said):
            raise doubt(moves[0], Move(now.seat, wanted.move, now.delivery.pick, said))
        if not (moves and moves[0].name == wanted.move and clauses[0][0].natural):
            return Parse([], clauses)
        if alone and ":" not in said and (talk := look_alikes.as_talk(now, said, encoder)):
            return acted_on(now, talk)
        said, alone = (moves[0] if len(moves) == 1 else clauses[0][0]).text or said, False
    if not alone or said.startswith(QUOTES):
        return _as_own_words(now, wanted, said, short_answers.cleaned(now, wanted, said))
    if said[0].islower() and (moves := second_thoughts.between_two_commands(now, said)):
        return Parse(moves)
    if suggested := suggestions.pointed_at(now, wanted, said):
        return Parse([suggested])
    if added := afterthoughts.parse(now, wanted, said):
        return added
    if both := _line_and_signal(now, wanted, said, encoder):
        return both
    closing_moves.check(now, wanted, said)

    loose = LooseWords(now, wanted, said, encoder)
    sense = loose.word_for_word()
    if clauses and not (sense and outweighs(now, sense, Parse([], clauses))):
        raise reader.mistaken_for_words(clauses[0], wanted)
    if not sense and loose.is_plainly_story():
        story = table_talk.without_it(now, short_answers.cleaned(now, wanted, said))
        return _as_own_words(now, wanted, said, story)
    if not sense and puzzle_answers.is_asked_for(now):
        return _at_a_puzzle(now, wanted, said, loose, encoder)
    meaning = None if sense else meaning_of(said, encoder, now.asked_for)
    text, sure = kept_words.kept(now, wanted, said, meaning)
    sense = sense or loose.by_likeness(meaning, text)
    if sense and sense.certainty is not Certainty.DOUBTFUL and not now.is_final(sense.moves[0]):
        return acted_on(now, sense)
    if sure and not sense:
        retellings.check(now, wanted, text)
        return _as_own_words(now, wanted, said, table_talk.without_it(now, text))
    answer = Move(now.seat, wanted.move, now.delivery.pick, text)
    if sense and sense.moves[0].name != wanted.move:
        whole = text if sure else short_answers.cleaned(now, wanted, said)
        kept = replace(answer, text=whole) if _is_one(now, wanted, whole) else None
        return acted_on(now, sense, kept)
    if not _is_one(now, wanted, text):  # A list cannot be asked about, so it keeps its items.
        whole = short_answers.cleaned(now, wanted, said)
        led_in = whole.endswith(text) and "," not in whole.removesuffix(text)
        return _as_own_words(now, wanted, said, text if sure or led_in else whole)
    raise doubt(answer, None if sense else replace(answer, text=said))


def _line_and_signal(now: Moment, wanted: Offer, said: str, encoder: EncoderSource) -> Parse | None:
    """Only if the line would be plain dialogue by itself, and so no aside or request."""
    if (halves := closing_moves.line_and_signal(now, said)) is None:
        return None
    words, signal = halves
    spoken = Move(now.seat, wanted.move, text=words)
    english = everyday_for(now.wording)
    found = english.split(words)
    if talk.named_term(now.wording, found) or any(english.phrases("about_the_game").within(found)):
        return None
    try:
        plain = parse(now, wanted, words, encoder, alone=True) == Parse([spoken])
    except Refusal:
        return None
    return Parse([spoken, signal]) if plain else None


def _may_be_story(now: Moment, wanted: Offer, move: Move, said: str) -> bool:
    """ "Snick is called to the throne" has the form of a renaming. "Name Snick Bo" is one."""
    offer, told = now.offer(move.name), wanted.text and wanted.text.told
    if not (told and offer and offer.incidental and move.text) or ":" in said:
        return False
    return phrase(said)[0] not in (move.name, phrase(now.wording.spoken(move.name))[0])


def _at_a_puzzle(
    now: Moment, wanted: Offer, said: str, loose: LooseWords, encoder: EncoderSource
) -> Parse:
    """A wrong answer costs a try, so no part of a line is taken for one without asking."""
    text = short_answers.cleaned(now, wanted, said)
    listed = puzzle_answers.listed_words(now, text)
    if listed and listed != text:
        raise doubt(Move(now.seat, wanted.move, text=listed))
    meaning = None if listed else meaning_of(said, encoder, now.asked_for)
    sense = None if listed else loose.by_likeness(meaning, text)
    if sense and sense.moves[0].name != wanted.move:
        return acted_on(now, sense)
    if meaning and (word := puzzle_answers.one_word(now, text, said, meaning)):
        raise doubt(Move(now.seat, wanted.move, text=word), Move(now.seat, wanted.move, text=text))
    return _as_own_words(now, wanted, said, text)


def _as_own_words(now: Moment, wanted: Offer, said: str, text: str) -> Parse:
    if not wanted.private:
        Reader(now).check_for_a_slip(said)
    moves = written(now.wording, wanted, text, whole=short_answers.is_quoted(said))
    if moves[1:]:
        moves = [replace(m, text=short_answers.cleaned(now, wanted, m.words)) for m in moves]
    moves = [replace(move, pick=now.delivery.pick) for move in moves]
    profile = short_answers.profile_after(now, text, said) if wanted in now.asked else None
    return Parse([*moves, Move(now.seat, SAY, text=profile)] if profile else moves)


def _is_one(now: Moment, wanted: Offer, text: str) -> bool:
    """A question can hold only one move, and a list of traits is several."""
    any_number = replace(wanted, several=len(text)) if wanted.several > 1 else wanted
    listed = now.wording.script.moves[wanted.move].listed and "," in text
    return not listed and len(written(now.wording, any_number, text)) == 1
