"""What Telegram refuses: sizes, markup, floods, and requests that its specification rules out."""

import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import ceil
from pathlib import Path
from xml.etree import ElementTree

SPEC_VARIABLE = "FACILITATOR_BOT_API_SPEC"
_TAGS = {"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre"}
_TAGS |= {"span", "tg-spoiler", "tg-emoji", "blockquote"}
_PLAIN = {"Integer": int, "Float": int | float, "Boolean": bool, "String": str, "InputFile": bytes}


@dataclass
class ApiError(Exception):
    code: int
    description: str
    parameters: dict | None = None


class Violation(ApiError):
    """A request that no correct bot would make. The server records these for tests to fail on."""


def require(condition, description):
    if not condition:
        raise Violation(400, f"Bad Request: {description}")


def units(text):
    return len(text.encode("utf-16-le")) // 2


def checked_text(text, entities=(), parse_mode=None, longest=4096):
    """The text as its readers will see it."""
    if parse_mode:
        require(parse_mode == "HTML", "unsupported parse_mode")
        try:
            root = ElementTree.fromstring(f"<b>{text}</b>")
        except ElementTree.ParseError:
            root = None
        valid = root is not None and {element.tag for element in root.iter()} <= _TAGS
        require(valid, "can't parse entities")
        text = "".join(root.itertext())
    require(text.strip(), "message text is empty")
    require(units(text) <= longest, "message is too long")
    require(len(entities) <= 100, "too many entities")
    require(all(e["offset"] + e["length"] <= units(text) for e in entities), "can't parse entities")
    return text


def check_keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100 and all(len(row) <= 8 for row in rows), "too many buttons")
    for button in (button for row in rows for button in row):
        data = button.get("callback_data", "").encode()
        require(button["text"] and ("url" in button or 0 < len(data) <= 64), "BUTTON_DATA_INVALID")
        link = button.get("url", "?start=x")
        require(re.search(r"\?start=[\w-]{1,64}$", link, re.ASCII), "BUTTON_URL_INVALID")


class FloodControl:
    """One message a second to a chat, in bursts of five; 20 a minute to a group; 30 a second."""

    def __init__(self):
        self._sent = defaultdict(list)

    def count(self, chat, now):
        limits = [(chat, 5, 4), (None, 30, 1), *([(chat, 20, 60)] if chat < 0 else [])]
        for key, most, seconds in limits:
            recent = [at for at in self._sent[key] if at > now - seconds]
            if len(recent) >= most:
                wait = ceil(recent[0] + seconds - now)
                raise Violation(429, "Too Many Requests", {"retry_after": wait})
        self._sent[chat].append(now)
        self._sent[None].append(now)


def check_against_spec(method, fields):
    if path := os.environ.get(SPEC_VARIABLE):
        spec = _spec(path)
        require(method in spec["methods"], f"no method {method}")
        declared = spec["methods"][method].get("fields", [])
        # A form carries everything as text, so a string that looks like a number is still one.
        strings = {field["name"] for field in declared if field["types"] == ["String"]}
        fields = {name: str(v) if name in strings else v for name, v in fields.items()}
        require(_has_fields(spec, fields, declared), f"{method} does not match the specification")


@cache
def _spec(path):
    return json.loads(Path(path).read_text("utf-8"))


def _has_fields(spec, value, declared):
    kinds = {field["name"]: field["types"] for field in declared}
    required = {field["name"] for field in declared if field["required"]}
    return required <= value.keys() <= kinds.keys() and all(
        any(_is_a(spec, item, kind) for kind in kinds[name]) for name, item in value.items()
    )


def _is_a(spec, value, kind):
    if kind.startswith("Array of "):
        inner = kind.removeprefix("Array of ")
        return isinstance(value, list) and all(_is_a(spec, item, inner) for item in value)
    if kind in _PLAIN:
        return isinstance(value, _PLAIN[kind])
    described = spec["types"][kind]
    if subtypes := described.get("subtypes"):
        return any(_is_a(spec, value, subtype) for subtype in subtypes)
    return isinstance(value, dict) and _has_fields(spec, value, described.get("fields", []))
