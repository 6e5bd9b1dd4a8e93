"""The one function that decides where an event goes."""

from itertools import combinations, product

from facilitator.engine import EVERYONE, Event, Kind, aside, line, only
from facilitator.host import Reach, Route, mailbox
from facilitator.host.routes import route

GROUP, SPEAKER = Route("group", Reach.SHARED), Route("speaker", Reach.SHARED, aloud=True)
SCREEN, PIPE = Route("screen", Reach.KEYBOARD), Route("pipe", Reach.SCRIPT)
ANA, BEN = (Route(f"chat {seat}", Reach.PERSONAL, seat) for seat in ("Ana", "Ben"))
ROUTES = [GROUP, SPEAKER, SCREEN, PIPE, ANA, BEN]


def addresses(to, routes, origin=None, kind=Kind.NEWS):
    letters = route(Event(line("x"), to, kind), routes, origin, "Ana")
    return [(address, event.line.key) for address, event in letters]


def test_a_secret_goes_to_its_seats_mailbox_and_nowhere_else_whatever_the_routes():
    tables = [routes for size in range(7) for routes in combinations(ROUTES, size)]
    for routes, origin, kind in product(tables, [None, *ROUTES], Kind):
        letters = addresses(only("Ana"), routes, origin, kind)
        assert [address for address, key in letters if key == "x"] == [mailbox("Ana")]


def test_with_no_private_route_the_table_is_told_that_it_is_held():
    assert ("speaker", "held") in addresses(only("Ana"), [SPEAKER, BEN])
    assert len(addresses(only("Ana"), [SPEAKER, ANA])) == 1
    assert len(addresses(only("Ana"), [SCREEN])) == 1


def test_news_reaches_every_shared_outlet_and_story_is_not_read_back():
    assert addresses(EVERYONE, [GROUP, SPEAKER, ANA], GROUP) == [("group", "x"), ("speaker", "x")]
    assert addresses(EVERYONE, [GROUP, SPEAKER, ANA], GROUP, Kind.ECHO) == [("speaker", "x")]


def test_an_aside_is_answered_where_it_was_asked_and_asked_where_it_bothers_fewest():
    assert addresses(aside("Ana"), [GROUP, ANA], GROUP) == [("group", "x")]
    assert addresses(aside("Ana"), [GROUP, ANA], GROUP, Kind.QUESTION) == [(mailbox("Ana"), "x")]
    assert addresses(aside("Ana"), [GROUP], GROUP, Kind.QUESTION) == [("group", "x")]


def test_a_glimpse_is_not_copied_to_where_its_withdrawal_might_never_come():
    assert len(addresses(EVERYONE, [GROUP, ANA], ANA)) == 2
    assert addresses(EVERYONE, [GROUP, ANA], ANA, Kind.FLEETING) == [("group", "x")]
