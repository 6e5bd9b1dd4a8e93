"""Which words of a short answer to keep, where the rules leave some that may be only talk."""

from collections import defaultdict
from typing import TYPE_CHECKING, TypeAlias

from facilitator.engine import Offer, Text
from facilitator.language import choosing, lists, rethinking
from facilitator.language.clauses import QUOTES
from facilitator.language.everyday import Words, everyday_for, keys, worded
from facilitator.language.moment import Moment
from facilitator.language.short_answers import NOT_THAT, THE_REST_OF_A_MOVE, cleaned
from facilitator.language.talk_kinds import ANSWER, OWN_WORDS

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning

_Odds: TypeAlias = dict[str, float]

_CLOSING_QUOTES = tuple("\"“”»’'")
_LONGEST_WRAPPED = 14
_LONGEST_UNMARKED_TAIL = 2
_CONSIDERED = 10
_LEAST = 0.01
"""The chance that is always left for the line as it stands."""
_SURE, _SURE_OF_A_NOTE, _WORTH_ASKING = 0.85, 0.93, 0.7
_UNLIKELY, _UNLIKELY_WHOLE = 0.5, 0.15
"""If the whole line is less likely than this to be the answer, the player is asked.

The second is for story and secrets, which are more often meant whole.
"""


def is_a_long_sentence(said: str, found: Words) -> bool:
    return said[0].isupper() and said.endswith(".") and len(found) > _LONGEST_WRAPPED


def kept(now: Moment, offer: Offer, said: str, meaning: "Meaning | None") -> tuple[str, bool]:
    """The words to keep, and whether that is sure enough not to ask."""
    plainly = cleaned(now, offer, said)
    if now.wants_few_words and offer.several == 1 and (halves := rethinking.halves(plainly)):
        return cleaned(now, offer, halves[1]), not (offer.private or "," in halves[1])
    if first := _first_of_two_answers(now, offer, said):
        return cleaned(now, offer, first), False
    if meaning and now.asked_key == THE_REST_OF_A_MOVE and plainly == said:
        return _after_its_lead_in(now, offer, said, meaning), True
    if (
        meaning is None
        or not now.wants_few_words
        or NOT_THAT.fullmatch(said)
        or now.wants_a_thought
    ):
        return plainly, True
    rethought = everyday_for(now.wording).phrases("clear_second_thoughts").within(meaning.found)
    if offer.several > 1 and (any(rethought) or lists.is_amended(said)):  # Some items may stand.
        return plainly, True
    if offer.several > 1 and lists.is_spelt_out(plainly):
        return plainly, True
    # All of "Will Turner" is a name, and all of "Baker: bread, and lots of it" a Quality.
    listed = ":" in plainly and now.wording.script.moves[offer.move].listed
    if said.istitle() or plainly.istitle() or listed:
        return plainly, True
    # A sentence is kept whole, even where a few words would have done.
    sentences = offer.text is Text.STORY and ". " in plainly and said.endswith(".")
    if sentences or is_a_long_sentence(said, meaning.found):
        return plainly, True
    odds, doubted = _weighed(now, offer, said, meaning)
    # Words that no rule lets go may still be talk round the answer, so the player is asked.
    precious = offer.naming or offer.private or offer.text is Text.STORY  # One word may be theirs.
    for text, chance in doubted.items():
        dropped = len(plainly.split()) - len(text.split())
        worth_asking = chance >= _WORTH_ASKING and not _runs_on(now, offer, plainly, text)
        if worth_asking and dropped > precious and offer.several == 1:
            return text, False
    text = max(odds, key=odds.__getitem__)
    chance, left_alone = (odds[each] / sum(odds.values()) for each in (text, plainly))
    sure = chance >= (_SURE if offer.text is Text.LABEL else _SURE_OF_A_NOTE)
    # Nobody sees a secret again until it counts, so no word of one is dropped unasked.
    if text == plainly or (sure and not offer.private and not _may_go_on(now, offer, said, text)):
        return text, True
    unlikely = _UNLIKELY_WHOLE if offer.private or (offer.text and offer.text.told) else _UNLIKELY
    return (text, False) if left_alone < unlikely else (plainly, True)


def _runs_on(now: Moment, offer: Offer, plainly: str, text: str) -> bool:
    """A quality may be long, and talk after one is said to somebody."""
    if offer.text is not Text.STORY or not plainly.startswith(text):
        return False
    english = everyday_for(now.wording)
    remark = english.phrases("addressing", "fillers", "tails", "noises", "around_a_choice")
    return not any(remark.within(english.split(plainly[len(text) :])))


def _is_its_subject(now: Moment, lead: Words) -> bool:
    """ "Rex is his own twin" and "is a spy" are whole. "The truth is" only leads up to a secret."""
    english = everyday_for(now.wording)
    verb = english.phrases("opening_a_note").closing(lead)
    subject = keys(lead[: len(lead) - verb])
    return bool(verb) and (
        not subject or now.picks.is_seat(subject) or subject in english.phrases("narrating")
    )


