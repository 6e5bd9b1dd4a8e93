"""Remarks that hold a move's words, and moves or story that come with a remark."""

import re
from collections import Counter
from importlib.resources import files

import pytest

from scripts.understanding.judge import Verdict
from tests.test_half_matches import verdict

REMARKS = {
    "gingersnap roll": ["oh no", "haha oh no", "oh no not wasps"],
    "gingersnap try": ["oh no"],
    "gingersnap maker": ["ugh poets"],
    "gingersnap try_again": ["so we get a second go is that it"],
    "serpentine order": ["Ben how old are you", "how old is Ben"],
    "serpentine loved_one": ["aunt? what do you all think"],
    "serpentine helper": ["Ben do you want to?"],
    "serpentine challenge": ["truth is too personal"],
    "serpentine movement": ["I'd be awful at the swamp one"],
    "serpentine price": ["oh boy"],
    "serpentine reward": ["thanks Snick"],
    "gingersnap scene": ["I want a scene with Rowan"],
    "gingersnap date_line": ["we havent finished yet hold on", "dont end it yet"],
    "gingersnap name": ["can i use my own name"],
    "serpentine falling": ["so i just stop in the middle"],
    "serpentine monte": ["my left or ur left"],
    "serpentine secret": ["she cant see this right"],
    "soap told": ["Ana> make that a contest with Ben", "Ana> I meant he does it at night"],
    "soap lobby": ["Zed> I don't actually want to play"],
    "serpentine wonder": ["Ben> My motive is to steal her lantern! Heart."],
    "soap sentence": ["Rex kills Dolores. Is that allowed?"],
    "soap claimed": ["Ben> no objection"],
    "soap verdict": ["i must say the truth here"],
    "chargen later_quality": ["no challenge from me"],
    "chargen cost": ["2, hang on thinking of a reason", "2, no idea why", "3 easily"],
}

TAKEN = {
    "gingersnap roll": [
        "oh no thanks => pass",
        "oh no, I pass => pass",
        "pass, next time I'll roll => pass",
    ],
    "gingersnap snag": [
        "ok snag, jos car keys are in the pond => snag = jos car keys are in the pond"
    ],
    "gingersnap invitation": [
        "no way I'm missing that => accept",
        "no, I can't really accept => decline",
    ],
    "gingersnap qualities": [
        "the first is shy and the second is sporty => quality = shy + quality = sporty"
    ],
    "serpentine trouble": ["let's go with silent meals => say = silent meals"],
    "serpentine use": ["winding the clocks works for me => say = winding the clocks"],
    "serpentine again": ["the second one => say = rival"],
    "serpentine absurdity": ["repeat after me: my knees are soup => say = my knees are soup"],
    "serpentine line": ["Thanks for the map! Heart. => say = Thanks for the map! + heart"],
    "serpentine wary": ["she likes not knowing what people will do => story"],
    "soap lobby": ["Dev> wasnt gonna play but go on then im in => join"],
    "soap confirm_end": ["oh no dont end it => cancel"],
    "gingersnap opposed": ["I'll roll against. => oppose"],
    "serpentine homeward_vote": ["Ben> im good with that => vote yes"],
    "serpentine swapped_cards": [
        "ill say number 2 => guess Seven of Spades",
        "the two => guess Two of Diamonds",
    ],
    "serpentine challenge": ["the 1 => try truth"],
    "serpentine build": ["go back => pass"],
    "serpentine reward": ["give me one card please => draw"],
    "serpentine note": ["its ok to be scared => answer = its ok to be scared"],
    "soap sentence": [
        "oh is it me? Rex opens the safe => say = Rex opens the safe",
        "Rex storms into the office. your turn Ben => say = Rex storms into the office.",
        "Rex storms in. Your turn, Dolores. => story",
    ],
    "soap line": ["You want the vineyard? Done. => story", "Nice one. You fooled me. => story"],
    "soap reply": ["its here >> no i meant its in the safe ~> say = its in the safe"],
    "soap traits": [
        "hes vain hes rich and hes late => trait = vain + trait = rich + trait = late",
        "vain, thinks he's funny, rich => trait = vain + trait = thinks he's funny + trait = rich",
        "he is sensible i mean sensitive ~> trait = sensitive",
        "kind, shy and dim because someone has to be => trait = kind + trait = shy + trait = dim",
    ],
    "soap name": ["just use my name => name = Ana"],
    "soap opening": ["rename my character to Rexford it sounds posher => rename = Rexford"],
    "serpentine age": ["The girl's name is Ada. => rename girl = Ada"],
    "soap match": ["I'll go one higher => bid 2"],
    "chargen cost": [
        "thats a 3 easy, hives are rare => cost 3 = hives are rare",
        "2 bcs bees are spies, is that ok => cost 2 = bees are spies",
    ],
}

