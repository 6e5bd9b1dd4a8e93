"""Ready-made words for each of the game's questions, with the table's Motifs worked in."""

from facilitator.engine import Line, Offer, Stock
from facilitator.engine.offers import SAY
from facilitator.games.serpentine import friends, memory
from facilitator.games.serpentine.challenges import riddles
from facilitator.games.serpentine.state import Tale
from facilitator.games.serpentine.stock import challenges, world

_LISTS = {
    "ask_note": world.LANDMARKS,
    "ask_new_terrain": world.BEYOND,
    "ask_absurdity": challenges.ABSURDITIES,
    "cue_tale.0": challenges.THINGS,
    "cue_truth.0": challenges.TRUTHS,
    "cue_monarch_hearts.0": challenges.DARES,
    "cue_monarch_spades.0": challenges.TITLES,
}
_HERS = ("ask_line", "tell_her_line")


def ready_made(tale: Tale, offer: Offer, asked: Line | None) -> Stock:
    state = tale.state
    motifs = state.motifs or [world.NO_MOTIF]
    facts = {"motifs": motifs, **state.world.facts()}
    if offer.move == "secret":
        return Stock()  # the `stock` move beside it draws one unseen
    if offer.incidental and offer.move == SAY:
        return Stock("her_line" if offer.seat == state.girl else "their_line", facts)
    if offer.incidental:
        taken = [*memory.labels(state), *memory.answers(state).values()]
        return Stock(offer.move, facts, barred=taken)
    if asked is None:
        return Stock(offer.move, facts)
    if state.world.todo:
        return Stock(words=world.ANSWERS[state.world.todo[0]])
    topic = f"{asked.key}.{asked.variant}" if asked.key.startswith("cue_") else asked.key
    if topic in _LISTS:
        words = enumerate(_LISTS[topic])
        return Stock(words=[text.format(motif=motifs[at % len(motifs)]) for at, text in words])
    if topic == "ask_trait" and asked.facts["name"]:
        return Stock("trait", facts)
    if topic == "ask_trait":
        names = [name for name, _ in world.DENIZENS]
        return Stock(words=names, barred=friends.named(state, state.denizens))
    if "describing" in asked.facts:
        return Stock("place" if asked.facts["red"] else "predicament", facts)
    if topic in _HERS or topic == "tell_their_line":
        hers = topic in _HERS and offer.seat == state.girl
        return Stock("her_line" if hers else "their_line", facts)
    return _for_a_challenge(tale, offer, topic) or Stock(topic, {**facts, **asked.facts})


def _for_a_challenge(tale: Tale, offer: Offer, topic: str) -> Stock | None:
    """Here the right words must be among them, or she could not win."""
    attempt = tale.state.attempt
    if offer.move == "answer":
        return Stock(words=attempt.choices, whole=True)
    match topic:
        case "ask_question":
            answers = riddles.RIDDLES[attempt.challenge].answers
            return Stock(f"ask_{attempt.challenge}", words=answers, whole=True)
        case "tell_clue":
            return Stock(f"clue_{attempt.challenge}", whole=True)
        case "ask_guidance":
            return Stock(topic, {"turns": attempt.answer})
        case "ask_echo" if attempt.choices:
            return Stock(words=_with_near_misses(attempt.choices[0]))
    return None


def _with_near_misses(said: str) -> list[str]:
    """A line, and the same line with two neighbouring words changed round."""
    words = said.split()
    swapped = (
        [*words[:at], words[at + 1], words[at], *words[at + 2 :]]
        for at in range(1, min(len(words) - 2, 4))
    )
    return [said, *map(" ".join, swapped)]
