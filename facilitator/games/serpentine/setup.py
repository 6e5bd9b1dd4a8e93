"""The questions that make the Girl's world: in Part 1, or when the story first needs them."""

from collections.abc import Iterator
from statistics import median_low
from typing import Any

from facilitator.engine import EVERYONE, Move, Offer, Question, Seat, Text, aside, fold, line
from facilitator.games.serpentine import memory, roles, signals, story, supply
from facilitator.games.serpentine.phases import PART_1, Phase
from facilitator.games.serpentine.state import Tale
from facilitator.games.serpentine.stock import world as stock
from facilitator.games.serpentine.world import (
    AGES,
    FIRST,
    LATER,
    OF_EVERYONE,
    PARTS,
    TOLD,
    Prompt,
    World,
)

_EVERYTHING, _THIS_PART = "everything", "this_part"
_AT_ONE_MEETING = 2
_PART_OF = {prompt: part for part, prompts in PARTS.items() for prompt in prompts}


def begin(tale: Tale) -> None:
    state, seats = tale.state, tale.present
    state.order, state.girl = list(seats), seats[0]
    state.world = World(founders=list(seats), todo=list(Prompt), waiting=list(seats))
    world = state.world
    if not tale.options.full_set_up:
        world.todo, world.hurried = [*FIRST, Prompt.TERRAIN], [Prompt.TERRAIN]
        world.later = [prompt for prompts in LATER.values() for prompt in prompts]
    world.boy_questions = {seat: _boy_question(tale) for seat in seats}
    tale.say(EVERYONE, "welcome", questions=len(_plan(world)))


def call_for(tale: Tale, who: str) -> None:
    """Hold play for the next few questions about an Archetype, if any were left until now."""
    world = tale.state.world
    world.todo = [prompt for prompt in world.later if prompt in LATER[who]][:_AT_ONE_MEETING]
    world.later = [prompt for prompt in world.later if prompt not in world.todo]
    if world.todo:
        _put(tale, world.todo[0])


def agenda(tale: Tale) -> Iterator[Question | Offer]:
    prompt = tale.state.world.todo[0]
    if not _asked(tale):
        # The last private route has gone since the problems were asked for.
        seat = roles.players(tale)[0]
        yield Question(
            seat, line("ask_stock_problems"), [Offer(seat, "stock", _carry_on)], _carry_on
        )
    for seat in _asked(tale):
        asked = line(f"ask_{prompt}", **_facts(tale, prompt, seat))
        to = aside(seat) if prompt is Prompt.PROBLEM else EVERYONE
        yield Question(seat, asked, list(_offers(tale, prompt, seat)), _take_stock, to)
    if prompt is Prompt.ORDER:  # Whoever is youngest is the likeliest to speak up.
        others = [seat for seat in tale.present if seat not in _asked(tale)]
        among = list(tale.state.world.waiting)
        yield from (Offer(seat, "youngest", _place, among=among) for seat in others)
    if prompt is Prompt.RELATIVE:
        yield from (Offer(seat, "age", _agree_age, among=AGES) for seat in tale.present)
    just_dealt = prompt in (Prompt.LOVED_ONE, Prompt.TROUBLE) and not tale.state.last_words
    if just_dealt and tale.state.world.family():
        relatives = tale.state.world.all(Prompt.RELATIVE)
        yield from (
            Offer(seat, "object", _strike_problem, among=relatives) for seat in tale.present
        )


def settle(tale: Tale) -> None:
    """Fill whatever nobody is left to answer, and go on to the next question."""
    world = tale.state.world
    while world.todo and not _asked(tale):
        prompt = world.todo[0]
        while world.waiting:
            _supply(tale, world.waiting[0], quietly=prompt in world.hurried)
        world.todo.pop(0)
        _conclude(tale, prompt)
        if world.todo:
            _put(tale, world.todo[0])
        if not world.todo:
            _finish(tale)
        elif tale.state.phase is Phase.FAMILY and _PART_OF[world.todo[0]] != "family":
            tale.go("gather")
            return


def _finish(tale: Tale) -> None:
    state, world = tale.state, tale.state.world
    if state.phase is Phase.CONVERSATION:
        signals.start(tale)  # The questions were not on the scene's clock.
    elif state.phase in PART_1:
        if Prompt.MOTIF not in world.hurried:
            tale.say(
                EVERYONE,
                "read_back",
                name=memory.name(state, memory.GIRL),
                loved=world.one(Prompt.LOVED_ONE),
                taken=world.one(Prompt.TAKEN),
                motifs=list(state.motifs),
                more=bool(world.later),
            )
        tale.go("enter")


def _plan(world: World) -> list[Prompt]:
    """The questions of Part 1."""
    return list(FIRST if world.later else Prompt)


