"""The journey and its epilogues as a story: a chapter for each card, spoken by its characters."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from facilitator.engine import Line, Seat, line
from facilitator.engine.keepsake import Block, Direction, Heading, Prose, Speech, Words
from facilitator.engine.narration import is_narration
from facilitator.engine.talk import OVERHEARD
from facilitator.games.serpentine import friends, memory, noticing, story
from facilitator.games.serpentine.attempt import Challenge
from facilitator.games.serpentine.cards import PACK, Suit
from facilitator.games.serpentine.state import SerpentineState
from facilitator.games.serpentine.world import Prompt

OPENINGS = ("new_denizen", "denizen", "archetype", "maze_itself", "wonder", "crisis")
_AS_SAID = ("foreshadowed", "new_terrain", "door_made", "girl_passes")
_OUTCOMES = ("succeeded", "failed", "refused", "rescued")
_LAST_WORDS = (story.THEIR_LINE, story.HER_LINE)
_SPOKEN = (None, "tell_feeling", *story.IN_CHARACTER)
"""What is told in answer to any other question is narration."""
_ABOUT_EVERYONE = ("tell_denizens", "tell_meaning")
_IN_CHORUS = (Challenge.MONARCH_DIAMONDS, Challenge.LOVED_ONE_DIAMONDS, Challenge.LOVED_ONE_SPADES)
"""In these the Denizens speak as onlookers, and not as the Archetype."""
_CARDS = {card.name: card for card in PACK}
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMrs\.)\s+|[\"“”\n]")
_TITLE_WORDS = range(3, 8)


def journey(state: SerpentineState, told: Sequence[Line]) -> Iterator[Block]:
    starts = [at for at, each in enumerate(told) if each.key in OPENINGS]
    narrator = _Narrator(state)
    for start, end in zip([0, *starts], [*starts, len(told)], strict=True):
        yield from narrator.chapter(told[start:end])


def epilogues(state: SerpentineState, told: Sequence[Line]) -> Iterator[Block]:
    narrator = _Narrator(state)
    for each in _by_archetype(told):
        yield from narrator.blocks(each)


def _by_archetype(ending: Sequence[Line]) -> list[Line]:
    """Her last words with an Archetype come before its outcome, and belong under it."""
    ordered: list[Line] = []
    facing: list[Line] = []
    for told in ending:
        if told.facts.get("about") in _LAST_WORDS:
            facing.append(told)
        elif told.key == "outcome":
            ordered, facing = [*ordered, told, *facing], []
        else:
            ordered.append(told)
    return [*ordered, *facing]


class _Narrator:
    """Follows who is playing the Girl and whom she is facing, as the story goes by."""

    def __init__(self, state: SerpentineState) -> None:
        self._state = state
        self._girl: Seat | None = None
        self._facing: str | None = None
        """None in a Scene of Wonder, where each Denizen has a part of their own."""
        self._challenge: str | None = None
        self._voices: dict[Seat, str | None] = {}
        """Who has spoken in a Scene of Wonder, and the name that they gave."""
        self._spoken: list[str] = []
        self._last_about: str | None = None
        self._met: Counter[str] = Counter()

    def chapter(self, told: Sequence[Line]) -> Iterator[Block]:
        if told and told[0].key == "new_denizen" and self._is_unnamed(told[0]):
            return  # The game ended as it appeared.
        if told and told[0].key in OPENINGS:
            yield from self._opening(told[0], told[1:])
        for each in told:
            yield from self.blocks(each)

    def blocks(self, told: Line) -> Iterator[Block]:
        state, key, facts = self._state, told.key, told.facts
        if key == "said":
            yield from self._said(told)
        elif key == OVERHEARD:
            yield Prose(facts["text"])
        elif key == "maze_begins":
            self._girl = facts["girl"]
            yield Direction(line("tale_maze_begins", girl=self._girl, terrain=state.terrains[0]))
        elif key == "challenge_set":
            self._challenge = facts["challenge"]
            self._facing = memory.MAZE if facts.get("who") == memory.MAZE else self._facing
            # A Motif that has since been changed is not brought back.
            motif = facts["motif"] if facts["motif"] in state.world.all(Prompt.MOTIF) else None
            yield Direction(Line(key, {**facts, **self._them, "motif": motif}))
        elif key in _OUTCOMES:
            yield Direction(line(f"tale_{key}", challenge=self._challenge, **self._them))
        elif key == "outcome":
            self._facing = facts["who"]
            yield Heading(line("tale_portrait", **self._them), minor=True)
            yield Direction(line("tale_outcome", **facts))
        elif key == "part_2_ends":
            yield Direction(line("tale_part_2_ends", **facts))
        elif key == "motif_destroyed" and facts["motif"] in state.world.all(Prompt.MOTIF):
            yield Direction(line("tale_ruin", **facts))
        elif key == "renamed":
            yield from self._renaming(told)
        elif key == "now_stands":
            yield from self._standing(told)
        elif key in _AS_SAID:
            self._girl = facts["seat"] if key == "girl_passes" else self._girl
            yield Direction(told)

    @property
    def _them(self) -> dict[str, str | None]:
        return memory.title(self._state, self._facing or memory.MAZE)

    def _is_unnamed(self, opening: Line) -> bool:
        return not self._state.denizens[_CARDS[opening.facts["card"]].rank].traits

    def _opening(self, opening: Line, rest: Sequence[Line]) -> Iterator[Block]:
        card = _CARDS.get(opening.facts.get("card", ""))
        self._facing = memory.subject_of(card) if card and opening.key != "wonder" else None
        hearts = card and card.suit is Suit.HEARTS and not card.archetype
        self._challenge, self._voices = "friendship" if hearts else None, {}
        self._met[self._facing or opening.key] += 1
        facts = {"kind": opening.key, "times": self._met[self._facing or opening.key], **self._them}
        note = next((each.facts["text"] for each in rest if each.key == "noted"), None)
        yield Heading(line("tale_chapter", note=note, words=_motto(rest), **facts), minor=True)
        yield Direction(line("tale_opening", **facts))

    def _said(self, told: Line) -> Iterator[Block]:
        about, seat, text = told.facts.get("about"), told.facts["seat"], told.facts["text"]
        if about in _ABOUT_EVERYONE and self._last_about not in _ABOUT_EVERYONE:
            self._last_about = about
            yield Heading(line("tale_afterwards"), minor=True)
        if about not in _SPOKEN:
            yield Direction(line("tale_asked", asked=about))
            yield Prose(text)
            return
        if about == "tell_feeling" and self._last_about != about:
            yield Direction(line("tale_asked", asked=about))
        self._last_about = about
        hers = about == story.HER_LINE if about in _LAST_WORDS else seat == self._girl
        facing = None if self._challenge in _IN_CHORUS else self._facing
        who = memory.GIRL if hers else told.facts.get("who") or facing
        self._spoken.append(text)
        if about != "tell_feeling" and is_narration(
            text, (who and memory.name(self._state, who)) or ""
        ):
            yield Prose(text)
        elif who:
            yield Speech(line("tale_speaker", **memory.title(self._state, who)), text, True)
        else:
            yield Speech(self._voice(seat, text), text, in_character=True)

    def _voice(self, seat: Seat, text: str) -> Words:
        name = self._voices[seat] = noticing.own_name(text) or self._voices.get(seat)
        return name or line("tale_voice", place=[*self._voices].index(seat))

    def _renaming(self, told: Line) -> Iterator[Block]:
        """Lines are credited to the last name, so an earlier one matters only if it was spoken."""
        if (was := told.facts["name"]) and any(was in text for text in self._spoken):
            yield Direction(line("tale_renamed", was=was, name=told.facts["text"]))

    def _standing(self, told: Line) -> Iterator[Block]:
        """It is told under the Denizen's present name, since an earlier one may be struck."""
        state = self._state
        names = {rank: friends.name(state, rank) for rank in state.denizens}
        name = names.get(told.facts.get("rank", 0), told.facts["name"])
        if name in names.values():
            yield Direction(line("tale_stands", name=name, standing=told.facts["standing"]))


def _motto(told: Sequence[Line]) -> str | None:
    """The fullest sentence of a chapter that is short enough to head it."""
    texts = (each.facts["text"] for each in told if each.key in ("said", OVERHEARD))
    sentences = (each.strip(" ,;:") for text in texts for each in _SENTENCE_END.split(text))
    short = (each for each in sentences if len(each.split()) in _TITLE_WORDS)
    return max(short, key=len, default=None)
