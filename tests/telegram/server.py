"""A Bot API server on loopback. It refuses what Telegram refuses, and has privacy mode on."""

import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "4242:TEST-token-that-must-never-be-logged"
BOT = {"id": 4242, "is_bot": True, "first_name": "Facilitator", "username": "referee_bot"}
PATIENCE = 60
_JSON_FIELDS = {"entities", "reply_markup", "commands", "allowed_updates"}


@dataclass
class ApiError(Exception):
    code: int
    description: str
    parameters: dict | None = None


def units(text):
    return len(text.encode("utf-16-le")) // 2


class BotApi:
    def __init__(self):
        self.changed = threading.Condition()
        self.sent = defaultdict(list)
        """The bot's messages, by chat."""
        self.deleted = []
        self.answers = {}
        self.members = defaultdict(set)
        self.started = set()
        self.failures = []
        """Errors for the next sends to raise, in order."""
        self.polls = 0
        self._updates = []
        self._update_ids, self._message_ids = count(1000), count(1)
        self._closing = False
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler_for(self))
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        with self.changed:
            self._closing = True
            self.changed.notify_all()
        self._http.shutdown()
        self._http.server_close()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        with self.changed:
            while not (result := condition()):
                assert time.monotonic() < deadline, "the bot did not do what was expected"
                self.changed.wait(0.01)
        return result

    def deliver(self, update):
        """Hands the bot an update, and returns it once the bot has confirmed it."""
        with self.changed:
            update = {"update_id": next(self._update_ids)} | update
            self._updates.append(update)
            self.changed.notify_all()
        self.until(lambda: update not in self._updates)
        return update

    def message(self, chat, sender, **content):
        kind = {"type": "private"} if chat > 0 else {"type": "supergroup", "title": "Story night"}
        envelope = {"message_id": next(self._message_ids), "date": int(time.time())}
        return envelope | {"chat": {"id": chat} | kind, "from": sender} | content

    def call(self, method, fields):
        with self.changed:
            try:
                if not hasattr(self, f"_{method}"):
                    raise ApiError(404, "Not Found")
                return getattr(self, f"_{method}")(**fields)
            finally:
                self.changed.notify_all()

    def _getme(self):
        return BOT

    def _setmycommands(self, commands):
        self.commands = [command["command"] for command in commands]
        return True

    def _getupdates(self, offset=0, timeout=0, allowed_updates=None):
        self.polls += 1
        self._updates = [each for each in self._updates if each["update_id"] >= int(offset)]
        self.changed.notify_all()
        self.changed.wait_for(lambda: self._updates or self._closing, int(timeout))
        return list(self._updates)

    def _getchat(self, chat_id):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        extras = {"accent_color_id": 0, "max_reaction_count": 1}
        extras["accepted_gift_types"] = dict.fromkeys((*gifts, "gifts_from_channels"), False)
        return self.message(int(chat_id), BOT)["chat"] | extras

    def _getchatmember(self, chat_id, user_id):
        status = "member" if int(user_id) in self.members[int(chat_id)] else "left"
        return {"status": status, "user": {"id": int(user_id), "is_bot": False, "first_name": "x"}}

    def _sendmessage(self, chat_id, text, entities=(), link_preview_options=None, **common):
        if not text.strip() or units(text) > 4096:
            raise ApiError(400, "Bad Request: message text is empty or too long")
        if any(entity["offset"] + entity["length"] > units(text) for entity in entities):
            raise ApiError(400, "Bad Request: can't parse entities")
        return self._post(int(chat_id), {"text": text, "entities": list(entities)}, **common)

    def _sendphoto(self, chat_id, photo, caption="", **common):
        if not photo.startswith(b"\x89PNG") or units(caption) > 1024:
            raise ApiError(400, "Bad Request: wrong image or caption")
        size = {"file_id": "f", "file_unique_id": "u", "width": 1, "height": 1}
        return self._post(int(chat_id), {"photo": [size], "caption": caption}, **common)

    def _post(self, chat, content, reply_markup=None, message_thread_id=None, **flags):
        assert flags.keys() <= {"disable_notification"}, flags
        if self.failures:
            raise self.failures.pop(0)
        if chat > 0 and chat not in self.started:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
        buttons = [b for row in (reply_markup or {}).get("inline_keyboard", []) for b in row]
        if len(buttons) > 100 or any(
            len(b.get("callback_data", "").encode()) > 64 for b in buttons
        ):
            raise ApiError(400, "Bad Request: BUTTON_DATA_INVALID")
        message = self.message(chat, BOT, **content)
        if reply_markup:
            message["reply_markup"] = reply_markup
        if message_thread_id:
            message |= {"message_thread_id": int(message_thread_id), "is_topic_message": True}
        self.sent[chat].append(message)
        return message

    def _deletemessage(self, chat_id, message_id):
        self.deleted.append(int(message_id))
        return True

    def _answercallbackquery(self, callback_query_id, text="", show_alert=None):
        if len(text) > 200:
            raise ApiError(400, "Bad Request: MESSAGE_TOO_LONG")
        self.answers[callback_query_id] = text
        return True


def _handler_for(api):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token, _, method = self.path.removeprefix("/bot").partition("/")
            try:
                if token != TOKEN:
                    raise ApiError(401, "Unauthorized")
                fields = _fields(self.headers.get("Content-Type", ""), body)
                code, reply = 200, {"ok": True, "result": api.call(method.lower(), fields)}
            except ApiError as error:
                code, reply = error.code, {"ok": False, "error_code": error.code}
                reply |= {"description": error.description, "parameters": error.parameters}
            payload = json.dumps(reply).encode()
            try:
                self.send_response(code)
                self.send_header("Content-Length", str(len(payload)))
                self.end_headers()
                self.wfile.write(payload)
            except ConnectionError:
                self.close_connection = True  # the bot was stopped in the middle of a poll

        def log_message(self, *_):
            pass

    return Handler


def _fields(content_type, body):
    if content_type.startswith("multipart/"):
        head = f"Content-Type: {content_type}\r\n\r\n".encode()
        fields = {}
        for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
            value = part.get_payload(decode=True)
            name = part.get_param("name", header="content-disposition")
            fields[name] = value if part.get_filename() else value.decode()
    else:
        fields = dict(parse_qsl(body.decode()))
    return {name: json.loads(v) if name in _JSON_FIELDS else v for name, v in fields.items()}