def suggest(tale: Tale, seat: Seat) -> None:
    prompt = tale.state.world.todo[0]
    if prompt in stock.ANSWERS:
        ideas = supply.several(tale, f"idea:{prompt}", stock.ANSWERS[prompt], 2)
        tale.say(aside(seat), "ideas", ideas=ideas)
    else:
        tale.say(aside(seat), "idea_stock")


def swap(tale: Tale, seat: Seat) -> None:
    world = tale.state.world
    if world.todo[0] is Prompt.BOY and seat in world.waiting:
        world.boy_questions[seat] = _boy_question(tale)
    else:
        suggest(tale, seat)


def _boy_question(tale: Tale) -> int:
    return supply.one(tale, "boy question", range(len(stock.BOY_QUESTIONS)))


def _asked(tale: Tale) -> list[Seat]:
    world = tale.state.world
    prompt, seats = world.todo[0], roles.players(tale)
    if prompt in world.hurried or not world.waiting:
        return []
    if prompt is Prompt.PROBLEM:
        # A problem spoken to the room would have an author, so those come from stock.
        return [seat for seat in seats if seat in world.waiting and tale.writes_privately(seat)]
    if prompt in OF_EVERYONE:
        return [seat for seat in seats if seat in world.waiting]
    if prompt is Prompt.ORDER:
        # A short set-up shares its few questions round.
        placed = len(world.founders) - len(world.waiting) if world.later else 0
        return [tale.present[placed % len(tale.present)]] if len(world.waiting) > 1 else []
    plan = _plan(world) if prompt in FIRST else list(Prompt)
    return [seats[plan.index(prompt) % len(seats)]]


def _put(tale: Tale, prompt: Prompt) -> None:
    world = tale.state.world
    world.waiting = list(world.founders) if prompt in OF_EVERYONE else world.founders[:1]
    if prompt is Prompt.BOY_NAME and world.one(prompt):  # The table has named him unasked.
        world.waiting = []
    if tale.state.phase in PART_1 and _asked(tale):
        plan = _plan(world)
        tale.say(EVERYONE, "set_up_progress", question=plan.index(prompt) + 1, of=len(plan))
    if prompt is PARTS[_PART_OF[prompt]][0] and prompt not in world.hurried:
        tale.teach(f"teach_{_PART_OF[prompt]}")
    if prompt is Prompt.PROBLEM and _asked(tale):
        tale.say(EVERYONE, "problems_are_secret")


def _facts(tale: Tale, prompt: Prompt, seat: Seat) -> dict[str, Any]:
    world = tale.state.world
    if prompt is Prompt.ORDER:
        return {"among": list(world.waiting), "first": world.waiting == world.founders}
    if prompt is Prompt.LOVED_ONE:
        return {"among": world.all(Prompt.RELATIVE)}
    if prompt is Prompt.BOY:
        return {"quality": stock.BOY_QUESTIONS[world.boy_questions[seat]]}
    return world.facts() if prompt in TOLD else {}


def _offers(tale: Tale, prompt: Prompt, seat: Seat) -> Iterator[Offer]:
    world, secret = tale.state.world, prompt is Prompt.PROBLEM
    if prompt is Prompt.ORDER:
        yield Offer(seat, "youngest", _place, among=list(world.waiting))
    elif prompt is Prompt.AGE:
        yield Offer(seat, "age", _give_age, among=AGES)
    elif prompt is Prompt.LOVED_ONE:
        yield Offer(seat, "save", _choose_loved_one, among=world.all(Prompt.RELATIVE))
    elif secret:
        yield Offer(seat, "secret", _drop_in_hat, text=Text.NOTE, private=True)
    elif prompt in TOLD:
        yield Offer(seat, "say", _write, text=Text.STORY)
    else:
        yield Offer(seat, "answer", _write, text=Text.LABEL, naming=prompt is Prompt.BOY_NAME)
    # Taking a stock problem is private too, or the rest would be narrowed to their authors.
    yield Offer(seat, "stock", _take_stock, private=secret)
    if not secret:
        yield Offer(seat, "quick", _hurry, among=(_EVERYTHING, _THIS_PART), presumed=_EVERYTHING)


def _place(tale: Tale, move: Move) -> None:
    state, waiting = tale.state, tale.state.world.waiting
    state.order.remove(move.choice)
    state.order.insert(len(state.world.founders) - len(waiting), move.choice)
    waiting.remove(move.choice)


def _give_age(tale: Tale, move: Move) -> None:
    tale.state.world.ages.append(move.number)
    tale.state.world.waiting.remove(move.seat)


def _agree_age(tale: Tale, move: Move) -> None:
    tale.state.world.age = move.number
    tale.record(EVERYONE, "girls_age", age=move.number, open=False)


def _choose_loved_one(tale: Tale, move: Move) -> None:
    _file(tale, move.seat, move.choice)


