"""Gingersnap's entry in the shared harness."""

from tests.harness import Entrant

_RESULT = {"heart", "pool", "true_love", "not_this_time"}


def other_card(table, seat):
    state = table.snapshot.position.state
    if state is None or seat not in state.cast or state.open_hearts or not table.venue.privacy:
        return False
    character = state.cast[seat]
    held = [*character.cards, character.maker, character.breaker]
    character.cards[0] = next(each.label for each in state.qualities if each.label not in held)
    return True


ENTRANT = Entrant(
    "gingersnap",
    games=16,
    lengths=[["rounds=1"], ["rounds=2"], ["rounds=1", "open_hearts=off"]],
    reveals={
        "card": _RESULT,
        "maker": _RESULT,
        "breaker": _RESULT,
        "vote": {"upheld", "overturned"},
        "love": {"named"},
        "reply": {"trying"},
        "try": {"ask_choose_again", "trying"},
        "choose": {"trying"},
    },
    twists={"card": other_card},
    seldom=["quick"],
    short=["rounds=1"],
)
