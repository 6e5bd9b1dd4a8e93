"""Players for the tests that take every game through a real channel to its end."""

from itertools import count
from random import Random

from facilitator.language.menu import Entry
from tests.harness import entrant_for

NAMES = ["Tiger", "Falcon", "Panda"]
SECRET = "hush"


class Players:
    """They answer the first open question, and now and then do something unasked."""

    def __init__(self, game, *, can_write=True):
        self.entrant = entrant_for(game)
        self._can_write = can_write
        self._chance = Random(1)
        self._fresh = count(1)
        self.secrets = {}
        """Each private text, with its writer."""

    def choose(self, table):
        agenda = table.agenda()
        question = agenda.questions[0]
        answers = [offer for offer in question.offers if self._possible(offer)]
        asides = [offer for offer in agenda.allowed if self._possible(offer)]
        wanted = [o for move in self.entrant.brisk for o in (*answers, *asides) if o.move == move]
        offer = (wanted or answers)[0]
        if not wanted and self._chance.random() < 0.35:
            offer = self._chance.choice(answers)
        return Entry(offer, self._chance.choice(offer.picks))

    def words(self, offer):
        text = f"{SECRET if offer.private else 'tale'}{next(self._fresh)}x"
        if offer.private:
            self.secrets[text] = offer.seat
        return text

    def line(self, entry, wording):
        typed = entry.typed(wording)
        return typed.replace("{text}", self.words(entry.offer)) if entry.offer.text else typed

    def _possible(self, offer):
        return self._can_write or offer.text is None or offer.text.told
