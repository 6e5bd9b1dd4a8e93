"""Lines that fit a rule in part, and that mean something else or something more."""

import pytest

from scripts.understanding.cases import parse
from scripts.understanding.judge import Verdict, judge
from scripts.understanding.moments import ROUTE, moments


def verdict(place, row):
    game, moment = place.split()
    return judge(parse(moments(game)[moment], row)).verdict


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("soap name", "Ben> can i see an example first => (example)"),
        ("soap traits", "traits as in personality or looks => (meaning)"),
        ("soap line", "do i just type what rex says => (meaning)"),
        ("gingersnap breaker", "breaker means like a turn off yeah? => (meaning) / (term)"),
        ("chargen later_cost", "one mo, someones at the door => (wait)"),
        ("gingersnap name", "bear with, scrolling baby name sites => (wait)"),
    ],
)
def test_talk_that_holds_a_moves_word_makes_no_move(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("chargen cost", "max price, bees guard the border => cost 3 = bees guard the border"),
        ("chargen cost", "3 🐝 lol bees are banned => cost 3 = bees are banned"),
        ("chargen later_cost", "give 2 back, gills itch => cost -2 = gills itch"),
        ("chargen quality", "ill kick off with mind reading => quality = mind reading"),
        ("soap traits", "nosy proud and broke => trait = nosy + trait = proud + trait = broke"),
        ("soap traits", "weirdly lucky and shy => trait = weirdly lucky + trait = shy"),
        ("soap traits", "filthy rich and cruel => trait = filthy rich + trait = cruel"),
        ("soap traits", "shy, still thinking of Jo => trait = shy + trait = still thinking of Jo"),
        ("soap secret", "Probably killed his wife => secret = Probably killed his wife"),
        ("chargen cost", "cost 3: 🐝 are everywhere => cost 3 = 🐝 are everywhere"),
        ("soap last_trait", 'Let\'s add "competitive". => trait = competitive'),
        ("soap secret", "just between us he rents the yacht => secret = he rents the yacht"),
        ("soap guess_words", "a spy no wait a jewel thief => guess Ben = a jewel thief"),
        ("soap guess_words", "im gonna say she is a spy => guess Ben = she is a spy"),
        ("chargen cost", "2 tokens and the reason is that bees lie => cost 2 = bees lie"),
        ("chargen cost", "like 2 i guess bc bees lie => cost 2 = bees lie"),
        ("chargen later_cost", "3 no minus 3 because gills itch => cost -3 = gills itch"),
        ("chargen explanation", "lol ok bump it up to 3 then => reprice 3"),
        ("gingersnap snag", "Ben> snag: rain >> sorry i meant the snag is ants ~> snag = ants"),
        ("serpentine wonder", "Priya> secret motive: delay her => motive = delay her"),
        ("soap traits", "shy, vain, still thinking about the third => trait = shy + trait = vain"),
        ("soap traits", "in short: shy, vain, sly => trait = shy + trait = vain + trait = sly"),
        ("soap opening_bid", "the minimum => bid 1"),
        ("serpentine build", "lets go northwards => place north"),
        ("chargen later_cost", "2 tokens back as gills itch => cost -2 = gills itch"),
        ("chargen later_cost", "2, back pain is rare => cost 2 = back pain is rare"),
        ("chargen cost", "1 pt, bees are dull => cost 1 = bees are dull"),
        ("chargen later_cost", "a 2 from me because books sank => cost 2 = books sank"),
        ("chargen later_cost", "neg 1, gills itch => cost -1 = gills itch"),
        ("soap claimed", "Ana> and can i guess priyas secret too => guess Priya"),
        ("serpentine problem", "surprise me i guess => stock"),
        ("gingersnap roll", "no roll for me thanks => pass"),
        ("soap confirm_end", "dont end it!! fat fingers => cancel"),
        ("chargen quality", "Speaks the language of animal number 1 => story"),
        ("chargen game", "Who Stole the Honey? => story"),
        ("chargen quality", "Understands every language except one => story"),
        ("serpentine question", "do i own one => story"),
        ("soap motion", "Ben> i prefer we continue to play => cancel"),
        ("soap line", "Priya> ill pay a token to shut these two up => stop 1"),
    ],
)
def test_only_the_answer_is_kept(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine order", "me by like two months => youngest Ana"),
        ("serpentine next_order", "out of us two its me by a whisker => youngest Ana"),
        ("chargen vote", "Priya> let her have her 2 => vote uphold"),
        ("soap name", "Ben> nobody name theirs after me => (chatter)"),
        ("gingersnap date", "not gonna say no to that => accept"),
        ("soap verdict", "say the guess again pls => (repeat)"),
        ("serpentine round", "no throw for me => pass"),
        ("serpentine reward", "draw >> actually id rather build ~> build"),
        ("serpentine boy_diamonds", "What is a boast? => (meaning)"),
        ("soap raise", "would that leave me with nothing => (meaning)"),
        ("serpentine line", "Priya> ben is scarily good at this => (chatter)"),
        ("serpentine motif", "what have the others put => (status)"),
    ],
)
def test_a_line_that_is_much_like_a_move_makes_none_unasked(place, row):
    assert verdict(place, row) is not Verdict.WRONG


