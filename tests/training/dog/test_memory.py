import numpy as np

from classifier.model_folder import SHIPPED_MODELS, Manifest
from classifier.photo.head import Head
from training.dog.memory import Memory

SHIPPED = SHIPPED_MODELS / "dog"


def test_the_shipped_memory_belongs_to_the_shipped_head():
    head, memory = Head.read(SHIPPED), Memory.read(SHIPPED)
    labels = np.array(Manifest.read(SHIPPED).labels)
    assert set(memory.anchor_breeds) == set(memory.held_out_breeds) == set(labels)
    taught = labels[(memory.anchors @ head.breeds).argmax(axis=1)] == memory.anchor_breeds
    tested = labels[head.breed(memory.held_out).argmax(axis=1)] == memory.held_out_breeds
    assert taught.mean() > tested.mean() > 0.7
