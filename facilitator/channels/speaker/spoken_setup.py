"""The questions of set-up, put by voice."""

from contextlib import suppress
from dataclasses import replace

from facilitator.channels.speaker import call_signs, house_rules
from facilitator.channels.speaker.conversation import Conversation
from facilitator.channels.speaker.questions import Questions
from facilitator.engine import Line, Options, Refusal, line
from facilitator.engine.game import AnyGame
from facilitator.engine.seats import as_a_name
from facilitator.host import game_menu, setup
from facilitator.host.setup import Plan
from facilitator.language import outside_play
from facilitator.language.wording import wording_for


class SpokenSetUp:
    def __init__(self, conversation: Conversation, plan: Plan | None) -> None:
        self._conversation = conversation
        self._questions = self._about(None)
        conversation.speed = _speed(plan or Plan()) / 100

    async def greet(self) -> None:
        await self._questions.tell("speaker_hello", wake=self._conversation.hearing.wake.word)

    async def agree(self, question: Line) -> bool:
        return await self._questions.agree(self._questions.words(question.key, **question.facts))

    async def game(self) -> str:
        games = game_menu.titles()
        return await self._questions.choose(
            self._questions.words("ask_which_game", titles=list(games)),
            games,
            explain=game_menu.explanation,
            otherwise=game_menu.unnamed_choice,
        )

    async def players(self, game: AnyGame) -> tuple[str, ...]:
        questions, wording, seats = self._about(game), wording_for(game), list[str]()
        stand_in, enough = questions.words("call_sign"), questions.words("all_seated")

        def way_out(said: str) -> str | None:
            return enough if outside_play.says(wording, said, "no_more_players") else None

        def cleaned(said: str) -> str:
            return as_a_name(outside_play.name_in(wording, said))

        def anew(said: str) -> str | None:
            names = [] if way_out(said) else outside_play.names_in(wording, said)
            return cleaned(names[0]) if len(names) == 1 else None

        while len(seats) != game.most:
            may_start = len(seats) >= game.fewest
            asked = questions.words("speaker_player", first=not seats, may_start=may_start)
            name = await questions.take_down(
                asked, [stand_in, enough], way_out, cleaned, brief=True, anew=anew
            )
            if name == enough and may_start:
                break
            if name == enough:
                await questions.tell("too_few", fewest=game.fewest, seated=len(seats))
                continue
            name = next(call_signs.unused(seats), "") if name is None or name == stand_in else name
            if reason := setup.why_not_seated(game, [*seats, name]):
                await questions.tell(reason.key, **reason.facts)
            else:
                seats.append(name)
                await questions.tell("joined", seat=name)
        return tuple(seats)

    async def house_rules(self, game: AnyGame, plan: Plan) -> Plan:
        questions, options = self._about(game), plan.options
        if await self.agree(line("ask_house_rules")):
            own = [n for n in game.options_type.model_fields if n not in Options.model_fields]
            options += await house_rules.changes(questions, game.options_type(), [*own, "lessons"])
        return replace(plan, options=(*options, f"speed={round(self._conversation.speed * 100)}"))

    def _about(self, game: AnyGame | None) -> Questions:
        return Questions(self._conversation, wording_for(game), patient=True)


def _speed(plan: Plan) -> int:
    """Whoever needs a slower voice needs it before the game too."""
    options = Options.model_validate({})
    for name, _, value in (option.partition("=") for option in plan.options):
        with suppress(Refusal):  # The game's own options, and mistakes, wait for the game.
            options = options.changed(name, value)
    return options.speed
