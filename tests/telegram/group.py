"""People in a Telegram group, and the real bot in its own process."""

import os
import subprocess
import sys
from itertools import count
from urllib.parse import parse_qs, urlparse

from facilitator.channels.telegram.chats import VENUE
from facilitator.host import Host
from facilitator.store import Store
from tests.telegram.server import TOKEN

GROUP = -1001


class BotProcess:
    def __init__(self, api, log):
        self.api, self.log = api, log

    def start(self):
        polls = self.api.polls
        command = [sys.executable, "-m", "facilitator", "telegram", "--api-url", self.api.url]
        env = os.environ | {"FACILITATOR_TELEGRAM_TOKEN": TOKEN}
        with self.log.open("a") as output:
            self.process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
        self.api.until(lambda: self.api.polls > polls or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Person:
    _presses = count()

    def __init__(self, group, user_id, name):
        self.group, self.api, self.id, self.name = group, group.api, user_id, name
        self.user = {"id": user_id, "is_bot": False, "first_name": name}

    @property
    def inbox(self):
        return self.api.sent[self.id]

    def writes(self, text, **extra):
        """In the group. With privacy mode on, the bot gets only commands and replies to it."""
        if not text.startswith("/"):
            extra.setdefault("reply_to_message", self.group.messages[-1])
        return self._send(self.group.id, text, **self.group.topic, **extra)

    def confides(self, text, **extra):
        self.api.started.add(self.id)
        return self._send(self.id, text, **extra)

    def follows_the_link(self):
        links = (b["url"] for m in self.group.messages for b in buttons(m) if "url" in b)
        link = urlparse([*links][-1])
        assert (link.netloc, link.path) == ("t.me", "/referee_bot")
        self.confides(f"/start {parse_qs(link.query)['start'][0]}")

    def taps(self, label, message=None):
        """Presses a button of the group's latest message, and returns any alert."""
        message = message or self.group.messages[-1]
        labels = {button["text"]: button for button in buttons(message)}
        assert label in labels, f"no {label!r} among {list(labels)} under {message['text']!r}"
        return self.presses(labels[label]["callback_data"], message)

    def presses(self, data, message):
        press = str(next(self._presses))
        query = {"id": press, "from": self.user, "chat_instance": "1", "data": data}
        self.api.deliver({"callback_query": query | {"message": message}})
        self.api.until(lambda: press in self.api.answers)
        self.group.settle()
        return self.api.answers[press]

    def _send(self, chat, text, **extra):
        message = self.api.message(chat, self.user, text=text, **extra)
        update = self.api.deliver({"message": message})
        self.group.settle()
        return update


class Group:
    def __init__(self, api, chat=GROUP, topic=None):
        self.api, self.id = api, chat
        self.topic = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        self.address = f"telegram:{chat}" + (f":{topic}" if topic else "")
        self.host = Host(Store())

    @property
    def messages(self):
        return [message for message in self.api.sent[self.id] if "text" in message]

    def member(self, user_id, name):
        self.api.members[self.id].add(user_id)
        return Person(self, user_id, name)

    def room(self):
        """The saved game, as another program would read it."""
        tables = self.host.store.summaries(self.address)
        return self.host.open(tables[0].id, VENUE, None) if tables else None

    def saved(self):
        return self.host.store.load(self.room().id).snapshot

    def settle(self):
        """Waits until every saved letter that can be delivered has been."""

        def delivered():
            room = self.room()
            routes = room.routes if room else []
            open_ = [r for r in routes if not r.seat or int(r.address[9:]) in self.api.started]
            return not any(room.letters(route.box) for route in open_)

        self.api.until(delivered)

    def hears(self, words, chat=None):
        """Waits for a message with these words, and returns it."""
        sent = self.api.sent[chat or self.id]
        return self.api.until(lambda: [m for m in sent if words in m.get("text", "")])[-1]

    def sit_down(self, game, names, options=()):
        people = [self.member(100 + place, name) for place, name in enumerate(names)]
        lobbies = len(self.messages)
        people[0].writes(" ".join(["/play@referee_bot", game, *options]))
        self.api.until(lambda: len(self.messages) > lobbies)
        for person in people:
            person.follows_the_link()
        people[0].taps("Start")
        return people


def buttons(message):
    return [b for row in message.get("reply_markup", {}).get("inline_keyboard", []) for b in row]


def everything_in(messages):
    return "\n".join(f"{m.get('text') or m.get('caption')} {buttons(m)}" for m in messages)
