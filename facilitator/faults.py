"""The one error that reaches a user as a plain line, never as a traceback."""


class Fault(Exception):
    """Something outside the game is wrong. The message names the cause and the fix."""
