"""Muon for convolutions too. Keras's own applies it to dense layers only."""

import keras
import tensorflow as tf

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ADAM_STEP_SIZE = 0.2
"""The typical size of an Adam step. Matching it lets both optimisers share a learning rate."""


class Muon(keras.optimizers.AdamW):
    """Takes orthogonalised steps on kernels, and AdamW steps on everything else.

    That suits no first or last dense layer, so one gets them only if its name starts "hidden".
    """

    def __init__(self, weight_decay: float, compute_dtype: str) -> None:
        super().__init__(weight_decay=weight_decay, beta_2=0.99)
        self.exclude_from_weight_decay(var_names=["bias", "gamma", "beta"])
        self._compute_dtype = compute_dtype

    def build(self, variables: list[keras.Variable]) -> None:
        super().build(variables)
        self._kernels = {
            index
            for index, variable in enumerate(variables)
            if variable.name == "kernel"
            and (len(variable.shape) > 2 or variable.path.split("/")[-2].startswith("hidden"))
        }

    def update_step(
        self, gradient: tf.Tensor, variable: keras.Variable, learning_rate: tf.Tensor
    ) -> None:
        index = self._get_variable_index(variable)
        if index not in self._kernels:
            super().update_step(gradient, variable, learning_rate)
            return
        momentum = self._momentums[index]
        velocity = momentum * _MOMENTUM + gradient
        self.assign(momentum, velocity)
        matrix = tf.reshape(gradient + _MOMENTUM * velocity, (-1, variable.shape[-1]))
        size = learning_rate * _ADAM_STEP_SIZE * max(matrix.shape) ** 0.5
        self.assign_sub(variable, tf.reshape(self._orthogonalise(matrix) * size, variable.shape))

    def _orthogonalise(self, matrix: tf.Tensor) -> tf.Tensor:
        if matrix.shape[0] < matrix.shape[1]:
            return tf.transpose(self._orthogonalise(tf.transpose(matrix)))
        a, b, c = _NEWTON_SCHULZ
        x = tf.cast(matrix / (tf.norm(matrix) + 1e-7), self._compute_dtype)
        identity = tf.eye(matrix.shape[1], dtype=x.dtype)
        for _ in range(5):
            gram = tf.matmul(x, x, transpose_a=True)
            x = x @ (a * identity + b * gram + c * (gram @ gram))
        return tf.cast(x, tf.float32)
