"""Converts Whisper's published weights for CTranslate2, whose own converter needs PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

Weights = dict[str, NDArray[np.float32]]


def convert(source: Path, target: Path) -> None:
    """Reads config.json, tokenizer.json and model.safetensors, and writes an int8 model."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    weights = load_file(source / "model.safetensors")
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"))
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    spec.register_vocabulary([tokenizer.id_to_token(id_) for id_ in range(config["vocab_size"])])
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="int8")

    target.mkdir()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill(encoder.conv1, weights, "conv1")
    _fill(encoder.conv2, weights, "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(decoder, weights)
    for number, layer in enumerate(decoder.layer):
        own = _under(weights, f"layers.{number}")
        query, key_and_value, output = layer.attention.linear
        _fill(query, own, "encoder_attn.q_proj")
        _fill(key_and_value, own, "encoder_attn.k_proj", "encoder_attn.v_proj")
        _fill(output, own, "encoder_attn.out_proj")
        _fill_norm(layer.attention.layer_norm, own, "encoder_attn_layer_norm")


def _fill_stack(stack: Any, weights: Weights) -> None:
    """Fills the parts that the encoder and the decoder have in common."""
    stack.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, "layer_norm")
    for number, layer in enumerate(stack.layer):
        own = _under(weights, f"layers.{number}")
        inputs, output = layer.self_attention.linear
        _fill(inputs, own, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        _fill(output, own, "self_attn.out_proj")
        _fill_norm(layer.self_attention.layer_norm, own, "self_attn_layer_norm")
        _fill(layer.ffn.linear_0, own, "fc1")
        _fill(layer.ffn.linear_1, own, "fc2")
        _fill_norm(layer.ffn.layer_norm, own, "final_layer_norm")


def _fill(part: Any, weights: Weights, *names: str) -> None:
    """Fuses the named layers into one. Whisper's key projections have no bias."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    part.weight = np.concatenate(list(matrices.values()))
    part.bias = np.concatenate(
        [
            weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
            for name, matrix in matrices.items()
        ]
    )


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _under(weights: Weights, path: str) -> Weights:
    prefix = f"{path}."
    return {
        name.removeprefix(prefix): tensor
        for name, tensor in weights.items()
        if name.startswith(prefix)
    }
