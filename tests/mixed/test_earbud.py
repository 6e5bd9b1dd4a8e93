"""Secrets through an earbud that is passed round."""

import re

import pytest

from facilitator.engine import Move
from facilitator.host import Host, Reach, Route
from facilitator.language.words import spelt
from facilitator.store import Store
from tests.mixed import earbud
from tests.mixed.earbud import LISTENING
from tests.mixed.table import MixedTable
from tests.players import NAMES, Players

pytestmark = pytest.mark.usefixtures("form")

ELSEWHERE = Route("elsewhere", Reach.HANDED_OVER, "Panda")


@pytest.fixture
def dealt():
    """Gingersnap, at the moment when the first cards are to be heard."""
    with MixedTable(earbud=True).playing("gingersnap") as table:
        table.say(*["Referee, stock."] * 3, "Referee, deal.")
        yield table


def state(table):
    return table.table.snapshot.position.state


def cards(table, seat):
    return state(table).cast[seat].cards


def make_characters(table):
    for _ in NAMES:
        table.say(LISTENING)
        earbud.choose(table, "Choose for me")


def to_true_love(table):
    table.say("Referee, stock.", *["Referee, pass."] * len(NAMES))


def seal(table, name, instruction="Ask me then"):
    """The next seat takes the earbud, makes its choice, and says what is to follow."""
    table.say(*[LISTENING] * (table.last_output is table.loudspeaker))
    earbud.choose(table, name)
    earbud.choose(table, instruction)


@pytest.fixture
def naming(dealt):
    """True Love has been called. Yields the table and each character's name."""
    make_characters(dealt)
    to_true_love(dealt)
    return dealt, *(state(dealt).cast[seat].name for seat in NAMES)


def hand_overs(table):
    return re.findall(r"Earbud to (\w+)", table.loudspeaker.text)


def test_nothing_is_played_until_the_hand_over_is_confirmed(dealt):
    dealt.say("I'm listening.", "Two.", 20)
    assert dealt.earbud.lines == []
    public = len(dealt.screen.lines), len(dealt.loudspeaker.lines)
    dealt.say(LISTENING)
    assert all(card in dealt.earbud.lines[0] for card in cards(dealt, "Tiger"))
    assert dealt.screen.lines[public[0] :] == ["Heard Tiger: I'm listening"]
    assert len(dealt.loudspeaker.lines) == public[1]


def test_a_number_is_read_back_in_private(naming):
    table, _, falcon, _ = naming
    table.say(LISTENING)
    number = earbud.menu(table)[falcon]
    table.say(str(number))
    assert table.earbud.lines[-1] == f"{falcon}. Is that right?"
    table.say("No.")
    assert earbud.menu(table)[falcon] == number
    assert state(table).search.names.choices == {}


@pytest.mark.parametrize("said", [["{} and {}."], ["Um, {}, {}."], ["{}.", "{}."]])
def test_a_maker_and_a_breaker_come_from_one_list_and_are_said_back_in_private(dealt, said):
    dealt.say(LISTENING)
    listed, public = earbud.menu(dealt), len(dealt.screen.lines)
    maker, breaker, *_ = (name for name in listed if name != "Choose for me")
    numbers = (spelt(listed[name]) for name in (maker, breaker))
    dealt.say(*"|".join(said).format(*numbers).split("|"))
    character = state(dealt).cast["Tiger"]
    assert (character.maker, character.breaker) == (maker, breaker)
    assert dealt.earbud.lines[-1] == f"Tiger's Deal Maker: {maker}. Breaker: {breaker}."
    aloud = " ".join(dealt.screen.lines[public:])
    assert "name your character" in aloud
    assert not any(quality in aloud for quality in (maker, breaker, *character.cards))


@pytest.mark.parametrize("form", ["whisper"], indirect=True)  # Vosk writes no figures.
def test_two_numbers_may_be_written_as_one(dealt):
    dealt.say(LISTENING)
    listed = earbud.menu(dealt)
    maker, breaker, *_ = (name for name in listed if name != "Choose for me")
    dealt.say(f"{listed[maker]}{listed[breaker]}.")
    character = state(dealt).cast["Tiger"]
    assert (character.maker, character.breaker) == (maker, breaker)


def test_only_the_first_wearer_is_told_what_to_say_unless_another_needs_reminding(dealt):
    dealt.say(LISTENING)
    earbud.choose(dealt, "Choose for me")
    assert dealt.loudspeaker.lines[-1] == "Earbud to Falcon."
    dealt.say("Referee, what now?")
    assert dealt.loudspeaker.lines[-1].endswith("I'm listening\".")


