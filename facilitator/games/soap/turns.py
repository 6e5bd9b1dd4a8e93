"""Telling a sentence, and the choices that follow from it."""

from collections.abc import Iterator

from facilitator.engine import EVERYONE, Line, Move, Offer, Question, Text, line, prose, refusal
from facilitator.engine.hints import Hint, hinted
from facilitator.games.soap import clock, contest, dialogue, flow, guesses, noticing, rights
from facilitator.games.soap.phases import Phase
from facilitator.games.soap.state import Claim, Grounds, Scene, Show, Stage, Turn

GOAL_TOKEN = 1
LONG_WINDED = 60


def agenda(show: Show) -> Iterator[Question | Offer]:
    """The next player is asked, while the last may still act on their sentence."""
    soap = show.state
    turn = _given_turn(show)
    character = soap.cast[turn.seat]
    facts = {
        "name": character.name,
        "round": turn.round,
        "last_round": turn.round == clock.round_limit(show) and not clock.needs_cliffhanger(show),
        "back": character.down,
        "skipped": list(dict.fromkeys(turn.skipped)),
    }
    asked = Line("ask_sentence" if character.introduced else "ask_opening", facts, turn.round)
    answers = [Offer(turn.seat, "say", _tell, text=Text.STORY), Offer(turn.seat, "pass", _pass)]
    yield Question(turn.seat, asked, answers, silence=_pass)
    if soap.scene and soap.scene.author in show.present:
        yield from _authors_offers(show, soap.scene)
        yield from _resistance(show, soap.scene)
    if character.introduced and not turn.new_goal:
        yield Offer(turn.seat, "goal", _replace_goal, text=Text.NOTE)


def scene_agenda(show: Show) -> Iterator[Question | Offer]:
    """The author has the floor until they are done."""
    scene = flow.last_scene(show)
    offers = [Offer(scene.author, "done", _done), *_authors_offers(show, scene)]
    asked = line("ask_more", moves=[o.move for o in offers[1:] if o.rule is not _take_back])
    yield Question(scene.author, asked, offers, silence=_done)
    yield from _resistance(show, scene)


def _resistance(show: Show, scene: Scene) -> Iterator[Offer]:
    """Only its author can open a contest, but whoever a sentence names may ask for one."""
    names = {seat: show.state.cast[seat].name for seat in rights.targets(show, scene)}
    named = prose.mentions(prose.words_of(scene.sentence or ""), names)
    for seat in dict.fromkeys(each.seat for each in named):
        yield Offer(seat, "resist", _resist, incidental=True)


def _resist(show: Show, move: Move) -> None:
    author, name = flow.last_scene(show).author, show.state.cast[move.seat].name
    show.say(EVERYONE, "resisted", seat=move.seat, author=author, name=name)


def _authors_offers(show: Show, scene: Scene) -> Iterator[Offer]:
    return hinted(_what_can_follow(show, scene), scene.hint)


def _what_can_follow(show: Show, scene: Scene) -> Iterator[Offer]:
    author = scene.author
    if rights.may_claim(scene):
        yield Offer(author, "claim", _claim, among=show.state.cast[author].traits)
    if targets := rights.targets(show, scene):
        can_bid = show.state.cast[author].tokens > 0
        aim = contest.aim if can_bid else _take_back
        if can_bid and scene.hint and scene.hint.move == "contest" and scene.hint.pick in targets:
            yield Offer(author, "contest", contest.open_as_hinted, among=[str(scene.hint.pick)])
        yield Offer(author, "against", aim, among=targets)
        yield Offer(author, "with", aim, among=targets)
        yield Offer(author, "kill", aim, among=targets, grave=can_bid)
    if rights.may_talk(show, scene):
        yield Offer(author, "dialogue", dialogue.open_alone)
        partners = [s for s in rights.others_in_play(show, author) if s not in scene.declined]
        if partners:
            yield Offer(author, "talk", dialogue.invite, among=partners)
    if suspects := rights.suspects(show, scene):
        yield Offer(author, "guess", guesses.guess, among=suspects, text=Text.STORY, grave=True)
    if rights.may_perish(show, scene):
        yield Offer(author, "perish", contest.perish, grave=True)


def _given_turn(show: Show) -> Turn:
    assert show.state.episode.next_turn is not None
    return show.state.episode.next_turn


