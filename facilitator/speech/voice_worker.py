"""The process behind `Voice`: a JSON request a line in, a line out as each file is written.

It ends with its input, so it does not outlive a parent that was killed.
"""

import json
import os
import sys
from threading import Event

import pyttsx3

_ESPEAK = sys.platform not in ("darwin", "win32")


def main() -> None:
    # pyttsx3 prints to standard output, so the answers take a copy of it and it is silenced.
    answers = os.dup(sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    engine = pyttsx3.init()
    finished = Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        engine.setProperty("rate", request["rate"])
        if _ESPEAK:
            _let_espeak_catch_up()
        engine.save_to_file(request["text"], request["path"])
        engine.runAndWait()
        if _ESPEAK:
            finished.wait()  # eSpeak writes from its own thread, which can outlast runAndWait.
        os.write(answers, b"done\n")


def _let_espeak_catch_up() -> None:
    """pyttsx3 cancels whatever eSpeak still has queued, which loses the rate or garbles a line."""
    from pyttsx3.drivers import _espeak

    _espeak.Synchronize()


if __name__ == "__main__":
    main()
