"""Lines that would give a secret away if they were kept as story."""

import re

from facilitator.engine import Text
from facilitator.language import choosing
from facilitator.language.everyday import everyday_for, keys
from facilitator.language.moment import Moment
from facilitator.language.reader import Reader
from facilitator.language.words import phrase

_SET_APART = re.compile(r"\s*:|\s+[-–—]\s")
_PAUSE = re.compile(r"[,.;] +| (?:and|but|because|[-–—]) | \(")
_LONGEST_OPENING, _MOST_CLAUSES, _NEAR = 12, 12, 3


def gives_a_secret_away(now: Moment, said: str) -> bool:
    wanted = now.wanted
    if wanted is None or wanted.private or now.delivery.field:
        return False
    # A short answer may run on into one: "the vineyard, and my secret is…".
    later = _PAUSE.split(said, _MOST_CLAUSES)[1:] if now.wants_few_words else []
    if any(_announces_one(now, clause) for clause in later):
        return True
    commands = Reader(now).commands_among_words  # An exact command is read as one.
    announces = _announces_one(now, said) or _lets_one_slip(now, said)
    announces = announces or _names_only_cards(now, said)
    announces = announces or (now.wants_few_words and _confides_one(now, said))
    return _rethinks_one(now, said) or (announces and not commands(said, wanted))


def _confides_one(now: Moment, said: str) -> bool:
    """ "Revenge, and Rex's secret is…", or "…because he's secretly…"."""
    english = everyday_for(now.wording)
    found = english.split(said)
    for start, end in english.phrases("kinds_of_secret").within(found):
        stated = english.phrases("stating_a_secret").opening(found[end:-1])
        headed = found[start].after_a_pause and keys(found[end:][:1]) in english.phrases(
            "narrating"
        )
        only_about = english.phrases("about_a_secret").closing(found[:start][:-1])
        if (stated or headed or _SET_APART.match(said, found[end - 1].end)) and not only_about:
            return True
    has_secrets = bool(now.wording.script.speech["kinds_of_secret"])
    starts = (start for start, _ in english.phrases("confiding").within(found))
    before = (found[:start] for start in starts if start or found[0].key == "secretly")
    return has_secrets and not all(map(english.phrases("about_a_secret").closing, before))


def _rethinks_one(now: Moment, said: str) -> bool:
    """ "No wait, make it a spy", straight after a secret."""
    english, last = everyday_for(now.wording), now.last_move
    own = last and not last.name and (last.seat == now.seat or now.delivery.shared_input)
    adding = said[0].islower() and now.wording.script.speech["kinds_of_secret"]
    openings = english.phrases("rethinking", "withdrawing", *["adding_to_a_secret"] * bool(adding))
    return bool(own and openings.opening(english.split(said)))


def _lets_one_slip(now: Moment, said: str) -> bool:
    """ "Don't tell the Girl, but…", or "since my card is Baker…"."""
    english = everyday_for(now.wording)
    found = english.split(said)
    for start, end in english.phrases("telling_a_card").within(found):
        labels = {phrase(label) for label in now.draft.game.labels(now.draft.play)}
        near = found[max(start - _NEAR, 0) : end + _NEAR]
        named = choosing.mentioned(near, {each: each for each in labels}.get)
        if any(not now.picks.is_seat(each.value) for each in named):
            return True
    return not said[0].isupper() and any(english.phrases("telling_a_secret").within(found))


def _names_only_cards(now: Moment, said: str) -> bool:
    """ "Hiker too", or "I got Baker and Dancer", is no name for all to see."""
    if not now.is_asked("straight_after_cards"):
        return False
    english = everyday_for(now.wording)
    found = english.split(said)
    cards = {phrase(label): label for label in now.draft.game.labels(now.draft.play)}
    named = choosing.mentioned(found, cards.get)
    named = [each for each in named if not now.picks.is_seat(phrase(each.value))]
    rest = choosing.besides(found, named)
    around = english.phrases("before_an_amendment", "after_an_amendment", "holding_cards").words
    if not (named and choosing.is_padding(english, rest, frozenset(around))):
        return False
    held = any(english.phrases("holding_cards").within(found))
    return held or (now.wanted is not None and now.wanted.naming)


def _announces_one(now: Moment, said: str) -> bool:
    """ "New secret: he is a spy", or "btw my secret is…"."""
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
    return stated or bool(_SET_APART.match(said, found[at].end))
