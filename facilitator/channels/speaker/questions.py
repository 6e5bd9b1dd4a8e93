"""The speaker's own questions, which are no part of any game: yes or no, which one, what words."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from facilitator.channels.speaker.attention import ANSWER_SECONDS
from facilitator.channels.speaker.conversation import Conversation
from facilitator.engine import line
from facilitator.engine.options import FASTEST, SLOWEST, SPEED_STEP
from facilitator.language import choosing, outside_play, words, yes_no
from facilitator.language.likeness import nearest
from facilitator.language.talk_kinds import Talk
from facilitator.language.wording import Wording
from facilitator.language.yes_no import Verdict
from facilitator.speech.listener import Heard

T = TypeVar("T")

MISSES = 2
_MOST_ASKED_IN_TURN = 12
_DICTATIONS = 3
_LONGEST_ANSWER = 5  # Words. Anything longer, with no wake word, is talk among the players.
_BETWEEN = ("and", "then")
_PACES = {"slower": -SPEED_STEP, "faster": SPEED_STEP}
_SPELT_OUT = re.compile(r"\b\w(?:[-. ,]+\w\b){2,}")


class Unanswered(Exception):
    """The table has moved on."""


class Questions:
    def __init__(
        self,
        conversation: Conversation,
        wording: Wording,
        *,
        patient: bool,
        window: float = ANSWER_SECONDS,
    ) -> None:
        """Patient questions wait for ever. In a game, a question lapses and play goes on.

        `window` is the seconds within which a reply needs no wake word.
        """
        self._conversation = conversation
        self._hearing = conversation.hearing
        self._off_the_loop = conversation.off_the_loop
        self._wording = wording
        self._speech = wording.script.speech
        self._patient = patient
        self._window = window

    def words(self, key: str, /, **facts: object) -> str:
        return self._wording.render(line(key, **facts), self._hearing.wake.manner)

    async def tell(self, key: str, /, **facts: object) -> None:
        await self._conversation.say(self.words(key, **facts))

    async def agree(self, question: str, *, invited: bool = True) -> bool:
        """A question that nobody `invited` gives way to whatever else is said."""
        answers = self._yes_and_no()
        while (
            answer := await self._pick(question, answers, self._verdict, invited=invited)
        ) is None:
            if not self._patient:
                raise Unanswered
        return answer

    async def choose(
        self,
        question: str,
        choices: Mapping[str, T],
        *,
        numbered: bool = True,
        explain: Callable[[str], str | None] = lambda said: None,
        otherwise: Callable[[str], T | None] = lambda said: None,
        also: Mapping[str, T] | None = None,
    ) -> T:
        """By name or by place, and after two misses by yes or no. It `also` expects these."""
        answers = {**choices, **(also or {})}
        if numbered:
            for place, value in enumerate(choices.values(), 1):
                number = words.spelt(place)
                answers |= {number: value, self._wording.spoken("pick", number): value}

        def meant(said: str) -> T | None:
            chosen = choosing.chosen(said, choices, numbered=numbered)
            return otherwise(said) if chosen is None else chosen

        while True:
            if (answer := await self._pick(question, answers, meant, explain=explain)) is not None:
                return answer
            for name in choices if len(choices) <= _MOST_ASKED_IN_TURN else ():
                if await self.agree(self.words("speaker_whether", choice=name)):
                    return choices[name]
            if not self._patient:
                raise Unanswered

    async def choose_numbers(self, question: str, answers: Mapping[tuple[int, ...], T]) -> T:
        """An answer is one number, or a pair such as "five and two"."""
        spoken = {each: " and ".join(map(words.spelt, each)) for each in answers}

        def meant(said: str) -> T | None:
            core = words.phrase(outside_play.without_hesitation(self._wording, said))
            given = tuple(words.number((word,)) or 0 for word in core if word not in _BETWEEN)
            # A recogniser may write "five, two" as 52.
            return answers.get(given) or answers.get(
                divmod(given[0], 10) if len(given) == 1 else ()
            )

        single = {spoken[each]: answers[each] for each in answers if len(each) == 1}
        pairs = {spoken[each]: answers[each] for each in answers if len(each) > 1}
        return await self.choose(question, single, numbered=False, otherwise=meant, also=pairs)

    async def take_down(
        self,
        question: str,
        ways_out: Sequence[str],
        way_out: Callable[[str], str | None],
        cleaned: Callable[[str], str],
        draft: str = "",
        *,
        brief: bool = False,
        invited: bool = True,
        anew: Callable[[str], str | None] = lambda said: None,
    ) -> str | None:
        """Words that were read back and agreed, or one of the ways out. None if all tries fail.

        `anew` finds a fresh answer in a reply to the reading that is neither yes nor no.
        """

        def fits(said: str) -> bool:
            return bool(way_out(said)) or (brief and cleaned(said).lower() != said.lower())

        for _ in range(_DICTATIONS):
            if not draft:
                await self._conversation.say(question)
                heard, said = await self._answer(question, ways_out, fits, brief=brief)
                await self._conversation.chime()
                if out := nearest(said, ways_out) or way_out(said):
                    return out
                draft = cleaned(await self._own_words(heard))
            reply = await self._read_back(draft, anew, invited=invited) if draft else False
            if reply is True or reply == draft:
                return draft
            draft, invited = cleaned(reply) if reply else "", True
            question = self.words("dictate_again", ways_out=list(ways_out))
        return None

    async def _read_back(
        self, draft: str, anew: Callable[[str], str | None], *, invited: bool
    ) -> bool | str:
        """Yes, no, or the words that were given in its place."""

        def meant(said: str) -> bool | str | None:
            new = outside_play.new_words(self._wording, said)
            return _tidy(new) if new else self._verdict(said)

        question = self.words("speaker_read_back", text=draft)
        answers: dict[str, bool | str] = {**self._yes_and_no()}
        while (
            answer := await self._pick(question, answers, meant, invited=invited, otherwise=anew)
        ) is None:
            if not self._patient:
                raise Unanswered
        return answer

    def _yes_and_no(self) -> dict[str, bool]:
        """What the recogniser is to expect. Any other way to say either is understood too."""
        agreeing, disagreeing = self._speech["agreeing"], self._speech["disagreeing"]
        sides = dict.fromkeys(agreeing, True) | dict.fromkeys(disagreeing, False)
        return {"yes": True, "no": False, **sides}

    def _verdict(self, said: str) -> bool | None:
        verdict = yes_no.verdict(self._wording, said)
        return {Verdict.YES: True, Verdict.NO: False}.get(verdict) if verdict else None

    async def _own_words(self, heard: Heard) -> str:
        """The ways out were expected, which would colour anything else."""
        text = heard.text
        if not heard.second_look:
            text = await self._off_the_loop(self._hearing.take_down, heard.audio)
        call = self._hearing.wake.call(text)
        return _tidy(call.command if call and call.direct else text)

    async def _pick(
        self,
        question: str,
        expected: Mapping[str, T],
        meant: Callable[[str], T | None],
        *,
        invited: bool = True,
        explain: Callable[[str], str | None] = lambda said: None,
        otherwise: Callable[[str], T | None] = lambda said: None,
    ) -> T | None:
        """What a reply means, or else the phrase that it sounds like. None after two misses."""

        def fits(said: str) -> bool:
            return meant(said) is not None

        await self._conversation.say(question)
        for miss in range(MISSES):
            if miss:
                await self.tell("speaker_once_more")
            heard, said = await self._answer(question, list(expected), fits, explain, brief=invited)
            if (answer := meant(said)) is None:
                repaired = await self._off_the_loop(self._hearing.repair, heard, said, [*expected])
                answer = expected[repaired] if repaired else otherwise(said)
            if answer is not None:
                await self._conversation.chime()
                return answer
            if not invited:
                self._conversation.put_back(heard)
                break
        return None

    async def _answer(
        self,
        question: str,
        expected: Sequence[str],
        fits: Callable[[str], bool],
        explain: Callable[[str], str | None] = lambda said: None,
        *,
        brief: bool,
    ) -> tuple[Heard, str]:
        """The next reply that is not about the asking. After one that is, it asks again."""

        def is_for_me(said: str) -> bool:
            return bool(fits(said) or explain(said) or self._asks_again(said))

        while True:
            heard, said = await self._reply(expected, is_for_me, brief=brief)
            if step := self._change_of_pace(said):
                percent = round(100 * self._conversation.speed) + step
                self._conversation.speed = min(max(percent, SLOWEST), FASTEST) / 100
                await self._conversation.chime()
            elif explanation := explain(said):
                await self._conversation.say(explanation)
            # Dictated at length, even "help" may be the player's own word.
            elif fits(said) or not (brief and self._asks_again(said)):
                return heard, said
            await self._conversation.say(question)

    def _change_of_pace(self, said: str) -> int:
        """Exact words only: Foster is a name. In a game, the pace is the table's to change."""
        meant = {*words.phrase(said), *outside_play.meanings(self._wording, said)}
        return sum(step for move, step in _PACES.items() if self._patient and move in meant)

    def _asks_again(self, said: str) -> bool:
        misheard = nearest(said, [self._wording.spoken(move) for move in ("repeat", "help")])
        meant = outside_play.meanings(self._wording, said)
        return bool(misheard or meant & {"repeat", *outside_play.PUZZLED})

    async def _reply(
        self, expected: Sequence[str], is_for_me: Callable[[str], bool], *, brief: bool
    ) -> tuple[Heard, str]:
        """The next utterance that is meant for the referee, and its words after any wake word."""
        conversation, hearing, wake = self._conversation, self._hearing, self._hearing.wake
        asides = [*expected, *map(self._wording.spoken, ("repeat", "help", *_PACES))]
        phrases = [*expected, wake.pause, *(f"{wake.word}, {each}" for each in asides)]
        open_until = conversation.now + self._window
        while self._patient or conversation.now <= open_until or not conversation.quiet:
            heard = await conversation.listen(lambda _: phrases)
            if heard and wake.alerts(heard.text):
                heard = await self._off_the_loop(hearing.checked, heard, lambda: asides)
            elif heard and heard.began <= open_until:
                heard = await self._off_the_loop(hearing.completed, heard)
            if heard is None:
                continue
            call = wake.call(heard.text, asides)
            command = call.command if call else ""
            elsewhere = command and not (nearest(command, expected) or is_for_me(command))
            if (elsewhere or wake.pauses(heard.text)) and not self._patient:
                conversation.put_back(heard)
                break
            if call and not command:
                await conversation.chime()
                open_until = conversation.now + self._window
            elif call:
                return heard, command
            elif heard.began <= open_until and await self._may_reply(heard, is_for_me, brief=brief):
                return heard, heard.text.strip(" .!?")
        raise Unanswered

    async def _may_reply(
        self, heard: Heard, is_for_me: Callable[[str], bool], *, brief: bool
    ) -> bool:
        """Whether words with no wake word are a reply, and not talk among the players."""
        said = (await self._off_the_loop(self._hearing.freely, heard)).text.strip(" .!?")
        length, meant = len(words.phrase(said)), outside_play.meanings(self._wording, said)
        if not length or outside_play.is_chatter(self._wording, said) or Talk.THINKING in meant:
            return False
        if not brief or length <= _LONGEST_ANSWER:
            return True
        return length <= 2 * _LONGEST_ANSWER and is_for_me(said)


def _tidy(dictated: str) -> str:
    """Without the recogniser's full stop, and with "R-E-X" as a word."""
    text = dictated.strip(' ."“”!?')
    return _SPELT_OUT.sub(lambda spelt: "".join(filter(str.isalnum, spelt[0])).title(), text)
