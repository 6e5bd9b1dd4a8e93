"""How a dialogue runs down and what it pays. Both its speakers and its auctions end it here."""

from facilitator.engine import EVERYONE, Seat
from facilitator.games.soap import clock, flow
from facilitator.games.soap.state import TRAITS, Claim, Dialogue, Grounds, Show, Speaker

REWARD = 3
LONGEST_SECONDS, LONGEST_LINES = 180, 12
WIND_DOWN_SECONDS = 30


def current(show: Show) -> Dialogue:
    assert show.state.dialogue is not None
    return show.state.dialogue


def owed(show: Show) -> dict[str, bool]:
    """The opener's duties that are still undone."""
    dialogue = current(show)
    return {
        "trait": not dialogue.speakers[dialogue.opener].traits and not dialogue.cut,
        "clue": not dialogue.clue and not show.state.cast[dialogue.opener].exposed,
    }


def may_show_trait(show: Show, seat: Seat, speaker: Speaker) -> bool:
    """In writing, one line earns one trait, so that rivals get a chance to bid."""
    voiced = speaker.uncredited or show.speaks(seat)
    return voiced and len(speaker.traits) < TRAITS and not current(show).cut


def allowed(show: Show, seconds: int) -> float:
    return show.allowance(seconds * show.options.patience, current(show).speakers)


def begin(show: Show) -> None:
    dialogue = current(show)
    dialogue.winding_since = show.now
    seconds = round(allowed(show, WIND_DOWN_SECONDS)) if clock.dialogue_is_timed(show) else None
    show.say(EVERYONE, "winding_down", seconds=seconds, speakers=list(dialogue.speakers))
    if any(owed(show).values()) and not dialogue.reminded:
        _remind(show)
    show.go("wind_down")


def finish(show: Show) -> None:
    """The opener is done. They get one reminder of anything that they owe."""
    if any(owed(show).values()) and not current(show).reminded:
        _remind(show)
    else:
        hang_up(show)


def run_out(show: Show) -> None:
    """The last seconds are gone. Wait only if a claim could still change the pay."""
    dialogue = current(show)
    for speaker in dialogue.speakers.values():
        speaker.silent = True
    if any(_could_earn_more(show, seat, speaker) for seat, speaker in dialogue.speakers.items()):
        show.say(EVERYONE, "last_claims")
    else:
        hang_up(show)


def hang_up(show: Show) -> None:
    dialogue = current(show)
    earners = [
        seat
        for seat, speaker in dialogue.speakers.items()
        if len(speaker.traits) == TRAITS and seat in show.present and not _owes_clue(show, seat)
    ]
    show.record(EVERYONE, "dialogue_over", paid=bool(earners))
    for seat in earners:
        character = show.state.cast[seat]
        character.tokens += REWARD
        grounds = Grounds.REWARD if seat == dialogue.opener else Grounds.PARTNER_REWARD
        show.state.episode.claims.append(Claim(grounds=grounds, seat=seat, tokens=REWARD))
        show.record(EVERYONE, "reward", seat=seat, reward=REWARD, has=character.tokens)
        show.teach("teach_objecting")
    show.state.dialogue = None
    show.go("hang_up")
    flow.move_on(show)


def _remind(show: Show) -> None:
    dialogue = current(show)
    dialogue.reminded = True
    show.say(EVERYONE, "dialogue_duties", seat=dialogue.opener, **owed(show))


def _owes_clue(show: Show, seat: Seat) -> bool:
    return seat == current(show).opener and owed(show)["clue"]


def _could_earn_more(show: Show, seat: Seat, speaker: Speaker) -> bool:
    if len(speaker.traits) == TRAITS:
        return _owes_clue(show, seat)
    within_reach = show.speaks(seat) or len(speaker.traits) == TRAITS - 1
    return within_reach and may_show_trait(show, seat, speaker)
