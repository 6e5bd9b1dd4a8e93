"""At a shared keyboard or microphone, a hint's word is its author's, though another is asked."""

import asyncio

import pytest

from facilitator.channels.terminal.channel import Terminal
from facilitator.channels.terminal.console import Console
from facilitator.host.app import App
from facilitator.host.setup import Plan
from tests.speaker.table import ScriptedTable
from tests.terminal.test_scripts import host, piped


@pytest.mark.parametrize("word", ["contest", "yes"])
def test_at_the_keyboard(monkeypatch, capsys, word):
    cast = ["Rex", "quick", "Ben: Mona", "Ben: quick", "Ana: ready", "Ben: ready"]
    script = "\n".join([*cast, "Rex wakes.", "Mona wakes.", "Rex shoves Mona.", word])
    monkeypatch.setattr("sys.stdin", piped(script.encode()))
    plan = Plan("soap", ("Ana", "Ben"), guided=False)
    asyncio.run(App(host(), [Terminal(Console())], plan).run())
    output = capsys.readouterr().out
    assert 'Ana, does that harm Mona? Say "contest" to bid 1.' in output
    assert "Ana bids 1." in output


def test_aloud():
    table = ScriptedTable("soap")
    openings = ["Somebody wakes. Referee, done."] * 3
    table.run([*["Referee, quick.", "Referee, ready."] * 3, *openings], transcribe=True)
    author, rival, _ = table.room.table.seats
    name = table.room.table.board()["cast"][rival]["name"]
    table.run([f"A wave knocks {name} over. Referee, done."], transcribe=True)
    assert f'does that harm {name}? Say "Referee, contest"' in table.text
    assert table.room.table.agenda().asked == [rival]
    table.run(["Referee, contest."], transcribe=True)
    assert f"{author} bids 1." in table.text
