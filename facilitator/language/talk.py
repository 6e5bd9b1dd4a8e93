"""Talk that is known by its words alone: asking about a term, chatter, thinking aloud."""

from functools import cache

from facilitator.language import choosing
from facilitator.language.everyday import Words, everyday_for, keys, worded
from facilitator.language.wording import Wording
from facilitator.language.words import Phrase

_LONGEST_CHATTER = 60
"""In characters. A long row of emoji was made on purpose."""
_LONGEST_SUBJECT = 4
_TITLES = ("mr", "mrs", "ms", "miss", "dr", "doctor", "sir", "lady", "lord", "captain")


def term_asked_about(wording: Wording, said: str, found: Words) -> str | None:
    """The term or the topic of the rules, if the line only asks what it is."""
    english = everyday_for(wording)
    for mention in choosing.mentioned(found, _terms(wording).get):
        rest = choosing.besides(found, [mention])
        around = english.phrases(
            "asking_about", "around_a_term", "fillers", "weak_fillers", "tails"
        )
        asks = any((key,) in english.phrases("asking_about") for key in rest)
        if (asks or said.endswith("?")) and all((key,) in around for key in rest):
            return mention.value
    return None


def subject_asked_about(wording: Wording, said: str, found: Words) -> str | None:
    """The "Mrs Stub" of "what do we know about Mrs Stub?", or of "who is Mrs Stub?"."""
    english = everyday_for(wording)
    core = english.without_fillers(found)
    openly, who = (english.phrases(name).opening(core) for name in ("recalling", "recalling_who"))
    named = core[openly or who :]
    named = named[: len(named) - english.phrases("after_a_subject").closing(named)]
    if not (openly or who) or not 0 < len(named) <= _LONGEST_SUBJECT or named_term(wording, named):
        return None
    subject = said[named[0].start : named[-1].end]
    if english.small_words.issuperset(keys(named)):
        return None
    # "Who is next?" asks about no name.
    is_a_name = subject.istitle() or (named[0].key in _TITLES and named[1:])
    return subject if openly or is_a_name else None


def asks_permission(wording: Wording, found: Words) -> bool:
    """ "Is it ok to swear?" is about the story. "Am I allowed to pass?" is about the rules."""
    english = everyday_for(wording)
    if not english.phrases("asking_permission").opening(english.without_fillers(found)):
        return False
    moves = {*map(wording.word, wording.script.moves)} - english.small_words
    return moves.isdisjoint(keys(found)) and not named_term(wording, found)


def named_term(wording: Wording, found: Words) -> str | None:
    mentions = choosing.mentioned(found, _terms(wording).get)
    return mentions[0].value if mentions else None


def is_chatter(wording: Wording, found: Words) -> bool:
    """Laughter, emoji and noises with nothing else, or "brb" with its reason."""
    english, said = everyday_for(wording), worded(found)
    noises = english.phrases("fillers", "noises")
    short = bool(found) and found[-1].end <= _LONGEST_CHATTER
    if short and any(english.phrases("stepping_away").within(found)):
        return not any(english.phrases("asking").within(found))  # "Was afk, what am I pricing?"
    return short and sum(end - start for start, end in noises.within(said)) == len(said)


def is_stalling(wording: Wording, found: Words) -> bool:
    """ "Two secs, I'm googling names" is no name."""
    english = everyday_for(wording)
    return bool(english.phrases("stalling").opening(english.without_fillers(found)))


def is_still_thinking(wording: Wording, found: Words) -> bool:
    """Whatever came before "let me think" was not yet an answer."""
    english = everyday_for(wording)
    core = english.without_fillers(found)
    length = english.phrases("still_thinking").closing(core)
    return bool(length) and keys(core[:-length][-1:]) != ("for",)  # "Stops time for one second".


@cache
def _terms(wording: Wording) -> dict[Phrase, str]:
    script, english = wording.script, everyday_for(wording)
    names = {topic: topic for topic in script.rules}
    names |= {name: term for term, entry in script.terms.items() for name in (term, *entry.also)}
    phrases = {keys(english.split(name)): term for name, term in names.items()}
    plurals = {(*said[:-1], _plural(said[-1])): term for said, term in phrases.items()}
    return plurals | phrases


def _plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith("ty") else f"{noun}s"
