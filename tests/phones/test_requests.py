"""What the server refuses, and what it never serves."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from facilitator.channels.phones import connections, guards
from facilitator.engine import EVERYONE, Event, Kind, line, only
from tests.phones.evening import Caller


def test_a_bad_request_is_refused_with_its_reason_and_changes_nothing(lobby, caplog):
    table = lobby("soap")
    tiger, *_ = table.seat()
    before = table.table.snapshot.revision
    quick = {"do": "tap", "move": "quick", "ticket": tiger.offer("quick")["ticket"]}
    good = json.dumps(quick)
    huge = json.dumps({"do": "type", "text": "hush" * guards.LARGEST_REQUEST})
    for status, reason, body, headers in [
        (401, "holds no seat", good, {"Authorization": f"Bearer {tiger.token[:-1]}"}),
        (401, "holds no seat", good, {"Authorization": f"Bearer {table.room.routes[-3].address}"}),
        (401, "holds no seat", good, {"Authorization": "Bearer \xff"}),
        (413, "too large", huge, {}),
        (413, "too large", iter([huge.encode()]), {}),
        (400, "could not read", "hush", {}),
        (400, "could not read", "[" * 5000, {}),
        (400, "could not read", b"\xff\xfe", {}),
        (400, "could not read", '{"do": "type", "text": "\\ud800"}', {}),
        (400, "could not read", json.dumps(quick | {"seat": "Falcon"}), {}),
        (400, "could not read", json.dumps(quick | {"pick": ["hush"]}), {}),
        (415, "could not read", good, {"Content_Type": "text/plain"}),
        (403, "Another site", good, {"Origin": "http://elsewhere.invalid"}),
        (403, "Another site", good, {"Origin": "null"}),
        (403, "Another site", good, {"Sec_Fetch_Site": "cross-site"}),
        (421, "address that Facilitator printed", good, {"Host": "rebound.invalid"}),
        (409, "out of date", json.dumps(quick | {"move": "hush"}), {}),
    ]:
        got, text = tiger.request("POST", "/page/act", body, **headers)
        assert (got, reason in text) == (status, True), (text, headers)
        assert "default-src 'none'" in tiger.headers["Content-Security-Policy"]
        assert tiger.headers["Referrer-Policy"] == "no-referrer"
    for path in ("/page/..%2Fsite.py", "/page/seat.html", "/page/picture", "/hush"):
        assert tiger.request("GET", path) == (404, "There is no such page.")
    assert tiger.request("GET", "/page/view", Host="127.0.0.1.rebound.invalid")[0] == 421
    assert tiger.request("GET", "/", Bad_Header="hush" * 5000)[0] == 400
    assert "limit is 4096" in tiger.act("type", text="a" * 4097)["said"][0]
    assert not tiger.act("adapt", change="hush")["ok"]
    assert table.table.snapshot.revision == before
    assert not caplog.records
    assert tiger.request("POST", "/page/act", good, Origin=table.url.rstrip("/"))[0] == 200


def test_another_seats_move_a_stale_one_and_a_second_tap_are_refused(lobby):
    table = lobby("chargen")
    tiger, falcon, _ = table.seat()
    naming = tiger.view()["seat"]["answers"][0]
    move = {"move": naming["move"], "ticket": naming["ticket"], "text": "Talks to bees"}
    assert falcon.tries("tap", **move) == (409, "That button is out of date.")
    assert Caller(table.url).tries("tap", **move)[0] == 403
    assert not falcon.act("type", text="Tiger: Talks to bees")["ok"]
    assert not falcon.act("type", text="/stock")["ok"]
    assert table.table.agenda().asked == ["Tiger"]

    early_undo = falcon.offer("undo")["ticket"]
    assert tiger.act("tap", **move)["ok"]
    assert tiger.tries("tap", **move)[0] == 409
    assert falcon.tries("tap", move="undo", ticket=early_undo)[0] == 409
    idea = falcon.offer("idea")["ticket"]
    assert falcon.act("tap", move="idea", ticket=idea)["said"]
    assert falcon.tries("tap", move="idea", ticket=idea)[0] == 409


def test_a_button_is_stale_once_its_question_has_closed_even_if_it_reopens(lobby):
    tiger, *_ = lobby("chargen").seat()
    ticket = tiger.offer("stock")["ticket"]
    tiger.type("Talks to bees", "/undo")
    assert tiger.tries("tap", move="stock", ticket=ticket)[0] == 409
    tiger.tap("stock")


def test_a_list_in_one_field_is_several_answers(lobby):
    table = lobby("gingersnap")
    tiger, *_ = table.seat()
    move = tiger.view()["seat"]["answers"][0]["move"]
    refused = tiger.act("tap", move=move, ticket=tiger.offer(move)["ticket"], text="A, B, C")
    assert refused["said"] == [
        "That is a list of 3, and I need only 2, so I have taken none of it."
    ]
    tiger.tap(move, text="Baker, Poet")
    table.settle()
    assert "Tiger proposes Baker and Poet." in table.loudspeaker.lines


def test_a_secret_reaches_no_other_screen_and_a_private_enquiry_does_not_stir_one(lobby):
    table = lobby("soap")
    tiger, falcon, panda = table.seat()
    tv = Caller(table.url)
    for phone in (falcon, panda):
        phone.tap("quick")
    for said in ("Rex", "vain, rich, rash", "Own the town", "hush, he is a robot"):
        tiger.type(said)
        falcon.view(), tv.view()
    table.settle()
    assert "hush" in tiger.view()["seat"]["secrets"][0]

    before = falcon.view(), tv.view()
    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(tv.request, "GET", f"/page/view?after={before[1]['tag']}")
        tiger.type("/me", "/help")
        assert not tiger.act("type", text="/secret hush again")["ok"]
        tiger.act("read", notes=[note["name"] for note in tiger.view()["seat"]["notes"]])
        tiger.act("adapt", change="large_text")
        table.settle()
        assert (falcon.view(), Caller(table.url).view()) == before
        tiger.act("talk", text="Ready?")
        assert "Tiger says: Ready?" in watching.result()[1]
    table.settle()
    assert "Tiger says: Ready?" in table.loudspeaker.lines

    falcon.type("/end", "/confirm")
    tiger.tap("confirm")
    assert "Rex" in tv.request("GET", "/keepsake")[1]
    for served in (falcon.served, tv.served, table.loudspeaker.text.encode()):
        assert b"hush" not in served
        assert tiger.token.encode() not in served


@pytest.mark.parametrize("to", [EVERYONE, only("Tiger")], ids=["public", "private"])
def test_a_glimpse_is_never_served_after_its_withdrawal(lobby, to):
    table = lobby("serpentine")
    tiger, *_ = table.seat()

    def show(said, kind):
        table.do(lambda: table.room._reply([Event(said, to, kind)]))
        table.settle()

    show(line("show_swamp", words=["thimble"]), Kind.FLEETING)
    notes = tiger.view()["seat"]["notes"]
    tiger.act("read", notes=[note["name"] for note in notes])
    show(line("show_swamp", words=["acorn"]), Kind.FLEETING)
    assert all(word in json.dumps(tiger.view()) for word in ("thimble", "acorn"))
    show(line("glimpse_over"), Kind.WITHDRAWAL)
    tiger.type("/repeat")
    after = json.dumps([tiger.view(), Caller(table.url).view()])
    after += str(table.room.letters("seat:Tiger"))
    assert [word for word in ("thimble", "acorn") if word in after] == []


def test_idle_connections_are_dropped_to_make_room(lobby, stack):
    phone = Caller(lobby("chargen").url)
    idle = [
        stack.enter_context(socket.create_connection(("127.0.0.1", phone.port), timeout=60))
        for _ in range(connections.MOST_FROM_ONE_DEVICE)
    ]
    assert phone.view()["table"]["title"] == "Char. Gen."
    assert idle[0].recv(1) == b""
    idle[1].sendall(b"GET /tv HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert idle[1].recv(15) == b"HTTP/1.1 200 OK"
