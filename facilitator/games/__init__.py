"""The games. Each is a folder, and one entry here."""

from collections import UserDict
from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from facilitator.engine.game import AnyGame

_CLASS_BY_FOLDER = {
    "soap": "Soap",
    "serpentine": "Serpentine",
    "gingersnap": "Gingersnap",
    "chargen": "CharGen",
}


class _OnDemand(UserDict[str, Any]):
    """A game is imported when it is first wanted, so that starting one waits for no other."""

    def __getitem__(self, name: str) -> Any:
        if isinstance(entry := self.data[name], str):
            self.data[name] = getattr(import_module(f"{__name__}.{name}"), entry)()
        return self.data[name]


GAMES: MutableMapping[str, AnyGame] = _OnDemand(_CLASS_BY_FOLDER)
