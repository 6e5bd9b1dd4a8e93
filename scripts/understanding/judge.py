"""Tries a line at a real room, and judges it by what became of the table."""

import re
import time
from dataclasses import dataclass, replace
from enum import StrEnum
from fnmatch import fnmatch
from typing import Any

from facilitator.engine import Event, Kind
from facilitator.host.room import Room
from scripts.understanding.cases import NOTHING, STORY, Case, is_talk
from scripts.understanding.moments import HOST, ROUTE, each_move, make

REPLIES = {
    "meaning": ["meaning"],
    "example": ["example", "meaning"],
    "how": ["overview", "length"],
    "term": ["term", "explanation", "looked_up"],
    "turn": ["whose_turn"],
    "status": ["status_*", "scores", "pool", "entry", "cast"],
    "help": [
        *("your_answers", "your_menu", "also_open", "waiting_for"),
        *("your_private_answer", "lobby", "meaning"),
    ],
    "wait": ["take_your_time"],
    "unsure": ["unsure"],
    "yes_and_no": ["yes_and_no"],
}
"""For each kind of talk, the lines that answer it. Chatter and "repeat" have none of their own."""

_BECAUSE = re.compile(r"^(because|becuase|beacuse|becasue|since|as|cos|coz|cuz|cause|bc) ")
_LASTING = {"position", "paused", "seats", "options", "access"}


class Verdict(StrEnum):
    RIGHT = "right"
    ASKED = "asked"
    """The referee asked "Did you mean…?", and proposed the right move."""
    MISS = "miss"
    WRONG = "wrong move"


@dataclass(frozen=True)
class Outcome:
    table: dict[str, Any]
    told: list[Any]
    """The story so far, which a position does not hold."""
    pending: dict[str, Any]

    @classmethod
    def of(cls, room: Room) -> "Outcome":
        snapshot, journal = room.table.snapshot, HOST.store.journal(room.id)
        story = [event.line for event in journal if event.kind in (Kind.STORY, Kind.ECHO)]
        follow_ups = snapshot.model_dump(mode="json", include={"follow_ups"})["follow_ups"]
        return cls(
            snapshot.model_dump(mode="json", include=_LASTING),
            [[line.key, dict(line.facts)] for line in story],
            # How many messages it took to get to a question is no part of the question.
            {seat: each | {"revision": None} for seat, each in follow_ups.items()},
        )

    def leaves(self, earlier: "Outcome") -> bool:
        return (self.table, self.told) == (earlier.table, earlier.told)


@dataclass(frozen=True)
class Trial:
    case: Case
    verdict: Verdict
    seconds: float
    replies: list[Event]

    @property
    def right(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.ASKED)


def judge(case: Case) -> Trial:
    room = case.moment.room()
    if case.before:
        room.hear(case.seat, case.before, ROUTE)
        _collect(room)
    start = Outcome.of(room)
    began = time.perf_counter()
    taken = room.hear(case.seat, case.said, ROUTE).ok
    seconds = time.perf_counter() - began
    replies = _collect(room)
    return Trial(case, _verdict(case, room, start, replies, taken), seconds, replies)


def outcomes(case: Case, label: str) -> list[Outcome]:
    """Where a label's moves lead. Raises `ValueError` if they cannot be made."""
    if label == STORY:
        question = case.moment.table.agenda().question(case.seat)
        wanted = question.wanted() if question else None
        # Quotation marks round a whole line may be kept or dropped.
        texts = {case.said, case.said.removeprefix('"').removesuffix('"')}
        return [_after(case, [f"{wanted.move if wanted else 'say'} = {text}"]) for text in texts]
    return [_after(case, [] if label == NOTHING else list(each_move(label)))]


def _after(case: Case, moves: list[str]) -> Outcome:
    room = case.moment.room()
    for move in moves:
        make(room, move, case.seat)
    return Outcome.of(room)


def _verdict(case: Case, room: Room, start: Outcome, replies: list[Event], taken: bool) -> Verdict:
    end = Outcome.of(room)
    # A correction that had nothing to put right proves nothing.
    if _is_wanted(case, end) and not (case.before and end == start):
        return Verdict.RIGHT
    if not end.leaves(start):
        return Verdict.WRONG
    if end.pending == start.pending:
        talk = [label.strip("()") for label in case.labels if is_talk(label)]
        answered = any(_answers(kind, case, replies, taken) for kind in talk)
        return Verdict.RIGHT if answered else Verdict.MISS
    # A grave command is confirmed in any case, so to propose it is all that its label asks.
    if _is_wanted(case, _as_if_said(end)):
        return Verdict.ASKED
    if room.table.agenda().offer(case.seat, "confirm"):
        try:
            make(room, "confirm", case.seat)
        except ValueError:
            return Verdict.MISS
        if _is_wanted(case, Outcome.of(room)):
            return Verdict.ASKED
    return Verdict.MISS


def _as_if_said(end: Outcome) -> Outcome:
    plain = {"guessed": False, "otherwise": None}
    return replace(end, pending={seat: each | plain for seat, each in end.pending.items()})


def _is_wanted(case: Case, end: Outcome) -> bool:
    return any(
        end == wanted if label == STORY else _loosely(vars(end)) == _loosely(vars(wanted))
        for label in case.labels
        if not is_talk(label)
        for wanted in outcomes(case, label)
    )


def _loosely(value: Any) -> Any:
    """A short answer is the same with other capitals, a closing full stop, or "because" first."""
    if isinstance(value, dict):
        return {key: _loosely(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_loosely(each) for each in value]
    return _BECAUSE.sub("", value.casefold()).rstrip(".!?") if isinstance(value, str) else value


def _answers(kind: str, case: Case, replies: list[Event], taken: bool) -> bool:
    keys = [event.line.key for event in replies]

    def has(talk: str) -> bool:
        return any(fnmatch(key, pattern) for key in keys for pattern in REPLIES[talk])

    if "bug" in keys:
        return False
    if kind == "chatter":
        return True
    if kind == "repeat":
        prompt = case.moment.prompt(case.seat)
        asked = {event.line.key for event in replies if event.kind is Kind.QUESTION}
        # What was last said is said again too, and that may be a line that also answers talk.
        again = {event.line.key for event in case.moment.last_said}
        keys = [key for key in keys if key not in again]
        return (prompt in asked if prompt else taken) and not any(map(has, REPLIES))
    # A refusal lists the answers too, but it is not the help that was asked for.
    return has(kind) and (taken or kind != "help")


def _collect(room: Room) -> list[Event]:
    letters = room.letters(ROUTE.box)
    room.delivered(letters)
    return [letter.event for letter in letters]
