"""A keepsake holds only what was public, and still stands."""

import re

import pytest

from facilitator.engine import Kind
from facilitator.games import GAMES
from tests import harness
from tests.gingersnap.entrant import other_card
from tests.gingersnap.romance import romance
from tests.keepsakes.pages import has, lacks
from tests.serpentine import journeys
from tests.serpentine.entrant import other_hidden_cards
from tests.sitting import REMOTE, Sitting
from tests.soap import episodes as soap

WORD = re.compile(r"word\d+")


class Onlooker:
    """Hears all that the table is told for keeps, and now and then reads the keepsake."""

    def __init__(self):
        self.heard, self.read, self.sitting = set(), set(), None

    def __call__(self, sitting, chance=None):
        self.sitting = sitting
        told = [e.line for e in sitting.events if not e.to.secret and e.kind is not Kind.UNRECORDED]
        self.heard |= {*WORD.findall(str(told))}
        if chance is None or chance.random() < 0.02:
            self.read |= {*WORD.findall(str(sitting.room.keepsake()))}
            assert self.read <= self.heard | {*WORD.findall(str(sitting.table.board()))}


@pytest.mark.parametrize("game", GAMES)
def test_a_random_games_keepsake_has_only_words_that_the_whole_table_heard(game):
    for seed in range(4, 14):  # until one has had some story
        onlooker = Onlooker()
        harness.play_at_random(harness.entrant_for(game), seed, onlooker, most=3, venue=REMOTE)
        onlooker(onlooker.sitting)
        if onlooker.read:
            break
    assert onlooker.read


def test_a_soap_secret_is_in_it_only_once_its_owner_reveals_it():
    show = soap.episode(options=["hidden_goals=on"])
    soap.expose(show, "B")
    show.agree("A", "/end")
    assert lacks(show.room, "hides", "on top")
    show.say("A: /reveal", "A: yes", "A: /reveal", "A: yes")
    assert has(show.room, "Rex hides", "Rex on top")
    assert show.room.keepsake().markdown.count("Rex hides") == 1
    assert lacks(show.room, "Dolores hides", "Dolores on top", "Blake hides")


def test_what_soap_overturns_or_undoes_is_left_out():
    show = soap.reach("rewording")
    show.say("B: She lands on a walrus.")
    assert has(show.room, "walrus")
    show.say("A: /object rewording", "A: overturn", "C: overturn", "B: She lands on her feet.")
    show.say("B: Dolores buys a zeppelin.", "A: object", "A: overturn", "C: overturn")
    show.say("B: Dolores eats marzipan.", "B: /undo")
    assert lacks(show.room, "walrus", "zeppelin", "marzipan")
    assert has(show.room, "Dolores trips.", "on her feet")


def test_an_overturned_price_is_not_on_the_sheet():
    game = Sitting("chargen")
    game.say("A: Gills", "B: 1 Everyone swims.", "B: Wings", "C: 2 The sky is a walrus.")
    game.say("B: object", "C: Trust me.", "B: cite 1", "A: overturn", "B: overturn")
    assert lacks(game.room, "walrus", "Trust me")
    assert has(game.room, "Everyone swims.", "Wings")


@pytest.mark.parametrize(
    ("begin", "twist"),
    [(romance, other_card), (lambda: journeys.meet("7S"), other_hidden_cards)],
    ids=["gingersnap", "serpentine"],
)
def test_it_is_the_same_whatever_the_unseen_cards(begin, twist):
    game = begin()
    before = game.room.keepsake()
    assert twist(game.table, "A")
    assert game.room.keepsake() == before


def test_a_heart_is_in_it_only_if_revealed_or_open():
    game = romance()
    game.agree("A", "/end")
    assert lacks(game.room, "Deal Maker:")
    game.say("B: /reveal", "B: yes")
    assert game.room.keepsake().markdown.count("Deal Maker:") == 1
    assert has(
        game.room, f"{game.state.cast['B'].name}'s cards: {game.state.cast['B'].cards[0]} and"
    )
    assert romance(options=["open_hearts=on"]).room.keepsake().markdown.count("Deal Maker:") == 3


def test_a_confession_or_a_family_problem_is_never_in_it():
    game = journeys.answer(journeys.attempt("truth", "3S"), "Ever stolen?", "A whole cake.")
    assert "whole cake" in game.told()
    problems = game.table.board()["family"].values()
    game.agree("A", "/end")
    assert len(problems) == 3
    assert lacks(game.room, "stolen", "whole cake", *problems)


def test_serpentine_leaves_out_motives_and_struck_words():
    game = journeys.meet("7S")
    game.say("B: /motive I serve the Monarch", "B: Mind the moths.", "A: A walrus!", "C: /object")
    assert has(game.room, "Mind the moths.")
    assert lacks(game.room, "serve the", "walrus")


def test_struck_words_are_gone_even_where_the_referee_had_repeated_them():
    game = Sitting("serpentine", options=["full_set_up=on"])
    while game.table.agenda().questions[0].line.key != "ask_terrain":
        asked = game.table.agenda().questions[0]
        moves = [offer.move for offer in asked.offers]
        game.say(f"{asked.seat}: {'stock' if 'stock' in moves else 'quick part'}")
    journeys.answer(game, "walrus country")
    assert has(game.room, "among walrus country")
    game.say("C: /object")
    assert lacks(game.room, "walrus")
