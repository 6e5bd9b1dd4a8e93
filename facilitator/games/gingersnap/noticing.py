"""What a framing or a line seems to call for. It goes by the words alone, never by any card."""

import re
from collections.abc import Mapping

from facilitator.engine import Seat, prose

_STATES = (
    "on fire|ablaze|broken|stuck|jammed|locked (?:in|out)|missing|flooded|flooding|leaking|burning"
    "|burnt|sinking|melting|overflowing|collapsing|ruined|cancell?ed|double booked|trapped"
    "|stranded|gone|loose|out of (?:petrol|gas|fuel|ice|milk|wine|food|order)"
)
_PROBLEMS = (
    "(?<!you )(?:is|are|'s|re|been|got|gets) (?:all |completely |now |still |just )?"
    f"(?:{_STATES})(?! (?:you|him|her|on you|with|for|to) )",
    "caught fire|catches fire|collapse[sd]|broken? down|breaks down|stopped working|been stolen",
    "escape[sd]|vanishe[sd]|disappear(?:s|ed)|(?:go|goes|went|gone) missing|r[au]ns? out of",
    "(?:engine|motor|battery|generator) (?:has |just )?(?:die[sd]|cuts? out|stall(?:s|ed))",
    "(?:has|have|just) burst|bl(?:own|ows|ew) (?:away|over|down)",
    "(?:wo|does|is|are) n't (?:start|open|budge|work|working|light|turn on|turn off)",
    "ca n't find (?:the|my|our)(?! words| right)",
    "(?:lost|forgot|forgotten) (?:the|my|our) (?:keys?|tickets?|rings?|map|dog|cake|wallet)",
    "(?:lights|power) (?:go|goes|went|is|are) (?:out|off)",
    "we (?:have|ve got) a problem",
)
_PROBLEM = re.compile(f" (?:{'|'.join(_PROBLEMS)}) ")
"""It is matched against words with a space on each side."""
_NOT_NOW = prose.word_set(
    "if would could hope wish imagine remember once ago last yesterday used always never nothing"
    " nobody glad luckily heart cheeks face eyes"
)
"""A line with one of these is about another time, a fear or a feeling."""
_ASKING_OUT = re.compile(
    r" (?:(?:asks?|asked|takes?) (?:\w+ ){1,3}out(?! of)|(?:a|first) date|date with"
    r"|asks? \w+ (?:to|for) (?:dinner|lunch|coffee|a drink)) "
)
_ABSENT = prose.word_set("without except absent away")


def in_framing(text: str, names: Mapping[Seat, str]) -> list[Seat]:
    """Those whom a framing puts in its scene."""
    words = prose.words_of(text)
    there = [
        each.seat
        for each in prose.mentions(words, names)
        if not _ABSENT & set(words[max(0, each.start - 1) : each.end + 2])
        and "n't" not in words[each.end : each.end + 2]
    ]
    return list(dict.fromkeys(there))


def asks_out(text: str) -> bool:
    return bool(_ASKING_OUT.search(f" {' '.join(prose.words_of(text))} "))


def states_a_problem(text: str) -> bool:
    words = prose.words_of(text)
    asks = words[-1:] == ["?"]
    return not asks and not _NOT_NOW & set(words) and bool(_PROBLEM.search(f" {' '.join(words)} "))
