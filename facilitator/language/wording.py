"""A game's wording, laid over the wording that every table shares."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from random import Random
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined, Template
from pydantic import BaseModel, ConfigDict

from facilitator.engine import Line, Seat, Stock, line
from facilitator.engine.game import AnyGame
from facilitator.engine.offers import QUOTE
from facilitator.engine.prompts import FULLER, SHORTER
from facilitator.language.relations import relation

_LONGEST_REMINDER = 160
_PLAIN_WORD = re.compile(r"[a-z][a-z'’-]*[,.!?]*(?: |$)")


class MoveWording(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: str
    """What a button or an undo calls the move."""
    word: str = ""
    """Its command word, if that is not its name."""
    spoken: str = ""
    """What to say aloud in place of the command word. `{pick}` goes last unless it is placed."""
    confirming: str = ""
    """What a confirmation asks, before the pick, where the label will not do."""
    which: str = ""
    what: str = ""
    """How its pick, and its words, are asked for when they were left out."""
    phrasings: list[str] = []
    """hassil templates. `{number}` and `{pick}` are its choice, and a last `{text}` its words."""
    choices: dict[str, list[str]] = {}
    """For picks that the game names: what each is called, then other ways to say it."""
    unmistakable: bool = False
    """Its phrasings count even when they are written like a line of dialogue."""
    listed: bool = False
    """Its numbers may come as a list, which makes the move once for each."""
    secret: bool = False
    """A line that looks like this move holds a secret, even when the move is not on offer."""


class Term(BaseModel):
    """One of the game's own words, which a player may ask about."""

    model_config = ConfigDict(extra="forbid")

    means: str
    also: list[str] = []
    """Its other names. Plurals need not be listed."""


class Script(BaseModel):
    """The contents of a package's YAML files."""

    model_config = ConfigDict(extra="forbid")

    title: str = ""
    blurb: str = ""
    length: str = ""
    """How long a game takes, such as "30 minutes"."""
    speech: dict[str, list[str]] = {}
    moves: dict[str, MoveWording] = {}
    lines: dict[str, str | list[str]] = {}
    rules: dict[str, str] = {}
    headings: dict[str, str] = {}
    """For a rule, what a list of the rules calls it."""
    phase_rules: dict[str, str] = {}
    overview: str = ""
    """How the game is played, for someone who has read nothing."""
    meanings: dict[str, str] = {}
    """For a question's line, what it is asking for."""
    terms: dict[str, Term] = {}
    sayings: dict[str, list[str]] = {}
    """For a move or a kind of talk, templates of everyday ways to say it."""
    options: dict[str, str] = {}
    buttons: dict[str, str] = {}
    stock: dict[str, list[str]] = {}

    def heading(self, rule: str) -> str:
        return self.headings.get(rule) or rule.replace("_", " ").capitalize()


@dataclass(frozen=True)
class Manner:
    """How an outlet's players give commands, so that hints can match."""

    wake: str | None = None
    """The word that a spoken command starts with. None where commands are typed."""
    shared_input: bool = False
    """Several players use one keyboard or microphone, so a command may need to name its seat."""


