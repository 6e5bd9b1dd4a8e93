"""What is said in the recordings that Moonshine is tuned on.

Commands are under half of it, or the model would learn to hear one in every remark.
"""

import re
from random import Random

from tokenizers import Tokenizer

from facilitator.games import GAMES
from facilitator.host import spoken_phrases
from facilitator.host.meaning_model import MEANING
from facilitator.language.examples import examples
from facilitator.language.wake import WAKE
from facilitator.language.words import spelt
from scripts.speech_trials import MANNERS, cases_of

_NAMES = (
    *("Ana", "Ben", "Chloe", "Dev", "Emma", "Frank", "Grace", "Henry", "Ivy", "Jack", "Kate"),
    *("Leo", "Maya", "Nina", "Omar", "Priya", "Rosa", "Sam", "Tom", "Vera", "Will", "Zoe"),
)
_COMMON_WORDS = slice(2000, 7000)  # The sentence encoder numbers its words by how common they are.
_LONGEST = 12


class Lines:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        vocabulary = Tokenizer.from_file(str(MEANING.ensure() / "tokenizer.json")).get_vocab()
        ranked = sorted(vocabulary, key=vocabulary.__getitem__)[_COMMON_WORDS]
        self._words = [each for each in ranked if re.fullmatch("[a-z]{3,}", each)]
        # Only lines with no typing slips, and with whatever punctuation they need.
        said = sorted(
            {each.said for each in examples() if re.fullmatch(r"[A-Za-z ,.?!']+", each.said)}
        )
        words = {each: re.findall("[a-z]+", each.lower()) for each in said}
        said = [each for each in said if all(word in vocabulary for word in words[each])]
        finished = [each for each in said if each[0].isupper() and each[-1] in ".?!"]
        self._sentences = [each for each in finished if len(words[each]) <= _LONGEST]
        self._remarks = [each for each in said if 1 < len(words[each]) <= 3]
        answers, commands, seats = set(), set(), set()
        for case in (case for game in GAMES for case in cases_of(game)):
            answers.update(
                spoken_phrases.answers(case.table, case.table.agenda().question(case.seat))
            )
            commands.update(spoken_phrases.commands(case.table, case.seat))
            seats.update(case.table.seats)
        self._seat = re.compile("|".join(seats))
        self._answers, self._commands = _by_first_word(answers), _by_first_word(commands)

    def one(self) -> str:
        choice = self._chance.choice
        ways = {
            (lambda: self._phrase(self._answers)): 18,
            (lambda: choice([*map(spelt, range(11)), "yes", "no", WAKE, "got it"])): 10,
            self._call: 18,
            self._hesitant: 4,
            (lambda: choice(self._words)): 20,
            (lambda: choice(self._remarks)): 20,
            (lambda: choice(self._sentences)): 10,
        }
        line = self._chance.choices(list(ways), list(ways.values()))[0]()
        line = re.sub(r"\bi\b", "I", self._seat.sub(lambda _: choice(_NAMES), line))
        return line[0].upper() + line[1:] + ("" if line[-1] in ".?!" else ".")

    def _phrase(self, phrases: list[list[str]]) -> str:
        return self._chance.choice(self._chance.choice(phrases))

    def _call(self) -> str:
        named = self._chance.choice(["", "", f"{self._chance.choice(_NAMES)} says "])
        return f"{WAKE}, {named}{self._phrase(self._commands)}"

    def _hesitant(self) -> str:
        words = self._phrase(self._answers)
        manner = self._chance.choice(MANNERS).replace("…", ",")
        return manner.format(words=words, first=words.split()[0])


def _by_first_word(phrases: set[str]) -> list[list[str]]:
    """A move with a hundred choices should be heard no more than one with none."""
    groups: dict[str, list[str]] = {}
    for phrase in sorted(phrases):
        groups.setdefault(phrase.split()[0], []).append(phrase)
    return list(groups.values())
