"""What a sentence seems to call for. It goes by names and traits, which everyone knows.

A wrong hint is worse than none, so whatever is unclear is let go.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from facilitator.engine import Seat, prose
from facilitator.engine.prose import DETERMINERS, NEGATIONS, OWNS, Mention, Words, stem
from facilitator.games.soap import cues

_ONESELF = ("i", "he", "she", "they")
_SOMEONE_ELSE = ("you", "your", "he", "she", "they", "his", "her", "their")
_REACH = 4
"""How many words before a name or a trait can bear on it."""


@dataclass(frozen=True)
class Noticed:
    move: str
    pick: str | None = None
    harmful: bool = False


def in_sentence(
    text: str, author: Seat, names: Mapping[Seat, str], traits: Sequence[str]
) -> Noticed | None:
    """The first that fits, in the order of a turn: a contest, a goal token or a dialogue."""
    words = prose.words_of(prose.unquoted(text))
    named = prose.mentions(words, names)
    rivals = [each for each in named if each.seat != author]
    for rival in rivals:
        if contest := _contest(words, rival):
            return contest
    own = [each.start for each in named if each.seat == author and _leads(words, each)]
    own += [0] if words and words[0] in _ONESELF else []
    if not own:
        return None
    others = [at for rival in rivals for at in (rival.start - 1, rival.end, rival.end + 1)]
    for trait in traits:
        if any(
            at not in others and not _of_another(words, at, named) for at in _signs(words, trait)
        ):
            return Noticed("claim", trait)
    return _dialogue(words, min(own), rivals)


def in_line(text: str, traits: Sequence[str]) -> str | None:
    """The trait that a line of dialogue shows of its speaker."""
    words = prose.words_of(text)
    for trait in traits:
        for at in _signs(words, trait):
            before = _clause_before(words, at)
            people = [word for word in before if word in ("i", "me", "my", *_SOMEONE_ELSE)]
            if people and people[-1] not in _SOMEONE_ELSE:
                return trait
    return None


def _contest(words: Words, rival: Mention) -> Noticed | None:
    if _is_unreal(words, rival.start):
        return None
    before, after = _clause_before(words, rival.start), words[rival.end :]
    owns = OWNS in after[:1]
    if not before or _is_an_epithet(before):
        harms = cues.ACCIDENTS if owns else cues.HARM
        harmful = any(stem(word) in harms for word in after[: _REACH + 1])
        acts = bool(after) and after[0] not in cues.NO_VERB and not _is_listed(words, rival)
        if acts or (owns and harmful):
            return Noticed("contest", rival.seat, harmful and (owns or _suffers(after)))
        return None
    verb = _verb_before(before)
    if verb in cues.HARM:
        return Noticed("contest", rival.seat, harmful=True)
    if stem(before[-1]) in cues.DIRECTING and not owns:
        return Noticed("contest", rival.seat)
    # As in "drops a chandelier on Rex and kills him".
    then_harmed = after[:1] == ["and"] and after[2:3] in (["him"], ["her"])
    if then_harmed and stem(after[1]) in cues.HARM:
        return Noticed("contest", rival.seat, harmful=True)
    return None


def sounds_lethal(text: str) -> bool:
    return not cues.DEATH.isdisjoint(map(stem, prose.words_of(prose.unquoted(text))))


def _verb_before(before: Words) -> str:
    """As in "shoves Rex", "burns down Rex's barn" and "sets fire to Rex's barn"."""
    particle = before[-1] in ("down", "up", "out", "over") or before[-2:] == ["fire", "to"]
    verb = before[:-1] if particle else before
    is_a_noun = len(verb) > 1 and verb[-2] in DETERMINERS
    return stem(verb[-1]) if verb and not is_a_noun else ""


def _suffers(after: Words) -> bool:
    """ "Rex is shot" and "Rex falls" harm him. "Rex shoots the butler" does not."""
    passive = after[0] in ("is", "was", "gets", "got")
    return passive or stem(after[0]) in cues.MISHAPS


def _is_an_epithet(before: Words) -> bool:
    return len(before) == 1 and before[0] in ("poor", "old", "young", "now", "later", "tonight")


def _is_listed(words: Words, rival: Mention) -> bool:
    """In "Rex invites the mayor and Mona over", Mona opens no clause."""
    joined = rival.start > 2 and words[rival.start - 1] in ("and", ",")
    verb = words[rival.end]
    return joined and not (verb.endswith(("s", "ed", "ly")) or stem(verb) in cues.HARM)


def _dialogue(words: Words, start: int, rivals: Sequence[Mention]) -> Noticed | None:
    for at in range(start + 1, len(words) - 1):
        whom = _addressee(words, at)
        if whom is None or _is_unreal(words, at) or words[at - 1] in (OWNS, "the", "his", "her"):
            continue
        rival = next((each for each in rivals if each.start == whom), None)
        following = words[rival.end : rival.end + 1] if rival else ()
        if rival and OWNS not in following:
            # "Calls Mona a liar" is no phone call.
            return None if {"a", "an"} & set(following) else Noticed("talk", rival.seat)
        someone = words[whom] in ("the", "his", "her", "their", "my", "home")
        asking = stem(words[at]) in cues.ASKING
        if (
            (rival or someone)
            and not asking
            and not cues.NOT_SPOKEN_TO & set(words[whom : whom + 3])
        ):
            return Noticed("dialogue")
    return None


def _addressee(words: Words, at: int) -> int | None:
    """Where whoever is spoken to is named, if this word is one of speaking."""
    verb = stem(words[at])
    if verb in cues.CALLING or verb in cues.ASKING:
        return at + 1
    towards = verb in cues.SPEAKING and words[at + 1] in ("to", "with")
    return at + 2 if towards and words[at + 2 :] else None


def _signs(words: Words, trait: str) -> list[int]:
    """Where a trait is shown. One of several words must be there whole."""
    parts = prose.words_of(trait)
    signs = cues.signs_of(parts[0]) if len(parts) == 1 else frozenset()
    return [
        at
        for at, word in enumerate(words)
        if (stem(word) in signs or words[at : at + len(parts)] == parts)
        and not NEGATIONS & set(_clause_before(words, at)[-_REACH:])
        and words[at - 1 : at + 1] != ["in", "vain"]
    ]


def _of_another(words: Words, at: int, named: Sequence[Mention]) -> bool:
    """As in "the greedy banker", but not "the greedy Rex" or "a greedy grin"."""
    before = _clause_before(words, at)
    if before[-1:] in (["the"], ["a"], ["an"], ["his"], ["her"]) and words[at + 1 :]:
        describes = words[at + 1] not in cues.NO_VERB | cues.CLAUSE_OPENERS
        return describes and not any(each.start == at + 1 for each in named)
    return "is" in before[-2:] and bool(DETERMINERS & set(before[-_REACH - 1 :]))


def _leads(words: Words, mention: Mention) -> bool:
    """Whether a character is what a clause is about, as in "Vain as ever, Rex smiles"."""
    before = _clause_before(words, mention.start)
    return len(before) <= 1 or (len(before) == 2 and before[0] in DETERMINERS)


def _is_unreal(words: Words, at: int) -> bool:
    doubted = any(stem(word) in cues.UNREAL for word in words[:at])
    return doubted or bool(NEGATIONS & set(_clause_before(words, at)))


def _clause_before(words: Words, at: int) -> list[str]:
    start = max((n + 1 for n in range(at) if words[n] in cues.CLAUSE_OPENERS), default=0)
    return list(words[start:at])