class Wording:
    tapped = False
    """Its hints name buttons."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self._jinja = Environment(undefined=StrictUndefined, autoescape=False)
        self._jinja.filters |= {"listed": _listed, "either": _either, "count": _count}
        self._jinja.filters |= {"closed": closed, "duration": _duration, "numbered": _numbered}
        self._jinja.filters |= {"quoted": _quoted, "quoted_sentence": _quoted_sentence}
        self._jinja.filters |= {"brief": _brief, "relation": relation, "sentence": sentence}
        self._jinja.filters |= {"amid": _amid}
        self._templates: dict[str, Template] = {}

    def word(self, move: str) -> str:
        return self.script.moves[move].word or move

    def spoken(self, move: str, rest: str = "") -> str:
        """The words to say for a move, with its pick in place."""
        form = self.script.moves[move].spoken or self.word(move)
        return " ".join(
            (form if "{pick}" in form else form + " {pick}").replace("{pick}", rest).split()
        )

    def label(self, move: str) -> str:
        return self.script.moves[move].label

    def button(self, move: str, asked: Line | None) -> str:
        buttons = self.script.buttons
        return buttons.get(f"{asked and asked.key}.{move}") or buttons.get(move) or self.label(move)

    def stock(self, stock: Stock, chance: Random) -> list[str]:
        """The ready-made words of a topic."""
        facts = {**stock.facts, "any": lambda items: chance.choice(items or [""])}
        sources = self.script.stock[stock.topic] if stock.topic else []
        return [self._template(source).render(facts).strip() for source in sources]

    def choice(self, move: str, pick: int | str) -> str:
        names = self.script.moves[move].choices.get(str(pick))
        return names[0] if names else str(pick)

    def command(
        self,
        manner: Manner,
        move: str,
        pick: int | str | None = None,
        *,
        text: str | None = None,
        by: Seat | None = None,
    ) -> str:
        """How to give a command in this manner. `by` is a seat that is not the one being asked."""
        who = by if manner.shared_input else None
        picked = "" if pick is None else self.choice(move, pick)
        if manner.wake:
            words = self.spoken(move, f"{picked} {text or ''}")
            return f'"{manner.wake}, {f"{who} says " if who else ""}{words}"'
        by_name = move in self.script.speech["typed_by_name"]
        words = f"{self.word(move)} {picked}".rstrip() if by_name else self.spoken(move, picked)
        return f'"{": ".join(filter(None, (who, words, text)))}"'

    def usage(self, manner: Manner, offer: Mapping[str, Any], by: Seat | None = None) -> str:
        """A command with all that it could pick, as in "bid 1 to 3"."""
        told_aloud = offer["told"] and manner.wake
        (words,) = self.script.speech["own_words" if manner.wake else "own_words_typed"]
        text = words if offer["words"] and not told_aloud else None
        return self.command(manner, offer["move"], self.picks(offer) or None, text=text, by=by)

    def picks(self, offer: Mapping[str, Any]) -> str:
        names = [self.choice(offer["move"], pick) for pick in offer["among"]]
        counted = len(names) > 2 and isinstance(offer["among"][0], int)
        return f"{min(offer['among'])} to {max(offer['among'])}" if counted else _either(names)

    def render(self, line: Line, manner: Manner) -> str:
        """A line in words. Players' text only ever fills a template, and is never read as one."""
        variants = self.script.lines[line.key]
        source = variants if isinstance(variants, str) else variants[line.variant % len(variants)]
        (verb,) = self.script.speech["to_tap" if self.tapped else "to_say"]
        helpers = {
            "spoken": manner.wake is not None,
            "shared_input": manner.shared_input,
            "said_before": line.variant > 0,
            "tapped": self.tapped,
            QUOTE: None,
            "verb": verb,
            "say": partial(self.command, manner),
            "do": lambda *args, **kwargs: f"{verb} {self.command(manner, *args, **kwargs)}",
            "usage": partial(self.usage, manner),
            "picks": self.picks,
            "render": lambda key, **facts: self.render(Line(key, facts), manner),
            "label": self.label,
            "choice": self.choice,
            "script": self.script,
        }
        text = self._template(source).render({**helpers, **line.facts}).strip()
        if SHORTER in line.facts:
            return re.sub(self.script.speech["closing_hints"][0], "", text)
        if FULLER in line.facts:
            ways = Line("your_answers", {"seat": line.facts["seat"], "offers": line.facts[FULLER]})
            return f"{text} {self.render(ways, manner)}"
        return text

    def _template(self, source: str) -> Template:
        if source not in self._templates:
            self._templates[source] = self._jinja.from_string(source)
        return self._templates[source]


@cache
def wording_for(game: AnyGame | None) -> Wording:
    """With no game, only the wording that all tables share."""
    merged: dict[str, Any] = {}
    for package in [__package__, *([game.package] if game else [])]:
        for section, entries in _sections(package):
            laid_over = isinstance(entries, dict) and section in merged
            merged[section] = merged[section] | entries if laid_over else entries
    return Wording(Script.model_validate(merged))


@cache
def _sections(package: str) -> list[tuple[str, Any]]:
    # The base loader reads every value as text, so "yes", "no" and "off" stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return [
        section
        for file in sorted(files(package).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".yaml")
        for section in yaml.load(file.read_text(encoding="utf-8"), loader).items()
    ]


def _listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def _either(items: Iterable[object]) -> str:
    return _listed(items, "or")


def _numbered(items: Iterable[object]) -> str:
    return "; ".join(f"{number}, {item}" for number, item in enumerate(items, 1))


def _count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def _duration(seconds: int) -> str:
    """In the largest unit of which there are at least two."""
    units = [(86400, "day"), (3600, "hour"), (60, "minute")]
    size, unit = next((each for each in units if seconds >= 2 * each[0]), (1, "second"))
    return _count(round(seconds / size), unit)


def _quoted(text: str) -> str:
    """For the middle of a sentence, so without a full stop of its own."""
    return f"“{text.rstrip('.') or text}”"


def _quoted_sentence(text: str) -> str:
    return f"“{closed(text)}”"


def _brief(text: str) -> str:
    """Enough of a player's words to bring the rest to mind."""
    text = " ".join(text.split())
    if len(text) <= _LONGEST_REMINDER:
        return text
    return text[:_LONGEST_REMINDER].rsplit(" ", 1)[0] + "…"


def closed(text: str) -> str:
    """A player's words, with a full stop unless they brought their own."""
    return text if text.endswith(tuple(".!?…\"”'’")) else f"{text}."


def sentence(text: str) -> str:
    return closed(with_a_capital(text))


def with_a_capital(text: str) -> str:
    """A first word such as "iPods" or an address is left alone."""
    return text[0].upper() + text[1:] if _PLAIN_WORD.match(text) else text


def _amid(place: str) -> str:
    """ "Among ferns", but "in a desert"."""
    one = place.lower().startswith(("a ", "an ", "the "))
    return f"{'in' if one else 'among'} {place}"


def worded(key: str, /, **facts: object) -> str:
    """A line that belongs to no game."""
    return wording_for(None).render(line(key, **facts), Manner())
