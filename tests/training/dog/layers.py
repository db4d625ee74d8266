"""What the NumPy reference networks share. A layer's weights are under its published name."""

import math

import numpy as np


def add_random(weights, rng, name, *shape):
    noise = rng.standard_normal(shape, np.float32)
    kernel = noise / math.sqrt(math.prod(shape[1:]))
    weights[f"{name}.weight"] = kernel if shape[1:] else 1 + noise / 4
    weights[f"{name}.bias"] = rng.standard_normal(shape[0], np.float32) / 4


def standardised(pixels):
    return ((pixels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)).astype(np.float32)


def norm(weights, x, name):
    x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)
    return x * weights[f"{name}.weight"] + weights[f"{name}.bias"]


def dense(weights, x, name):
    kernel = weights[f"{name}.weight"]
    return x @ kernel.reshape(len(kernel), -1).T + weights[f"{name}.bias"]