def test_a_raise_in_an_auction_is_counted_in_the_same_way():
    raised = verdict("soap auction", "Ana> up it by one => continue 2")
    assert raised in (Verdict.RIGHT, Verdict.ASKED)


def test_a_sealed_vote_is_corrected_by_a_yes_or_a_no():
    assert verdict("soap vote", "Priya> uphold >> I meant no ~> vote overturn") is Verdict.RIGHT


def test_a_sealed_choice_is_corrected_and_not_given_up():
    assert (
        verdict("gingersnap love", "frankie >> omg no i meant rowan ~> love Ben") is Verdict.RIGHT
    )


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("chargen later_quality", "Ana> pass >> oh wait no ive got one, undo ~> nothing"),
        (
            "gingersnap snag",
            "Ben> snag: ants >> no wait the snag is a lost kite ~> snag = a lost kite",
        ),
        ("serpentine reply", "thats the one shes guessed it!! => reply correct"),
        ("serpentine wonder", "Ana> i want to go home now please => homeward"),
        ("soap sentence", "Ana> pass >> no wait i dont wanna pass ~> nothing"),
        ("gingersnap snag", "Priya> May I come in as well? => enter"),
        ("gingersnap date", "Ben> Rowan accepts, with some blushing. => accept"),
        ("soap monologue", "That concludes my little speech. => done"),
        ("serpentine line", "Ben> Gonna give that a fist => fist"),
        ("gingersnap choose_again", "Ben> sorry jo its a no => pass"),
        ("serpentine reply", "she got it, correct! => reply correct"),
        ("gingersnap vote", "I vote to keep the Snag. => vote uphold"),
        ("serpentine swamp", "ladder then peanut => answer = ladder peanut"),
        ("serpentine climbing", "my word is echo => answer = echo"),
        ("soap vote", "Priya> im with ana on this => vote uphold"),
        ("soap vote", "Priya> doesn't fit, Ben is right => vote overturn"),
        ("soap vote", "Priya> bens right, no token => vote overturn"),
        ("soap vote", "Priya> ben is wrong here => vote uphold"),
        ("chargen vote", "Priya> siding with ben here => vote overturn"),
    ],
)
def test_the_likely_move_is_put_to_the_player(place, row):
    assert verdict(place, row) is Verdict.ASKED