def _drop_in_hat(tale: Tale, move: Move) -> None:
    _file(tale, move.seat, move.words)
    tale.acknowledge(move.seat, "problem_sealed")


def _strike_problem(tale: Tale, move: Move) -> None:
    world = tale.state.world
    place = world.all(Prompt.RELATIVE).index(move.choice)
    problem = supply.one(tale, Prompt.PROBLEM, stock.ANSWERS[Prompt.PROBLEM])
    world.answers[Prompt.PROBLEM][place] = problem
    tale.say(EVERYONE, "family", family=world.family())


def _write(tale: Tale, move: Move) -> None:
    prompt = tale.state.world.todo[0]
    if text := _file(tale, move.seat, story.keep(tale, move, prompt) if move.text else None):
        # A short answer has just been read back, and a short set-up ends by reading back the rest.
        if tale.state.phase in PART_1 and (prompt not in TOLD or tale.state.world.later):
            tale.quote(EVERYONE, "answered", prompt=prompt.value, text=text)
        else:
            story.announce(tale, move, "answered", prompt=prompt.value, text=text)


def _take_stock(tale: Tale, move: Move) -> None:
    prompt = tale.state.world.todo[0]
    _supply(tale, move.seat, quietly=False)
    if prompt is Prompt.PROBLEM and move.name == "stock":
        tale.acknowledge(move.seat, "problem_sealed")


def _carry_on(tale: Tale, move: Move) -> None:
    """Settling, which follows every move, does all that is needed."""


def _hurry(tale: Tale, move: Move) -> None:
    world = tale.state.world
    part = PARTS[_PART_OF[world.todo[0]]]
    if move.pick == _EVERYTHING:
        rest = {*world.todo[1:], *world.later}
        world.todo[1:], world.later = [each for each in Prompt if each in rest], []
    world.hurried += [each for each in world.todo if move.pick == _EVERYTHING or each in part]


def _supply(tale: Tale, seat: Seat, *, quietly: bool) -> None:
    world = tale.state.world
    prompt = world.todo[0]
    if prompt is Prompt.ORDER:
        world.waiting = []
    elif prompt is Prompt.AGE:
        world.waiting.remove(seat)
    else:
        ideas = stock.ANSWERS.get(prompt) or world.all(Prompt.RELATIVE)
        dealt = (supply.one(tale, prompt.value, ideas) for _ in ideas)
        given = set(map(fold, world.all(prompt))) if prompt is not Prompt.PROBLEM else set()
        text = _file(
            tale, seat, next((each for each in dealt if fold(each) not in given), ideas[0])
        )
        if not quietly and prompt not in (Prompt.PROBLEM, Prompt.LOVED_ONE):
            tale.record(EVERYONE, "answered", prompt=prompt.value, text=text)


def _file(tale: Tale, seat: Seat, text: str | None) -> str | None:
    world = tale.state.world
    prompt = world.todo[0]
    answers = world.answers.setdefault(prompt, [])
    world.waiting = [each for each in world.waiting if each != seat and prompt in OF_EVERYONE]
    if text and prompt in (Prompt.RELATIVE, Prompt.MOTIF):
        text = supply.distinct(text, answers)
    if text:
        answers.append(text)
    if prompt is Prompt.PROBLEM:
        # Neither their order nor a step of undo may tell whose is whose.
        answers.sort()
        tale.bar_undo()
    return text


def _conclude(tale: Tale, prompt: Prompt) -> None:
    state, world = tale.state, tale.state.world
    hurried = prompt in world.hurried
    if prompt is Prompt.ORDER:
        state.girl = roles.players(tale)[0]
        tale.say(EVERYONE, "age_order", order=list(state.order), girl=state.girl)
        if Prompt.AGE not in world.todo:
            tale.record(EVERYONE, "girls_age", age=world.age, open=not hurried)
    elif prompt is Prompt.AGE:
        world.age, world.ages = median_low(world.ages or [world.age]), []
        tale.record(EVERYONE, "girls_age", age=world.age, open=not hurried)
    elif prompt is Prompt.PROBLEM:
        state.last_words = None
        tale.chance.fresh("family").shuffle(world.answers[prompt])
        tale.say(EVERYONE, "family", family=world.family())
    elif prompt is Prompt.LOVED_ONE:
        state.last_words = None  # A relative who has been chosen is changed, and not struck.
        if not hurried:
            tale.record(EVERYONE, "loved_one", **world.facts())
    elif prompt is Prompt.MOTIF:
        state.motifs = world.all(prompt)
    elif prompt is Prompt.TERRAIN:
        state.terrains = world.all(prompt)
    part = _PART_OF[prompt]
    last = not set(PARTS[part]).intersection(world.todo)
    if hurried and last and part not in ("family", "terrain"):
        tale.record(EVERYONE, f"summary_{part}", **{p.value: world.all(p) for p in PARTS[part]})