ASKED_ABOUT = {
    "soap sentence": [
        "Rex sits this one out. Pass. => pass",
        "I'll pass because I'm tired => pass",
    ],
    "soap match": [
        "I'll raise you one => bid 2",
        "match and raise => bid 2",
        "no way am i giving in match => bid 1",
        "ill give in no i wont ill match her ~> bid 1",
    ],
    "serpentine taken": ["by a train no wait by a balloon ~> say = by a balloon"],
    "soap invitation": ["yes hmm no actually i dont trust him decline ~> decline"],
    "serpentine again": ["stranger no wait friend ~> say = friend"],
    "soap opening": ["Rex buys a boat, no wait, a yacht. ~> say = Rex buys a yacht."],
    "serpentine loved_one_clubs": ["i cant think of anybody ill refuse => refuse"],
    "chargen later_cost": [
        "drawback, 1, people stare => cost -1 = people stare",
        "mins 2 because people stare => cost -2 = people stare",
    ],
}


KEPT_WHOLE = {
    "chargen game": ["Last One Standing"],
    "chargen quality": ["One more life"],
    "gingersnap date_line": ["go away no wait come back"],
    "gingersnap quiet_date": ["No complaints.", "It was nice but there was actually no spark."],
    "soap cliffhanger": [
        "The note has only two words. Your turn.",
        "Rex can wait no longer.",
        "Rex offers no sorry excuse.",
        "Is it me? Rex wonders aloud.",
    ],
    "gingersnap tie": ["Rowan is a plumber who works for me"],
    "serpentine taken": ["I will go with you, says the owl, and takes her"],
    "serpentine absurdity": ["Say hello to my little turnip"],
    "soap sentence": ['Rex says "I have confessed. Your turn."', "Rex whispers... your turn."],
}


def rows(table):
    return pytest.mark.parametrize(
        ("place", "row"), [(place, row) for place, each in table.items() for row in each]
    )


@rows(REMARKS)
def test_a_remark_makes_no_move(place, row):
    assert verdict(place, f"{row} => (chatter)") is not Verdict.WRONG


@rows(TAKEN)
def test_only_what_was_meant_for_the_game_is_taken(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@rows(KEPT_WHOLE)
def test_words_that_are_only_like_a_remark_are_kept(place, row):
    assert verdict(place, f"{row} => story") is Verdict.RIGHT


@rows(ASKED_ABOUT)
def test_the_likelier_move_is_proposed(place, row):
    assert verdict(place, row) is Verdict.ASKED


def test_no_shared_list_of_phrases_hides_another_of_the_same_name():
    texts = (
        file.read_text("utf-8")
        for file in files("facilitator.language").iterdir()
        if file.name.endswith(".yaml")
    )
    sections = (
        each for text in texts for each in re.findall(r"(?ms)^speech:$(.*?)(?=^\w|\Z)", text)
    )
    names = Counter(name for each in sections for name in re.findall(r'(?m)^  "?(\w+)"?:', each))
    assert "fillers" in names
    assert [name for name, count in names.items() if count > 1] == []
