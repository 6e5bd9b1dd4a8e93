"""The recognisers, and what each is trusted with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from facilitator.channels.speaker import turn_taking
from facilitator.faults import Fault
from facilitator.language import likeness, outside_play
from facilitator.language.wake import WakeWord, gives, tells_of
from facilitator.language.wording import wording_for
from facilitator.speech import gaps
from facilitator.speech.activity import is_a_voice
from facilitator.speech.audio import Samples
from facilitator.speech.listener import Heard
from facilitator.speech.recogniser import Recogniser, choose_recogniser, dictation_for
from facilitator.speech.transcript import (
    SLIGHT_DOUBT,
    Alternative,
    Transcript,
    clear_choice,
    letters,
)
from facilitator.speech.utterances import USUAL_PAUSE

_AGREEMENT = 50

# The most doubt with which an expected phrase is taken for what was said.
_AS_AN_ANSWER = 3.0  # With no wake word, it may have been any remark,
_FOR_EACH_LETTER = 0.35  # though fewer remarks sound like a long phrase.
_AS_A_COMMAND = 9.0  # After the wake word, it was some command.
_AS_A_CALL = 5.0  # The wake word itself was misheard,
_AS_A_WHOLE_CALL = 10.0  # and a command follows it, which chance would seldom bring about.
_AS_AN_INTERRUPTION = 4.0  # The remains of its own voice can sound like anything.
_AS_A_GUESS = 10.0  # It is only asked about.


@dataclass(frozen=True)
class Hearing:
    recogniser: Recogniser
    wake: WakeWord
    dictation: Recogniser | None = None
    """An engine that hears any words, beside one that is held to a grammar."""

    @classmethod
    def load(cls, engine: str | None, wake_word: str, say: Callable[[str], None]) -> Self:
        wake = WakeWord(wake_word)
        recogniser = choose_recogniser(engine)
        if not recogniser.knows(wake.word):
            raise Fault(
                f"The {recogniser.name} model does not know the word {wake.word!r}. "
                "Choose another with --wake, or use --engine moonshine."
            )
        return cls(recogniser, wake, dictation_for(recogniser, say))

    @property
    def punctuates(self) -> bool:
        """Whether a player's own words come with capitals and commas."""
        return (self.dictation or self.recogniser).punctuates

    def hear(
        self, audio: Samples, phrases: Sequence[str], as_a_call: float = _AS_A_CALL
    ) -> Transcript:
        """With an expected phrase in place of words that sound the same, or of a garbled call."""
        heard, alerts = self.recogniser.hear(audio, phrases), self.wake.alerts

        def could_be_all(one: Alternative) -> bool:
            # "Poor Tiger" is not the answer "Tiger", and "place" is no rival to "place south".
            cut_short = any(each.text.startswith(f"{one.text} ") for each in heard.alternatives)
            whole = letters(one.text) == letters(heard.text) or not cut_short
            return whole and (not one.lead or alerts(one.phrase))

        heard = replace(heard, alternatives=tuple(filter(could_be_all, heard.alternatives)))
        best = clear_choice(heard.alternatives, _AS_A_WHOLE_CALL)
        if best is None or likeness.sound(best.text) == likeness.sound(heard.text):
            return heard
        most_doubt = SLIGHT_DOUBT
        if alerts(best.phrase) and not alerts(heard.text):
            call = self.wake.possible_call(best.phrase)
            if call and call.command:
                most_doubt = _AS_A_WHOLE_CALL
            elif is_a_voice(audio):
                most_doubt = as_a_call
            else:  # No words fit a noise well, so there is little doubt about any.
                return heard
        return replace(heard, text=best.text) if best.doubt <= most_doubt else heard

    def follow(self, audio: Samples, phrases: Sequence[str]) -> None:
        if self.recogniser.streams:
            self.recogniser.follow(audio, phrases)

    def pause_after(self, heard: Heard, phrases: Sequence[str]) -> float:
        pause = turn_taking.pause_after(heard.text, phrases, self.wake)
        best = clear_choice(heard.alternatives, _AS_AN_ANSWER)
        if best and pause == USUAL_PAUSE:
            return turn_taking.pause_after(best.text, phrases, self.wake)
        return pause

    def take_down(self, audio: Samples) -> str:
        """The words with nothing expected. With Vosk alone, that is its whole vocabulary."""
        return gaps.without_gaps((self.dictation or self.recogniser).hear(audio, []).text)

    def is_free(self, heard: Heard) -> bool:
        return self.recogniser.dictates or heard.second_look

    def freely(self, heard: Heard) -> Heard:
        """As heard with no grammar."""
        if self.is_free(heard):
            return replace(heard, text=gaps.without_gaps(heard.text))
        return replace(heard, text=self.take_down(heard.audio), second_look=True)

    def completed(self, heard: Heard) -> Heard:
        """With no gap left in it. A grammar gives nothing at all for a name that it lacks."""
        if heard.text and gaps.UNKNOWN not in heard.text:
            return heard
        free = self.freely(heard)
        text = gaps.filled(heard.text, free.text)
        return free if text == free.text else replace(heard, text=text)

    def checked(self, heard: Heard, commands: Callable[[], Sequence[str]]) -> Heard | None:
        """A call that nobody asked for, if it was really made. A grammar finds one in chatter.

        A grammar is the better judge of the commands that it holds, and no judge of other words.
        """
        wake = self.wake
        if self.is_free(heard):
            return self.freely(heard)
        # The wake word may be a rare one. To expect it would put Vosk back in its grammar.
        if self.dictation:
            hints = [wake.word, wake.pause, heard.text]
            again = Hearing(self.dictation, wake).hear(heard.audio, hints).text
        else:
            again = self.take_down(heard.audio)
        free = replace(heard, text=again, second_look=True)
        if not wake.alerts(again) or wake.pauses(heard.text):
            return free if wake.pauses(again) else None
        first, second = wake.possible_call(heard.text), wake.possible_call(again)
        if first is None or second is None:
            return free
        command = gaps.without_gaps(first.command)
        # The grammar may have left out the words that show a referee to be part of the story.
        story = second.doubtful and tells_of(second.command, [command])
        whole = command == first.command or gaps.filled(command, second.command) == command
        agreed = likeness.likeness(command, second.command) >= _AGREEMENT
        if story or not (whole and agreed and gives(command, commands())):
            return free
        return replace(heard, text=f"{first.story} {wake.word.lower()} {command}".strip())

    def over_the_voice(self, audio: Samples, others: Sequence[str]) -> str | None:
        """The words so far, if they are a call or one of these other phrases."""
        wake, phrases = self.wake, [self.wake.word, self.wake.pause, *others]
        if self.recogniser.streams:
            heard = Transcript(gaps.without_gaps(self.recogniser.follow(audio, phrases)))
        else:
            heard = self.hear(audio, phrases, _AS_AN_INTERRUPTION)
        if wake.alerts(heard.text):
            called = wake.alerts(self.freely(Heard(heard.text, audio, 0)).text)
            return heard.text if called else None
        said = letters(outside_play.without_hesitation(wording_for(None), heard.text))
        return next((each for each in others if letters(each) == said), None)

    def repair(self, heard: Heard, said: str, expected: Sequence[str]) -> str | None:
        """The phrase that `said`, the end of a transcript, is a mishearing of."""
        # "Bye" is spelt nothing like "five", so the sound itself comes first.
        return self.by_sound(heard, expected) or likeness.nearest(said, expected)

    def by_sound(self, heard: Heard, expected: Sequence[str]) -> str | None:
        """The one phrase that the sound bears out."""
        if (best := clear_choice(self._among(heard, expected), _AS_A_COMMAND)) is None:
            return None
        most_doubt = _AS_AN_ANSWER + _FOR_EACH_LETTER * len(letters(best.phrase))
        addressed = heard.for_the_referee or self.wake.alerts(heard.text)
        return best.phrase if best.doubt <= most_doubt or addressed else None

    def guesses(self, heard: Heard, expected: Sequence[str]) -> list[str]:
        """The phrases that the sound could be, likeliest first."""
        return [each.phrase for each in self._among(heard, expected) if each.doubt <= _AS_A_GUESS]

    def _among(self, heard: Heard, expected: Sequence[str]) -> list[Alternative]:
        """The alternatives that are one of these phrases, alone or after the wake word."""
        known, found = {letters(each): each for each in expected}, []
        for each in heard.alternatives:
            call = self.wake.possible_call(each.text)
            if phrase := known.get(letters(call.command if call else each.text)):
                found.append(Alternative("", phrase, each.doubt))
        return found
