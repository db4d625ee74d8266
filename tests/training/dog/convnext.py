"""ConvNeXt-Tiny as its paper has it, in NumPy on timm's layout, with random weights."""

from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tests.training.dog import layers

STAGES = ((96, 3), (192, 3), (384, 9), (768, 3))


def random_weights():
    rng, weights = np.random.default_rng(0), {}
    add = partial(layers.add_random, weights, rng)
    add("stem.0", 96, 3, 4, 4)
    add("stem.1", 96)
    for stage, (width, blocks) in enumerate(STAGES):
        if stage:
            add(f"stages.{stage}.downsample.0", width // 2)
            add(f"stages.{stage}.downsample.1", width, width // 2, 2, 2)
        for name in (f"stages.{stage}.blocks.{block}" for block in range(blocks)):
            add(f"{name}.conv_dw", width, 1, 7, 7)
            add(f"{name}.norm", width)
            add(f"{name}.mlp.fc1", 4 * width, width)
            add(f"{name}.mlp.fc2", width, 4 * width)
            weights[f"{name}.gamma"] = rng.random(width, np.float32)
    add("head.norm", 768)
    add("head.fc", 1000, 768)
    return weights


def forward(weights, pixels):
    """The last feature map, and ImageNet's logits."""
    norm, dense = partial(layers.norm, weights), partial(layers.dense, weights)

    def patches(x, side, name):
        windows = sliding_window_view(x, (side, side), (0, 1))[::side, ::side]
        return dense(windows.reshape(*windows.shape[:2], -1), name)

    def block(x, name):
        windows = sliding_window_view(np.pad(x, ((3, 3), (3, 3), (0, 0))), (7, 7), (0, 1))
        x = np.einsum("yxcij,cij->yxc", windows, weights[f"{name}.conv_dw.weight"][:, 0])
        x = dense(norm(x + weights[f"{name}.conv_dw.bias"], f"{name}.norm"), f"{name}.mlp.fc1")
        x = x / 2 * (1 + np.tanh(0.79788 * (x + 0.044715 * x * x * x)))
        return dense(x, f"{name}.mlp.fc2") * weights[f"{name}.gamma"]

    x = layers.standardised(pixels)
    x = norm(patches(x, 4, "stem.0"), "stem.1")
    for stage, (_, blocks) in enumerate(STAGES):
        if stage:
            x = patches(norm(x, f"stages.{stage}.downsample.0"), 2, f"stages.{stage}.downsample.1")
        for number in range(blocks):
            x = x + block(x, f"stages.{stage}.blocks.{number}")
    return x, dense(norm(x.mean((0, 1)), "head.norm"), "head.fc")
