"""Measures the speaker's listening path. docs/speaker.md gives the method and the figures.

    python -m scripts.benchmark_speech RECORDINGS [--engine vosk] [--limit 20] [--only digits]

RECORDINGS holds wake-computer/, unrelated-talk/, digits/ and kitchen.opus.
"""

import argparse
import os
import resource
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from random import Random

import numpy as np

from facilitator.channels.speaker import phrases
from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.reading import Addressed, read
from facilitator.channels.speaker.recordings import in_chunks, overhear, report, scratch_table
from facilitator.channels.speaker.speaker import ROUTE
from facilitator.channels.speaker.wake import WAKE, WakeWord
from facilitator.engine import Move
from facilitator.engine.table import Table
from facilitator.games import GAMES
from facilitator.host import Room
from facilitator.language import menu, words
from facilitator.speech.audio import RATE, read_audio
from facilitator.speech.listener import Listener
from tests.players import NAMES
from tests.voices import VOICES, speak

STORIES = Path(__file__).with_name("benchmark_stories.txt")
REPORTED_VOICES = ("john", "norman", "cori")
TUNING_PEOPLE = ("george", "jackson", "lucas")
MEASURES = ("talk", "noise", "wake", "digits", "commands", "stories")

NOISE_DB = 12
REVERBERATION_SECONDS = 0.4
GAMES_SAMPLED, MOVES_SAMPLED = 4, 300


@dataclass(frozen=True)
class Case:
    room: Room
    table: Table
    seat: str
    words: str
    bare: bool

    def enter(self):
        self.room.table = self.table
        return self.room

    def utterance(self):
        named = "" if self.seat == self.table.agenda().asked[0] else f"{self.seat} says "
        return self.words.capitalize() if self.bare else f"{WAKE}, {named}{self.words}"


def cases_of(game):
    """Each command that random play comes upon, in the first position that offers it."""
    found = {}
    for seed in range(GAMES_SAMPLED):
        room, chance = scratch_table(game, NAMES), Random(seed)
        for _ in range(MOVES_SAMPLED):
            agenda = room.table.agenda()
            if not agenda.questions:
                break
            asked = agenda.questions[0]
            sayable = [o for o in agenda.offers if not o.private and (not o.text or o.text.told)]
            for offer in sayable:
                said = phrases.spoken(room.wording, chance.choice(menu.entries([offer])))
                bare = offer in asked.offers and not asked.story()
                if (offer.move, bare) not in found and read(room, offer.seat, said).allowed:
                    found[offer.move, bare] = Case(room, room.table, offer.seat, said, bare)
            offer = chance.choice(sayable)
            room.tap(Move(offer.seat, offer.move, chance.choice(offer.picks)), ROUTE)
    return list(found.values())


def table_cases(case):
    """The commands that every table has."""
    moves = ("help", "repeat", "why", "status", "recap", "undo", "idea", "slower", "faster", "end")
    seat = case.table.agenda().asked[0]
    return [replace(case, seat=seat, words=case.room.wording.spoken(m), bare=False) for m in moves]


class Paced:
    """Gives chunks, and keeps the time as if each had arrived from a microphone."""

    def __init__(self, chunks):
        self._chunks = chunks
        self.sound = self.work = self.backlog = self._clock = 0.0

    def __iter__(self):
        for chunk in self._chunks:
            self.sound += len(chunk) / RATE
            self.backlog = max(self.backlog, self._clock - self.sound)
            self._clock, self._since = max(self._clock, self.sound), time.perf_counter()
            yield chunk
            self.work += self.now - self._clock
            self._clock = self.now

    @property
    def now(self):
        return self._clock + time.perf_counter() - self._since