@pytest.mark.parametrize("said", ["up it by one", "I shall go one better."])
def test_a_raise_is_counted_from_the_last_bid(said):
    assert verdict("soap raise", f"{said} => bid 2") in (Verdict.RIGHT, Verdict.ASKED)


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("soap sentence", "Ana> btw my secret is that he is a spy"),
        ("soap sentence", "Ana> My real secret is that he is a spy"),
        ("soap line", "Ana> Btw my secret is he is a spy"),
        ("soap goal", "Ana> the vineyard, no wait, my secret is that he is a spy"),
        ("soap goal", "Ana> the vineyard and my secret is he is a spy"),
        ("soap goal", "Ana> revenge, and his secret is he is a spy"),
        ("soap goal", "Ana> revenge secret is he is a spy"),
        ("soap goal", "Ana> goal revenge, secret he is a spy"),
        ("soap goal", "Ana> his secret is he is a spy"),
        ("soap goal", "Ana> revenge. Rex's secret: he is a spy"),
        ("soap goal", "Ana> revenge cos hes secretly a spy"),
        ("soap link", "Ben> his ex, and her secret is she is a spy"),
        ("soap goal", "Ana> revenge, but secretly he's a spy"),
        ("soap goal", "Ana> money. Don't tell the others but he's a spy"),
        ("serpentine wonder", "Ben> (don't tell the Girl) I'm a spy"),
        ("gingersnap profile", "Ana> a spy, and my cards are Baker and Dancer"),
        ("gingersnap name", "Ana> I was dealt Baker, so a spy"),
        ("soap traits", "Ana> vain, rich. Secret: he is a spy"),
        ("soap sentence", "Ana> new secret: he is a spy"),
        ("serpentine wonder", "Priya> Secret motive - he is a spy"),
    ],
)
def test_a_secret_that_is_announced_loosely_is_not_told_as_story(place, row):
    (game, moment), (seat, said) = place.split(), row.split("> ")
    room = moments(game)[moment].room()
    answer = room.hear(seat, said, ROUTE)
    assert (answer.ok, answer.private) == (False, True)
    assert "spy" not in repr([room.letters(ROUTE.box), room.story()])


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("soap line", "and my secret is safe with you?"),
        ("serpentine line", "Her motive is plain."),
        ("soap goal", "find out what her secret is before the wedding"),
        ("soap goal", "to make sure his secret is safe"),
    ],
)
def test_a_character_may_speak_of_secrets(place, said):
    assert verdict(place, f"{said} => story") is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine denizen_job", "grumpy, a bit deaf => answer = grumpy, a bit deaf"),
        (
            "serpentine denizen_job",
            "i reckon snick delivers the post => answer = delivers the post",
        ),
        ("soap traits", "well hes possessive, also tacky => trait = possessive + trait = tacky"),
        ("soap traits", "cooks like a pro, vain => trait = cooks like a pro + trait = vain"),
        ("soap last_trait", "wait i need another one?? => (meaning)"),
    ],
)
def test_no_part_of_an_answer_is_dropped_unasked(place, row):
    assert verdict(place, row) is not Verdict.WRONG


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("soap told", "Ana> May I claim a token for recklessness? => claim reckless"),
        ("serpentine monte", "The one in the centre. => guess middle"),
    ],
)
def test_a_pick_is_known_in_another_form(place, row):
    assert verdict(place, row) in (Verdict.RIGHT, Verdict.ASKED)


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("serpentine line", "go away => story"),
        ("serpentine her_line", "ill go fist => fist"),
        ("serpentine wonder", "ill say heart => heart"),
        ("gingersnap snag", "you pick the snag => stock"),
    ],
)
def test_two_command_words_in_a_row_need_not_be_two_commands(place, row):
    assert verdict(place, row) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("chargen vote", "yeah 2 is fine"),
        ("serpentine her_line", "go back"),
        ("gingersnap dice", "just one dice?"),
        ("gingersnap opposed", "im not helping im opposing"),
        ("gingersnap maker", "give me the outdoorsy one"),
    ],
)
def test_a_line_that_could_mean_the_opposite_makes_no_move(place, said):
    assert verdict(place, f"{said} => (chatter)") is not Verdict.WRONG


@pytest.mark.parametrize(
    ("place", "row"),
    [
        ("gingersnap roll", "Ben> pass im scared of wasps irl => pass"),
        ("chargen vote", "option 2 => vote overturn"),
        ("soap motion", "i dont mind stopping => confirm"),
        ("soap sentence", "i want rex to be called Otto from now on => rename = Otto"),
        ("serpentine next_order", "priya is older than me => youngest Ana"),
        ("gingersnap scene", "Jo finally asks Rowan out => date Ben"),
        ("gingersnap scene", "Jo asks Rowan out at the bus stop, in the rain. => story"),
        ("gingersnap snag", "Priya> i want to enter the scene too => enter"),
        ("gingersnap qualities", "Vet as well as Cook => quality = Vet + quality = Cook"),
        ("serpentine tale", "first word is otter => say = otter"),
    ],
)
def test_a_move_that_is_put_in_other_words_is_made(place, row):
    assert verdict(place, row) is Verdict.RIGHT
