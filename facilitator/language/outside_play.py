"""Lines that are read with no table: what to play, who plays, whether that was heard right."""

import re
from collections.abc import Mapping
from typing import TypeVar

from facilitator.language import choosing, talk, words, yes_no
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys, without_emoji
from facilitator.language.sayings import sayings_for
from facilitator.language.talk_kinds import TALK, Talk
from facilitator.language.wording import Wording

T = TypeVar("T")

PUZZLED = frozenset({"help", "why", Talk.MEANING, Talk.EXAMPLE, Talk.OVERVIEW, Talk.UNSURE})
"""What a line means when its speaker wants the question explained."""

_BETWEEN_NAMES = re.compile(r"[,;，、､﹐﹑،；&+]|\band\b")


def without_hesitation(wording: Wording, said: str) -> str:
    """So that "hmm, I think I'll pass then" is "pass", while "nice try" stays as it is."""
    english = everyday_for(wording)
    found = english.split(said)
    while 0 < (length := english.phrases("fillers", "deciding").opening(found)) < len(found):
        found = found[length:]
    while 0 < (length := english.phrases("tails").closing(found)) < len(found):
        found = found[:-length]
    return said[found[0].start : found[-1].end] if found else said


def meanings(wording: Wording, said: str) -> set[str]:
    """The moves and kinds of talk of which the line, less its padding, is an example."""
    english, sayings = everyday_for(wording), sayings_for(wording)
    found = english.split(said)
    meant = {each.move for core in english.cores(found) for each in sayings.meaning(keys(core))}
    return meant | {Talk.CHATTER} if talk.is_chatter(wording, found) else meant


def is_chatter(wording: Wording, said: str) -> bool:
    english = everyday_for(wording)
    found = english.split(said)
    if len(found) == 2 and keys(found)[0] == "so" and not found[1].after_a_pause:
        return True  # "So dramatic", and not "so, dramatic".
    meant = sayings_for(wording).meaning(keys(found))
    return talk.is_chatter(wording, found) or any(each.move == Talk.CHATTER for each in meant)


def is_question(wording: Wording, said: str) -> bool:
    english = everyday_for(wording)
    found = english.without_fillers(english.split(said))
    asks = english.is_question(found) or keys(found[:1]) in english.phrases("question_words")
    return asks or said.rstrip().endswith("?")


def says(wording: Wording, said: str, kind: str) -> bool:
    """Whether the line, less its padding, is a phrase that the wording lists as `kind`."""
    english = everyday_for(wording)
    return any(keys(core) in english.phrases(kind) for core in english.cores(english.split(said)))


def asked_about(wording: Wording, said: str, choices: Mapping[str, T]) -> T | None:
    """The choice that a line wants to hear more of, as "what is Soap like?" does."""
    english = everyday_for(wording)
    by_letters = {"".join(keys(english.split(name))): value for name, value in choices.items()}
    found = english.without_fillers(english.split(said))
    mentions = choosing.mentioned(found, lambda phrase: by_letters.get("".join(phrase)))
    asks = any(english.phrases("asking_about").within(found))
    proposes = english.phrases("before_an_answer").opening(found)
    return mentions[0].value if mentions and asks and not proposes else None


def described(wording: Wording, said: str, descriptions: Mapping[T, str]) -> T | None:
    """The one choice whose description holds every word of the line that is not padding."""
    english = everyday_for(wording)
    found = english.split(said)
    telling = {key for key in keys(found) if not choosing.is_padding(english, (key,))}
    if not telling or english.is_negative(found):
        return None
    fit = [each for each, text in descriptions.items() if telling <= set(keys(english.split(text)))]
    return fit[0] if len(fit) == 1 else None


def name_in(wording: Wording, said: str) -> str:
    """Without "hi, I'm" before it, or "here" after it."""
    english = everyday_for(wording)
    said = without_emoji(said).strip(" .!")
    while found := english.split(said):
        opening = english.phrases("before_a_name").opening(found)
        closing = english.phrases("after_a_name").closing(found)
        if 0 < opening < len(found) and _can_be_cut(said, found, opening):
            said = text_after(said, found[opening - 1]) or said
        elif 0 < closing < len(found) and _can_be_cut(said, found, len(found) - closing):
            said = said[: found[-closing].start].rstrip(" ,")
        else:
            break
    return said


def names_in(wording: Wording, said: str) -> list[str]:
    """None of a question or a remark. Where nothing else comes between the names, spaces do."""
    english = everyday_for(wording)
    if is_question(wording, said) or meanings(wording, said) & {*TALK, *PUZZLED, "repeat"}:
        return []
    if _BETWEEN_NAMES.search(said):
        parts = (part.strip() for part in _BETWEEN_NAMES.split(said))
        return [name_in(wording, p) for p in parts if p and not says(wording, p, "before_a_name")]
    name = name_in(wording, said)
    found = keys(english.split(name))
    if sum(key in english.small_words or words.is_numeric((key,)) for key in found) > 1:
        return []
    if words.is_numeric(found[:1]) and found[1:] in ((), ("players",), ("people",)):
        return []
    return [name] if says(wording, said.partition(name)[0], "introducing") else name.split()


def new_words(wording: Wording, said: str) -> str | None:
    """What is given in place of words that were read back, as in "no, I said Rex"."""
    english = everyday_for(wording)
    found = english.split(said)
    length = english.phrases("before_new_words").opening(found)
    rest = text_after(said, found[length - 1]) if 0 < length < len(found) else None
    if not rest or meanings(wording, rest) or yes_no.verdict(wording, rest):
        return None
    return None if choosing.is_padding(english, keys(found[length:])) else rest


def _can_be_cut(said: str, found: Words, at: int) -> bool:
    """Not within "I'm", nor within "Hi-de-ho"."""
    return any(map(str.isspace, said[found[at - 1].end : found[at].start]))
