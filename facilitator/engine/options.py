"""House rules and settings. Each game adds its own to those that every table has."""

from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from facilitator.engine.moves import refusal
from facilitator.engine.seats import fold

_WEEK = 7 * 24 * 3600
SLOWEST, FASTEST = 50, 200


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    LIVE: ClassVar[frozenset[str]] = frozenset({"deadline", "grace", "lessons", "speed"})
    """The options that may change once the game has begun."""

    deadline: int = Field(0, ge=0, le=_WEEK)
    grace: int = Field(30, ge=0, le=_WEEK)
    lessons: bool = True
    speed: int = Field(100, ge=SLOWEST, le=FASTEST)

    @classmethod
    def field_named(cls, name: str) -> str:
        field = fold(name.replace("-", " ")).replace(" ", "_")
        if field not in cls.model_fields:
            raise refusal("unknown_option", names=list(cls.model_fields))
        return field

    def changed(self, name: str, value: str) -> Self:
        """These options with one of them set from typed words."""
        field = self.field_named(name)
        value = fold(value)
        try:
            # A count of zero turns a clock off, so "off" suits numbers and switches alike.
            return self.model_validate(self.model_dump() | {field: 0 if value == "off" else value})
        except ValidationError:
            limits = self.model_json_schema()["properties"][field]
            least, most = limits.get("minimum"), limits.get("maximum")
            raise refusal("bad_option", name=field, least=least, most=most) from None
