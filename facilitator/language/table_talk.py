"""Story without the words to the table round it: "oh, is it me? Rex opens the safe. Your go, Ben".

Only set phrases go, and only where a mark sets them apart. Dialogue and quotes are never cut.
"""

import re

from facilitator.engine import Text, prose
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.moment import Moment

_SENTENCE_BREAK = re.compile(r"(?<=\w[.!?:]) +(?=\S)")
_FEWEST_WORDS = 3


def without_it(now: Moment, said: str) -> str:
    if now.wanted is None or now.wanted.text is not Text.STORY or prose.unquoted(said) != said:
        return said
    english = everyday_for(now.wording)
    cuts = list(_SENTENCE_BREAK.finditer(said))
    if not cuts:
        return said
    start, end = cuts[0].end(), cuts[-1].start()
    narrated = said[start].isupper() or now.picks.is_seat(keys(english.split(said[start:])[:1]))
    reported = any(english.phrases("reporting").within(english.split(said[start:])[:2]))
    if reported or not (narrated and _is_only(now, english.split(said[:start]), "before_story")):
        start = 0
    last = english.split(said[end:])
    addressed = any(now.picks.is_player((key,)) for key in keys(last))
    if said[end - 1] == ":" or not (addressed and _is_only(now, last, "after_story")):
        end = len(said)
    story = said[start:end]
    return story if len(story.split()) >= _FEWEST_WORDS else said


def _is_only(now: Moment, found: Words, kind: str) -> bool:
    english = everyday_for(now.wording)
    unnamed = [word for word in found if not now.picks.is_player((word.key,))]
    cores = english.cores(unnamed) if unnamed else []
    return any(keys(core) in english.phrases(kind) for core in cores)