def test_the_numbers_are_drawn_afresh_each_time(dealt):
    dealt.say(LISTENING)
    quality, number = next(iter(earbud.menu(dealt).items()))
    assert " 1, " not in dealt.earbud.lines[-1].partition("Say only")[0]

    def afresh():
        dealt.say("Referee, status.", LISTENING)
        return earbud.menu(dealt)[quality]

    assert any(afresh() != number for _ in range(12))


def test_when_the_earbud_goes_its_lines_wait_for_it(dealt):
    dealt.earbud.plugged_in = False
    before = len(dealt.screen.lines)
    dealt.say(LISTENING, LISTENING, "Referee, my secrets.")
    public = "\n".join(dealt.screen.lines[before:])
    assert "The earbud has stopped" in public
    assert not any(card in public for card in cards(dealt, "Tiger"))

    dealt.earbud.plugged_in = True
    dealt.say(LISTENING)
    assert all(card in dealt.earbud.text for card in cards(dealt, "Tiger"))


def test_a_private_choice_spoken_by_name_is_refused_and_an_absent_wearer_can_be_skipped(dealt):
    quality = dealt.table.agenda().offer("Tiger", "maker").among[0]
    dealt.say(f"Referee, maker {quality}.")
    assert dealt.table.agenda().offer("Tiger", "maker")
    dealt.say("Referee, skip Tiger.")
    assert earbud.awaited(dealt) is not None
    assert dealt.earbud.lines == []


def test_another_seat_that_says_it_is_listening_is_never_played_the_awaited_ones_secrets(dealt):
    dealt.say("Referee, Falcon says I'm listening.")
    assert dealt.earbud.lines == []
    assert earbud.awaited(dealt) == "Falcon"
    dealt.say(LISTENING, "No.")
    assert dealt.earbud.lines == ["This is for Falcon alone. Is that you? Yes or no."]
    dealt.say("Referee, Falcon says I'm listening.", LISTENING, "Yes.")
    assert "Falcon's cards" in dealt.earbud.text
    assert "Tiger's cards" not in dealt.earbud.text


@pytest.mark.parametrize("line", ["It is time for True Love.", "Earbud to Tiger."])
def test_a_call_over_the_referees_voice_confirms_no_hand_over(dealt, line):
    make_characters(dealt)
    before = len(dealt.earbud.lines)
    dealt.cut_in(line, LISTENING)
    to_true_love(dealt)
    dealt.say(1)
    assert dealt.screen.lines[-2] == "Heard Tiger: I'm listening"
    assert (earbud.awaited(dealt), dealt.earbud.lines[before:]) == ("Tiger", [])
    dealt.say(LISTENING)
    assert dealt.earbud.lines[-1].startswith("Tiger, whom")


def test_a_private_choice_can_be_changed_until_it_counts(dealt):
    make_characters(dealt)
    assert "Tiger says change my choice" in dealt.loudspeaker.text
    dealt.say("Referee, Panda says change my choice.", LISTENING)
    dealt.say(str(earbud.menu(dealt)["Deal Breaker"]))
    old = state(dealt).cast["Panda"].breaker
    new = next(name for name in earbud.menu(dealt) if name not in (old, "No change"))
    earbud.choose(dealt, new)
    assert state(dealt).cast["Panda"].breaker == new

    to_true_love(dealt)
    tiger, _, panda = (state(dealt).cast[seat].name for seat in NAMES)
    seal(dealt, "Pass")
    dealt.say("Referee, Tiger says change my choice.", LISTENING, "Yes.")
    seal(dealt, panda)
    assert state(dealt).search.names.choices == {"Tiger": "Panda"}
    assert f"{tiger} wants" not in dealt.loudspeaker.text


def test_the_names_are_revealed_before_their_last_sealer_is_asked_to_try(dealt):
    make_characters(dealt)
    to_true_love(dealt)
    for wanted in ("Panda", "Panda", "Tiger"):
        seal(dealt, state(dealt).cast[wanted].name)
    assert dealt.earbud.lines[-2] == "Keep the earbud in."
    assert dealt.earbud.lines[-1].startswith("Panda, try for True Love with")
    assert dealt.loudspeaker.text.count(" wants ") == len(NAMES)


def test_one_turn_with_the_earbud_settles_each_round_of_true_love(naming):
    table, tiger, falcon, panda = naming
    seal(table, falcon, f"Only {falcon}")
    seal(table, tiger, f"Only {tiger}")
    seal(table, tiger, f"Only {tiger}")
    assert state(table).search.tried == [("Tiger", "Falcon")]
    assert hand_overs(table) == NAMES * 2
    table.say(*["Referee, pass."] * 2)
    assert "To hear it sooner" in table.loudspeaker.text

    table.say("Referee, done.", LISTENING)
    assert f"{falcon}'s cards: {cards(table, 'Falcon')[0]}" in table.earbud.text
    seal(table, "Pass", "Nobody")
    seal(table, "Pass", "Anyone who wants me")
    seal(table, falcon, f"Only {falcon}")
    assert state(table).search.tried[1:] == [("Falcon", "Panda")]
    assert hand_overs(table) == NAMES * 3
    table.say("Referee, pass.", "Referee, Panda says I'm listening.", LISTENING)
    assert table.earbud.lines[-2].startswith(f"{panda}'s cards: ")


