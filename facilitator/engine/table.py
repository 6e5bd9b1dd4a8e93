"""A table at one moment. It never changes: a `Draft` of it makes the next one."""

from collections.abc import Sequence
from typing import Self

from facilitator.engine import follow_ups, motions, prompts
from facilitator.engine.base_table import BaseTable
from facilitator.engine.chance import Chance
from facilitator.engine.game import AnyGame
from facilitator.engine.offers import Agenda, Question
from facilitator.engine.options import Options
from facilitator.engine.seats import Venue
from facilitator.engine.snapshot import Past, snapshot_type


class Table(BaseTable):
    @classmethod
    def new(
        cls, game: AnyGame, options: Options, seed: str, venue: Venue, limits: Sequence[str] = ()
    ) -> Self:
        blank = {"options": options, "limits": limits, "position": {"chance": Chance(seed=seed)}}
        return cls(game, snapshot_type(game).model_validate(blank), (), venue)

    @classmethod
    def load(cls, game: AnyGame, saved: str, history: Sequence[Past], venue: Venue) -> Self:
        return cls(game, snapshot_type(game).model_validate_json(saved), history, venue)

    def agenda(self) -> Agenda:
        """The game's agenda, after whatever the table itself needs to ask."""
        game = self.game_agenda()
        questions = (*self._own_questions(), *game.questions)
        fitted = (prompts.fitted(each, self.access(each.seat)) for each in questions)
        return Agenda(tuple(fitted), (*game.allowed, *motions.offers(self)))

    def _own_questions(self) -> list[Question]:
        """A seat's yes or no is to the later of a follow-up and a motion. The other waits."""
        motion, begun = self.snapshot.motion, self.snapshot.follow_ups
        following = list(follow_ups.questions(self))
        if motion is None:
            return following
        busy = [q.seat for q in following if begun[q.seat].revision >= motion.revision]
        votes = [question for question in motions.questions(self) if question.seat not in busy]
        voting = [question.seat for question in votes]
        kept = [q for q in following if q.seat not in voting or not begun[q.seat].complete]
        return [*votes, *kept]

    def at(self, venue: Venue) -> Self:
        """This table, reached in other ways."""
        if venue == self.venue:
            return self
        return type(self)(self.game, self.snapshot, self.history, venue)

    def resumed(self, now: float) -> Self:
        """This table, with the time since its last move left off the clock."""
        snapshot = self.snapshot.model_copy(update={"running_since": now if self.ticking else None})
        return type(self)(self.game, snapshot, self.history, self.venue)
