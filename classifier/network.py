"""Runs a `.tflite` file on LiteRT."""

from pathlib import Path
from threading import Lock

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray


class Network:
    """A network with one input. Threads may share it."""

    def __init__(self, file: Path) -> None:
        self._interpreter = Interpreter(model_path=str(file), num_threads=1)
        self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        self._lock = Lock()

    def __call__(self, tensor: NDArray[np.float32]) -> NDArray[np.float32]:
        """Run one sample, given and returned without a batch axis."""
        return self.outputs(tensor)[0]

    def outputs(self, tensor: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        """The same, for a network that has several."""
        with self._lock:
            self._interpreter.set_tensor(self._input, tensor[None])
            self._interpreter.invoke()
            return [self._interpreter.get_tensor(output)[0] for output in self._outputs]


def softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: NDArray[np.float32] = powers / powers.sum(axis=-1, keepdims=True)
    return probabilities
