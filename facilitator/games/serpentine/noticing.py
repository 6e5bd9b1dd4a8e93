"""What a line of dialogue tells of whoever says it. It goes by the words alone."""

import re
from collections.abc import Iterator

from facilitator.engine import prose

_LONGEST = 120
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_ASIDE = re.compile(r", (?:you know|you see|mind you)\b")
_NAME = r"[A-Z][\w'’-]+(?: (?:the |of )?[A-Z][\w'’-]+)*"
_NAMINGS = [
    re.compile(pattern)
    for pattern in (
        rf"(?i:\b(?:my |the |^)name(?: is|['’]?s)|\b(?:know|introduce) (?:me|myself)(?: as|[:,])"
        rf"|\bI(?: am|['’]?m| was) (?:called|named|christened|known as)|\bI (?:go by|answer to))"
        rf" ({_NAME})",
        rf"(?i:(?<!n't )(?<!not )(?<!never )\b(?:calls?|named) me) ({_NAME})",
        rf"(?i:\bI(?: am|['’]?m)) ({_NAME})(?=[,.!]| and |$)",
        rf"^({_NAME})(?:(?: is|['’]s) (?:the|my) name"
        r"|[,.] (?:at your service|pleased to meet you|how do you do))",
        rf"^(?:That|It)['’]?s ({_NAME})(?: to you|, not )",
    )
]
_NOT_A_NAME = prose.word_set(
    "not no none so very terribly sorry lost here fine ok okay going right starving news hello hi"
)

_PASSING = "you|your|to|it|that|this|here|up|the (?:sound|look|way)|what|how|when|where|telling"
_KIN = "mother|father|mum|mom|dad|gran|grandma|grandpa|grandmother|grandfather|parents|family"
_LASTING = (
    # What they feel, do or are.
    "i (?:really |just |do )?(?:hate|love|adore|loathe|detest|collect|hoard|fear|live|work|sleep"
    "|serve|guard|owe|sell|wear|speak|grew up|come from|ca n't (?:stand|abide|bear))"
    f"(?! (?:{_PASSING}) )",
    "i (?:ca n't|cannot) (?:read|swim|lie|fly|count|spell|whistle) [,.]",
    f"(?:i m|i am|been) (?:afraid|scared|terrified|frightened|fond) of(?! (?:{_PASSING}) )",
    "(?:i m|i am) (?:allergic|really an?|the (?:royal|only|last|\\w+est|\\w+ of))",
    "(?:terrif(?:y|ies)|frightens?|scares?|raised|taught|cursed|built) me",
    "my (?:job|trade|favou?rite|hobby|passion|thing|best friend|one great|greatest|worst|weakness)",
    f"my (?:{_KIN}|sister|brother|wife|husband) (?:is|are|was|were|left|died)",
    f"(?:belonged to|was) my (?:{_KIN})",
    "(?:have|got|keep|my) (?:\\w+ ){1,3}(?:brothers|sisters?|children|kids|pet)",
    # For how long.
    "always|whenever|wherever|used to|ever since|forever|born|hatched",
    "(?:ve|have) never(?! (?:heard|seen|said|met) )|never (?:could|learned|learnt|did)",
    "i never (?:eat|go|lie|sleep|forget|tell|wear|leave)",
    "(?:every|each) (?:\\w+ )?(?:morning|night|\\w*day|year|week|moon|winter|summer|autumn|spring)",
    "years|decades|centuries|winters|(?:all|in) my life|since (?:i was|the|before)",
    "when i (?:was (?:young|little|small|\\w+ [,.])|grow up)",
    "i was an? .*once",
)
_DETAIL = re.compile(f" (?:{'|'.join(_LASTING)}) ")
"""It is matched against words with a space on each side."""
_ONESELF = prose.word_set("i me my mine")
_NOT_ABOUT_THEM = prose.word_set("? if unless pretend suppose imagine wish ll will you your")


def own_name(text: str) -> str | None:
    """The name that the speaker gives as their own. Only its capital shows it to be one."""
    found = (match[1] for naming in _NAMINGS if (match := naming.search(text)))
    found = (name for name in found if len(name) <= _LONGEST)
    return next((n for n in found if not n.isupper() and _NOT_A_NAME.isdisjoint(_words(n))), None)


def own_detail(text: str) -> str | None:
    """The first sentence that tells something lasting about the speaker."""
    for sentence in _sentences(text):
        words = _words(sentence)
        about_them = _ONESELF.intersection(words) and _NOT_ABOUT_THEM.isdisjoint(words)
        if about_them and _DETAIL.search(f" {' '.join(words)} . "):
            return sentence.rstrip(".!")
    return None


def _sentences(text: str) -> Iterator[str]:
    found = (each.strip(' "“”') for each in _SENTENCE.findall(_ASIDE.sub("", text)))
    return (each for each in found if len(each) <= _LONGEST)


def _words(text: str) -> list[str]:
    unmarked = {"im": "i m", "ive": "i ve", "cant": "ca n't", "!": "."}
    return [unmarked.get(word, word) for word in prose.words_of(text)]
