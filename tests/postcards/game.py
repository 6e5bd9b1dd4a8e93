"""Postcards: everyone goes somewhere in secret, and writes home without saying where."""

from enum import StrEnum, auto

from facilitator.engine import (
    EVERYONE,
    Game,
    Offer,
    Options,
    PhaseTable,
    Question,
    Sealed,
    Seat,
    State,
    Stock,
    Text,
    aside,
    line,
    only,
)

PLACES = ("coast", "mountains", "city")


class Phase(StrEnum):
    PACKING = auto()
    WRITING = auto()
    OVER = auto()


class Holiday(State):
    phase: Phase
    places: Sealed = Sealed(seats=[])
    written: list[Seat] = []


class Postcards(Game[Holiday, Options]):
    name = "postcards"
    package = __package__
    fewest, most = 2, 6
    state_type, options_type = Holiday, Options
    phases = PhaseTable(
        [
            ("set_off", [Phase.PACKING], Phase.WRITING),
            ("end", [Phase.PACKING, Phase.WRITING], Phase.OVER),
        ],
        first=Phase.PACKING,
        last=Phase.OVER,
    )

    def begin(self, play):
        play.state.places.seats = list(play.present)
        play.say(EVERYONE, "welcome")

    def agenda(self, play):
        if play.state.phase is Phase.PACKING:
            for seat in play.state.places.awaited(play):
                go = Offer(seat, "go", _go, among=PLACES, private=play.has_privacy(seat))
                yield Question(seat, line("ask_place"), [go], silence=_go, to=aside(seat))
        else:
            seat = _yet_to_write(play)[0]
            write = Offer(seat, "say", _write, text=Text.STORY)
            yield Question(seat, line("ask_postcard"), [write], silence=_write)

    def arrive(self, play, seat):
        if seat not in play.state.places.seats:
            play.state.places.seats.append(seat)

    def leave(self, play, seat):
        _move_on(play)

    def stop(self, play):
        play.go("end")

    def idea(self, play, seat):
        play.say(aside(seat), "idea")

    def stock(self, play, offer, asked):
        return Stock("postcard")

    def board(self, play):
        return {"written": play.state.written}

    def status(self, play):
        yield line("postbag", count=len(play.state.written))

    def secrets(self, play, seat):
        if place := play.state.places.choices.get(seat):
            yield line("whereabouts", seat=seat, place=place)


def _go(play, move):
    play.state.places.seal(move.seat, move.pick)
    if move.pick and play.has_privacy(move.seat):
        play.say(only(move.seat), "ticket", place=move.pick)
    _move_on(play)


def _write(play, move):
    play.state.written.append(move.seat)
    if move.text:
        play.quote(EVERYONE, "postcard", seat=move.seat, text=move.text)
    _move_on(play)


def _yet_to_write(play):
    return [seat for seat in play.present if seat not in play.state.written]


def _move_on(play):
    state = play.state
    if state.phase is Phase.PACKING and not state.places.awaited(play):
        play.go("set_off")
    if state.phase is Phase.WRITING and not _yet_to_write(play):
        for seat, place in state.places.reveal(play).items():
            if place:
                play.record(EVERYONE, "whereabouts", seat=seat, place=place)
        play.go("end")
