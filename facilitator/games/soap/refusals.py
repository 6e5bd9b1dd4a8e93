"""Why a move is not on offer: the rule that stands in its way."""

from facilitator.engine import Line, Move, Seat, line
from facilitator.games.soap import auction, casting, clock, contest, rights
from facilitator.games.soap.phases import TALKING, TURNS, Phase
from facilitator.games.soap.state import Scene, Show, Stage

_AIMS = ("against", "with", "kill")
_AFTER_A_SENTENCE = (*_AIMS, "claim", "dialogue", "talk", "guess", "perish")


def why_not(show: Show, move: Move) -> Line | None:
    soap = show.state
    character = soap.cast[move.seat]
    if move.name in _AFTER_A_SENTENCE and soap.phase in (*TURNS, Phase.SCENE):
        return _after_a_sentence(show, move)
    if move.name == "stock" and character.missing:  # It could not be told in private.
        return line("no_stock_on_paper", part=character.missing[0].value)
    if move.name == "contest":
        return line("no_contest_offered")
    if move.name in ("bid", "stop", "continue"):
        return _bid(show, move)
    if move.name == "show" and soap.dialogue and move.seat in soap.dialogue.speakers:
        return _trait(show, move)
    if move.name == "revive" and character.dead and character.tokens < casting.REVIVAL:
        return line("no_revival", price=casting.REVIVAL, has=character.tokens)
    if move.name == "cliffhanger" and not clock.may_call_cliffhanger(show):
        return line("no_cliffhanger", serial=clock.needs_cliffhanger(show))
    if move.name == "object" and move.pick is None:
        return line("no_objection", later=soap.phase in (*TALKING, Phase.GUESS))
    if move.name in ("change", "first", "secret", "name") and not character.missing:
        return line("no_changes", begun=bool(soap.episode.last_turn or soap.chart))
    return None


def _after_a_sentence(show: Show, move: Move) -> Line | None:
    scene, turn = show.state.scene, show.state.episode.next_turn
    opening_round = turn is not None and turn.round == show.state.episode.number == 1
    if opening_round or not show.state.cast[move.seat].introduced:
        return line("no_moves_yet")
    if scene is None or scene.author != move.seat:
        mine = turn is not None and turn.seat == move.seat
        # Only public words are repeated back: others might have been meant to stay private.
        traits = [trait for each in show.state.cast.values() for trait in each.traits]
        pick = move.pick if move.pick in (*show.state.cast, *traits) else None
        author = scene and scene.author
        return line("no_sentence", mine=mine, author=author, move=move.name, pick=pick)
    if move.name in _AIMS and not show.state.cast[move.seat].tokens:
        return line("no_tokens", seat=move.seat)
    if move.name in ("claim", "dialogue", "talk") and scene.negative:
        return line("no_reward_for_harm")
    if move.name in ("dialogue", "talk") and clock.time_is_up(show):
        return line("no_time")
    if scene.stage >= _closed_by(move.name):
        return line("too_late")
    if isinstance(move.pick, str) and move.pick in show.state.cast and move.name != "claim":
        return _target(show, scene, move, move.pick)
    return _absent(show, move.seat)


def _closed_by(move: str) -> Stage:
    if move in _AIMS:
        return Stage.CONTESTED
    return {"claim": Stage.CLAIMED, "guess": Stage.GUESSED}.get(move, Stage.TALKED)


def _target(show: Show, scene: Scene, move: Move, target: Seat) -> Line | None:
    if target == move.seat:
        return line("not_yourself")
    if move.name == "guess" and show.state.cast[target].exposed:
        return line("already_exposed", name=show.state.cast[target].name)
    if move.name == "guess" and target in show.state.cast[move.seat].guessed:
        return line("already_guessed", seat=move.seat, name=show.state.cast[target].name)
    return _absent(show, move.seat) or _absent(show, target)


def _absent(show: Show, seat: Seat) -> Line | None:
    if seat in rights.in_play(show):
        return None
    character = show.state.cast[seat]
    away = seat not in show.present
    return line("out_of_play", seat=seat, dead=character.dead, down=character.down, away=away)


def _bid(show: Show, move: Move) -> Line | None:
    soap = show.state
    if absent := _absent(show, move.seat):
        return absent
    if soap.phase is Phase.CONTEST:
        open_contest = contest.current(show)
        if move.seat != open_contest.to_bid or move.name != "bid":
            return None
        bids = contest.legal_bids(show, open_contest)
    elif soap.phase is Phase.WIND_DOWN or (soap.dialogue and auction.in_respite(show)):
        return line("no_bids_now", for_good=soap.phase is Phase.WIND_DOWN)
    elif soap.phase in TALKING:
        bids = auction.legal_bids(show, move.seat)
    else:
        return line("nothing_to_bid_on")
    if move.pick is None or move.pick in bids:
        return None
    return line("bad_bid", least=bids.start, has=soap.cast[move.seat].tokens, seat=move.seat)


def _trait(show: Show, move: Move) -> Line | None:
    assert show.state.dialogue is not None
    speaker = show.state.dialogue.speakers[move.seat]
    if show.state.dialogue.cut:
        return line("no_more_traits")
    if move.pick in speaker.traits:
        return line("trait_counted")
    return None if speaker.uncredited or show.speaks(move.seat) else line("line_first")
