"""Errors that are not a player's: faults, which a user can mend, and bugs, which are ours."""

import logging
import traceback


class Fault(Exception):
    """Something outside the game is wrong. The message names the cause and the fix."""


def log_bug(bug: BaseException) -> None:
    """Log where it happened but not its message, which could quote a secret or a token."""
    path = "".join(traceback.format_tb(bug.__traceback__))
    logging.getLogger("facilitator").error("Unexpected %s\n%s", type(bug).__name__, path)
