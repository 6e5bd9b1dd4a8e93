"""Talk that has the form of a move: "traits as in personality?", "one mo, someone's here"."""

from facilitator.language.everyday import everyday_for
from facilitator.language.moment import Moment
from facilitator.language.ranking import Ranking
from facilitator.language.sense import EncoderSource, Sense, meaning_of

_SURE = 0.95


def as_talk(now: Moment, said: str, encoder: EncoderSource) -> Sense | None:
    """For a line that a rule has read in part. Only a very strong likeness overrules that."""
    if said.endswith((".", "!")) or (meaning := meaning_of(said, encoder)) is None:
        return None
    ranking = Ranking(now, said, meaning, everyday_for(now.wording).split(said))
    return ranking.as_talk() if ranking.talk >= _SURE else None
