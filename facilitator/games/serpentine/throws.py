"""The arithmetic of a Friendship throw."""

from enum import StrEnum, auto


class Style(StrEnum):
    FRIENDLY = auto()
    NEUTRAL = auto()
    ANTAGONISTIC = auto()


class Gesture(StrEnum):
    HAND = auto()
    THUMB = auto()
    FIST = auto()


GESTURE_OF = dict(zip(Style, Gesture, strict=True))
BEATS = {Gesture.HAND: Gesture.FIST, Gesture.FIST: Gesture.THUMB, Gesture.THUMB: Gesture.HAND}


def steps(hers: Gesture, her_style: Style, theirs: Gesture, their_style: Style | None) -> int:
    """How far the card moves towards Befriended."""
    she_is_on_style = GESTURE_OF[her_style] is hers
    they_are_on_style = their_style is not None and GESTURE_OF[their_style] is theirs
    if hers is theirs:
        # Being blocked in your own style gives the other side a step.
        return they_are_on_style - she_is_on_style
    stakes = 2 if she_is_on_style or they_are_on_style else 1
    return stakes if BEATS[hers] is theirs else -stakes
