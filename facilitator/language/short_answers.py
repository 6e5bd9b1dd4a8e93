"""A short answer without what was said around it: "hmm, I'll be Dolores lol" is Dolores."""

import re
from collections import defaultdict
from typing import TYPE_CHECKING

from facilitator.engine import Offer, Text
from facilitator.language import lists
from facilitator.language.clauses import QUOTES, text_after
from facilitator.language.everyday import Words, everyday_for, keys, without_emoji, worded
from facilitator.language.moment import Moment
from facilitator.language.sayings import TEXT, Intent, sayings_for
from facilitator.language.talk_kinds import ANSWER, OWN_WORDS

if TYPE_CHECKING:
    from facilitator.language.meaning import Meaning

_QUOTED = re.compile(r"""["“”„«‘']([^"“”„«»]+)["“”»’']""")
_CLOSING_QUOTES = tuple("\"“”»’'")
_NOT_THAT = re.compile(r"(?:[Nn]ot [A-Z][^,]*, *(?:but )?|[A-Z][^,]*, (?:\w+ )?no,? )([A-Z][^,]*)")
_STAMMER = re.compile(r"^(\w+)(?:\.\.+|…) *(?=\1)", re.IGNORECASE)
_DESCRIBED = re.compile(r"([^,]+), +((?:(?:an?|the|who|aged?) [a-z\d]|[a-z]+/[a-z]+|\d\d\b).*)")
_RETHOUGHT = re.compile(r",? (?:no wait|wait no|no sorry|scratch that),? (?=\w)", re.IGNORECASE)
_THE_REST_OF_A_MOVE = "ask_text"
_MY_CHARACTER = ("my", "character")
_LONGEST_OPENING = 10
_LONGEST_WRAPPED = 14
_LONGEST_UNMARKED_TAIL = 2
_CONSIDERED = 10
_LEAST = 0.01
"""The chance that is always left for the line as it stands."""
_SURE, _SURE_OF_A_NOTE, _UNLIKELY = 0.85, 0.93, 0.15


def is_quoted(said: str) -> bool:
    return _QUOTED.fullmatch(said) is not None


def is_a_long_sentence(said: str, found: Words) -> bool:
    return said[0].isupper() and said.endswith(".") and len(found) > _LONGEST_WRAPPED


def kept(now: Moment, offer: Offer, said: str, meaning: "Meaning | None") -> tuple[str, bool]:
    """The words to keep, and whether that is sure enough not to ask."""
    plainly = cleaned(now, offer, said)
    if (
        meaning is None
        or not now.wants_few_words
        or _NOT_THAT.fullmatch(said)
        or now.wants_a_thought
    ):
        return plainly, True
    rethought = everyday_for(now.wording).phrases("clear_second_thoughts").within(meaning.found)
    if offer.several > 1 and any(rethought):  # The items before it may still stand.
        return plainly, True
    # All of "Will Turner" is a name, and all of "Baker: bread, and lots of it" a Quality.
    listed = ":" in plainly and now.wording.script.moves[offer.move].listed
    if said.istitle() or plainly.istitle() or listed:
        return plainly, True
    # A sentence is kept whole, even where a few words would have done.
    if is_a_long_sentence(said, meaning.found):
        return plainly, True
    short = 1 if offer.text is Text.LABEL else meaning.chance(ANSWER, among=OWN_WORDS)
    odds: dict[str, float] = defaultdict(float, {plainly: max(1 - short, _LEAST)})
    for start, end, chance in meaning.kept(ANSWER)[:_CONSIDERED]:
        if _carries_on(now, said[end:]) or not _may_go(now, offer, said[:start], said[end:]):
            continue
        # Runs that differ only in what would be cleaned away are one and the same answer.
        start -= said[:start].endswith(QUOTES) and said[end:].startswith(_CLOSING_QUOTES)
        end += said[start:].startswith(QUOTES) and said[end:].startswith(_CLOSING_QUOTES)
        run = said[
            start * (start > meaning.found[0].start) : end if end < meaning.found[-1].end else None
        ]
        odds[cleaned(now, offer, run)] += short * chance
    text = max(odds, key=odds.__getitem__)
    chance, left_alone = (odds[each] / sum(odds.values()) for each in (text, plainly))
    sure = chance >= (_SURE if offer.text is Text.LABEL else _SURE_OF_A_NOTE)
    # Nobody sees a secret again until it counts, so no word of one is dropped unasked.
    if text == plainly or (sure and not offer.private and not _may_go_on(now, offer, said, text)):
        return text, True
    return (text, False) if left_alone < _UNLIKELY else (plainly, True)


