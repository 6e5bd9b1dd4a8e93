"""Story without the words to the table round it: "oh, is it me? Rex opens the safe. Your go, Ben".

Only set phrases go, and only where a mark sets them apart. A character's speech is never cut.
"""

import re

from facilitator.engine import Text
from facilitator.language.everyday import Words, everyday_for, keys
from facilitator.language.moment import Moment

_SENTENCE_BREAK = re.compile(r"(?<=[.!?:…]) +")
_FEWEST_WORDS = 3


def without_it(now: Moment, said: str) -> str:
    if now.wanted is None or now.wanted.text is not Text.STORY:
        return said
    english = everyday_for(now.wording)
    cuts = list(_SENTENCE_BREAK.finditer(said))
    start, end = 0, len(said)
    if cuts and _is_only(now, english.split(said[: cuts[0].start()]), "before_story"):
        start = cuts[0].end()
    if cuts and _is_only(now, english.split(said[cuts[-1].end() :]), "after_story"):
        end = cuts[-1].start()
    story = said[start:end]
    return story if len(story.split()) >= _FEWEST_WORDS else said


def _is_only(now: Moment, found: Words, kind: str) -> bool:
    english = everyday_for(now.wording)
    unnamed = [word for word in found if not now.picks.is_player((word.key,))]
    cores = english.cores(unnamed) if unnamed else []
    return any(keys(core) in english.phrases(kind) for core in cores)
