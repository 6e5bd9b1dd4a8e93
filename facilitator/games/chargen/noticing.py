"""Which earlier fact a reason is about. It goes by the words alone."""

from collections.abc import Sequence

from facilitator.engine import prose

_EMPTY = (
    prose.DETERMINERS
    | prose.NEGATIONS
    | prose.word_set(
        """is are was were be been has have had do does ca can could will wo would may must it they
        them we you she he there here in on at of to for from with by as and or but so because
        since than out up game world setting character characters all any each most almost ever very
        really just only always one two s people everyone everybody anyone anything everything
        everywhere get gets make makes cant dont theres"""
    )
)


def fact_in_question(reason: str, facts: Sequence[str | None]) -> int | None:
    """The number of the one fact that shares most of its words, counting a subject twice."""
    new = _topics(reason)
    shares = [
        len(set(new) & set(old)) + bool(set(old[:1]) & set(new) or set(new[:1]) & set(old))
        for old in (_topics(fact or "") for fact in facts)
    ]
    most = max(shares, default=0)
    return shares.index(most) + 1 if most > 1 and shares.count(most) == 1 else None


def _topics(text: str) -> list[str]:
    words = prose.words_of(text)
    return [prose.stem(word) for word in words if word.isalpha() and word not in _EMPTY]
