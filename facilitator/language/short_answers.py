"""A short answer without what was said around it: "hmm, I'll be Dolores lol" is Dolores."""

import re

from facilitator.engine import Offer, Text
from facilitator.language import lists, rethinking
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys, without_emoji
from facilitator.language.moment import Moment
from facilitator.language.sayings import TEXT, Intent, sayings_for
from facilitator.language.words import phrase

_QUOTED = re.compile(r"""["“”„«‘']([^"“”„«»]+)["“”»’']""")
NOT_THAT = re.compile(r"(?:[Nn]ot [A-Z][^,]*, *(?:but )?|[A-Z][^,]*, (?:\w+ )?no,? )([A-Z][^,]*)")
_STAMMER = re.compile(r"^(\w+)(?: \1)*(?:\.\.+|…) *(?=\1)", re.IGNORECASE)
_DESCRIBED = re.compile(r"([^,]+), +((?:(?:an?|the|who|aged?) [a-z\d]|[a-z]+/[a-z]+|\d\d\b).*)")
_ADDED_TO_THE_LIST = re.compile(r"^(?:add|put) (.+) (?:to|on) the (?:list|sheet)$", re.IGNORECASE)
THE_REST_OF_A_MOVE = "ask_text"
_LONGEST_OPENING = 10
_LONGEST_CLEANED = 700
"""In characters. A longer line is no short answer, and would be slow to clean."""


def is_quoted(said: str) -> bool:
    return _QUOTED.fullmatch(said) is not None


def cleaned(now: Moment, offer: Offer, said: str) -> str:
    """Story is never touched, but for words that name its move: "my guess is that…"."""
    english = everyday_for(now.wording)
    if not now.wants_few_words:
        if now.asked_key == THE_REST_OF_A_MOVE and (halves := rethinking.halves(said)):
            said = halves[1]  # One guess, and not two.
        found = english.split(said)
        found = found[english.phrases("fillers").opening(found) :]
        suggested = now.suggestions is not None
        opening = _own_opening(now, offer, found) or suggested * _reaction(now, found)
        if now.asked_key == THE_REST_OF_A_MOVE:
            opening = opening or english.phrases("before_a_guess").opening(found)
        if suggested:
            opening = opening or english.phrases("before_a_long_answer").opening(found)
        text = (opening and text_after(said, found[opening - 1])) or said
        return _without_its_approval(now, text) if suggested else text
    if quoted := _QUOTED.fullmatch(said):
        return quoted[1].strip()
    if len(said) > _LONGEST_CLEANED:
        return said
    text = _ADDED_TO_THE_LIST.sub(r"\1", _STAMMER.sub("", without_emoji(said)))
    if offer.text is Text.LABEL or (offer.text is not Text.NOTE and NOT_THAT.fullmatch(text)):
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


def _without_its_approval(now: Moment, said: str) -> str:
    """ "Winding the clocks works for me"."""
    english = everyday_for(now.wording)
    found = english.split(said)
    length = english.phrases("after_a_long_answer").closing(found[1:])
    if not length:
        return said
    answer = said[: found[-length].start].rstrip(" ,;?-")
    suggested = answer.lower() in (now.suggestions or ())
    return answer if suggested or found[-length].after_a_pause else said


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
    if not marks and offer.several > 1 and (halves := rethinking.halves(said)):
        return lists.amended(now.wording, *halves, offer.several)
    if not marks:
        return instead[1] if (instead := NOT_THAT.fullmatch(said)) else said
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
    if now.wants_a_thought and keys(found[:2]) == ("it", "is"):  # "It's ok to be scared".
        return None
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
    lengths += [_reaction(now, found), _subject(now, offer, found)]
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


def _subject(now: Moment, offer: Offer, found: Words) -> int:
    """Asked for Snick's job, "Snick delivers the post" need not name him twice."""
    name = phrase(str(now.question.line.facts.get("name") or "")) if now.question else ()
    verb = "".join(keys(found[len(name) :][:1]))
    acts = verb.endswith("s") and verb not in everyday_for(now.wording).small_words
    return len(name) * (offer.text is Text.LABEL and acts and keys(found[: len(name)]) == name)


def _own_opening(now: Moment, offer: Offer, found: Words) -> int:
    """The length of a saying's words before its `{text}`, as in "call me"."""
    sayings = sayings_for(now.wording)
    fitting = {Intent(offer.move), Intent(offer.move, None, now.asked_key)}
    for length in range(min(_LONGEST_OPENING, len(found) - 1), 0, -1):
        said = keys(found[:length])
        ways = filter(None, [said, now.picks.as_my_character(said)])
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
    tails = ["laughs", *["after_an_answer"] * (not whole), *["hedging"] * now.wants_a_thought]
    length = english.phrases(*tails).closing(found)
    remark = english.phrases("set_apart_after_an_answer").closing(found)
    if remark and not whole and found[-remark].after_a_pause:
        length = remark
    if 0 < length < len(found) and _ends_a_word(found, len(found) - length):
        return said[: found[-length].start].rstrip(" ,;(-")
    return _before_its_reason(now, offer, said, found)


def _before_its_reason(now: Moment, offer: Offer, said: str, found: Words) -> str | None:
    """ "Clumsy, because someone has to be" and "Rexford, it sounds posher" are one word each."""
    brief = offer.naming or offer.several > 1 or now.wording.script.moves[offer.move].listed
    if offer.text is not Text.LABEL or not brief or ":" in said or said.istitle():
        return None
    reasons = everyday_for(now.wording).phrases("after_a_label").within(found[1:])
    starts = [found[start + 1].start for start, _ in reasons]
    if len(starts) != 1 or re.search(",| and ", said[starts[0] :]):  # More of the list may follow.
        return None
    return said[: starts[0]].rstrip(" ,;(-")