def _begin_turn(show: Show) -> Turn:
    soap, episode = show.state, show.state.episode
    turn = _given_turn(show)
    for seat in turn.skipped:
        soap.cast[seat].turns_out -= 1
    soap.cast[turn.seat].down = False
    episode.last_turn, episode.next_turn, episode.claims = turn, None, []
    if episode.started is None:
        episode.started = show.shared_clock.now
    soap.scene = None
    flow.take_scene(show)
    return turn


def _tell(show: Show, move: Move) -> None:
    soap = show.state
    opening = soap.phase is Phase.OPENING
    turn = _begin_turn(show)
    soap.episode.passes = 0
    soap.cast[move.seat].introduced = True
    show.quote(EVERYONE, "sentence", seat=move.seat, text=move.text)
    if move.text and len(move.text.split()) > LONG_WINDED:
        show.teach("teach_brevity")
    if not opening:
        # A sentence that the referee wrote down was still told aloud.
        only_speaks = show.speaks(move.seat) and move.seat not in show.venue.linked
        aloud = move.text is None or only_speaks
        soap.scene = Scene(author=move.seat, sentence=move.text, aloud=aloud)
        soap.scene.hint = _hint(show, soap.scene)
        if not turn.retelling:
            soap.episode.claims.append(Claim(grounds=Grounds.SENTENCE, seat=move.seat))
    flow.move_on(show)
    if soap.scene:
        _suggest_what_can_follow(show, soap.scene)


def _hint(show: Show, scene: Scene) -> Hint | None:
    cast, author = show.state.cast, scene.author
    names = {seat: character.name for seat, character in cast.items()}
    seen = noticing.in_sentence(scene.sentence or "", author, names, cast[author].traits)
    if seen is None or (seen.move == "contest" and not cast[author].tokens):
        return None
    name = names.get(seen.pick or "")
    lethal = seen.harmful and noticing.sounds_lethal(scene.sentence or "")
    return show.hint(author, seen.move, seen.pick, name=name, harmful=seen.harmful, lethal=lethal)


def _suggest_what_can_follow(show: Show, scene: Scene) -> None:
    author = scene.author
    if rivals := rights.others_in_play(show, author):
        asked = show.state.phase is Phase.SCENE
        show.suggest(author, "talk", "teach_talking", seat=author, rival=rivals[0], asked=asked)
    if suspects := rights.suspects(show, scene):
        show.suggest(author, "guess", "teach_guessing", seat=author, rival=suspects[0])


def _take_back(show: Show, move: Move) -> None:
    """The sentence needs a contest that its author cannot open, so it is their turn again."""
    if show.has_just_quoted():
        raise refusal("no_tokens", seat=move.seat)
    soap, episode = show.state, show.state.episode
    assert episode.last_turn is not None
    flow.take_scene(show)
    show.strike("taken_back", seat=move.seat, name=soap.cast[move.choice].name)
    episode.next_turn = episode.last_turn.model_copy(update={"skipped": []})
    soap.scene, episode.claims = None, []
    flow.move_on(show)


def _pass(show: Show, move: Move) -> None:
    _begin_turn(show)
    show.state.episode.passes += 1
    show.say(EVERYONE, "turn_passed", seat=move.seat)
    flow.move_on(show)


def _done(show: Show, move: Move) -> None:
    scene = flow.last_scene(show)
    if scene.hint and scene.aloud and scene.stage is Stage.TOLD and show.has_just_quoted():
        # Its hint has yet to be heard, so it stays open as a typed sentence does.
        scene.aloud = False
    else:
        scene.stage = Stage.DONE
    flow.move_on(show)


def _claim(show: Show, move: Move) -> None:
    flow.take_scene(show)
    flow.last_scene(show).stage = Stage.CLAIMED
    character = show.state.cast[move.seat]
    character.tokens += GOAL_TOKEN
    claim = Claim(grounds=Grounds.TOKEN, seat=move.seat, tokens=GOAL_TOKEN, trait=move.choice)
    show.state.episode.claims.append(claim)
    show.record(EVERYONE, "goal_token", seat=move.seat, trait=move.choice, has=character.tokens)
    show.teach("teach_objecting")
    flow.move_on(show)


def _replace_goal(show: Show, move: Move) -> None:
    _given_turn(show).new_goal = True
    character = show.state.cast[move.seat]
    character.goal, character.goal_hidden = move.words, False
    show.record(EVERYONE, "new_goal", name=character.name, goal=move.words)
