"""A correction that says which words were wrong: "not dumb, clumsy", "swap Poet for Baker"."""

import re
from collections.abc import Iterator

from facilitator.language import likeness
from facilitator.language.clauses import text_after
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.moment import Moment

_SHORTEST_RESPELT_NAME = 5
"""A shorter one, such as Mark for Mary, is as likely to be another name."""


def last_answers_put_right(now: Moment, said: str) -> str | None:
    """All that the last message answered, if it holds the wrong words, with those replaced."""
    for wrong, right in _pairs(now, said):
        pattern = re.compile(rf"(?<!\w){re.escape(wrong)}(?!\w)", re.IGNORECASE)
        if any(map(pattern.search, now.last_answers)):
            return right.join(pattern.split(", ".join(now.last_answers), maxsplit=1))
    return None


def within_the_last_words(now: Moment, new: str) -> str:
    """ "Dark", after "afraid of the drak", takes the place of one word and not of all four."""
    english, last = everyday_for(now.wording), now.last_move
    if not (last and last.text and last.pick is None) or now.last_answers[1:] or not new.isalpha():
        return new
    if new.lower() in english.small_words or new.lower() in now.wording.script.moves:
        return new
    found = english.split(last.text)
    spelt = {last.text[word.start : word.end]: word for word in reversed(found)}
    slip = likeness.misspelling(new, list(spelt)) if found[1:] else None
    if slip is None or (slip.istitle() and len(new) < _SHORTEST_RESPELT_NAME):
        return new
    new = new.capitalize() if slip.istitle() else new
    return last.text[: spelt[slip].start] + new + last.text[spelt[slip].end :]


def names_wrong_words(now: Moment, said: str) -> bool:
    return any(_pairs(now, said))


def _pairs(now: Moment, said: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the line into the wrong words and the right ones."""
    english = everyday_for(now.wording)
    found: Words = english.split(said)
    while skipped := english.phrases("fillers", "before_a_correction").opening(found):
        found = found[skipped:]
    if keys(found[:1]) == ("not",):
        cuts = [(at, at) for at in range(2, len(found)) if found[at].after_a_pause]
        start = 1
    elif keys(found[-2:-1]) == ("not",) and len(found) == 3:  # "Duke not Duck".
        yield said[found[2].start : found[2].end], said[found[0].start : found[0].end]
        return
    elif start := english.phrases("replacing").opening(found):
        cuts = list(english.phrases("replacing_with").within(found))
    else:
        return
    for end, rest in cuts:
        right = text_after(said, found[rest - 1])
        if start < end and right and not english.small_words.issuperset(keys(found[start:end])):
            yield said[found[start].start : found[end - 1].end], right
