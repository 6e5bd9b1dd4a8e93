"""Players' story as it should read in a keepsake: who is credited, and what a chapter is called."""

import re
from itertools import pairwise

from facilitator.engine import prose
from facilitator.engine.keepsake import Block, Prose, Speech

_FIRST_PERSON = prose.word_set("i im me my mine")
_TO_SOMEONE = _FIRST_PERSON | prose.word_set(
    """ive you your youre yours we our us lets ? please thanks sorry ok okay oh ooh yes yeah hey
    hi hello um ugh wow honestly apparently dear darling"""
)
_TOLD_OF = prose.word_set(
    """he she they it his her their the a an everyone someone something somewhere neither both
    meanwhile later suddenly cut"""
)
_ONLY_STATES = prose.word_set(
    """is 's are re n't ll will would can has never always nobody its thats hes shes theres dont
    doesnt"""
)
_BEFORE_A_NOUN = prose.DETERMINERS | prose.word_set(
    "of for in on with no more any these those two three four five ten"
)
_NO_VERB = prose.word_set(
    "this his was as its thats hes shes theres whats heres always perhaps sometimes cheers alas"
    " congratulations anyways besides"
)
_OPENING_WORDS = 4
_BREAK = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[,;:.!?](?:\s|$)|\s[-—]\s|\n")
_SHORTEST_TITLE, _LONGEST_TITLE, _MOST_LETTERS = 2, 12, 80


def narrated(character: str, text: str | None) -> Block:
    """Narration is nobody's speech. It is credited only where it says "I"."""
    words = prose.words_of(prose.unquoted(text or ""))
    return Speech(character, text or "") if _FIRST_PERSON & set(words) else Prose(text or "")


def spoken(character: str, text: str | None) -> Block:
    """A line in a scene is its character's speech, unless it tells what happens."""
    if is_narration(text or "", character):
        return Prose(text or "")
    return Speech(character, text or "", in_character=True)


def is_narration(text: str, character: str) -> bool:
    """It goes by the words alone, and a line in doubt is speech."""
    outside = prose.unquoted(text)
    words = [word for word in prose.words_of(outside) if word != ","]
    if not any(word.isalpha() for word in words) or _FIRST_PERSON & set(words[:1]):
        return False
    if text.startswith("*") or prose.mentions(words[:_OPENING_WORDS], {character: character}):
        return words[0] not in _TO_SOMEONE and _FIRST_PERSON.isdisjoint(words[:_OPENING_WORDS])
    if not _TO_SOMEONE.isdisjoint(words):
        return False
    if outside != text or prose.mentions(words, {character: character}):
        return True
    opening = words[:_OPENING_WORDS]
    if "!" in words or not _ONLY_STATES.isdisjoint(opening):
        return False
    return words[0] in _TOLD_OF or any(_is_a_deed(*pair) for pair in pairwise(["", *opening[:3]]))


def _is_a_deed(before: str, word: str) -> bool:
    """As in "shrugs", "rain drums" and "Theo tripped"."""
    inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "us", "eed"))
    return inflected and word not in _NO_VERB and before not in _BEFORE_A_NOUN


def title_from(text: str | None) -> str:
    """The opening words, as far as the first break."""
    text = (text or "").strip()
    ends = (found.start() for found in _BREAK.finditer(text))
    end = next((at for at in ends if len(text[:at].split()) >= _SHORTEST_TITLE), len(text))
    words = text[:end].rstrip(".").split()
    kept = words if len(words) <= _LONGEST_TITLE else words[: _LONGEST_TITLE // 2]
    title = " ".join(kept)[:_MOST_LETTERS]
    cut = "…" if title != " ".join(words) else ""
    return title[:1].upper() + title[1:] + cut
