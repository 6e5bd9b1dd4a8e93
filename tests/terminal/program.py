"""The real program at the end of a pipe."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "facilitator"]


def run(*arguments, script=b"", command=COMMAND, **how):
    script = script.encode() if isinstance(script, str) else script
    ran = subprocess.run([*command, *arguments], input=script, capture_output=True, **how)
    ran.stdout, ran.stderr = ran.stdout.decode(), ran.stderr.decode()
    return ran


def reports(*arguments, **how):
    ran = run(*arguments, "--json", **how)
    assert (ran.returncode, ran.stderr) == (0, "")
    return [json.loads(line) for line in ran.stdout.splitlines()]


class Conversation:
    def __init__(self, *arguments, command=COMMAND, **how):
        self.process = subprocess.Popen(
            [*command, *arguments, "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **how,
        )
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def read(self):
        self.report = json.loads(self.process.stdout.readline())
        return self.report

    def take_first_offer(self, words):
        offer = self.report["offers"][0]
        self.send(f"{offer['seat']}: {offer['say'].replace('{text}', words)}")
