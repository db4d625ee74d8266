"""The dog model: a borrowed backbone, and the head that is trained on its features."""
