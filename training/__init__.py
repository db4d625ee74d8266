"""Data sets, Keras models, one training loop, evaluation and export."""
