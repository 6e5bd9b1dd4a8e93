"""Whatever is typed or tapped, in any phase of any game, is a move or a refusal.

FACILITATOR_TEST_EXAMPLES=500 makes it a long search.
"""

import os
import signal
from contextlib import contextmanager
from functools import cache
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import make_url

from facilitator.channels.telegram.buttons import Press
from facilitator.engine import Move, Refusal
from facilitator.games import GAMES
from facilitator.host import Host, Reach, Route
from facilitator.host.reading import LONGEST_LINE
from facilitator.language.phrasebook import samples
from facilitator.language.wording import Manner, wording_for
from facilitator.store import Change, Store
from tests.harness import NAMES
from tests.situations import phases_of, situations
from tests.soap.episodes import episode

EXAMPLES = int(os.environ.get("FACILITATOR_TEST_EXAMPLES", "4"))
"""For each phase. Each example is a typed line, a tapped move and a button's data."""
AWKWARD = [
    *("", " ", "/", ":", ",", '"', "’s", "\n", "\0", "\ud83d", "\ufeff", "\u202e", "\u0301"),
    *("{text}", "{{ 7 }}", "%s", "[", "(a|", "0", "2", "-1", "1.5", "²", "٣", "9" * 30, "1e9"),
    *("a " * 900, "1, " * 600, " /pass" * 300, " " * 2000, "x: " * 600, "9" * (LONGEST_LINE - 9)),
]
TEXT = st.sampled_from(AWKWARD) | st.sampled_from(NAMES) | st.text(st.characters(), max_size=12)
PICKS = st.none() | st.integers(-2, 4) | st.integers() | TEXT
_ids = count()


@cache
def commands_of(game):
    wording = wording_for(GAMES[game])
    return [each for move in wording.script.moves for each in (move, *samples(wording, move))]


def mostly(likely, unlikely):
    """Nonsense alone would be refused before it reached any rule."""
    return st.integers(0, 3).flatmap(lambda throw: unlikely if throw == 3 else likely)


def seats_at(table):
    anyone = st.sampled_from([*table.seats, "Stranger", "\ud83d"])
    return mostly(st.sampled_from(table.agenda().asked or table.seats), anyone)


def moves_at(table, seat):
    offered = [offer.move for offer in table.agenda().offers_to(seat)] or ["join"]
    known = list(wording_for(table.game).script.moves)
    return mostly(st.sampled_from(offered), mostly(st.sampled_from(known), TEXT))


def picks_at(table, seat, move):
    offer = table.agenda().offer(seat, move)
    return mostly(st.sampled_from(offer.picks if offer else [None]), PICKS)


def typed(draw, room, seat, route):
    move = draw(moves_at(room.table, seat))
    opening = draw(st.sampled_from(["", move, f"/{move}", f"/{move}"]))
    pieces = TEXT | st.sampled_from(commands_of(room.table.game.name))
    pick = draw(picks_at(room.table, seat, move))
    said = " ".join(
        [opening, "" if pick is None else str(pick), *draw(st.lists(pieces, max_size=3))]
    )
    with no_hang():
        return room.hear(seat, said, route)


def tapped(draw, room, seat, route):
    move = draw(moves_at(room.table, seat))
    pick, text = draw(picks_at(room.table, seat, move)), draw(st.none() | TEXT)
    with no_hang():
        return room.tap(Move(seat, move, pick, text), route)


def pressed(draw, room, seat, route):
    """A Telegram button, with one field of its data forged. None if it gets no further."""
    move = draw(moves_at(room.table, seat))
    offer = room.table.agenda().offer(seat, move)
    fields = str(Press.of(room, move, draw(st.sampled_from(offer.picks)) if offer else None)).split(
        ":"
    )
    if place := draw(st.sampled_from([0, 0, 1, 2, 3])):
        fields[place] = draw(TEXT)
    try:
        with no_hang():
            press = Press.parse(":".join(fields)[:64])
            return press and room.tap(press.move_for(room, seat), route)
    except Refusal as refused:
        room.wording.render(refused.reason, Manner())
        return None


@contextmanager
def no_hang():
    """Counted in CPU time, so that a busy machine does not trip it. Draw outside it."""
    usual = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("It hangs."))
    signal.setitimer(signal.ITIMER_VIRTUAL, 2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def check_one(give, draw, room, route):
    before, seat = room.table, draw(seats_at(room.table))
    answer = give(draw, room, seat, route)
    letters = room.letters(route.box)
    room.delivered(letters)
    assert "bug" not in [letter.event.line.key for letter in letters]
    told = "".join(room.wording.render(each.event.line, Manner()) for each in letters)
    told.encode()  # as every channel must
    if answer and not answer.ok:
        assert told
        assert room.table.snapshot.position == before.snapshot.position


@pytest.mark.parametrize("game", GAMES)
def test_any_input_in_any_phase_is_a_move_or_a_refusal(game):
    store, visited = Store(make_url("sqlite://")), set()

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(data=st.data())
    def check(tables, data):
        table = data.draw(st.sampled_from(tables))
        route = Route("test", Reach.PROGRAM, aloud=table.venue.aloud)
        for give in (typed, tapped, pressed):
            store.save(table_id := f"t{next(_ids)}", Change(None, table, [], []), now=0)
            room = Host(store, lambda: 0).open(table_id, table.venue, [route])
            visited.add((room.table.phase, give))
            check_one(give, data.draw, room, route)

    for tables in situations(game).values():
        check(tables)
    assert visited == {(p, give) for p in phases_of(game) for give in (typed, tapped, pressed)}


@pytest.mark.parametrize("command", ["/against", "against", "/say", "/bid"])
def test_a_list_as_long_as_a_line_is_no_hang(command):
    show = episode()
    with no_hang():
        assert show.tries(f"A: {command}{' B' * 1990}") == (command in ("/say", "against"))
