"""Run a network that is being trained, for its features and for the learning curves."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

import keras
import numpy as np
import tensorflow as tf

from classifier.ink.sheet import Sheet, to_tensor
from training.datasets.doodles import Sample
from training.doodle.material import Material
from training.retraining.outputs import Floats, Rows

_BATCH_SIZE = 64
_MOST_WATCHED = 400


class Body:
    """A network without its last layer. It follows the network's weights as they change."""

    def __init__(self, network: keras.Model) -> None:
        body = keras.Model(network.input, network.get_layer("features").output)
        self._run = tf.function(
            lambda ink: tf.cast(body(ink, training=False), tf.float32),
            input_signature=[tf.TensorSpec(network.input_shape)],
        )

    def features(self, sheets: Iterable[Sheet]) -> Floats:
        tensors, found = map(to_tensor, sheets), []
        while batch := list(islice(tensors, _BATCH_SIZE)):
            found.append(self._run(np.stack(batch)).numpy())
        return np.concatenate(found)


def watched(body: Body, material: Material, words: Sequence[str]) -> dict[str, Rows]:
    """Some of each group of held-out drawings, the same ones every time."""

    def rows(samples: list[Sample]) -> Rows:
        chosen = Random(0).sample(samples, min(len(samples), _MOST_WATCHED))
        labels = np.array([words.index(sample.word) for sample in chosen])
        return Rows(body.features(sample.sheet() for sample in chosen), labels)

    groups = {"Public": material.public_held_out, "Your own": material.own_held_out}
    known = {name: [each for each in group if each.word in words] for name, group in groups.items()}
    return {name: rows(samples) for name, samples in known.items() if samples}
