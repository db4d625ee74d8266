"""DINOv2-Small as its paper has it, in NumPy on the published layout, with random weights."""

import math
from functools import partial

import numpy as np
from scipy.special import erf, softmax

from tests.training.dog import layers

WIDTH, HEADS, PATCH = 384, 6, 14
BLOCKS = [f"encoder.layer.{number}" for number in range(12)]
PARTS = ("query", "key", "value")


def places(side):
    """Even slopes down and across, which look the same on a grid of any size."""
    slopes = np.random.default_rng(1).standard_normal((2, WIDTH))
    return ((np.indices((side, side)).reshape(2, -1).T + 0.5) / side @ slopes).astype(np.float32)


def random_weights():
    rng, weights = np.random.default_rng(0), {}
    add = partial(layers.add_random, weights, rng)
    token, its_place = rng.standard_normal((2, 1, WIDTH), np.float32)
    weights["embeddings.cls_token"] = token[None]
    weights["embeddings.position_embeddings"] = np.vstack([its_place, places(37)])[None]
    add("embeddings.patch_embeddings.projection", WIDTH, 3, PATCH, PATCH)
    for block in BLOCKS:
        for part in PARTS:
            add(f"{block}.attention.attention.{part}", WIDTH, WIDTH)
        add(f"{block}.attention.output.dense", WIDTH, WIDTH)
        add(f"{block}.mlp.fc1", 4 * WIDTH, WIDTH)
        add(f"{block}.mlp.fc2", WIDTH, 4 * WIDTH)
        for half in (1, 2):
            add(f"{block}.norm{half}", WIDTH)
            weights[f"{block}.layer_scale{half}.lambda1"] = rng.random(WIDTH, np.float32)
    add("layernorm", WIDTH)
    return weights


def forward(weights, pixels):
    """The class token."""
    norm, dense = partial(layers.norm, weights), partial(layers.dense, weights)

    def attend(x, name):
        parts = [np.split(dense(x, f"{name}.attention.{part}"), HEADS, 1) for part in PARTS]
        heads = [softmax(q @ k.T / 8, 1) @ v for q, k, v in zip(*parts, strict=True)]
        return dense(np.hstack(heads), f"{name}.output.dense")

    side = len(pixels) // PATCH
    x = layers.standardised(pixels)
    x = x.reshape(side, PATCH, side, PATCH, 3).transpose(0, 2, 4, 1, 3).reshape(side**2, -1)
    token = weights["embeddings.cls_token"][0] + weights["embeddings.position_embeddings"][0, 0]
    x = np.vstack([token, dense(x, "embeddings.patch_embeddings.projection") + places(side)])
    for block in BLOCKS:
        seen = attend(norm(x, f"{block}.norm1"), f"{block}.attention")
        x = x + seen * weights[f"{block}.layer_scale1.lambda1"]
        wide = dense(norm(x, f"{block}.norm2"), f"{block}.mlp.fc1")
        wide *= (1 + erf(wide / math.sqrt(2))) / 2
        x = x + dense(wide, f"{block}.mlp.fc2") * weights[f"{block}.layer_scale2.lambda1"]
    return norm(x[0], "layernorm")
