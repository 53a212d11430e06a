"""Sentence encoders (BERT and MPNet) run in numpy, which spares a PyTorch of several gigabytes."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from tools.partner.paths import CACHE, SOURCES

Array = Any
_TOKENS_A_BATCH = 768
_LONGEST = 24
_SAVE_EVERY = 4000


def unit(vectors: Array) -> Array:
    """Rows of length one; a row of zeros, which means "no vector", stays so."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


class Encoder:
    def __init__(self, name: str) -> None:
        self._folder = SOURCES / name
        self._cache = CACHE / name
        self._config = json.loads((self._folder / "config.json").read_text())
        self._mpnet = self._config["model_type"] == "mpnet"
        self._known: dict[str, Array] = {}
        for part in sorted(self._cache.glob("*.npz")):
            with np.load(part) as saved:
                self._known.update(zip(saved["texts"].tolist(), saved["vectors"], strict=True))

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector a text. Each text is computed once and then kept on disk."""
        missing = [text for text in dict.fromkeys(texts) if text not in self._known]
        for start in range(0, len(missing), _SAVE_EVERY):
            self._compute(missing[start : start + _SAVE_EVERY])
        return np.array([self._known[text] for text in texts], dtype=np.float32)

    def _compute(self, texts: list[str]) -> None:
        # Texts of one length go together, so that nothing needs padding or a mask.
        by_length = defaultdict(list)
        for text in texts:
            *start_of_text, end = self._tokenizer.encode(text).ids
            ids = [*start_of_text[: _LONGEST - 1], end]
            by_length[len(ids)].append((text, ids))
        for length, group in by_length.items():
            size = _TOKENS_A_BATCH // length
            for start in range(0, len(group), size):
                batch, ids = zip(*group[start : start + size], strict=True)
                vectors = self._pool(np.array(ids)).astype(np.float16)
                self._known.update(zip(batch, vectors, strict=True))
        self._cache.mkdir(parents=True, exist_ok=True)
        draft = self._cache / f"{len(self._known)}.part"
        with draft.open("wb") as file:
            np.savez(file, texts=texts, vectors=[self._known[text] for text in texts])
        draft.rename(draft.with_suffix(".npz"))

    def _pool(self, ids: Array) -> Array:
        return unit(self._forward(ids).mean(1))

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer: Any = Tokenizer.from_file(str(self._folder / "tokenizer.json"))
        tokenizer.padding = None
        return tokenizer.compile()

    @cached_property
    def _weights(self) -> dict[str, Array]:
        weights = load_file(str(self._folder / "model.safetensors"))
        return {
            name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): array
            for name, array in weights.items()
        }

    def _dense(self, x: Array, name: str) -> Array:
        result = x @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _normalise(self, x: Array, name: str) -> Array:
        x -= x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + self._config["layer_norm_eps"])
        return x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _position_bias(self, length: int) -> Array:
        """MPNet's relative positions: exact up to 8 tokens apart, then in logarithmic buckets."""
        offset = np.arange(length)[None, :] - np.arange(length)[:, None]
        gap = np.abs(offset)
        far = 8 + (np.log(np.maximum(gap, 8) / 8) / np.log(16) * 8).astype(int)
        buckets = np.where(gap < 8, gap, far) + 16 * (offset > 0)
        return self._weights["encoder.relative_attention_bias.weight"][buckets].transpose(2, 0, 1)

    def _forward(self, ids: Array) -> Array:
        texts, length = ids.shape
        weights, heads = self._weights, self._config["num_attention_heads"]
        first = 2 if self._mpnet else 0
        x = weights["embeddings.word_embeddings.weight"][ids]
        x += weights["embeddings.position_embeddings.weight"][first : first + length]
        if self._mpnet:
            bias = self._position_bias(length)
            names = ["attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"]
        else:
            bias = np.float32(0)
            x += weights["embeddings.token_type_embeddings.weight"][0]
            names = ["self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"]
        x = self._normalise(x.reshape(texts * length, -1), "embeddings.LayerNorm")
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            *projections, out, norm = (f"{layer}.attention.{name}" for name in names)
            query, key, value = (
                self._dense(x, name).reshape(texts, length, heads, -1).transpose(0, 2, 1, 3)
                for name in projections
            )
            attention = query @ key.transpose(0, 1, 3, 2) / query.shape[-1] ** 0.5 + bias
            attention = np.exp(attention - attention.max(-1, keepdims=True))
            attention /= attention.sum(-1, keepdims=True)
            mixed = (attention @ value).transpose(0, 2, 1, 3).reshape(x.shape)
            x = self._normalise(x + self._dense(mixed, out), norm)
            inner = _gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x += self._dense(inner, f"{layer}.output.dense")
            x = self._normalise(x, f"{layer}.output.LayerNorm")
        return x.reshape(texts, length, -1)


class GapFiller(Encoder):
    """BERT asked which word stands in place of [MASK]."""

    def chances(self, texts: Sequence[str], words: Sequence[str]) -> Array:
        """A text a row, a word a column. A word that BERT has no single token for gets zero."""
        known = self._tokenizer.get_vocab()
        ids = np.array([known.get(word, 0) for word in words])
        logits = self.encode(texts) @ self._weights["embeddings.word_embeddings.weight"].T
        logits += self._weights["cls.predictions.bias"]
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return (odds / odds.sum(1, keepdims=True))[:, ids] * (ids > 0)

    def _pool(self, ids: Array) -> Array:
        gaps = self._forward(ids)[ids == self._tokenizer.token_to_id("[MASK]")]
        head = "cls.predictions.transform"
        return self._normalise(_gelu(self._dense(gaps, f"{head}.dense")), f"{head}.LayerNorm")


def _gelu(x: Array) -> Array:
    """The tanh form, worked in place: these arrays are the largest."""
    gate = x * x
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate
