"""Lines are written for the eye too. This rewords what a voice would stumble on."""

import re

from facilitator.language.wording import wording_for


def for_the_ear(text: str) -> str:
    for rule in wording_for(None).script.speech["for_the_ear"]:
        pattern, _, spoken = rule.partition(" =>")
        text = re.sub(pattern, spoken.removeprefix(" "), text)
    return " ".join(text.split())
