"""Whose scene is next, and moving on from any step that has nobody left to wait for."""

from facilitator.engine import EVERYONE, Sealed
from facilitator.games.gingersnap import people, rolls, tales
from facilitator.games.gingersnap.phases import Phase
from facilitator.games.gingersnap.state import Romance, Scene, Search

ASK_FROM_ROUND = 3


def settle(play: Romance) -> None:
    """Called after anything that may have finished a step before the True Love round."""
    state, ready = play.state, people.ready(play)
    match state.phase:
        case Phase.PROFILES if len(ready) == len(play.present) > 1:
            open_the_story(play)
        case Phase.CONNECTING if state.ties is not None and set(ready) <= set(state.ties):
            open_the_story(play)
        case Phase.FRAMING if ready and state.framer not in ready:
            _next_framer(play)
        case Phase.INVITING if state.framer not in ready or len(ready) < 2:
            end_turn(play)
        case Phase.SCENE if len(scene(play).cast) < 2 and not _awaits_company(play):
            _nobody_came(play)
        case Phase.ASKING_OUT | Phase.DATE if not set(scene(play).date or ()) <= set(ready):
            state.date_declined = True
            reframe(play)
        case Phase.ROLLING if not scene(play).cast:
            end_turn(play)
        case Phase.ROLLING if set(scene(play).cast) <= set(scene(play).sides):
            rolls.roll_for_the_snag(play, scene(play))
            settle(play)
        case Phase.TELLING if not tales.pending(play):
            state.last_cast = list(scene(play).cast)
            state.scenes_played += 1
            end_turn(play)


def scene(play: Romance) -> Scene:
    assert play.state.scene is not None
    return play.state.scene


def open_the_story(play: Romance) -> None:
    play.state.framer = play.state.order[0]
    play.go("next_scene")
    settle(play)


def reframe(play: Romance) -> None:
    """The framer keeps the turn."""
    play.state.scene = None
    play.go("next_scene")
    settle(play)


def end_turn(play: Romance) -> None:
    play.state.scene = None
    play.state.turns_taken += 1
    if play.state.phase is not Phase.FRAMING:
        play.go("next_scene")
    _next_framer(play)


def start_the_search(play: Romance) -> None:
    state = play.state
    state.declared = True
    state.search = Search(names=Sealed(seats=[seat for seat in state.order if seat in state.cast]))
    play.record(EVERYONE, "search_begins")
    play.go("search")


def _awaits_company(play: Romance) -> bool:
    return bool(scene(play).cast and scene(play).invited)


def _nobody_came(play: Romance) -> None:
    state = play.state
    second_chance = not state.reframed and state.framer in scene(play).cast
    play.say(EVERYONE, "nobody_came", seat=state.framer, again=second_chance)
    if second_chance:
        state.reframed = True
        reframe(play)
    else:
        end_turn(play)


def _next_framer(play: Romance) -> None:
    state, ready = play.state, people.ready(play)
    state.reframed = state.date_declined = False
    later = [seat for seat in state.order[state.order.index(state.framer) + 1 :] if seat in ready]
    if later:
        state.framer = later[0]
    elif state.declared or not state.scenes_played or 0 < play.options.rounds <= state.round:
        start_the_search(play)
    else:
        if state.round >= ASK_FROM_ROUND:
            play.say(EVERYONE, "ready_to_search")
        state.round += 1
        state.turns_taken = state.scenes_played = 0
        state.framer = next(iter(ready), state.order[0])
    if state.phase is Phase.FRAMING and state.last_cast is not None:
        play.teach("teach_scenes")
