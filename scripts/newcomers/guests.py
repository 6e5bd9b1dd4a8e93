"""Four guests who have read nothing. They answer what they are asked, and take what is offered."""

import re
from collections import Counter
from itertools import cycle
from statistics import median

from facilitator.language.menu import Entry
from scripts.newcomers.channels import GUESTS
from tests.players import Players

OWN_ANSWERS = 2
"""After so many, a guest lets the referee finish their character, if it can."""
UNHURRIED_MOVES = 40
"""After so many moves of play, they make for the ending."""
MOST_MOVES = 400

_SET_UP = ("casting", "qualities", "profiles", "connecting", "family", "archetypes")
_WORDS = {
    "ask_name": ("Rex", "Dolores", "Blake", "Mona"),
    "ask_traits": (
        "vain, rich, sly",
        "greedy, nosy, tearful",
        "loyal, smug, lazy",
        "shy, kind, odd",
    ),
    "ask_qualities": ("Baker, Poet", "Hiker, Vet", "Dancer, Gamer", "Sailor, Gardener"),
    "ask_relative": ("aunt", "grandfather", "cousin", "sister"),
    "ask_motif": ("moths", "clocks", "keys", "lanterns"),
    "ask_hope": ("patience", "nerve", "wit", "calm"),
    "ask_fear": ("spite", "greed", "pride", "envy"),
}
_LABELS = [f"{a} {b}" for a in ("Old", "Tall", "Grey", "Quiet") for b in ("Moth", "Pike", "Owl")]
_STORY = (
    "The rain has stopped, and somebody is singing in the garden.",
    "There is a letter under the door, with no name on it.",
    "A bell rings twice on the far side of the hill.",
)
_QUOTED = re.compile("|".join(re.escape(each.rstrip(".")) for each in _STORY))
"""A prompt may remind the table of its own story, which is not counted."""


class Guests:
    def __init__(self, game, channel):
        self._game, self._channel, self._players = game, channel, Players(game)
        self._labels, self._story = cycle(_LABELS), cycle(_STORY)
        self._answered, self._asked = Counter(), set()
        self._turns, self._prompts = [], []

    def reach_the_story(self):
        self._set_up()
        return {"words": self._channel.words_aloud, "inputs": max(self._inputs())}

    def play(self):
        """The evening's figures."""
        figures = self.reach_the_story()
        if self._game == "soap" and self._channel.takes_afterthoughts:
            figures |= self._contest_and_claim()
        for made in range(MOST_MOVES):
            self._settle()
            if self._channel.table.over:
                return figures | {"turn": median(self._turns), "prompt": median(self._prompts)}
            self._move(hurried=made >= UNHURRIED_MOVES)
        raise RuntimeError(f"No end to the game: {self._channel.table.agenda().questions}")

    def _inputs(self):
        return [self._channel.inputs[guest] for guest in GUESTS]

    def _settle(self):
        while not self._channel.table.over and self._channel.attend():
            pass

    def _set_up(self):
        for _ in range(MOST_MOVES):
            self._settle()
            if (table := self._channel.table).phase not in _SET_UP:
                return
            questions = table.agenda().questions
            open_to_all = [q for q in questions if q.line.key in ("ask_deal", "ask_space")]
            # What any one of them may answer falls to whoever has done least.
            question = min(
                open_to_all, key=lambda q: self._channel.inputs[q.seat], default=questions[0]
            )
            self._answer_in_set_up(question)
        raise RuntimeError(f"No end to the set-up: {question}")

    def _answer_in_set_up(self, question):
        seat, offers = question.seat, {offer.move: offer for offer in question.offers}
        # Serpentine's short cut would answer for everyone.
        tired = self._answered[seat] >= OWN_ANSWERS and self._game != "serpentine"
        offer = (tired and offers.get("quick")) or question.offers[0]
        own = _WORDS.get(question.line.key)
        self._answered[seat] += 1
        text = own[GUESTS.index(seat)] if own and offer.text else self._words(offer)
        self._channel.make(Entry(offer, offer.picks[0]), text)

    def _words(self, offer):
        if offer.text is None:
            return None
        return next(self._story if offer.text.told else self._labels)

    def _move(self, *, hurried):
        table = self._channel.table
        question = table.agenda().questions[0]
        if question.line.key in self._asked:
            self._prompts.append(len(_QUOTED.sub("", self._channel.prompt(question)).split()))
        self._asked.add(question.line.key)
        entry = self._players.choose(table)
        if not hurried and entry.offer not in question.offers:
            entry = Entry(question.offers[0], question.offers[0].picks[0])
        before = sum(self._inputs())
        self._channel.make(entry, self._words(entry.offer))
        if entry.offer.text and entry.offer.text.told:
            self._turns.append(sum(self._inputs()) - before)

    def _contest_and_claim(self):
        """The inputs that follow a sentence, until what it implies is on the table."""
        while self._channel.table.phase == "opening":
            self._tell(next(self._story))
        claimant = self._tell("Rex, vain as ever, admires himself in the silver.")
        claim = self._take_up(claimant, ["claim vain"])
        earned = self._channel.table.play.state.cast[claimant].tokens > 2
        author = self._tell("Dolores shoves Blake off the pier.")
        contest = self._take_up(author, ["against Cy", "bid 1"])
        if self._channel.table.agenda().asked != ["Cy"] or not earned:
            raise RuntimeError(f"No contest or no claim: {self._channel.table.agenda().questions}")
        return {"claim": claim, "contest": contest}

    def _tell(self, sentence):
        self._settle()
        question = self._channel.table.agenda().questions[0]
        self._channel.make(Entry(question.story(), None), sentence)
        return question.seat

    def _take_up(self, seat, commands):
        before = sum(self._inputs())
        hinted = getattr(self._channel.table.agenda(), "hinted", ())
        if offer := next((each for each in hinted if each.seat == seat), None):
            self._channel.make(Entry(offer, offer.presumed), None)
        else:
            for command in commands:
                self._channel.answer(seat, command)
        return sum(self._inputs()) - before
