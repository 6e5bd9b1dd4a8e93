"""The worked cases, and each ruling. The order is A, B, C."""

from itertools import count

import pytest

from facilitator.games.chargen.stock import TITLES
from tests.sitting import SPOKEN, Sitting

_fresh = count()


def priced(*costs, players="A,B,C", options=()):
    game = Sitting("chargen", players, options=options)
    game.pools, game.pricers = [], []
    for cost in costs:
        name(game)
        game.pricers += game.asked
        game.say(f"{game.asked[0]}: {cost} because of fact {next(_fresh)}")
        game.pools.append(pool(game))
    return game


def name(game):
    game.say(f"{game.asked[0]}: Knack {next(_fresh)}")
    return game


def pool(game):
    return game.table.board()["pool"]


def rejects(game, line):
    before = game.table.board(), game.table.game_agenda()
    assert not game.tries(line)
    assert (game.table.board(), game.table.game_agenda()) == before
    return game.told()


def test_the_rulebooks_example():
    game = Sitting("chargen")
    assert game.asked == ["A"], "the first quality is asked for at once"
    game.say("A: Enormous strength", "B: 1 since everyone here is strong")
    assert pool(game) == 9
    game.say("B: Contacts among spies", "C: -1 they all want her dead")
    assert (pool(game), game.asked) == (10, ["C"])
    assert name(game).asked == ["A"]


def test_the_shortest_game():
    game = priced(3, 3, 3, 1)
    assert (game.pools, game.pricers, game.phase) == ([7, 4, 1, 0], list("BCAB"), "closing")
    game.say("B: Mab", "C: Hive Law")
    assert game.table.over
    assert (game.table.board()["character"], game.table.board()["game"]) == ("Mab", "Hive Law")


def test_all_ones():
    game = priced(*[1] * 10)
    *_, last = qualities = game.table.board()["qualities"]
    assert (game.phase, len(qualities), last["namer"], last["pricer"]) == ("closing", 10, "A", "B")


@pytest.mark.parametrize(
    ("left", "legal"),
    [
        (10, [1, 2, 3]),
        (9, [-1, 1, 2, 3]),
        (8, [-2, -1, 1, 2, 3]),
        *((left, [-3, -2, -1, 1, 2, 3]) for left in range(3, 8)),
        (2, [-3, -2, -1, 1, 2]),
        (1, [-3, -2, -1, 1]),
    ],
)
def test_legal_costs(left, legal):
    game = name(priced(*[1] * (10 - left)))
    assert sorted(game.table.agenda().offer(game.asked[0], "cost").among) == legal


def test_an_overspend_is_refused_and_its_reason_kept():
    game = name(priced(3, 3, 2))
    assert "Only 2 remain" in rejects(game, "B: 3 Trials are held underwater")
    assert game.asked == ["B"]
    game.say("B: 2")
    assert game.table.board()["qualities"][-1]["reason"] == "Trials are held underwater"


def test_an_over_refund():
    game = name(priced(1))
    assert "1 has been spent" in rejects(game, "C: -2 it is a burden")
    game.say("C: -1 it is a small burden")
    assert (pool(game), game.state.sheet[-1].price.reason) == (10, "it is a small burden")


@pytest.mark.parametrize(
    "line", ["0 why not", "4 why not", "-4 why not", "1.5 why not", "2", "2 tokens", "2 because"]
)
def test_a_malformed_cost(line):
    game = name(priced(3, 1))
    rejects(game, f"A: {line}")
    assert pool(game) == 6


@pytest.mark.parametrize(
    ("then", "left"), [("Two moons rise", 4), ("3 kingdoms are at war", 4), ("1, after all", 5)]
)
def test_a_cost_with_no_reason_is_asked_for_one(then, left):
    game = name(priced(3, 1))
    rejects(game, "A: 2")
    game.say(f"A: {then}")
    assert pool(game) == left


def test_back_from_the_brink():
    assert priced(3, 3, 3, -3, 2, 2).pools == [7, 4, 1, 4, 2, 0]


def test_the_longest_game():
    game = name(priced(*[1, -1] * 10))
    assert pool(game) == 10
    game.say(f"{game.asked[0]}: 1 so it goes")
    assert "no more refunds" in rejects(name(game), f"{game.asked[0]}: -1 please")
    game = priced(*[1, -1] * 10, *[1] * 10)
    assert (game.phase, len(game.state.sheet)) == ("closing", 30)


def test_two_players():
    game = priced(2, 3, players="A,B")
    assert (game.pools, game.pricers, game.asked) == ([8, 5], ["B", "A"], ["A"])


def test_the_pricer_leaves():
    game = name(priced(1, 1, 1))
    game.say("B: away", "C: 2 it is rare")
    assert (pool(game), game.asked) == (5, ["C"])
    assert name(game).asked == ["A"]


def challenged(game, challenger="A"):
    pricer = game.state.sheet[-1].price.pricer
    game.say(f"{challenger}: challenge", f"{pricer}: It is quite simple.")
    return game


def test_an_upheld_challenge():
    game = challenged(priced(2, 1, 1, 3))
    reason = game.state.sheet[-1].price.reason
    assert pool(game) == 3
    game.say("A: cite fact 1", "A: overturn", "C: overturn")
    assert pool(game) == 6
    assert "Change the cost" in rejects(game, f"B: 3 {reason}")
    game.say("B: -1 it is a curse")
    assert pool(game) == 7
    game.refuses("C: challenge")


def test_a_cost_stands_after_its_explanation_or_a_tied_vote():
    game = challenged(priced(2, 1, 1, 3))
    game.refuses("C: challenge")
    game.say("A: cite 2", "A: overturn", "C: uphold")
    assert (pool(game), game.asked) == (3, ["B"])
    assert "It is quite simple." in game.say("C: status")


