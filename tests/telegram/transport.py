"""The HTTP side of the loopback Bot API server."""

import json
from contextlib import suppress
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

from tests.telegram.rules import ApiError

TOKEN = "4242:TEST-token-that-must-never-be-logged"
_TEXT_FIELDS = {"text", "caption", "callback_query_id", "file_id", "parse_mode"}


class Hangup(Exception):
    """The connection ends with no answer, so the bot cannot tell whether its call was made."""


class Server(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, api):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = api


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        with suppress(ConnectionError):  # the bot was stopped in the middle of a call
            super().handle()

    def finish(self):
        with suppress(ConnectionError):
            super().finish()

    def do_GET(self):
        file = self.server.api.files.get(unquote(self.path).removeprefix(f"/file/bot{TOKEN}/"))
        self._answer(200 if file else 404, file or b"")

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        token, _, method = self.path.removeprefix("/bot").partition("/")
        try:
            if len(body) < length:
                raise Hangup
            if token != TOKEN:
                raise ApiError(401, "Unauthorized")
            fields = _fields(self.headers.get("Content-Type", ""), body)
            code, reply = 200, {"ok": True, "result": self.server.api.call(method, fields)}
        except ApiError as error:
            code, reply = error.code, {"ok": False, "error_code": error.code}
            reply |= {"description": error.description, "parameters": error.parameters}
        except Hangup:
            self.close_connection = True
            return
        self._answer(code, json.dumps(reply).encode())

    def _answer(self, code, payload):
        self.send_response(code)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


def _fields(content_type, body):
    if content_type == "application/json":
        return json.loads(body)
    if content_type.startswith("multipart/"):
        head = f"Content-Type: {content_type}\r\n\r\n".encode()
        fields = {}
        for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
            value = part.get_payload(decode=True)
            name = part.get_param("name", header="content-disposition")
            fields[name] = value if part.get_filename() else value.decode()
    else:
        fields = dict(parse_qsl(body.decode(), keep_blank_values=True))
    fields = {
        name: value if name in _TEXT_FIELDS or isinstance(value, bytes) else json.loads(value)
        for name, value in fields.items()
    }
    if media := fields.get("media"):
        attached = fields.pop(media["media"].removeprefix("attach://"))
        if media["type"] == "document":
            media["media"] = attached.decode()
        else:
            assert attached.startswith(b"\x89PNG")
    return fields
