"""What a table has beside its loudspeaker."""

from collections.abc import Callable
from dataclasses import dataclass, field

from facilitator.channels.hub import Hub
from facilitator.channels.speaker.conversation import Captions, Mouth


@dataclass(frozen=True)
class Kit:
    hub: Hub = field(default_factory=Hub)
    earbud: Mouth | None = None
    show: Callable[[str], None] | None = None
    """Writes on this machine's screen alone, where captions also go elsewhere."""

    @property
    def keeps_secrets(self) -> bool:
        return bool(self.hub.companions or self.earbud)


@dataclass(frozen=True)
class SharedCaptions:
    """On this machine's screen, and on every companion's."""

    screen: Captions
    hub: Hub

    def say(self, text: str) -> None:
        self.screen.say(text)
        self.hub.caption(text)

    def clear(self) -> None:
        self.screen.clear()
        self.hub.caption(None)
