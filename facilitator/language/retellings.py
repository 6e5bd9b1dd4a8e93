"""Story that changes its mind: "by a train, no wait, by a balloon".

It may be told that way on purpose, so the teller is asked, and a no keeps all of it.
"""

import re

from facilitator.engine import Move, Offer, prose
from facilitator.language.acting import doubt
from facilitator.language.everyday import everyday_for
from facilitator.language.moment import Moment

# "Rex can wait no longer" shows why most of these need a comma.
_RETOLD = re.compile(
    r"(?P<first>\w[^.!?]*?\w)"
    r"(?:(?<! is)(?<!was)(?<!has),? no,? (?:wait|actually|sorry)"
    r"|, (?:wait|actually),? no,|, scratch that,)"
    r",? (?!times?\b|list\b|one\b)(?P<second>\w[^.!?]*[.!?]?)",
    re.IGNORECASE,
)
_LONGEST = 200
_LONGEST_REPLACED_WHOLE = 3


def check(now: Moment, wanted: Offer, said: str) -> None:
    """Raises a question if the line seems to withdraw some of its own words."""
    told = not (now.wants_few_words or wanted.private or now.is_in_character(said))
    parts = _RETOLD.fullmatch(said) if told and len(said) <= _LONGEST else None
    if parts is None or prose.unquoted(said) != said:
        return
    if said.endswith(".") and said[parts.end("first")] != ",":
        return  # "Rex offers no sorry excuse." was punctuated, and has no pause there.
    first, second = parts["first"].split(), parts["second"].split()
    shared = [at for at, word in enumerate(first) if word.lower() == second[0].lower()]
    # "Go away, no wait, come back" is a fine line of dialogue.
    if now.is_a_free_dialogue and not shared:
        return
    if shared:
        kept = first[: shared[-1]]
    elif (second[0].lower(),) in everyday_for(now.wording).phrases("narrating"):
        return  # "Rex says yes, no wait, he screams it" needs both its halves.
    else:
        kept = first[: -len(second)] if len(first) > _LONGEST_REPLACED_WHOLE else []
    retold, whole = (
        Move(now.seat, wanted.move, now.delivery.pick, text)
        for text in (" ".join([*kept, *second]), said)
    )
    raise doubt(retold, whole)
