"""The standard streams and the signals that every command runs with."""

import errno
import io
import signal
import sys
from typing import Any


def set_up_streams() -> None:
    """What is piped in or out is UTF-8 whatever the locale, and a stray byte raises nothing."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace", newline=None)
    elif isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape", newline=None)
    if not (isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout is sys.__stdout__):
        return
    if sys.platform == "win32" and sys.stdout.isatty():  # Its console takes no bytes.
        sys.stdout.reconfigure(errors="replace")
    else:
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        output = io.BufferedWriter(_Output(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(output, encoding, "replace", line_buffering=True)


def stop_cleanly_on_signals() -> None:
    """A request to stop, or a closed terminal, is taken as Ctrl-C is, so games are put away."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _hang_up)


def _hang_up(*_: object) -> None:
    # The shell sends it again, and a second one could arrive while the event loop is closing.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.raise_signal(signal.SIGTERM)


class _Output(io.FileIO):
    """Standard output. If it cannot be written, the program ends."""

    _failed = False

    def write(self, content: Any, /) -> int:
        if self._failed:  # What is said on the way out must not fail again.
            return memoryview(content).nbytes
        try:
            return super().write(content)
        except OSError as error:
            self._failed = True
            # The reader has had enough, as `head` does, or the terminal's window is closed.
            if error.errno in (errno.EPIPE, errno.EIO):
                sys.exit(1)
            sys.exit(
                f"Cannot write to standard output: {error.strerror}. Free some space, or send "
                "the output elsewhere. Every game is saved."
            )
