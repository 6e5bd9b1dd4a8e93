"""The JSON protocol, piped scripts and the command line."""

import pytest
from typer.testing import CliRunner

from facilitator.cli import app
from facilitator.faults import Fault
from tests.terminal.program import reports, run

PLAY = ("play", "soap", "--players", "Ana,Ben,Cy", "--seed", "3")
TO_A_CONTEST = [
    *(f"{seat}: quick" for seat in ("Ana", "Ben", "Cy")),
    *(f"{seat}: Somebody is somewhere." for seat in ("Ana", "Ben", "Cy")),
    "Ana: A yacht explodes. /against Ben",
    "Ana: bid 1",
]


def without_table(all_reports):
    return [{key: value for key, value in each.items() if key != "table"} for each in all_reports]


def test_a_report_has_the_published_shape():
    all_reports = reports(*PLAY, script="\n".join(TO_A_CONTEST))
    assert len(all_reports) == 1 + len(TO_A_CONTEST)
    last, stake = all_reports[-1], "At stake, for Ana's bid of 1: “A yacht explodes.”"
    assert last.pop("board")["tokens"] == {"Ana": 2, "Ben": 2, "Cy": 2}
    assert last == {
        "table": all_reports[0]["table"],
        "ok": True,
        "phase": "contest",
        "over": False,
        "said": [{"to": None, "text": f"Ana bids 1. {stake} Ben, match or yield?"}],
        "offers": [
            {"seat": "Ben", "move": "bid", "say": "bid 1", "private": False},
            {"seat": "Ben", "move": "bid", "say": "bid 2", "private": False},
            {"seat": "Ben", "move": "yield", "say": "yield", "private": False},
        ],
    }


def test_a_doubt_is_offered_first_and_can_be_answered_from_the_offers():
    script = [*TO_A_CONTEST, "Ben: two tokens says she is not going anywhere"]
    yes, no, *_ = reports(*PLAY, script="\n".join(script))[-1]["offers"]
    assert (yes["seat"], yes["move"], no["move"]) == ("Ben", "confirm", "cancel")
    answered = reports(*PLAY, script="\n".join([*script, f"Ben: {yes['say']}"]))[-1]
    assert "Ben bids 2" in answered["said"][0]["text"]


def test_a_secret_is_a_private_offer_and_is_addressed_to_its_owner():
    script = ["Rex", "a, b, c", "win", "/secret is a spy", "my secrets"]
    *_, asked, written, shown = reports(*PLAY, script="\n".join(f"Ana: {line}" for line in script))
    offer = {"seat": "Ana", "move": "secret", "say": "/secret {text}", "private": True}
    assert offer in asked["offers"]
    assert "spy" not in str(written)
    assert shown["said"] == [{"to": ["Ana"], "text": "Rex's secret: is a spy."}]


def test_every_bad_line_gets_one_refusal_and_changes_nothing():
    bad = [b"bid 2", b"Dee: bid 2", b"Ana:", b": x", b"Ana: /frob", b"Ana: " + b"x" * 1_000_000]
    bad += [b"Ana: /bid \xff\xfe", b"Ana: /\x00"]
    first, *rest = reports(*PLAY, script=b"\n \n".join(bad))
    assert len(rest) == len(bad)
    for report in rest:
        assert not report["ok"]
        assert report["said"][0]["text"]
        assert (report["offers"], report["board"]) == (first["offers"], first["board"])


def test_a_script_plays_the_same_however_it_was_saved():
    clean = reports(*PLAY, script="\n".join(TO_A_CONTEST))
    untidy = [
        line.replace("Ana: ", "  ANA :\t").replace("bid 1", "BID  One!") for line in TO_A_CONTEST
    ]
    messy = reports(*PLAY, script="\ufeff" + " \r\n\r\n".join(untidy))
    assert without_table(messy) == without_table(clean)


def test_without_players_there_is_a_lobby():
    empty, *_, ready, begun = reports("play", "soap", script="Ana: join\nBen: join\nBen: start")
    assert (empty["phase"], [offer["move"] for offer in empty["offers"]]) == ("lobby", ["join"])
    assert {"seat": "Ana", "move": "start", "say": "start", "private": False} in ready["offers"]
    assert begun["phase"] == "casting"


def test_offers_are_empty_while_paused_and_once_over():
    script = "Ana: pause\nBen: resume\nCy: end\nCy: yes\nAna: yes"
    _, paused, resumed, confirming, voting, over = reports(*PLAY, script=script)
    assert not voting["over"]
    assert "Ana and Ben, do you agree?" in voting["said"][-1]["text"]
    assert [bool(each["offers"]) for each in (paused, resumed, confirming, over)] == [0, 1, 1, 0]
    assert over["over"]


def test_resume_takes_the_latest_table_or_the_one_named():
    older = reports(*PLAY, script="\n".join(TO_A_CONTEST))[-1]
    newer = reports(*PLAY)[-1]
    assert reports("resume")[0]["table"] == newer["table"]
    (resumed,) = reports("resume", older["table"].upper())
    assert (resumed["offers"], resumed["board"]) == (older["offers"], older["board"])
    listed = run("tables").stdout.splitlines()
    assert [line.split()[0] for line in listed] == [newer["table"], older["table"]]
    assert "Soap with Ana, Ben, Cy; in progress (contest)" in listed[1]


def test_a_piped_game_holds_private_output():
    output = run(*PLAY, script="Rex\na, b, c\nwin\nis a spy\nAna: me").stdout
    assert "something private for Ana" in output
    assert "spy" not in output
    assert "facilitator resume" in output


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("play chess", "no game called 'chess'"),
        ("play soap --players Ana", "at least 2 players"),
        ("play soap --players Zoë,zoe", "Zoë is already seated"),
        ("play soap --players a,b,c,d,e,f,g,h,i", "full, at 8"),
        ("play soap --players A,B --option speedy=1", "no such option"),
        ("play soap --players A,B --option serial=maybe", "takes on or off"),
        ("resume", "no saved game"),
        ("resume zzzz", "no table 'zzzz'"),
    ],
)
def test_bad_arguments_are_a_fault_that_names_the_cause(arguments, reason):
    ran = CliRunner().invoke(app, arguments.split())
    assert isinstance(ran.exception, Fault)
    (line,) = str(ran.exception).splitlines()
    assert reason in line
    assert ran.output == ""


def test_a_fault_is_one_line_on_standard_error():
    ran = run("play", "chess")
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "no game called 'chess'" in line
