"""Random games at a speaker whose seats differ, and whose seats change while it plays."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from facilitator.engine import Move, Venue
from facilitator.engine.access import CHANGES
from facilitator.engine.draft import Draft
from facilitator.games import GAMES
from facilitator.host import Reach, Route, mailbox
from facilitator.host.menu import choices
from facilitator.language import menu
from tests import harness
from tests.sitting import SPOKEN, Sitting

EARBUD = Route("earbud", Reach.EARBUD)
ROUTES = ("phone", "chat", "nothing")
LONG_ENOUGH = 150


class MixedSitting(Sitting):
    """It also takes steps such as "A: +phone", which change a seat's own route."""

    def tries(self, line):
        seat, _, said = line.partition(": +")
        if said == "earbud":
            (self.room.unlink if EARBUD in self.room.routes else self.room.link)(EARBUD)
        elif said == "nothing":
            for route in [each for each in self.room.routes if each.seat == seat]:
                self.room.unlink(route)
        elif said:
            self.room.link(Route(f"{said}:{seat}", Reach.PERSONAL, seat, distant=said == "chat"))
        else:
            return super().tries(line)
        self.collect()
        return True

    def collect(self):
        boxes = [self.route.box, *map(mailbox, self.table.seats)]
        letters = [letter for box in boxes for letter in self.room.letters(box)]
        self.room.delivered(letters)
        self.events = [letter.event for letter in sorted(letters, key=lambda each: each.number)]


class MixedRecord(harness.Record):
    def sit(self, before_step=0):
        sitting = MixedSitting(**self.setup)
        for step in self.steps[:before_step]:
            harness.take(sitting, step)
        return sitting


def play(entrant, seed, inspect=lambda sitting, chance: None):
    chance, fresh = Random(seed), (f"word{number}" for number in count())
    switches = GAMES[entrant.game].options_type.model_fields
    options = [f"{name}=on" for name in ("hidden_goals", "own_dice") if name in switches]
    options = [*options[: seed % 2], *chance.choice(entrant.lengths), "deadline=90"]
    setup = {"game": entrant.game, "players": "A,B,C", "options": options, "venue": SPOKEN}
    record = MixedRecord(setup | {"seed": seed})
    sitting = record.sit()
    opening = ["A: +phone", f"B: +{chance.choice(ROUTES)}", *["C: +earbud"][: seed % 3]]
    while not sitting.table.over:
        assert len(record.steps) < harness.LONGEST_GAME, f"seed {seed} does not end"
        assert sitting.asked or not sitting.table.running, f"nobody is asked in {sitting.phase}"
        inspect(sitting, chance)
        step = opening.pop(0) if opening else _upset(sitting, chance)
        if step is None:
            sitting.say(step := _answer(sitting, chance, fresh, record, entrant))
        else:
            harness.take(sitting, step)
        record.steps.append(step)
    return record


def _upset(sitting, chance):
    seat, luck = chance.choice(sitting.table.seats), chance.random()
    if luck < 0.06:
        return f"{seat}: +{chance.choice([*ROUTES, 'earbud'])}"
    if luck < 0.12:
        return f"{seat}: /access {chance.randint(1, list(CHANGES).index('no_switch') + 1)}"
    return harness._interruption(sitting, chance)


def _answer(sitting, chance, fresh, record, entrant):
    agenda = sitting.table.agenda()
    answers = [offer for question in agenda.questions for offer in question.offers]
    offers = agenda.allowed if agenda.allowed and chance.random() < 0.3 else answers
    if len(record.steps) > LONG_ENOUGH:
        offers = [o for o in agenda.offers if o.move in entrant.brisk] or offers
    rare = (*entrant.seldom, *entrant.brisk)
    (offer,) = chance.choices(offers, [0.05 if each.move in rare else 1 for each in offers])
    entry, other = (menu.Entry(offer, pick) for pick in chance.choices(offer.picks, k=2))

    def line(entry, words):
        return f"{offer.seat}: {entry.typed(sitting.room.wording).replace(menu.OWN_WORDS, words)}"

    if offer.private and (offer.text or other != entry):
        record.private[len(record.steps)] = (offer.move, line(other, f"longer {next(fresh)}"))
    aloud = offer.text and offer.text.told and sitting.table.play.speaks(offer.seat)
    return line(entry, "" if aloud else next(fresh))


