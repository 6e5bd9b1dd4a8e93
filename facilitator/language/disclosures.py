"""Lines that would give a secret away if they were kept as story."""

import re

from facilitator.engine import Text
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader

_SET_APART = re.compile(r"\s*:|\s+[-–—]\s")
_LONGEST_OPENING = 12


def gives_a_secret_away(now: Moment, said: str) -> bool:
    wanted = now.wanted
    if wanted is None or wanted.private or now.delivery.field:
        return False
    return _rethinks_one(now, said) or _announces_one(now, said)


def _rethinks_one(now: Moment, said: str) -> bool:
    """ "No wait, make it a spy", straight after a secret."""
    english, last = everyday_for(now.wording), now.last_move
    own = last and not last.name and (last.seat == now.seat or now.delivery.shared_input)
    return bool(own and english.phrases("rethinking", "withdrawing").opening(english.split(said)))


def _announces_one(now: Moment, said: str) -> bool:
    """ "New secret: he is a spy", or "btw my secret is…". An exact command is read as one."""
    english = everyday_for(now.wording)
    found, at = english.split(said)[:_LONGEST_OPENING], 0
    leading_up = english.phrases("fillers", "before_a_secret", "out_of_character")
    while not english.phrases("kinds_of_secret").opening(found[at:]):
        if not (length := leading_up.opening(found[at:])):
            return False
        at += length
    stated = "my" in keys(found[:at]) and keys(found[at + 1 :][:1]) == ("is",)
    if now.wanted and now.wanted.text is Text.SPEECH:  # "And my secret is safe with you?"
        stated &= any(english.phrases("out_of_character").within(found[:at]))
    if not (stated or _SET_APART.match(said, found[at].end)):
        return False
    return not (now.wanted and Reader(now).commands_among_words(said, now.wanted))
