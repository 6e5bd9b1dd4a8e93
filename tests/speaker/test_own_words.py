"""Guests who have read nothing talk to the speaker as they would to a person."""

import pytest

from facilitator.channels.speaker.hearing import Hearing
from facilitator.channels.speaker.interpreter import Asking, Interpreter
from facilitator.host.setup import Plan
from facilitator.language.wake import WakeWord
from facilitator.speech.audio import silence
from facilitator.speech.listener import Heard
from scripts.understanding.moments import make, moments
from tests.speaker.table import ScriptedTable, Transcripts
from tests.speaker.vosk_form import holds

pytestmark = pytest.mark.usefixtures("form")

# What is said, and part of the reply. With no reply given, there must be none.
EVENING = """
Hmm, what's the difference? | a maze of cards
What is Soap? | one sentence a turn
Okay, let's play the soap one, please. | First player
Hi, I'm Ana. | I heard: Ana.
Yeah, that's right. | Ana joins
My name is Bin. | I heard: Bin.
No, I said Ben. | I heard: Ben.
Yep. | Ben joins
Hang on. |
Sorry, what was that? | Next player?
That's all of us. | Any house rules?
No, we're fine. | Shall I write down your story
No thanks. | Ana, name your character
What do you mean? | the others will use this name
Dolores. | give Dolores 3 traits
Referee, no, I meant Mona. | I heard: Mona.
Yes, that's it. | give Mona 3 traits
Referee, give me an example. | For example
Vain, rich and cruel. | Vain, rich, cruel. Ana, what does Mona want?
No, vain, rich and lonely. | Vain, rich, lonely. Ana, what does Mona want?
She wants to win back the hotel. | I heard: win back the hotel
Yes please. | invent Mona's secret
Referee, can I change my name to Rita? | I heard: Rita.
Yes. | invent Rita's secret
Referee, I've written it down. | Ana plays Rita: vain, rich and lonely. Goal: win back the hotel
Is there any more wine? |
Referee, just make me a character. | secret
I'm ready. | Ben plays
Referee, whose turn is it? | It is your turn, Ana
I never loved her. Referee, I'm done. | Ben,
What do you mean, she's gone? |
The old referee passes out. |
Referee, that's it from me. | Ana,
Referee, how many tokens does Ben have? | Ben has 2 tokens
Rita pushes him into the lake. Referee, that was aimed at Ben. | bid
Hmm, I'll bid one. | Ben,
Oh no. |
I give in. | did you mean: yield?
Yes. | Ana pays 1
Referee, scratch that. | Undone
Referee, I think I'll let her have it. | Ana pays 1
Referee, nothing else. | Ben,
Referee, what's a dialogue? | A dialogue is
He swims ashore and swears revenge. Referee, I'm finished. | The end
No thanks. |
"""


def test_an_evening_of_soap_from_its_choice_to_its_end():
    table = ScriptedTable()

    def script():
        for step in EVENING.strip().splitlines():
            said, _, expected = (part.strip() for part in step.partition("|"))
            before = len(table.captions)
            yield said
            reply = "\n".join(table.captions[before:])
            assert holds(reply, expected) if expected else not reply, f"{said}\n{reply}"

    table.run_evening(script(), Plan(options=("rounds=2",), seed=1))
    (saved,) = table.host.store.summaries()
    assert (saved.seats, saved.over) == (["Ana", "Ben"], True)
    assert table.captions[-1].startswith("Another game?")
    assert " /" not in "\n".join(line for line in table.captions if "keepsakes" not in line)


def contest():
    table = ScriptedTable("soap", players=["Tiger", "Falcon"])
    table.run(["quick", "ready"] * 2 + ["Referee, done."] * 2)
    table.run(["Referee, against Falcon.", "Bid one."])
    return table


def guessed_secret():
    table = ScriptedTable("soap", players=["Tiger", "Falcon"])
    table.run(["quick", "ready"] * 2 + ["Referee, done."] * 2)
    table.run(["Referee, done.", "Referee, guess Tiger.", "Confirm."])
    return table


def test_a_move_that_is_only_like_the_words_is_asked_about_first():
    table = contest()
    table.run(["Referee, two tokens says she is not going anywhere.", "No."])
    assert "did you mean: bid 2" in table.text
    assert "Falcon bids" not in table.text
    table.run(["Referee, two tokens says she is not going anywhere.", "Yes, go on."])
    assert "Falcon bids 2" in table.text


def test_a_bid_is_corrected_in_one_breath():
    table = contest()
    table.run(["Referee, sorry, I meant two."])
    assert "Tiger bids 2" in table.text


def test_a_remark_is_asked_about_once_and_an_answer_may_follow_at_once():
    table = contest()
    table.run(["I'm out.", "Anyone for tea?", "Let it go.", "Bid two."])
    assert table.text.count("did you mean") == 1
    assert "Falcon bids 2" in table.text


def test_a_remark_that_is_read_back_is_dropped_as_soon_as_the_talk_goes_on():
    table = ScriptedTable("soap")
    table.run(["Tall green glass.", "Did you say that you were driving home tonight?", "Yes."])
    assert table.has_said("I heard: Tall green glass.")
    assert not table.has_kept("glass")


REMARKS = [
    *("Oh no.", "Nice try.", "Big mistake.", "You wish.", "That's true.", "No way!", "Go ahead."),
    *("I'll have two.", "Give me one.", "Whatever.", "I'm good.", "Not now.", "Oh, Falcon."),
    *("That's it.", "I have to go."),
    *("Yes, I married your brother.", "No, you cannot have the yacht.", "What is done is done."),
]


@pytest.mark.parametrize("moment", [lambda: ScriptedTable("soap"), contest, guessed_secret])
def test_table_talk_just_after_a_question_makes_no_move(moment):
    table = moment()
    before = table.room.table.snapshot.revision
    for remark in REMARKS:
        table.run([remark])
        assert table.room.table.snapshot.revision == before, remark


def test_an_answer_whose_last_word_could_be_padding_is_taken_whole():
    room = moments("serpentine")["reward"].room()
    make(room, "door")
    (question,) = room.table.agenda().questions
    asking = Asking(room.table, question.seat, question)
    interpreter = Interpreter(asking, Hearing(Transcripts(), WakeWord()))
    meant = interpreter.answer(Heard("Place here.", silence(0), 0), "Place here", question)
    assert [(move.name, move.pick) for move in meant.moves] == [("place", "here")]
