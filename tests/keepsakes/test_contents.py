"""What each game's keepsake tells."""

import lzma
from pathlib import Path

import pytest

from facilitator.engine import Game, Venue
from facilitator.games import GAMES
from facilitator.home import home
from facilitator.host import Host
from facilitator.store import Store
from tests.gingersnap import romance as gingersnap
from tests.keepsakes.pages import has, lacks, pages
from tests.sitting import SPOKEN, Sitting
from tests.soap import episodes as soap
from tests.test_playthroughs import replay

TESTS = Path(__file__).parent.parent
IN_ORDER = {
    "soap": [
        *("Dolores Traits: greedy, nosy and tearful.", "Rex wakes, badly hungover"),
        *("But Dolores has other ideas.", "Whose letters are those", "Rex is dead."),
        *("Dolores forged the will.", "Plot Tokens 3 0 2"),
    ],
    "gingersnap": [
        *("a tired nurse", "Scene 1", "Wasps have found the jam.", "Rowan and Jo go on a date"),
        *("Who clicked", "Jo and Alex 1 3", "Couples and singles", "Jo takes a week off"),
    ],
    "serpentine": [
        *("She hopes for patience", "Snick bars her way", "Nobody comes this way", "Epilogues"),
        *("What kind of adult does she become?", "A locksmith", "the Boy", "Because I came back."),
        "2 north of the entrance: the Six of Diamonds",
    ],
    "chargen": ["Mab Quillfeather", "Owes the Moon money -2 She collects in person.", "Hive Law"],
}


@pytest.mark.parametrize("game", IN_ORDER)
def test_a_whole_game_reads_as_its_story(game):
    sitting, _ = replay((TESTS / game / "playthrough.txt").read_text("utf-8"))
    for page in pages(sitting.room):
        rest = page.text
        for words in [*IN_ORDER[game], "The end"]:
            assert words in rest
            rest = rest.partition(words)[2]
    assert ("svg" in pages(sitting.room)[0].tags) == (game == "serpentine")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_no_story_yet_has_its_title_and_players(game):
    assert has(Sitting(game, "").room, "The game has not begun")
    room = Sitting(game).room
    assert has(room, room.wording.script.title, "Played by A, B and C", "The story so far")


def test_a_game_that_describes_no_keepsake_gets_its_recap(monkeypatch):
    monkeypatch.setattr(type(GAMES["chargen"]), "keepsake", Game.keepsake)
    game = Sitting("chargen")
    game.say("A: Gills", "B: 2 because trials are held underwater")
    assert has(game.room, "The story A names: Gills.", "held underwater", "It costs 2.")


def test_a_series_has_each_episode_and_its_chart():
    show = soap.episode(options=["serial=on"], A=5)
    show.wait(1801)
    show.say("B: /cliffhanger", "A: next")
    soap.give(show, A=0, C=4)
    show.say("B: Dolores wakes in Lisbon.")
    show.agree("A", "/end")
    chart = "Player A B C Episode 1 5 2 2 Episode 2 0 2 4 Episodes won 1 0 1"
    assert has(
        show.room,
        "To be continued… Episode 2: Dolores wakes in Lisbon",
        chart,
        "A and C share the series",
    )


def test_a_story_told_aloud_keeps_its_turning_points():
    show = soap.episode(venue=SPOKEN)
    show.say("A: against B", "A: bid 1", "B: yield")
    author, victim = (show.state.cast[seat].name for seat in "AB")
    assert has(show.room, "told aloud", f"{author} makes trouble for {victim}.")
    assert lacks(show.room, "None")


def test_narration_is_prose_and_only_speech_is_credited():
    game = gingersnap.romance("A,B")
    one, other = (game.state.cast[seat].name for seat in "AB")
    game.say("A: the summer picnic, in the rain. /invite B", "B: accept")
    game.say("B: Is that a scone?", f"A: {one} hides the plate.", "B: The van won't start!")
    game.say("B: snag", "A: pass", "B: pass", "A: I give up and we all walk home.")
    kept = game.room.keepsake().markdown
    assert kept.startswith("# A choir\n")
    assert (
        "### Scene 1: The summer picnic\n\nThe summer picnic, in the rain.\n\n"
        f"> **{other}:** Is that a scone?\n\n{one} hides the plate.\n\n"
        f"*The Snag: The van won't start!*\n\n**{one}:** I give up and we all walk home."
    ) in kept


def test_a_soap_is_called_after_its_cast_and_its_first_quarrel():
    show = soap.episode()
    show.say("A: Dr. Rex shoves Dolores off the pier, laughing. /against B /bid 1", "B: yield")
    show.say("B: I swim home. /guess A He is a spy", "A: wrong")
    kept = show.room.keepsake().markdown
    assert kept.startswith("# Rex, Dolores and Blake\n")
    assert "## Dr. Rex shoves Dolores off the pier\n\nRex is at home." in kept
    assert "**Dolores:** I swim home.\n\n*Dolores guesses Rex's secret" in kept


def test_a_couple_is_shown_with_its_rating():
    game = gingersnap.romance("A,B")
    gingersnap.give_clicks(game, "AB", range(1, 7))
    for seat in "AB":
        gingersnap.hold(game, seat, ["Baker", "Poet"])
    gingersnap.name_loves(game, A="B", B="A")
    gingersnap.to_the_roll(game, "A: yes", "B: yes")
    couple = " and ".join(each.name for each in game.state.cast.values())
    rating = gingersnap.couples(game)["AB"]
    assert has(game.room, f"Couples and singles {couple} True Love! It is {rating} out of 6")


@pytest.mark.parametrize("packed", sorted(TESTS.glob("releases/*.db.xz")), ids=lambda p: p.name)
def test_games_saved_by_a_release_have_keepsakes(packed):
    home().mkdir()
    (home() / "facilitator.db").write_bytes(lzma.decompress(packed.read_bytes()))
    host, lines = Host(Store()), 0
    for summary in host.store.summaries():
        room = host.open(summary.id, Venue(), None)
        markdown = room.keepsake().markdown
        assert all(seat in markdown for seat in summary.seats)
        if summary.game == "gingersnap":  # its lines were not marked as openings or endings
            told = [each.line for each in host.store.story(room.id) if each.line.key == "story"]
            assert all((each.facts["text"] or "").lower() in markdown.lower() for each in told)
            lines += len(told)
    assert lines
