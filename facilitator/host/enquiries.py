"""Questions to the referee. They change nothing, and tell a seat only what it may see."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from facilitator.engine import (
    EVERYONE,
    Event,
    Kind,
    Line,
    Move,
    Offer,
    Refusal,
    Seat,
    aside,
    line,
    only,
    refusal,
)
from facilitator.engine.events import public_story
from facilitator.engine.offers import asking
from facilitator.engine.table import Table
from facilitator.host import keepsakes, recollection, talk
from facilitator.host.situation import next_step, open_moves, situation, status
from facilitator.language.talk_kinds import TALK, Talk
from facilitator.language.wording import Wording, wording_for

_RECAP_ALOUD = 8
_FOR_SLOW_PLAY = ("slow", "quiet_from", "quiet_until", "time_zone")
_THEN_ASK_AGAIN = (Talk.OVERVIEW, Talk.TERM, Talk.YES_AND_NO)
_NO_WAY_FORWARD = {"not_understood", "not_now", "no_such_option", "nothing_to_confirm"}


@dataclass
class Enquiries:
    table: Table
    wording: Wording
    seat: Seat
    shared_input: bool
    """The asker may be speaking for the whole table."""
    story: Callable[[], list[Event]]
    last_said: Sequence[Event]
    answers: list[Event]
    recapped: bool = False
    """A recap is as long as the story, so one line gets only one."""

    def answer(self, move: Move) -> bool:
        """Answer a move if it is an enquiry, or other talk about the game."""
        if move.name == Talk.RECALL:
            self._recall(move)
            return True
        if move.name in TALK:
            self.answers += talk.answer(self.table, move)
            self._reply(talk.in_case_misread(self.table, move))
            if Talk(move.name) in _THEN_ASK_AGAIN:
                self._ask_again(own_only=True)
            return True
        enquiry = next(
            (offer for offer in offers(self.table, self.seat) if offer.move == move.name), None
        )
        if enquiry:
            enquiry.rule(self, move)
            self._reply(talk.in_case_misread(self.table, move))
        return enquiry is not None

    def _reply(self, lines: Iterable[Line]) -> None:
        self.answers += [Event(each, aside(self.seat), Kind.REPLY) for each in lines]

    def _help(self, move: Move) -> None:
        self._reply(situation(self.table))
        self._reply(talk.meaning(self.table, self.seat))
        self._reply(open_moves(self.table, self.seat, self.shared_input))
        self._reply([line("talk_is_open")])
        self._ask_again(own_only=self.seat in self.table.agenda().asked and not self.shared_input)

    def _repeat(self, move: Move) -> None:
        heard = [event for event in self.last_said if event.to.admits(self.seat)]
        for event in heard:
            to = only(self.seat) if event.to.secret else aside(self.seat)
            self.answers.append(Event(event.line, to, Kind.REPLY))
        if not heard and not self.table.agenda().questions:
            self._reply([line("nothing_said")])
        self._ask_again()

    def _ask_again(self, *, own_only: bool = False) -> None:
        questions = self.table.agenda().questions
        mine = [q for q in questions if q.seat == self.seat or not (own_only or q.to.seats)]
        for event in asking(mine):
            self.answers.append(event if event.to.seats else replace(event, to=aside(self.seat)))

    def _why(self, move: Move) -> None:
        rules = self.wording.script.rules
        asked = move.pick or self.wording.script.phase_rules[self.table.phase]
        if asked in rules:
            self._reply([line("explanation", topic=asked)])
        if move.pick not in rules:
            self._reply([line("topics", topics=[topic for topic in rules if topic != asked])])

    def _status(self, move: Move) -> None:
        self._reply(status(self.table))

    def _look_up(self, move: Move) -> None:
        game, play = self.table.game, self.table.play
        if move.pick in game.subjects(play):
            self._reply(game.look_up(play, move.choice))
            if move.choice in self.table.seats:
                self._reply(recollection.last_word_of(self.table, self.story(), move.choice))
        else:
            self._reply(recollection.subjects(self.table))

    def _recall(self, move: Move) -> None:
        said = recollection.about(self.table, self.story(), move.choice)
        # The answer quotes words that may have been typed where a secret was wanted.
        question = self.table.game_agenda().question(self.seat)
        private = question and any(offer.private for offer in question.offers)
        to = (only if private else aside)(self.seat)
        self.answers += [Event(each, to, Kind.REPLY) for each in said]

    def _recap(self, move: Move) -> None:
        if self.recapped:
            return
        self.recapped = True
        story = self.table.game.as_it_stands(public_story(self.story()))
        latest = story[-_RECAP_ALOUD:] if self.table.venue.aloud else story
        self._reply(latest or [line("no_story_yet")])

    def _export(self, move: Move) -> None:
        if not self.table.begun:
            self._reply([line("no_story_yet")])
            return
        # People in one room share one copy. Those apart get it where they asked.
        to = aside(self.seat) if self.table.venue.remote else EVERYONE
        self.answers.append(Event(line(keepsakes.WANTED), to, Kind.REPLY))

    def _me(self, move: Move) -> None:
        table = self.table
        if self.seat not in table.seats:
            raise refusal("not_seated")
        secrets = list(table.game.secrets(table.play, self.seat)) if table.begun else []
        if not secrets and not (table.begun and table.play.has_privacy(self.seat)):
            self._reply([line("no_secrets", seat=self.seat)])
            return
        # Having no secret is private too.
        for each in secrets or [line("no_secrets", seat=self.seat)]:
            self.answers.append(Event(each, only(self.seat), Kind.REPLY))

    def _settings(self, move: Move) -> None:
        # The asker may be anyone in the room, and the seat may have chosen these unheard.
        if not (self.shared_input and self.seat in self.table.venue.linked):
            self._reply([self.table.access(self.seat).summary(self.seat)])
        values = self.table.options.model_dump()
        unheard = _FOR_SLOW_PLAY if self.table.venue.aloud else ()
        self._reply(line("setting", name=n, value=v) for n, v in values.items() if n not in unheard)
        self._reply([line("how_to_set")])


def offers(table: Table, seat: Seat) -> list[Offer]:
    script = wording_for(table.game).script
    topics, topic = list(script.rules), script.phase_rules[table.phase]
    subjects = table.game.subjects(table.play) if table.begun else ()
    return [
        Offer(seat, "help", Enquiries._help),
        Offer(seat, "repeat", Enquiries._repeat),
        Offer(seat, "why", Enquiries._why, among=topics, presumed=topic),
        Offer(seat, "status", Enquiries._status),
        Offer(seat, "recap", Enquiries._recap),
        Offer(seat, "export", Enquiries._export),
        Offer(seat, "me", Enquiries._me),
        Offer(seat, "settings", Enquiries._settings),
        *([Offer(seat, "lookup", Enquiries._look_up, among=subjects)] if subjects else []),
    ]


def explain(table: Table, seat: Seat, refused: Refusal) -> list[Event]:
    """A refusal's reason and, if that does not show the way forward, what would be accepted."""
    lines = [refused.reason, *filter(None, [refused.advice])]
    if refused.reason.key == "not_understood":
        lines += talk.public_meaning(table, seat)
    if refused.reason.key in _NO_WAY_FORWARD:
        lines += next_step(table, seat)
    return [
        Event(each, only(seat) if refused.secret else aside(seat), Kind.REPLY) for each in lines
    ]
