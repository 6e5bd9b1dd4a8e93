"""Adding to the Girl's world at any time: a note, a name, or one answer changed."""

from collections.abc import Iterable, Iterator

from facilitator.engine import Move, Offer, Text, refusal, same_label
from facilitator.games.serpentine import memory, roles, story
from facilitator.games.serpentine.cards import Archetype
from facilitator.games.serpentine.state import Contribution, Tale
from facilitator.games.serpentine.world import TOLD, Prompt


def offers(tale: Tale) -> Iterator[Offer]:
    state = tale.state
    subjects, people = memory.subjects(state), memory.people(state)
    answers = list(memory.answers(state))
    for seat in roles.players(tale):
        yield Offer(seat, "note", add_note, among=subjects, text=Text.NOTE, incidental=True)
        yield Offer(
            seat, "rename", give_name, among=people, text=Text.LABEL, naming=True, incidental=True
        )
        if answers:
            yield Offer(seat, "revise", _revise, among=answers, text=Text.NOTE, incidental=True)


def add_note(tale: Tale, move: Move) -> None:
    state, who = tale.state, move.choice
    text = story.keep(tale, move, story.REMARK)
    memory.keep_notes(state, who, [*memory.notes(state, who), text])
    state.last_words = Contribution(kept_as=story.REMARK, text=text, about=who)
    _announce(tale, move, "remarked", **memory.title(state, who), text=text)


def give_name(tale: Tale, move: Move) -> None:
    state, who = tale.state, move.choice
    text, before = story.keep(tale, move, story.NAME), memory.title(state, who)
    _refuse_a_twin(text, (called for called, other in memory.labels(state).items() if other != who))
    memory.rename(state, who, text)
    state.last_words = Contribution(kept_as=story.NAME, text=text, about=who, was=before["name"])
    if who == Archetype.BOY and state.world.todo[:1] == [Prompt.BOY_NAME]:
        state.world.waiting = []
    _announce(tale, move, "renamed", **before, text=text)


def _revise(tale: Tale, move: Move) -> None:
    state, answers = tale.state, memory.answers(tale.state)
    old, text = answers[move.choice], story.keep(tale, move, story.REVISION)
    told = any(old in state.world.all(prompt) for prompt in TOLD)
    noted = any(old in kept for kept in state.world.notes.values())
    if not (told or noted) and len(text) > Text.LABEL.longest:
        raise refusal("too_long", most=Text.LABEL.longest)
    taken = [*answers.values(), *state.world.all(Prompt.MOTIF)]
    _refuse_a_twin(text, (each for each in taken if each != old))
    memory.rewrite(state, old, text)
    state.last_words = Contribution(kept_as=story.REVISION, text=text, was=old)
    _announce(tale, move, "revised", was=old, text=text)


def _refuse_a_twin(text: str, taken: Iterable[str]) -> None:
    """Names and answers are picked by their words, so no two may be alike."""
    if twin := next((each for each in taken if same_label(each, text)), None):
        raise refusal("already_in_the_story", text=twin)


def _announce(tale: Tale, move: Move, key: str, /, **facts: object) -> None:
    story.announce(tale, move, key, **facts)
    acknowledge(tale, move, facts["text"] if key == "renamed" else None)


def acknowledge(tale: Tale, move: Move, name: object = None) -> None:
    """Nobody asked for these words, so their writer is told that they were kept."""
    if not tale.speaks(move.seat):
        tale.acknowledge(move.seat, "amended", name=name)
