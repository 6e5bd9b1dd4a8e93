"""The process behind `Voice`: a JSON request a line in, a line out as each file is written.

It ends with its input, so it does not outlive a parent that was killed.
"""

import json
import os
import sys
from threading import Event

import pyttsx3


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
        engine.save_to_file(request["text"], request["path"])
        engine.runAndWait()
        if sys.platform not in ("darwin", "win32"):
            finished.wait()  # eSpeak writes from its own thread, which can outlast runAndWait.
        os.write(answers, b"done\n")


if __name__ == "__main__":
    main()
