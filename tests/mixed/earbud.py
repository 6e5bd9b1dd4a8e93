"""A player who has only their voice and the earbud."""

import re
from itertools import cycle

from facilitator.host import spoken_phrases
from facilitator.language.words import spelt
from tests.speaker.vosk_form import holds
from tests.voices import VOICES

LISTENING = "Referee, I'm listening."


def awaited(table):
    """The seat that the loudspeaker has just sent the earbud to."""
    asked = re.match(r"Earbud to (\w+)\.", table.loudspeaker.lines[-1])
    return asked and asked[1]


def menu(table):
    """What the earbud has just offered: each number, by what it stands for."""
    options = re.findall(r"(?<=[.?]) (\d+), (.+?)\.", table.earbud.lines[-1])
    return {name: int(number) for number, name in options}


def choose(table, name):
    table.say(str(menu(table)[name]))
    table.say(*["Yes."] * table.earbud.lines[-1].endswith("Is that right?"))


class Wearer:
    """They know only what they have heard. When misheard, they try again in another voice."""

    def __init__(self, table, secrets=()):
        self._table, self._secrets = table, cycle(secrets)
        self._voices = cycle(VOICES)
        self._voice, self._said, self._meant = next(self._voices), None, None
        self._dealt_with = 0
        """How many of the earbud's lines. A choice that is taken gets only a chime."""

    def attend(self):
        """Answers the earbud, if it wants anything. Returns whether it did."""
        table = self._table
        heard = table.last_output.lines[-1]
        if table.last_output is table.loudspeaker:
            said = LISTENING if awaited(table) else None
        elif len(table.earbud.lines) == self._dealt_with:
            said = None
        elif "whisper it into" in heard:
            said = self._meant = next(self._secrets)
        elif heard.startswith("Say it again"):
            said = self._meant
        elif options := menu(table):
            self._meant = "yes" if "yes" in options else min(options)
            both = "two numbers" in heard and self._meant != "Choose for me"
            picks = sorted(options)[:2] if both else [self._meant]
            said = f"{' and '.join(spelt(options[each]) for each in picks).capitalize()}."
        elif heard.endswith("Is that right?"):
            said = "Yes." if holds(heard, self._meant) else "No."
        else:
            said = self._said if "once more" in heard else "Yes." if "Yes or no." in heard else None
        if said:
            self._say(said)
        return bool(said)

    def take(self, entry):
        words = spoken_phrases.spoken(self._table.room.wording, entry)
        first = self._table.loudspeaker.lines[-1].startswith(entry.offer.seat)
        self._say(f"Referee, {'' if first else f'{entry.offer.seat} says '}{words}.")

    def _say(self, words):
        before = len(self._table.earbud.lines)
        revision = self._table.table.snapshot.revision
        self._said = words
        self._table.say(words, voice=self._voice)
        moved = self._table.table.snapshot.revision != revision
        answered = len(self._table.earbud.lines) > before
        if moved and not answered:
            self._dealt_with = before
        misheard = words == "No." or "once more" in self._table.last_output.lines[-1]
        if misheard or not (moved or answered):
            self._voice = next(self._voices)
