"""Dogs, people and other photos."""

from classifier.photo.breeds import breed_name
from classifier.photo.model import PhotoModel

__all__ = ["PhotoModel", "breed_name"]
