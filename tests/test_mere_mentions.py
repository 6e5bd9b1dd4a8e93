"""Lines that name a move or an answer without giving it."""

import pytest

from facilitator.engine import Move
from facilitator.host.reading import rehearse
from scripts.understanding.judge import Verdict
from scripts.understanding.moments import moments
from tests.test_half_matches import verdict


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("serpentine opposition", "spare the moths"),
        ("gingersnap breaker", "I like dogs"),
        ("gingersnap breaker", "dogs are fine"),
        ("soap match", "I only have 2 tokens"),
        ("serpentine reward", "nice, 2 points"),
        ("serpentine rescue", "so I need 2"),
        ("gingersnap dice", "just one?"),
        ("gingersnap dice", "rolling one now"),
        ("gingersnap dice", "hoping for a 6"),
        ("gingersnap dice", "Ben got a 4"),
        ("soap motion", "ok one more round first"),
        ("soap motion", "ok after this scene"),
        ("soap next_episode", "let's do the finale tomorrow"),
        ("soap next_episode", "see you next episode"),
        ("soap verdict", "oh right"),
        ("serpentine turn", "oh right"),
        ("soap name", "anything but Rex"),
        ("soap link", "none of those"),
        ("serpentine terrain", "our own"),
        ("soap secret", "I'll tell you later"),
        ("soap secret", "he doesn't have one"),
        ("serpentine problem", "I'd rather not say"),
        ("soap rewording", "keep it as it is"),
        ("soap told", "Ben> Priya can go first"),
        ("chargen later_quality", "2 is too cheap"),
        ("serpentine opposition", "I'd hate to lose the moths"),
        ("soap motion", "ok one more round"),
        ("soap motion", "fine, if Priya wants to"),
        ("soap told", "Ana> I guess Dolores is in trouble"),
        ("soap told", "Ana> I'll guess Ben's secret next turn"),
        ("soap told", "Ana> I meant boat not car"),
        ("soap told", "Ben> do that again and I'll object"),
        ("soap raise", "Ben you give in"),
        ("soap invitation", "Priya should accept"),
        ("soap match", "I'd match if I could"),
        ("soap lobby", "let's start when Dee gets here"),
        ("soap verdict", "right idea, wrong document >> that's right"),
        ("gingersnap deal", "deal us in once Ben's back"),
        ("gingersnap roll", "I'll roll if Ben does"),
        ("gingersnap dice", "last time I got a 2"),
        ("gingersnap love", "sorry Frankie"),
        ("gingersnap snag", "the snag is up to you Ana"),
        ("gingersnap name", "Ben should be called Max"),
        ("serpentine rescue", "if the draw fails I'll accept"),
        ("chargen cost", "2-3 because bees are rare"),
    ],
)
def test_the_table_is_left_as_it_was(place, said):
    assert verdict(place, f"{said} => (chatter)") is not Verdict.WRONG


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine discard", "I'll keep the four => discard Three of Hearts"),
        ("serpentine discard", "keep the three, lose the four => discard Four of Hearts"),
        ("serpentine rescue", "keep the nine => use Eight of Spades"),
        ("soap match", "I'm not giving in => bid 1"),
        ("soap raise", "I refuse to give in => bid 2"),
        ("gingersnap date", "I'd love to but I'm working => decline"),
        ("serpentine round", "I'd pass but what the hell => round"),
        ("gingersnap love", "sorry Rowan >> ok fine, Frankie => love Priya"),
        ("chargen later_cost", "the world is flooded - 2 => cost 2 = the world is flooded"),
        ("chargen cost", "it's one of the best so 3 => cost 3 = it's one of the best"),
        ("soap goal", "sounds good => goal = a vineyard"),
        ("soap name", "Victor and his goal is revenge => name = Victor"),
        ("soap name", "Victor, vain, rich, cruel => name = Victor"),
        ("chargen cost", "2, bees bite >> and they sulk ~> cost 2 = bees bite and they sulk"),
    ],
)
def test_what_was_meant_is_proposed(place, row):
    assert verdict(place, row) is Verdict.ASKED


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine opposition", "burn the moths => oppose moths"),
        ("gingersnap breaker", "I hate dogs => breaker Dog person"),
        ("serpentine discard", "i can spare the 3 => discard Three of Hearts"),
        ("gingersnap whom", "sorry Ben, just Priya => invite Priya"),
        ("chargen later_cost", "cost - 2 since it floods => cost -2 = it floods"),
        ("chargen cost", "no one else can do it so 3 => cost 3 = no one else can do it"),
        ("soap next_episode", "lets make it the last one => finale"),
        ("soap lobby", "Dee> can I join before we start => join"),
        ("soap motion", "yes, sorry, work tomorrow => confirm"),
        ("gingersnap invitation", "yes, see you there => accept"),
        ("serpentine reward", "draw, I'll build later => draw"),
        ("serpentine line", "Don't tell the girl, but the bridge is rotten. => story"),
        ("gingersnap date_line", "Here's my card. Call me if you need a baker. => story"),
        ("serpentine boy_hearts", "id rather not => refuse"),
        ("serpentine woman_spades", "is this saved anywhere => (meaning)"),
        ("chargen quality", "can stop time for one second => story"),
        ("gingersnap snag", "Priya> frankie walks in because it rains => enter = it rains"),
        ("gingersnap name", "Pheobe >> Phoebe, always get that wrong ~> name = Phoebe"),
        ("serpentine mended", "ok => (chatter)"),
        ("chargen cost", "1 - 1 in 10 can do it => cost 1 = 1 in 10 can do it"),
        ("gingersnap qualities", "cook and crafts => quality = cook + quality = crafts"),
        ("gingersnap dice", "i got a 4 => die 4"),
        ("gingersnap whom", "everyone but Ben => invite Priya"),
        ("soap verdict", "yeah, right => right"),
        ("serpentine reply", "exactly => reply yes"),
        ("serpentine quest", "yes => story"),
        ("serpentine truth_answer", "no => story"),
        ("gingersnap qualities", "rock and roll fan => quality = rock and roll fan"),
        ("soap traits", "shy, but rich instead of broke => trait = shy + trait = rich"),
    ],
)
def test_a_line_that_does_ask_for_a_move_makes_it(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize("filler", ["I think", "please", "lol", "out of 3", "let me think why"])
def test_filler_after_a_cost_is_no_reason(filler):
    table = moments("chargen")["cost"].table
    assert rehearse(table, "Ben", f"2 {filler}").moves == (Move("Ben", "cost", 2),)


@pytest.mark.parametrize("place", ["serpentine verdict", "serpentine reply", "gingersnap try"])
def test_no_idea_is_not_a_no_and_then_a_request_for_an_idea(place):
    assert verdict(place, "no idea => (unsure)") is Verdict.RIGHT
