"""Rolling for a Snag or a date, and the clicks that come of it."""

from itertools import combinations

from facilitator.engine import EVERYONE, Seat, round_from
from facilitator.games.gingersnap import dice, people
from facilitator.games.gingersnap.state import Cup, Hand, Pair, Romance, Scene, Side, Tale, Throw


def roll_for_the_snag(play: Romance, scene: Scene) -> None:
    state = play.state
    cast = [seat for seat in round_from(state.order, state.framer) if seat in scene.cast]
    rollers = [seat for seat in cast if scene.sides[seat] is not Side.NEITHER]
    play.go("roll")
    if not rollers:
        state.tales = [Tale(about="unsolved", seats=cast[:1])]
        return
    if play.options.own_dice:
        call_for(play, Cup(throw=Throw.SNAG, hands=[Hand(seats=[s], count=1) for s in rollers]))
        return
    play.bar_undo()
    _count_snag(play, scene, dict(zip(rollers, play.chance.dice(len(rollers)), strict=True)))


def roll_for_the_date(play: Romance, pair: Pair) -> None:
    size = 1 + len(people.clicks(play, pair))
    rollers = [list(pair)] if play.options.single_pool else [[seat] for seat in pair]
    play.go("roll")
    if size > dice.SIDES:
        _count_date(play, pair, [])
    elif play.options.own_dice:
        call_for(play, Cup(throw=Throw.DATE, hands=[Hand(seats=s, count=size) for s in rollers]))
    else:
        play.bar_undo()
        _count_date(play, pair, [play.chance.dice(size) for _ in rollers])


def call_for(play: Romance, cup: Cup) -> None:
    """A miscall can be undone, but not the commitments that were made before any die was seen."""
    play.state.cup = cup
    play.bar_undo()
    play.teach("teach_own_dice")
    play.go("call")


def count(play: Romance, cup: Cup) -> None:
    """The table has called all its dice for the scene."""
    scene = play.state.scene
    assert scene is not None
    if scene.date:
        _count_date(play, scene.date, [hand.dice for hand in cup.hands])
    else:
        _count_snag(play, scene, {hand.seats[0]: hand.dice[0] for hand in cup.hands})


def _count_snag(play: Romance, scene: Scene, rolls: dict[Seat, int]) -> None:
    state = play.state
    play.record(EVERYONE, "rolled", rolls=rolls)
    top = max(rolls.values())
    state.tales = [_outcome(scene, [seat for seat in rolls if rolls[seat] == top])]
    if len(rolls) > 1 and not dice.matches(rolls):
        play.teach("teach_no_click")
    for number, seats in dice.matches(rolls).items():
        pairs = [people.pair_of(play, *two) for two in combinations(seats, 2)]
        new = [pair for pair in pairs if people.click(play, pair, number)]
        _announce(play, new, [number])
        if new and number != top:
            state.tales.append(Tale(about="click", seats=seats, number=number))


def _count_date(play: Romance, pair: Pair, hands: list[list[int]]) -> None:
    shared = people.clicks(play, pair)
    new: list[int] = []
    if hands:
        play.record(EVERYONE, "date_rolled", seats=list(pair), hands=hands)
        matched = dice.repeated(hands[0]) if len(hands) == 1 else set(hands[0]) & set(hands[1])
        new = sorted(matched - set(shared))[-1 if play.options.one_spark else 0 :]
    for number in new:
        people.click(play, pair, number)
    _announce(play, [pair] if new else [], new)
    play.state.tales = [Tale(about="good_date" if new else "quiet_date", seats=list(pair))]


def _outcome(scene: Scene, highest: list[Seat]) -> Tale:
    sides = {scene.sides[seat] for seat in highest}
    if len(sides) > 1:
        return Tale(about="split", seats=highest, decider=highest[0])
    if sides == {Side.AGAINST}:
        return Tale(about="unsolved", seats=highest)
    return Tale(about="wonder" if len(highest) > 1 else "outcome", seats=highest)


def _announce(play: Romance, pairs: list[Pair], numbers: list[int]) -> None:
    for pair in pairs:
        total = len(people.clicks(play, pair))
        play.record(
            EVERYONE, "click", names=people.names(play, *pair), numbers=numbers, total=total
        )
        play.teach("teach_clicks")
