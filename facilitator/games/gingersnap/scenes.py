"""Framing a scene, gathering its cast, and meeting its Snag."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, line, round_from
from facilitator.engine.talk import keep_talk
from facilitator.games.gingersnap import company, dates, flow, noticing, people, stock, ties
from facilitator.games.gingersnap.flow import scene
from facilitator.games.gingersnap.phases import Phase
from facilitator.games.gingersnap.state import Romance, Scene, Side

_SIDES = {"roll": Side.FOR, "oppose": Side.AGAINST}


def framing_agenda(play: Romance) -> Iterator[Question | Offer]:
    state, ready = play.state, people.ready(play)
    if len(ready) < 2:
        return  # a newcomer is still making their character
    framer = state.framer
    answers = [Offer(framer, "say", _frame, text=Text.STORY), Offer(framer, "pass", _pass)]
    if not state.date_declined:
        answers.append(Offer(framer, "date", dates.ask_out, among=people.others(play, [framer])))
    if connects := ties.are_open(play):
        answers.append(Offer(framer, "stock", ties.take_a_stock_space))
    last = state.declared or state.round == play.options.rounds
    asked = line("ask_scene", round=state.round, last=last, connects=connects)
    yield Question(framer, asked, answers, silence=_pass)
    yield from ties.offers(play)
    for seat in ready:
        if (
            state.last_cast is None
            and not state.turns_taken
            and seat not in (framer, *state.went_first)
        ):
            yield Offer(seat, "first", _go_first)
        if seat in (state.last_cast or ()) and not state.declared:
            warning = None if state.clicks else line("no_clicks_to_declare")
            yield Offer(seat, "declare", _declare, grave=True, warning=warning)


def inviting_agenda(play: Romance) -> Iterator[Question]:
    framer = play.state.framer
    named = _named(play)
    answers = [Offer(framer, "named", _invite)] if named else []
    answers += _invitations(play, framer)
    asks_out = noticing.asks_out(scene(play).framing or "")
    if date := asks_out and len(named) == 1 and not play.state.date_declined:
        answers.insert(0, Offer(framer, "date", dates.ask_out, among=named, presumed=named[0]))
    asked = line("ask_whom", named=people.names(play, *named), date=date)
    yield Question(framer, asked, answers, silence=_give_up)


def scene_agenda(play: Romance) -> Iterator[Question | Offer]:
    here = scene(play)
    for seat in here.invited:
        answers = [Offer(seat, "accept", _answer), Offer(seat, "decline", _answer)]
        asked = line(
            "ask_invitation",
            framer=play.state.framer,
            quote=here.framing,
            familiar=_is_familiar(play),
        )
        yield Question(seat, asked, answers, silence=_answer)
    talking = [seat for seat in here.cast if seat not in here.quiet] or here.cast
    for seat in here.cast if len(here.cast) > 1 else ():
        offers = [
            Offer(seat, "snag", _snag, text=Text.STORY, talk=keep_talk),
            Offer(seat, "stock", _snag),
        ]
        if here.last_line and not (here.hint and here.hint.seat == seat):
            offers.insert(0, Offer(seat, "that", _snag_as_said, incidental=True))
        elif here.hint and here.hint.seat == seat:
            # It comes first, so that "snag" with no more words means this one.
            offers.insert(0, Offer(seat, "problem", _snag_as_said, hint=here.hint.line))
        offers += company.lines_for(play, seat)
        if seat in talking:
            yield Question(seat, line("ask_snag"), offers, silence=_fall_quiet)
        else:
            yield from offers
    if play.state.framer in here.cast:
        yield from _invitations(play, play.state.framer)
    yield from company.entrances(play)


def rolling_agenda(play: Romance) -> Iterator[Question | Offer]:
    here, opposed = scene(play), play.options.opposed
    for seat in round_from(play.state.order, play.state.framer):
        if seat in here.cast and seat not in here.sides:
            moves = ["roll", *(["oppose"] if opposed else []), "pass"]
            answers = [Offer(seat, move, _commit) for move in moves]
            asked = line("ask_roll", opposed=opposed, quote=here.snag, familiar=_is_familiar(play))
            yield Question(seat, asked, answers, silence=_commit)
    yield from company.meanwhile(play)
    if not here.sides:
        yield from company.entrances(play)


def swap_snag(play: Romance) -> bool:
    here = play.state.scene
    if play.state.phase is not Phase.ROLLING or here is None or not here.snag_from_stock:
        return False
    here.sides = {}
    _stock_snag(play)
    return True


def _is_familiar(play: Romance) -> bool:
    """After the first scene, a speaker puts the questions that go round more briefly."""
    return play.state.round > 1 or play.state.scenes_played > 0


def _uninvited(play: Romance) -> list[Seat]:
    here = scene(play)
    return people.others(play, [*here.cast, *here.invited, *here.declined, *here.turned_away])


def _named(play: Romance) -> list[Seat]:
    """Those whom the framing names, and who could be invited."""
    names = {seat: character.name for seat, character in play.state.cast.items()}
    named = noticing.in_framing(scene(play).framing or "", names)
    return [seat for seat in named if seat in _uninvited(play)]


def _invitations(play: Romance, framer: Seat) -> Iterator[Offer]:
    if guests := _uninvited(play):
        yield Offer(framer, "everyone", _invite)
        yield Offer(framer, "invite", _invite, among=guests)


def _frame(play: Romance, move: Move) -> None:
    play.state.scene, play.state.last_cast = Scene(cast=[move.seat], framing=move.text), []
    play.quote(EVERYONE, "story", seat=move.seat, text=move.text, about="scene")
    play.go("frame")


def _pass(play: Romance, move: Move) -> None:
    play.say(EVERYONE, "passed", seat=move.seat)
    flow.end_turn(play)


def _give_up(play: Romance, move: Move) -> None:
    flow.end_turn(play)


def _go_first(play: Romance, move: Move) -> None:
    play.state.order, play.state.framer = round_from(play.state.order, move.seat), move.seat
    play.state.went_first.append(move.seat)
    play.say(EVERYONE, "goes_first", seat=move.seat)


def _declare(play: Romance, move: Move) -> None:
    state = play.state
    state.declared = True
    play.bar_undo()
    play.record(EVERYONE, "declared", seat=move.seat, at_once=not state.turns_taken)
    if not state.turns_taken:
        flow.start_the_search(play)


def _invite(play: Romance, move: Move) -> None:
    several = _named(play) if move.name == "named" else _uninvited(play)
    guests = several if move.pick is None else [move.choice]
    scene(play).invited += guests
    play.say(EVERYONE, "invited", names=people.names(play, *guests))
    if play.state.phase is Phase.INVITING:
        play.go("play_on")
    if outsiders := _uninvited(play):
        play.suggest(outsiders[0], "enter", "teach_entering", seat=outsiders[0])


def _answer(play: Romance, move: Move) -> None:
    here, coming = scene(play), move.name == "accept"
    here.invited.remove(move.seat)
    if coming:
        here.cast.insert(len(here.cast) - 1, move.seat)
    else:
        here.declined.append(move.seat)
    play.say(EVERYONE, "comes" if coming else "stays_away", name=people.names(play, move.seat)[0])
    if coming:
        play.teach("teach_snags")
    flow.settle(play)


def _fall_quiet(play: Romance, move: Move) -> None:
    here = scene(play)
    here.quiet.append(move.seat)
    if set(here.cast) <= set(here.quiet):
        _snag(play, move)


def _snag(play: Romance, move: Move) -> None:
    here = scene(play)
    here.invited, here.quiet, here.snag_disputed, here.hint = [], [], False, None
    here.last_line = None
    here.snag_by, here.snag_from_stock = move.seat, move.name != "snag"
    if here.snag_from_stock:
        _stock_snag(play)
    else:
        here.snag = move.text
        play.record(EVERYONE, "snag", seat=move.seat, text=move.text)
    play.teach("teach_rolling")
    play.go("snag")


def _snag_as_said(play: Romance, move: Move) -> None:
    here = scene(play)
    text = here.hint.line.facts["text"] if here.hint else here.last_line
    _snag(play, Move(move.seat, "snag", text=text))


def _stock_snag(play: Romance) -> None:
    scene(play).snag = play.chance.fresh("snag").choice(play.within_limits(stock.SNAGS))
    play.record(EVERYONE, "snag", seat=None, text=scene(play).snag)


def _commit(play: Romance, move: Move) -> None:
    scene(play).sides[move.seat] = _SIDES.get(move.name, Side.NEITHER)
    flow.settle(play)