class Benchmark:
    def __init__(self, arguments):
        self.folder, self.limit, self.tuning = arguments.recordings, arguments.limit, arguments.tune
        self.minutes = arguments.minutes
        self.voices = VOICES if self.tuning else REPORTED_VOICES
        self.hearing = Hearing.load(arguments.engine, WAKE, print)

    def sample(self, items):
        return Random(0).sample(items, min(len(items), self.limit or len(items)))

    def files(self, name):
        return sorted((self.folder / name).iterdir())

    @cached_property
    def cases(self):
        by_game = [cases_of(game) for game in GAMES]
        return [*(case for cases in by_game for case in cases), *table_cases(by_game[0][-1])]

    @cached_property
    def kitchen(self):
        return read_audio(self.folder / "kitchen.opus")

    def moves_in(self, case, chunks):
        """With the window for bare answers held open, which is harsher than any real table."""
        for text, meant in overhear(case.enter(), self.hearing, chunks, just_asked=True):
            yield text, meant if isinstance(meant, Addressed) and meant.allowed else None

    def triggered(self, case, chunks):
        found = [(text, meant.words) for text, meant in self.moves_in(case, chunks) if meant]
        for text, command in found:
            print(f"  triggered: {text!r} as {command!r}")
        return len(found)

    @cached_property
    def bidding(self):
        """A question that bare numbers and short words both answer."""
        return next(case for case in cases_of("soap") if case.bare and case.words == "yield")

    def in_a_room(self, audio, chance):
        """A decaying tail with half the direct sound's energy, then kitchen noise."""
        length = round(REVERBERATION_SECONDS * RATE)
        response = chance.normal(size=length) * 10 ** (-3 * np.arange(length) / length)
        response *= np.sqrt(0.5 / np.sum(response**2))
        response[0] = 1
        wet = np.convolve(audio, response)
        start = chance.integers(len(self.kitchen) - len(wet))
        noise = self.kitchen[start : start + len(wet)]
        mixed = wet + noise * np.std(wet) / np.std(noise) / 10 ** (NOISE_DB / 20)
        return (0.7 * mixed / np.abs(mixed).max()).astype(np.float32)

    def commands(self):
        trials = self.sample([(case, voice) for case in self.cases for voice in self.voices])
        tallies, delays = {"clean": Counter(), "room": Counter()}, []
        chance = np.random.default_rng(0)
        for case, voice in trials:
            clean = speak(case.utterance(), voice)
            wanted = read(case.enter(), case.seat, case.words).moves
            for name, audio in (("clean", clean), ("room", self.in_a_room(clean, chance))):
                paced = Paced(in_chunks(audio))
                found = [(text, meant, paced.now) for text, meant in self.moves_in(case, paced)]
                made = [(meant.moves, at) for _, meant, at in found if meant]
                right = [moves for moves, _ in made] == [wanted]
                outcome = "right" if right else "wrong" if made else "missed"
                tallies[name][outcome] += 1
                if right and name == "clean":
                    delays.append(made[0][1] - end_of_speech(clean))
                if not right:
                    texts = [text for text, *_ in found]
                    print(f"  {outcome}, {name}, {voice}: {case.utterance()!r} as {texts}")
        yield f"synthetic {self.voices}, {len(trials)} trials of {len(self.cases)} commands"
        yield from (f"{name}: {dict(tally)}" for name, tally in tallies.items())
        median, slow = np.percentile(delays, [50, 95])
        yield f"end of speech to chime: median {median:.2f} s, p95 {slow:.2f} s"

    def stories(self):
        stories = self.sample(STORIES.read_text(encoding="utf-8").splitlines())
        trials = zip(stories, cycle(self.voices), cycle(self.cases), strict=False)
        moves = sum(self.triggered(case, in_chunks(speak(*told))) for *told, case in trials)
        yield f"synthetic {self.voices}: {moves} moves from {len(stories)} sentences"

    def wake(self):
        hearing = replace(self.hearing, wake=WakeWord("computer"))
        files, room = self.sample(self.files("wake-computer")), scratch_table("soap", NAMES)
        missed = [r for file in files if not (r := report(room, hearing, str(file)))["woke"]]
        yield f"human: {len(files) - len(missed)} of {len(files)}"
        yield f"the misses were heard as {[each['heard'] for each in missed]}"

    def digits(self):
        """No game offers all ten at once, so they are given to the recogniser and its repair."""
        digits = [words.spelt(digit) for digit in range(10)]
        people = [
            file
            for file in self.files("digits")
            if any(name in file.name for name in TUNING_PEOPLE) == self.tuning
        ]
        tally = Counter()
        for file in self.sample(people):
            listener, found = Listener(self.hearing.recogniser), []
            for chunk in in_chunks(read_audio(file)):
                for heard in listener.feed(chunk, lambda _: digits):
                    number = words.number(words.phrase(heard.text))
                    if number is None and words.phrase(heard.text):
                        repaired = self.hearing.repair(heard, heard.text, digits)
                        number = repaired and digits.index(repaired)
                    found += [] if number is None else [number]
            tally["right" if found == [int(file.name[0])] else "wrong" if found else "missed"] += 1
        yield f"human: {dict(tally)} of {tally.total()}"

    def noise(self):
        noise = self.kitchen[: round(self.minutes * 60 * RATE)]
        moves = self.triggered(self.bidding, in_chunks(noise))
        yield f"{moves} moves from {len(noise) / RATE / 60:.1f} minutes of kitchen"

    def talk(self):
        """One unbroken stream, which goes round the recordings until the time is up."""
        peaks, played = [], []

        def stream():
            for file in cycle(self.files("unrelated-talk")):
                if paced.sound >= self.minutes * 60:
                    return
                played.append(file)
                yield from in_chunks(read_audio(file))
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)

        paced = Paced(stream())
        moves = self.triggered(self.bidding, paced)
        yield f"human: {moves} moves from {len(set(played))} recordings, {paced.sound / 60:.0f} min"
        yield f"{paced.work / paced.sound:.2f} of real time, at most {paced.backlog:.1f} s behind"
        quarters = list(islice(reversed(peaks), 0, None, max(len(peaks) // 4, 1)))[:4]
        yield f"peak memory in MB after each quarter: {quarters[::-1]}"


def end_of_speech(audio):
    """In seconds from the start of `in_chunks`, which leads with 0.3 s of quiet."""
    return 0.3 + np.flatnonzero(np.abs(audio) > 0.02)[-1] / RATE


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--engine", default="whisper", help="whisper or vosk")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--limit", type=int, help="the most trials for each measure")
    parser.add_argument("--minutes", type=float, default=60, help="of talk, and of noise at most")
    parser.add_argument("--tune", action="store_true", help="use the voices kept for tuning")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments)
    for measure in arguments.only:
        for result in getattr(benchmark, measure)():
            print(f"{measure}: {result}", flush=True)
        engine, load = benchmark.hearing.recogniser.name, os.getloadavg()[0]
        print(f"{measure}: with {engine}, {os.cpu_count()} cores, load {load:.1f}", flush=True)


if __name__ == "__main__":
    main()
