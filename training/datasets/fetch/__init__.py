"""Bring the public data sets from their official homes into a data folder.

Each function goes on from where a stopped run left off, does nothing if its set is there, and
raises `TrainingError` if it fails. A set's folder appears only once all of it has arrived.
"""

from training.datasets.fetch.dogs import fetch_dogs
from training.datasets.fetch.kmnist import fetch_kmnist
from training.datasets.fetch.quickdraw import fetch_quickdraw

__all__ = ["fetch_dogs", "fetch_kmnist", "fetch_quickdraw"]
