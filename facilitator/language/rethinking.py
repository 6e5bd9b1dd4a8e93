"""Changing one's mind in the middle of one's own words: "rain, no wait, hail"."""

import re

_MARKS = r"no,? (?:wait|sorry|actually)|(?:no|sorry),? i meant?|wait,? no|scratch that"
_AFTER_A_PAUSE = rf"[,.] (?:{_MARKS}),? (?=\w)"
# With no pause, "no wait times" shows that what follows must start afresh.
_WITH_NO_PAUSE = (
    r" (?:no wait|wait no|no sorry|scratch that)(?:, | (?=(?:an?|the|s?he'?s?) ))"
    r"|(?<! is)(?<! has)(?<! with)(?<! and) (?:no wait|actually no) "
    r"(?!one$|times?$|list$|staff$)(?=\w+$)"
)
# A bare "no" needs both its commas, and may bring a reason: "strong, no that's dull, bendy".
_REASON = (
    r",? (?:that'?s|that is|too|scrap that|i hate|let'?s keep|we'?ve had|s?he'?s not)\b[^,]{0,30}"
)
_BARE_NO = rf"(?<!yes), (?:ugh |hmm |ew )?no(?:{_REASON})?, (?!and |or )(?:make (?:it|that) )?"
_RETHOUGHT = re.compile("|".join((_AFTER_A_PAUSE, _WITH_NO_PAUSE, _BARE_NO)), re.IGNORECASE)


def halves(said: str) -> tuple[str, str] | None:
    """What was said first, and what was last given in its place."""
    first, *later = _RETHOUGHT.split(said)
    return (first, later[-1]) if first and later and later[-1] else None
