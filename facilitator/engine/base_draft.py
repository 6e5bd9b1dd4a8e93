"""The part of a draft that the table's own rules use: what they may change, and record."""

from typing import Any

from facilitator.engine.access import Access
from facilitator.engine.base_table import BaseTable
from facilitator.engine.events import EVERYONE, Event, Kind, Line, aside, line
from facilitator.engine.moves import Move
from facilitator.engine.offers import Rule
from facilitator.engine.seats import Seat
from facilitator.engine.snapshot import FollowUp, Past


class BaseDraft(BaseTable):
    def __init__(self, table: BaseTable, now: float) -> None:
        snapshot = type(table.snapshot).model_validate_json(table.dump())
        super().__init__(table.game, snapshot, table.history, table.venue)
        snapshot.revision += 1
        snapshot.untimed = not self.venue.timed
        if snapshot.running_since is not None and self.ticking:
            passed = max(0, now - snapshot.running_since)
            snapshot.position.elapsed += passed
            snapshot.position.spared += passed - passed / self.slowness
        self.undone: int | None = None
        self.ask_again = False
        """Whether to repeat the open questions, and not only the new ones."""
        self.ask_afresh: set[Seat] = set()
        """Seats whose most pressing question is put again, even if it is not new."""
        self.shared_input = False
        """The message came by a keyboard or microphone that the whole room shares."""
        self.now = now
        self._agenda = table.game_agenda()
        # What undo would put back. It shares the table's state, which no move here can touch.
        self._position_before = table.snapshot.position.model_copy(
            update={"elapsed": snapshot.position.elapsed, "spared": snapshot.position.spared}
        )
        self.undo_label: Line | None = None
        self.movers: set[Seat] = set()
        self.followed_up: set[Seat] = set()
        """Seats that have dealt with the follow-up that they were being asked."""

    @property
    def has_moved(self) -> bool:
        """Whether the message in hand has changed the position."""
        return self.undo_label is not None or self.announcer.undo_barred

    def run(self, rule: Rule, subject: object, move: Move) -> None:
        """Every change goes through here, since it outdates the agenda."""
        rule(subject, move)
        self._agenda = None

    def say(self, key: str, /, **facts: Any) -> None:
        self.announcer.say(EVERYONE, key, **facts)

    def reply(self, seat: Seat, said: Line) -> None:
        self.announcer.events.append(Event(said, aside(seat), Kind.REPLY))

    def stop_game(self) -> None:
        self.game.stop(self.play)
        self._agenda = None

    def undoable_as(self, move: Move, *, private: bool = False) -> None:
        """Let undo take this message back. It is named after its first move."""
        # Even a private move's name can give it away: it may have been a pass.
        name, pick = (None, None) if private else (move.name, move.pick)
        # A correction of the pick, or of one word, keeps the rest.
        unrecorded = any(event.kind is Kind.UNRECORDED for event in self.announcer.events)
        more = {"words": move.text} if move.text and not (private or unrecorded) else {}
        if (
            isinstance(pick, str)
            and self.begun
            and pick in (listed := self.game.listed_as(self.play))
        ):
            more["called"] = listed[pick]
        label = line("undone", seat=move.seat, move=name, pick=pick, **more)
        self.undo_label = self.undo_label or label

    def note_answer(self, words: str) -> None:
        """A correction may change one of a message's short answers, and must keep the others."""
        assert self.undo_label is not None
        facts = self.undo_label.facts
        self.undo_label = line("undone", **{**facts, "answers": [*facts.get("answers", ()), words]})

    def adapt(self, seat: Seat, access: Access) -> None:
        self.snapshot.access[seat] = access
        self._agenda = None

    def open_follow_up(self, move: Move, **asked: Any) -> None:
        revision = self.snapshot.revision
        self.ask_afresh.add(move.seat)  # It may be the question that was open already.
        self.snapshot.follow_ups[move.seat] = FollowUp(move=move, revision=revision, **asked)
        offer = self.game_agenda().offer(move.seat, move.name)
        if offer and offer.warning:
            self.reply(move.seat, offer.warning)

    def close_follow_up(self, seat: Seat) -> FollowUp:
        self.followed_up.add(seat)
        return self.snapshot.follow_ups.pop(seat)

    def go_back(self, past: Past) -> None:
        """Return to an earlier position. Any later move in this message is undone to there."""
        position = type(self.snapshot.position)
        self.snapshot.position = position.model_validate_json(past.position)
        self._position_before = position.model_validate_json(past.position)
        self.snapshot.follow_ups, self.snapshot.waits = {}, {}
        self.undo_label, self.undone, self.ask_again = None, past.revision, True
        self._agenda = None