def test_a_challenge_closes_when_the_next_quality_is_named_or_the_character_is():
    name(priced(1)).refuses("A: challenge")
    game = challenged(priced(3, 3, 3, 1))
    game.say("A: cite 1", "A: overturn", "C: abstain")
    assert (pool(game), game.phase) == (1, "pricing")


@pytest.mark.parametrize(
    ("line", "cost", "reason"),
    [
        ("2 because bees run the courts", 2, "because bees run the courts"),
        ("-1, she is watched", -1, "she is watched"),
        ("minus two She collects in person", -2, "She collects in person"),
        ("−2 it itches", -2, "it itches"),
        ("- 2 it itches", -2, "it itches"),
        ("+3: “Rare”, they say.", 3, "“Rare”, they say."),
        ("Two - one for each hand", 2, "one for each hand"),
        ("1 2 moons", 1, "2 moons"),
        ("It costs three, wigs are rare!", 3, "wigs are rare!"),
        ("One does not simply spy, 3", 3, "One does not simply spy"),
        ("I'd say 2 points, because x", 2, "because x"),
        ("refund 2 because x", -2, "because x"),
        ("/cost 2 he said /undo", 2, "he said /undo"),
        ("/cost -3 a curse", -3, "a curse"),
    ],
)
def test_cost_and_reason_in_one_line(line, cost, reason):
    game = name(priced(3))
    game.say(f"C: {line}")
    price = game.state.sheet[-1].price
    assert (price.cost, price.reason) == (cost, reason)


def test_an_exact_repeat_is_refused_and_nobody_prices_their_own():
    game = Sitting("chargen")
    game.say("A: Talks to bees")
    assert "their own" in game.refuses("A: /cost 1 it is mine")
    game.say("B: 1 bees gossip")
    assert "already" in game.refuses("B: talksTO bees.")
    game.say("B: Talks to wasps")


def test_a_newcomer_gets_the_sheet_and_sits_last_and_takes_no_move_already_asked_for():
    game = name(priced(2, 1))
    assert "cost 2" in game.say("D: join")
    assert (game.asked, game.table.board()["order"]) == (["A"], list("ABCD"))


def test_twelve_can_play():
    assert len(Sitting("chargen", ",".join(f"P{n}" for n in range(12))).table.seats) == 12


def test_a_pass_moves_on_and_if_all_pass_the_sheet_closes_unfinished():
    game = name(priced(2))
    game.say("C: pass")
    assert game.asked == ["A"]
    assert "unfinished" in game.say("A: pass")
    assert game.table.over


def test_the_last_player_waits_or_closes_the_sheet():
    game = priced(2, players="A,B")
    assert "Too few" in game.say("B: away")
    assert "unfinished" in game.agree("A", "/end")


def test_last_splurge():
    assert priced(3, 3, 3, 3, options=["last_splurge=on"]).pools == [7, 4, 1, 0]


def test_no_limit():
    assert priced(*[1, -1] * 12, options=["no_limit=on"]).pools[-1] == 10


def test_aloud_it_needs_no_dictation():
    game = Sitting("chargen", venue=SPOKEN)
    game.say("A: done", "B: cost two", "B: stock", "C: minus one")
    assert "1. A's quality, cost 2." in game.say("A: status")
    assert pool(game) == 9


def test_a_sheet_of_nothing_but_numbers_is_not_read_out():
    game = Sitting("chargen", "A,B", venue=SPOKEN)
    for namer, pricer, cost in ("AB3", "BA3", "AB3", "BA1"):
        said = game.say(f"{namer}: done", f"{pricer}: cost {cost}")
    assert "Go back over their qualities" in said
    assert "entry" not in game.keys
    assert "4. B's quality, cost 1" in game.say("A: status")


def test_the_closing_questions_can_be_left_to_the_referee():
    game = priced(3, 3, 3, 1)
    assert 'Or say "stock"' in game.told()
    told = game.say("A: you choose")
    character = game.table.board()["character"]
    assert character in TITLES["character"]
    assert f"Character: {character}." in told
    game.say("B: you pick")
    assert game.table.over
    assert game.table.board()["game"] in TITLES["game"]


def test_the_sheet_reads_well_however_its_words_were_punctuated():
    game = Sitting("chargen")
    game.say("A: Talks to bees.", "B: 2 because bees run the courts")
    assert "1. Talks to bees, cost 2" in game.say("A: status")
    assert "| Bees run the courts. (B) |" in game.room.keepsake().markdown


@pytest.mark.parametrize("said", ["ok fair, make it 1", "youre right, 1 then", "change the cost 1"])
def test_a_challenged_pricer_may_give_way(said):
    game = priced(2, 1, 1, 3)
    reason = game.state.sheet[-1].price.reason
    game.say("A: challenge", f"B: {said}")
    assert (pool(game), game.phase) == (5, "naming")
    assert (game.state.sheet[-1].price.cost, game.state.sheet[-1].price.reason) == (1, reason)
    game.say("A: cite fact 1", "A: overturn", "C: overturn")
    assert pool(game) == 6


def test_giving_way_on_the_last_cost_reopens_the_sheet_and_never_overspends():
    game = priced(3, 3, 2, 2)
    game.say("A: challenge")
    game.refuses("B: make it 3")
    game.say("B: make it 1")
    assert (pool(game), game.phase) == (1, "naming")


def test_an_explanation_may_repeat_the_cost():
    game = priced(2, 1, 1, 3)
    game.say("A: challenge", "B: it costs 3 because wigs are rare")
    assert game.state.sheet[-1].price.explanation == "it costs 3 because wigs are rare"
