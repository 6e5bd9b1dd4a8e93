"""Char. Gen.'s entry in the shared harness."""

from tests.harness import Entrant

ENTRANT = Entrant("chargen", games=24, reveals={"vote": {"upheld", "overturned"}})
