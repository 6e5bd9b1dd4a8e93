"""Which moves a line could begin with. This is the only module that knows hassil."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from hassil import Intents, SlotList, TextSlotList, WildcardSlotList, parse_sentence, recognize_all
from hassil.sample import sample_sentence

from facilitator.language import words
from facilitator.language.wording import Wording
from facilitator.language.words import Phrase

LONGEST_COMMAND = 14
LONGEST_PICK = 6


@dataclass(frozen=True)
class Match:
    move: str
    pick: Phrase | None
    length: int
    """How many words it used."""
    then_text: bool
    """The phrasing goes on with the player's own words."""
    slash_only: bool


class Phrasebook:
    def __init__(self, wording: Wording) -> None:
        lead_in = "|".join(wording.script.speech["lead_in"])
        intents = {
            move: {"data": list(_templates(wording, move, f"[({lead_in}) ]"))}
            for move in wording.script.moves
        }
        self._intents = Intents.from_dict({"language": "en", "intents": intents})

    def matches(self, line: Phrase, is_pick: Callable[[Phrase], bool]) -> list[Match]:
        """Every way to read the start of a line, longest first."""
        head = line[:LONGEST_COMMAND]
        # hassil has its own ideas about punctuation and scripts, so it sees only plain words.
        plain = [key if key.isascii() and key.isalpha() else f"w{i}" for i, key in enumerate(head)]
        spans = {
            " ".join(plain[start:end]): head[start:end]
            for start in range(len(head))
            for end in range(start + 1, min(start + LONGEST_PICK, len(head)) + 1)
        }
        numbers = [text for text, span in spans.items() if words.is_numeric(span)]
        picks = [text for text, span in spans.items() if is_pick(span)]
        lists: dict[str, SlotList] = {
            "number": TextSlotList.from_strings(numbers, allow_template=False),
            "pick": TextSlotList.from_strings([*picks, *numbers], allow_template=False),
            "rest": WildcardSlotList(name="rest"),
        }
        found: dict[Match, None] = {}
        for result in recognize_all(" ".join(plain), self._intents, slot_lists=lists):
            values = {name: str(entity.value) for name, entity in result.entities.items()}
            rest = values.pop("rest", "").split()
            length = len(plain) - len(rest)
            if plain[length:] == rest:  # or the wildcard began in the middle of a word
                pick = next((spans[value] for value in values.values()), None)
                flags = result.intent_metadata or {}
                found[Match(result.intent.name, pick, length, **flags)] = None
        return sorted(found, key=lambda match: -match.length)


@cache
def phrasebook_for(wording: Wording) -> Phrasebook:
    return Phrasebook(wording)


def samples(wording: Wording, move: str) -> list[str]:
    """Every sentence that a move's phrasings stand for, with its slots left in place."""
    return [each for template in wording.script.moves[move].phrasings for each in _expand(template)]


def _expand(template: str) -> list[str]:
    sentences = sample_sentence(parse_sentence(template), expand_lists=False)
    return [" ".join(sentence.split()) for sentence in sentences]


def _templates(wording: Wording, move: str, lead_in: str) -> Iterator[dict[str, Any]]:
    def block(heads: list[str], *, then_text: bool = False, slash_only: bool = False) -> Any:
        sentences = [f"{lead_in}({head}){rest}" for head in heads for rest in ("", " {rest}")]
        metadata = {"then_text": then_text, "slash_only": slash_only}
        # hassil passes over a block at once if the line has none of its keywords.
        keywords = {word for head in heads for each in _expand(head) for word in each.split()}
        return {"sentences": sentences, "metadata": metadata, "required_keywords": list(keywords)}

    own = wording.script.moves[move]
    names = dict.fromkeys(each.replace("_", " ") for each in (wording.word(move), move))
    worded = [each.removesuffix(" {text}") for each in own.phrasings if each.endswith(" {text}")]
    plain = [each for each in own.phrasings if not each.endswith(" {text}")]
    yield block([next(iter(names)), *plain])
    yield block([f"{name}[ {{pick}}]" for name in names], slash_only=True)
    if worded:
        yield block(worded, then_text=True)
