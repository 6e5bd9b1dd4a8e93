"""Taking apart a list of short answers, however it was punctuated."""

import re

from facilitator.language.everyday import everyday_for, keys
from facilitator.language.wording import Wording

_DEFINED = re.compile(r"[\w'’-]+(?: [\w'’-]+){0,2}:(?!\d)")
_UNDEFINED_LAST = re.compile(r"(.*:.*), +(?:and +)?([\w'’-]+(?: [\w'’-]+){0,2})\.?", re.DOTALL)
# A number before each, a slash between them, or a full stop that ends no "Dr." or "Prof.".
_OTHER_MARKS = re.compile(r"(?:^|,? +)\d[.)] +| +[/+|] +|(?<=\w{4})(?<!Prof)\. +(?=[A-Z])")
# As in "he's vain he's rich", and "the first is Baker and the second is Hiker".
_SAID_AGAIN = re.compile(
    r"^(?:the first|one)(?: one)? is "
    r"|(?<!thinks) (?:and )?(?:s?he(?:'s|’s|s| is)|the (?:second|other|third)(?: one)? is) ",
    re.IGNORECASE,
)
_BEFORE_WITHDRAWING = re.compile(r"(?<=\w) (?=no not )", re.IGNORECASE)
_IN_PLACE_OF_ANOTHER = re.compile(r"^(?:but )?(\w+) (?:instead of|rather than) (\w+)$")
_SORRY = re.compile(r"sorry (\w+)")
_WITHDRAWN = re.compile(
    r"(?:no |wait |actually |ew |hmm )*(?:not|scratch|scrap|drop) (.+?)(?: lol)?", re.IGNORECASE
)
# As in "a simple man: lazy, hungry, sweet".
_INTRODUCED = re.compile(r"[^: ]+ [^:]+: *([\w-]+, *[\w-]+, *[\w-]+)")
_MINE = re.compile(r"^my (?:two|three|picks|choices|answers): *", re.IGNORECASE)
_QUALIFYING = re.compile(r"\w+ly|filthy|dirty|crazy|pretty|passive|hopeless|mean", re.IGNORECASE)
_LONGEST_WITHOUT_COMMAS = 5


def items(wording: Wording, text: str, wanted: int) -> list[str]:
    if (introduced := _INTRODUCED.fullmatch(text)) and wanted == 3:
        text = introduced[1]
    text = _MINE.sub("", text)
    if _DEFINED.search(text):
        return _with_meanings(wording, text)
    marked = _BEFORE_WITHDRAWING.sub(",", _OTHER_MARKS.sub(",", text))
    if wanted > 1 and is_spelt_out(marked):
        marked = _SAID_AGAIN.sub(",", marked)
    parts = re.split(wording.script.speech["list_separator"][0], marked, flags=re.IGNORECASE)
    parts = [_IN_PLACE_OF_ANOTHER.sub(r"\1", p) if p.startswith("but ") else p for p in parts]
    english = everyday_for(wording)
    hesitations = english.phrases("hesitating", "hesitating_in_a_list")
    parts = [part for part in parts if part and keys(english.split(part)) not in hesitations]
    if parts[1:] and _promises_more(wording, parts[-1]):
        parts.pop()
    if re.search("[,;，、\n]", marked):
        return _without_withdrawn(parts) or [text]
    # "Jealous charming and broke" has only lost its comma.
    singly = [word for part in parts for word in _unqualified(wording, part) or [part]]
    if parts[1:] and len(singly) == wanted:
        return singly
    # Where one is wanted, "and" is more likely within it than between two: "rock and roll".
    short = len(text.split()) <= _LONGEST_WITHOUT_COMMAS
    if (wanted > 1 and short and parts[1:]) or len(parts) == wanted > 2:
        return parts
    if parts[1:] and all(_stands_alone(wording, part) for part in parts):
        return parts
    # "Vain rich cruel" is three. Two such words may as well be one, like "filthy rich".
    words = run_together(wording, text)
    return words if len(words) == wanted > 2 else [text]


def is_spelt_out(text: str) -> bool:
    """Each item has a few words of its own before it, in place of a comma."""
    return "," not in text and len(_SAID_AGAIN.findall(text)) > 1


def is_amended(text: str) -> bool:
    """As in "poet no not poet, painter", and "nerd, sorry geek"."""
    return bool(_BEFORE_WITHDRAWING.search(text)) or any(map(_SORRY.fullmatch, text.split(", ")))


def amended(wording: Wording, earlier: str, later: str, wanted: int) -> str:
    """A list after "no wait". New items replace the last if that fills the list, or else all."""
    old, new = items(wording, earlier, wanted), items(wording, later, wanted)
    left = _without_withdrawn([*old, *new])
    if len(left) < len(old) + len(new):
        return ", ".join(left)
    if swap := _IN_PLACE_OF_ANOTHER.fullmatch(later):
        return ", ".join(swap[1] if each.casefold() == swap[2].casefold() else each for each in old)
    replaces_all = new[1:] and len(old) + len(new) - 1 != wanted
    return later if replaces_all else ", ".join([*old[:-1], later])


def _promises_more(wording: Wording, part: str) -> bool:
    """ "Still thinking about the third" is no item. "Still thinking about his ex" is one."""
    english = everyday_for(wording)
    found = english.split(part)
    thinking = english.phrases("still_thinking").opening(found)
    return bool(thinking and english.phrases("still_to_come").closing(found))


def _without_withdrawn(parts: list[str]) -> list[str]:
    """ "Proud, shy, no not shy, loud" is two."""
    kept: list[str] = []
    for part in parts:
        earlier = {each.casefold(): each for each in kept}
        withdrawn = _WITHDRAWN.fullmatch(part)
        if kept and (instead := _SORRY.fullmatch(part)):
            kept[-1] = instead[1]
        elif withdrawn and withdrawn[1].casefold() in earlier:
            kept.remove(earlier[withdrawn[1].casefold()])
        else:
            kept.append(part)
    return kept


def run_together(wording: Wording, text: str) -> list[str]:
    """The words of one answer, if each of them could be an answer by itself."""
    words = re.split(r"[ /]+", text)
    return words if words[1:] and all(_stands_alone(wording, word) for word in words) else []


def _unqualified(wording: Wording, text: str) -> list[str]:
    """The same, unless the first may qualify the next, as in "filthy rich"."""
    words = run_together(wording, text)
    return [] if words and _QUALIFYING.fullmatch(words[0]) else words


def _with_meanings(wording: Wording, text: str) -> list[str]:
    """A meaning has commas of its own, so only a last part can be an item without one."""
    between = wording.script.speech["next_definition"][0]
    *most, final = re.split(f"{between}(?={_DEFINED.pattern})", text)
    if last := _UNDEFINED_LAST.fullmatch(final):
        defined, rest = last.groups()
        capital = rest[0].isupper()
        # "Owl: up late, Poet" is two, and "Baker: bread, butter" is one.
        if (capital and "," not in defined) or (
            capital == defined[0].isupper() and _stands_alone(wording, rest)
        ):
            return [*most, defined, rest]
    return [*most, final]


def _stands_alone(wording: Wording, word: str) -> bool:
    patterns = wording.script.speech["list_items"]
    return any(re.fullmatch(pattern, word, re.IGNORECASE) for pattern in patterns)
