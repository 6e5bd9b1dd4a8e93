"""Running tables: understand, save, and only then deliver."""

from facilitator.host.host import Host, catalogue
from facilitator.host.room import Answer, Room
from facilitator.host.routes import Reach, Route, mailbox
from facilitator.store import Letter

__all__ = ["Answer", "Host", "Letter", "Reach", "Room", "Route", "catalogue", "mailbox"]