def _may_go_on(now: Moment, offer: Offer, said: str, text: str) -> bool:
    """What follows may be more of the answer: "grumpy, a bit deaf", "Snick delivers the post"."""
    english, rest = everyday_for(now.wording), said.partition(text)[2]
    found = worded(english.split(rest))
    if rest.startswith(",") and found and not offer.naming:
        remark = english.phrases("addressing", "fillers", "tails", "noises", "around_a_choice")
        return not (any(remark.within(found)) or {"it", "that"} & {*keys(found)})
    return rest[:1] == " " and rest[1:2].isalpha() and len(rest.split()) > _LONGEST_UNMARKED_TAIL


def _may_go(now: Moment, offer: Offer, before: str, after: str) -> bool:
    """Talk round an answer has some everyday word in it. "Knack" and "goal" may be the answer."""
    english = everyday_for(now.wording)
    everyday = english.phrases("fillers", "weak_fillers", "tails", "around_a_choice", "noises")
    known = english.small_words.union(everyday.words, english.phrases("negators").words)
    dropped = [worded(english.split(part)) for part in (before, after)]
    if dropped[0] and not any(map(str.isspace, before[dropped[0][-1].end :])):
        return False
    if offer.text is Text.NOTE and keys(dropped[0]) in english.phrases("opening_a_note"):
        return False  # "Is a spy" is whole.
    if offer.several > 1:  # Any clause could be an item of the list, even "and a bit dim".
        remark = english.phrases("addressing", "fillers", "tails", "noises")
        for clause in english.clauses(dropped[1]):
            if not (any(remark.within(clause)) or known.issuperset(keys(clause))):
                return False
        if {"and", "also", "plus"} & {*keys(dropped[0])} and not known.issuperset(keys(dropped[0])):
            return False
        dropped = [clause for part in dropped for clause in english.clauses(part)]
    return all(not part or not known.isdisjoint(keys(part)) for part in dropped)


def _carries_on(now: Moment, rest: str) -> bool:
    """ "A choir that is not very good" is one answer, and must not be cut to "a choir"."""
    english = everyday_for(now.wording)
    named = now.wanted is not None and now.wanted.naming
    joined = rest.startswith(" ") and english.phrases("carrying_on").opening(english.split(rest))
    return bool(joined) and not named


def cleaned(now: Moment, offer: Offer, said: str) -> str:
    """Story is never touched, but for words that name its move: "my guess is that…"."""
    english = everyday_for(now.wording)
    if not now.wants_few_words:
        if now.asked_key == _THE_REST_OF_A_MOVE and (later := _RETHOUGHT.split(said))[1:]:
            said = later[-1]  # One guess, and not two.
        found = english.split(said)
        found = found[english.phrases("fillers").opening(found) :]
        suggested = now.asked_key in now.wording.script.speech["with_an_example"]
        opening = _own_opening(now, offer, found) or suggested * _reaction(now, found)
        if now.asked_key == _THE_REST_OF_A_MOVE:
            opening = opening or english.phrases("before_a_guess").opening(found)
        return (opening and text_after(said, found[opening - 1])) or said
    if quoted := _QUOTED.fullmatch(said):
        return quoted[1].strip()
    text = _STAMMER.sub("", without_emoji(said))
    if offer.text is Text.LABEL or (offer.text is not Text.NOTE and _NOT_THAT.fullmatch(text)):
        text = _after_second_thoughts(now, offer, text)
    while shorter := _without_its_opening(now, offer, text):
        text = shorter
    while shorter := without_its_tail(now, offer, text):
        text = shorter
    text = without_emoji(text)
    if offer.naming and (name := _DESCRIBED.fullmatch(text)):
        text = name[1]  # "Jules, a busker".
    if offer.text is Text.LABEL and text.count(".") <= text.endswith("."):
        text = text.rstrip(".?!… ")
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] if quoted else text).strip() or said