def _first_of_two_answers(now: Moment, offer: Offer, said: str) -> str | None:
    """As in "Victor, and his goal is revenge", and "Victor, vain, rich, cruel"."""
    if not now.wants_few_words or offer.private or offer.several > 1:
        return None
    english = everyday_for(now.wording)
    found = english.split(said)
    for start, _ in english.phrases("another_answer").within(found):
        joined = keys(found[:start][-1:]) == ("and",)
        first = found[: start - joined]
        if (joined or found[start].after_a_pause) and not choosing.is_padding(english, keys(first)):
            return said[: first[-1].end]
    name, *described = cleaned(now, offer, said).split(", ")
    listed = described[1:] and all(each.isalpha() and each.islower() for each in described)
    return name if offer.naming and offer.text is Text.LABEL and listed and name.istitle() else None


def _weighed(now: Moment, offer: Offer, said: str, meaning: "Meaning") -> tuple[_Odds, _Odds]:
    """The answers that the line may hold, and then those that the rules do not bear out."""
    english, plainly, found = everyday_for(now.wording), cleaned(now, offer, said), meaning.found
    short = 1 if offer.text is Text.LABEL else meaning.chance(ANSWER, among=OWN_WORDS)
    odds: _Odds = defaultdict(float, {plainly: max(1 - short, _LEAST)})
    doubted: _Odds = defaultdict(float)
    for start, end, chance in meaning.kept(ANSWER)[:_CONSIDERED]:
        whole = not _carries_on(now, said[end:])
        # A number at the end is part of the answer, as in "Room 101".
        numbered = found[-1].key.isdigit() and end < found[-1].end and "," not in said[end:]
        wrapped = offer.text is Text.LABEL or (offer.text is Text.NOTE and start > found[0].start)
        opens_a_note = _is_its_subject(now, english.split(said[:start]))
        if numbered or not (whole or wrapped) or (offer.text is Text.NOTE and opens_a_note):
            continue
        # The "I'll be" of "I'll be mab quill" is no reason to drop "mab" as well.
        lead = said.find(plainly) if offer.naming and 0 <= said.find(plainly) < start else 0
        tally = odds if whole and _may_go(now, offer, said[lead:start], said[end:]) else doubted
        # Runs that differ only in what would be cleaned away are one and the same answer.
        start -= said[:start].endswith(QUOTES) and said[end:].startswith(_CLOSING_QUOTES)
        end += said[start:].startswith(QUOTES) and said[end:].startswith(_CLOSING_QUOTES)
        run = said[start * (start > found[0].start) : end if end < found[-1].end else None]
        tally[cleaned(now, offer, run)] += short * chance
    return odds, doubted


def _after_its_lead_in(now: Moment, offer: Offer, said: str, meaning: "Meaning") -> str:
    """As in "my idea is that…". Nothing is dropped from the end."""
    start, end, chance = meaning.kept(f"{now.draft.game.name}:{offer.move}")[0]
    sure = chance >= _SURE and end == meaning.found[-1].end and not offer.private
    led_in = start > meaning.found[0].start and _may_go(now, offer, said[:start], "")
    return said[start:] if sure and led_in else said


def _may_go_on(now: Moment, offer: Offer, said: str, text: str) -> bool:
    """What follows may be more of the answer: "grumpy, a bit deaf", "Snick delivers the post"."""
    english, rest = everyday_for(now.wording), said.partition(text)[2]
    found = worded(english.split(rest))
    if rest.startswith(",") and found and not offer.naming:
        remark = english.phrases("addressing", "fillers", "tails", "noises", "around_a_choice")
        return not (any(remark.within(found)) or {"it", "that"} & {*keys(found)})
    longest = 0 if offer.text is Text.STORY else _LONGEST_UNMARKED_TAIL
    return rest[:1] == " " and rest[1:2].isalpha() and len(rest.split()) > longest


def _may_go(now: Moment, offer: Offer, before: str, after: str) -> bool:
    """Talk round an answer has some everyday word in it. "Knack" and "goal" may be the answer."""
    english = everyday_for(now.wording)
    everyday = english.phrases("fillers", "weak_fillers", "tails", "around_a_choice", "noises")
    known = english.small_words.union(everyday.words, english.phrases("negators").words)
    dropped = [worded(english.split(part)) for part in (before, after)]
    if dropped[0] and not any(map(str.isspace, before[dropped[0][-1].end :])):
        return False
    if keys(dropped[0][-1:]) == ("of",) and not known.issuperset(keys(dropped[0])):
        return False  # "In charge of lost socks" is whole.
    clauses = english.clauses(dropped[0])[: None if before.rstrip().endswith(",") else -1]
    if any(len({*keys(clause)} - known) > 1 for clause in clauses):
        return False  # "Salt flats, no shelter, endless sun" is all one answer.
    if offer.several > 1:  # Any clause could be an item of the list, even "and a bit dim".
        remark = english.phrases("addressing", "fillers", "tails", "noises")
        for clause in english.clauses(dropped[1]):
            if not (any(remark.within(clause)) or known.issuperset(keys(clause))):
                return False
        if {"and", "also", "plus", "as"} & {*keys(dropped[0])} and not known.issuperset(
            keys(dropped[0])
        ):
            return False
        dropped = [clause for part in dropped for clause in english.clauses(part)]
    return all(not part or not known.isdisjoint(keys(part)) for part in dropped)


def _carries_on(now: Moment, rest: str) -> bool:
    """ "A choir that is not very good" is one answer, and must not be cut to "a choir"."""
    english = everyday_for(now.wording)
    named = now.wanted is not None and now.wanted.naming
    found = english.split(rest)
    joined = rest.startswith(" ") and english.phrases("carrying_on").opening(found)
    return bool(joined) and not (named or keys(found) in english.phrases("closing_an_errand"))