@pytest.mark.parametrize(("willing", "tries"), [("Anyone who wants me", 1), ("Nobody", 0)])
def test_nobody_tries_without_having_agreed_to_it(naming, willing, tries):
    table, _, falcon, _ = naming
    seal(table, falcon, f"Only {falcon}")
    seal(table, "Pass", willing)
    seal(table, "Pass", "Nobody")
    assert len(state(table).search.tried) == tries


def test_what_a_skipped_seat_agreed_to_in_one_round_does_not_hold_for_the_next(naming):
    table, _, falcon, _ = naming
    for _ in NAMES:
        seal(table, "Pass", "Nobody")
    seal(table, falcon, f"Only {falcon}")  # Panda still has it in.
    seal(table, "Pass", "Nobody")
    seal(table, "Pass", "Anyone who wants me")
    table.say(*["Referee, pass."] * 2, "Referee, done.")
    seal(table, falcon, f"Only {falcon}")
    table.say("Referee, skip Falcon.")
    table.do(lambda: table.room.tap(Move("Panda", "pass"), ELSEWHERE))
    table.settle()
    assert len(state(table).search.tried) == 1
    assert "Falcon" in table.table.agenda().asked


def test_news_that_is_waiting_can_be_heard_at_once(naming):
    table, tiger, falcon, _ = naming
    seal(table, falcon, f"Only {falcon}")
    seal(table, tiger, f"Only {tiger}")
    seal(table, "Pass", "Nobody")
    table.say(*["Referee, pass."] * 2, "Referee, Falcon says I'm listening.", LISTENING)
    assert table.earbud.lines[-3].startswith(f"{tiger}'s cards: ")


def test_the_hand_over_is_asked_again_like_any_question(dealt):
    dealt.say("Referee, status.")
    assert earbud.awaited(dealt) == "Tiger"


def test_secrets_that_the_table_played_past_are_offered_before_the_first_scene():
    with MixedTable(earbud=True).playing("soap") as table:
        table.say(*(f"Referee, {seat} says quick." for seat in NAMES))
        for seat in NAMES:
            assert earbud.awaited(table) == seat
            table.say(LISTENING)
            table.say(*["Yes."] * ("Is that you?" in table.earbud.lines[-1]))
        assert table.earbud.text.count("'s secret: ") == len(NAMES)


def test_a_pause_from_another_channel_is_spoken_at_once_during_a_private_question(dealt):
    dealt.say(LISTENING)
    dealt.do(lambda: dealt.room.tap(Move("Panda", "pause"), Route("elsewhere", Reach.SHARED)))
    dealt.settle()
    assert dealt.loudspeaker.lines[-1].startswith("Paused.")


def test_no_clock_runs_while_the_earbud_is_on_its_way():
    now = [0.0]
    table = MixedTable(earbud=True, host=Host(Store(), lambda: now[0]))
    with table.playing("soap", ["deadline=30"]):
        table.say("Referee, quick.")
        for _ in range(3):
            now[0] += 60
            table.clock_wound_on()
        assert earbud.awaited(table) == "Tiger"


def test_the_game_can_be_paused_in_the_middle_of_a_private_question(dealt):
    dealt.say(LISTENING, "Pause the game.")
    assert dealt.table.snapshot.paused


def test_the_girl_throws_aloud_once_the_denizens_have_sealed_theirs():
    players = Players("serpentine", can_write=False)
    with MixedTable(earbud=True).playing("serpentine", players.entrant.short) as table:
        wearer = earbud.Wearer(table)
        while not table.table.agenda().offer("Tiger", "throw"):
            if not wearer.attend():
                wearer.take(players.choose(table.table))
        assert list(state(table).bout.throws) == ["denizens"]
        assert table.loudspeaker.lines[-1].startswith("Tiger, throw")
        assert "Tiger" not in hand_overs(table)


def test_a_whole_game_with_one_earbud_among_three():
    game = "gingersnap"
    players = Players(game, can_write=False)
    with MixedTable(earbud=True).playing(game, players.entrant.short) as table:
        wearer = earbud.Wearer(table)
        for _ in range(400):
            if table.table.over:
                break
            if not wearer.attend():
                wearer.take(players.choose(table.table))
        assert table.table.over, table.screen.text
        assert not set(table.earbud.lines) & set(table.loudspeaker.lines)
        assert "something private" not in table.screen.text
        assert not table.finished
        table.say("Referee, put the game away.")
        assert table.finished
