"""The questions that come before there is a table: what to play, how, and with whom.

What reads the replies is slow to import, so each question is put before that is loaded.
"""

from collections.abc import Callable, Mapping

from facilitator.channels.terminal.console import Console
from facilitator.engine import Line, line
from facilitator.engine.game import AnyGame
from facilitator.engine.lettering import tidy
from facilitator.engine.seats import as_a_name
from facilitator.faults import Fault
from facilitator.host import catalogue, setup
from facilitator.host.setup import Plan
from facilitator.language.wording import Manner, worded, wording_for

_WAYS = ("browser", "terminal", "speaker", "telegram")


class TypedSetUp:
    def __init__(self, console: Console) -> None:
        self._console = console

    async def greet(self) -> None:
        """Whoever typed the command knows what has started."""

    async def agree(self, question: Line) -> bool:
        from facilitator.language.yes_no import Verdict, verdict

        while True:
            self._console.say(worded(question.key, **question.facts))
            if (said := verdict(wording_for(None), await self._ask())) in (Verdict.YES, Verdict.NO):
                return said is Verdict.YES

    async def game(self) -> str:
        self._list(
            "ask_game_in_terminal", {game.title: game.blurb for game in catalogue().values()}
        )
        from facilitator.host import game_menu

        titles = game_menu.titles()
        return await self._choose(titles, game_menu.explanation, game_menu.unnamed_choice)

    async def way(self) -> str:
        ways = {way.capitalize(): way for way in _WAYS}
        self._list("ask_way", {name: worded(f"way_{way}") for name, way in ways.items()})
        from facilitator.language import choosing, outside_play

        wording = wording_for(None)

        def explanation(said: str) -> str | None:
            puzzled = outside_play.meanings(wording, said) & outside_play.PUZZLED
            way = outside_play.asked_about(wording, said, ways)
            return worded("about_the_ways") if puzzled or way else None

        def unnamed_choice(said: str) -> str | None:
            if "stock" in outside_play.meanings(wording, said):
                return _WAYS[0]
            others = {name: way for way in _WAYS for name in wording.script.speech[f"way_{way}"]}
            return choosing.chosen(said, others, numbered=False)

        return await self._choose(ways, explanation, unnamed_choice)

    async def players(self, game: AnyGame) -> tuple[str, ...]:
        """A script names nobody here, since its players join by lines of their own."""
        say, wording, seats = self._console.say, wording_for(game), list[str]()
        while self._console.interactive and len(seats) < game.fewest:
            say(worded("ask_more_players", seats=seats) if seats else worded("ask_players"))
            if not (names := await self._names()):
                about = line("about_players", fewest=game.fewest, most=game.most)
                say(wording.render(about, Manner()))
            elif reason := setup.why_not_seated(game, [*seats, *names]):
                say(wording.render(reason, Manner()))
            else:
                seats += names
        return tuple(seats)

    async def house_rules(self, game: AnyGame, plan: Plan) -> Plan:
        """At a keyboard they are flags, or are set during play."""
        return plan

    async def _names(self) -> list[str]:
        typed = await self._ask()
        from facilitator.language import outside_play

        wording = wording_for(None)
        names = outside_play.names_in(wording, typed)
        for place in range(len(names)):
            while outside_play.says(wording, names[place], "oneself"):
                self._console.say(worded("ask_own_name"))
                names[place] = outside_play.name_in(wording, await self._ask())
        return [as_a_name(tidy(name).removeprefix("@") or name) for name in names]

    def _list(self, question: str, described: Mapping[str, str]) -> None:
        self._console.say(worded(question))
        for number, (name, about) in enumerate(described.items(), 1):
            self._console.say(worded("numbered_choice", number=number, name=name, about=about))

    async def _choose(
        self,
        choices: Mapping[str, str],
        explanation: Callable[[str], str | None],
        unnamed_choice: Callable[[str], str | None],
    ) -> str:
        from facilitator.language import choosing

        while True:
            said = await self._ask()
            if explained := explanation(said):
                self._console.say(explained)
            elif choice := choosing.chosen(said, choices):
                return choice
            elif choice := unnamed_choice(said):
                name = next(name for name, each in choices.items() if each == choice)
                self._console.say(worded("picked_for_you", name=name))
                return choice
            self._console.say(worded("choose_again"))

    async def _ask(self) -> str:
        try:
            while not (typed := (await self._console.ask("> ")).strip()):
                pass
        except EOFError:
            raise Fault("The input ended before a game began. See 'facilitator --help'.") from None
        return typed