def profile_after(now: Moment, name: str, said: str) -> str | None:
    """The "she/her, 34" of "Jo, she/her, 34"."""
    if now.asked_key not in now.wording.script.speech["names_before_a_profile"]:
        return None
    described = _DESCRIBED.fullmatch(said[said.find(name) :])
    return described[2] if described and described[1] == name else None


def _after_second_thoughts(now: Moment, offer: Offer, said: str) -> str:
    english = everyday_for(now.wording)
    found = english.split(said)
    marks = [mark for mark in english.phrases("clear_second_thoughts").within(found) if mark[0]]
    if not marks:
        return instead[1] if (instead := _NOT_THAT.fullmatch(said)) else said
    start, end = marks[-1]
    later = text_after(said, found[end - 1])
    if later and offer.several > 1:
        earlier = _after_second_thoughts(now, offer, said[: found[start - 1].end])
        return lists.amended(now.wording, earlier, later, offer.several)
    return later or said


def _without_its_opening(now: Moment, offer: Offer, said: str) -> str | None:
    english = everyday_for(now.wording)
    found = english.split(said)
    lengths = [_own_opening(now, offer, found), english.phrases("fillers").opening(found)]
    if offer.text is not Text.NOTE:  # A secret may well be "I think he is my son".
        lengths.append(english.phrases("before_an_answer").opening(found))
    else:
        hedges = () if offer.private else ("before_a_public_note",)
        lengths.append(english.phrases("before_a_note", *hedges).opening(found))
    # "Well read" is a trait. "Well, vain" is another, and so is "well maybe vain".
    if weak := english.phrases("weak_fillers").opening(found):
        rest = text_after(said, found[weak - 1]) or ""
        if said[found[weak - 1].end :].startswith(",") or _without_its_opening(now, offer, rest):
            lengths.append(weak)
    lengths.append(_reaction(now, found))
    for length in sorted(filter(None, lengths), reverse=True):
        if (
            length < len(found)
            and _ends_a_word(found, length)
            and not _is_titled(said, found, length)
        ):
            return text_after(said, found[length - 1])
    return None


def _reaction(now: Moment, found: Words) -> int:
    """ "No, by owls" turns down the example. "No one knows" is an answer."""
    length = everyday_for(now.wording).phrases("reacting").opening(found)
    return length * any(word.after_a_pause for word in found[length:][:1])


def _own_opening(now: Moment, offer: Offer, found: Words) -> int:
    """The length of a saying's words before its `{text}`, as in "call me"."""
    sayings = sayings_for(now.wording)
    fitting = {Intent(offer.move), Intent(offer.move, None, now.asked_key)}
    own_name = next((n for n in (3, 2, 1) if now.picks.seat(keys(found[:n])) == now.seat), 0)
    for length in range(min(_LONGEST_OPENING, len(found) - 1), 0, -1):
        said = keys(found[:length])
        ways = [said, (*_MY_CHARACTER, *said[own_name:])] if 0 < own_name < length else [said]
        if any(fitting.intersection(sayings.meaning((*way, TEXT))) for way in ways):
            return length
    return 0


def _ends_a_word(found: Words, length: int) -> bool:
    """ "Dunno" is three words, with nowhere to cut between them."""
    return found[length - 1].end <= found[length].start


def _is_titled(said: str, found: Words, length: int) -> bool:
    """The "Her" of "Her Majesty" is part of a name, and so is the "Oh" of "Oh-so-vain"."""
    after = said[found[length - 1].end :]
    possessive = found[0].key in ("her", "his", "my", "our", "their") and length == 1
    return after.startswith("-") or (possessive and said.istitle())


def without_its_tail(now: Moment, offer: Offer, said: str) -> str | None:
    english = everyday_for(now.wording)
    found, whole = english.split(said), offer.text is Text.NOTE or now.wants_a_thought
    tails = ("laughs",) if whole else ("laughs", "after_an_answer")
    length = english.phrases(*tails).closing(found)
    remark = english.phrases("set_apart_after_an_answer").closing(found)
    if remark and not whole and found[-remark].after_a_pause:
        length = remark
    if 0 < length < len(found) and _ends_a_word(found, len(found) - length):
        return said[: found[-length].start].rstrip(" ,;(-")
    return None
