"""Which topic runs each phase, and carrying play on until somebody has to be asked.

No topic calls the next. Its rule fires a trigger, and `settle` opens the new phase. Since that also
follows every arrival, departure and alarm, a topic has one place to decide that it is finished.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from facilitator.engine import Offer, Question
from facilitator.games.serpentine import (
    adjusting,
    age_order,
    amending,
    befriending,
    clock,
    conversation,
    crisis,
    epilogue,
    friendship,
    joker,
    plotting,
    polls,
    price,
    rescue,
    rewards,
    setup,
    signals,
    story,
    travel,
    wonders,
)
from facilitator.games.serpentine.challenges import choosing, verdicts
from facilitator.games.serpentine.phases import PART_1, Phase
from facilitator.games.serpentine.state import Matter, Tale

Step: TypeAlias = Callable[[Tale], None]


class Topic(NamedTuple):
    open: Step | None
    settle: Step
    agenda: Callable[[Tale], Iterable[Question | Offer]] | None
    ring: Step | None = None


_TOPICS = {
    Phase.FAMILY: Topic(None, setup.settle, setup.agenda),
    Phase.ARCHETYPES: Topic(None, setup.settle, setup.agenda),
    Phase.MAZE: Topic(travel.open_phase, travel.settle, travel.agenda),
    Phase.JOKER: Topic(joker.open_phase, joker.settle, joker.agenda, joker.ring),
    Phase.WONDER: Topic(wonders.open_phase, wonders.settle, wonders.agenda, signals.ring),
    Phase.CONVERSATION: Topic(
        conversation.open_phase, conversation.settle, conversation.agenda, signals.ring
    ),
    Phase.CHALLENGE: Topic(choosing.open_phase, choosing.settle, choosing.agenda, choosing.ring),
    Phase.FRIENDSHIP: Topic(friendship.open_phase, friendship.settle, friendship.agenda),
    Phase.RESCUE: Topic(rescue.open_phase, rescue.settle, rescue.agenda),
    Phase.REWARD: Topic(rewards.open_phase, rewards.settle, rewards.agenda),
    Phase.PRICE: Topic(price.open_phase, price.settle, price.agenda),
    Phase.CRISIS: Topic(crisis.open_phase, crisis.settle, crisis.agenda),
    Phase.ADJUSTING: Topic(adjusting.open_phase, adjusting.settle, adjusting.agenda),
    Phase.BEFRIENDING: Topic(None, befriending.settle, befriending.agenda),
    Phase.EPILOGUE: Topic(epilogue.open_phase, epilogue.settle, None),
}
_DECISIONS: dict[Matter, polls.Decision] = {
    Matter.VERDICT: verdicts.judge,
    Matter.OPPOSITION: rescue.oppose,
    Matter.REMATCH: befriending.force,
    Matter.CONSENT: choosing.consent,
    Matter.HOMEWARD: adjusting.go_home,
}


def settle(tale: Tale) -> None:
    state = tale.state
    while state.phase is not Phase.OVER:
        phase, topic = state.phase, _TOPICS[state.phase]
        if state.poll:
            if state.poll.awaited(tale):
                return
            _DECISIONS[state.poll.matter](tale, polls.count(tale, state.poll))
        elif _world_is_wanted(tale):
            setup.settle(tale)
            if state.world.todo:
                return
        elif state.tellings:
            tale.teach("teach_telling")
            return
        elif state.opened is not phase:
            state.opened = phase
            clock.stop(tale)
            clock.hide(tale)
            if topic.open:
                topic.open(tale)
        else:
            topic.settle(tale)
            if state.phase is state.opened and not _world_is_wanted(tale):
                return


def _world_is_wanted(tale: Tale) -> bool:
    """Play is waiting for questions that a short set-up left until now."""
    return bool(tale.state.world.todo) and tale.state.phase not in PART_1


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    state = tale.state
    if state.poll:
        yield from polls.questions(tale, state.poll)
    elif _world_is_wanted(tale):
        yield from setup.agenda(tale)
    elif state.tellings:
        yield story.question(tale)
    elif ask := _TOPICS[state.phase].agenda:
        yield from ask(tale)
        if state.phase in (Phase.MAZE, Phase.REWARD):
            yield from story.meanwhile(tale)
    yield from story.offers(tale)
    if state.phase is state.opened:
        yield from plotting.offers(tale)
        yield from adjusting.offers(tale)
    yield from amending.offers(tale)
    yield from age_order.offers(tale)


def alarm(tale: Tale) -> float | None:
    state = tale.state
    return None if state.poll or state.tellings or state.world.todo else clock.due(tale)


def ring(tale: Tale) -> None:
    clock.stop(tale)
    if time_up := _TOPICS[tale.state.phase].ring:
        time_up(tale)
    settle(tale)
