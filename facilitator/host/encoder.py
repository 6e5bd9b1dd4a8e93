"""The sentence encoder: a small local model that gives a line's meaning as a vector."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
from onnx.numpy_helper import from_array, to_array
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

from facilitator.faults import Fault
from facilitator.language.asked_for import AskedFor
from facilitator.language.features import tokenised
from facilitator.language.learnt import WEIGHTS
from facilitator.language.meaning import Encoded
from facilitator.tuning import changes

_MOST_TOKENS = 64
"""A longer line is cut short, so that none can be slow."""
_LARGEST_WEIGHT = 64
"""As in the published model. With all eight bits, the sums overflow on some processors."""


class OnnxEncoder:
    def __init__(self, folder: Path) -> None:
        options = SessionOptions()
        options.intra_op_num_threads = 1  # Idle threads spin, and a recogniser wants the cores.
        try:
            # By way of a file, since a session that is given bytes keeps a copy of them.
            with TemporaryDirectory() as scratch:
                onnx.save(_tuned(folder / "model.onnx"), tuned := Path(scratch, "model.onnx"))
                self._session = InferenceSession(tuned, options)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # None of the libraries raises anything narrower.
            raise Fault(f"The model in {folder} is damaged. Delete it to fetch it anew.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, sentence: str, asked_for: AskedFor | None) -> Encoded:
        tokens, starts = tokenised(self._tokenizer, sentence, asked_for)
        ids, types = np.array([[tokens.ids], [tokens.type_ids]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": types}
        return Encoded(self._session.run(None, inputs)[0][0], starts)


def _tuned(path: Path) -> onnx.ModelProto:
    """The published model, with what was learnt from the examples added to its weights."""
    model = onnx.load(path)
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    matrices = (node.input[1] for node in model.graph.node if node.op_type == "MatMulInteger")
    for name, (down, up) in zip(matrices, changes(WEIGHTS), strict=True):
        whole, scale = tensors[name], tensors[name.replace("_quantized", "_scale")]
        weights = to_array(whole) * to_array(scale) + down @ up
        step = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
        whole.CopyFrom(from_array(np.round(weights / step).astype(np.int8), whole.name))
        scale.CopyFrom(from_array(step, scale.name))
    return model
