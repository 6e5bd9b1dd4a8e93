"""Single keys, read without waiting for Enter and without showing them."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    _POLL = 0.02

    @contextmanager
    def one_at_a_time() -> Iterator[None]:
        yield

    def read(seconds: float | None) -> str:
        began = time.monotonic()
        while not msvcrt.kbhit():
            if seconds is not None and time.monotonic() - began >= seconds:
                return ""
            time.sleep(_POLL)
        return msvcrt.getwch()

else:
    import select
    import termios
    import tty

    @contextmanager
    def one_at_a_time() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

    def read(seconds: float | None) -> str:
        """Whatever arrives first within that time, or nothing."""
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        typed = os.read(sys.stdin.fileno(), 4096).decode(sys.stdin.encoding, "replace")
        if typed in ("", "\x04"):
            raise EOFError
        return typed


def read_for(seconds: float) -> str:
    """All that arrives within that time."""
    end, typed = time.monotonic() + seconds, ""
    while (left := end - time.monotonic()) > 0:
        typed += read(left)
    return typed
