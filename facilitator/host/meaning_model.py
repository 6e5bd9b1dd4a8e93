"""Fetching and loading the model that lets the referee go by meaning."""

import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.faults import Fault
from facilitator.models import Model, download, hub

if TYPE_CHECKING:
    from facilitator.language.meaning import Encoder

_PATH = "Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9"
_MODEL_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
_TOKENIZER_SHA256 = "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"


def _build(scratch: Path) -> Path:
    folder = scratch / "encoder"
    download(f"{hub()}/{_PATH}/onnx/model_quantized.onnx", _MODEL_SHA256, folder / "model.onnx")
    download(f"{hub()}/{_PATH}/tokenizer.json", _TOKENIZER_SHA256, folder / "tokenizer.json")
    return folder


MEANING = Model(
    "all-minilm-l6-v2", "FACILITATOR_MEANING_MODEL", ("model.onnx", "tokenizer.json"), _build
)


def fetch_or_explain() -> None:
    """Call this before play. Without the model, set phrasings still play."""
    if MEANING.find():
        return
    try:
        MEANING.ensure()
    except Fault as fault:
        print(f"For now I understand set phrases only. {fault}", file=sys.stderr)
    else:
        warm_up()


def warm_up() -> None:
    """Does now what the first loose line would otherwise wait for."""
    from facilitator.language.learnt import learnt

    if encoder():
        learnt()


def encoder() -> "Encoder | None":
    """Never uses the network."""
    folder = MEANING.find()
    return _load(folder) if folder else None


@cache
def _load(folder: Path) -> "Encoder | None":
    from facilitator.host.encoder import OnnxEncoder  # Slow to import, and story never needs it.

    try:
        return OnnxEncoder(folder)
    except Fault as fault:
        print(f"For now I understand set phrases only. {fault}", file=sys.stderr)
        return None
