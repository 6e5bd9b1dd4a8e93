"""Which of several named things a loose line picks: "not Soap, the second one"."""

from collections.abc import Callable, Mapping, Sequence, Sized
from typing import Generic, NamedTuple, TypeVar

from facilitator.language import likeness, words
from facilitator.language.everyday import Everyday, Words, everyday_for, keys
from facilitator.language.phrasebook import LONGEST_PICK
from facilitator.language.wording import wording_for
from facilitator.language.words import Phrase

T = TypeVar("T")

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
TIME = frozenset(("second", "seconds", "minute", "minutes", "mo", "moment"))
_PLACES = {name: place for place, name in enumerate(_ORDINALS)} | {"last": -1}
_PLACES |= {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "former": 0, "latter": -1}
_AMOUNTS: dict[Phrase, int] = {("a", "single"): 1, ("a", "couple"): 2, ("a", "pair"): 2}
_AMOUNTS |= {("just", "the", "one"): 1, ("a", "token"): 1}


class Mention(NamedTuple, Generic[T]):
    value: T
    start: int
    end: int


def chosen(said: str, choices: Mapping[str, T], *, numbered: bool = True) -> T | None:
    """None unless the line asks for one of them and says nothing against it."""
    english, names = everyday_for(wording_for(None)), list(choices)
    by_letters = {"".join(keys(english.split(name))): name for name in names}

    def named(phrase: Phrase) -> str | None:
        return by_letters.get("".join(phrase))

    found = english.split(said)
    starts = [0, *(end for _, end in english.phrases("second_thoughts").within(found))]
    for rest in (found[start:] for start in reversed(starts)):
        mentions = mentioned(rest, named) or (by_place(rest, names) if numbered else [])
        if wanted := {each.value for each in affirmed(english, rest, mentions)}:
            plain = len(wanted) == 1 and is_padding(english, besides(rest, mentions))
            return choices[wanted.pop()] if plain else None
    slipped = (likeness.nearest(" ".join(keys(core)), names) for core in english.cores(found))
    return next((choices[name] for name in slipped if name), None)


def mentioned(found: Words, named: Callable[[Phrase], T | None]) -> list[Mention[T]]:
    """Each thing that is named, from left to right. A longer name beats one that it holds."""
    said, start, mentions = keys(found), 0, []
    while start < len(said):
        ends = range(min(start + LONGEST_PICK, len(said)), start, -1)
        hits = (Mention(value, start, end) for end in ends for value in [named(said[start:end])])
        hit = next((Mention(v, s, e) for v, s, e in hits if v is not None), None)
        mentions += [hit] if hit else []
        start = hit.end if hit else start + 1
    return mentions


def ordinals(found: Words) -> list[Mention[int]]:
    """Counted from 0, with -1 for the last."""
    return mentioned(found, lambda said: _PLACES.get(" ".join(said)))


def by_place(found: Words, listed: Sequence[T]) -> list[Mention[T]]:
    """As in "the second one", or "number 2"."""
    english = everyday_for(wording_for(None))
    # Neither "the stepping stones one" nor "the second swap" counts its way down the list.
    counted = [
        each._replace(value=each.value - 1)
        for each in numbers(found)
        for before in [keys(found[: each.start])]
        if each.value > 0
        and is_padding(english, before[-1:])
        and "the" not in before[-2:]
        and not is_an_amount(found, each)
        and not english.phrases("before_an_amount").closing(found[: each.start])
    ]
    ordered = [
        each
        for each in ordinals(found)
        if is_padding(english, keys(english.clauses(found[each.start :])[0][1:2]))
    ]
    places = ordered or counted
    return [Mention(listed[at], start, end) for at, start, end in places if at < len(listed)]


def is_an_amount(found: Words, mention: Mention[T]) -> bool:
    """ "2 points" names neither the second choice nor the twos."""
    english = everyday_for(wording_for(None))
    counted = english.phrases("counted").opening(found[mention.end :])
    return bool(counted) and words.is_numeric(keys(found[mention.start : mention.end]))


def is_a_place(found: Words, mention: Mention[T], listed: Sized) -> bool:
    english = everyday_for(wording_for(None))
    numbered = english.phrases("naming_a_place").closing(found[: mention.start])
    place = words.number(keys(found[mention.start : mention.end]))
    return bool(numbered and place and place <= len(listed))


def numbers(found: Words) -> list[Mention[int]]:
    """The "one" of "that one" or "the last one" is no number, nor is that of "one second"."""
    said = keys(found)
    pointing = {"that", "this", "the", "which", "any", "no", "other", "good", *_PLACES}
    return [
        each
        for each in mentioned(found, lambda said: _AMOUNTS.get(said, words.number(said)))
        if not (said[each.start] == "one" and pointing & set(said[: each.start][-1:]))
        and not (said[each.start] == "two" and {"these", "those"} & set(said[: each.start][-1:]))
        and TIME.isdisjoint(said[each.end :][:1])
    ]


def affirmed(english: Everyday, found: Words, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
    """Those that stand: Cy, in "not Ben, Cy", in "Cy, not Ben" and in "Ben, no wait, Cy"."""
    standing: list[Mention[T]] = []
    starts = [0, *(each.end for each in mentions)]
    for start, each in zip(starts, mentions, strict=False):
        before = found[start : each.start]
        if start and any(english.phrases("second_thoughts", "withdrawing_a_pick").within(before)):
            standing = []
        apology = keys(before) == ("sorry",) and not (start or found[each.start].after_a_pause)
        if not (_is_refused(english, found[start : each.start + 1]) or (apology and mentions[1:])):
            standing.append(each)
    after = english.clauses(found[mentions[-1].end - 1 :])[0][1:3] if mentions else []
    after = [] if keys(after) == ("why", "not") else after
    ruled_out = english.is_negative(after) or any(english.phrases("ruling_out").within(after))
    return [each for each in standing if not (each is mentions[-1] and ruled_out)]


def _is_refused(english: Everyday, up_to_it: Words) -> bool:
    """A negator holds until a pause, or a word such as "just" or "so"."""
    clause = english.clauses(up_to_it)[-1]
    refusals = list(english.phrases("negators", "excluding").within(clause[:-1]))
    released = english.phrases("ending_a_negation")
    return bool(refusals) and not any(released.within(clause[refusals[-1][1] : -1]))


def besides(found: Words, mentions: Sequence[Mention[T]]) -> Phrase:
    taken = {at for each in mentions for at in range(each.start, each.end)}
    return tuple(word.key for at, word in enumerate(found) if at not in taken)


def is_padding(english: Everyday, said: Phrase, also: frozenset[str] = frozenset()) -> bool:
    """Whether these words only surround a choice, as "let's go with" and "sounds good" do."""
    around = english.phrases("fillers", "weak_fillers", "tails", "around_a_choice", "negators")
    return all(key in english.small_words or key in also or (key,) in around for key in said)
