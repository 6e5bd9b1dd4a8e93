"""Every game, from lobby to end, through the real bot over HTTP."""

import pytest

from facilitator.channels.telegram.buttons import Press
from facilitator.channels.telegram.messages import MANNER
from facilitator.games import GAMES
from tests.players import NAMES, Players
from tests.telegram.group import buttons, everything_in


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_no_secret_reaches_the_group(game, group):
    players = Players(game)
    people = dict(zip(NAMES, group.sit_down(game, NAMES, players.entrant.short), strict=True))
    private, public, taps = [], set(), 0
    while not (room := group.room()).table.over:
        entry = players.choose(room.table)
        offer, person = entry.offer, people[entry.offer.seat]
        question = room.table.agenda().question(offer.seat)
        apart = offer.private or (question is not None and question.to.seats is not None)
        if button := _button_for(entry, room, person.inbox if apart else group.messages):
            assert person.presses(*button) == ""
            taps += 1
        else:
            (person.confides if apart else person.writes)(players.line(entry, room.wording))
        assert group.room().table.snapshot.revision > room.table.snapshot.revision, entry
        for event in group.host.store.last_said(room.id):
            words = room.wording.render(event.line, MANNER)
            private.append((words, event.to.seats)) if event.to.secret else public.add(words)

    assert taps > 0
    secrets = [(words, seats) for words, seats in private if words not in public]
    for words, seats in secrets:
        assert words not in everything_in(group.messages)
        told = {seat for said, audience in secrets if words in said for seat in audience}
        for seat, person in people.items():
            assert (words in everything_in(person.inbox)) == (seat in told or seat in seats)


def _button_for(entry, room, messages):
    """The button for a choice, if the latest message has one."""
    wanted = Press.of(room, entry.offer.move, entry.pick)
    for button in buttons(messages[-1]) if messages and not entry.offer.text else []:
        press = Press.parse(button.get("callback_data", ""))
        if press == wanted:
            return button["callback_data"], messages[-1]
    return None
