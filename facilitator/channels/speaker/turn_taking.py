"""How long a silence must last to end a turn, going by the words before it."""

import re
from collections.abc import Sequence

from facilitator.language.everyday import everyday_for
from facilitator.language.fluency import fluent, only_leads_in
from facilitator.language.outside_play import without_hesitation
from facilitator.language.wake import WakeWord
from facilitator.language.wording import wording_for
from facilitator.speech.transcript import indexed, letters
from facilitator.speech.utterances import USUAL_PAUSE

WHOLE = 0.16
MAY_GO_ON = 0.45
UNFINISHED = 1.3
UNHURRIED = 2.0
"""For a table at which somebody needs more time, whatever their words."""

_MURMUR = re.compile(r"\b[aeou][hmnpr]\W*$", re.IGNORECASE)


def pause_after(said: str, phrases: Sequence[str], wake: WakeWord) -> float:
    """`phrases` are what is expected. Only one of those can end a turn at once."""
    wording, expected = wording_for(None), indexed(tuple(phrases))
    speech, call = wording.script.speech, wake.possible_call(said)
    meant, lead = (call.command, wake.word) if call else (said, "")
    if (spelt := letters(lead + meant)) not in expected.whole:
        if call and only_leads_in(wording, meant):
            return UNFINISHED
        spelt = letters(lead + without_hesitation(wording, fluent(wording, meant)))
    english = everyday_for(wording)
    if english.phrases("hesitating").closing(english.split(said)):
        return UNFINISHED
    if spelt in expected.whole:
        # "Bid two" may become "bid two to stop", and "right" may become "right, who wants tea?"
        may_go_on = spelt in expected.unfinished or spelt in speech["opening_a_remark"]
        if call and (call.doubtful or not call.command):
            return USUAL_PAUSE
        return MAY_GO_ON if may_go_on else WHOLE
    # An "um" in a command may be written down as "on" or "up".
    begun = call is not None and (spelt in expected.unfinished or _MURMUR.search(meant))
    dangles = english.phrases("leaving_more_to_say").closing(english.split(said))
    return UNFINISHED if begun or dangles else USUAL_PAUSE
