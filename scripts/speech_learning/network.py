"""Moonshine in a form that can be trained, with the weights of the published ONNX files."""

import re
from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from transformers import MoonshineConfig, MoonshineForConditionalGeneration

_BASE = MoonshineConfig(
    hidden_size=416,
    intermediate_size=1664,
    encoder_num_hidden_layers=8,
    decoder_num_hidden_layers=8,
    partial_rotary_factor=0.62,
    use_cache=False,
    attn_implementation="eager",  # On a CPU, the default takes half as long again.
)
_NAMES = {
    "MatMul": "weight",
    "_merged_0": "",
    "dense": "o_proj",
    "up_proj": "fc1",
    "down_proj": "fc2",
}
_GROUP_NORM = {"onnx::Mul_1942": "groupnorm.weight", "onnx::Add_1943": "groupnorm.bias"}


def moonshine(encoder: Path, decoder: Path) -> MoonshineForConditionalGeneration:
    weights = {f"model.encoder.{name}": each for name, each in _weights(encoder)}
    weights |= dict(_weights(decoder))
    weights["proj_out.weight"] = weights["model.decoder.embed_tokens.weight"]
    model = MoonshineForConditionalGeneration(_BASE)
    model.load_state_dict(weights)
    return model.requires_grad_(False)


def _weights(path: Path) -> Iterator[tuple[str, torch.Tensor]]:
    """The export numbered its matrices, so each takes the name of the step that uses it."""
    graph = onnx.load(path).graph
    graphs = [graph, *(each.g for n in graph.node if n.op_type == "If" for each in n.attribute)]
    tensors = {t.name: torch.tensor(to_array(t)) for each in graphs for t in each.initializer}
    for node in (node for each in graphs for node in each.node):
        if node.op_type == "MatMul" and node.input[1] in tensors:
            yield _renamed(node.name.strip("/").replace("/", ".")), tensors[node.input[1]].T
    for name, tensor in tensors.items():
        if name in _GROUP_NORM:
            yield _GROUP_NORM[name], tensor.flatten()
        elif re.search(r"\.(weight|bias)", name):
            yield _renamed(name), tensor


def _renamed(name: str) -> str:
    for exported, here in _NAMES.items():
        name = name.replace(exported, here)
    return name