def inspect(sitting, chance):
    table = sitting.table
    for offer in table.agenda().offers:
        if offer.private:
            can = table.play.writes_privately if offer.text else table.play.has_privacy
            assert can(offer.seat), f"{offer.seat} would have to say {offer.move} to the room"
    for event in sitting.events:
        sitting.worded(event)
    if table.running and chance.random() < 0.1:
        seat = chance.choice(table.present)
        choices(table, sitting.room.wording, seat)
        draft = Draft(table, sitting.now)
        draft.make(Move(seat, "wait"))
        held = draft.finish().table
        assert held.due() is None
        assert {offer.seat for offer in held.agenda().offers} <= {seat}
        # Every private route is lost at once.
        assert table.at(Venue(aloud=True, privacy=False)).agenda().questions


def twins_compared(entrant, seed, most):
    record = play(entrant, seed, inspect)
    # A table that loses its privacy may agree to open hearts.
    reveals = {kind: {*lines, "hearts_open"} for kind, lines in entrant.reveals.items()}
    entrant = replace(entrant, reveals=reveals)
    kinds = list(dict.fromkeys(name for name, _ in record.private.values()))
    return sum(harness.check_secrecy(entrant, record, kind, seed) for kind in kinds[:most])


@pytest.mark.parametrize("game", GAMES)
def test_a_mixed_table_reaches_the_end_and_keeps_its_secrets(game):
    entrant = harness.entrant_for(game)
    entrant = replace(entrant, seldom=[*entrant.seldom, "pass"])
    assert any(twins_compared(entrant, seed, most=2) for seed in range(1, 9))


def test_when_the_last_private_route_arrives_gingersnap_asks_its_questions():
    game = MixedSitting("gingersnap", "A,B", venue=SPOKEN)
    assert "a phone, Telegram or an earbud" in game.told()
    game.say("A: +phone", "B: +phone")
    assert game.keys == ["ask_qualities", "ask_qualities"]


def test_hearts_opened_for_want_of_privacy_close_if_it_comes_before_the_deal():
    game = MixedSitting("gingersnap", "A,B", venue=SPOKEN)
    game.say("A: open hearts", "A: stock", "B: stock", "A: +earbud", "A: deal")
    assert "secret after all" in game.told()
    assert "cards:" not in game.told()


def test_agreeing_to_open_hearts_is_not_asked_for_once_privacy_is_back():
    game = MixedSitting("gingersnap", "A,B", venue=SPOKEN)
    game.say("A: +earbud", "A: stock", "B: stock", "A: deal", "A: +earbud", "A: open hearts")
    assert "confirm" in game.moves("A")
    game.say("A: +earbud")
    assert game.moves("A") == {"maker", "quick"}


def test_hearts_do_not_open_for_a_player_who_is_away():
    game = MixedSitting("gingersnap", venue=SPOKEN)
    game.say("A: +earbud", "A: stock", "B: stock", "C: stock", "A: deal")
    game.say("A: quick", "B: quick", "C: quick", "C: /away", "A: +earbud")
    game.say("A: open hearts", "A: confirm", "B: open hearts", "B: confirm")
    heart = f"{game.state.cast['C'].name}'s cards: {game.state.cast['C'].cards[0]}"
    assert ["cards" in each for each in game.table.board()["cast"].values()] == [True, True, False]
    assert heart not in game.say("A: /status", "C: /back", "A: /status")
    assert heart not in game.room.keepsake().markdown
    assert game.asked == ["C"]
    assert heart in game.say("C: open hearts", "C: confirm", "A: /status")
    assert heart in game.room.keepsake().markdown


def test_an_earbud_takes_no_secret_in_words():
    show = MixedSitting("soap", "A,B", venue=SPOKEN)
    show.say("A: +earbud", "B: +phone", *(f"{seat}: stock" for seat in "AAABBBB"))
    assert show.moves("A") - {"change", "rename"} == {"stock", "ready"}
    assert "secret" in show.moves("B")


def test_serpentine_goes_on_if_the_only_phone_is_lost_while_a_problem_is_awaited():
    tale = MixedSitting("serpentine", options=["full_set_up=on"], venue=SPOKEN)
    tale.say("B: +phone")
    while "secret" not in tale.moves("B"):
        tale.say(f"{tale.asked[0]}: stock")
    assert "no longer be written in private" in tale.say("B: +nothing")
    assert "Her family" in tale.say("A: stock")
