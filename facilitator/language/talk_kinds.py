"""The kinds of talk about the game. Each is answered at any prompt, and changes nothing."""

from enum import StrEnum


class Talk(StrEnum):
    MEANING = "meaning"
    """What is this question asking for?"""
    ALLOWED = "allowed"
    """Is it all right to swear?"""
    EXAMPLE = "example"
    OVERVIEW = "overview"
    LENGTH = "length"
    """How long does it take, and can it be shorter?"""
    TERM = "term"
    """What is a Snag? Its pick is the term."""
    RECALL = "recall"
    """What do we know about Mrs Stub? Its pick is a name that only the story may hold."""
    WHOSE_TURN = "whose_turn"
    STANDING = "standing"
    """How many tokens has Ben? Its pick is the seat, if one is named."""
    THINKING = "thinking"
    UNSURE = "unsure"
    YES_AND_NO = "yes_and_no"
    CHATTER = "chatter"


TALK = frozenset(Talk)

OWN_WORDS = STORY, SPEECH, ANSWER = "story", "speech", "answer"
YES, NO, CORRECTION = "yes", "no", "correction"
