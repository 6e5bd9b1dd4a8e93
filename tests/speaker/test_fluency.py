import pytest

from facilitator.engine import Move
from facilitator.language.fluency import fluent
from facilitator.language.wording import wording_for
from tests.speaker.test_attention import CONTEST, attention, consider, sift


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Cy says, um, open, uh, open hearts", "Cy says open hearts"),
        ("Let's see, I'll yield", "yield"),
        ("Cy says, okay, love Ben", "Cy says love Ben"),
        ("Cy says Cy", "Cy says Cy"),
        ("I'm stuck", "I'm stuck"),
        ("Um, what now", "what now"),
        ("bid to to stop", "bid to to stop"),
        ("never yield", "never yield"),
        ("Um, uh...", ""),
    ],
)
def test_hesitations_and_false_starts_are_dropped(said, meant):
    assert fluent(wording_for(None), said) == meant


@pytest.mark.parametrize("call", ["", "Referee, "])
@pytest.mark.parametrize(
    "said", ["Hum, bid two, I guess.", "Bid, ah, bid two.", "Let's see, bid 2", "Bid one, bid two"]
)
def test_a_hesitant_answer_is_the_same_answer(call, said):
    meant = consider(attention(*CONTEST), call + said)
    assert (meant.moves, meant.allowed, meant.guessed) == ((Move("Falcon", "bid", 2),), True, False)


@pytest.mark.parametrize("said", ["Oh, Tiger!", "Um, I won't yield", "Oh no, no, no.", "So two."])
def test_a_hesitant_remark_is_no_answer(said):
    assert not isinstance(sift(attention(*CONTEST), said), tuple)
