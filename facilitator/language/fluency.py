"""Speech as it would have been typed: without hesitations and false starts."""

from facilitator.language.everyday import Words, everyday_for
from facilitator.language.wording import Wording
from facilitator.language.words import Word

_LONGEST_FALSE_START = 2


def fluent(wording: Wording, said: str) -> str:
    """So that "Cy says, um, open, uh, open hearts" is "Cy says open hearts".

    It is for finding a command. A player's own words may need what it drops.
    """
    english, says = everyday_for(wording), wording.script.speech["says"]
    found, kept = english.split(said), list[Word]()
    while found:
        opening = not kept or kept[-1].key in says
        kinds = ("hesitating", "fillers", "deciding") if opening else ("hesitating",)
        skipped = english.phrases(*kinds).opening(found) or _false_start(found, says)
        kept += [] if skipped else found[:1]
        found = found[skipped or 1 :]
    # The two words of "I'll" share one place.
    places = dict.fromkeys((word.start, word.end) for word in kept)
    return " ".join(said[start:end] for start, end in places)


def only_hesitates(wording: Wording, said: str) -> bool:
    english = everyday_for(wording)
    found = english.split(said)
    while length := english.phrases("hesitating").opening(found):
        found = found[length:]
    return not found


def only_leads_in(wording: Wording, said: str) -> bool:
    """As "well" does, and "Cy says, okay"."""
    english, says = everyday_for(wording), wording.script.speech["says"]
    found = english.split(said)
    found = found[max((at + 1 for at, word in enumerate(found) if word.key in says), default=0) :]
    leading = english.phrases("hesitating", "fillers", "deciding")
    return bool(found) and sum(end - start for start, end in leading.within(found)) == len(found)


def _false_start(found: Words, says: list[str]) -> int:
    """How many words come before the first is said again."""
    following = [word.key for word in found[1 : 1 + _LONGEST_FALSE_START]]
    # "Bid to to stop" is how "bid two to stop" may be spelt.
    again = found[0].key in following and following[0] not in (*says, "to")
    return 1 + following.index(found[0].key) if again else 0
