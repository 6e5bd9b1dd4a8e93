"""The changes that are made to the published Moonshine base, each time that it is loaded."""

from collections.abc import Callable
from hashlib import file_digest
from importlib.resources import files
from pathlib import Path

import onnx
from onnx.helper import make_node, make_opsetid, make_tensor_value_info
from onnx.numpy_helper import from_array

from facilitator.speech.models import MOONSHINE_FILES
from facilitator.tuning import changes

WEIGHTS = files("facilitator.speech") / "moonshine.npz"
"""What `scripts/learn_speech.py` learnt."""
TUNING = "tuning"
"""The encoder's new input. It is 1 to use what was learnt, and 0 to hear as published."""

_RUNTIMES_OWN = "com.microsoft"
_TOKEN_TABLE = "model.decoder.embed_tokens.weight_transposed"


def tuned(network: Path, scratch: Path) -> Path:
    """The changes fit that model alone, so any other is used as it is."""
    with network.open("rb") as file:
        if file_digest(file, "sha256").hexdigest() != MOONSHINE_FILES[network.name][1]:
            return network
    model = onnx.load(network)
    _CHANGES[network.name](model)
    onnx.save(model, scratch / network.name)
    return scratch / network.name


def _add_what_was_learnt(encoder: onnx.ModelProto) -> None:
    """Beside each matrix and not into it, so that one copy of the model can listen both ways."""
    graph, learnt, nodes = encoder.graph, changes(WEIGHTS), []
    weights = {tensor.name for tensor in graph.initializer}
    graph.input.append(make_tensor_value_info(TUNING, onnx.TensorProto.FLOAT, []))
    for node in graph.node:
        nodes.append(node)
        if node.op_type == "MatMul" and node.input[1] in weights:
            (sound, matrix), (result,) = node.input, node.output
            down, up, *steps = (f"{matrix}/{part}" for part in range(6))
            graph.initializer.extend(map(from_array, next(learnt), (down, up)))
            node.output[0] = steps[0]
            nodes += [
                make_node("MatMul", [sound, down], [steps[1]]),
                make_node("Mul", [steps[1], TUNING], [steps[2]]),
                make_node("MatMul", [steps[2], up], [steps[3]]),
                make_node("Add", [steps[0], steps[3]], [result]),
            ]
    del graph.node[:]
    graph.node.extend(nodes)


def _keep_the_token_table_in_bytes(decoder: onnx.ModelProto) -> None:
    """As published, it is turned into floats twice over, which takes 100 MB and slows each step."""
    decoder.opset_import.append(make_opsetid(_RUNTIMES_OWN, 1))
    (choice,) = (node for node in decoder.graph.node if node.op_type == "If")
    for branch in (each.g for each in choice.attribute):
        (to_floats,) = (node for node in branch.node if _TOKEN_TABLE in node.output)
        (product,) = (node for node in branch.node if _TOKEN_TABLE in node.input)
        inputs = [product.input[0], *to_floats.input]
        product.CopyFrom(
            make_node("DynamicQuantizeMatMul", inputs, product.output, domain=_RUNTIMES_OWN)
        )
        branch.node.remove(to_floats)


_CHANGES: dict[str, Callable[[onnx.ModelProto], None]] = {
    "encoder.onnx": _add_what_was_learnt,
    "decoder.onnx": _keep_the_token_table_in_bytes,
}
