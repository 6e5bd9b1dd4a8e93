"""The question that a line answers. "Has anyone a charger?" may be said in Soap, but in no maze."""

from typing import NamedTuple


class AskedFor(NamedTuple):
    game: str
    question: str
    """Its key, such as `ask_sentence`."""
    text: str
    """The sort of words that it wants, such as `speech`."""

    def in_brief(self) -> str:
        """What the encoder reads beside the line. Each token adds to the time that it takes."""
        return " ".join([self.game[:2], self.text, *self.question.split("_")[1:]])
