"""Where Facilitator keeps its data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder for the database, speech models and settings. It may not exist yet."""
    if chosen := os.environ.get("FACILITATOR_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("facilitator", appauthor=False)
