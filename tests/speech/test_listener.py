from facilitator.speech.audio import RATE, join, silence
from facilitator.speech.listener import Listener
from tests.voices import speak


class Counting:
    """Hears how many samples it was given."""

    def __init__(self):
        self.heard, self.followed = [], []

    def hear(self, audio, phrases):
        self.heard.append(len(audio))
        return str(len(audio))

    def follow(self, audio, phrases):
        self.followed.append(len(audio))


def listen(listener, audio):
    chunks = (audio[start : start + RATE // 20] for start in range(0, len(audio), RATE // 20))
    return [heard for chunk in chunks for heard in listener.feed(chunk, lambda began: [])]


def test_a_command_is_recognised_once_and_before_its_pause_has_run_out():
    engine = Counting()
    listener = Listener(engine)
    audio = join([silence(2), speak("Bid two"), silence(1)])
    (heard,) = listen(listener, audio)
    assert engine.heard == [len(heard.audio)]
    assert 1.5 < heard.began < 2.3
    assert engine.followed == sorted(engine.followed) != []

    early = Counting()
    ends = round(heard.began * RATE) + len(heard.audio)
    assert listen(Listener(early), audio[: ends + RATE // 8]) == []
    assert early.heard == engine.heard


def test_words_after_a_lull_are_not_lost():
    engine = Counting()
    first = speak("Referee")
    first = first[: (abs(first) > 0.02).nonzero()[0][-1]]
    (heard,) = listen(Listener(engine), join([first, silence(0.45), speak("Done"), silence(1)]))
    assert len(engine.heard) == 2
    assert heard.text == str(len(heard.audio))
